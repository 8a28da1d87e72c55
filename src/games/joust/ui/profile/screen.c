#include "games/joust/ui/profile/screen.h"

#include "core/base/memory.h"
#include "core/scene/tabs.h"
#include "core/ui/theme.h"
#include "games/joust/ui/profile/charts.h"
#include "games/joust/ui/profile/heat_map.h"
#include "games/joust/ui/scores/match_list.h"
#include "games/joust/ui/scores/score_view.h"
#include "games/joust/ui/source/source_view.h"
#include "games/joust/ui/theatre/theatre.h"

#include <stdlib.h>

enum page { PAGE_RESULTS, PAGE_TAPE, PAGE_CODE, PAGE_COUNT };

enum {
    WIDTH = SCREEN_WIDTH - 2 * THEME_MARGIN,
    TOP = THEME_HEADER_HEIGHT,
    TABS_LEFT = 76,
    TABS_WIDTH = 170,
    NAME_CELLS = 31,
    NOTE_HEIGHT = 2 * FONT_SMALL_HEIGHT + 2 * THEME_GAP + 2,
    NOTE_TOP = THEME_CONTENT_HEIGHT - NOTE_HEIGHT,
    UPPER_HEIGHT = NOTE_TOP - THEME_GAP - TOP,
    LIST_WIDTH = 300,
    CHARTS_LEFT = THEME_MARGIN + LIST_WIDTH + THEME_GAP,
    CHARTS_WIDTH = WIDTH - LIST_WIDTH - THEME_GAP,
    LENGTHS_HEIGHT = 166,
    DURATIONS_TOP = TOP + LENGTHS_HEIGHT + THEME_GAP,
    PROGRESS_HEIGHT = 6,
    DEAD_TINT = 28,
    PICKED_TINT = 50,
};

static const struct rect list_panel = {THEME_MARGIN, TOP, LIST_WIDTH, UPPER_HEIGHT};
static const struct rect words_panel = {THEME_MARGIN, NOTE_TOP, LIST_WIDTH, NOTE_HEIGHT};
static const struct rect lengths_panel = {CHARTS_LEFT, TOP, CHARTS_WIDTH, LENGTHS_HEIGHT};
static const struct rect durations_panel = {CHARTS_LEFT, DURATIONS_TOP, CHARTS_WIDTH,
                                            THEME_CONTENT_HEIGHT - DURATIONS_TOP};
static const struct rect code_panel = {THEME_MARGIN, TOP, WIDTH, UPPER_HEIGHT};
static const struct rect dead_panel = {THEME_MARGIN, NOTE_TOP, WIDTH, NOTE_HEIGHT};

struct profile_screen {
    struct scene scene;
    const struct hill *hill;
    size_t warrior;
    struct tabs tabs;
    struct match_list matches;
    struct source_view source;

    struct job *job; /* Which owns the profiler while it runs. */
    struct profiler *profiler;
    const struct profile *profile; /* NULL until it is ready, and so is the rest. */
    struct heat_map map;
    int stretch; /* The piece of dead code that is picked. */
};

static void pick_stretch(struct profile_screen *screen, int stretch)
{
    if (screen->profile->dead_count > 0) {
        screen->stretch = int_wrap(stretch, (int)screen->profile->dead_count);
        source_view_reveal(&screen->source, screen->profile->dead[screen->stretch].start);
    }
}

static struct scene_change update_results(struct profile_screen *screen, struct input input)
{
    /* These turn the screen's pages, and the triggers turn the list's. */
    const int page = input_step(&input, ACTION_REWIND, ACTION_FORWARD);
    input.repeated &= ~(action_bit(ACTION_PREVIOUS) | action_bit(ACTION_NEXT));
    input.repeated |= page == 0 ? 0 : action_bit(page < 0 ? ACTION_PREVIOUS : ACTION_NEXT);
    struct match_list *matches = &screen->matches;
    const struct hill *hill = screen->hill;
    if (!match_list_update(matches, &input, screen->scene.services).chosen) {
        return scene_stay();
    }
    return scene_push(theatre_open(screen->scene.services, hill->warriors[screen->warrior],
                                   hill->warriors[match_list_opponent(matches)], &hill->plan,
                                   match_list_charge(matches)));
}

