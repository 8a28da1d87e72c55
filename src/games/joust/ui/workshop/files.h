/* What the workshop does with files and drafts, and the questions that it asks on the way. */
#ifndef GAMES_JOUST_UI_WORKSHOP_FILES_H
#define GAMES_JOUST_UI_WORKSHOP_FILES_H

#include "games/joust/ui/workshop/state.h"

/* These replace the document, so ask files_guard first if there is one. */
void files_start_new(struct workshop *workshop);
void files_start_copy(struct workshop *workshop, const struct warrior *warrior,
                      struct workshop_goal goal);
void files_start_bred(struct workshop *workshop, const struct warrior *warrior);
void files_start_file(struct workshop *workshop, const char *path);

/* A dialog to show if closing the text would lose it, or else NULL. */
struct scene *files_guard(struct workshop *workshop);

workshop_command files_save, files_save_as, files_open, files_new, files_revert, files_leave;
workshop_command files_offer_any_draft;

/* For a system on which the user cannot reach the files: see core/scene/share.h. */
workshop_command files_download, files_upload;

/* Acts on a file or a text that a screen above has left, and reports a file that did not open. */
workshop_command files_follow_up;

#endif
