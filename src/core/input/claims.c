#include "core/input/claims.h"

#include "core/input/codes.h"

#include <assert.h>
#include <stdlib.h>

/* One role of one device. */
struct job {
    const struct claims *claims;
    enum binding_role role;
    struct binding *granted;
};

struct contest {
    struct job jobs[CLAIMS_MAX_DEVICES * BINDING_ROLES];
    int count;
};

static int strongest_first(const void *first, const void *second)
{
    const struct job *a = first;
    const struct job *b = second;
    const struct claim *of_a = &a->claims->roles[a->role];
    const struct claim *of_b = &b->claims->roles[b->role];
    const int32_t differences[] = {
        b->claims->seated - a->claims->seated, of_b->order - of_a->order,
        (int)of_b->source - (int)of_a->source, (int)a->role - (int)b->role,
        a->claims->device - b->claims->device,
    };
    for (size_t i = 0; i < COUNT_OF(differences); i++) {
        if (differences[i] != 0) {
            return int_sign(differences[i]);
        }
    }
    return 0;
}

/* The binding that keeps the control from that job, or NULL. One key may pause for both key sets.
 */
static struct binding *holder_of(const struct contest *contest, const struct job *job, int code)
{
    for (int i = 0; i < contest->count; i++) {
        const struct job *other = &contest->jobs[i];
        const bool shared = job->role == BINDING_PAUSE && other->role == BINDING_PAUSE;
        if (binding_has(other->granted, code) && (other == job || !shared)) {
            return other->granted;
        }
    }
    return NULL;
}

/* Esc always pauses, and F11 is the window's. A pad has named buttons or numbered ones, and may
 * have been bound before it got its mapping. */
static bool is_usable(const struct job *job, int code)
{
    if (device_is_pad(job->claims->device)) {
        return job->claims->mapped ? code < CODE_PAD_NUMBERED : code >= CODE_PAD_UP;
    }
    return code != CODE_KEY_F11 && (code != CODE_KEY_ESCAPE || job->role == BINDING_PAUSE);
}

/* Gives a job that has no controls those of the binding that are free. */
static void offer(const struct contest *contest, const struct job *job, const struct binding *from)
{
    if (job->granted->count > 0) {
        return;
    }
    for (int i = 0; i < from->count; i++) {
        if (is_usable(job, from->codes[i]) && holder_of(contest, job, from->codes[i]) == NULL) {
            job->granted->codes[job->granted->count++] = from->codes[i];
        }
    }
}

/* The last resort: one of the controls that is free, or whose holder has another. The defaults have
 * more controls than there are jobs, so between them there always is one. */
static void offer_any(const struct contest *contest, const struct job *job,
                      const struct bindings *from)
{
    for (enum binding_role role = 0; role < BINDING_ROLES; role++) {
        for (int i = 0; i < from->roles[role].count && job->granted->count == 0; i++) {
            const int code = from->roles[role].codes[i];
            struct binding *holder = holder_of(contest, job, code);
            if (holder != NULL && holder->count > 1) {
                binding_remove(holder, code);
            }
            offer(contest, job, &(struct binding){1, {code}});
        }
    }
}

static void find_substitute(const struct contest *contest, const struct job *job)
{
    const struct claims *claims = job->claims;
    const struct bindings *usual = bindings_default(claims->device, claims->mapped);
    const struct bindings *neighbour =
        bindings_default(device_neighbour(claims->device), claims->mapped);
    offer(contest, job, &claims->own.roles[job->role]);
    offer(contest, job, &usual->roles[job->role]);
    offer(contest, job, &neighbour->roles[job->role]);
    if (job->role == BINDING_PAUSE && device_is_pad(claims->device)) {
        offer(contest, job, bindings_for_menus(claims->device, claims->mapped, ACTION_SWITCH));
    }
    if (job->role != BINDING_PAUSE) {
        offer_any(contest, job, usual);
        offer_any(contest, job, neighbour);
    }
}

void claims_settle(const struct claims *claims, int count, struct bindings *granted)
{
    assert(count <= CLAIMS_MAX_DEVICES);
    struct contest contest = {0};
    for (int i = 0; i < count; i++) {
        granted[i] = (struct bindings){0};
        for (enum binding_role role = 0; role < BINDING_ROLES; role++) {
            contest.jobs[contest.count++] = (struct job){&claims[i], role, &granted[i].roles[role]};
        }
    }
    qsort(contest.jobs, (size_t)contest.count, sizeof *contest.jobs, strongest_first);
    for (int i = 0; i < contest.count; i++) {
        const struct job *job = &contest.jobs[i];
        offer(&contest, job, &job->claims->roles[job->role].binding);
    }
    for (int i = 0; i < contest.count; i++) {
        const struct job *job = &contest.jobs[i];
        if (job->claims->roles[job->role].binding.count > 0 || job->role == BINDING_LEFT ||
            job->role == BINDING_RIGHT) {
            find_substitute(&contest, job);
        }
    }
}