static void update_code(struct profile_screen *screen, const struct input *input)
{
    const int step = input_step(input, ACTION_LEFT, ACTION_RIGHT);
    source_view_follow_mouse(&screen->source, input);
    source_view_scroll(&screen->source,
                       input_step(input, ACTION_UP, ACTION_DOWN) * SOURCE_VIEW_STEP_ROWS);
    source_view_page(&screen->source, input_step(input, ACTION_REWIND, ACTION_FORWARD));
    if (step != 0) {
        pick_stretch(screen, screen->stretch + step);
    }
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct profile_screen *screen = (struct profile_screen *)scene;
    if (screen->profile == NULL && job_is_done(screen->job)) {
        screen->profile = profiler_result(screen->profiler);
        screen->map = heat_map_make(&screen->profile->counts, screen->hill->plan.rules);
        pick_stretch(screen, 0);
        scene->still = true;
    }
    if (input_pressed(input, ACTION_BACK)) {
        services_play(scene->services, UI_SOUND_BACK);
        return scene_pop();
    }
    tabs_update(&screen->tabs, input,
                input_pressed(input, ACTION_NEXT) - input_pressed(input, ACTION_PREVIOUS),
                scene->services);
    if (screen->tabs.open == PAGE_RESULTS) {
        return update_results(screen, *input);
    }
    if (screen->profile != NULL && screen->tabs.open == PAGE_TAPE) {
        heat_map_update(&screen->map, input);
    } else if (screen->profile != NULL) {
        update_code(screen, input);
    }
    return scene_stay();
}

static void draw_progress(const struct profile_screen *screen, struct canvas *canvas,
                          struct rect panel)
{
    const struct job_progress progress = job_progress(screen->job);
    const struct rect bar = rect_centred(panel, LIST_WIDTH - 4 * THEME_MARGIN, PROGRESS_HEIGHT);
    theme_panel(canvas, panel);
    text_draw(canvas, bar.x + bar.w / 2, bar.y - FONT_SMALL_HEIGHT - THEME_MARGIN,
              (struct text_style){THEME_DIM, .align = TEXT_ALIGN_CENTRE},
              "Stepping through every charge");
    theme_progress(canvas, bar, (int64_t)progress.done, (int64_t)progress.total, THEME_FIRST);
}

static struct rect note_area(struct rect panel)
{
    return rect_centred(panel, panel.w - 2 * THEME_MARGIN, 2 * FONT_SMALL_HEIGHT);
}

static void draw_results(const struct profile_screen *screen, struct canvas *canvas)
{
    theme_panel(canvas, list_panel);
    match_list_draw(&screen->matches, canvas, true);
    theme_panel(canvas, words_panel);
    match_list_draw_words(&screen->matches, canvas, note_area(words_panel));
    charts_draw_lengths(canvas, lengths_panel, screen->hill, screen->warrior);
    if (screen->profile != NULL) {
        charts_draw_durations(canvas, durations_panel, screen->profile);
    } else {
        draw_progress(screen, canvas, durations_panel);
    }
}

static void draw_dead_note(const struct profile_screen *screen, struct canvas *canvas)
{
    const struct profile *profile = screen->profile;
    const struct rect area = note_area(dead_panel);
    const struct text_style dim = {.colour = THEME_DIM};
    theme_panel(canvas, dead_panel);
    if (profile->dead_count == 0) {
        text_draw(canvas, area.x, area.y, (struct text_style){.colour = THEME_GOOD},
                  "No dead code");
        text_printf(canvas, area.x, area.y + FONT_SMALL_HEIGHT, dim,
                    "Each of its %zu instructions ran in some charge on this hill.",
                    profile->instructions);
        return;
    }
    const struct row place =
        source_view_find(&screen->source, profile->dead[screen->stretch].start);
    text_printf(canvas, area.x, area.y, (struct text_style){.colour = THEME_BAD},
                "%zu of its %zu instructions never ran on this hill", profile->dead_instructions,
                profile->instructions);
    text_printf(canvas, area.x, area.y + FONT_SMALL_HEIGHT, dim,
                "Piece %d of %zu starts at %d:%d. A bracket that never runs may still be needed as "
                "a partner.",
                screen->stretch + 1, profile->dead_count, place.line, place.column);
}

