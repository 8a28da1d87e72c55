#include "games/pong/view/grid.h"

#include "core/base/translate.h"

#include <stdio.h>
#include <string.h>

void pong_grid_put(struct pong_grid *grid, int column, int row, char character, enum pong_ink ink)
{
    if (rect_contains((struct rect){0, 0, PONG_COLUMNS, PONG_ROWS}, column, row)) {
        grid->lines[row][column] = character;
        grid->inks[row][column] = (uint8_t)ink;
    }
}

struct rect pong_grid_paddle(const struct pong_paddle *paddle, enum pong_seat seat)
{
    if (pong_is_side(seat)) {
        return (struct rect){seat == PONG_LEFT ? 0 : PONG_COLUMNS - 1, paddle->start, 1,
                             paddle->length};
    }
    return (struct rect){paddle->start, seat == PONG_TOP ? 0 : PONG_ROWS - 1, paddle->length, 1};
}

/* A shrinking one has ends that point inward. */
static void put_paddle(struct pong_grid *grid, const struct pong_state *state, enum pong_seat seat)
{
    const struct pong_paddle *paddle = &state->paddles[seat];
    const struct rect cells = pong_grid_paddle(paddle, seat);
    const bool side = pong_is_side(seat);
    const char *const looks = side ? "vH^" : ">=<";
    for (int i = 0; i < paddle->length; i++) {
        const int look = state->shrinking ? (i > 0) + (i == paddle->length - 1) : 1;
        pong_grid_put(grid, cells.x + (side ? 0 : i), cells.y + (side ? i : 0), looks[look],
                      (enum pong_ink)seat);
    }
}

/* The solid ends of the side walls, and a line between the teams. */
static void put_four_walls(struct pong_grid *grid)
{
    for (int row = PONG_TOP_MEETING_ROW; row <= PONG_BOTTOM_MEETING_ROW; row++) {
        pong_grid_put(grid, (row * (PONG_COLUMNS - 1) + PONG_ROWS / 2) / (PONG_ROWS - 1), row, '.',
                      PONG_INK_FAINT);
        if (row < PONG_FIRST_OPEN_ROW || row > PONG_LAST_OPEN_ROW) {
            pong_grid_put(grid, 0, row, '#', PONG_INK_WALL);
            pong_grid_put(grid, PONG_COLUMNS - 1, row, '#', PONG_INK_WALL);
        }
    }
}

static void put_bricks(struct pong_grid *grid, const struct pong_court *court)
{
    for (int row = 0; row < PONG_BRICK_ROWS; row++) {
        for (int column = 0; column < PONG_COLUMNS; column++) {
            if ((court->bricks[row] >> column / PONG_BRICK_WIDTH & 1) != 0) {
                pong_grid_put(grid, column, pong_brick_row(row), "[#]"[column % PONG_BRICK_WIDTH],
                              PONG_INK_BRICK);
            }
        }
    }
}

struct pong_grid pong_grid_court(const struct pong_state *state)
{
    struct pong_grid grid = {0};
    for (int row = 0; row < PONG_ROWS; row++) {
        memset(grid.lines[row], ' ', PONG_COLUMNS);
    }
    if (state->court.seat_count > SIM_TEAMS) {
        put_four_walls(&grid);
    }
    put_bricks(&grid, &state->court);
    for (enum pong_seat seat = 0; seat < state->court.seat_count; seat++) {
        put_paddle(&grid, state, seat);
    }
    for (int i = 0; i < state->ball_count; i++) {
        const struct pong_ball *ball = &state->balls[i];
        pong_grid_put(&grid, ball->x, ball->y, grid.lines[ball->y][ball->x] == 'o' ? '8' : 'o',
                      PONG_INK_BRIGHT);
    }
    return grid;
}

struct pong_grid pong_grid_of(const struct pong_state *state, enum pong_seat player)
{
    struct pong_grid grid = pong_grid_court(state);
    char *line = grid.lines[PONG_SCORE_LINE];
    if (state->versus) {
        snprintf(line, sizeof grid.lines[0], _("score: %d - %d"), state->score[PONG_BOTTOM],
                 state->score[PONG_TOP]);
    } else {
        snprintf(line, sizeof grid.lines[0], _("score: %d"), state->score[player]);
    }
    return grid;
}

enum pong_seat pong_grid_player(const struct pong_state *state,
                                const enum sim_player players[SIM_MAX_SEATS])
{
    bool has_person[SIM_TEAMS] = {false};
    for (int seat = 0; seat < state->court.seat_count; seat++) {
        has_person[sim_team(seat)] |= players[seat] == SIM_PERSON;
    }
    return has_person[PONG_TOP] && !has_person[PONG_BOTTOM] ? PONG_TOP : PONG_BOTTOM;
}
