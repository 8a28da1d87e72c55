/* What a screen can do wherever its focus is. One line gives a command its button, its key, its
 * hint in the bar at the foot, and a target for the mouse or a finger. On a touch screen, those
 * that the bar has no room for are behind "More", so give the most useful first.
 *
 * An action that a command claims no longer moves the focus, or chooses. See ui.h. */
#ifndef CORE_UI_COMMANDS_H
#define CORE_UI_COMMANDS_H

#include "core/ui/ui.h"

bool ui_action(struct ui *ui, const char *id, enum action action, const char *label);

/* B or Esc, with the id "back". For another label, give ui_action that id. */
bool ui_back(struct ui *ui);

/* -1, 0 or 1, repeating while held. Its targets are "ID-less" and "ID-more". */
int ui_action_pair(struct ui *ui, const char *id, enum action less, enum action more,
                   const char *label);

struct ui_command {
    const char *id;
    const char *label;
    uint32_t action; /* An action_bit, or 0. */
    uint32_t less;   /* Likewise, to make it a pair. */
    int key;         /* A code from codes.h, which the keyboard is shown in the action's place. */
    char control;    /* Likewise a lower-case letter that goes with Ctrl, while typing. */
    bool repeats;
    bool holds;    /* It is reported in every tick for which it is down. */
    bool shortcut; /* The screen has a control that does the same, so fingers are not offered it. */
    bool unlisted; /* Nor is it hinted at. */
};

/* 1 when it is given, or -1 for the `less` of a pair. */
int ui_command(struct ui *ui, struct ui_command command);

/* As ui_command, for one device's part in the command with that id: several can give it in a tick.
 * The whole keyboard, the mouse and fingers count as the cursor keys. */
int ui_given_by(const struct ui *ui, const char *id, enum device device);

/* A hint for keys that the screen reads for itself. */
void ui_note(struct ui *ui, const char *keys, const char *label);

/* What the user sees on the control for an action, on the device last used. */
const char *ui_action_name(struct ui *ui, enum action action);

#endif
