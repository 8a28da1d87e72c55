#include "core/shell/online/lookup.h"

#include "core/base/memory.h"
#include "core/base/translate.h"
#include "core/job/job.h"
#include "core/shell/online/preferences.h"

#include <stdlib.h>

enum wanted { RELAY, ADVERTISE, WANTED_COUNT };

static const struct setting *const settings[WANTED_COUNT] = {
    [RELAY] = &online_relay_setting, [ADVERTISE] = &online_advertise_setting};

/* The job may outlive whatever started it, so this has copies of all that it reads. */
struct lookup {
    struct job *job; /* NULL if none was needed. */
    struct network network;
    char *texts[WANTED_COUNT];
    struct address addresses[WANTED_COUNT];
    const struct setting *failed; /* Or NULL. */
    struct error error;
};

static void resolve(struct lookup *lookup, bool names)
{
    lookup->failed = NULL;
    for (enum wanted i = 0; i < WANTED_COUNT && lookup->failed == NULL; i++) {
        if (lookup->texts[i][0] != '\0' &&
            !network_resolve(&lookup->network, lookup->texts[i], names, &lookup->addresses[i],
                             &lookup->error)) {
            lookup->failed = settings[i];
        }
    }
}

static bool ask_resolver(struct job *job, void *context)
{
    (void)job;
    resolve(context, true);
    return true;
}

struct lookup *lookup_start(struct store *store, const struct visit_request *request)
{
    const struct online_options *options = &request->options;
    const bool hosts = request->game != NULL;
    const bool needed[WANTED_COUNT] = {
        [RELAY] = hosts || request->code.room[0] != '\0', [ADVERTISE] = hosts};
    struct lookup *lookup = memory_new(1, sizeof *lookup);
    lookup->network = *options->network;
    lookup->addresses[RELAY] = options->relay;
    lookup->addresses[ADVERTISE] = options->advertise;
    for (enum wanted i = 0; i < WANTED_COUNT; i++) {
        const bool lacking = needed[i] && lookup->addresses[i].family == ADDRESS_NONE;
        lookup->texts[i] = memory_string(lacking ? settings_text(store, settings[i]) : "");
    }
    resolve(lookup, false);
    /* The resolver would send from an address of its own choosing, which binding forbids. */
    if (lookup->failed != NULL && address_is_any(&options->bind)) {
        lookup->job = job_spawn(ask_resolver, lookup, 1);
    }
    return lookup;
}

bool lookup_is_done(struct lookup *lookup)
{
    return lookup->job == NULL || job_is_done(lookup->job);
}

bool lookup_finish(struct lookup *lookup, struct online_options *options, struct error *error)
{
    if (lookup->job != NULL) {
        job_join(lookup->job);
    }
    if (lookup->failed != NULL) {
        *error = lookup->error;
        error_prefix(error, _(lookup->failed->label));
        return false;
    }
    options->relay = lookup->addresses[RELAY];
    options->advertise = lookup->addresses[ADVERTISE];
    return true;
}

static void release(void *context)
{
    struct lookup *lookup = context;
    for (enum wanted i = 0; i < WANTED_COUNT; i++) {
        free(lookup->texts[i]);
    }
    free(lookup);
}

void lookup_free(struct lookup *lookup)
{
    if (lookup != NULL && lookup->job != NULL) {
        job_abandon(lookup->job, release);
    } else if (lookup != NULL) {
        release(lookup);
    }
}
