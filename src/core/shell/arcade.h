/* The arcade without its window: the scenes, their services, and dropped files. */
#ifndef CORE_SHELL_ARCADE_H
#define CORE_SHELL_ARCADE_H

#include "core/game/game.h"
#include "core/scene/stack.h"

struct arcade {
    struct services services;
    struct stack stack;  /* Empty at first, and again when the user has quit. */
    size_t drop_depth;   /* Where the scene of the last dropped file stands, or 0. */
    size_t answer_depth; /* Likewise an overlay that answered a drop, and opened nothing. */
    int away_ticks;      /* Not 0 from when the window loses the focus until the next input. */
    int warnings;        /* Since the last tick. The window has room for only the latest. */
};

/* Loads what the data folder, which may be NULL, holds. A language's code that is not NULL
 * overrules the setting. Release the result with arcade_free. */
struct arcade *arcade_new(const struct game_list *games, const char *folder,
                          const struct desktop *desktop, uint64_t seed, const char *language);
void arcade_free(struct arcade *arcade);

/* Returns whether the picture may have changed. */
bool arcade_tick(struct arcade *arcade);

void arcade_drop(struct arcade *arcade, const char *path);

/* For a button of the page's. It then returns to the screen that is open. */
void arcade_back_up(struct arcade *arcade);

/* Opens the replay in the fragment of a web address: see replay_link.h. */
void arcade_open_link(struct arcade *arcade, const char *fragment);

#endif
