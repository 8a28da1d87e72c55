#include "core/shell/contest/screens.h"

#include "core/gfx/contrast.h"
#include "core/shell/contest/casting.h"
#include "core/shell/contest/cup.h"
#include "core/shell/contest/saved_contest.h"
#include "core/shell/contest/standings.h"
#include "core/shell/variants/announcement.h"

enum { SIDE_WIDTH = 14, PERSON_WIDTH = 6, MIDDLE_WIDTH = 26 }; /* In characters. */

enum { PORTRAIT = 6, SMALL_PORTRAIT = 3 }; /* In lines. */

/* In a crowd, several press A to leave the screen before, and the last must not start a match. */
enum { CROWD = 3, GUARD_TICKS = 40 };

enum question { NO_QUESTION, QUESTION_END, QUESTION_UNDO };

struct board {
    struct scene scene;
    struct contest *contest;
    struct schedule schedule;
    struct contest_board *kept;
    enum contest_answer *answer;
    int listed; /* The match that the list has in view. */
    enum question question;
    int guard_ticks;
    uint32_t connected; /* Devices, by bit. */
};

static struct scene_change close_with(const struct board *board, enum contest_answer answer,
                                      enum device presser)
{
    *board->answer = answer;
    board->kept->presser = presser;
    return scene_pop();
}

static void change_character(const struct board *board, const struct casting_seating *seating,
                             int seat, int step)
{
    if (step != 0 && seating->people[seat] >= 0) {
        casting_cycle_character(board->scene.services, board->contest, seating->plan.game,
                                seating->people[seat], step);
    }
}

static void add_portrait(const struct board *board, struct ui *ui, struct portrait_subject subject)
{
    const struct ui_room room = ui_room(ui);
    if (!room.low) {
        portrait_add(
            ui, board->scene.services, subject,
            (struct ui_box){.height = ui_lines(ui, room.narrow ? SMALL_PORTRAIT : PORTRAIT),
                            .grow = 1});
    }
}

static void add_seat(const struct board *board, struct ui *ui,
                     const struct casting_seating *seating, int seat)
{
    struct services *services = board->scene.services;
    const struct match_plan *plan = &seating->plan;
    const struct portrait_subject subject = portrait_of_seat(services, plan, seat);
    const bool chooses =
        seating->people[seat] >= 0 && game_art(services, plan->game)->character_count > 0;
    const struct ui_box box = {ui_format(ui, "character%d", seat + 1),
                               ui_cells(ui, PERSON_WIDTH),
                               .grow = 1,
                               .centred = true,
                               .tight = true,
                               .colour = contrast_readable(subject.seat.colour, THEME_PLATE)};
    if (chooses) {
        change_character(board, seating, seat,
                         ui_card(ui, box, (struct ui_control){.verb = _("Character")}).chosen);
    } else {
        ui_panel(ui, NULL, box);
    }
    add_portrait(board, ui, subject);
    portrait_add_name(ui, subject, seat, plan->seats.count > SIM_TEAMS ? UI_PLAIN : UI_HEADING);
    /* Translators: a side, such as "Left", and what it is played with. */
    ui_text(ui, UI_CAPTION,
            ui_format(ui, _("%s, %s"), game_side(plan->game, seat),
                      seat_label_for(plan->seats.of[seat], ui_room(ui).touch)));
    ui_end(ui);
}

static void add_side(const struct board *board, struct ui *ui,
                     const struct casting_seating *seating, int team)
{
    const struct ui_room room = ui_room(ui);
    ui_row(ui, (struct ui_box){team == 0 ? "side1" : "side2", ui_cells(ui, SIDE_WIDTH), .grow = 1,
                               .stacked = room.narrow || room.low});
    for (int seat = team; seat < seating->plan.seats.count; seat += SIM_TEAMS) {
        add_seat(board, ui, seating, seat);
    }
    ui_end(ui);
}

/* Before the bout, in which everyone has a part. */
static void add_crowd(const struct board *board, struct ui *ui, int half)
{
    const struct contest *contest = board->contest;
    const int count = contest_count(contest->present);
    ui_panel(ui, NULL, (struct ui_box){.width = ui_cells(ui, SIDE_WIDTH), .grow = 1});
    ui_row(ui, (struct ui_box){.grow = 1, .tight = true});
    for (int i = half * count / 2; i < (half + 1) * count / 2; i++) {
        struct portrait_subject subject =
            casting_portrait(ui, board->scene.services, contest, contest_nth(contest->present, i));
        subject.team = half;
        add_portrait(board, ui, subject);
    }
    ui_end(ui);
    ui_end(ui);
}

