#include "support/driver.h"

#include "core/app/app.h"
#include "core/base/memory.h"
#include "core/base/utf8.h"
#include "core/gfx/placement.h"
#include "core/os/clock.h"
#include "core/ui/focus.h"
#include "support/simulated.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_ARGUMENTS = 24, WORD_SIZE = 32, UNMAPPED_BUTTONS = 12, UNMAPPED_AXES = 4 };
enum { SWIPE_STEPS = 4, SWIPE_REST = 12 };

#define FRAME (CLOCK_SECOND / SCENE_TICK_RATE)
#define PATIENCE (60 * CLOCK_SECOND)

struct virtual_pad {
    SDL_Joystick *joystick;
    bool mapped;
    int rumbles;
};

struct driver {
    struct app *app;
    struct simulated_link *link;
    struct desktop desktop;
    SDL_Window *window;
    int64_t now;
    int sounds;
    struct buffer transcript;
    struct buffer words;
    bool fingers_down[INPUT_MAX_FINGERS];
    struct virtual_pad pads[DEVICE_MAX_PADS];
};

static const char *video_driver = "dummy";

static bool open_no_link(const char *url)
{
    (void)url;
    return false;
}

void driver_use_display(const char *driver)
{
    video_driver = driver;
}

struct SDL_Window *driver_window(struct driver *driver)
{
    return driver->window;
}

struct driver *driver_start(const struct game_list *games, struct scratch *scratch,
                            const char *const *arguments)
{
    SDL_setenv("SDL_VIDEODRIVER", video_driver, 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 0);
    if (strcmp(video_driver, "wayland") != 0) { /* There, the arcade must see to this itself. */
        SDL_setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
    }
    /* Whatever pads this machine really has must stay out of it. */
    SDL_setenv("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x0000/0x0000", 1);

    const char *const always[] = {"ringside", "--seed=1", "--data-dir",
                                  scratch_path(scratch, "data")};
    char *owned[MAX_ARGUMENTS];
    char *argv[MAX_ARGUMENTS + 1] = {0};
    size_t argc = 0;
    for (; argc < COUNT_OF(always) || arguments[argc - COUNT_OF(always)] != NULL; argc++) {
        assert_true(argc < MAX_ARGUMENTS);
        argv[argc] = owned[argc] = memory_string(
            argc < COUNT_OF(always) ? always[argc] : arguments[argc - COUNT_OF(always)]);
    }
    struct arguments parsed;
    struct error error;
    struct driver *driver = memory_new(1, sizeof *driver);
    if (arguments_parse(games, (int)argc, argv, &parsed, &error)) {
        driver->app = app_open(games, &parsed, &error);
    }
    for (size_t i = 0; i < argc; i++) {
        free(owned[i]);
    }
    if (driver->app == NULL) {
        fail_msg("%s", error.message);
        abort();
    }
    driver->link = simulated_link_new(1);
    driver_services(driver)->network = simulated_link_add_machine(driver->link, 0);
    /* That network is behind no firewall, and no test is to start a browser. */
    driver->desktop = *driver_services(driver)->desktop;
    driver->desktop.asks_about_firewall = false;
    driver->desktop.open_link = open_no_link;
    driver_services(driver)->desktop = &driver->desktop;
    driver->window = window_handle(driver->app->platform.window);
    driver_run(driver, 1);
    app_draw(driver->app); /* The mouse is placed by the last frame drawn. */
    return driver;
}

int driver_stop(struct driver *driver)
{
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    driver_run(driver, 2);
    assert_false(driver_running(driver));
    const int status = (int)app_close(driver->app);
    simulated_link_free(driver->link);
    buffer_free(&driver->transcript);
    buffer_free(&driver->words);
    free(driver);
    return status;
}

bool driver_running(const struct driver *driver)
{
    return app_running(driver->app);
}

