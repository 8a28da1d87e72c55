/* One screen function on the toolkit, with no arcade round it. */
#ifndef TESTS_CORE_UI_RIG_H
#define TESTS_CORE_UI_RIG_H

#include "core/ui/tree.h"
#include "core/ui/widgets.h"
#include "support/testing.h"

extern const struct display rig_desktop;
extern const struct display rig_phone;

struct rig {
    struct fonts fonts; /* Each glyph is a block. */
    struct screen screen;
    struct ui *ui;
    ui_builder *build;
    void *context;
    const char *notice;
    struct input input; /* For the next tick. */
};

/* Release it with rig_free. */
struct rig *rig_new(struct display display, ui_builder *build, void *context);
void rig_free(struct rig *rig);

void rig_describe(struct rig *rig);
void rig_draw(struct rig *rig);
void rig_tick(struct rig *rig, int ticks);

/* Each of these runs a tick. */
void rig_press(struct rig *rig, enum device device, enum action action);
void rig_finger(struct rig *rig, int finger, int x, int y, bool down);

/* The mouse moves to its middle, in one tick. */
void rig_point(struct rig *rig, const char *id);

/* A finger goes down on its middle, and up again. */
void rig_tap(struct rig *rig, const char *id);

/* Of the top layer. It fails the test if there is none. */
const struct ui_node *rig_node(const struct rig *rig, const char *id);
bool rig_has(const struct rig *rig, const char *id);

/* The id of what has a device's focus. */
const char *rig_focus(const struct rig *rig, enum device device);

#endif
