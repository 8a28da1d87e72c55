#include "core/shell/online/menu.h"

#include "core/base/utf8.h"
#include "core/scene/dialog.h"
#include "core/scene/setting_row.h"
#include "core/scene/text_entry.h"
#include "core/shell/online/firewall.h"
#include "core/shell/online/flow.h"
#include "core/shell/online/nearby.h"
#include "core/shell/online/picture.h"
#include "core/shell/online/preferences.h"
#include "core/shell/setup/name_picker.h"

#include <string.h>

const char online_menu_about[] =
    N_("Play a friend in another room or another country, with up to four more watching. Your own "
       "player always answers at once.");

/* What is said of the row in focus. The first is for those that host. */
static const struct topic {
    const char *id;
    const char *between; /* For the picture. */
    const char *about;
} topics[] = {
    {"host", NULL,
     N_("Open a game, and choose its settings. You get a link to send to a friend, and are told "
        "from where it works.\n\nEither side may bring a partner, where the game has doubles.")},
    {"nearby", N_("Home"),
     N_("List the games that are open on your home network, to play or to watch.\n\nNo link is "
        "needed: the host lets you in with a press.")},
    {"join", NULL,
     N_("Paste the link that the host has sent you, with or without the message around it.\n\nOr "
        "pick out the six letters of their room, which need the same relay as the host has.")},
    {"watch", NULL,
     N_("Up to four people can watch a game, and may come at any time.\n\nThe link is the same as "
        "the players'. You get the replay too.")},
    {"name", NULL,
     N_("What the others see you as. Your own character and controls come with it.\n\nIt is all "
        "that they learn of you, but for your address and what you press.")},
    {"relay", N_("Relay"),
     N_("A relay gets friends through any routers, and lets them play in a browser. It cannot read "
        "the match.\n\nOnly the host needs one, since a link names it. Anyone can run "
        "ringside-relay on a public machine.")},
    {"upnp", N_("Router"),
     N_("While you host, Ringside asks your router to let friends in, by UPnP. It gives the port "
        "back when you stop.\n\nNot every router agrees. The lobby says whether yours has.")},
    {"advertise", N_("Router"),
     N_("To host with no relay, forward a UDP port of your router to the same port of this "
        "machine. Then give your public address and that port here, and your links will lead to "
        "it.")},
    {"delay", NULL,
     N_("Your presses can wait for up to 3 sixtieths of a second, so that they reach the other "
        "side in time.\n\nLess feels sharper, and more looks steadier. Automatic goes by the "
        "connection.")},
};

/* In characters, and lines. */
enum { MENU_WIDTH = 38, ABOUT_WIDTH = 58, ABOUT_LINES = 7, LONGEST_ENTRY = 120 };

struct online_menu {
    struct scene scene;
    const struct setting *edited;
    char shown[UTF8_MAX_BYTES * LONGEST_ENTRY + 1]; /* Its text as the editing began. */
    char typed[CODE_MOST_PASTED + 1];               /* The last code, in case it is wanted again. */
    bool has_code;
    bool looks_nearby;
    struct visit_request request; /* What the code that is being entered is for. */
    enum device namer;            /* Whose name is being picked. */
    int picked;
    int ticks;
};

static bool accept_code(void *context, const char *text, struct error *error)
{
    struct online_menu *online = context;
    struct code *code = &online->request.code;
    const struct services *services = online->scene.services;
    const bool has_relay =
        services->network->page != NULL ||
        online_relay_named(settings_text(services->store, &online_relay_setting))[0] != '\0';
    utf8_copy(online->typed, sizeof online->typed, text);
    online->has_code =
        code_parse(text, code, error) &&
        (!code_is_letters(code) || has_relay ||
         ERROR_FAIL(error, "a room's code needs a relay: go back and set the host's"));
    if (!online->has_code) {
        *error = error_sentence(error->message);
    }
    return online->has_code;
}

static struct scene *ask_for_code(struct online_menu *online, bool watching, enum device device)
{
    online->request = visit_request_make(online->scene.services, device);
    online->request.watching = watching;
    return text_entry_new(
        online->scene.services,
        (struct text_entry){_("The host's invitation"), _("Their link, or a room's six letters."),
                            watching ? _("Watch") : _("Join"), online->typed, .selected = true,
                            .most_bytes = CODE_MOST_PASTED, .capitals = true, .accept = accept_code,
                            .context = online});
}

/* A name is not looked up until it is used. */
static bool accept_address(void *context, const char *text, struct error *error)
{
    const struct online_menu *online = context;
    const char *address = online->edited == &online_relay_setting ? online_relay_named(text) : text;
    if (address[0] != '\0' && !lookup_check(address, &(struct address){0}, error)) {
        return ERROR_FAIL(error, "Give ADDRESS:PORT, such as 192.0.2.1:27616, or nothing.");
    }
    if (strcmp(text, online->shown) != 0) {
        settings_set_text(online->scene.services->store, online->edited, text);
    }
    return true;
}

/* These three return the screen to open, or NULL. */

static struct scene *add_address(struct online_menu *online, struct ui *ui,
                                 const struct setting *setting)
{
    struct services *services = online->scene.services;
    const char *text = settings_text(services->store, setting);
    const char *used = setting == &online_relay_setting ? online_relay_named(text) : text;
    const bool set = used[0] != '\0';
    if (!ui_button_with(ui, (struct ui_button){setting->key, _(setting->label),
                                               set ? used : _("None"), .cut_note = set})) {
        return NULL;
    }
    online->edited = setting;
    utf8_copy(online->shown, sizeof online->shown, text);
    return text_entry_new(services,
                          (struct text_entry){_(setting->label),
                                              _("A name or an address, a colon, and a port."),
                                              .text = online->shown, .longest = LONGEST_ENTRY,
                                              .accept = accept_address, .context = online});
}

