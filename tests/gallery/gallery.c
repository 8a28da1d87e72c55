#include "gallery/gallery.h"

#include "core/app/app.h"
#include "core/base/memory.h"
#include "core/gfx/compositor.h"
#include "core/text/language.h"
#include "gallery/inspection.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SIZES = 16, PHONE_SIDE = 500 };

const char *const gallery_names[GALLERY_NAME_COUNT] = {"Łukasz", "Şule", "Олена",           "Νίκος",
                                                       "山田",   "민준", "WWWWWWWWWWWWWWW", "J"};

static struct {
    struct display displays[MOST_SIZES];
    size_t display_count;
    int text; /* 1 for large, 0 for normal, or -1 for both. */
    const char *language;
    const char *folder;
    const char *only;
    int faults;
} wanted = {.text = -1};

/* What is oblong and small is taken for a phone. */
static void add_display(int width, int height)
{
    const bool phone =
        int_min(width, height) < PHONE_SIDE && int_max(width, height) > 2 * int_min(width, height);
    if (wanted.display_count < MOST_SIZES) {
        wanted.displays[wanted.display_count++] =
            (struct display){width, height, 100, .touch = phone};
    }
}

static void save(const struct screen *screen, const char *name)
{
    const struct placement placement = placement_of(screen);
    struct canvas window = canvas_make(placement.window.w, placement.window.h, NULL);
    struct compositor compositor = {0};
    compositor_draw(&compositor, screen, &placement, window.pixels, window.width);
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)window.width,
                       .height = (png_uint_32)window.height,
                       .format = PNG_FORMAT_BGRA,
                       .flags = PNG_IMAGE_FLAG_FAST};
    char *path = memory_printf("%s/%s.png", wanted.folder, name);
    if (png_image_write_to_file(&image, path, 0, window.pixels, 0, NULL) == 0) {
        fail_msg("%s: %s", path, image.message);
    }
    free(path);
    compositor_reset(&compositor);
    canvas_free(&window);
}

static void shoot(struct driver *driver, struct display display, const char *subject)
{
    struct app *app = driver_app(driver);
    char *name =
        memory_printf("%s-%dx%d%s%s%s", subject, display.width, display.height,
                      display.large_text ? "-large" : "",
                      strcmp(wanted.language, LANGUAGE_ENGLISH) != 0 ? "-" : "",
                      strcmp(wanted.language, LANGUAGE_ENGLISH) != 0 ? wanted.language : "");
    for (char *space = name; (space = strchr(space, ' ')) != NULL;) {
        *space = '-';
    }
    /* A pad works the television, if there is one. */
    struct devices *devices = app->arcade->services.devices;
    const enum device used = devices->next.device;
    const bool by_pad = display.height >= 1080 && devices->states[DEVICE_FIRST_PAD].connected;
    devices->next.device = by_pad ? DEVICE_FIRST_PAD : DEVICE_CURSOR_KEYS;
    screen_show_on(&app->screen, display);
    driver_ui(driver)->by_keys = false;
    if (wanted.folder != NULL) {
        save(driver_screen(driver), name);
    }
    struct buffer faults = {0};
    inspection_run(driver, &faults);
    for (const char *line = buffer_text(&faults); *line != '\0'; line += strcspn(line, "\n") + 1) {
        fprintf(stderr, "%s: %.*s\n", name, (int)strcspn(line, "\n"), line);
        wanted.faults++;
    }
    devices->next.device = used;
    buffer_free(&faults);
    free(name);
}

void gallery_dialog(struct driver *driver, const char *scene, const char *id, const char *state)
{
    assert_scene(driver, scene);
    const uint32_t open = driver_ui(driver)->trees[UI_LAYER_MODAL].key;
    if ((open != 0 || id[0] != '\0') && open != ui_key_of(UI_LAYER_MODAL, id)) {
        fail_msg("give gallery_dialog the id of the dialog that is open, which is not \"%s\":\n%s",
                 id, driver_text(driver));
    }
    struct screen *screen = &driver_app(driver)->screen;
    const struct display before = screen->display;
    char *subject = memory_printf("%s%s%s%s%s", scene, id[0] != '\0' ? "-" : "", id,
                                  state != NULL ? "-" : "", state != NULL ? state : "");
    for (size_t i = 0; i < 2 * wanted.display_count; i++) {
        struct display display = wanted.displays[i / 2];
        display.large_text = i % 2 != 0;
        if ((wanted.text < 0 || wanted.text == display.large_text) &&
            (wanted.only == NULL || strstr(subject, wanted.only) != NULL)) {
            shoot(driver, display, subject);
        }
    }
    free(subject);
    screen_show_on(screen, before);
}

void gallery_shot(struct driver *driver, const char *scene, const char *state)
{
    gallery_dialog(driver, scene, "", state);
}

static bool take_option(const char *name, const char *value)
{
    char *end = NULL;
    if (strcmp(name, "--size") == 0) {
        const long width = strtol(value, &end, 10);
        const long height = *end == 'x' ? strtol(end + 1, &end, 10) : 0;
        add_display((int)width, (int)height);
        return *end == '\0' && width >= DISPLAY_LEAST_SIDE && height >= DISPLAY_LEAST_SIDE &&
               width <= INT16_MAX && height <= INT16_MAX;
    }
    if (strcmp(name, "--text") == 0) {
        wanted.text = strcmp(value, "large") == 0;
        return wanted.text == 1 || strcmp(value, "normal") == 0;
    }
    if (strcmp(name, "--language") == 0) {
        wanted.language = value;
        return language_choose(value);
    }
    if (strcmp(name, "--only") == 0) {
        wanted.only = value;
        return true;
    }
    wanted.folder = value;
    return strcmp(name, "--out") == 0;
}

int gallery_main(int argc, char **argv, const struct CMUnitTest *walks, size_t count)
{
    static const int usual[][2] = {{640, 360}, {1280, 800}, {1920, 1080}, {3440, 1440},
                                   {844, 390}, {390, 844},  {360, 360}};
    static const char *const languages[] = {LANGUAGE_ENGLISH, LANGUAGE_PSEUDO};
    for (int i = 1; i < argc; i += 2) {
        if (i + 1 == argc || !take_option(argv[i], argv[i + 1])) {
            fprintf(stderr,
                    "gallery: cannot take %s %s: a size is WxH from 360x360, the text is normal or "
                    "large, and a language is en, qps or one in po/\n",
                    argv[i], i + 1 < argc ? argv[i + 1] : "with no value");
            return 2;
        }
    }
    for (size_t i = 0, given = wanted.display_count; i < COUNT_OF(usual) && given == 0; i++) {
        add_display(usual[i][0], usual[i][1]);
    }
    const char *asked = wanted.language;
    int failed = 0;
    for (size_t i = 0; i < (asked != NULL ? 1 : COUNT_OF(languages)); i++) {
        wanted.language = asked != NULL ? asked : languages[i];
        language_choose(wanted.language);
        failed += _cmocka_run_group_tests(wanted.language, walks, count, NULL, NULL);
    }
    if (wanted.faults > 0) {
        fprintf(stderr, "gallery: %d faults of layout\n", wanted.faults);
    }
    return failed > 0 || wanted.faults > 0;
}
