#include "games/joust/ui/workshop/study.h"

#include "core/base/memory.h"
#include "core/base/number.h"
#include "core/scene/text_entry.h"
#include "games/joust/engine/referee.h"
#include "games/joust/ui/breed/screen.h"
#include "games/joust/ui/profile/screen.h"
#include "games/joust/ui/scores/score_view.h"
#include "games/joust/ui/theatre/theatre.h"
#include "games/joust/ui/workshop/run_to.h"

#include <stdlib.h>

enum { HELP_NAME_CELLS = 20 };

void study_free(struct study *study)
{
    warrior_release(study->bred);
    warrior_release(study->tuned);
    study->bred = NULL;
    study->tuned = NULL;
}

struct scene_change study_watch(const struct study *study)
{
    const struct match_list *matches = &study->scoring->matches;
    return scene_push(theatre_open(study->scoring->services, match_list_warrior(matches),
                                   match_list_opponent(matches), &matches->hill->plan,
                                   match_list_charge(matches)));
}

struct scene_change study_run_to(const struct study *study, size_t cursor)
{
    const struct scoring *scoring = study->scoring;
    const struct warrior *warrior = match_list_warrior(&scoring->matches);
    for (size_t offset = cursor; offset < warrior_text_size(warrior); offset++) {
        if (warrior_role(warrior, offset) == WARRIOR_INSTRUCTION) {
            return scene_push(run_to_open(scoring->services, &scoring->matches, offset));
        }
    }
    services_refuse(scoring->services, _("There is no instruction at the cursor or after it"));
    return scene_stay();
}

static bool accept_cycle(void *context, const char *text, struct error *objection)
{
    struct study *study = context;
    uint64_t cycle = study->cycle;
    study->cycle_due = number_parse(text, 0, study->last_cycle, &cycle, objection);
    study->cycle = (uint32_t)cycle;
    return study->cycle_due;
}

struct scene_change study_go_to_cycle(struct study *study)
{
    const struct match_list *matches = &study->scoring->matches;
    const int charge = match_list_charge(matches);
    const uint32_t last = referee_charge(match_list_warrior(matches), match_list_opponent(matches),
                                         matches->hill->plan.charges[charge])
                              .cycles;
    study->last_cycle = last;
    char *help = memory_printf(
        P_("Charge %d against %s lasts %d cycle.", "Charge %d against %s lasts %d cycles.", last),
        charge + 1,
        score_view_short_name(warrior_name(match_list_opponent(matches)), HELP_NAME_CELLS).text,
        (int)last);
    char *text = memory_printf("%d", int_min((int)study->cycle, (int)last));
    struct scene *entry = text_entry_new(study->scoring->services,
                                         (struct text_entry){.title = _("Go to a cycle"),
                                                             .help = help,
                                                             .verb = _("Go"),
                                                             .text = text,
                                                             .selected = true,
                                                             .most_bytes = sizeof "4294967295",
                                                             .highest = last,
                                                             .accept = accept_cycle,
                                                             .context = study});
    free(text);
    free(help);
    return scene_push(entry);
}

struct scene_change study_update(struct study *study)
{
    const struct match_list *matches = &study->scoring->matches;
    if (!study->cycle_due) {
        return scene_stay();
    }
    study->cycle_due = false;
    return scene_push(theatre_open_paused(study->scoring->services, match_list_warrior(matches),
                                          match_list_opponent(matches), &matches->hill->plan,
                                          match_list_charge(matches), study->cycle));
}

struct scene_change study_profile(const struct study *study)
{
    const struct match_list *matches = &study->scoring->matches;
    return scene_push(profile_open(study->scoring->services, matches->hill, matches->warrior));
}

struct scene_change study_breed(struct study *study, bool tune)
{
    const struct scoring *scoring = study->scoring;
    const struct score *score = scorer_score(scoring->scorer);
    const struct breed_request request = {score->opponents->hill, scoring_hill_name(scoring),
                                          scorer_warrior(score), tune};
    return scene_push(
        breed_screen_open(scoring->services, request, tune ? &study->tuned : &study->bred));
}
