/* What only the windowing system knows or can do. The platform provides it. */
#ifndef CORE_INPUT_DESKTOP_H
#define CORE_INPUT_DESKTOP_H

#include "core/base/common.h"

/* For a system on which the user cannot reach the arcade's files. See core/scene/share.h. */
struct desktop_sharing {
    /* Asks for the arcade's own address to be copied, with that fragment. */
    void (*copy_link)(const char *fragment);
    /* False if there is no such file. */
    bool (*download)(const char *path);
    void (*choose_files)(void);
    void (*show_files)(void);
    /* Whether they may be cleared, and have had no backup in this visit. */
    bool (*files_are_at_risk)(void);
    /* Optional: asks for the clipboard, which comes later as Ctrl+V. False if `paste` already has
     * all that it can get. */
    bool (*fetch_clipboard)(void);
};

struct desktop {
    /* UTF-8, for the caller to free. NULL if the clipboard holds something that did not arrive as
     * text. */
    char *(*paste)(void);
    void (*copy)(const char *text);

    /* What the user's layout prints on the key at a position. Valid until the next call. */
    const char *(*key_label)(int code);
    /* A position's name, the same in every layout, for files; and back, or INPUT_NO_CODE. */
    const char *(*key_name)(int code);
    int (*key_named)(const char *name);

    /* In the user's browser. False if there is none. It is NULL in a browser. */
    bool (*open_link)(const char *url);
    bool asks_about_firewall; /* The system does, when a program first opens a port. */

    const struct desktop_sharing *sharing; /* NULL but in a browser. */
};

#endif
