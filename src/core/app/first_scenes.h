/* What the command line asks the window to show. */
#ifndef CORE_APP_FIRST_SCENES_H
#define CORE_APP_FIRST_SCENES_H

#include "core/app/arguments.h"
#include "core/shell/arcade.h"

/* Reads and checks the replay that is asked for, if one is, since a bad one is not worth opening a
 * window for. On success the caller releases the replay with replay_free. */
bool first_scenes_read(const struct arguments *arguments, struct replay *replay,
                       struct error *error);

/* False if what was asked for cannot be shown. The one scene then says why. */
bool first_scenes_open(struct arcade *arcade, const struct arguments *arguments,
                       const struct replay *replay);

#endif
