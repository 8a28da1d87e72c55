#include "core/shell/online/invitation.h"

#include "core/scene/scene.h"

#include <string.h>

/* In characters. */
enum { WORDS_WIDTH = 28 };

bool invitation_is_ready(const struct visit *visit)
{
    return !visit->state->reach.awaits_relay && visit->state->reach.extent != REACH_NOBODY;
}

void invitation_copy(struct visit *visit)
{
    if (!invitation_is_ready(visit)) {
        services_refuse(visit->services, _("There is no link until the relay answers."));
        return;
    }
    visit->copied = visit->qr.link;
    visit->services->desktop->copy(visit->copied.text);
    services_notify(visit->services, _("The link is on the clipboard."));
}

static const char *describe_extent(const struct reach *reach)
{
    switch (reach->extent) {
    case REACH_ANYWHERE:
        return _("It works from anywhere.");
    case REACH_UNCHECKED:
        return _("It may work from anywhere.");
    case REACH_IPV6:
        return _("It works in this home, and may over IPv6.");
    case REACH_THIS_HOME:
        return _("It works only in this home.");
    case REACH_THIS_MACHINE:
        return _("It works only on this machine.");
    default:
        return _("Nobody can get in.");
    }
}

static const char *describe_guests(const struct reach *reach)
{
    if (reach->browsers >= reach->extent) {
        return _("Whoever has this link gets in, by browser or with Ringside.");
    }
    switch (reach->browsers) {
    case REACH_THIS_MACHINE:
        return _("Friends paste this link into Ringside. A browser opens it only on this machine.");
    case REACH_THIS_HOME:
        return _("Friends paste this link into Ringside. A browser opens it only in this home.");
    case REACH_IPV6:
        return _("Friends paste this link into Ringside. A browser opens it only over IPv6.");
    default:
        return _(
            "Friends paste this link into Ringside. A browser would need a relay with a page.");
    }
}

static const char *advise_on_router(enum port_map_state router)
{
    switch (router) {
    case PORT_MAP_ASKING:
        return _("Asking your router for a port…");
    case PORT_MAP_NO_ROUTER:
        return _("For friends further away, turn on UPnP in your router, or set a public relay.");
    case PORT_MAP_REFUSED:
        return _(
            "Your router would not open a port. For friends further away, set a public relay.");
    case PORT_MAP_NESTED:
        return _("Your router is behind another, so friends further away need a public relay.");
    default:
        return _("For friends further away, set a public relay, or let Ringside open a port.");
    }
}

/* What would let more people in, or NULL. */
static const char *advise(struct ui *ui, const struct visit *visit)
{
    const struct reach *reach = &visit->state->reach;
    if (reach->extent == REACH_ANYWHERE || reach->relay_problem != NULL) {
        return NULL;
    }
    if (visit->services->network->page != NULL) {
        return _("To reach anyone, host from the page of a public relay.");
    }
    if (reach->extent == REACH_UNCHECKED) {
        return ui_format(ui, _("It does if UDP port %d is let in. A relay would make sure."),
                         reach->code.addresses.of[0].port);
    }
    return reach->extent == REACH_THIS_MACHINE ? _("Ringside has no other network to use.")
                                               : advise_on_router(reach->router);
}

static void add_problem(struct ui *ui, const char *problem)
{
    if (problem != NULL) {
        ui_text(ui, UI_IN(THEME_BAD), error_sentence(problem).message);
    }
}

static void add_reach(struct ui *ui, const struct visit *visit)
{
    const struct reach *reach = &visit->state->reach;
    const char *advice = advise(ui, visit);
    ui_column(ui, (struct ui_box){"reach", .tight = true});
    ui_text(ui, UI_IN(reach->extent == REACH_ANYWHERE ? THEME_GOOD : THEME_GOLD),
            describe_extent(reach));
    if (advice != NULL) {
        ui_text(ui, UI_DIM, advice);
    }
    ui_end(ui);
}

static void add_problems(struct ui *ui, const struct reach *reach)
{
    add_problem(ui, reach->relay_problem);
    if (reach->advertise_problem != NULL) {
        add_problem(ui, ui_format(ui, _("Public address: %s"), reach->advertise_problem));
    }
}