static struct scene *add_ways_in(struct online_menu *online, struct ui *ui)
{
    struct services *services = online->scene.services;
    for (size_t i = 0; i < services->games->count; i++) {
        const struct game *game = services->games->items[i];
        if (game->action != NULL && ui_button(ui, ui_format(ui, "host-%s", game->id),
                                              ui_format(ui, _("Host %s"), _(game->title)))) {
            struct visit_request request = visit_request_make(services, ui_device(ui));
            request.game = game;
            return online_flow_new(services, &request);
        }
    }
    if (services->network->page == NULL && ui_button(ui, "nearby", _("Games nearby"))) {
        online->looks_nearby = true;
        return firewall_explain(services);
    }
    const bool joins = ui_button(ui, "join", _("Join by link"));
    const bool watches = ui_button(ui, "watch", _("Watch by link"));
    return joins || watches ? ask_for_code(online, watches, ui_device(ui)) : NULL;
}

static struct scene *add_settings(struct online_menu *online, struct ui *ui)
{
    struct services *services = online->scene.services;
    const int player = online_player_of(services, 0, ui_input(ui)->device);
    const struct player_name name = players_name(services->store, player);
    const bool named = name.text[0] != '\0';
    if (ui_button_with(ui, (struct ui_button){"name", _("Name"), named ? name.text : _("None"),
                                              .cut_note = named})) {
        online->namer = ui_device(ui);
        return name_picker_new(services, game_first_action(services->games), player,
                               &online->picked);
    }
    struct scene *entry = NULL;
    if (services->network->page == NULL) { /* A page has its own relay, and nothing else. */
        entry = add_address(online, ui, &online_relay_setting);
        ui_setting(ui, services->store, &online_upnp_setting);
        entry = entry != NULL ? entry : add_address(online, ui, &online_advertise_setting);
    }
    ui_setting(ui, services->store, &online_delay_setting);
    return entry;
}

static const struct topic *topic_in_focus(const struct ui *ui)
{
    for (size_t i = 0; i < COUNT_OF(topics); i++) {
        if (ui_focused(ui, topics[i].id)) {
            return &topics[i];
        }
    }
    return &topics[0];
}

static void add_picture(const struct online_menu *online, struct ui *ui)
{
    const char *between = topic_in_focus(ui)->between;
    online_picture_add(ui,
                       (struct online_picture){_("A friend"), between != NULL ? _(between) : NULL,
                                               true, online->ticks});
}

static void add_about(const struct online_menu *online, struct ui *ui)
{
    const struct ui_room room = ui_room(ui);
    ui_panel(ui, NULL, (struct ui_box){.grow = 1, .centred = true});
    if (!room.narrow) {
        add_picture(online, ui);
        ui_picture(ui, (struct ui_box){.height = ui_lines(ui, !room.low)});
    }
    ui_column(ui, (struct ui_box){.height = room.narrow ? 0 : ui_lines(ui, ABOUT_LINES),
                                  .widest = ui_cells(ui, ABOUT_WIDTH)});
    ui_text(ui, UI_BODY, _(topic_in_focus(ui)->about));
    ui_end(ui);
    ui_end(ui);
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct online_menu *online = (struct online_menu *)scene;
    const struct ui_room room = ui_room(ui);
    const char *remark = _("Nothing is sent until you host, join or look for games.");
    ui_begin_with(ui, (struct ui_page){_("Online"), .remark = room.narrow ? NULL : remark});
    if (room.narrow && !room.low) {
        add_picture(online, ui);
    }
    ui_row(ui, (struct ui_box){.grow = 1, .stacked = room.narrow});
    ui_column(ui, (struct ui_box){"menu", .width = ui_cells(ui, MENU_WIDTH), .centred = true,
                                  .scrolls = !room.narrow});
    ui_column(ui, (struct ui_box){.large = true});
    struct scene *next = add_ways_in(online, ui);
    ui_end(ui);
    ui_rule(ui);
    next = next != NULL ? next : add_settings(online, ui);
    ui_end(ui);
    add_about(online, ui);
    ui_end(ui);
    if (next != NULL) {
        return scene_push(next);
    }
    return ui_back(ui) ? scene_pop() : scene_stay();
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct online_menu *online = (struct online_menu *)scene;
    (void)input;
    online->ticks++;
    if (online->looks_nearby) {
        online->looks_nearby = false;
        return scene_push(nearby_new(scene->services));
    }
    if (!online->has_code) {
        return scene_stay();
    }
    online->has_code = false;
    return scene_push(online_flow_new(scene->services, &online->request));
}

static void resume(struct scene *scene)
{
    struct online_menu *online = (struct online_menu *)scene;
    if (online->picked != NAME_PICKER_NONE) {
        online_save_player(scene->services, 0, online->namer, online->picked);
        online->picked = NAME_PICKER_NONE;
    }
}

struct scene *online_menu_new(struct services *services)
{
    static const struct scene_type type = {.name = "online",
                                           .frame = frame,
                                           .update = update,
                                           .resume = resume,
                                           .destroy = scene_free};
    struct online_menu *online = scene_new(&type, services, sizeof *online);
    online->picked = NAME_PICKER_NONE;
    return &online->scene;
}

struct scene *online_open_link(struct services *services, const char *link)
{
    if (!code_is_link(link)) {
        return NULL;
    }
    struct visit_request request = visit_request_make(services, DEVICE_CURSOR_KEYS);
    struct error error;
    request.or_watching = true;
    return code_parse(link, &request.code, &error)
               ? online_flow_new(services, &request)
               : dialog_error(services, _("This link cannot be opened"),
                              error_sentence(error.message).message);
}
