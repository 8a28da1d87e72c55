#include "games/volleyring/view/cast.h"

#include "games/volleyring/view/art.h"
#include "games/volleyring/view/palette.h"

#include <stdio.h>
#include <stdlib.h>

const char *volley_cast_name(int seat)
{
    /* CMake reads these from names.txt. */
    static const char *const names[SIM_TEAMS] = {VOLLEY_LEFT_NAME, VOLLEY_RIGHT_NAME};
    return names[seat];
}

static struct sprite load_plane(const char *pose, int plane)
{
    static const char *const planes[VOLLEY_PLANES] = {"back", "bib", "bill", "cap"};
    char name[32];
    snprintf(name, sizeof name, "%s.%s", pose, planes[plane]);
    return sprite_load(asset_get(&volleyring_assets, "player.txt"), name);
}

/* A quarter turn clockwise. */
static struct sprite turn(const struct sprite *sprite)
{
    struct sprite turned = {.width = sprite->height, .height = sprite->width};
    for (int y = 0; y < turned.height; y++) {
        for (int x = 0; x < turned.width; x++) {
            if (sprite_pixel(sprite, y, sprite->height - 1 - x)) {
                turned.rows[y][x / 8] |= (uint8_t)(0x80 >> x % 8);
            }
        }
    }
    return turned;
}

static struct sprite make_plane(const struct volley_cast *cast, int pose, int plane)
{
    static const char *const stored[VOLLEY_SPIN + 1] = {
        [VOLLEY_STAND] = "stand", [VOLLEY_RUN_1] = "run1",  [VOLLEY_RUN_2] = "run2",
        [VOLLEY_LEAP] = "leap",   [VOLLEY_CHEER] = "cheer", [VOLLEY_SLUMP] = "slump",
        [VOLLEY_SPIN] = "tuck",
    };
    if (pose > VOLLEY_SPIN) {
        return turn(&cast->rightward[pose - 1].planes[plane]);
    }
    const struct sprite rows = load_plane(stored[pose], plane);
    if (rows.height >= VOLLEY_PATTERN_SIZE) {
        return rows;
    }
    const struct sprite head = load_plane("head", plane);
    return sprite_stack(&head, &rows);
}

static uint32_t load_colour(int seat, int plane)
{
    const char *next = asset_get(&volleyring_assets, "colours.txt")->data;
    long number = 0;
    for (int i = 0; i <= seat * VOLLEY_PLANES + plane; i++) {
        char *end = NULL;
        number = strtol(next, &end, 10);
        next = end;
    }
    return msx_colour((int)number);
}

void volley_cast_load(struct volley_cast *cast)
{
    for (int pose = 0; pose < VOLLEY_POSE_COUNT; pose++) {
        for (int plane = 0; plane < VOLLEY_PLANES; plane++) {
            const struct sprite sprite = make_plane(cast, pose, plane);
            cast->rightward[pose].planes[plane] = sprite;
            cast->leftward[pose].planes[plane] = sprite_mirror(&sprite);
        }
    }
    for (int seat = 0; seat < SIM_TEAMS; seat++) {
        for (int plane = 0; plane < VOLLEY_PLANES; plane++) {
            cast->colours[seat][plane] = load_colour(seat, plane);
        }
    }
}

uint32_t volley_cast_colour(int seat)
{
    return load_colour(seat, VOLLEY_PLANES - 1);
}

void volley_cast_draw(const struct volley_cast *cast, struct canvas *canvas,
                      struct volley_figure figure)
{
    const struct volley_pattern *poses = figure.facing > 0 ? cast->rightward : cast->leftward;
    const struct sprite *planes = poses[figure.pose].planes;
    const int size = VOLLEY_PATTERN_SIZE * figure.scale;
    const int x = figure.x - size / 2;
    const int y = figure.y - size;
    for (int plane = 0; plane < VOLLEY_PLANES; plane++) {
        volley_art_outline(canvas, &planes[plane], x, y, figure.scale);
    }
    for (int plane = 0; plane < VOLLEY_PLANES; plane++) {
        sprite_draw_scaled(canvas, &planes[plane], x, y, figure.scale,
                           cast->colours[figure.seat][plane]);
    }
}