static void add_letters(struct ui *ui, const char *letters)
{
    if (letters[0] != '\0') {
        ui_flow(ui, (struct ui_box){.id = "letters"});
        ui_column(ui, (struct ui_box){.centred = true});
        ui_text(ui, UI_DIM, _("Or read out:"));
        ui_end(ui);
        ui_text(ui, (struct ui_look){.colour = THEME_GOLD, UI_HEADING}, letters);
        ui_end(ui);
    }
}

static void paint_well(const void *context, const struct ui_place *place)
{
    (void)context;
    theme_box(place->canvas, place->rect, THEME_SHADOW);
}

static void add_link(struct ui *ui, const struct visit *visit)
{
    ui_row(ui, (struct ui_box){"link", .height = ui_lines(ui, 1) + THEME_GAP, .paint = paint_well});
    ui_picture(ui, (struct ui_box){0});
    ui_column(ui, (struct ui_box){.grow = 1, .centred = true});
    ui_text(ui, (struct ui_look){THEME_FIRST, .cut = true}, visit->qr.link.text);
    ui_end(ui);
    ui_picture(ui, (struct ui_box){0});
    ui_end(ui);
}

struct enlarged {
    struct scene scene;
    const struct visit *visit;
    int visitors; /* As it opened. */
};

static int count_visitors(const struct online_state *state)
{
    return state->has_opponent + state->watchers + state->has_knock;
}

static struct scene_change frame_enlarged(struct scene *scene, struct ui *ui)
{
    const struct visit *visit = ((struct enlarged *)scene)->visit;
    const struct reach *reach = &visit->state->reach;
    ui_begin(ui, _("Scan to join"));
    ui_picture(ui, (struct ui_box){"qr", .height = qr_side(&visit->qr), .grow = 1,
                                   .paint = qr_paint, .context = &visit->qr});
    ui_text(ui, UI_CAPTION,
            reach->browsers >= reach->extent ? describe_extent(reach) : describe_guests(reach));
    return ui_back(ui) ? scene_pop() : scene_stay();
}

/* It has done its work once someone comes. */
static struct scene_change update_enlarged(struct scene *scene, const struct input *input)
{
    const struct enlarged *enlarged = (struct enlarged *)scene;
    (void)input;
    return count_visitors(enlarged->visit->state) > enlarged->visitors ? scene_pop() : scene_stay();
}

struct scene *invitation_enlarged(const struct visit *visit)
{
    static const struct scene_type type = {.name = "qr code",
                                           .frame = frame_enlarged,
                                           .update = update_enlarged,
                                           .destroy = scene_free};
    struct enlarged *enlarged = scene_new(&type, visit->services, sizeof *enlarged);
    enlarged->scene.keeps_awake = true;
    enlarged->visit = visit;
    enlarged->visitors = count_visitors(visit->state);
    return &enlarged->scene;
}

struct scene *invitation_add(struct ui *ui, const struct visit *visit)
{
    const struct reach *reach = &visit->state->reach;
    if (reach->awaits_relay) {
        ui_text(ui, UI_DIM, _("Asking the relay for a room…"));
        return NULL;
    }
    if (reach->extent == REACH_NOBODY) {
        add_reach(ui, visit);
        add_problems(ui, reach);
        return NULL;
    }
    const int side = 2 * qr_side(&visit->qr);
    ui_split(ui, (struct ui_box){0});
    ui_column(ui, (struct ui_box){.width = ui_cells(ui, WORDS_WIDTH), .grow = 1, .centred = true});
    ui_text(ui, UI_BODY, describe_guests(reach));
    add_link(ui, visit);
    if (visit->copied.text[0] != '\0' && strcmp(visit->copied.text, visit->qr.link.text) != 0) {
        ui_text(ui, UI_IN(THEME_GOLD), _("It has changed: copy it again."));
    }
    add_reach(ui, visit);
    add_letters(ui, reach->letters);
    ui_end(ui);
    const struct ui_event event =
        ui_custom(ui, (struct ui_box){"qr", side, side, .paint = qr_paint, .context = &visit->qr},
                  (struct ui_control){.pointer_only = true});
    ui_end(ui);
    add_problems(ui, reach);
    return event.chosen ? invitation_enlarged(visit) : NULL;
}
