#include "games/joust/ui/folders/add_folder.h"

#include "core/base/memory.h"
#include "core/os/file.h"
#include "core/scene/dialog.h"
#include "core/scene/wait.h"
#include "games/joust/analysis/hill_builder.h"
#include "games/joust/analysis/rules_probe.h"
#include "games/joust/hill/club/charter.h"
#include "games/joust/library/hill_list.h"
#include "games/joust/library/rules_setting.h"

#include <stdlib.h>

struct add_folder {
    struct scene scene;
    char *folder;
    const struct joust_rules *rules;
    bool settled; /* The rules are not in question. */
    bool *added;
    bool cancelled;
    bool asked;
    int answer; /* A set of rules. */

    struct job *job; /* Which owns the rest while it runs. */
    struct hill_builder *builder;
    struct rules_probe probe;
};

static bool read_and_probe(struct job *job, void *context)
{
    struct add_folder *adding = context;
    return hill_builder_load_step(job, adding->builder) &&
           (adding->settled || rules_probe_step(&adding->probe, &adding->builder->roster));
}

void add_folder_remember(struct services *services, const char *folder,
                         const struct joust_rules *rules)
{
    char *forgotten = hill_list_add(services->store, folder, rules);
    if (forgotten != NULL) {
        services_notify(services, _("%d folders are remembered at most, so %s is forgotten"),
                        HILL_LIST_MAX_FOLDERS, forgotten);
    }
    free(forgotten);
}

static struct scene_change finish(struct add_folder *adding, const struct joust_rules *rules)
{
    add_folder_remember(adding->scene.services, adding->folder, rules);
    *adding->added = true;
    return scene_pop();
}

static struct scene_change suggest(struct add_folder *adding, const struct joust_rules *needed)
{
    const bool modern = needed->set == JOUST_MODERN;
    const struct dialog_choice choices[] = {
        {(int)needed->set, "switch",
         .label = modern ? _("Use modern rules") : _("Use classic rules")},
        {(int)adding->rules->set, "keep",
         .label = modern ? _("Keep classic rules") : _("Keep modern rules")},
    };
    char *text =
        memory_printf(modern ? _("%d of %d tried can take an undefended flag under modern "
                                 "rules, on %d to %d cells, but not under classic rules.")
                             : _("%d of %d tried can take an undefended flag under classic "
                                 "rules, on %d to %d cells, but not under modern rules."),
                      (int)adding->probe.wins_only_under[needed->set], (int)adding->probe.tried,
                      needed->min_length, needed->max_length);
    struct scene *dialog = dialog_open(adding->scene.services,
                                       modern ? _("These look like modern warriors")
                                              : _("These look like classic warriors"),
                                       text, choices, COUNT_OF(choices), &adding->answer);
    free(text);
    adding->asked = true;
    return scene_push(dialog);
}

/* Whether the folder can be a hill. One with only broken warriors can, so that they can be fixed.
 */
static bool check(const struct add_folder *adding, struct error *error)
{
    const struct hill_builder *builder = adding->builder;
    struct file_list files;
    if (builder->refusal.message[0] != '\0') {
        return ERROR_FAIL(error, "%s", builder->refusal.message);
    }
    if (charter_exists(adding->folder)) {
        return charter_read(adding->folder, &(struct charter){0}, error);
    }
    if (!file_list(adding->folder, &files, error)) {
        return false;
    }
    file_list_free(&files);
    return builder->roster.count + builder->roster.reject_count > 0 ||
           ERROR_FAIL(error, "%s: there are no warriors in this folder", adding->folder);
}

static struct scene_change next(struct scene *scene)
{
    struct add_folder *adding = (struct add_folder *)scene;
    if (adding->job == NULL) {
        adding->job = job_spawn(read_and_probe, adding, JOB_ALL_CORES);
        return scene_push(wait_new(scene->services, (struct wait){_("Reading the folder"),
                                                                  .cancelled = &adding->cancelled,
                                                                  .job = adding->job}));
    }
    if (adding->cancelled || (adding->asked && adding->answer == DIALOG_UNANSWERED)) {
        return scene_pop();
    }
    if (adding->asked) {
        return finish(adding, joust_rules_get((enum joust_rule_set)adding->answer));
    }
    struct error error;
    if (!check(adding, &error)) {
        return scene_replace(
            dialog_error(scene->services, _("This folder cannot be a hill"), error.message));
    }
    const struct joust_rules *needed = rules_probe_verdict(&adding->probe);
    return needed == NULL || needed == adding->rules ? finish(adding, adding->rules)
                                                     : suggest(adding, needed);
}

static void destroy(struct scene *scene)
{
    struct add_folder *adding = (struct add_folder *)scene;
    job_free(adding->job);
    hill_builder_free(adding->builder);
    free(adding->folder);
    free(adding);
}

static const struct scene_type add_folder_type = {
    .name = "add folder", .next = next, .destroy = destroy};

struct scene *add_folder_open(struct services *services, const char *folder,
                              const struct joust_rules *rules, bool *added)
{
    struct hill_list list = {0};
    hill_list_load(&list, services->store);
    const int known = hill_list_find(&list, folder);
    if (rules == NULL && known >= 0) {
        rules = list.entries[known].rules;
    }
    hill_list_free(&list);

    struct add_folder *adding = scene_new(&add_folder_type, services, sizeof *adding);
    adding->folder = file_absolute_path(folder);
    struct charter charter;
    const bool club =
        charter_find(folder, rules != NULL ? rules : rules_setting_get(services->store), &charter);
    adding->settled = club || rules != NULL;
    adding->rules = charter.rules;
    adding->added = added;
    adding->builder =
        hill_builder_new((struct hill_request){adding->rules, .folder = adding->folder});
    return &adding->scene;
}

bool add_folder_drop(struct services *services, const char *path, bool *added,
                     struct scene_change *change)
{
    const bool folder = file_inspect(path).kind == FILE_FOLDER;
    if (folder) {
        *change = scene_push(add_folder_open(services, path, NULL, added));
    }
    return folder;
}
