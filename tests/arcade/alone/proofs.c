#include "arcade/alone/proofs.h"

#include "core/os/file.h"
#include "support/testing.h"

enum { LONGEST = 3 * 60 * SIM_TICK_RATE, HOLDERS = 12 };

struct proof_path {
    char text[sizeof PROOFS + 64];
};

static struct proof_path path_of(struct trial_pick subject)
{
    struct proof_path path;
    snprintf(path.text, sizeof path.text, PROOFS "/%s-%s.replay", subject.game->id,
             subject.trial->id);
    return path;
}

struct recording proof_load(struct trial_pick subject)
{
    struct buffer bytes = {0};
    struct replay replay = {0};
    struct recording recording = {0};
    struct error error;
    if (!file_read(path_of(subject).text, REPLAY_MAX_SIZE, &bytes, &error) ||
        !replay_decode(bytes.data, bytes.size, &replay, &error) ||
        !recording_decode(subject.game->action->trials->sim, &replay, &recording, &error)) {
        fail_msg("%s: %s", subject.trial->id, error.message);
    }
    replay_free(&replay);
    buffer_free(&bytes);
    return recording;
}

bool proof_save(struct trial_pick subject, const struct match *match)
{
    struct replay replay = match_replay(match, "trial");
    struct buffer bytes = {0};
    struct error error;
    replay_encode(&replay, &bytes);
    const bool saved = file_write(path_of(subject).text, bytes.data, bytes.size, &error);
    buffer_free(&bytes);
    replay_free(&replay);
    return saved;
}

int proof_count_of(const struct match *match)
{
    return trial_tally_of(match->sim->outcome(match->state)).count;
}

/* The first hold one set of buttons. The rest have a way to move, buttons to mash, and a beat. */
static uint8_t blind_input(int player, int tick, struct rng *rng, uint8_t last)
{
    static const uint8_t ways[] = {0, SIM_LEFT, SIM_RIGHT};
    static const uint8_t buttons[] = {SIM_JUMP, SIM_DIVE, SIM_JUMP | SIM_DIVE, 0};
    static const int beats[] = {6, 11, 20};
    if (player < HOLDERS) {
        return ways[player % 3] | buttons[player / 3];
    }
    const int masher = player - HOLDERS;
    const int beat = beats[masher % 3];
    const int way = masher / 9;
    if (way >= 3) {
        return tick % beat == 0 ? (uint8_t)(rng_next(rng) >> 28U) : last;
    }
    const int mashed = masher / 3 % 3 == 2 ? tick / beat % 2 : masher / 3 % 3;
    return ways[way] | (tick % beat < beat / 2 ? buttons[mashed] : 0);
}

void proof_play_blind(struct match *match, int player)
{
    struct rng rng = rng_make((uint64_t)player, SIM_STREAM_BOT);
    uint8_t held[SIM_MAX_SEATS] = {0};
    for (int tick = 0; tick < LONGEST && !match_over(match); tick++) {
        held[0] = blind_input(player, tick, &rng, held[0]);
        match_step(match, held);
    }
}

int proof_blind_count(struct trial_pick subject, int player)
{
    struct match *match = trial_match_new(subject.game->action->trials, subject.index);
    proof_play_blind(match, player);
    const int count = match_over(match) ? proof_count_of(match) : INT32_MAX;
    match_free(match);
    return count;
}
