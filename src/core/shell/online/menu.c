#include "core/shell/online/menu.h"

#include "core/base/memory.h"
#include "core/base/utf8.h"
#include "core/scene/menu.h"
#include "core/scene/text_entry.h"
#include "core/shell/online/flow.h"
#include "core/shell/online/nearby.h"
#include "core/shell/online/picture.h"
#include "core/shell/online/preferences.h"
#include "core/shell/setup/name_picker.h"
#include "core/ui/theme.h"

#include <string.h>

const char online_menu_about[] =
    "Play a friend in another room or another country, with up to four "
    "more watching. Your own player always answers at once.";

/* There is a ROW_HOST for each action game, and one of each of the others. */
enum row {
    ROW_HOST,
    ROW_NEARBY,
    ROW_JOIN,
    ROW_WATCH,
    ROW_NAME,
    ROW_RELAY,
    ROW_ADVERTISE,
    ROW_DELAY,
    ROW_BACK,
    ROW_COUNT
};

static const struct {
    const char *label;
    const char *between; /* For the picture. */
    const char *about;
} rows[ROW_COUNT] = {
    [ROW_HOST] =
        {"Host", NULL,
         "Open a game, and choose its settings. It is listed on your home network, and you "
         "get a code to send to a friend anywhere else.\n\nEither side may bring a partner, "
         "where the game has doubles."},
    [ROW_NEARBY] = {"Games nearby", "Home",
                    "List the games that are open on your home network, to play or to watch.\n\nNo "
                    "code is needed: the host lets you in with a press."},
    [ROW_JOIN] = {"Join by code", NULL,
                  "Paste the long code that the host has sent you, or pick out the six letters of "
                  "their room.\n\nA room's code needs the same relay as the host has."},
    [ROW_WATCH] =
        {"Watch by code", NULL,
         "Up to four people can watch a game, and may come at any time.\n\nThe code is the "
         "same as the players'. You get the replay too."},
    [ROW_NAME] =
        {"Name", NULL,
         "What the others see you as. Your own character and controls come with it.\n\nIt is "
         "all that they learn of you, but for your address and what you press."},
    [ROW_RELAY] =
        {"Relay", "Relay",
         "A relay gives six-letter room codes, and gets two players through their routers "
         "with nothing to set up. It cannot read the match.\n\nThere is none unless you name "
         "one. Anyone can run ringside-relay on a public machine."},
    [ROW_ADVERTISE] =
        {"Public address", "Router",
         "To host with no relay, forward a UDP port of your router to the same port of "
         "this machine. Then give your public address and that port here, and your "
         "codes will lead to it."},
    [ROW_DELAY] = {"Input delay", NULL,
                   "Your presses can wait for up to 3 ticks, so that they reach the other side in "
                   "time and it has less to guess.\n\nLess feels sharper, and more looks steadier. "
                   "Automatic goes by the ping."},
    [ROW_BACK] = {"Back", NULL,
                  "Nothing is sent or opened until you host, join or look for games."},
};

enum { ROW_HEIGHT = 29, MENU_WIDTH = 280, PANEL_PADDING = 16, LONGEST_ENTRY = 120 };

struct online_menu {
    struct scene scene;
    struct menu menu;
    int game_count;
    const struct setting *edited;
    char shown[UTF8_MAX_BYTES * LONGEST_ENTRY + 1]; /* Its text as the editing began. */
    bool has_code;
    struct visit_request request; /* What the code that is being entered is for. */
    int picked;
    int ticks;
};

/* The action game at that place among them, or NULL. */
static const struct game *action_game(const struct game_list *games, int place)
{
    for (size_t i = 0; i < games->count; i++) {
        if (games->items[i]->action != NULL && place-- == 0) {
            return games->items[i];
        }
    }
    return NULL;
}

static enum row row_at(const struct online_menu *online, int place)
{
    return (enum row)int_max(ROW_HOST, place - online->game_count + 1);
}

