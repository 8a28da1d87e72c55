#include "games/joust/ui/lessons/screen.h"

#include "core/base/memory.h"
#include "core/scene/menu.h"
#include "core/scene/tabs.h"
#include "core/ui/theme.h"
#include "games/joust/analysis/challenge.h"
#include "games/joust/library/lesson_marks.h"
#include "games/joust/ui/lessons/course.h"
#include "games/joust/ui/scores/score_view.h"
#include "games/joust/ui/source/highlight.h"
#include "games/joust/ui/source/source_view.h"
#include "games/joust/ui/theatre/field.h"
#include "games/joust/ui/theatre/theatre.h"
#include "games/joust/ui/workshop/workshop.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    BODY_WIDTH = SCREEN_WIDTH - 2 * THEME_MARGIN,
    CARD_HEIGHT = 44,
    CARD_BAR_HEIGHT = 3,
    PADDING = 6,
    FIELD_TOP = THEME_HEADER_HEIGHT + CARD_HEIGHT + THEME_GAP,
    LOWER_TOP = FIELD_TOP + 150 + THEME_GAP,
    LOWER_HEIGHT = THEME_CONTENT_HEIGHT - LOWER_TOP,
    IDEA_WIDTH = 312,
    CODE_LEFT = THEME_MARGIN + IDEA_WIDTH + THEME_GAP,
    CODE_WIDTH = 152,
    CODE_ROW = 20,
    MENU_LEFT = CODE_LEFT + CODE_WIDTH + THEME_GAP,
    MENU_WIDTH = SCREEN_WIDTH - THEME_MARGIN - MENU_LEFT,
    MENU_ROW = 18,
    CODE_ROWS = 4, /* That fit in the large font. */
    BEATEN_TINT = 16,
    TABS_LEFT = 76,
    TABS_WIDTH = 270,
};

static const struct rect field_area = {THEME_MARGIN, FIELD_TOP, BODY_WIDTH, 150};
static const struct rect idea_panel = {THEME_MARGIN, LOWER_TOP, IDEA_WIDTH, LOWER_HEIGHT};
static const struct rect code_panel = {CODE_LEFT, LOWER_TOP, CODE_WIDTH, LOWER_HEIGHT};
static const struct rect menu_panel = {MENU_LEFT, LOWER_TOP, MENU_WIDTH, LOWER_HEIGHT};

struct lessons {
    struct scene scene;
    struct course courses[COURSE_COUNT];
    struct job *jobs[COURSE_COUNT]; /* Each owns its course while it runs. */
    struct tabs tabs;               /* One for each course. */
    char tab_labels[COURSE_COUNT][32];
    int index;
    struct menu menu; /* The lesson's examples, then "beat it". */

    /* The example that is playing, once the course is ready: */
    const struct example *example;
    struct match_playback *playback;
    struct field *field;
    struct source_view source; /* Zeroed if the code fits in the large font. */
};

static const struct course_script *open_course(const struct lessons *lessons)
{
    return &course_scripts[lessons->tabs.open];
}

static const struct lesson *current(const struct lessons *lessons)
{
    return &lessons->courses[lessons->tabs.open].lessons[lessons->index];
}

static bool is_beaten(const struct lessons *lessons, const struct course_script *course, int index)
{
    return lesson_marks_has(lessons->scene.services->store, course->lessons[index].id);
}

/* The course's count if all are beaten. */
static int first_unbeaten(const struct lessons *lessons, const struct course_script *course)
{
    int index = 0;
    while (index < course->count && is_beaten(lessons, course, index)) {
        index++;
    }
    return index;
}

static void label_tabs(struct scene *scene)
{
    struct lessons *lessons = (struct lessons *)scene;
    lessons->tabs.count = 0;
    for (enum course_id id = 0; id < COURSE_COUNT; id++) {
        const struct course_script *course = &course_scripts[id];
        int beaten = 0;
        for (int index = 0; index < course->count; index++) {
            beaten += is_beaten(lessons, course, index);
        }
        snprintf(lessons->tab_labels[id], sizeof lessons->tab_labels[id], "%s %d/%d", course->title,
                 beaten, course->count);
        tabs_add(&lessons->tabs, lessons->tab_labels[id]);
    }
}

