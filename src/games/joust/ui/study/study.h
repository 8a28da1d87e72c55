/* The screens for studying warriors: the hill, the lessons and the workshop. Each constructor
 * copies its path, and never fails: what cannot be read is reported on the screen itself. */
#ifndef GAMES_JOUST_UI_STUDY_STUDY_H
#define GAMES_JOUST_UI_STUDY_STUDY_H

#include "core/scene/scene.h"

/* The ranking and the matrix of the warriors in `folder`, or of the house hill if that is NULL. */
struct scene *study_hill(struct host *host, const char *folder);

struct scene *study_lessons(struct host *host);

/* The editor, on the file at `path`. If that is NULL it offers any unsaved draft, or starts a new
 * warrior. */
struct scene *study_workshop(struct host *host, const char *path);

#endif
