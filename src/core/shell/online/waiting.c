#include "core/shell/online/waiting.h"

#include "core/shell/online/picture.h"

/* In characters. */
enum { WORDS_WIDTH = 66 };

struct waiting {
    struct scene scene;
    const struct online_state *state;
    bool by_relay;
    bool *leaving;
    int ticks;
};

static void add_words(struct ui *ui, const char *heading, const char *words)
{
    ui_column(ui, (struct ui_box){.widest = ui_cells(ui, WORDS_WIDTH)});
    ui_text(ui, (struct ui_look){.size = UI_HEADING, TEXT_ALIGN_CENTRE}, heading);
    ui_text(ui, UI_CAPTION, words);
    ui_end(ui);
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    const struct waiting *waiting = (struct waiting *)scene;
    const struct online_state *state = waiting->state;
    const struct ui_room room = ui_room(ui);
    const bool knocking = state->phase == ONLINE_KNOCKING;
    const bool relayed = knocking ? state->link.relayed : waiting->by_relay;
    ui_begin(ui, _("Joining"));
    ui_panel(ui, NULL, (struct ui_box){.grow = 1, .centred = true});
    if (!(room.low && room.narrow)) {
        online_picture_add(ui, (struct online_picture){_("The host"), relayed ? _("Relay") : NULL,
                                                       knocking, waiting->ticks});
        ui_picture(ui, (struct ui_box){.height = ui_lines(ui, !room.low)});
    }
    if (state->host_is_away) {
        add_words(ui, _("Waiting for the host to come back"),
                  _("Their browser is asleep. You get in as soon as they go back to their game."));
    } else if (knocking) {
        add_words(ui, _("Waiting for the host to let you in"),
                  _("Their screen shows this number too, so they know it is you."));
        ui_text(ui, (struct ui_look){.colour = THEME_GOLD, UI_HUGE, TEXT_ALIGN_CENTRE},
                ui_format(ui, "%04d", state->check));
    } else {
        add_words(ui, _("Reaching the host…"),
                  _("This takes a few seconds at most. If it fails, you will be told why, and what "
                    "to try instead."));
    }
    ui_end(ui);
    if (ui_action(ui, "back", ACTION_BACK, _("Give up"))) {
        *waiting->leaving = true;
        return scene_pop();
    }
    return scene_stay();
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct waiting *waiting = (struct waiting *)scene;
    (void)input;
    waiting->ticks++;
    return waiting->state->phase > ONLINE_KNOCKING ? scene_pop() : scene_stay();
}

struct scene *waiting_for_host(struct visit *visit, const struct code *code, bool *leaving)
{
    static const struct scene_type type = {
        .name = "online waiting", .frame = frame, .update = update, .destroy = scene_free};
    struct waiting *waiting = scene_new(&type, visit->services, sizeof *waiting);
    waiting->state = visit->state;
    waiting->by_relay = code->room.id != 0 || code_is_letters(code);
    waiting->leaving = leaving;
    return &waiting->scene;
}