static bool on_beat_it(const struct lessons *lessons)
{
    return lessons->menu.focus == current(lessons)->example_count;
}

static struct rect card_rect(const struct lessons *lessons, int index)
{
    const int count = open_course(lessons)->count;
    const int span = BODY_WIDTH + THEME_GAP;
    const int left = span * index / count;
    return (struct rect){THEME_MARGIN + left, THEME_HEADER_HEIGHT,
                         span * (index + 1) / count - left - THEME_GAP, CARD_HEIGHT};
}

static void end_playback(struct lessons *lessons)
{
    if (lessons->playback != NULL) {
        field_free(lessons->field);
        match_playback_free(lessons->playback);
        lessons->playback = NULL;
    }
}

static void begin_playback(struct lessons *lessons, const struct example *example)
{
    struct warrior *warrior = current(lessons)->warrior;
    end_playback(lessons);
    lessons->example = example;
    lessons->playback =
        match_playback_new(warrior, example->opponent, &example->plan, example->charge);
    lessons->field = field_new(lessons->playback);
}

static bool fits_large(const struct warrior *warrior)
{
    const int columns = (CODE_WIDTH - 2 * PADDING - THEME_GAP) / FONT_LARGE_WIDTH;
    int rows = 0;
    int column = 0;
    for (size_t at = 0; at < warrior_text_size(warrior) && column <= columns; at++) {
        if (warrior_role(warrior, at) != WARRIOR_COMMENT) {
            rows += column++ == 0;
        } else if (warrior_text(warrior)[at] == '\n') {
            column = 0;
        }
    }
    return column <= columns && rows <= CODE_ROWS;
}

static void turn_to(struct lessons *lessons, int index)
{
    lessons->index = index;
    lessons->menu.count = current(lessons)->example_count + 1;
    menu_focus(&lessons->menu, 0);
    source_view_free(&lessons->source);
    if (!fits_large(current(lessons)->warrior)) {
        struct rect area = rect_inset(code_panel, THEME_GAP);
        area.y += FONT_SMALL_HEIGHT + THEME_GAP;
        area.h -= FONT_SMALL_HEIGHT + THEME_GAP;
        lessons->source = source_view_make(current(lessons)->warrior, area);
    }
    begin_playback(lessons, &current(lessons)->examples[0]);
}

/* The charge plays once and stays at its end, where the caption says how it was decided. */
static void play_on(struct lessons *lessons)
{
    struct match_playback *playback = lessons->playback;
    playback->paused = playback->now->over;
    match_playback_tick(playback);
    field_update(lessons->field);
    if (lessons->source.warrior != NULL) {
        source_view_reveal(&lessons->source, stepper_offset(playback->now, JOUST_LEFT));
    }
    lessons->scene.still = playback->paused;
}

static int wanted_lesson(const struct lessons *lessons, const struct input *input)
{
    for (int index = 0; index < open_course(lessons)->count; index++) {
        if (input_clicked(input, card_rect(lessons, index))) {
            return index;
        }
    }
    const int step = input_step(input, ACTION_LEFT, ACTION_RIGHT);
    return int_clamp(lessons->index + step, 0, open_course(lessons)->count - 1);
}

static struct scene *chosen_scene(const struct lessons *lessons, bool workshop)
{
    const struct lesson *lesson = current(lessons);
    const struct example *example = lessons->example;
    const struct workshop_goal goal = {lesson->script->id, challenge_standing(lesson->hill)->wins,
                                       lesson->partner, lesson->script->idea};
    return workshop ? workshop_open_lesson(lessons->scene.services, lesson->to_beat, goal)
                    : theatre_open(lessons->scene.services, lesson->warrior, example->opponent,
                                   &example->plan, example->charge);
}

