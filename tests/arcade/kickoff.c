#include "arcade/kickoff.h"

#include "core/app/app.h"
#include "core/base/utf8.h"
#include "games/registry.h"

struct match_plan kickoff_plan(const struct sofa *sofa, const char *game, struct seats seats,
                               const char *const *names)
{
    struct match_plan plan = match_plan_make(driver_services(sofa->driver)->store,
                                             game_find(&registry_games, game), seats);
    for (int seat = 0; names != NULL && seat < seats.count; seat++) {
        utf8_copy(plan.labels.names[seat], sizeof plan.labels.names[seat], names[seat]);
    }
    return plan;
}

void kickoff_open(const struct sofa *sofa, struct scene *scene)
{
    stack_apply(&driver_app(sofa->driver)->arcade->stack, scene_push(scene));
}

void kickoff(const struct sofa *sofa, const char *game, struct seats seats,
             const char *const *names)
{
    const struct match_plan plan = kickoff_plan(sofa, game, seats, names);
    kickoff_open(sofa, match_flow_play(driver_services(sofa->driver), &plan, NULL));
}
