/* What the arcade offers its scenes. There is one host, and it outlives them all. */
#ifndef CORE_SCENE_HOST_H
#define CORE_SCENE_HOST_H

#include "core/audio/cues.h"
#include "core/input/desktop.h"
#include "core/store/store.h"

struct devices;
struct fonts;
struct game_art;
struct game_list;
struct network;

enum { HOST_NOTICE_SIZE = 512 };

struct host {
    const struct game_list *games;
    struct store *store;
    struct devices *devices; /* Scenes reach these through controllers.h. */
    const struct desktop *desktop;
    struct network *network;   /* Borrowed. Only the real program sets the real one. */
    const struct fonts *fonts; /* For drawing off the screen. */
    struct game_art *art;      /* What game_art has loaded so far. */
    struct cues cues;
    bool fullscreen; /* As the window is. A scene that changes this changes the window. */
    uint64_t next_seed;
    char notice[HOST_NOTICE_SIZE];
    int notice_ticks; /* For how much longer it shows. */
};

/* The arcade's own sounds, for every screen to share. */
enum host_sound { HOST_SOUND_MOVE, HOST_SOUND_CHOOSE, HOST_SOUND_BACK, HOST_SOUND_REFUSE };

void host_play(struct host *host, enum host_sound sound);

/* A seed for a match that a person starts. They run upward from `--seed`. */
uint64_t host_take_seed(struct host *host);

/* Shows a line above the hints for a few seconds. */
void host_notify(struct host *host, const char *format, ...) PRINTF_LIKE(2, 3);

/* Whether the user has turned flashes and shakes off. */
bool host_is_calm(const struct host *host);

#endif