static struct scene_change lessons_update(struct scene *scene, const struct input *input)
{
    struct lessons *lessons = (struct lessons *)scene;
    if (input_pressed(input, ACTION_BACK)) {
        services_play(scene->services, UI_SOUND_BACK);
        return scene_pop();
    }
    const int step = input_pressed(input, ACTION_NEXT) - input_pressed(input, ACTION_PREVIOUS);
    if (tabs_update(&lessons->tabs, input, step, scene->services)) {
        end_playback(lessons);
        scene->still = false;
    }
    if (lessons->playback == NULL) {
        if (job_is_done(lessons->jobs[lessons->tabs.open])) {
            turn_to(lessons,
                    first_unbeaten(lessons, open_course(lessons)) % open_course(lessons)->count);
        }
        return scene_stay();
    }
    const struct menu_event event = menu_update(&lessons->menu, input, scene->services);
    const int wanted = wanted_lesson(lessons, input);
    if (wanted != lessons->index) {
        services_play(scene->services, UI_SOUND_MOVE);
        turn_to(lessons, wanted);
    } else if (!on_beat_it(lessons) &&
               lessons->example != &current(lessons)->examples[lessons->menu.focus]) {
        begin_playback(lessons, &current(lessons)->examples[lessons->menu.focus]);
    }
    play_on(lessons);
    if (event.chosen || input_clicked(input, field_area)) {
        return scene_push(chosen_scene(lessons, event.chosen && on_beat_it(lessons)));
    }
    return scene_stay();
}

static void draw_card_score(const struct lesson *lesson, struct canvas *canvas, struct rect area,
                            bool open)
{
    const int wins = challenge_standing(lesson->hill)->wins;
    const int most = challenge_most_wins(lesson->hill);
    const int y = area.y + FONT_SMALL_HEIGHT + 1;
    const int x = text_printf(
        canvas, area.x, y, (struct text_style){open ? THEME_TEXT : THEME_DIM, .font = FONT_LARGE},
        "%d", wins);
    text_printf(canvas, x + THEME_GAP, y + 3,
                (struct text_style){.colour = open ? THEME_DIM : THEME_FAINT}, "out of %d", most);
    const struct rect bar = {area.x, area.y + area.h - CARD_BAR_HEIGHT, area.w, CARD_BAR_HEIGHT};
    canvas_fill(canvas, bar, THEME_BACKGROUND);
    canvas_fill(canvas, (struct rect){bar.x, bar.y, bar.w * wins / most, bar.h},
                open ? THEME_GOLD : THEME_FIRST);
}

static void draw_card(const struct lessons *lessons, struct canvas *canvas, int index)
{
    const struct lesson *lesson = &lessons->courses[lessons->tabs.open].lessons[index];
    const struct lesson_script *script = lesson->script;
    const struct rect card = card_rect(lessons, index);
    const struct rect area = {card.x + PADDING, card.y + THEME_GAP, card.w - 2 * PADDING,
                              card.h - THEME_GAP - PADDING};
    const bool open = index == lessons->index;
    const struct text_style title = {.colour = open ? THEME_GOLD : THEME_DIM};
    const bool beaten = is_beaten(lessons, open_course(lessons), index);
    const uint32_t fill =
        canvas_mix(open ? THEME_LINE : THEME_PANEL, THEME_GOOD, beaten ? BEATEN_TINT : 0);
    theme_box(canvas, card, open ? THEME_GOLD : fill);
    theme_box(canvas, rect_inset(card, 1), fill);
    if (script->symbol != '\0') {
        const struct text_style large = {highlight_code(script->symbol), FONT_LARGE, .scale = 2};
        text_draw_character(canvas, area.x, card.y + (card.h - text_cell_height(large)) / 2, large,
                            (uint32_t)script->symbol);
        text_draw(canvas, area.x + text_cell_width(large) + PADDING,
                  card.y + (card.h - FONT_SMALL_HEIGHT) / 2, title, script->title);
    } else {
        text_printf(canvas, area.x, area.y, title, "%d  %s", index + 1, script->title);
        draw_card_score(lesson, canvas, area, open);
    }
    if (beaten) {
        text_draw(canvas, area.x + area.w, area.y,
                  (struct text_style){THEME_GOOD, .align = TEXT_ALIGN_RIGHT}, TEXT_STAR);
    }
}

