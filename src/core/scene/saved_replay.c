#include "core/scene/saved_replay.h"

#include "core/base/memory.h"
#include "core/scene/share.h"
#include "core/scene/text_entry.h"

#include <stdlib.h>
#include <string.h>

/* A flow of one screen, which holds what the text entry calls back with. */
struct naming {
    struct scene scene;
    struct replay_file *file;
    struct replay_title shown;
    bool asked;
};

static bool accept_title(void *context, const char *title, struct error *error)
{
    const struct naming *naming = context;
    struct services *services = naming->scene.services;
    if (strcmp(title, naming->shown.text) == 0) {
        return true;
    }
    if (!replay_folder_rename(services->store, naming->file, title, error)) {
        return false;
    }
    if (title[0] != '\0' && !share_is_offered(services)) {
        char *path = replay_folder_path(services->store, naming->file);
        services_notify(services, _("Saved as %s"), path);
        free(path);
    }
    return true;
}

static struct scene_change ask(struct scene *scene)
{
    struct naming *naming = (struct naming *)scene;
    const struct text_entry request = {_("Name this replay"), .text = naming->shown.text,
                                       .longest = REPLAY_FILE_TITLE_LENGTH, .accept = accept_title,
                                       .context = naming};
    const bool first = !naming->asked;
    naming->asked = true;
    return first ? scene_push(text_entry_new(scene->services, request)) : scene_pop();
}

struct scene *saved_replay_ask_name(struct services *services, struct replay_file *file)
{
    static const struct scene_type type = {
        .name = "naming a replay", .overlay = true, .next = ask, .destroy = scene_free};
    struct naming *naming = memory_new(1, sizeof *naming);
    replay_folder_follow(services->store, file);
    *naming = (struct naming){
        {.type = &type, .services = services}, file, .shown = replay_file_title(file)};
    return &naming->scene;
}

const char *saved_replay_name_label(const struct replay_file *file)
{
    return replay_file_title(file).text[0] != '\0' ? _("Rename the replay") : _("Name the replay");
}

void saved_replay_download(struct services *services, struct replay_file *file)
{
    char *path = replay_folder_follow(services->store, file)
                     ? replay_folder_path(services->store, file)
                     : NULL;
    if (path == NULL || !share_file(services, path)) {
        services_refuse(services, _("The replay was deleted, or could not be saved."));
    }
    free(path);
}
