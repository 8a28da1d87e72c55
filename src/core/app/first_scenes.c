#include "core/app/first_scenes.h"

#include "core/app/verify.h"
#include "core/scene/dialog.h"
#include "core/shell/launcher.h"
#include "core/shell/replays/open_file.h"
#include "core/shell/title/title.h"

bool first_scenes_read(const struct arguments *arguments, struct replay *replay,
                       struct error *error)
{
    *replay = (struct replay){0};
    return arguments->replay == NULL ||
           verify_file(arguments->games, arguments->replay, replay, NULL, error);
}

static struct scene *open_files(struct services *services, const struct arguments *arguments,
                                const struct replay *replay, struct error *error)
{
    if (arguments->replay != NULL) {
        return open_file_show(services, replay, error);
    }
    const struct game_files files = arguments_files(arguments, 0);
    return arguments->game->hosted->open_files(services, &files, error);
}

/* The launcher is at the bottom, so that going back from what was asked for leads somewhere. */
bool first_scenes_open(struct arcade *arcade, const struct arguments *arguments,
                       const struct replay *replay)
{
    struct services *services = &arcade->services;
    struct stack *stack = &arcade->stack;
    struct error error;
    const bool has_files = arguments->word_count > 0;
    struct scene *shown = has_files ? open_files(services, arguments, replay, &error) : NULL;
    if (has_files && shown == NULL) {
        stack_apply(stack,
                    scene_push(dialog_error(services, _("This cannot be played"), error.message)));
        return false;
    }
    stack_apply(stack, scene_push(launcher_new(services, arguments->game)));
    if (arguments->game != NULL) {
        stack_apply(stack, scene_push(title_new(services, arguments->game, DEVICE_NONE)));
    }
    if (shown != NULL) {
        stack_apply(stack, scene_push(shown));
    }
    return true;
}
