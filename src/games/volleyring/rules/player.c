#include "games/volleyring/rules/player.h"

void volley_player_move(struct volley_player *player, int seat, uint8_t input,
                        const struct volley_tuning *tuning)
{
    player->heading = ((input & SIM_RIGHT) != 0) - ((input & SIM_LEFT) != 0);
    player->x =
        volley_player_confine(seat, player->x + player->heading * tuning->run_speed, tuning);
    if (player->airtime > 0 || (input & SIM_JUMP) != 0) {
        player->airtime = (player->airtime + 1) % tuning->jump_time;
    }
    player->jump = volley_player_height(player->airtime, tuning);
}

int volley_player_confine(int seat, int x, const struct volley_tuning *tuning)
{
    const int depth = int_clamp(volley_depth(seat, x), -tuning->furthest, -tuning->nearest);
    return volley_x_at_depth(seat, depth);
}

int volley_player_height(int airtime, const struct volley_tuning *tuning)
{
    const int time = tuning->jump_time;
    return 4 * tuning->jump_height * airtime * (time - airtime) / (time * time);
}

bool volley_player_reaches(const struct volley_player *player, const struct volley_ring *ring,
                           const struct volley_tuning *tuning)
{
    const int middle_y = VOLLEY_GROUND - player->jump - VOLLEY_PLAYER_SIZE / 2;
    const int dx = ring->x - player->x;
    const int dy = ring->y + VOLLEY_RING_SIZE / 2 - middle_y;
    return dx * dx + dy * dy <= tuning->reach * tuning->reach;
}
