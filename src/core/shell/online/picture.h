/* Two screens with packets passing between them, to show how players reach each other. */
#ifndef CORE_SHELL_ONLINE_PICTURE_H
#define CORE_SHELL_ONLINE_PICTURE_H

#include "core/ui/ui.h"

struct online_picture {
    const char *other;   /* What to call whoever is at the other screen. */
    const char *between; /* The name of what stands between them, or NULL. */
    bool answered;       /* The other's screen is lit, and packets come back from it. */
    int ticks;
};

/* For a column. It is as large as the room allows. */
void online_picture_add(struct ui *ui, struct online_picture picture);

#endif
