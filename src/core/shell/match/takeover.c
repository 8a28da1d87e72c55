#include "core/shell/match/takeover.h"

#include "core/game/lineup.h"
#include "core/scene/dialog.h"

#include <stdio.h>

enum { LABEL_SIZE = 128 };

/* The computer keeps its level, and stands in at normal for anyone else. */
static enum seat stand_in(enum sim_player player)
{
    return sim_is_computer(player) ? seat_of_computer(player) : SEAT_NORMAL;
}

static enum seat partner(enum device device, const struct input *input)
{
    return seat_of_device(seats_spare_device((struct seats){{seat_of_device(device)}, 1}, input));
}

struct scene *takeover_ask(struct takeover *takeover, const struct match_view *view,
                           const struct input *input)
{
    const struct view_context context = match_view_context(view);
    const int count = context.seat_count;
    struct seats computers = {.count = count};
    int first = 0; /* A person's own seat is offered first. */
    for (int seat = count - 1; seat >= 0; seat--) {
        computers.of[seat] = stand_in(context.seats[seat].player);
        first = context.seats[seat].player == SIM_PERSON ? seat : first;
    }
    char labels[TAKEOVER_MAX_CHOICES][LABEL_SIZE];
    const char *choices[TAKEOVER_MAX_CHOICES];
    for (int choice = 0; choice <= count; choice++) {
        struct seats *offer = &takeover->offers[choice];
        const int seat = choice < count ? (first + choice) % count : 0;
        *offer = computers;
        offer->of[seat] = seat_of_device(input->device);
        if (choice < count) {
            snprintf(labels[choice], LABEL_SIZE, "Play %s against the computer",
                     lineup_name(view->game, view->art, &context, seat));
        } else {
            offer->of[1] = partner(input->device, input);
            snprintf(labels[choice], LABEL_SIZE, "Two players: %s and %s", seat_label(offer->of[0]),
                     seat_label(offer->of[1]));
        }
        choices[choice] = labels[choice];
    }
    takeover->asked = true;
    return dialog_ask(view->services, "Take over", "The match goes on from here, as a new replay.",
                      choices, count + 1, &takeover->answer);
}

bool takeover_answered(struct takeover *takeover, struct seats *seats)
{
    const bool answered = takeover->asked && takeover->answer != DIALOG_UNANSWERED;
    takeover->asked = false;
    if (answered) {
        *seats = takeover->offers[takeover->answer];
    }
    return answered;
}
