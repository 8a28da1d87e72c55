/* A ring, from its PNG file. */
#ifndef GAMES_VOLLEYRING_PACKS_RING_H
#define GAMES_VOLLEYRING_PACKS_RING_H

#include "core/base/buffer.h"
#include "games/volleyring/packs/planes.h"

/* The caller frees the ring. The notes get a line if it has too many colours. */
struct volley_planes *volley_ring_read(const void *bytes, size_t size, struct buffer *notes,
                                       struct error *error);

#endif