void driver_run(struct driver *driver, int ticks)
{
    for (int i = 0; i < ticks && driver_running(driver); i++) {
        driver->now += FRAME;
        simulated_link_advance(driver->link, FRAME);
        app_update(driver->app, driver->now);
        driver->sounds += (int)driver_services(driver)->cues.count;
    }
}

struct simulated_link *driver_link(struct driver *driver)
{
    return driver->link;
}

long driver_ticks(const struct driver *driver)
{
    return (long)(driver->now / FRAME);
}

int driver_sounds(const struct driver *driver)
{
    return driver->sounds;
}

const struct screen *driver_screen(struct driver *driver)
{
    struct fonts *fonts = driver->app->platform.fonts;
    buffer_resize(&driver->transcript, 0);
    fonts->transcript = &driver->transcript;
    if (driver_running(driver)) {
        stack_draw(&driver->app->arcade->stack, &driver->app->screen);
    }
    fonts->transcript = NULL;
    return &driver->app->screen;
}

const char *driver_text(struct driver *driver)
{
    driver_screen(driver);
    /* A paragraph is drawn in lines, and a test should not depend on where they break. */
    const struct ui *ui =
        driver_running(driver) ? stack_top(&driver->app->arcade->stack)->ui : NULL;
    for (int i = 0; ui != NULL && i < ui->count; i++) {
        const struct ui_node *node = &ui->nodes[i];
        if (node->kind == UI_TEXT && node->layer == ui->top &&
            node->rect.h > text_cell_height(node->style) &&
            !rect_empty(rect_intersect(node->rect, node->clip))) {
            buffer_printf(&driver->transcript, "%s\n", node->text);
        }
    }
    return buffer_text(&driver->transcript);
}

static const char *text_within(struct driver *driver, const struct ui *ui,
                               const struct ui_node *outer)
{
    buffer_resize(&driver->words, 0);
    for (int i = 0; i < ui->count; i++) {
        const struct ui_node *node = &ui->nodes[i];
        const char *words = node->kind == UI_TEXT ? node->text : node->box.words;
        if (words != NULL && ui_is_within(ui, node, outer)) {
            buffer_printf(&driver->words, "%s\n", words);
        }
    }
    return buffer_text(&driver->words);
}

const char *driver_focused_text(struct driver *driver)
{
    const struct ui *ui = driver_ui(driver);
    const struct ui_node *node = focus_node(ui, UI_SHARED_FOCUS);
    if (node == NULL) {
        return "";
    }
    UI_EACH_CHILD(ui, node, row) {
        if (row->skin == UI_SKIN_LIST_ROW && row->selected) {
            return text_within(driver, ui, row);
        }
    }
    return text_within(driver, ui, node);
}

struct ui *driver_ui(struct driver *driver)
{
    assert_true(driver_running(driver));
    stack_describe(&driver->app->arcade->stack);
    return stack_top(&driver->app->arcade->stack)->ui;
}

const char *driver_text_of(struct driver *driver, const char *id)
{
    const struct ui *ui = driver_ui(driver);
    const struct ui_node *outer = ui_find(ui, ui_key_of(ui->top, id));
    if (outer == NULL) {
        fail_msg("nothing has the id \"%s\" in:\n%s", id, driver_text(driver));
    }
    return text_within(driver, ui, outer);
}

struct app *driver_app(struct driver *driver)
{
    return driver->app;
}

void driver_present(struct driver *driver)
{
    driver->app->stale = true;
    app_draw(driver->app);
}

void driver_run_until(struct driver *driver, const char *text, int limit)
{
    /* Reading the screen means drawing it, so a long wait looks less and less often. */
    for (int ticks = 0; ticks < limit && strstr(driver_text(driver), text) == NULL;) {
        const int stride = int_min(1 + ticks / SCENE_TICK_RATE, int_min(10, limit - ticks));
        driver_run(driver, stride);
        ticks += stride;
    }
    assert_sees(driver, text);
}

static bool sees(struct driver *driver, const char *text)
{
    return strstr(driver_text(driver), text) != NULL;
}

static bool is_in(struct driver *driver, const char *scene)
{
    return driver_in(driver, scene);
}

