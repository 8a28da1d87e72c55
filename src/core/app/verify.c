#include "core/app/verify.h"

#include "core/os/file.h"
#include "core/sim/replay_link.h"
#include "core/store/replay_folder.h"

#include <inttypes.h>

void verify_print_result(const struct replay_summary *summary)
{
    static const char *const winners[] = {"none", "1", "2"};
    printf("game=%s seed=%" PRIu64 " ticks=%" PRIu32 " score=%" PRIu32 "-%" PRIu32
           " winner=%s hash=%08" PRIx32 "\n",
           summary->game, summary->seed, summary->ticks, summary->score[0], summary->score[1],
           winners[summary->winner], summary->hash);
}

bool verify_file(const struct game_list *games, const char *path, struct replay *replay,
                 FILE *trace, struct error *error)
{
    struct replay_moment moment;
    const bool is_link = replay_link_is_in(path) && file_inspect(path).kind == FILE_MISSING;
    if (is_link ? !replay_link_decode(path, replay, &moment, error)
                : !replay_folder_read(path, replay, error)) {
        return false;
    }
    const struct game *game = game_of_replay(games, replay, error);
    if (game == NULL || !game_verify(game, replay, trace, error)) {
        error_prefix(error, is_link ? "the link" : path);
        replay_free(replay);
        return false;
    }
    return true;
}

static enum console_status run(const struct arguments *arguments, struct error *error)
{
    if (arguments->word_count != 1) {
        error_format(error, "verify needs one file");
        return CONSOLE_BAD_USAGE;
    }
    FILE *trace = arguments_value(arguments, "trace") != NULL ? stdout : NULL;
    struct replay replay;
    if (!verify_file(arguments->games, arguments->words[0], &replay, trace, error)) {
        return CONSOLE_FAILED;
    }
    if (trace == NULL) {
        verify_print_result(&replay.summary);
    }
    replay_free(&replay);
    return CONSOLE_DONE;
}

static const struct flag flags[] = {{"trace", .kind = FLAG_SWITCH}};

const struct command verify_command = {
    .name = "verify",
    .usage =
        "       ringside verify FILE [--trace]  check a replay; print its result, or every tick\n",
    .flags = flags,
    .flag_count = COUNT_OF(flags),
    .run = run,
};
