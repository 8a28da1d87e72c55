/* The overlay that a viewer exports with. It writes an animation and a still into exports/ in the
 * data folder, showing its progress, and closes by itself with a notice of where they went. Going
 * back cancels it. It never overwrites a file. */
#ifndef CORE_EXPORT_EXPORT_DIALOG_H
#define CORE_EXPORT_EXPORT_DIALOG_H

#include "core/export/clip.h"
#include "core/game/game.h"
#include "core/sim/playback.h"

/* Becomes the owner of the clips, one of each kind. The files are named for `title`, which may be
 * any text, and `subject`, such as "point 3". Only the heading is translated. */
struct scene *export_dialog_open(struct services *services, const char *heading, const char *title,
                                 const char *subject, struct clip *animation, struct clip *still);

/* For a point of an action game, by its index in the playback, which it borrows. */
struct scene *export_dialog_open_point(struct services *services, const struct game *game,
                                       struct playback *playback, size_t point);

#endif