static void add_terms(const struct board *board, struct ui *ui, const struct match_plan *plan)
{
    const struct schedule *schedule = &board->schedule;
    const bool cup = schedule->format == CONTEST_CUP;
    const enum schedule_stage stage = schedule->matches[schedule->next].stage;
    const char *title =
        cup ? _(cup_game(board->scene.services->games, schedule->next)->title) : NULL;
    ui_text(ui, (struct ui_look){THEME_GOOD, UI_HEADING, .align = TEXT_ALIGN_CENTRE},
            cup && stage != SCHEDULE_FINAL ? title : standings_name_stage(stage));
    const char *terms = title;
    if (stage == SCHEDULE_BOUT) {
        terms = _("Everyone picks a winner.");
    } else if (plan->surprise) {
        terms = _("Surprise me");
    } else if (!cup || stage != SCHEDULE_FINAL) {
        terms = announcement_names(ui, plan->game->action, &plan->setup);
    }
    if (terms != NULL) {
        ui_text(ui, UI_CENTRED_IN(THEME_GOLD), terms);
    }
    if (cup && stage != SCHEDULE_BOUT && !ui_room(ui).low) {
        ui_text(ui, UI_CAPTION,
                ui_format(ui, _("First to %d"), cup_points_to_win(board->contest, schedule->next)));
    } else if (stage == SCHEDULE_PLAY_OFF) {
        ui_text(ui, UI_CAPTION, _("First place is level on wins."));
    }
}

/* Returns what is chosen, or CONTEST_LOOK. */
static enum contest_answer add_middle(const struct board *board, struct ui *ui,
                                      const struct match_plan *plan)
{
    enum contest_answer answer = CONTEST_LOOK;
    ui_column(ui, (struct ui_box){"next", ui_cells(ui, MIDDLE_WIDTH), .centred = true});
    add_terms(board, ui, plan);
    ui_column(ui, (struct ui_box){.large = true});
    if (ui_button_with(ui, (struct ui_button){"play", _("Play"), .verb = _("Play"), .primary = true,
                                              .first = true})) {
        answer = CONTEST_PLAY;
    }
    ui_end(ui);
    ui_grid(ui, (struct ui_box){0});
    answer = ui_button(ui, "people", _("Join or leave")) ? CONTEST_PEOPLE : answer;
    if (board->schedule.played > 0 && ui_button(ui, "undo", _("Undo"))) {
        answer = CONTEST_UNDO;
    }
    ui_end(ui);
    ui_end(ui);
    return answer;
}

static enum contest_answer add_next_match(const struct board *board, struct ui *ui,
                                          const struct casting_seating *seating)
{
    const bool narrow = ui_room(ui).narrow;
    enum contest_answer answer = CONTEST_LOOK;
    (narrow ? ui_grid : ui_row)(ui, (struct ui_box){0});
    for (int team = 0; team < SIM_TEAMS; team++) {
        if (seating->plan.game != NULL) {
            add_side(board, ui, seating, team);
        } else if (!ui_room(ui).low) {
            add_crowd(board, ui, team);
        }
        answer = team == 0 && !narrow ? add_middle(board, ui, &seating->plan) : answer;
    }
    ui_end(ui);
    return narrow ? add_middle(board, ui, &seating->plan) : answer;
}

static void mention_lost_pads(const struct board *board, struct ui *ui,
                              const struct casting_seating *seating)
{
    const contest_group sharers = roll_sharers(board->scene.services, board->contest);
    for (int seat = 0; seat < seating->plan.seats.count; seat++) {
        const int person = seating->people[seat];
        const struct contest_person *who = &board->contest->people[int_max(person, 0)];
        if (person >= 0 && contest_has(sharers, person) && who->tag[0] != '\0') {
            ui_text(
                ui, UI_CENTRED_IN(THEME_BAD),
                ui_format(ui,
                          _("%s has to borrow controls. If they have gone, choose Join or leave."),
                          who->name.text));
        }
    }
}

