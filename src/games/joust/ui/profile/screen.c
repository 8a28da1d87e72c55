#include "games/joust/ui/profile/screen.h"

#include "core/base/memory.h"
#include "games/joust/ui/profile/charts.h"
#include "games/joust/ui/profile/heat_map.h"
#include "games/joust/ui/scores/match_list.h"
#include "games/joust/ui/scores/score_view.h"
#include "games/joust/ui/source/source_view.h"
#include "games/joust/ui/theatre/theatre.h"

#include <stdlib.h>

/* The charts have a page of their own only where they do not fit beside the results. */
enum page { PAGE_RESULTS, PAGE_TAPE, PAGE_CODE, PAGE_CHARTS, PAGE_COUNT };

enum { HALF_CELLS = 44, NAME_CELLS = 20, TABS_CELLS = 44, DEAD_TINT = 28, PICKED_TINT = 50 };

struct profile_screen {
    struct scene scene;
    const struct hill *hill;
    size_t warrior;
    enum page page;
    struct match_list matches;
    struct source_view source;

    struct job *job; /* Which owns the profiler while it runs. */
    struct profiler *profiler;
    const struct profile *profile; /* NULL until it is ready, and so is the rest. */
    struct heat_map map;
    struct source_mark *dead; /* One for each piece of dead code. */
    int stretch;              /* The piece that is picked. */
};

static void pick_stretch(struct profile_screen *screen, int stretch)
{
    if (screen->profile->dead_count > 0) {
        screen->dead[screen->stretch].percent = DEAD_TINT;
        screen->stretch = int_wrap(stretch, (int)screen->profile->dead_count);
        screen->dead[screen->stretch].percent = PICKED_TINT;
        source_view_reveal(&screen->source, screen->dead[screen->stretch].start);
    }
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct profile_screen *screen = (struct profile_screen *)scene;
    (void)input;
    if (screen->profile == NULL && job_is_done(screen->job)) {
        const struct profile *profile = screen->profile = profiler_result(screen->profiler);
        screen->map = heat_map_make(&profile->counts, screen->hill->plan.rules);
        screen->dead = memory_new(profile->dead_count, sizeof *screen->dead);
        for (size_t i = 0; i < profile->dead_count; i++) {
            screen->dead[i] = (struct source_mark){
                profile->dead[i].start, profile->dead[i].end, THEME_BAD, DEAD_TINT,
                .ink = THEME_TEXT,      .underlined = true};
        }
        pick_stretch(screen, 0);
        scene->still = true;
    }
    return scene_stay();
}

static void add_progress(const struct profile_screen *screen, struct ui *ui)
{
    const struct job_progress progress = job_progress(screen->job);
    ui_panel(ui, NULL, (struct ui_box){.grow = 1, .centred = true});
    ui_text(ui, UI_CAPTION, _("Stepping through every charge"));
    ui_progress(ui, (int64_t)progress.done, (int64_t)progress.total, THEME_FIRST);
    ui_end(ui);
}

static void add_charts(const struct profile_screen *screen, struct ui *ui)
{
    charts_add_lengths(ui, screen->hill, screen->warrior);
    if (screen->profile != NULL) {
        charts_add_durations(ui, &screen->profile->counts);
    } else {
        add_progress(screen, ui);
    }
}

/* The buttons that page through other lists turn the tabs here. */
static int add_paging(struct ui *ui)
{
    return ui_command(ui, (struct ui_command){"page", _("Page"), action_bit(ACTION_FORWARD),
                                              action_bit(ACTION_REWIND), .repeats = true,
                                              .shortcut = true});
}

/* Returns whether the picked charge is to be watched. */
static bool add_results(struct profile_screen *screen, struct ui *ui, bool with_charts)
{
    struct match_list *matches = &screen->matches;
    const int half = ui_cells(ui, HALF_CELLS);
    ui_row(ui, (struct ui_box){.grow = 1});
    ui_panel(ui, NULL, (struct ui_box){.width = half, .grow = 2});
    const struct ui_rows rows = match_list_add(ui, matches, (struct ui_box){"matches", .grow = 1},
                                               (struct ui_control){.first = true});
    ui_rule(ui);
    match_list_add_words(ui, matches);
    ui_end(ui);
    if (with_charts) {
        ui_column(ui, (struct ui_box){.width = half, .grow = 3});
        add_charts(screen, ui);
        ui_end(ui);
    }
    ui_end(ui);
    const bool watched = ui_action(ui, "watch", ACTION_CONFIRM, _("Watch"));
    if (!ui_room(ui).touch) {
        ui_note(ui, TEXT_LEFT TEXT_RIGHT, _("Charge"));
    }
    matches->selected = int_clamp(matches->selected + add_paging(ui) * (rows.end - rows.first), 0,
                                  matches->count - 1);
    return watched || rows.chosen;
}

