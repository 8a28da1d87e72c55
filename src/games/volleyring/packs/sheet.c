#include "games/volleyring/packs/sheet.h"

#include "core/base/memory.h"
#include "core/base/translate.h"
#include "games/volleyring/packs/picture.h"
#include "games/volleyring/rules/state.h"

#include <stdlib.h>

/* Each falls back on one that comes before it. */
static const struct {
    const char *name;
    enum volley_pose fallback;
} poses[VOLLEY_POSE_COUNT] = {
    [VOLLEY_POSE_STAND] = {"stand", VOLLEY_POSE_STAND},
    [VOLLEY_POSE_RUN_1] = {"run 1", VOLLEY_POSE_STAND},
    [VOLLEY_POSE_RUN_2] = {"run 2", VOLLEY_POSE_STAND},
    [VOLLEY_POSE_JUMP] = {"jump", VOLLEY_POSE_RUN_1},
    [VOLLEY_POSE_STRIKE] = {"strike", VOLLEY_POSE_JUMP},
    [VOLLEY_POSE_SPIKE] = {"spike", VOLLEY_POSE_STRIKE},
    [VOLLEY_POSE_BLOCK] = {"block", VOLLEY_POSE_JUMP},
    [VOLLEY_POSE_DIVE] = {"dive", VOLLEY_POSE_STAND},
    [VOLLEY_POSE_LAND] = {"land", VOLLEY_POSE_STAND},
    [VOLLEY_POSE_CHEER] = {"cheer", VOLLEY_POSE_JUMP},
    [VOLLEY_POSE_DANCE] = {"dance", VOLLEY_POSE_CHEER},
    [VOLLEY_POSE_SLUMP] = {"slump", VOLLEY_POSE_LAND},
    [VOLLEY_POSE_BLINK] = {"blink", VOLLEY_POSE_STAND},
};

static bool is_sheet(int width, int height)
{
    return (height == VOLLEY_POSE_SIZE || height == VOLLEY_POSE_SIZE / 2) && width % height == 0 &&
           width / height <= VOLLEY_POSE_COUNT;
}

static const struct volley_picture_rule sheet_rule = {
    is_sheet, .in_words = N_("one row of up to 13 poses, each 16x16 or each 32x32")};

_Static_assert(VOLLEY_POSE_COUNT == 13, "the rule's words give the count");

static bool cut_pose(struct volley_planes *planes, const struct canvas *picture, int pose,
                     bool turned)
{
    const struct rect cell = {pose * picture->height, 0, picture->height, picture->height};
    return cell.x >= picture->width ||
           volley_planes_cut(planes, picture, cell, VOLLEY_POSE_SIZE, turned);
}

static bool cut_poses(struct volley_sheet *sheet, const struct canvas *picture, struct error *error)
{
    for (int pose = 0; pose < VOLLEY_POSE_COUNT; pose++) {
        struct volley_planes *planes = &sheet->rightward[pose];
        if (!cut_pose(planes, picture, pose, false)) {
            return ERROR_FAIL(
                error, "pose %d (%s) has more than %d colours: reduce them, and turn off smoothing",
                pose + 1, poses[pose].name, VOLLEY_MAX_PLANES);
        }
        if (planes->count > 0) {
            sheet->drawn++;
        } else if (pose == VOLLEY_POSE_STAND) {
            return ERROR_FAIL(error, "the first pose (stand) is empty");
        } else if (pose == VOLLEY_POSE_DIVE) {
            cut_pose(planes, picture, (int)poses[pose].fallback, true);
        } else {
            *planes = sheet->rightward[poses[pose].fallback];
        }
        volley_planes_mirror(&sheet->leftward[pose], planes);
    }
    return true;
}

struct volley_sheet *volley_sheet_read(const void *bytes, size_t size, struct error *error)
{
    struct canvas picture;
    if (!volley_picture_read(bytes, size, sheet_rule, &picture, error)) {
        return NULL;
    }
    volley_picture_clear_background(&picture);
    struct volley_sheet *sheet = memory_new(1, sizeof *sheet);
    if (!cut_poses(sheet, &picture, error)) {
        free(sheet);
        sheet = NULL;
    }
    canvas_free(&picture);
    return sheet;
}

static bool is_ring(int width, int height)
{
    return width == height && (width == VOLLEY_RING_SIZE || width == VOLLEY_RING_SIZE / 2);
}

static const struct volley_picture_rule ring_rule = {
    is_ring, .in_words = N_("16x16, or 8x8 for its top left quarter")};

static bool cut_ring(struct volley_planes *ring, const struct canvas *picture, struct error *error)
{
    if (!volley_planes_cut(ring, picture, canvas_bounds(picture), picture->width, false)) {
        return ERROR_FAIL(error, "has more than %d colours: reduce them, and turn off smoothing",
                          VOLLEY_MAX_PLANES);
    }
    if (picture->width < VOLLEY_RING_SIZE) {
        volley_planes_unfold(ring);
    }
    return ring->count > 0 || ERROR_FAIL(error, "is empty");
}

struct volley_planes *volley_sheet_read_ring(const void *bytes, size_t size, struct error *error)
{
    struct canvas picture;
    if (!volley_picture_read(bytes, size, ring_rule, &picture, error)) {
        return NULL;
    }
    volley_picture_clear_background(&picture);
    struct volley_planes *ring = memory_new(1, sizeof *ring);
    if (!cut_ring(ring, &picture, error)) {
        free(ring);
        ring = NULL;
    }
    canvas_free(&picture);
    return ring;
}
