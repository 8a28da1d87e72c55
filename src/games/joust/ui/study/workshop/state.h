/* The workshop's state, shared by its three parts: workshop.c takes the input, commands.c works
 * the files and asks the questions, and display.c draws. */
#ifndef GAMES_JOUST_UI_STUDY_WORKSHOP_STATE_H
#define GAMES_JOUST_UI_STUDY_WORKSHOP_STATE_H

#include "core/scene/menu.h"
#include "games/joust/ui/study/editor/pane.h"
#include "games/joust/ui/study/workshop/browser.h"
#include "games/joust/ui/study/workshop/document.h"
#include "games/joust/ui/study/workshop/palette.h"
#include "games/joust/ui/study/workshop/scorer.h"
#include "games/joust/ui/study/workshop/workshop.h"

enum command {
    COMMAND_NONE,
    COMMAND_MENU,
    COMMAND_SAVE,
    COMMAND_SAVE_AS,
    COMMAND_OVERWRITE,
    COMMAND_RELOAD,
    COMMAND_OPEN,
    COMMAND_NEW,
    COMMAND_REVERT,
    COMMAND_RULES,
    COMMAND_OFFER_DRAFT, /* Of the warrior that is open. */
    COMMAND_OFFER_ANY_DRAFT,
    COMMAND_RESUME_DRAFT,
    COMMAND_LEAVE,
    COMMAND_COPY_AND_LEAVE,
};

/* What an overlay is asking, and where it leaves its answer. */
struct question {
    const enum command *commands; /* One for each choice of a dialog, or NULL. */
    int answer;
    struct browser_item offered;
    struct browser_item chosen;
    char *save_path;
};

struct workshop {
    struct scene scene;
    struct document *document;
    const struct joust_rules *rules;
    int goal;

    struct scorer *scorer;
    bool score_due; /* Whatever the revision is. */
    uint64_t scored_revision;
    struct difference since_scored;
    int busy_ticks;

    struct pane pane;
    struct palette palette;
    struct menu matches; /* One for each house warrior, the strongest first. */
    bool on_matches;
    bool by_pad;

    enum command next;    /* To run in the next update. */
    struct error trouble; /* To show in the next update, unless it is empty. */
    struct question question;
};

/* These replace the document, so ask commands_guard first if there is one. */
void commands_start_new(struct workshop *workshop);
void commands_start_copy(struct workshop *workshop, const struct warrior *warrior);
void commands_start_file(struct workshop *workshop, const char *path);

/* A dialog to show if the text would be lost by letting go of it, or else NULL. */
struct scene *commands_guard(struct workshop *workshop);

struct scene_change commands_run(struct workshop *workshop, enum command command);

/* Acts on whatever an overlay has answered, or was left for the next update. */
struct scene_change commands_follow_up(struct workshop *workshop);

/* Places the pane, the palette and the list of matches. */
void display_lay_out(struct workshop *workshop);
void display_list_matches(struct workshop *workshop, int count);

void display_draw(const struct scene *scene, struct screen *screen);

/* Where the line about errors and warnings is. */
struct rect display_status_area(void);

/* The error, or else the warning nearest after the cursor, or NULL; and its place in the text. */
const struct diagnostic *display_problem(const struct workshop *workshop, size_t *offset);

#endif
