/* A replay as the fragment of a web address: "at=PART.TICK&replay=BYTES". BYTES is the replay's
 * file in unpadded base64url. "at" is optional, and comes first so that any cut damages the replay.
 */
#ifndef CORE_SIM_REPLAY_LINK_H
#define CORE_SIM_REPLAY_LINK_H

#include "core/sim/replay.h"

/* Characters. Chromium opens no address above 2 MiB, and Firefox none above 1 MiB. */
enum { REPLAY_LINK_MAX_SIZE = 1000000 };

/* Where to pause on opening. A zeroed one is none: the replay plays from its start. */
struct replay_moment {
    uint32_t part; /* From 1: a joust's charge. */
    uint32_t tick; /* Within that part. */
};

/* The fragment, without its '#', for the caller to free. NULL if the replay is too large. */
char *replay_link_encode(const struct replay *replay, struct replay_moment moment,
                         struct error *error);

/* Whether the text has such a fragment in it, as a whole link does, or a message that holds one. */
bool replay_link_is_in(const char *text);

/* Takes the fragment, or any text that has it after a '#'. On success the caller releases the
 * replay with replay_free. */
bool replay_link_decode(const char *fragment, struct replay *replay, struct replay_moment *moment,
                        struct error *error);

#endif
