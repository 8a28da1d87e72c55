/* What the workshop does with files and drafts, and the questions that it asks on the way. */
#ifndef GAMES_JOUST_UI_WORKSHOP_FILES_H
#define GAMES_JOUST_UI_WORKSHOP_FILES_H

#include "core/scene/scene.h"
#include "games/joust/engine/warrior.h"
#include "games/joust/library/document.h"
#include "games/joust/library/hill_list.h"

struct files;

/* It has no document until one is started. */
struct files *files_new(struct services *services);

/* Closes the document, which leaves a draft of any unsaved text. */
void files_free(struct files *files);

/* NULL until one has opened. It lasts until there is news. */
struct document *files_document(const struct files *files);

enum files_news {
    FILES_NO_NEWS,
    FILES_SAME_WARRIOR, /* It has given way to its draft or its offspring, or been submitted. */
    FILES_OTHER_WARRIOR,
};

/* What has happened since this was last called. */
enum files_news files_take_news(struct files *files);

/* These replace the document, so ask files_are_safe first if there is one. A copy and a file offer
 * their own draft, and a file that cannot be read is reported in the next update. */
void files_start_new(struct files *files);
void files_start_copy(struct files *files, const struct warrior *warrior);
void files_start_bred(struct files *files, const struct warrior *warrior);
void files_start_file(struct files *files, const char *path);

/* Offers the newest draft, of that name unless it is NULL. */
void files_offer_draft(struct files *files, const char *name);

/* Whether the text could be closed without losing it. If not, it asks the user what to do. */
bool files_are_safe(struct files *files);

/* Puts the warrior's text in place of the document's, as one step of undo. */
void files_take_tuned(struct files *files, const struct warrior *warrior);

/* What the user can ask for. */
typedef struct scene_change files_command(struct files *files);
files_command files_save, files_save_as, files_begin_anew, files_revert, files_leave;
struct scene_change files_open(struct files *files, const struct hill_list *hills);

/* For a system on which the user cannot reach the files: see core/scene/share.h. */
files_command files_download;

/* While this holds, files_ask adds a dialog to the screen and acts on its answer. */
bool files_are_asking(const struct files *files);
struct scene_change files_ask(struct files *files, struct ui *ui);

/* Whether the next update is to open or save a file. No other command should come before that. */
bool files_have_work(const struct files *files);

/* Once a tick: follows the file, keeps the draft, and acts on what a screen above has left. */
files_command files_update;

#endif