static void draw_idea(const struct lesson *lesson, struct canvas *canvas)
{
    const struct lesson_script *script = lesson->script;
    const struct standing *standing = challenge_standing(lesson->hill);
    const struct rect area = rect_inset(idea_panel, PADDING);
    const int y = area.y + area.h - (script->score_in_2009 > 0 ? 2 : 1) * FONT_SMALL_HEIGHT;
    theme_panel(canvas, idea_panel);
    text_draw_wrapped(canvas, (struct rect){area.x, area.y, area.w, y - area.y},
                      (struct text_style){.colour = THEME_TEXT}, script->idea);
    if (script->task != NULL) {
        text_draw(canvas, area.x, y, (struct text_style){.colour = THEME_DIM}, script->task);
        return;
    }
    text_printf(canvas, area.x, y, (struct text_style){.colour = THEME_DIM},
                "On our house hill it wins %d and is %s.", standing->wins,
                score_view_place(standing->rank, lesson->hill->count).text);
    if (script->score_in_2009 > 0) {
        text_printf(canvas, area.x, y + FONT_SMALL_HEIGHT,
                    (struct text_style){.colour = THEME_FAINT},
                    "History: the article got %d, on the 2009 hill.", script->score_in_2009);
    }
}

/* With the next instruction marked. Short code is large, and has no comments to repeat the idea. */
static void draw_code(const struct lessons *lessons, struct canvas *canvas)
{
    const struct warrior *warrior = current(lessons)->warrior;
    const char *text = warrior_text(warrior);
    const size_t next = stepper_offset(lessons->playback->now, JOUST_LEFT);
    const struct rect area = rect_inset(code_panel, PADDING);
    const int left = area.x + THEME_GAP;
    struct rect cell = {left, area.y + CODE_ROW, FONT_LARGE_WIDTH, FONT_LARGE_HEIGHT};
    theme_panel(canvas, code_panel);
    text_draw(canvas, left, area.y, (struct text_style){THEME_FIRST, .max_width = area.w},
              warrior_name(warrior));
    if (lessons->source.warrior != NULL) {
        source_view_draw(&lessons->source, canvas);
        source_view_draw_mark(&lessons->source, canvas, next, THEME_BACKGROUND, THEME_FIRST);
        return;
    }
    for (size_t at = 0; at < warrior_text_size(warrior); at++) {
        if (warrior_role(warrior, at) != WARRIOR_COMMENT) {
            const uint32_t ink = at == next ? THEME_BACKGROUND : highlight_code(text[at]);
            canvas_fill(canvas, cell, at == next ? THEME_FIRST : THEME_PANEL);
            text_draw_character(canvas, cell.x, cell.y,
                                (struct text_style){ink, .font = FONT_LARGE}, (uint32_t)text[at]);
            cell.x += cell.w;
        } else if (text[at] == '\n' && cell.x > left) {
            cell.x = left;
            cell.y += CODE_ROW;
        }
    }
}

