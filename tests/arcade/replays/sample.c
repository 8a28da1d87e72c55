#include "arcade/replays/sample.h"

#include "core/base/memory.h"
#include "core/base/utf8.h"
#include "core/os/clock.h"
#include "core/sim/match.h"
#include "core/store/replay_file.h"
#include "games/registry.h"
#include "support/autoplay.h"

#include <stdlib.h>
#include <string.h>

enum { THE_DAY = 1780000000, SECONDS_A_MINUTE = 60 };

struct replay sample_play(struct sample_match match)
{
    const struct sim *sim = game_find(&registry_games, match.game)->action->sim;
    struct sim_setup setup = sim_default_setup(sim, match.seed);
    for (size_t i = 0; i < sim->option_count && match.option != NULL; i++) {
        if (strcmp(sim->options[i].key, match.option) == 0) {
            setup.options[i] = match.value;
        }
    }
    struct match *played = match_new(sim, &setup, (enum sim_player[]){SIM_NORMAL, SIM_NORMAL});
    for (int seat = 0; seat < SIM_TEAMS; seat++) {
        utf8_copy(played->recording.labels.names[seat], RECORDING_LABEL_SIZE,
                  match.names[seat] != NULL ? match.names[seat] : "");
    }
    match_run(played, match.ticks != SAMPLE_TO_THE_END ? match.ticks : RECORDING_MAX_TICKS);
    const struct replay replay = match_replay(played, match.game);
    match_free(played);
    return replay;
}

const char *sample_put(struct scratch *scratch, struct replay *replay, int minute,
                       const char *title)
{
    replay->summary.date = THE_DAY + (int64_t)minute * SECONDS_A_MINUTE;
    const struct replay_file file =
        replay_file_make(replay->summary.game, replay->summary.date * CLOCK_SECOND);
    char *name = memory_printf("data/replays/%s", replay_file_with_title(&file, title).name);
    struct buffer bytes = {0};
    replay_encode(replay, &bytes);
    const char *path = scratch_write_bytes(scratch, name, bytes.data, bytes.size);
    buffer_free(&bytes);
    free(name);
    return path;
}

const char *sample_add(struct scratch *scratch, struct sample_match match, int minute,
                       const char *title)
{
    struct replay replay = sample_play(match);
    const char *path = sample_put(scratch, &replay, minute, title);
    replay_free(&replay);
    return path;
}