static bool accept_code(void *context, const char *text, struct error *error)
{
    struct online_menu *online = context;
    struct code *code = &online->request.code;
    online->has_code =
        code_parse(text, code, error) &&
        (code->room[0] == '\0' ||
         settings_text(online->scene.services->store, &online_relay_setting)[0] != '\0' ||
         ERROR_FAIL(error, "a room's code needs a relay: go back and set the host's"));
    if (!online->has_code) {
        *error = visit_sentence(error->message);
    }
    return online->has_code;
}

/* A name is not looked up until it is used. */
static bool accept_address(void *context, const char *text, struct error *error)
{
    const struct online_menu *online = context;
    char name[LONGEST_ENTRY + 1];
    uint16_t port = 0;
    if (text[0] != '\0' &&
        (strchr(text, ' ') != NULL || !address_split(text, name, sizeof name, &port, error))) {
        return ERROR_FAIL(error, "Give ADDRESS:PORT, such as 192.0.2.1:27616, or nothing.");
    }
    if (strcmp(text, online->shown) != 0) {
        settings_set_text(online->scene.services->store, online->edited, text);
    }
    return true;
}

static struct scene *edit_address(struct online_menu *online, const struct setting *setting)
{
    struct services *services = online->scene.services;
    online->edited = setting;
    utf8_copy(online->shown, sizeof online->shown, settings_text(services->store, setting));
    return text_entry_new(services,
                          (struct text_entry){setting->label, .text = online->shown,
                                              .longest = LONGEST_ENTRY, .verbatim = true,
                                              .accept = accept_address, .context = online});
}

static struct scene_change choose(struct online_menu *online, enum row row, enum device device)
{
    struct services *services = online->scene.services;
    online->request = visit_request_make(services, device);
    switch (row) {
    case ROW_HOST:
        online->request.game = action_game(services->games, online->menu.focus);
        return scene_push(online_flow_or_error(services, &online->request));
    case ROW_NEARBY:
        return scene_push(nearby_new(services));
    case ROW_JOIN:
    case ROW_WATCH:
        online->request.watching = row == ROW_WATCH;
        return scene_push(text_entry_new(
            services,
            (struct text_entry){"The host's code", .longest = LONGEST_ENTRY, .capitals = true,
                                .accept = accept_code, .context = online}));
    case ROW_NAME:
        return scene_push(name_picker_new(services, action_game(services->games, 0),
                                          settings_get(services->store, &online_player_settings[0]),
                                          &online->picked));
    case ROW_RELAY:
        return scene_push(edit_address(online, &online_relay_setting));
    case ROW_ADVERTISE:
        return scene_push(edit_address(online, &online_advertise_setting));
    default:
        return scene_pop();
    }
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct online_menu *online = (struct online_menu *)scene;
    online->ticks++;
    if (online->picked != NAME_PICKER_NONE) {
        online_save_player(scene->services->store, 0, online->picked);
        online->picked = NAME_PICKER_NONE;
    }
    if (online->has_code) {
        online->has_code = false;
        return scene_push(online_flow_or_error(scene->services, &online->request));
    }
    const struct menu_event event = menu_update(&online->menu, input, scene->services);
    const enum row row = row_at(online, online->menu.focus);
    if (event.back) {
        return scene_pop();
    }
    if (row != ROW_DELAY) {
        return event.chosen ? choose(online, row, input->device) : scene_stay();
    }
    const int step = menu_adjustment(event, scene->services);
    if (step != 0) {
        settings_cycle(scene->services->store, &online_delay_setting, step);
    }
    return scene_stay();
}

/* What a row is set to, or NULL if it is no setting. */
static const char *text_of(struct store *store, enum row row, struct player_name *name)
{
    switch (row) {
    case ROW_NAME:
        *name = players_name(store, settings_get(store, &online_player_settings[0]));
        return name->text;
    case ROW_RELAY:
        return settings_text(store, &online_relay_setting);
    case ROW_ADVERTISE:
        return settings_text(store, &online_advertise_setting);
    case ROW_DELAY:
        return choice_label(
            &online_delay_setting.choices[settings_get(store, &online_delay_setting)]);
    default:
        return NULL;
    }
}

