#include "core/shell/tournament/screens.h"

#include "core/scene/controllers.h"
#include "core/shell/match/portrait.h"
#include "core/shell/tournament/standings.h"

enum { CONTESTANT_WIDTH = 14, MIDDLE_WIDTH = 18, CHARACTER_WIDTH = 26 }; /* In characters. */

enum { PORTRAIT = 6, SMALL_PORTRAIT = 4 }; /* In lines. */

struct board {
    struct scene scene;
    const struct saved_tournament *tournament;
    struct schedule schedule;
    struct seats *seats;
    struct seats lost; /* The pad that was unplugged from each seat, or SEAT_UNCHOSEN. */
    enum tournament_answer *answer;
    int listed;  /* The match that the list has in view. */
    bool ending; /* That is being asked. */
};

static struct match_plan next_plan(const struct board *board)
{
    return saved_tournament_plan(board->tournament, board->scene.services, *board->seats,
                                 board->schedule.matches[board->schedule.next].sides);
}

/* A pad that is unplugged gets its seat back from whatever stood in for it. */
static void follow_lost_pads(struct board *board, const struct input *input)
{
    for (int seat = 0; seat < SIM_TEAMS; seat++) {
        enum seat *holder = &board->seats->of[seat];
        enum seat *lost = &board->lost.of[seat];
        if (*lost == SEAT_UNCHOSEN) {
            *lost = seat_is_absent(*holder, input) ? *holder : SEAT_UNCHOSEN;
        } else if (!seat_is_absent(*lost, input)) {
            *holder = *lost;
            *lost = SEAT_UNCHOSEN;
        }
    }
}

static struct seats swapped(struct seats seats)
{
    return (struct seats){{seats.of[1], seats.of[0]}, SIM_TEAMS};
}

/* A seat that lacks a device of its own gets a spare pad, or else a spare set of keys. */
static void fill_seats(struct seats *seats, const struct input *input)
{
    for (int seat = SIM_TEAMS - 1; seat >= 0; seat--) {
        const enum device device = seat_device(seats->of[seat]);
        if (device == DEVICE_NONE || seat_is_absent(seats->of[seat], input) ||
            seats_find(*seats, device) < seat) {
            seats->of[seat] = SEAT_UNCHOSEN;
        }
    }
    for (int seat = 0; seat < SIM_TEAMS; seat++) {
        if (seats->of[seat] == SEAT_UNCHOSEN) {
            seats->of[seat] = seat_of_device(seats_spare_device(*seats, input));
        }
    }
}

/* A pad with no seat takes one from the keyboard by pressing A, which it uses up. */
static bool take_from_keyboard(struct seats *seats, const struct input *input)
{
    const enum device pad = input->device;
    const int seat = device_is_pad(seat_device(seats->of[1])) ? 0 : 1;
    const bool takes = input_pressed(input, ACTION_CONFIRM) && device_is_pad(pad) &&
                       !seats_include(*seats, pad) && !device_is_pad(seat_device(seats->of[seat]));
    if (takes) {
        seats->of[seat] = seat_of_device(pad);
    }
    return takes;
}

static void change_character(const struct board *board, int seat, int step)
{
    if (step != 0) {
        const struct match_plan plan = next_plan(board);
        match_plan_cycle_character(board->scene.services, &plan, seat, step);
    }
}

/* Each changes their own. */
static void add_character_command(const struct board *board, struct ui *ui)
{
    ui_command(ui, (struct ui_command){"character", _("Character"), action_bit(ACTION_NEXT),
                                       action_bit(ACTION_PREVIOUS), .shortcut = true});
    for (int seat = 0; seat < SIM_TEAMS; seat++) {
        change_character(board, seat,
                         ui_given_by(ui, "character", seat_device(board->seats->of[seat])));
    }
}

static struct scene_change close_with(const struct board *board, enum tournament_answer answer)
{
    *board->answer = answer;
    return scene_pop();
}

static void add_contestant(const struct board *board, struct ui *ui, const struct match_plan *plan,
                           int team)
{
    struct services *services = board->scene.services;
    const struct ui_room room = ui_room(ui);
    const struct portrait_subject subject = portrait_of_seat(services, plan, team);
    const struct view_art *art = game_art(services, plan->game);
    const int side = ui_lines(ui, room.low || room.narrow ? SMALL_PORTRAIT : PORTRAIT);
    const struct ui_box portrait = {.width = side, .height = side, .grow = room.narrow};
    ui_panel(ui, NULL,
             (struct ui_box){team == 0 ? "side1" : "side2", ui_cells(ui, CONTESTANT_WIDTH),
                             .grow = 1, .colour = subject.seat.colour});
    ui_row(ui, (struct ui_box){.grow = 1, .stacked = room.narrow});
    if (!(room.narrow && room.low)) {
        portrait_add(ui, services, subject, portrait);
    }
    ui_column(ui, (struct ui_box){.grow = !room.narrow, .centred = true, .tight = true});
    portrait_add_name(ui, subject, team, UI_HEADING);
    /* Translators: a side, such as "Left", and what it is played with. */
    ui_text(ui, UI_CAPTION,
            ui_format(ui, _("%s, %s"), _(plan->game->action->sides[team]),
                      seat_label_for(plan->seats.of[team], room.touch)));
    if (art->character_count > 0) {
        ui_column(ui, (struct ui_box){.widest = ui_cells(ui, CHARACTER_WIDTH)});
        change_character(board, team,
                         ui_choice(ui, team == 0 ? "character1" : "character2", NULL,
                                   art->characters[subject.seat.character].name));
        ui_end(ui);
    }
    ui_end(ui);
    ui_end(ui);
    ui_end(ui);
}

