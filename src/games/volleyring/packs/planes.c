#include "games/volleyring/packs/planes.h"

/* The plane of that colour, which is added if it is new, or NULL if there is no room. */
static struct sprite *plane_for(struct volley_planes *planes, uint32_t colour, int size)
{
    for (int i = 0; i < planes->count; i++) {
        if (planes->colours[i] == colour) {
            return &planes->sprites[i];
        }
    }
    if (planes->count == VOLLEY_MAX_PLANES) {
        return NULL;
    }
    planes->colours[planes->count] = colour;
    planes->sprites[planes->count] = (struct sprite){.width = size, .height = size};
    return &planes->sprites[planes->count++];
}

bool volley_planes_cut(struct volley_planes *planes, const uint32_t *pixels, int size)
{
    planes->count = 0;
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            const uint32_t colour = pixels[y * size + x];
            if (colour == CANVAS_CLEAR) {
                continue;
            }
            struct sprite *plane = plane_for(planes, colour, size);
            if (plane == NULL) {
                return false;
            }
            plane->rows[y][x / 8] |= (uint8_t)(0x80 >> x % 8);
        }
    }
    return true;
}

struct volley_planes volley_planes_facing(const struct volley_planes *planes, int facing)
{
    struct volley_planes turned = *planes;
    if (facing < 0) {
        turned.x = -planes->x;
        for (int i = 0; i < planes->count; i++) {
            turned.sprites[i] = sprite_mirror(&planes->sprites[i]);
        }
    }
    return turned;
}

void volley_planes_unfold(struct volley_planes *planes)
{
    for (int i = 0; i < planes->count; i++) {
        const struct sprite right = sprite_mirror(&planes->sprites[i]);
        const struct sprite top = sprite_join(&planes->sprites[i], &right);
        const struct sprite bottom = sprite_flip(&top);
        planes->sprites[i] = sprite_stack(&top, &bottom);
    }
}

void volley_planes_draw(const struct volley_planes *planes, struct canvas *canvas, int x, int y,
                        int scale)
{
    for (int i = 0; i < planes->count; i++) {
        sprite_draw_scaled(canvas, &planes->sprites[i], x + planes->x * scale,
                           y + planes->y * scale, scale, planes->colours[i]);
    }
}

void volley_planes_outline(const struct volley_planes *planes, struct canvas *canvas, int x, int y,
                           int scale, uint32_t colour)
{
    x += planes->x * scale;
    y += planes->y * scale;
    for (int i = 0; i < planes->count; i++) {
        for (int offset = -scale; offset <= scale; offset += 2 * scale) {
            sprite_draw_scaled(canvas, &planes->sprites[i], x + offset, y, scale, colour);
            sprite_draw_scaled(canvas, &planes->sprites[i], x, y + offset, scale, colour);
        }
    }
}
