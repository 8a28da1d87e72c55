#include "core/app/export.h"

#include "core/base/ascii.h"
#include "core/export/exporter.h"
#include "core/export/point_clip.h"
#include "core/os/file.h"
#include "core/os/output.h"
#include "core/os/path.h"
#include "core/platform/fonts.h"
#include "core/store/replay_folder.h"

#include <string.h>

enum { OUT, POINT, FORCE };

static const struct flag flags[] = {
    [OUT] = {"out", .kind = FLAG_VALUE},
    [POINT] = {"point", .kind = FLAG_VALUE},
    [FORCE] = {OUTPUT_FORCE_FLAG},
};

struct task {
    const char *path; /* Of the replay. */
    const char *out;
    bool force;
    struct clip_request request;
    const struct game *game;
};

/* What the parts of a game's replays are called, which is also the flag that picks one. */
static const char *part_name(const struct game *game)
{
    return game->hosted != NULL ? game->hosted->part_flag->name : flags[POINT].name;
}

static bool read_kind(const char *out, enum clip_kind *kind, struct error *error)
{
    for (*kind = 0; *kind < CLIP_KINDS; ++*kind) {
        if (ascii_equal_fold(path_extension(out), clip_extension(*kind))) {
            return true;
        }
    }
    return ERROR_FAIL(error, "--out: '%s' must end in .gif or .png", out);
}

/* The request's part is that of whichever game's flag was given. */
static bool read_part(const struct arguments *arguments, struct clip_request *request,
                      struct error *error)
{
    for (size_t i = 0; i < arguments->games->count; i++) {
        const char *name = part_name(arguments->games->items[i]);
        if (arguments_value(arguments, name) == NULL) {
            continue;
        }
        if (request->part_name != NULL && strcmp(request->part_name, name) != 0) {
            return ERROR_FAIL(error, "give --%s or --%s, but not both", request->part_name, name);
        }
        request->part_name = name;
        if (!flags_number(&arguments->flags, arguments_flag(arguments, name), 1, UINT32_MAX,
                          &request->part, error)) {
            return false;
        }
    }
    return true;
}

static bool read_task(const struct arguments *arguments, struct task *task, struct error *error)
{
    if (arguments->word_count != 1) {
        return ERROR_FAIL(error, "export needs one file");
    }
    task->path = arguments->words[0];
    task->out = arguments_value(arguments, flags[OUT].name);
    task->force = arguments_value(arguments, flags[FORCE].name) != NULL;
    if (task->out == NULL) {
        return ERROR_FAIL(error, "export needs --out CLIP.gif or --out MAP.png");
    }
    const struct file_info replay = file_inspect(task->path);
    const struct file_info target = file_inspect(task->out);
    if (replay.kind != FILE_MISSING && file_is_same(&replay, &target)) {
        return ERROR_FAIL(error, "--out: '%s' is the replay itself", task->out);
    }
    return read_kind(task->out, &task->request.kind, error) &&
           read_part(arguments, &task->request, error);
}

#define GIF_SIGNATURE "GIF89a"
#define OLD_GIF_SIGNATURE "GIF87a"
#define PNG_SIGNATURE "\x89PNG\r\n\x1A\n"

static bool is_gif(const void *bytes, size_t size)
{
    return size == strlen(GIF_SIGNATURE) &&
           (memcmp(bytes, GIF_SIGNATURE, size) == 0 || memcmp(bytes, OLD_GIF_SIGNATURE, size) == 0);
}

static bool is_png(const void *bytes, size_t size)
{
    return size == strlen(PNG_SIGNATURE) && memcmp(bytes, PNG_SIGNATURE, size) == 0;
}

static const struct output_kind kinds[CLIP_KINDS] = {
    [CLIP_ANIMATION] = {"a GIF", sizeof GIF_SIGNATURE - 1, is_gif},
    [CLIP_STILL] = {"a PNG", sizeof PNG_SIGNATURE - 1, is_png},
};

