/* What the user can ask of the workshop, with its menu and its shortcuts. */
#ifndef GAMES_JOUST_UI_WORKSHOP_COMMANDS_H
#define GAMES_JOUST_UI_WORKSHOP_COMMANDS_H

#include "core/ui/ui.h"

enum command {
    COMMAND_NONE,
    COMMAND_MENU,
    COMMAND_CLOSE_MENU,
    COMMAND_LEAVE,
    COMMAND_WATCH,

    COMMAND_SAVE,
    COMMAND_SAVE_AS,
    COMMAND_OPEN,
    COMMAND_NEW,
    COMMAND_REVERT,
    COMMAND_DOWNLOAD,
    COMMAND_UPLOAD,

    COMMAND_CHOOSE_HILL,
    COMMAND_SWITCH_RULES,

    /* From here to COMMAND_PROBLEM, they work on the code. These four have the editor's own keys:
     */
    COMMAND_SELECT_ALL,
    COMMAND_CUT,
    COMMAND_COPY,
    COMMAND_PASTE,

    COMMAND_FIND,
    COMMAND_FIND_NEXT,
    COMMAND_FIND_PREVIOUS,
    COMMAND_BRACKET,
    COMMAND_PROBLEM,

    /* From here on, each waits for the score to catch up with the text. */
    COMMAND_SUBMIT,
    COMMAND_PROFILE,
    COMMAND_TUNE,
    COMMAND_BREED,
    COMMAND_RUN_TO_CURSOR,
    COMMAND_GO_TO_CYCLE,
};

/* COMMAND_NONE if the stroke is no shortcut, or is the editor's. */
enum command commands_find(struct stroke stroke);

/* The shortcut of a command that has one. */
struct stroke commands_stroke(enum command command);

/* The menu, as a dialog. Returns what is chosen in it. `in_browser` is share_is_offered's answer.
 */
enum command commands_ask(struct ui *ui, bool in_browser);

#endif
