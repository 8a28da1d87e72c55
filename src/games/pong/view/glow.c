#include "games/pong/view/glow.h"

#include "core/ui/theme.h"

#include <string.h>

enum {
    BALL_GLOW = 48,
    PADDLE_GLOW = 18,
    MISS_GLOW = 90,
    TRAIL_GLOW = 24,
    TRAIL_TICKS = 24,
    FLASH_GLOW = 60,
    FLASH_TICKS = 14,
    WALL_FLASH_HEIGHT = 22,
    CRUMB_STAGES = 3,
    CRUMB_STAGE_TICKS = 6,
};

static void fade(struct pong_afterglow *cells, int count)
{
    for (int i = 0; i < count; i++) {
        cells[i].ticks_left = int_max(0, cells[i].ticks_left - 1);
    }
}

static void push(struct pong_afterglow *cells, size_t count, struct pong_afterglow latest)
{
    memmove(cells + 1, cells, (count - 1) * sizeof *cells);
    cells[0] = latest;
}

void pong_glow_step(struct pong_glow *glow, const struct pong_state *state,
                    const struct sim_events *events)
{
    fade(&glow->wall, 1);
    fade(glow->paddles, SIM_MAX_SEATS);
    fade(glow->crumbles, PONG_MAX_CRUMBLES);
    for (int i = 0; i < state->ball_count; i++) {
        const struct pong_ball *ball = &state->balls[i];
        struct pong_afterglow *trail = glow->trails[i];
        fade(trail, PONG_TRAIL_LENGTH);
        if (state->phase == PONG_RALLY) {
            push(trail, trail[0].y != ball->y ? PONG_TRAIL_LENGTH : 1,
                 (struct pong_afterglow){ball->x, ball->y, TRAIL_TICKS});
        }
    }
    for (size_t i = 0; i < events->count; i++) {
        const struct sim_event *event = &events->items[i];
        const struct pong_afterglow flash = {event->x, event->y, FLASH_TICKS};
        if (event->kind == PONG_EVENT_WALL) {
            glow->wall = flash;
        } else if (event->kind == PONG_EVENT_HIT) {
            glow->paddles[event->seat] = flash;
        }
        if (event->kind == PONG_EVENT_BRICK ||
            (event->kind == PONG_EVENT_HIT && state->shrinking)) {
            push(glow->crumbles, PONG_MAX_CRUMBLES,
                 (struct pong_afterglow){event->x, event->y, CRUMB_STAGES * CRUMB_STAGE_TICKS});
        }
    }
}

void pong_glow_scatter(const struct pong_glow *glow, struct pong_grid *grid)
{
    static const int ways[][2] = {{-2, 0}, {2, 0}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    for (int i = 0; i < PONG_MAX_CRUMBLES; i++) {
        const struct pong_afterglow *crumble = &glow->crumbles[i];
        const int stage = CRUMB_STAGES - 1 - (crumble->ticks_left - 1) / CRUMB_STAGE_TICKS;
        for (size_t way = 0; crumble->ticks_left > 0 && way < COUNT_OF(ways); way++) {
            const int column =
                int_clamp(crumble->x + ways[way][0] * (stage + 1), 0, PONG_COLUMNS - 1);
            const int row =
                int_clamp(crumble->y + ways[way][1] * (stage / 2 + 1), 0, PONG_ROWS - 1);
            if (grid->lines[row][column] == ' ') {
                pong_grid_put(grid, column, row, "*+."[stage],
                              stage == 0 ? PONG_INK_WALL : PONG_INK_FAINT);
            }
        }
    }
}

static int flash_glow(const struct pong_afterglow *flash, bool calm)
{
    return calm ? 0 : FLASH_GLOW * flash->ticks_left / FLASH_TICKS;
}

static struct rect spot_of_paddle(const struct pong_tube *tube, struct rect cells)
{
    return rect_union(pong_tube_spot(tube, cells.x, cells.y, cells.w),
                      pong_tube_spot(tube, cells.x, cells.y + cells.h - 1, cells.w));
}

void pong_glow_draw(const struct pong_glow *glow, const struct pong_state *state,
                    const struct view_context *context, const struct pong_tube *tube)
{
    const struct pong_state *confirmed = context->confirmed;
    const uint32_t colour = pong_tube_colour(tube, 100);
    for (enum pong_seat seat = 0; seat < state->court.seat_count; seat++) {
        pong_tube_draw_glow(tube,
                            spot_of_paddle(tube, pong_grid_paddle(&state->paddles[seat], seat)),
                            context->seats[seat].colour,
                            PADDLE_GLOW + flash_glow(&glow->paddles[seat], context->calm));
    }
    struct rect wall = rect_centred(pong_tube_spot(tube, 0, glow->wall.y, 1), 1, WALL_FLASH_HEIGHT);
    wall.x = tube->area.x + (glow->wall.x < PONG_COLUMNS / 2 ? 0 : tube->area.w - 1);
    pong_tube_draw_glow(tube, wall, colour, flash_glow(&glow->wall, context->calm));

    for (int i = 0; i < state->ball_count; i++) {
        for (int age = 1; age < PONG_TRAIL_LENGTH; age++) {
            const struct pong_afterglow *cell = &glow->trails[i][age];
            pong_tube_draw_glow(tube, rect_inset(pong_tube_spot(tube, cell->x, cell->y, 1), 1),
                                colour, TRAIL_GLOW * cell->ticks_left / TRAIL_TICKS);
        }
        const bool missed = pong_ball_is_out(&confirmed->balls[i], &confirmed->court);
        pong_tube_draw_glow(tube, pong_tube_spot(tube, state->balls[i].x, state->balls[i].y, 1),
                            missed ? THEME_BAD : colour, missed ? MISS_GLOW : BALL_GLOW);
    }
}
