/* The toolkit from the side of whoever runs screens. One `struct ui` serves one screen, and keeps
 * its focus and its scrolling. */
#ifndef CORE_UI_SESSION_H
#define CORE_UI_SESSION_H

#include "core/input/labels.h"
#include "core/ui/ui.h"

struct ui_surroundings {
    const struct screen *screen; /* For its sizes. */
    const char *notice;          /* Or NULL. */
    bool beneath;                /* An overlay covers it, so it shows no dialog and no bar. */
    /* What the user sees on the control for an action, and on a key. */
    struct label (*name_action)(const void *context, enum device device, enum action action);
    struct label (*name_key)(const void *context, int code);
    const void *context;
};

/* A screen's function. */
typedef void ui_builder(void *context, struct ui *ui);

struct ui *ui_new(void);
void ui_free(struct ui *ui);

/* Has the screen say what it holds, and lays that out. `idle` is an input with nothing in it. */
void ui_describe(struct ui *ui, struct ui_surroundings surroundings, const struct input *idle,
                 ui_builder *build, void *context);

/* Call it at the start of each tick for which the screen is on top. */
void ui_tick(struct ui *ui);

/* Whether this tick has anything for ui_react to do. */
bool ui_is_stirred(const struct ui *ui, const struct input *input);

/* Works out what the input does to what was last described, and has the screen answer. Returns the
 * sound to make. The screen must be described again before anything else is asked of it. */
enum ui_sound ui_react(struct ui *ui, const struct input *input, ui_builder *build, void *context);

/* These three go by what was last described. The first starts a frame, as that page wants it. */
void ui_start_frame(const struct ui *ui, struct screen *screen);
void ui_draw(const struct ui *ui, struct screen *screen);

/* Whether the keyboard should type. `place` is where, and is empty unless a field has the focus. */
bool ui_is_typing(const struct ui *ui, struct rect *place);

#endif