static void add_standings(struct board *board, struct ui *ui)
{
    const struct standings standings = {board->scene.services, board->contest, &board->schedule};
    const struct schedule *schedule = &board->schedule;
    if (schedule->format == CONTEST_KNOCKOUT) {
        standings_add_bracket(ui, standings);
        return;
    }
    ui_split(ui, (struct ui_box){.grow = 1});
    standings_add_table(ui, standings);
    if (schedule->format == CONTEST_CUP) {
        standings_add_rounds(ui, standings);
    } else {
        standings_add_matches(ui, standings, &board->listed);
    }
    ui_end(ui);
}

static void add_seat_commands(const struct board *board, struct ui *ui,
                              const struct casting_seating *seating)
{
    const struct seats seats = seating->plan.seats;
    /* Between two pairs of thumbs, there is nothing to swap. */
    const bool thumbs = ui_room(ui).touch && !device_is_pad(seat_device(seats.of[0])) &&
                        !device_is_pad(seat_device(seats.of[1]));
    if (seating->borrows && !thumbs) {
        board->kept->swaps += ui_action(ui, "swap", ACTION_EXTRA, _("Swap controls"));
    }
    if (game_art(board->scene.services, seating->plan.game)->character_count > 0) {
        ui_command(ui, (struct ui_command){"character", _("Character"), action_bit(ACTION_NEXT),
                                           action_bit(ACTION_PREVIOUS), .shortcut = true});
        for (int seat = 0; seat < seats.count; seat++) {
            const enum device device = seat_device(seats.of[seat]);
            change_character(board, seating, seat,
                             device != DEVICE_NONE ? ui_given_by(ui, "character", device) : 0);
        }
    }
}

static const char *describe_last(struct ui *ui, const struct contest *contest,
                                 const struct schedule *schedule)
{
    const struct schedule_match *match = &schedule->matches[schedule->last];
    const int winner = match->winner;
    if (match->stage == SCHEDULE_BOUT) {
        return _("Everyone will pick a winner again, in a new bout.");
    }
    /* Translators: the winners, the score, and the losers. */
    return ui_format(ui, _("%s won %d - %d against %s."),
                     roll_names(ui, contest, match->people[winner]), (int)match->score[winner],
                     (int)match->score[!winner], roll_names(ui, contest, match->people[!winner]));
}

enum ui_answer contest_ask_to_undo(struct ui *ui, const struct contest *contest,
                                   const struct schedule *schedule)
{
    return ui_ask(ui,
                  (struct ui_question){"undo", _("Undo the last result?"),
                                       .text = saved_contest_ended_by_leaving(contest)
                                                   ? _("It was a forfeit. Whoever left is back.")
                                                   : describe_last(ui, contest, schedule),
                                       .yes = _("Undo it")});
}

static struct scene_change ask(struct board *board, struct ui *ui)
{
    const bool ending = board->question == QUESTION_END;
    const char *title =
        board->contest->game != NULL ? _("End this tournament?") : _("End the cup?");
    const enum ui_answer answer =
        ending ? ui_ask(ui, (struct ui_question){"end", title, .text = _("It will have no winner."),
                                                 .yes = _("End it")})
               : contest_ask_to_undo(ui, board->contest, &board->schedule);
    board->question = answer == UI_UNANSWERED ? board->question : NO_QUESTION;
    return answer == UI_YES ? close_with(board, ending ? CONTEST_END : CONTEST_UNDO, ui_device(ui))
                            : scene_stay();
}

/* The pads that are nobody's, and are not lent either. */
static uint32_t list_strangers(const struct board *board, struct seats seats)
{
    const struct contest *contest = board->contest;
    const bool all_wanted = seats.count == 0 && roll_sharers(board->scene.services, contest) != 0;
    uint32_t strangers = 0;
    for (enum device pad = DEVICE_FIRST_PAD; pad < DEVICE_COUNT; pad++) {
        if (roll_find_device(contest, pad) < 0 && !seats_include(seats, pad) && !all_wanted) {
            strangers |= 1U << pad;
        }
    }
    return strangers;
}

