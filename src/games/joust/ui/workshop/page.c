#include "games/joust/ui/workshop/page.h"

#include "games/joust/ui/editor/keys.h"
#include "games/joust/ui/workshop/scores.h"
#include "games/joust/ui/workshop/status.h"

enum { LEAST_CODE_CELLS = 24, SCORES_CELLS = 40, LONG_KEYPAD_KEYS = 17 };
enum { LINES_FOR_A_FIELD = 30, LINES_FOR_A_FIELD_ON_A_PHONE = 44 };

/* One call of page_add: how the page is arranged, and what the user has asked for in it. */
struct layout {
    struct page *page;
    struct page_subject subject;
    struct ui *ui;
    bool sideways; /* The keypad stands beside the code, as on a phone that lies on its side. */
    bool paged;    /* The code and the matches take turns. */
    bool on_matches;
    enum command command;
    bool turns; /* From the code to the matches, or back. */
};

static void turn_to(struct ui *ui, struct page *page, bool matches)
{
    page->turned_to_matches = matches;
    if (matches && page->field != NULL) { /* It may have played while out of sight. */
        match_playback_seek(field_playback(page->field), 0);
    }
    ui_focus(ui, matches ? SCORES_MATCHES_ID : PANE_ID);
}

static void give(struct layout *layout, bool given, enum command command)
{
    layout->command = given ? command : layout->command;
}

static void strike(struct layout *layout, struct stroke stroke)
{
    if (stroke.key != 0) {
        if (layout->on_matches) {
            turn_to(layout->ui, layout->page, false);
        }
        ui_play(layout->ui, UI_SOUND_NONE);
        keys_apply(&layout->subject.document->editor, stroke, layout->subject.scoring->services);
    }
}

static void add_keypad(struct layout *layout)
{
    struct ui *ui = layout->ui;
    const struct ui_room room = ui_room(ui);
    const int width = ui_cells(ui, room.columns - (layout->paged ? 0 : SCORES_CELLS));
    const struct keypad_look look = {
        .compact = layout->sideways || width < LONG_KEYPAD_KEYS * room.target,
        .shows_pick = device_is_pad(ui_input(ui)->device) && !layout->on_matches};
    strike(layout, keypad_add(ui, &layout->page->keypad, look));
}

static void add_code(struct layout *layout)
{
    struct ui *ui = layout->ui;
    struct document *document = layout->subject.document;
    const struct score *score = scorer_score(layout->subject.scoring->scorer);
    const struct finder *finder = layout->subject.finder;
    ui_panel(ui, NULL, (struct ui_box){.grow = 1});
    status_add_name(ui, document);
    pane_add(ui, &layout->page->pane, &document->editor,
             (struct pane_marks){.compiled = scorer_warrior(score),
                                 .since = layout->subject.scoring->since,
                                 .error = score->broken ? &score->error : NULL,
                                 .cursor = !layout->on_matches,
                                 .pair = finder->pair,
                                 .found = finder->query_shown ? finder->query : NULL});
    ui_end(ui);
}

static const struct diagnostic *problem_of(struct page_subject subject)
{
    size_t offset = 0;
    return scoring_problem(subject.scoring, subject.document->editor.cursor, &offset);
}

static void add_problem(struct layout *layout)
{
    struct ui *ui = layout->ui;
    const bool by_keypad = ui_room(ui).touch || device_is_pad(ui_input(ui)->device);
    const char *tip = by_keypad ? keypad_meaning(ui, &layout->page->keypad) : NULL;
    give(layout, status_add_problem(ui, layout->subject.document, problem_of(layout->subject), tip),
         COMMAND_PROBLEM);
}

/* Where the matches are out of sight, it leads to them. */
static void add_card(struct layout *layout)
{
    const bool chosen =
        scores_add_card(layout->ui, layout->subject.scoring, layout->subject.document);
    const bool leads = layout->paged && !layout->on_matches;
    layout->turns |= chosen && leads;
    give(layout, chosen && !leads, COMMAND_CHOOSE_HILL);
}

static void add_matches(struct layout *layout)
{
    const bool words = !layout->sideways && (layout->on_matches || ui_room(layout->ui).touch);
    give(layout, scores_add_matches(layout->ui, layout->subject.scoring, words), COMMAND_WATCH);
}

/* An exercise is short and has one match, which leaves room to play that. */
static void add_field(struct layout *layout)
{
    struct ui *ui = layout->ui;
    const struct ui_room room = ui_room(ui);
    if (layout->page->field != NULL &&
        room.lines >=
            (room.target > 0 || room.narrow ? LINES_FOR_A_FIELD_ON_A_PHONE : LINES_FOR_A_FIELD)) {
        const struct field_look look = {.calm =
                                            services_is_calm(layout->subject.scoring->services)};
        const struct ui_box box = field_box(ui, layout->page->field, look);
        give(layout, ui_custom(ui, box, (struct ui_control){.pointer_only = true}).chosen,
             COMMAND_WATCH);
    }
}

/* A small touch screen has room for the score or for what is wrong, but not for both. */
static void add_stacked_code(struct layout *layout)
{
    const struct ui_room room = ui_room(layout->ui);
    const bool cramped = room.low && room.target > 0;
    const bool wrong = status_has_problem(layout->subject.document, problem_of(layout->subject));
    (cramped && wrong ? add_problem : add_card)(layout);
    add_code(layout);
    if (!cramped) {
        add_problem(layout);
    }
    add_keypad(layout);
}

static void add_main_column(struct layout *layout)
{
    if (layout->paged && layout->on_matches) {
        add_matches(layout);
        return;
    }
    add_field(layout);
    add_code(layout);
    add_problem(layout);
    if (!layout->sideways) {
        add_keypad(layout);
    }
}

