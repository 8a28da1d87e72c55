#include "core/app/headless.h"

#include "core/os/file.h"
#include "core/sim/match.h"
#include "core/store/replay_folder.h"

#include <inttypes.h>

enum { LONGEST_SIMULATION_SECONDS = 60 * 60 };

static void print_result(const struct replay_summary *summary, FILE *out)
{
    static const char *const winners[] = {"none", "1", "2"};
    fprintf(out,
            "game=%s seed=%" PRIu64 " ticks=%" PRIu32 " score=%" PRIu32 "-%" PRIu32
            " winner=%s hash=%08" PRIx32 "\n",
            summary->game, summary->seed, summary->ticks, summary->score[0], summary->score[1],
            winners[summary->winner], summary->hash);
}

static bool save(const struct replay *replay, const char *path, struct error *error)
{
    struct buffer bytes = {0};
    replay_encode(replay, &bytes);
    const bool saved = file_write(path, bytes.data, bytes.size, error);
    buffer_free(&bytes);
    return saved;
}

bool headless_simulate(const struct arguments *arguments, struct error *error)
{
    const struct game *game = arguments->game;
    const struct sim *sim = game->action->sim;
    bool ok = true;
    for (uint64_t i = 0; i < arguments->matches && ok && !ferror(stdout); i++) {
        const struct sim_setup setup = game_setup(game, NULL, arguments->seed + i);
        struct match *match = match_new(sim, &setup, arguments->players);
        match_run(match, (uint32_t)(LONGEST_SIMULATION_SECONDS * sim_tick_rate(sim, &setup)));
        struct replay replay = match_replay(match, game->id);
        ok = arguments->record == NULL || save(&replay, arguments->record, error);
        if (ok) {
            print_result(&replay.summary, stdout);
        }
        replay_free(&replay);
        match_free(match);
    }
    return ok;
}

bool headless_verify(const struct game_list *games, const char *path, bool trace, FILE *out,
                     struct error *error)
{
    struct replay replay;
    if (!replay_folder_read(path, &replay, error)) {
        return false;
    }
    const struct game *game = game_of_replay(games, &replay, error);
    const bool sound = game != NULL && game_verify(game, &replay, trace ? out : NULL, error);
    if (!sound) {
        error_prefix(error, path);
    } else if (!trace && out != NULL) {
        print_result(&replay.summary, out);
    }
    replay_free(&replay);
    return sound;
}
