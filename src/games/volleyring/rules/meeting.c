#include "games/volleyring/rules/meeting.h"

#include "games/volleyring/rules/player.h"
#include "games/volleyring/rules/ring.h"
#include "games/volleyring/rules/skating.h"

#include <stdlib.h>

enum {
    HEADROOM = 3,    /* Pixels under the top of a jump, so that a small error does not miss. */
    LAST_MOMENT = 2, /* Steps before the ring is down. */
};

int volley_meeting_wait(const struct volley_player *player, const struct volley_tuning *tuning)
{
    if (player->jump == 0) {
        return player->delay;
    }
    if (player->stance == VOLLEY_DIVING) {
        return tuning->dive_time - player->airtime + tuning->recovery_time;
    }
    int fall = tuning->jump_time - player->airtime;
    if (player->stance == VOLLEY_STRIKING) {
        int steps = 0;
        for (int height = player->jump; height > 0; steps++) {
            height -= (player->stance_time + steps + 1) / tuning->fall_period;
        }
        fall = int_min(fall, steps);
    }
    const bool blocking = player->stance == VOLLEY_BLOCKING;
    return fall + (blocking ? tuning->block_landing_time : tuning->landing_time);
}

/* The step of a jump at which a player at that x first reaches the ring, or 0 for none. */
static int airtime_to_reach(const struct volley_ring *ring, int x,
                            const struct volley_tuning *tuning)
{
    struct volley_player player = {.x = x, .jump = tuning->jump_height - HEADROOM};
    const bool overhead =
        ring->y + VOLLEY_RING_SIZE / 2 < VOLLEY_GROUND - VOLLEY_PLAYER_SIZE / 2 - player.jump;
    if (overhead && !volley_player_reaches(&player, ring, tuning)) {
        return 0;
    }
    for (int airtime = 1; airtime <= tuning->jump_time / 2; airtime++) {
        player.jump = volley_player_height(airtime, tuning);
        if (volley_player_reaches(&player, ring, tuning)) {
            return airtime;
        }
    }
    return 0;
}

bool volley_meeting_by_jump(const struct volley_chase *chase, int ahead, int stretch,
                            struct volley_meeting *meeting)
{
    const struct volley_tuning *tuning = chase->tuning;
    const struct volley_player *player = &chase->player;
    const int wait = volley_meeting_wait(player, tuning);
    const bool stuck = player->stance == VOLLEY_DIVING || player->delay > tuning->landing_time;
    const int lost = stuck ? wait : wait / 2;
    struct volley_ring ring = chase->ring;
    for (int steps = 0; volley_ring_fault(&ring) == VOLLEY_NO_FAULT; steps++) {
        if (steps > wait && ring.vy > 0 && volley_depth(chase->seat, ring.x) < 0) {
            const int ideal = ring.x - ahead * volley_facing(chase->seat);
            const int way =
                ideal == player->x ? volley_facing(chase->seat) : int_sign(ideal - player->x);
            const int range = volley_skating_range(player, way, steps - lost, tuning);
            const int x = volley_player_confine(
                chase->seat, player->x + way * int_min(abs(ideal - player->x), range), tuning);
            const int airtime = abs(x - ideal) <= stretch ? airtime_to_reach(&ring, x, tuning) : 0;
            if (airtime > 0 && steps - airtime >= wait) {
                *meeting = (struct volley_meeting){ring, steps, airtime, x};
                return true;
            }
        }
        volley_ring_fly(&ring, tuning);
    }
    return false;
}

struct volley_meeting volley_meeting_at_last(const struct volley_chase *chase)
{
    const struct volley_ring landing = volley_ring_landing(chase->ring, chase->tuning);
    return (struct volley_meeting){
        .ring = landing,
        .steps = landing.flight - chase->ring.flight - LAST_MOMENT,
        .airtime = LAST_MOMENT,
        .stand_x = landing.x,
    };
}
