/* The arcade on an X server of the test's own. The test plays the other programs on that desktop.
 */
#include "core/base/hash.h"
#include "core/base/memory.h"
#include "core/os/clock.h"
#include "core/os/process.h"
#include "core/scene/services.h"
#include "games/registry.h"
#include "support/driver.h"

#include <SDL.h>
#include <SDL_syswm.h>
#include <X11/Xatom.h>
#include <X11/Xutil.h>
#include <stdlib.h>

#define PATIENCE (60 * CLOCK_SECOND)

enum { WINDOW_WIDTH = 640, WINDOW_HEIGHT = 360 };
enum { DESKTOP_WIDTH = 1366, DESKTOP_HEIGHT = 768, RALLY_TICKS = 200 };

static Display *display;

struct visit {
    struct scratch *scratch;
    struct driver *driver;
    Window window;
};

static struct visit visit_start(const char *renderer)
{
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, renderer);
    struct visit visit = {.scratch = scratch_new()};
    visit.driver = DRIVER_START(&registry_games, visit.scratch, "--mute");
    SDL_SysWMinfo info;
    SDL_VERSION(&info.version);
    assert_true(SDL_GetWindowWMInfo(driver_window(visit.driver), &info));
    visit.window = info.info.x11.window;
    return visit;
}

static void visit_end(struct visit *visit)
{
    assert_int_equal(driver_stop(visit->driver), 0);
    scratch_free(visit->scratch);
}

/* Lets the server catch up with both of its clients, and the arcade with the server. */
static void settle(const struct visit *visit)
{
    SDL_SysWMinfo info;
    SDL_VERSION(&info.version);
    assert_true(SDL_GetWindowWMInfo(driver_window(visit->driver), &info));
    XSync(display, False);
    XSync(info.info.x11.display, False);
    driver_run(visit->driver, 2);
}

static Atom atom(const char *name)
{
    return XInternAtom(display, name, False);
}

/* Of the window's pixels, as the server has them. */
static uint32_t picture(const struct visit *visit)
{
    driver_present(visit->driver);
    settle(visit);
    XWindowAttributes size;
    XGetWindowAttributes(display, visit->window, &size);
    XImage *image = XGetImage(display, visit->window, 0, 0, (unsigned)size.width,
                              (unsigned)size.height, AllPlanes, ZPixmap);
    uint32_t hash = HASH_START;
    for (int i = 0; i < size.width * size.height; i++) {
        hash = hash_u32(hash, (uint32_t)XGetPixel(image, i % size.width, i / size.width));
    }
    XDestroyImage(image);
    return hash;
}

struct pictures {
    uint32_t launcher, rally, paused;
};

static struct pictures play_through(const char *renderer)
{
    struct visit visit = visit_start(renderer);
    SDL_RendererInfo info;
    SDL_GetRendererInfo(SDL_GetRenderer(driver_window(visit.driver)), &info);
    assert_string_equal(info.name, renderer);
    /* Where pixels are not whole, the two may round their edges differently. */
    SDL_SetWindowSize(driver_window(visit.driver), DESKTOP_WIDTH, DESKTOP_HEIGHT);
    SDL_SetWindowPosition(driver_window(visit.driver), 0, 0);
    picture(&visit);
    struct pictures pictures = {.launcher = picture(&visit)};
    driver_plug(visit.driver, 0);
    driver_choose(visit.driver, 0, "volleyring");
    driver_choose(visit.driver, 0, "start");
    driver_run(visit.driver, RALLY_TICKS);
    assert_scene(visit.driver, "play");
    pictures.rally = picture(&visit);
    const struct screen *screen = driver_screen(visit.driver);
    assert_int_equal(screen->stage_place.h % screen->stage.height, 0);
    driver_tap(visit.driver, 0, "start");
    pictures.paused = picture(&visit);
    visit_end(&visit);
    return pictures;
}

TEST(opengl_draws_what_the_software_renderer_does)
{
    const struct pictures opengl = play_through("opengl");
    const struct pictures software = play_through("software");
    assert_true(opengl.launcher != opengl.rally && opengl.rally != opengl.paused);
    assert_memory_equal(&opengl, &software, sizeof opengl);
}

TEST(with_no_graphics_card_it_draws_in_software_and_leaves_the_compositor_on)
{
    struct visit visit = visit_start(NULL);
    SDL_RendererInfo info;
    SDL_GetRendererInfo(SDL_GetRenderer(driver_window(visit.driver)), &info);
    assert_string_equal(info.name, "software");
    settle(&visit);
    int count = 0;
    Atom *properties = XListProperties(display, visit.window, &count);
    assert_true(count > 0);
    for (int i = 0; i < count; i++) {
        assert_int_not_equal(properties[i], atom("_NET_WM_BYPASS_COMPOSITOR"));
    }
    XFree(properties);
    visit_end(&visit);
}

