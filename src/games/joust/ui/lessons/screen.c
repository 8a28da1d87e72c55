#include "games/joust/ui/lessons/screen.h"

#include "games/joust/analysis/challenge.h"
#include "games/joust/library/lesson_marks.h"
#include "games/joust/ui/lessons/cards.h"
#include "games/joust/ui/lessons/code_view.h"
#include "games/joust/ui/scores/score_view.h"
#include "games/joust/ui/theatre/field.h"
#include "games/joust/ui/theatre/theatre.h"
#include "games/joust/ui/workshop/workshop.h"

#include <stdlib.h>

/* In characters. */
enum { IDEA_CELLS = 36, CODE_CELLS = 22, EXAMPLES_CELLS = 28, ROOMY_COLUMNS = 40 };

enum { LINES_FOR_FIELD_AND_EXAMPLES = 24 };

struct lessons {
    struct scene scene;
    struct course courses[COURSE_COUNT];
    struct job *jobs[COURSE_COUNT]; /* Each owns its course while it runs. */
    int course;
    int index;

    /* The example that is playing, once the course is ready: */
    const struct example *example;
    struct field *field;
    struct source_view source;
};

enum request { REQUEST_NOTHING, REQUEST_THEATRE, REQUEST_WORKSHOP };

static const struct lesson *current(const struct lessons *lessons)
{
    return &lessons->courses[lessons->course].lessons[lessons->index];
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

static void play(struct lessons *lessons, const struct example *example)
{
    field_free(lessons->field);
    lessons->example = example;
    lessons->field = field_new(match_playback_new(current(lessons)->warrior, example->opponent,
                                                  &example->plan, example->charge));
}

static void turn_to(struct lessons *lessons, int index)
{
    lessons->index = index;
    source_view_show(&lessons->source, current(lessons)->warrior);
    play(lessons, &current(lessons)->examples[0]);
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct lessons *lessons = (struct lessons *)scene;
    const struct course_script *course = &course_scripts[lessons->course];
    (void)input;
    if (lessons->field == NULL && job_is_done(lessons->jobs[lessons->course])) {
        turn_to(lessons, first_unbeaten(lessons, course) % course->count);
    }
    scene->still = lessons->field != NULL && field_play_once(lessons->field);
    return scene_stay();
}

/* Returns whether the user has turned to another. */
static bool add_courses(struct ui *ui, struct lessons *lessons)
{
    const char *labels[COURSE_COUNT];
    for (enum course_id id = 0; id < COURSE_COUNT; id++) {
        const struct course_script *course = &course_scripts[id];
        int beaten = 0;
        for (int index = 0; index < course->count; index++) {
            beaten += is_beaten(lessons, course, index);
        }
        labels[id] = ui_format(ui, "%s %d/%d", _(course->title), beaten, course->count);
    }
    return ui_tabs(ui, (struct ui_tabs){"course", labels, COURSE_COUNT, _("Course")},
                   &lessons->course);
}

static void add_idea(struct ui *ui, const struct lessons *lessons)
{
    const struct lesson *lesson = current(lessons);
    const struct lesson_script *script = lesson->script;
    const struct standing *standing = challenge_standing(lesson->hill);
    const bool named = cards_are_titled(ui, &lessons->courses[lessons->course]);
    ui_panel(ui, named ? NULL : _(script->title),
             (struct ui_box){.width = ui_cells(ui, IDEA_CELLS),
                             .grow = !ui_room(ui).low && !ui_room(ui).narrow});
    ui_text(ui, UI_BODY, _(script->idea));
    ui_column(ui, (struct ui_box){.tight = true});
    if (script->task != NULL) {
        ui_text(ui, UI_DIM, _(script->task));
    } else {
        ui_text(ui, UI_DIM,
                /* Translators: the %s is a place, such as "9th of 16". */
                ui_format(ui, _("On our house hill it wins %d and is %s."), standing->wins,
                          score_view_place(standing->rank, lesson->hill->count).text));
    }
    if (script->score_in_2009 > 0) {
        ui_text(ui, UI_IN(THEME_FAINT),
                ui_format(ui, _("History: the article got %d, on the 2009 hill."),
                          script->score_in_2009));
    }
    ui_end(ui);
    ui_end(ui);
}

static void add_code(struct ui *ui, struct lessons *lessons, int grow)
{
    ui_panel(ui, NULL, (struct ui_box){.width = ui_cells(ui, CODE_CELLS), .grow = grow});
    ui_text(ui, (struct ui_look){THEME_FIRST, .cut = true},
            warrior_name(current(lessons)->warrior));
    code_view_add(ui, &lessons->source,
                  stepper_offset(field_playback(lessons->field)->now, JOUST_LEFT));
    ui_end(ui);
}

static const char *challenge_of(const struct lesson *lesson)
{
    return lesson->partner != NULL ? _("Your turn") : _("Beat it");
}

/* Where a finger would have to scroll to its button. */
static bool challenge_is_in_bar(const struct ui *ui)
{
    const struct ui_room room = ui_room(ui);
    return room.touch && (room.low || room.columns < ROOMY_COLUMNS);
}

/* An example plays as soon as it has the focus. A finger has no focus, so it taps once for that. */
static void add_examples(struct ui *ui, struct lessons *lessons, enum request *request)
{
    const struct lesson *lesson = current(lessons);
    ui_panel(ui, NULL, (struct ui_box){.width = ui_cells(ui, EXAMPLES_CELLS)});
    for (int i = 0; i < lesson->example_count; i++) {
        const struct example *example = &lesson->examples[i];
        const bool playing = example == lessons->example;
        const char *id = ui_format(ui, "example-%d", i);
        if (ui_button_with(ui, (struct ui_button){id, _(example->label),
                                                  .note = playing ? TEXT_PLAY : " ",
                                                  .verb = _("Watch")}) &&
            (playing || !ui_room(ui).touch)) {
            *request = REQUEST_THEATRE;
        }
        if (ui_has_input(ui) && ui_focused(ui, id) && !playing) {
            play(lessons, example);
        }
    }
    const struct example *example = lessons->example;
    ui_text(ui, UI_IN(THEME_FAINT),
            /* Translators: as in "17 cells, kettle, against straw-man". */
            ui_format(ui, _("%s, against %s"),
                      score_view_charge(&example->plan, example->charge).text,
                      warrior_name(example->opponent)));
    ui_space(ui);
    if (!challenge_is_in_bar(ui) &&
        ui_button_with(ui, (struct ui_button){"try", challenge_of(lesson), .primary = true,
                                              .verb = _("Open it in the workshop")})) {
        *request = REQUEST_WORKSHOP;
    }
    ui_end(ui);
}

static void add_field(struct ui *ui, struct lessons *lessons, enum request *request)
{
    struct ui_box box =
        field_box(ui, lessons->field,
                  (struct field_look){.calm = services_is_calm(lessons->scene.services),
                                      .silent = ui_room(ui).low &&
                                                ui_room(ui).columns <= 2 * EXAMPLES_CELLS});
    box.height +=
        ui_room(ui).narrow && !ui_room(ui).low ? ui_lines(ui, 2) : 0; /* A caption wraps more. */
    if (ui_custom(ui, box, (struct ui_control){.pointer_only = true}).chosen) {
        *request = REQUEST_THEATRE;
    }
}

static enum request add_lesson(struct ui *ui, struct lessons *lessons)
{
    const struct ui_room room = ui_room(ui);
    enum request request = REQUEST_NOTHING;
    if (room.low && room.columns > 2 * EXAMPLES_CELLS) {
        const bool under_field = room.target == 0 && room.lines >= LINES_FOR_FIELD_AND_EXAMPLES;
        ui_row(ui, (struct ui_box){.grow = 1});
        ui_column(ui, (struct ui_box){.grow = 1});
        add_field(ui, lessons, &request);
        if (under_field) {
            add_examples(ui, lessons, &request);
        }
        ui_end(ui);
        ui_column(
            ui, (struct ui_box){"words", .width = ui_cells(ui, room.columns / 2), .scrolls = true});
        add_idea(ui, lessons);
        add_code(ui, lessons, 0);
        if (!under_field) {
            add_examples(ui, lessons, &request);
        }
        ui_end(ui);
        ui_end(ui);
        return request;
    }
    add_field(ui, lessons, &request);
    ui_split(ui, (struct ui_box){0});
    add_idea(ui, lessons);
    add_code(ui, lessons, !room.narrow && !code_view_is_short(current(lessons)->warrior));
    add_examples(ui, lessons, &request);
    ui_end(ui);
    return request;
}

static struct scene *requested_scene(const struct lessons *lessons, enum request request)
{
    struct services *services = lessons->scene.services;
    const struct lesson *lesson = current(lessons);
    const struct example *example = lessons->example;
    if (request == REQUEST_THEATRE) {
        return theatre_open(services, lesson->warrior, example->opponent, &example->plan,
                            example->charge);
    }
    return workshop_open_lesson(services, lesson->to_beat,
                                (struct scoring_goal){lesson->script->id,
                                                      warrior_rules(lesson->to_beat),
                                                      challenge_standing(lesson->hill)->wins,
                                                      lesson->partner, _(lesson->script->idea)});
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct lessons *lessons = (struct lessons *)scene;
    const struct ui_room room = ui_room(ui);
    ui_begin_with(ui, (struct ui_page){
                          room.low ? NULL : _("Lessons"),
                          .remark = room.narrow ? NULL : _(course_scripts[lessons->course].about)});
    if (add_courses(ui, lessons)) {
        field_free(lessons->field);
        lessons->field = NULL;
        ui_focus(ui, "example-0");
    }
    if (ui_back(ui)) {
        return scene_pop();
    }
    if (lessons->field == NULL) {
        ui_panel(ui, NULL, (struct ui_box){.grow = 1, .centred = true});
        ui_text(ui, UI_CAPTION, _("Playing the house hill…"));
        ui_end(ui);
        return scene_stay();
    }
    const struct course *course = &lessons->courses[lessons->course];
    const int step = ui_command(
        ui, (struct ui_command){"lesson", _("Lesson"), action_bit(ACTION_RIGHT),
                                action_bit(ACTION_LEFT), .repeats = true, .shortcut = true});
    const int wanted =
        int_clamp(cards_add(ui, course, scene->services->store, lessons->index) + step, 0,
                  course->script->count - 1);
    if (wanted != lessons->index) {
        turn_to(lessons, wanted);
        ui_focus(ui, "example-0");
    }
    enum request request = add_lesson(ui, lessons);
    if (challenge_is_in_bar(ui) &&
        ui_command(ui, (struct ui_command){"try", .label = challenge_of(current(lessons))})) {
        request = REQUEST_WORKSHOP;
    }
    if (room.touch && ui_command(ui, (struct ui_command){"watch", .label = _("Watch")})) {
        request = REQUEST_THEATRE;
    }
    return request != REQUEST_NOTHING ? scene_push(requested_scene(lessons, request))
                                      : scene_stay();
}

static void destroy(struct scene *scene)
{
    struct lessons *lessons = (struct lessons *)scene;
    field_free(lessons->field);
    source_view_free(&lessons->source);
    for (enum course_id id = 0; id < COURSE_COUNT; id++) {
        job_free(lessons->jobs[id]);
        course_free(&lessons->courses[id]);
    }
    free(lessons);
}

static const struct scene_type lessons_type = {
    .name = "lessons", .frame = frame, .update = update, .destroy = destroy};

struct scene *lessons_open(struct services *services)
{
    struct lessons *lessons = scene_new(&lessons_type, services, sizeof *lessons);
    for (int id = COURSE_COUNT - 1; id >= 0; id--) {
        const struct course_script *script = &course_scripts[id];
        lessons->course = first_unbeaten(lessons, script) < script->count ? id : lessons->course;
        lessons->courses[id].script = script;
        lessons->jobs[id] = job_spawn(course_step, &lessons->courses[id], 1);
    }
    return &lessons->scene;
}
