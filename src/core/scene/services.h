/* What the arcade offers its scenes. There is one of these, and it outlives them all. */
#ifndef CORE_SCENE_SERVICES_H
#define CORE_SCENE_SERVICES_H

#include "core/audio/cues.h"
#include "core/input/desktop.h"
#include "core/store/store.h"
#include "core/ui/sound.h"

struct devices;
struct fonts;
struct game_art;
struct game_list;
struct network;
struct party;
struct screen;

enum { SERVICES_NOTICE_SIZE = 512 };

struct services {
    const struct game_list *games;
    struct store *store;
    struct devices *devices; /* Scenes reach these through controllers.h. */
    struct party *party;
    const struct desktop *desktop;
    struct network *network;     /* Borrowed. Only the real program sets the real one. */
    const struct fonts *fonts;   /* For drawing off the screen. */
    const struct screen *screen; /* What scenes are laid out for. */
    struct game_art *art;        /* What game_art has loaded so far. */
    struct cues cues;
    bool fullscreen; /* As the window is. A scene that changes this changes the window. */
    bool hidden;     /* The window is, or the page's tab. */
    uint64_t next_seed;
    uint16_t last_surprise; /* The options that Surprise me drew last, by bit. */
    char notice[SERVICES_NOTICE_SIZE];
    int notice_ticks; /* For how much longer it shows. */
};

void services_play(struct services *services, enum ui_sound sound);

/* A seed for a match that a person starts. They run upward from `--seed`. */
uint64_t services_take_seed(struct services *services);

/* Shows a notice for a few seconds. */
void services_notify(struct services *services, const char *format, ...) PRINTF_LIKE(2, 3);

/* Says why something cannot be done, in a notice and with the sound of refusal. */
void services_refuse(struct services *services, const char *why);

/* Whether the user has turned flashes and shakes off. */
bool services_is_calm(const struct services *services);

#endif
