#include "games/volleyring/packs/ring.h"

#include "core/base/memory.h"
#include "core/base/translate.h"
#include "games/volleyring/packs/colours.h"
#include "games/volleyring/packs/picture.h"
#include "games/volleyring/rules/state.h"

static bool is_ring(int width, int height)
{
    return width == height && (width == VOLLEY_RING_SIZE || width == VOLLEY_RING_SIZE / 2);
}

static const struct volley_picture_rule ring_rule = {
    is_ring, .in_words = N_("16x16, or 8x8 for its top left quarter")};

struct volley_planes *volley_ring_read(const void *bytes, size_t size, struct buffer *notes,
                                       struct error *error)
{
    struct canvas picture;
    if (!volley_picture_read(bytes, size, ring_rule, &picture, error)) {
        return NULL;
    }
    volley_picture_clear_background(&picture);
    struct volley_planes ring = {0};
    if (!volley_planes_cut(&ring, picture.pixels, picture.width)) {
        buffer_printf(notes, _("has more than %d colours, so they are reduced to %d\n"),
                      VOLLEY_MAX_PLANES, VOLLEY_MAX_PLANES);
        volley_colours_reduce(&picture, NULL, 0);
        volley_planes_cut(&ring, picture.pixels, picture.width);
    }
    if (picture.width < VOLLEY_RING_SIZE) {
        volley_planes_unfold(&ring);
    }
    canvas_free(&picture);
    if (ring.count == 0) {
        error_format(error, "is empty");
        return NULL;
    }
    return memory_copy(&ring, sizeof ring);
}