static void draw_menu(const struct lessons *lessons, struct canvas *canvas)
{
    const struct lesson *lesson = current(lessons);
    const struct rect area = rect_inset(menu_panel, PADDING);
    const char *challenge = lesson->partner != NULL ? "Your turn" : "Beat it";
    theme_panel(canvas, menu_panel);
    menu_draw_frame(&lessons->menu, canvas);
    for (int row = 0; row < lessons->menu.count; row++) {
        menu_draw_row(&lessons->menu, canvas, row,
                      row < lesson->example_count ? lesson->examples[row].label : challenge, NULL);
    }
    const struct text_style style = {THEME_FAINT, .max_width = area.w};
    const int y = area.y + area.h - 2 * FONT_SMALL_HEIGHT;
    text_printf(canvas, area.x, y, style, "%s,",
                score_view_charge(&lessons->example->plan, lessons->example->charge).text);
    const int x = text_draw(canvas, area.x, y + FONT_SMALL_HEIGHT, style, "against ");
    text_draw(canvas, x, y + FONT_SMALL_HEIGHT,
              (struct text_style){THEME_SECOND, .max_width = area.x + area.w - x},
              warrior_name(lessons->example->opponent));
}

static void lessons_draw(const struct scene *scene, struct screen *screen)
{
    const struct lessons *lessons = (const struct lessons *)scene;
    struct canvas *canvas = &screen->canvas;
    theme_header(canvas, "Lessons", open_course(lessons)->about);
    tabs_draw(&lessons->tabs, canvas);
    if (lessons->playback == NULL) {
        theme_panel(canvas, THEME_BODY);
        text_draw(canvas, SCREEN_WIDTH / 2, THEME_CONTENT_HEIGHT / 2,
                  (struct text_style){THEME_DIM, .align = TEXT_ALIGN_CENTRE},
                  "Playing the house hill" TEXT_ELLIPSIS);
        return;
    }
    for (int index = 0; index < open_course(lessons)->count; index++) {
        draw_card(lessons, canvas, index);
    }
    field_draw(lessons->field, canvas, field_area, (struct text_style){0}, (struct field_look){.calm = services_is_calm(scene->services)});
    draw_idea(current(lessons), canvas);
    draw_code(lessons, canvas);
    draw_menu(lessons, canvas);
}

static void lessons_hints(const struct scene *scene, struct hints *hints)
{
    const struct lessons *lessons = (const struct lessons *)scene;
    if (lessons->playback != NULL) {
        hints_add_pair(hints, ACTION_LEFT, ACTION_RIGHT, "lesson");
        hints_add_pair(hints, ACTION_UP, ACTION_DOWN, "move");
        hints_add(hints, ACTION_CONFIRM,
                  on_beat_it(lessons) ? "open it in the workshop" : "watch it in the theatre");
    }
    hints_add_pair(hints, ACTION_PREVIOUS, ACTION_NEXT, "course");
    hints_add(hints, ACTION_BACK, "back");
}

static void lessons_destroy(struct scene *scene)
{
    struct lessons *lessons = (struct lessons *)scene;
    end_playback(lessons);
    source_view_free(&lessons->source);
    for (enum course_id id = 0; id < COURSE_COUNT; id++) {
        job_free(lessons->jobs[id]);
        course_free(&lessons->courses[id]);
    }
    free(lessons);
}

static const struct scene_type lessons_type = {.name = "lessons",
                                               .update = lessons_update,
                                               .draw = lessons_draw,
                                               .hints = lessons_hints,
                                               .destroy = lessons_destroy,
                                               .resume = label_tabs};

struct scene *lessons_open(struct services *services)
{
    struct lessons *lessons = memory_new(1, sizeof *lessons);
    lessons->scene = (struct scene){.type = &lessons_type, .services = services};
    lessons->menu = (struct menu){rect_inset(menu_panel, THEME_GAP), .row_height = MENU_ROW};
    lessons->tabs.area = (struct rect){TABS_LEFT, THEME_MARGIN, TABS_WIDTH, TABS_HEIGHT};
    label_tabs(&lessons->scene);
    for (int id = COURSE_COUNT - 1; id >= 0; id--) {
        const struct course_script *script = &course_scripts[id];
        lessons->tabs.open =
            first_unbeaten(lessons, script) < script->count ? id : lessons->tabs.open;
        lessons->courses[id].script = script;
        lessons->jobs[id] = job_spawn(course_step, &lessons->courses[id], 1);
    }
    return &lessons->scene;
}
