#include "games/joust/ui/workshop/run_to.h"

#include "core/scene/wait.h"
#include "games/joust/engine/stepper.h"
#include "games/joust/ui/theatre/theatre.h"

#include <stdlib.h>

struct run_to {
    struct scene scene;
    const struct match_list *matches;
    size_t offset;
    int first_charge;
    bool cancelled;

    struct job *job; /* Which owns the rest while it runs. */
    int missed;      /* The charges in which it never ran. */
    struct stepper stepper;
};

static int charges_in_all(const struct run_to *search)
{
    return search->matches->count * search->matches->hill->plan.count;
}

static struct warrior *opponent_in_hand(const struct run_to *search)
{
    const struct match_list *matches = search->matches;
    const int row =
        (matches->selected + search->missed / matches->hill->plan.count) % matches->count;
    return matches->hill->warriors[matches->opponents[row]];
}

static int charge_in_hand(const struct run_to *search)
{
    return (search->first_charge + search->missed) % search->matches->hill->plan.count;
}

static bool try_charge(struct job *job, void *context)
{
    struct run_to *search = context;
    const struct hill *hill = search->matches->hill;
    struct stepper *stepper = &search->stepper;
    if (search->missed == 0) {
        job_expect(job, (size_t)charges_in_all(search));
    }
    stepper_start(stepper, match_list_warrior(search->matches), opponent_in_hand(search),
                  hill->plan.charges[charge_in_hand(search)]);
    while (!stepper->over && stepper_offset(stepper, JOUST_LEFT) != search->offset) {
        stepper_step(stepper);
    }
    job_advance(job, 1);
    return !stepper->over || ++search->missed == charges_in_all(search);
}

static struct scene_change next(struct scene *scene)
{
    struct run_to *search = (struct run_to *)scene;
    if (search->job == NULL) {
        search->job = job_spawn(try_charge, search, 1);
        return scene_push(wait_new(scene->services, (struct wait){_("Running to the cursor"),
                                                                  .cancelled = &search->cancelled,
                                                                  .job = search->job}));
    }
    if (search->cancelled) {
        return scene_pop();
    }
    if (search->stepper.over) {
        services_refuse(scene->services, _("That instruction never runs on this hill"));
        return scene_pop();
    }
    if (search->missed > 0) {
        services_notify(scene->services, "%s",
                        _("It does not run in the picked charge, but in this one"));
    }
    return scene_replace(theatre_open_paused(scene->services, match_list_warrior(search->matches),
                                             opponent_in_hand(search), &search->matches->hill->plan,
                                             charge_in_hand(search), search->stepper.cycle));
}

static void destroy(struct scene *scene)
{
    job_free(((struct run_to *)scene)->job);
    free(scene);
}

static const struct scene_type run_to_type = {
    .name = "run to cursor", .next = next, .destroy = destroy};

struct scene *run_to_open(struct services *services, const struct match_list *matches,
                          size_t offset)
{
    struct run_to *search = scene_new(&run_to_type, services, sizeof *search);
    search->matches = matches;
    search->offset = offset;
    search->first_charge = match_list_charge(matches);
    return &search->scene;
}
