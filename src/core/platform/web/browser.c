/* The platform where the arcade is a page, whose scripts own the loop. */
#include "core/platform/system.h"

#include "core/base/memory.h"
#include "core/base/translate.h"
#include "core/os/clock.h"
#include "core/platform/keyboard.h"
#include "core/platform/web/page.h"

#include <emscripten.h>
#include <stdlib.h>

/* For page/loop.js. A page has no Quit, so frames go on until its tab is closed. */
void browser_frame(double milliseconds);
void browser_finish(void);

/* For page/words.js. */
const char *browser_translate(const char *english);

/* For tests/ports. It lasts until the next call. */
const char *browser_outline(void);

static const struct desktop *keyboard;
static struct platform_loop running;

/* SDL keeps the text too, for a paste that the page cannot serve, such as a pad's. */
static void copy(const char *text)
{
    keyboard->copy(text);
    page_copy(text);
}

static char *paste(void)
{
    page_note_paste();
    return keyboard->paste();
}

static const char *key_label(int code)
{
    const int character = page_key_character(code);
    return character != 0 && character <= UINT8_MAX ? SDL_GetKeyName(character)
                                                    : keyboard->key_label(code);
}

const struct desktop *system_desktop(struct window *window)
{
    static const struct desktop_sharing sharing = {page_copy_link,         page_download,
                                                   page_choose_files,      page_show_files,
                                                   page_files_are_at_risk, page_fetch_clipboard};
    static struct desktop desktop;
    keyboard = keyboard_desktop(window_handle(window));
    desktop = *keyboard;
    desktop.copy = copy;
    desktop.paste = paste;
    desktop.key_label = key_label;
    desktop.sharing = &sharing;
    return &desktop;
}

bool system_pad_fits_mapping(int index)
{
    return page_pad_is_standard(index);
}

/* page/storage.js keeps this folder. */
char *platform_data_folder(void)
{
    return memory_string("/ringside");
}

bool system_expects_fingers(void)
{
    return page_expects_fingers();
}

void system_set_typing(const struct window *window, bool typing, struct rect place)
{
    (void)window;
    page_set_typing(typing, place.x, place.y, place.w, place.h);
}

void platform_set_audible(bool audible)
{
    page_set_audible(audible);
}

int platform_run(const struct platform_loop *loop)
{
    running = *loop;
    emscripten_exit_with_live_runtime();
}

EMSCRIPTEN_KEEPALIVE void browser_frame(double milliseconds)
{
    int64_t next = 0; /* The browser chooses when. */
    running.frame(running.context, (int64_t)(milliseconds * CLOCK_MILLISECOND), &next);
}

EMSCRIPTEN_KEEPALIVE void browser_finish(void)
{
    running.finish(running.context);
}

EMSCRIPTEN_KEEPALIVE const char *browser_translate(const char *english)
{
    return translate(english);
}

EMSCRIPTEN_KEEPALIVE const char *browser_outline(void)
{
    static char *last;
    free(last);
    last = running.outline(running.context);
    return last;
}
