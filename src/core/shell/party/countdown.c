#include "core/shell/party/countdown.h"

enum { BEATS = 3, QUICK_BEAT = SCENE_TICK_RATE / 2, SLOW_BEAT = SCENE_TICK_RATE * 4 / 3 };

static int count_free_pads(const struct party *party)
{
    int count = 0;
    for (enum device pad = DEVICE_FIRST_PAD; pad < DEVICE_COUNT; pad++) {
        count += party->members[pad].connected && !party->members[pad].joined;
    }
    return party_present(party).count < PARTY_MAX ? count : 0;
}

bool countdown_tick(struct countdown *count, struct services *services, bool all_ready)
{
    if (!all_ready) {
        *count = (struct countdown){0};
        return false;
    }
    if (count->ticks == 0) {
        count->beat = count_free_pads(services->party) > 0 ? SLOW_BEAT : QUICK_BEAT;
    } else if (count->ticks % count->beat == 0) {
        services_play(services, UI_SOUND_MOVE);
    }
    return ++count->ticks >= BEATS * count->beat;
}

bool countdown_can_be_cut(const struct countdown *count)
{
    return count->ticks >= QUICK_BEAT;
}

bool countdown_add(const struct countdown *count, struct ui *ui, const struct party *party,
                   const char *id, const char *label)
{
    const bool running = count->ticks > 0;
    const int left = running ? BEATS - count->ticks / count->beat : 0;
    ui_column(ui, (struct ui_box){.large = true});
    const bool chosen = ui_button_with(
        ui, (struct ui_button){id, running ? ui_format(ui, _("Starting in %d"), left) : label,
                               .verb = party_is_crowd(party) ? _("Ready") : NULL, .primary = true,
                               .first = true});
    ui_end(ui);
    if (!party_is_crowd(party)) {
        return chosen;
    }
    ui_progress(ui, count->ticks, (int64_t)BEATS * count->beat, THEME_GOOD);
    if (running && count_free_pads(party) > 0) {
        ui_text(ui, UI_CENTRED_IN(THEME_GOLD),
                device_is_pad(ui_input(ui)->device)
                    ? ui_format(ui, _("Anyone else? %s skips the wait."),
                                ui_action_name(ui, ACTION_START))
                    : _("Anyone else?"));
    } else if (running) {
        ui_text(ui, UI_CENTRED_IN(THEME_GOOD), _("Everyone is ready."));
    }
    return chosen;
}