/* Frees the clip. */
static enum console_status write_clip(struct clip *clip, const struct task *task,
                                      struct error *error)
{
    struct output *output = output_open(
        (struct output_request){task->out, &kinds[task->request.kind], .force = task->force},
        error);
    struct fonts *fonts = output != NULL ? fonts_open(error) : NULL;
    struct exporter *exporter = exporter_new(clip, fonts);
    const struct buffer *file = NULL;
    if (fonts != NULL) {
        exporter_run(exporter);
        file = exporter_file(exporter, error);
    }
    const bool written = file != NULL && output_write(output, file->data, file->size, error);
    exporter_free(exporter);
    fonts_close(fonts);
    output_close(output);
    return written ? CONSOLE_DONE : CONSOLE_FAILED;
}

/* With the bundled art and the default settings, so that a replay gives one file everywhere. */
static enum console_status write_point(const struct task *task, struct playback *playback,
                                       struct error *error)
{
    static const struct view_art none = {0};
    const struct view *view = task->game->action->view;
    struct view_art *art = view->load_art != NULL ? view->load_art(NULL) : NULL;
    struct clip *clip = point_clip_new(NULL, task->game, art != NULL ? art : &none, playback,
                                       (size_t)task->request.part - 1, task->request.kind);
    const enum console_status status = write_clip(clip, task, error);
    if (art != NULL) {
        view->free_art(art);
    }
    return status;
}

static enum console_status blame_replay(const struct task *task, enum console_status status,
                                        struct error *error)
{
    error_prefix(error, task->path);
    return status;
}

static enum console_status export_action(const struct task *task, const struct replay *replay,
                                         struct error *error)
{
    struct playback *playback = playback_open(task->game->action->sim, replay, error);
    if (playback == NULL) {
        return blame_replay(task, CONSOLE_FAILED, error);
    }
    const enum console_status status =
        clip_check_request(&task->request, playback->point_count, error)
            ? write_point(task, playback, error)
            : blame_replay(task, CONSOLE_BAD_USAGE, error);
    playback_free(playback);
    return status;
}

static enum console_status export_hosted(const struct task *task, const struct replay *replay,
                                         struct error *error)
{
    struct clip *clip = NULL;
    const enum console_status status =
        task->game->hosted->open_clip(replay, &task->request, &clip, error);
    return status == CONSOLE_DONE ? write_clip(clip, task, error)
                                  : blame_replay(task, status, error);
}

static enum console_status export_replay(struct task *task, const struct replay *replay,
                                         struct error *error)
{
    const char *given = task->request.part_name;
    task->request.part_name = part_name(task->game);
    if (given != NULL && strcmp(given, task->request.part_name) != 0) {
        error_format(error, "a replay of %s takes --%s, not --%s", task->game->title,
                     task->request.part_name, given);
        return blame_replay(task, CONSOLE_BAD_USAGE, error);
    }
    return task->game->hosted != NULL ? export_hosted(task, replay, error)
                                      : export_action(task, replay, error);
}

static enum console_status run(const struct arguments *arguments, struct error *error)
{
    struct task task = {0};
    struct replay replay;
    if (!read_task(arguments, &task, error)) {
        return CONSOLE_BAD_USAGE;
    }
    if (!replay_folder_read(task.path, &replay, error)) {
        return CONSOLE_FAILED;
    }
    task.game = game_of_replay(arguments->games, &replay, error);
    const enum console_status status = task.game != NULL
                                           ? export_replay(&task, &replay, error)
                                           : blame_replay(&task, CONSOLE_FAILED, error);
    replay_free(&replay);
    return status;
}

const struct command export_command = {
    .name = "export",
    .usage =
        "       ringside export FILE --out CLIP.gif|MAP.png (--point N | --charge N) [--force]\n"
        "                                       a point or a charge of a replay, from 1\n",
    .flags = flags,
    .flag_count = COUNT_OF(flags),
    .run = run,
};