static void await(struct driver *driver, bool (*has_come)(struct driver *, const char *),
                  const char *what)
{
    const int64_t deadline = clock_now() + PATIENCE;
    while (!has_come(driver, what)) {
        if (clock_now() > deadline) {
            fail_msg("\"%s\" never came, and the screen has:\n%s", what, driver_text(driver));
        }
        clock_sleep(FRAME);
        driver_run(driver, 1);
    }
}

void driver_await(struct driver *driver, const char *text)
{
    await(driver, sees, text);
}

void driver_await_id(struct driver *driver, const char *id)
{
    await(driver, driver_has, id);
}

void driver_await_scene(struct driver *driver, const char *scene)
{
    await(driver, is_in, scene);
}

const char *driver_scene(const struct driver *driver)
{
    return driver_running(driver) ? stack_top(&driver->app->arcade->stack)->type->name : "";
}

bool driver_in(const struct driver *driver, const char *scene)
{
    return strcmp(driver_scene(driver), scene) == 0;
}

struct services *driver_services(struct driver *driver)
{
    return &driver->app->arcade->services;
}

uint32_t driver_window_hash(struct driver *driver, bool whole)
{
    SDL_Surface *surface = SDL_GetWindowSurface(driver->window);
    if (whole) {
        SDL_FillRect(surface, NULL, 0);
        video_invalidate(driver->app->platform.video);
    }
    driver_present(driver);
    uint32_t hash = 0;
    const uint32_t *pixels = surface->pixels;
    for (int i = 0; i < surface->h * surface->pitch / (int)sizeof *pixels; i++) {
        hash = hash * 31 + (pixels[i] & ~CANVAS_CLEAR);
    }
    return hash;
}

void driver_shot(struct driver *driver, const char *name)
{
    const char *folder = getenv("RINGSIDE_SHOTS");
    if (folder == NULL) {
        return;
    }
    if (getenv("RINGSIDE_SHOTS_LARGE") != NULL) {
        SDL_SetWindowSize(driver->window, 1920, 1080);
    }
    driver_present(driver);
    char *path = memory_printf("%s/%s.bmp", folder, name);
    assert_int_equal(SDL_SaveBMP(SDL_GetWindowSurface(driver->window), path), 0);
    free(path);
}

/* Pads */

static int count_rumble(void *pad, Uint16 low, Uint16 high)
{
    ((struct virtual_pad *)pad)->rumbles += low > 0 || high > 0;
    return 0;
}

void driver_plug_model(struct driver *driver, int pad, const struct driver_model *model)
{
    struct virtual_pad *own = &driver->pads[pad];
    const bool mapped = !model->unmapped;
    const SDL_VirtualJoystickDesc description = {
        .version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
        .type = mapped ? SDL_JOYSTICK_TYPE_GAMECONTROLLER : SDL_JOYSTICK_TYPE_ARCADE_STICK,
        .name = model->name,
        .vendor_id = model->vendor,
        .product_id = model->product,
        .naxes = mapped ? SDL_CONTROLLER_AXIS_MAX : UNMAPPED_AXES,
        .nbuttons = mapped ? SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1 : UNMAPPED_BUTTONS,
        .userdata = own,
        .Rumble = count_rumble,
    };
    assert_null(own->joystick);
    *own = (struct virtual_pad){SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description)), mapped,
                                0};
    assert_non_null(own->joystick);
    SDL_JoystickSetVirtualAxis(own->joystick, 1, model->second_axis_rest);
    SDL_JoystickSetVirtualButton(own->joystick, 0, model->first_button_stuck);
    driver_run(driver, 1);
}

void driver_plug(struct driver *driver, int pad)
{
    driver_plug_model(driver, pad, &(struct driver_model){.name = "Virtual pad"});
}

void driver_plug_unmapped(struct driver *driver, int pad)
{
    driver_plug_model(driver, pad,
                      &(struct driver_model){.name = "Virtual stick", .unmapped = true});
}

