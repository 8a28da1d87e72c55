/* The arcade's view of SDL: the window, the fonts, the sound and the devices, opened together. */
#ifndef CORE_PLATFORM_PLATFORM_H
#define CORE_PLATFORM_PLATFORM_H

#include "core/input/desktop.h"
#include "core/input/devices.h"
#include "core/platform/fonts.h"
#include "core/platform/mixer.h"
#include "core/platform/video.h"

struct keyboard;
struct pads;
struct pointers;

struct platform {
    struct window *window;
    struct video *video;
    struct fonts *fonts;
    struct mixer *mixer; /* NULL if muted. */
    struct keyboard *keyboard;
    struct pads *pads;
    struct pointers *pointers;
    const struct desktop *desktop;
    int64_t now; /* Of the last poll. */
    int64_t last_window_event;
    bool minimised;
    bool hidden; /* Minimised, or otherwise out of sight. */
    bool fullscreen;
    bool pads_in_background;
    bool touch;       /* Fingers work the screen, and not a mouse. */
    int covered;      /* See struct display... */
    int soon_covered; /* ...which is told of a change when nothing is pressed. */
    bool typing;
    struct rect typing_place; /* In the window's pixels. */
};

/* What has happened to the window, as opposed to the devices. */
struct platform_news {
    bool quit;
    bool toggle_fullscreen;  /* The user asks. */
    bool fullscreen_changed; /* See the platform's `fullscreen`. */
    bool needs_drawing;
    bool link_copied; /* In a browser, the link that the arcade gave is now on the clipboard. */
    bool back_up;     /* The user asks, by a button of the page's. */
    char *dropped;    /* A path, or NULL. The caller frees it. */
    char *link;       /* Likewise the fragment of the page's address, in a browser. */
};

/* Where the system keeps a user's data for Ringside, or NULL. The caller frees it. */
char *platform_data_folder(void);

struct platform_options {
    bool mute;
    const char *pad_mappings; /* The path of a gamecontrollerdb.txt, or NULL. */
};

/* Fails only if there is no display. With no sound device it says so, and goes on. */
bool platform_open(struct platform *platform, const struct platform_options *options,
                   struct error *error);
void platform_close(struct platform *platform);

/* Reports what the devices have done, and lets pads rumble. */
struct platform_news platform_poll(struct platform *platform, struct devices *devices, int64_t now);

/* All of it but the user's choices. */
struct display platform_display(const struct platform *platform);

/* Whether keys should type text. While they do not, no input method pops up over a game.
 * `place` is the part of the canvas that takes the text, or empty if there is none. */
void platform_set_typing(struct platform *platform, bool typing, struct rect place);

/* Whether the user wants any sound. A phone then gives it the place of its other music. */
void platform_set_audible(bool audible);

/* The program, as the platform runs it. Times are clock_now's. */
struct platform_loop {
    /* Runs the frame that begins now, and says when the next is wanted. False ends the loop. */
    bool (*frame)(void *context, int64_t now, int64_t *next);
    /* Called once, at the end. Returns the exit status. */
    int (*finish)(void *context);
    /* What the screen holds, for a page's tests. The caller frees it. */
    char *(*outline)(void *context);
    void *context;
};

/* Runs frames until one ends the loop or a signal asks to stop, and returns the exit status. Where
 * the system owns the loop, as a browser does, it never returns: so it must be the caller's last
 * act, and the context must not be on the stack. */
int platform_run(const struct platform_loop *loop);

#endif