static void add_dead_note(struct profile_screen *screen, struct ui *ui)
{
    const struct profile *profile = screen->profile;
    const size_t all = profile->instructions;
    if (profile->dead_count == 0) {
        ui_text(ui, UI_IN(THEME_GOOD), _("No dead code"));
        ui_text(ui, UI_DIM,
                ui_format(ui,
                          P_("Its %zu instruction ran in some charge on this hill.",
                             "Each of its %zu instructions ran in some charge on this hill.", all),
                          all));
        return;
    }
    const int step = ui_action_pair(ui, "dead", ACTION_LEFT, ACTION_RIGHT, _("Dead code"));
    if (step != 0) {
        pick_stretch(screen, screen->stretch + step);
    }
    const struct row place =
        source_view_find(&screen->source, profile->dead[screen->stretch].start);
    ui_text(ui, UI_IN(THEME_BAD),
            ui_format(ui,
                      P_("%zu of its %zu instruction never ran on this hill",
                         "%zu of its %zu instructions never ran on this hill", all),
                      profile->dead_instructions, all));
    ui_text(ui, UI_DIM,
            ui_format(ui, _("Piece %d of %zu starts at %d:%d."), screen->stretch + 1,
                      profile->dead_count, place.line, place.column));
    if (!ui_room(ui).low) {
        ui_text(ui, UI_DIM, _("A bracket that never runs may still be needed as a partner."));
    }
}

static void add_code(struct profile_screen *screen, struct ui *ui)
{
    ui_panel(ui, NULL, (struct ui_box){.grow = 1});
    source_view_add(ui, &screen->source,
                    (struct source_options){{"source", .grow = 1},
                                            {"", .arrows = true},
                                            screen->dead,
                                            screen->profile->dead_count,
                                            .large = true});
    ui_end(ui);
    ui_column(ui, (struct ui_box){.tight = true});
    add_dead_note(screen, ui);
    ui_end(ui);
    const int pages = add_paging(ui);
    if (pages != 0) {
        source_view_page(&screen->source, pages);
    }
}

/* Returns the page that is open. */
static enum page add_head(struct profile_screen *screen, struct ui *ui, bool roomy)
{
    const struct hill *hill = screen->hill;
    const struct standing *standing = hill_standing(hill, screen->warrior);
    const char *const labels[PAGE_COUNT] = {[PAGE_RESULTS] = _("Results"),
                                            [PAGE_TAPE] = _("Tape"),
                                            [PAGE_CODE] = _("Code"),
                                            [PAGE_CHARTS] = _("Charts")};
    /* Translators: a place, a ranking and a score, as in "6th of 18, wins 205". */
    const char *remark = ui_format(
        ui, C_("a standing", "%s, %s %s"), score_view_place(standing->rank, hill->count).text,
        score_view_ranking(hill->method), score_view_number(standing->score, hill->method).text);
    int open = roomy && screen->page == PAGE_CHARTS ? PAGE_RESULTS : (int)screen->page;

    ui_begin_with(ui, (struct ui_page){.title = _("Profile"), .remark = remark});
    ui_split(ui, (struct ui_box){0});
    ui_row(ui, (struct ui_box){.width = ui_cells(ui, NAME_CELLS), .grow = 2});
    ui_seat_mark(ui, JOUST_LEFT, THEME_FIRST);
    score_view_add_name(ui, warrior_name(hill->warriors[screen->warrior]), THEME_FIRST, UI_HEADING);
    ui_end(ui);
    ui_column(ui, (struct ui_box){.width = ui_cells(ui, TABS_CELLS), .grow = 3});
    if (ui_tabs(ui, (struct ui_tabs){"tabs", labels, roomy ? PAGE_CHARTS : PAGE_COUNT, _("Tab")},
                &open)) {
        screen->page = (enum page)open;
    }
    ui_end(ui);
    ui_end(ui);
    return (enum page)open;
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct profile_screen *screen = (struct profile_screen *)scene;
    const struct hill *hill = screen->hill;
    const struct ui_room room = ui_room(ui);
    const bool roomy = room.columns >= 2 * HALF_CELLS && !room.low;
    const enum page page = add_head(screen, ui, roomy);
    if (page == PAGE_RESULTS) {
        if (add_results(screen, ui, roomy)) {
            return scene_push(theatre_open(scene->services, hill->warriors[screen->warrior],
                                           match_list_opponent(&screen->matches), &hill->plan,
                                           match_list_charge(&screen->matches)));
        }
    } else if (page == PAGE_CHARTS) {
        ui_grid(ui, (struct ui_box){.grow = 1, .stacked = room.narrow});
        add_charts(screen, ui);
        ui_end(ui);
    } else if (screen->profile == NULL) {
        add_progress(screen, ui);
    } else if (page == PAGE_TAPE) {
        heat_map_add(ui, &screen->map);
    } else {
        add_code(screen, ui);
    }
    return ui_back(ui) ? scene_pop() : scene_stay();
}

static void destroy(struct scene *scene)
{
    struct profile_screen *screen = (struct profile_screen *)scene;
    job_free(screen->job);
    profiler_free(screen->profiler);
    match_list_free(&screen->matches);
    source_view_free(&screen->source);
    free(screen->dead);
    free(screen);
}

static const struct scene_type profile_type = {
    .name = "profile", .frame = frame, .update = update, .destroy = destroy};

struct scene *profile_open(struct services *services, const struct hill *hill, size_t warrior)
{
    struct profile_screen *screen = scene_new(&profile_type, services, sizeof *screen);
    screen->hill = hill;
    screen->warrior = warrior;
    match_list_show(&screen->matches, hill, warrior, NULL);
    source_view_show(&screen->source, hill->warriors[warrior]);
    screen->profiler = profiler_new(hill, warrior);
    screen->job = job_spawn(profiler_step, screen->profiler, JOB_ALL_CORES);
    return &screen->scene;
}