void driver_unplug(struct driver *driver, int pad)
{
    SDL_Joystick *joystick = driver->pads[pad].joystick;
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(joystick)) {
            SDL_JoystickDetachVirtual(index);
        }
    }
    SDL_JoystickClose(joystick);
    driver->pads[pad].joystick = NULL;
    driver_run(driver, 1);
}

static int number_in(const char *name)
{
    return (int)strtol(name, NULL, 10);
}

void driver_axis(struct driver *driver, int pad, const char *axis, int value)
{
    const struct virtual_pad *own = &driver->pads[pad];
    const int index = own->mapped ? SDL_GameControllerGetAxisFromString(axis) : number_in(axis);
    /* A raw trigger spans the whole range. */
    const bool trigger = own->mapped && index >= SDL_CONTROLLER_AXIS_TRIGGERLEFT;
    const int raw = trigger ? 2 * value + SDL_JOYSTICK_AXIS_MIN : value;
    assert_int_equal(SDL_JoystickSetVirtualAxis(own->joystick, index, (Sint16)raw), 0);
    driver_run(driver, 1);
}

void driver_set(struct driver *driver, int pad, const char *button, bool down)
{
    const struct virtual_pad *own = &driver->pads[pad];
    const int index =
        own->mapped ? SDL_GameControllerGetButtonFromString(button) : number_in(button);
    assert_int_equal(SDL_JoystickSetVirtualButton(own->joystick, index, down), 0);
}

void driver_hold(struct driver *driver, int pad, const char *button, bool down)
{
    if (strstr(button, "trigger") != NULL) {
        driver_axis(driver, pad, button, down ? SDL_JOYSTICK_AXIS_MAX : 0);
    } else {
        driver_set(driver, pad, button, down);
        driver_run(driver, 1);
    }
}

/* Copies the first of the words, and moves past it. False if there is none. */
static bool next_word(const char **words, char word[WORD_SIZE])
{
    const size_t size = strcspn(*words, " ");
    snprintf(word, WORD_SIZE, "%.*s", (int)size, *words);
    *words += size + strspn(*words + size, " ");
    return size > 0;
}

void driver_tap(struct driver *driver, int pad, const char *buttons)
{
    for (char button[WORD_SIZE]; next_word(&buttons, button);) {
        driver_hold(driver, pad, button, true);
        driver_hold(driver, pad, button, false);
    }
}

int driver_rumbles(const struct driver *driver, int pad)
{
    return driver->pads[pad].rumbles;
}

/* Keyboard, mouse and window */

static void deliver(struct driver *driver, SDL_Event event)
{
    assert_true(SDL_PushEvent(&event) >= 0);
    driver_run(driver, 1);
}

void driver_hold_key(struct driver *driver, const char *key, bool down)
{
    static const struct {
        const char *prefix;
        Uint16 modifier;
    } modifiers[] = {{"Ctrl+", KMOD_LCTRL},
                     {"Shift+", KMOD_LSHIFT},
                     {"Alt+", KMOD_LALT},
                     {"AltGr+", KMOD_RALT},
                     {"Super+", KMOD_LGUI}};
    SDL_Keysym keysym = {0};
    for (size_t round = 0; round < COUNT_OF(modifiers) * COUNT_OF(modifiers); round++) {
        const char *prefix = modifiers[round % COUNT_OF(modifiers)].prefix;
        if (strncmp(key, prefix, strlen(prefix)) == 0) {
            keysym.mod |= modifiers[round % COUNT_OF(modifiers)].modifier;
            key += strlen(prefix);
        }
    }
    keysym.scancode = SDL_GetScancodeFromName(key);
    keysym.sym = SDL_GetKeyFromScancode(keysym.scancode);
    assert_int_not_equal(keysym.scancode, SDL_SCANCODE_UNKNOWN);
    deliver(driver, (SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = keysym}});
}