static void draw_row(const struct online_menu *online, struct canvas *canvas, int place)
{
    const struct services *services = online->scene.services;
    const enum row row = row_at(online, place);
    char label[RECORDING_LABEL_SIZE];
    snprintf(label, sizeof label, "%s%s%s", rows[row].label, row == ROW_HOST ? " " : "",
             row == ROW_HOST ? action_game(services->games, place)->title : "");
    struct player_name name;
    const char *text = text_of(services->store, row, &name);
    const bool with_arrows = row == ROW_DELAY && place == online->menu.focus;
    menu_draw_row(&online->menu, canvas, place, label, with_arrows ? text : NULL);
    if (text != NULL && !with_arrows) {
        const struct rect area = menu_row_rect(&online->menu, place);
        const int room = area.w - (int)strlen(label) * FONT_LARGE_WIDTH - 3 * THEME_MARGIN;
        text_draw(canvas, area.x + area.w - THEME_MARGIN,
                  area.y + (area.h - FONT_SMALL_HEIGHT + 1) / 2,
                  (struct text_style){THEME_DIM, FONT_SMALL, TEXT_ALIGN_RIGHT, 1, room},
                  text[0] != '\0' ? text : "None");
    }
}

static void draw(const struct scene *scene, struct screen *screen)
{
    const struct online_menu *online = (const struct online_menu *)scene;
    struct canvas *canvas = &screen->canvas;
    const enum row row = row_at(online, online->menu.focus);
    const struct rect list = rect_inset(online->menu.area, -THEME_GAP);
    const struct rect panel = {list.x + list.w + THEME_GAP, list.y,
                               THEME_BODY.w - list.w - THEME_GAP, list.h};
    theme_header(canvas, "Online", NULL);
    theme_panel(canvas, list);
    menu_draw_frame(&online->menu, canvas);
    for (int place = online->menu.top; place < menu_end(&online->menu); place++) {
        draw_row(online, canvas, place);
    }
    theme_panel(canvas, panel);
    struct rect inside = rect_inset(panel, PANEL_PADDING);
    inside.y += THEME_MARGIN;
    online_picture_draw(
        canvas, inside,
        (struct online_picture){{"You", "A friend"}, rows[row].between, true, online->ticks});
    inside.y += PICTURE_HEIGHT + PANEL_PADDING;
    inside.h -= PICTURE_HEIGHT + PANEL_PADDING;
    canvas_fill(canvas, (struct rect){inside.x, inside.y, inside.w, 1}, THEME_LINE);
    inside.y += PANEL_PADDING;
    inside.h -= PANEL_PADDING;
    text_draw_wrapped(canvas, inside, (struct text_style){.colour = THEME_TEXT}, rows[row].about);
}

static void hints(const struct scene *scene, struct hints *hints)
{
    (void)scene;
    menu_add_hints(hints, "back");
}

static const struct scene_type menu_type = {
    .name = "online",
    .update = update,
    .draw = draw,
    .hints = hints,
    .destroy = scene_free,
};

struct scene *online_menu_new(struct services *services)
{
    struct online_menu *online = memory_new(1, sizeof *online);
    online->scene = (struct scene){.type = &menu_type, .services = services};
    while (action_game(services->games, online->game_count) != NULL) {
        online->game_count++;
    }
    struct rect area = rect_inset(THEME_BODY, THEME_GAP);
    area.w = MENU_WIDTH;
    area.h -= THEME_GAP;
    online->menu = (struct menu){
        .area = area, .row_height = ROW_HEIGHT, .count = online->game_count + ROW_COUNT - 1};
    online->picked = NAME_PICKER_NONE;
    return &online->scene;
}