TEST(the_first_window_fits_between_the_panels)
{
    const long room[] = {0, 0, DESKTOP_WIDTH, 699};
    const Window root = DefaultRootWindow(display);
    XChangeProperty(display, root, atom("_NET_WORKAREA"), XA_CARDINAL, 32, PropModeReplace,
                    (const unsigned char *)room, COUNT_OF(room));
    XSync(display, False);
    struct visit visit = visit_start(NULL);
    XWindowAttributes size;
    settle(&visit);
    XGetWindowAttributes(display, visit.window, &size);
    XDeleteProperty(display, root, atom("_NET_WORKAREA"));
    XSync(display, False);
    assert_in_range(size.height, 640, 670);
    visit_end(&visit);
}

TEST(a_paste_that_never_arrives_is_told_from_an_empty_one)
{
    struct visit visit = visit_start(NULL);
    const struct desktop *desktop = driver_services(visit.driver)->desktop;
    char *text = desktop->paste();
    assert_string_equal(text, "");
    free(text);
    const Window silent =
        XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
    XSetSelectionOwner(display, atom("CLIPBOARD"), silent, CurrentTime);
    settle(&visit);
    assert_null(desktop->paste());
    desktop->copy("[-]");
    text = desktop->paste();
    assert_string_equal(text, "[-]");
    free(text);
    visit_end(&visit);
}

/* As a window manager does it. */
static void manage(const struct visit *visit, bool fullscreen)
{
    const Atom state = atom("_NET_WM_STATE_FULLSCREEN");
    XMoveResizeWindow(display, visit->window, 0, 0, fullscreen ? DESKTOP_WIDTH : WINDOW_WIDTH,
                      fullscreen ? DESKTOP_HEIGHT : WINDOW_HEIGHT);
    settle(visit);
    XChangeProperty(display, visit->window, atom("_NET_WM_STATE"), XA_ATOM, 32, PropModeReplace,
                    (const unsigned char *)&state, fullscreen);
    settle(visit);
}

TEST(options_follows_the_window_manager_into_fullscreen_and_out)
{
    struct visit visit = visit_start(NULL);
    driver_choose(visit.driver, DRIVER_KEYS, "options");
    manage(&visit, true);
    assert_shows(visit.driver, "fullscreen", "\nOn\n");
    manage(&visit, false);
    assert_shows(visit.driver, "fullscreen", "\nOff\n");
    visit_end(&visit);
}

/* Xvfb picks a free display, and prints its number once it is ready. It leaves with its last
 * client. */
static struct child_process *start_server(void)
{
    const char *const command[] = {"Xvfb",    "-displayfd", "1",           "-terminate",
                                   "-screen", "0",          "1366x768x24", NULL};
    struct error error;
    const char *number = NULL;
    struct child_process *server = process_spawn("/usr/bin/env", command, &error);
    if (server != NULL && process_read_line(server, &number, PATIENCE) == PROCESS_OK) {
        char *name = memory_printf(":%s", number);
        SDL_setenv("DISPLAY", name, 1);
        display = XOpenDisplay(name);
        free(name);
    }
    return server;
}

TEST(the_density_is_the_one_that_the_desktop_names)
{
    static const char resources[] = "Xft.dpi: 144\n";
    const Window root = DefaultRootWindow(display);
    XChangeProperty(display, root, XA_RESOURCE_MANAGER, XA_STRING, 8, PropModeReplace,
                    (const unsigned char *)resources, sizeof resources - 1);
    XSync(display, False);
    struct visit visit = visit_start("software");
    assert_int_equal(driver_screen(visit.driver)->display.density, 150);
    visit_end(&visit);

    XDeleteProperty(display, root, XA_RESOURCE_MANAGER);
    XSync(display, False);
    visit = visit_start("software");
    assert_int_equal(driver_screen(visit.driver)->display.density, 100);
    visit_end(&visit);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_density_is_the_one_that_the_desktop_names),
        cmocka_unit_test(opengl_draws_what_the_software_renderer_does),
        cmocka_unit_test(with_no_graphics_card_it_draws_in_software_and_leaves_the_compositor_on),
        cmocka_unit_test(the_first_window_fits_between_the_panels),
        cmocka_unit_test(options_follows_the_window_manager_into_fullscreen_and_out),
        cmocka_unit_test(a_paste_that_never_arrives_is_told_from_an_empty_one),
    };
    struct child_process *server = start_server();
    int status = TESTING_SKIPPED;
    if (display != NULL) {
        driver_use_display("x11");
        status = cmocka_run_group_tests(tests, NULL, NULL);
        XCloseDisplay(display);
    }
    if (server != NULL) {
        process_end(server, display != NULL ? PATIENCE : 0);
    }
    return status;
}