static bool add_play(const struct board *board, struct ui *ui)
{
    const struct schedule *schedule = &board->schedule;
    ui_column(ui,
              (struct ui_box){.width = ui_cells(ui, MIDDLE_WIDTH), .centred = true, .large = true});
    ui_text(ui, (struct ui_look){.colour = THEME_GOOD, UI_HEADING, TEXT_ALIGN_CENTRE},
            board->tournament->format == SCHEDULE_KNOCKOUT
                ? standings_name_stage(schedule, &schedule->matches[schedule->next])
                : _("Up next"));
    const bool chosen = ui_button_with(ui, (struct ui_button){"play", _("Play"), .verb = _("Play"),
                                                              .primary = true, .first = true});
    ui_end(ui);
    return chosen;
}

/* Returns whether the match is to be played. */
static bool add_next_match(const struct board *board, struct ui *ui)
{
    const struct match_plan plan = next_plan(board);
    const bool narrow = ui_room(ui).narrow;
    /* A bracket with no tree leaves height to spare. */
    (narrow ? ui_grid : ui_row)(
        ui, (struct ui_box){.grow = narrow && board->tournament->format == SCHEDULE_KNOCKOUT});
    add_contestant(board, ui, &plan, 0);
    const bool chosen = !narrow && add_play(board, ui);
    add_contestant(board, ui, &plan, 1);
    ui_end(ui);
    return narrow ? add_play(board, ui) : chosen;
}

static struct scene_change ask_to_end(struct board *board, struct ui *ui)
{
    const enum ui_answer answer =
        ui_ask(ui, (struct ui_question){"end", _("End this tournament?"),
                                        .text = _("It will have no winner."), .yes = _("End it")});
    board->ending = answer == UI_UNANSWERED;
    return answer == UI_YES ? close_with(board, TOURNAMENT_END) : scene_stay();
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct board *board = (struct board *)scene;
    const struct saved_tournament *tournament = board->tournament;
    const bool asking = board->ending;
    const char *remark = ui_format(ui, _("%s, match %d of %d"), _(tournament->game->title),
                                   tournament->result_count + 1, board->schedule.length);
    ui_begin_with(ui, (struct ui_page){choice_label(&saved_tournament_formats[tournament->format]),
                                       remark,
                                       .deaf_to = seats_bystanders(*board->seats, ui_input(ui))});
    const bool plays = add_next_match(board, ui);
    if (tournament->format == SCHEDULE_KNOCKOUT) {
        standings_add_bracket(ui, tournament);
    } else {
        ui_split(ui, (struct ui_box){.grow = 1});
        standings_add_table(ui, tournament, 1);
        standings_add_matches(ui, tournament, &board->listed);
        ui_end(ui);
    }
    if (ui_command(ui, (struct ui_command){"play-now", _("Play"), action_bit(ACTION_START),
                                           .unlisted = true}) != 0 ||
        plays) {
        return close_with(board, TOURNAMENT_PLAY);
    }
    /* Between two pairs of thumbs, there is nothing to swap. */
    const bool thumbs = ui_room(ui).touch && !device_is_pad(seat_device(board->seats->of[0])) &&
                        !device_is_pad(seat_device(board->seats->of[1]));
    if (!thumbs && ui_action(ui, "swap", ACTION_EXTRA, _("Swap controls"))) {
        *board->seats = swapped(*board->seats);
        board->lost = swapped(board->lost);
    }
    if (game_art(scene->services, tournament->game)->character_count > 0) {
        add_character_command(board, ui);
    }
    board->ending |= ui_action(ui, "end", ACTION_SPECIAL, _("End it"));
    if (ui_action(ui, "back", ACTION_BACK, _("Leave for now"))) {
        return close_with(board, TOURNAMENT_LEAVE);
    }
    if (asking) {
        return ask_to_end(board, ui);
    }
    /* Any pad can leave, or one with no seat would be shut in. */
    if (input_pressed(ui_input(ui), ACTION_BACK)) {
        return close_with(board, TOURNAMENT_LEAVE);
    }
    if (take_from_keyboard(board->seats, ui_input(ui))) {
        ui_play(ui, UI_SOUND_CHOOSE);
    }
    return scene_stay();
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct board *board = (struct board *)scene;
    follow_lost_pads(board, input);
    fill_seats(board->seats, input);
    return scene_stay();
}

static const struct scene_type board_type = {
    .name = "tournament board",
    .frame = frame,
    .update = update,
    .destroy = scene_free,
};

struct scene *tournament_board_new(struct services *services,
                                   const struct saved_tournament *tournament, struct seats *seats,
                                   enum tournament_answer *answer)
{
    struct board *board = scene_new(&board_type, services, sizeof *board);
    const struct input idle = controllers_idle_input(services);
    board->scene.still = true;
    board->tournament = tournament;
    board->schedule = saved_tournament_schedule(tournament);
    board->seats = seats;
    board->answer = answer;
    board->listed = board->schedule.next;
    board->lost = (struct seats){{SEAT_UNCHOSEN, SEAT_UNCHOSEN}, SIM_TEAMS};
    follow_lost_pads(board, &idle);
    fill_seats(seats, &idle);
    return &board->scene;
}
