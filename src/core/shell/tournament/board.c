#include "core/shell/tournament/screens.h"

#include "core/base/memory.h"
#include "core/scene/controllers.h"
#include "core/scene/dialog.h"
#include "core/shell/match/portrait.h"
#include "core/shell/tournament/standings.h"
#include "core/ui/theme.h"

enum { BANNER_HEIGHT = 84, PORTRAIT_SCALE = 2, MIDDLE_WIDTH = 96, TABLE_WIDTH = 300 };
enum answer { ANSWER_CANCEL, ANSWER_END };

struct board {
    struct scene scene;
    const struct saved_tournament *tournament;
    struct schedule schedule;
    struct seats *seats;
    struct seats lost; /* The pad that was unplugged from each seat, or SEAT_UNCHOSEN. */
    enum tournament_answer *answer;
    int ending;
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

static void change_characters(const struct board *board, const struct input *input)
{
    for (int seat = 0; seat < SIM_TEAMS; seat++) {
        const uint32_t pressed = input->devices[seat_device(board->seats->of[seat])].pressed;
        const int step = ((pressed & action_bit(ACTION_NEXT)) != 0) -
                         ((pressed & action_bit(ACTION_PREVIOUS)) != 0);
        if (step != 0) {
            const struct match_plan plan = next_plan(board);
            match_plan_cycle_character(board->scene.services, &plan, seat, step);
        }
    }
}

static struct scene_change close_with(const struct board *board, enum tournament_answer answer)
{
    *board->answer = answer;
    services_play(board->scene.services,
                  answer == TOURNAMENT_PLAY ? UI_SOUND_CHOOSE : UI_SOUND_BACK);
    return scene_pop();
}

static struct scene_change update(struct scene *scene, const struct input *all_input)
{
    static const char *const choices[] = {[ANSWER_CANCEL] = "Cancel", [ANSWER_END] = "End it"};
    struct board *board = (struct board *)scene;
    struct seats *seats = board->seats;
    if (board->ending == ANSWER_END) {
        return close_with(board, TOURNAMENT_END);
    }
    follow_lost_pads(board, all_input);
    fill_seats(seats, all_input);
    if (take_from_keyboard(seats, all_input)) {
        services_play(scene->services, UI_SOUND_CHOOSE);
        return scene_stay();
    }
    const struct input input = seats_own_input(*seats, all_input);
    change_characters(board, &input);
    if (input_pressed(&input, ACTION_EXTRA)) {
        *seats = swapped(*seats);
        board->lost = swapped(board->lost);
        services_play(scene->services, UI_SOUND_MOVE);
    }
    if (input_pressed(&input, ACTION_SPECIAL)) {
        return scene_push(dialog_ask(scene->services, "End this tournament?",
                                     "It will have no winner.", choices, (int)COUNT_OF(choices),
                                     &board->ending));
    }
    if (input_pressed(&input, ACTION_CONFIRM) || input_pressed(&input, ACTION_START)) {
        return close_with(board, TOURNAMENT_PLAY);
    }
    return input_pressed(all_input, ACTION_BACK) ? close_with(board, TOURNAMENT_LEAVE)
                                                 : scene_stay();
}

static const char *stage_name(const struct board *board)
{
    const struct schedule_match *match = &board->schedule.matches[board->schedule.next];
    if (board->tournament->format != SCHEDULE_KNOCKOUT) {
        return "";
    }
    static const char *const from_the_end[] = {"Final", "Semi-final", "Quarter-final"};
    return match->third_place ? "Third place"
                              : from_the_end[board->schedule.round_count - 1 - match->round];
}

static void draw_banner(const struct board *board, struct canvas *canvas, struct rect area)
{
    struct services *services = board->scene.services;
    const struct match_plan plan = next_plan(board);
    const struct view_context context = match_plan_context(&plan, services);
    const int size = PORTRAIT_SCALE * VIEW_CHARACTER_SIZE;
    const int middle = area.x + area.w / 2;
    const int top = area.y + (area.h - size) / 2;
    theme_panel(canvas, area);
    text_draw(canvas, middle, top + THEME_MARGIN,
              (struct text_style){THEME_GOOD, FONT_LARGE, TEXT_ALIGN_CENTRE, 1, 0}, "Up next");
    text_draw(canvas, middle, top + size / 2,
              (struct text_style){.colour = THEME_DIM, .align = TEXT_ALIGN_CENTRE},
              stage_name(board));
    for (int team = 0; team < SIM_TEAMS; team++) {
        const struct view_seat *seat = &context.seats[team];
        const int outward = team == 0 ? -1 : 1;
        const int x = middle + outward * (MIDDLE_WIDTH / 2 + size + THEME_MARGIN);
        const int room = area.w / 2 - MIDDLE_WIDTH / 2 - size - 2 * THEME_MARGIN;
        struct text_style style = {seat->colour, FONT_LARGE,
                                   team == 0 ? TEXT_ALIGN_RIGHT : TEXT_ALIGN_LEFT, 2, 0};
        style.scale = text_width(style, seat->name) <= room ? 2 : 1;
        style.max_width = room;
        portrait_draw(canvas, services, plan.game, seat, seat->name,
                      (struct portrait){middle + outward * (MIDDLE_WIDTH + size) / 2 - size / 2,
                                        top, PORTRAIT_SCALE, team, false});
        text_draw(canvas, x, top + size / 2 + THEME_GAP - text_cell_height(style), style,
                  seat->name);
        style.scale = 1;
        style.colour = THEME_TEXT;
        text_printf(canvas, x, top + size / 2 + THEME_MARGIN, style, "%s, %s",
                    plan.game->action->sides[team], seat_label(plan.seats.of[team]));
    }
}

static void draw(const struct scene *scene, struct screen *screen)
{
    const struct board *board = (const struct board *)scene;
    const struct saved_tournament *tournament = board->tournament;
    struct canvas *canvas = &screen->canvas;
    const struct rect body = THEME_BODY;
    struct rect below = {body.x, body.y + BANNER_HEIGHT + THEME_GAP, body.w,
                         body.h - BANNER_HEIGHT - THEME_GAP};
    char remark[64];
    snprintf(remark, sizeof remark, "%s, match %d of %d", tournament->game->title,
             tournament->result_count + 1, board->schedule.length);
    theme_header(canvas, saved_tournament_format_name(tournament->format), remark);
    draw_banner(board, canvas, (struct rect){body.x, body.y, body.w, BANNER_HEIGHT});
    if (tournament->format == SCHEDULE_KNOCKOUT) {
        theme_panel(canvas, below);
        standings_draw_bracket(canvas, rect_inset(below, THEME_MARGIN), tournament);
        return;
    }
    const struct rect table = {below.x, below.y, TABLE_WIDTH, below.h};
    below.x += TABLE_WIDTH + THEME_GAP;
    below.w -= TABLE_WIDTH + THEME_GAP;
    theme_panel(canvas, table);
    standings_draw_table(canvas, rect_inset(table, THEME_MARGIN), tournament);
    theme_panel(canvas, below);
    standings_draw_matches(canvas, rect_inset(below, THEME_MARGIN), tournament);
}

static void hints(const struct scene *scene, struct hints *hints)
{
    const struct board *board = (const struct board *)scene;
    hints_add(hints, ACTION_CONFIRM, "play");
    hints_add(hints, ACTION_EXTRA, "swap controls");
    if (game_art(scene->services, board->tournament->game)->character_count > 0) {
        hints_add_pair(hints, ACTION_PREVIOUS, ACTION_NEXT, "character");
    }
    hints_add(hints, ACTION_SPECIAL, "end it");
    hints_add(hints, ACTION_BACK, "leave for now");
}

static const struct scene_type board_type = {
    .name = "tournament board",
    .update = update,
    .draw = draw,
    .hints = hints,
    .destroy = scene_free,
};

struct scene *tournament_board_new(struct services *services,
                                   const struct saved_tournament *tournament, struct seats *seats,
                                   enum tournament_answer *answer)
{
    struct board *board = memory_new(1, sizeof *board);
    const struct input idle = controllers_idle_input(services);
    board->scene = (struct scene){.type = &board_type, .services = services, .still = true};
    board->tournament = tournament;
    board->schedule = saved_tournament_schedule(tournament);
    board->seats = seats;
    board->answer = answer;
    board->ending = DIALOG_UNANSWERED;
    board->lost = (struct seats){{SEAT_UNCHOSEN, SEAT_UNCHOSEN}, SIM_TEAMS};
    follow_lost_pads(board, &idle);
    fill_seats(seats, &idle);
    return &board->scene;
}
