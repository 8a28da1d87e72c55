#include "core/shell/takeover.h"

#include "core/scene/dialog.h"

#include <stdio.h>

enum { LABEL_SIZE = 80 };

/* The computer keeps its level, and stands in at normal for anyone else. */
static enum seat stand_in(enum sim_player player)
{
    return player == SIM_PERSON || player == SIM_IDLE ? SEAT_NORMAL : seat_of_computer(player);
}

static enum seat partner(enum device device, const struct input *input)
{
    const struct seats alone = {{seat_of_device(device), seat_of_device(device)}};
    const enum device pad = seats_free_pad(alone, input);
    const enum device keys = device_is_pad(device) ? DEVICE_CURSOR_KEYS : DEVICE_SECOND_KEYS;
    return seat_of_device(pad != DEVICE_NONE ? pad : keys);
}

struct scene *takeover_ask(struct takeover *takeover, struct host *host, const struct game *game,
                           const struct recording *recording, const struct input *input)
{
    const char *(*name)(int seat) = game->action->seat_name;
    const enum seat asker = seat_of_device(input->device);
    /* A person's own seat comes first. */
    const int first = recording->players[0] != SIM_PERSON && recording->players[1] == SIM_PERSON;
    char labels[TAKEOVER_CHOICES][LABEL_SIZE];
    for (int choice = 0; choice < SIM_SEATS; choice++) {
        const int side = choice == 0 ? first : 1 - first;
        takeover->offers[choice].of[side] = asker;
        takeover->offers[choice].of[1 - side] = stand_in(recording->players[1 - side]);
        snprintf(labels[choice], LABEL_SIZE, "Play %s against the computer", name(side));
    }
    const struct seats both = {{asker, partner(input->device, input)}};
    takeover->offers[SIM_SEATS] = both;
    snprintf(labels[SIM_SEATS], LABEL_SIZE, "Two players: %s and %s", seat_label(both.of[0]),
             seat_label(both.of[1]));

    takeover->asked = true;
    const char *const choices[TAKEOVER_CHOICES] = {labels[0], labels[1], labels[2]};
    return dialog_ask(
        host, "Take over",
        "The match goes on from here, by the rules that it began with, as a new replay.", choices,
        TAKEOVER_CHOICES, &takeover->answer);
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