void driver_key(struct driver *driver, const char *keys)
{
    for (char key[WORD_SIZE]; next_word(&keys, key);) {
        driver_hold_key(driver, key, true);
        driver_hold_key(driver, key, false);
    }
}

void driver_type(struct driver *driver, const char *text)
{
    const size_t size = strlen(text);
    for (size_t at = 0; at < size;) {
        const size_t start = at;
        if (utf8_next(text, size, &at) == '\n') {
            driver_key(driver, "Return");
        } else {
            SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
            memcpy(event.text.text, text + start, at - start);
            deliver(driver, event);
        }
    }
}

void driver_mouse(struct driver *driver, int x, int y, bool down)
{
    const struct placement placement = placement_of(&driver->app->screen);
    const struct rect pixel = placement_project(&placement, (struct rect){x, y, 1, 1});
    const int window_x = pixel.x + pixel.w / 2;
    const int window_y = pixel.y + pixel.h / 2;
    if (down == driver_services(driver)->devices->next.mouse.held) {
        deliver(driver,
                (SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = window_x, .y = window_y}});
    } else {
        deliver(driver,
                (SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                       .button = SDL_BUTTON_LEFT,
                                       .x = window_x,
                                       .y = window_y}});
    }
}

void driver_click(struct driver *driver, int x, int y)
{
    driver_mouse(driver, x, y, true);
    driver_mouse(driver, x, y, false);
}

void driver_wheel(struct driver *driver, int notches)
{
    deliver(driver, (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = notches}});
}

void driver_use_touch(struct driver *driver, int width, int height)
{
    driver->app->platform.touch = true;
    driver_resize(driver, width, height);
}

void driver_finger(struct driver *driver, int finger, int x, int y, bool down)
{
    const struct placement placement = placement_of(&driver->app->screen);
    const struct rect pixel = placement_project(&placement, (struct rect){x, y, 1, 1});
    const Uint32 change = down ? SDL_FINGERDOWN : SDL_FINGERUP;
    const Uint32 type = down == driver->fingers_down[finger] ? SDL_FINGERMOTION : change;
    driver->fingers_down[finger] = down;
    deliver(driver, (SDL_Event){.tfinger = {.type = type,
                                            .touchId = 1,
                                            .fingerId = finger,
                                            .x = ((float)pixel.x + (float)pixel.w / 2) /
                                                 (float)placement.window.w,
                                            .y = ((float)pixel.y + (float)pixel.h / 2) /
                                                 (float)placement.window.h}});
}

void driver_touch(struct driver *driver, int x, int y)
{
    driver_finger(driver, 0, x, y, true);
    driver_finger(driver, 0, x, y, false);
}

void driver_swipe(struct driver *driver, int x, int y, int by_x, int by_y)
{
    for (int step = 0; step <= SWIPE_STEPS; step++) {
        driver_finger(driver, 0, x + by_x * step / SWIPE_STEPS, y + by_y * step / SWIPE_STEPS,
                      true);
    }
    driver_run(driver, SWIPE_REST);
    driver_finger(driver, 0, x + by_x, y + by_y, false);
}

void driver_drop(struct driver *driver, const char *path)
{
    SDL_Event event = {.drop = {.type = SDL_DROPFILE}};
    SDL_asprintf(&event.drop.file, "%s", path); /* The arcade frees it. */
    deliver(driver, event);
    driver_run(driver, 1); /* A drop ends its frame's polling, and SDL takes a frame to go on. */
}

void driver_open_link(struct driver *driver, const char *fragment)
{
    arcade_open_link(driver->app->arcade, fragment);
    driver_run(driver, 1);
}

void driver_focus(struct driver *driver, bool focused)
{
    const Uint8 change = focused ? SDL_WINDOWEVENT_FOCUS_GAINED : SDL_WINDOWEVENT_FOCUS_LOST;
    deliver(driver, (SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = change}});
}

void driver_resize(struct driver *driver, int width, int height)
{
    SDL_SetWindowSize(driver->window, width, height);
    driver_run(driver, 1);
    driver_present(driver);
}
