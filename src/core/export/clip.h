/* A clip is one part of a replay, such as a point, as frames to export. It has no clock: the
 * exporter asks for each frame in turn. A still picture is a clip of one frame.
 *
 * To write one, make `struct clip` the first member of a struct of your own, as for a scene. */
#ifndef CORE_EXPORT_CLIP_H
#define CORE_EXPORT_CLIP_H

#include "core/base/error.h"
#include "core/gfx/canvas.h"

enum { CLIP_FRAME_RATE = 30 };

/* An animation becomes a GIF, and a still a PNG. */
enum clip_kind { CLIP_ANIMATION, CLIP_STILL, CLIP_KINDS };

struct clip;

struct clip_type {
    /* Optional: a few milliseconds of whatever must come before the first frame. It is called until
     * it returns true, and only then is `frame_count` read. */
    bool (*prepare)(struct clip *clip);
    /* Moves on to the next frame. */
    void (*advance)(struct clip *clip);
    /* Covers the whole canvas. */
    void (*draw)(const struct clip *clip, struct canvas *canvas);
    void (*destroy)(struct clip *clip);
};

struct clip {
    const struct clip_type *type;
    enum clip_kind kind;
    int width;
    int height;
    int scale; /* In the file, each pixel becomes a square of this side. */
    int frame_count;
};

/* Accepts NULL. */
void clip_free(struct clip *clip);

/* ".gif" or ".png". */
const char *clip_extension(enum clip_kind kind);

/* What the command line asks for. */
struct clip_request {
    enum clip_kind kind;
    const char *part_name; /* Such as "point". It is also the flag's name. */
    uint64_t part;         /* From 1, or 0 if none was given. */
};

/* Whether a replay with that many parts has the one asked for. The error is one of usage. */
bool clip_check_request(const struct clip_request *request, size_t part_count, struct error *error);

#endif
