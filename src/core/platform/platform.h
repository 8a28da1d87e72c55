/* The arcade's view of SDL: the window, the fonts, the sound and the devices, opened together. */
#ifndef CORE_PLATFORM_PLATFORM_H
#define CORE_PLATFORM_PLATFORM_H

#include "core/input/desktop.h"
#include "core/input/devices.h"
#include "core/platform/fonts.h"
#include "core/platform/mixer.h"
#include "core/platform/video.h"

struct pads;

struct platform {
    struct video *video;
    struct fonts *fonts;
    struct mixer *mixer; /* NULL for silence. */
    struct pads *pads;
    const struct desktop *desktop;
    bool hidden; /* The window is minimised. */
};

/* What has happened to the window, as opposed to the devices. */
struct platform_news {
    bool quit;
    bool toggle_fullscreen;
    bool needs_drawing;
    char *dropped; /* A path, or NULL. The caller frees it. */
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
struct platform_news platform_poll(struct platform *platform, struct devices *devices);

/* Whether keys should type text. While they do not, no input method pops up over a game. */
void platform_set_typing(bool typing);

#endif