/* A stranger's A is an arrival. Its B leaves as anyone's does, so that it is never shut in. */
static struct scene_change heed_strangers(const struct board *board, const struct input *input,
                                          uint32_t strangers)
{
    for (enum device pad = DEVICE_FIRST_PAD; pad < DEVICE_COUNT; pad++) {
        const uint32_t pressed = (strangers >> pad & 1) != 0 ? input->devices[pad].pressed : 0;
        if ((pressed & action_bit(ACTION_CONFIRM)) != 0) {
            return close_with(board, CONTEST_PEOPLE, pad);
        }
        if ((pressed & action_bit(ACTION_BACK)) != 0) {
            return close_with(board, CONTEST_LEAVE, pad);
        }
    }
    return scene_stay();
}

/* A pad that joined on the page of cards would be taken for a newcomer's. */
static void join_lent_pads(struct party *party, struct seats seats, enum device presser)
{
    for (enum device pad = DEVICE_FIRST_PAD; pad < DEVICE_COUNT; pad++) {
        if (pad == presser || seats_include(seats, pad)) {
            party_join(party, pad);
        }
    }
}

static const char *describe_stage(const struct board *board, struct ui *ui)
{
    const struct schedule *schedule = &board->schedule;
    const struct game *game = board->contest->game;
    return game != NULL
               ? ui_format(ui, _("%s, match %d of %d"), _(game->title), schedule->played + 1,
                           schedule->length)
               : ui_format(ui, _("Round %d of %d"), cup_round(schedule->next) + 1, CUP_ROUNDS);
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct board *board = (struct board *)scene;
    const struct schedule *schedule = &board->schedule;
    const bool asking = board->question != NO_QUESTION;
    const struct casting_seating seating =
        schedule->matches[schedule->next].stage != SCHEDULE_BOUT
            ? casting_seat(scene->services, board->contest, schedule, board->kept->swaps)
            : (struct casting_seating){0};
    const uint32_t strangers = list_strangers(board, seating.plan.seats);
    ui_begin_with(ui, (struct ui_page){choice_label(&contest_formats[schedule->format]),
                                       describe_stage(board, ui), .deaf_to = strangers});
    enum contest_answer answer = add_next_match(board, ui, &seating);
    mention_lost_pads(board, ui, &seating);
    add_standings(board, ui);
    if (ui_command(ui, (struct ui_command){"play-now", _("Play"), action_bit(ACTION_START),
                                           .unlisted = true}) != 0) {
        answer = CONTEST_PLAY;
    }
    if (answer == CONTEST_PEOPLE) {
        join_lent_pads(scene->services->party, seating.plan.seats, ui_device(ui));
    }
    if (answer == CONTEST_PEOPLE || (answer == CONTEST_PLAY && board->guard_ticks == 0)) {
        return close_with(board, answer, ui_device(ui));
    }
    if (seating.plan.game != NULL) {
        add_seat_commands(board, ui, &seating);
    }
    if (ui_action(ui, "end", ACTION_SPECIAL, _("End it")) || answer == CONTEST_UNDO) {
        board->question = answer == CONTEST_UNDO ? QUESTION_UNDO : QUESTION_END;
    }
    if (ui_action(ui, "back", ACTION_BACK, _("Leave for now"))) {
        return close_with(board, CONTEST_LEAVE, ui_device(ui));
    }
    return asking ? ask(board, ui) : heed_strangers(board, ui_input(ui), strangers);
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct board *board = (struct board *)scene;
    uint32_t connected = 0;
    for (enum device device = 0; device < DEVICE_COUNT; device++) {
        connected |= (uint32_t)input->devices[device].connected << device;
    }
    if (connected != board->connected) {
        board->connected = connected;
        roll_gather(scene->services, board->contest);
        board->schedule = schedule_make(board->contest);
    }
    board->guard_ticks = int_max(0, board->guard_ticks - 1);
    return scene_stay();
}

static const struct scene_type board_type = {
    .name = "board",
    .frame = frame,
    .update = update,
    .destroy = scene_free,
};

struct scene *contest_board_new(struct services *services, struct contest *contest,
                                struct contest_board *kept, enum contest_answer *answer)
{
    struct board *board = scene_new(&board_type, services, sizeof *board);
    board->scene.still = true;
    board->contest = contest;
    board->schedule = schedule_make(contest);
    board->kept = kept;
    board->answer = answer;
    board->listed = board->schedule.next;
    board->guard_ticks = party_present(services->party).count >= CROWD ? GUARD_TICKS : 0;
    return &board->scene;
}
