#include "games/joust/cli/bred_file.h"

#include "core/base/encoding.h"
#include "core/os/file.h"
#include "games/joust/breed/mark.h"
#include "games/joust/breed/tuning.h"
#include "games/joust/hill/roster.h"

static const struct output_kind bred = {"a warrior that breed wrote and nobody has edited since",
                                        WARRIOR_MAX_SIZE, mark_holds};
static const struct output_kind tuned = {
    "the warrior to tune, a tuning of it, or an unedited one that breed wrote", WARRIOR_MAX_SIZE,
    mark_holds};

/* What tune would write, if it found the counts that the file at `path` has. */
static struct buffer tuning_like(const char *path, const struct options *options,
                                 const struct bred_origin *origin)
{
    struct diagnostic ignored;
    struct warrior *other = file_inspect(path).kind == FILE_REGULAR
                                ? roster_load_file(path, options->plan.rules, &ignored)
                                : NULL;
    struct buffer text = {0};
    struct buffer bytes = {0};
    if (other != NULL && tuning_print_like(origin->warrior, other, &text)) {
        encoding_encode(&bytes, &origin->file, text.data, text.size);
    }
    buffer_free(&text);
    warrior_release(other);
    return bytes;
}

struct output *bred_file_open(const struct options *options, const struct bred_origin *origin,
                              struct error *error)
{
    const bool tune = options->command == COMMAND_TUNE;
    struct buffer spent = tune ? tuning_like(options->out, options, origin) : (struct buffer){0};
    struct output *output = output_open(
        (struct output_request){options->out, tune ? &tuned : &bred, options->force, &spent},
        error);
    buffer_free(&spent);
    return output;
}

struct buffer bred_file_bytes(const struct options *options, const struct bred_origin *origin,
                              const struct warrior *found)
{
    struct buffer bytes = {0};
    if (options->command != COMMAND_TUNE) {
        buffer_append(&bytes, warrior_text(found), warrior_text_size(found));
        mark_append(&bytes);
        return bytes;
    }
    encoding_encode(&bytes, &origin->file, warrior_text(found), warrior_text_size(found));
    if (mark_holds(origin->file.data, origin->file.size)) {
        mark_renew(&bytes);
    }
    return bytes;
}