static void draw_code(const struct profile_screen *screen, struct canvas *canvas)
{
    const struct source_view *source = &screen->source;
    const size_t first = rows_get(&source->rows, source->top).start;
    const size_t reach =
        (size_t)source->rows.columns * UTF8_MAX_BYTES * (size_t)(source->sheet.height);
    theme_panel(canvas, code_panel);
    for (size_t i = 0; i < screen->profile->dead_count; i++) {
        const struct profile_stretch dead = screen->profile->dead[i];
        if (dead.end > first && dead.start < first + reach) {
            source_view_tint(source, canvas, dead.start, dead.end, THEME_BAD,
                             (int)i == screen->stretch ? PICKED_TINT : DEAD_TINT);
        }
    }
    source_view_draw(source, canvas);
    draw_dead_note(screen, canvas);
}

static void draw_header(const struct profile_screen *screen, struct canvas *canvas)
{
    const struct hill *hill = screen->hill;
    const struct standing *standing = hill_standing(hill, screen->warrior);
    char *remark = memory_printf("%s, %s %s", score_view_place(standing->rank, hill->count).text,
                                 ranking_method_name(hill->method),
                                 score_view_number(standing->score, hill->method).text);
    const struct text_style name = {THEME_FIRST, .align = TEXT_ALIGN_RIGHT};
    theme_header(canvas, "Profile", remark);
    text_draw(
        canvas, SCREEN_WIDTH - 2 * THEME_MARGIN - text_width(name, remark), THEME_MARGIN + 3, name,
        score_view_short_name(warrior_name(hill->warriors[screen->warrior]), NAME_CELLS).text);
    tabs_draw(&screen->tabs, canvas);
    free(remark);
}

static void draw(const struct scene *scene, struct screen *frame)
{
    const struct profile_screen *screen = (const struct profile_screen *)scene;
    struct canvas *canvas = &frame->canvas;
    draw_header(screen, canvas);
    if (screen->tabs.open == PAGE_RESULTS) {
        draw_results(screen, canvas);
    } else if (screen->profile == NULL) {
        draw_progress(screen, canvas, THEME_BODY);
    } else if (screen->tabs.open == PAGE_TAPE) {
        heat_map_draw(&screen->map, canvas);
    } else {
        draw_code(screen, canvas);
    }
}

static void list_hints(const struct scene *scene, struct hints *hints)
{
    static const char *const moves[PAGE_COUNT][2] = {[PAGE_RESULTS] = {"opponent", "charge"},
                                                     [PAGE_TAPE] = {"length", "cell"},
                                                     [PAGE_CODE] = {"scroll", "dead code"}};
    const int page = ((const struct profile_screen *)scene)->tabs.open;
    hints_add_pair(hints, ACTION_UP, ACTION_DOWN, moves[page][0]);
    hints_add_pair(hints, ACTION_LEFT, ACTION_RIGHT, moves[page][1]);
    if (page == PAGE_RESULTS) {
        hints_add(hints, ACTION_CONFIRM, "watch");
    }
    if (page != PAGE_TAPE) {
        hints_add_pair(hints, ACTION_REWIND, ACTION_FORWARD, "page");
    }
    hints_add_pair(hints, ACTION_PREVIOUS, ACTION_NEXT, "tab");
    hints_add(hints, ACTION_BACK, "back");
}

static void destroy(struct scene *scene)
{
    struct profile_screen *screen = (struct profile_screen *)scene;
    job_free(screen->job);
    profiler_free(screen->profiler);
    match_list_free(&screen->matches);
    source_view_free(&screen->source);
    free(screen);
}

static const struct scene_type profile_type = {
    .name = "profile", .update = update, .draw = draw, .hints = list_hints, .destroy = destroy};

struct scene *profile_open(struct services *services, const struct hill *hill, size_t warrior)
{
    struct profile_screen *screen = memory_new(1, sizeof *screen);
    screen->scene = (struct scene){.type = &profile_type, .services = services};
    screen->hill = hill;
    screen->warrior = warrior;
    screen->tabs = (struct tabs){{TABS_LEFT, THEME_MARGIN, TABS_WIDTH, TABS_HEIGHT},
                                 {"Results", "Tape", "Code"},
                                 .count = PAGE_COUNT};
    screen->matches.menu.area = rect_inset(list_panel, THEME_GAP);
    match_list_show(&screen->matches, hill, warrior, NULL);
    screen->source =
        source_view_make(hill->warriors[warrior], rect_inset(code_panel, THEME_GAP + 2));
    screen->profiler = profiler_new(hill, warrior);
    screen->job = job_spawn(profiler_step, screen->profiler, JOB_ALL_CORES);
    return &screen->scene;
}