static void add_side_column(struct layout *layout)
{
    struct ui *ui = layout->ui;
    add_card(layout);
    if (!layout->sideways) {
        add_matches(layout);
    } else if (layout->on_matches) {
        ui_panel(ui, NULL, (struct ui_box){.grow = 1, .centred = true});
        match_list_add_words(ui, &layout->subject.scoring->matches);
        ui_end(ui);
    } else {
        ui_space(ui);
        add_keypad(layout);
    }
}

static void add_body(struct layout *layout)
{
    struct ui *ui = layout->ui;
    if (!layout->paged || layout->sideways) {
        const int side = layout->sideways ? keypad_compact_width(ui) : ui_cells(ui, SCORES_CELLS);
        ui_row(ui, (struct ui_box){.grow = 1});
        ui_column(ui, (struct ui_box){.grow = 1});
        add_main_column(layout);
        ui_end(ui);
        ui_column(ui, (struct ui_box){.width = side});
        add_side_column(layout);
        ui_end(ui);
        ui_end(ui);
    } else if (layout->on_matches) {
        add_card(layout);
        add_field(layout);
        add_matches(layout);
    } else {
        add_stacked_code(layout);
    }
}

static void add_commands(struct layout *layout)
{
    struct ui *ui = layout->ui;
    const struct ui_room room = ui_room(ui);
    if (layout->on_matches) {
        ui_note(ui, TEXT_LEFT " " TEXT_RIGHT, _("Charge"));
    } else {
        strike(layout, keypad_add_commands(ui, &layout->page->keypad));
    }
    if (!layout->on_matches && !layout->paged && !device_is_pad(ui_input(ui)->device)) {
        ui_note(ui, _("Ctrl+Z"), _("Undo"));
        ui_note(ui, _("Ctrl+P"), _("Profile"));
    }
    if (layout->paged) {
        /* On a touch screen Tab is not claimed, since it also leads to the key for words. */
        const struct ui_command turn = {
            "switch", layout->on_matches ? C_("a warrior's text", "Code") : _("Matches"),
            .action = room.touch ? 0 : action_bit(ACTION_SWITCH)};
        layout->turns |= ui_command(ui, turn) != 0 || input_pressed(ui_input(ui), ACTION_SWITCH);
    }
    give(layout,
         ui_command(ui, (struct ui_command){"save", _("Save"), action_bit(ACTION_SPECIAL),
                                            .control = 's'}),
         COMMAND_SAVE);
    give(layout,
         ui_command(
             ui, (struct ui_command){"menu", _("Menu"), action_bit(ACTION_START), .control = 'm'}),
         COMMAND_MENU);
    const bool back = ui_back(ui);
    const bool to_code = layout->on_matches && (layout->paged || !room.touch);
    layout->turns |= back && to_code;
    give(layout, back && !to_code, COMMAND_LEAVE);
}

static void take_strokes(struct layout *layout)
{
    const struct input *input = ui_input(layout->ui);
    for (size_t i = 0; i < input->stroke_count; i++) {
        const enum command command = commands_find(input->strokes[i]);
        if (command != COMMAND_NONE) {
            layout->command = command;
        } else if (layout->on_matches && input->strokes[i].key == ' ') {
            layout->command = COMMAND_WATCH;
        } else {
            strike(layout, input->strokes[i]);
        }
    }
}

enum command page_add(struct ui *ui, struct page *page, struct page_subject subject, bool active)
{
    const struct ui_room room = ui_room(ui);
    struct layout layout = {page, subject, ui, .command = COMMAND_NONE};
    layout.sideways = room.low && room.target > 0 &&
                      ui_cells(ui, room.columns - LEAST_CODE_CELLS) >= keypad_compact_width(ui);
    layout.paged = room.narrow || layout.sideways;
    ui_begin_with(ui, (struct ui_page){
                          .title = room.low || room.narrow ? NULL : _("Workshop"),
                          .remark = _("Take the enemy's flag from 128 to 0, and stay on the tape."),
                          .typing = true});
    layout.on_matches = layout.paged
                            ? page->turned_to_matches
                            : ui_focused(ui, SCORES_MATCHES_ID) || ui_focused(ui, SCORES_ADVICE_ID);
    if (ui_has_input(ui)) {
        page->turned_to_matches = layout.on_matches; /* The window may become narrow. */
    }
    add_body(&layout);
    add_commands(&layout);
    if (active) {
        take_strokes(&layout);
    }
    if (active && layout.turns) {
        turn_to(ui, page, !layout.on_matches);
    }
    return layout.command;
}

void page_turn_to_code(struct ui *ui, struct page *page)
{
    turn_to(ui, page, false);
}

void page_free(struct page *page)
{
    field_free(page->field);
    page->field = NULL;
}

static bool shows_picked_charge(const struct page *page, const struct match_list *matches)
{
    const struct match_playback *playback = field_playback(page->field);
    return playback->warriors[JOUST_LEFT] == match_list_warrior(matches) &&
           playback->charge == match_list_charge(matches);
}

bool page_update(struct page *page, const struct scoring *scoring, const struct input *input)
{
    const struct match_list *matches = &scoring->matches;
    const bool plays = scoring->goal.opponent != NULL && matches->count > 0;
    pane_update(&page->pane, input);
    keypad_update(&page->keypad);
    if (page->field != NULL && (!plays || !shows_picked_charge(page, matches))) {
        page_free(page);
    }
    if (plays && page->field == NULL) {
        page->field =
            field_new(match_playback_new(match_list_warrior(matches), match_list_opponent(matches),
                                         &matches->hill->plan, match_list_charge(matches)));
    }
    return plays && !field_play_once(page->field);
}
