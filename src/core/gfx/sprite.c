#include "core/gfx/sprite.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *next_line(const char *line)
{
    const char *end = line + strcspn(line, "\n");
    return *end == '\n' ? end + 1 : end;
}

static bool is_heading(const char *line, const char *name)
{
    const size_t length = strlen(name);
    return line[0] == '[' && strncmp(line + 1, name, length) == 0 && line[length + 1] == ']';
}

static bool add_row(struct sprite *sprite, const char *row, int width)
{
    if ((int)strspn(row, ".#") != width || width > SPRITE_MAX_SIZE ||
        sprite->height == SPRITE_MAX_SIZE || (sprite->height > 0 && width != sprite->width)) {
        return false;
    }
    for (int x = 0; x < width; x++) {
        sprite->rows[sprite->height][x / 8] |= (uint8_t)(row[x] == '#' ? 0x80 >> x % 8 : 0);
    }
    sprite->width = width;
    sprite->height++;
    return true;
}

bool sprite_parse(const char *sheet, const char *name, struct sprite *sprite, struct error *error)
{
    *sprite = (struct sprite){0};
    bool inside = false;
    int number = 1;
    for (const char *line = sheet; *line != '\0'; line = next_line(line), number++) {
        const int length = (int)strcspn(line, "\r\n");
        if (line[0] == '[') {
            inside = is_heading(line, name);
        } else if (inside && length > 0 && line[0] != ';' && !add_row(sprite, line, length)) {
            return ERROR_FAIL(error,
                              "line %d: a sprite is up to %d rows of up to %d '.' and '#', all of "
                              "one length",
                              number, SPRITE_MAX_SIZE, SPRITE_MAX_SIZE);
        }
    }
    return sprite->height > 0 || ERROR_FAIL(error, "there is no sprite [%s]", name);
}

struct sprite sprite_load(const struct asset *sheet, const char *name)
{
    struct sprite sprite;
    struct error error;
    if (!sprite_parse(sheet->data, name, &sprite, &error)) {
        fprintf(stderr, "%s: %s\n", sheet->name, error.message);
        abort();
    }
    return sprite;
}

bool sprite_pixel(const struct sprite *sprite, int x, int y)
{
    return rect_contains((struct rect){0, 0, sprite->width, sprite->height}, x, y) &&
           (sprite->rows[y][x / 8] & 0x80 >> x % 8) != 0;
}

/* Exchanges the bits under the mask with those `distance` above them. */
static uint8_t swap_bits(uint8_t byte, int distance, uint8_t mask)
{
    return (uint8_t)((byte >> distance & mask) | (byte & mask) << distance);
}

uint8_t sprite_reverse_bits(uint8_t byte)
{
    const uint8_t singles_swapped = swap_bits(byte, 1, 0x55);
    const uint8_t pairs_swapped = swap_bits(singles_swapped, 2, 0x33);
    return swap_bits(pairs_swapped, 4, 0x0F);
}

struct sprite sprite_mirror(const struct sprite *sprite)
{
    assert(sprite->width % 8 == 0);
    const int bytes = sprite->width / 8;
    struct sprite mirrored = *sprite;
    for (int y = 0; y < sprite->height; y++) {
        for (int i = 0; i < bytes; i++) {
            mirrored.rows[y][i] = sprite_reverse_bits(sprite->rows[y][bytes - 1 - i]);
        }
    }
    return mirrored;
}

struct sprite sprite_flip(const struct sprite *sprite)
{
    struct sprite flipped = *sprite;
    for (int y = 0; y < sprite->height; y++) {
        memcpy(flipped.rows[y], sprite->rows[sprite->height - 1 - y], sizeof flipped.rows[y]);
    }
    return flipped;
}

struct sprite sprite_stack(const struct sprite *top, const struct sprite *bottom)
{
    assert(top->width == bottom->width && top->height + bottom->height <= SPRITE_MAX_SIZE);
    struct sprite stacked = *top;
    for (int y = 0; y < bottom->height; y++) {
        memcpy(stacked.rows[stacked.height++], bottom->rows[y], sizeof bottom->rows[y]);
    }
    return stacked;
}

struct sprite sprite_join(const struct sprite *left, const struct sprite *right)
{
    assert(left->height == right->height && left->width % 8 == 0);
    assert(left->width + right->width <= SPRITE_MAX_SIZE);
    struct sprite joined = *left;
    joined.width += right->width;
    for (int y = 0; y < joined.height; y++) {
        memcpy(joined.rows[y] + left->width / 8, right->rows[y], (size_t)(right->width + 7) / 8);
    }
    return joined;
}

void sprite_draw_scaled(struct canvas *canvas, const struct sprite *sprite, int x, int y, int scale,
                        uint32_t colour)
{
    const struct rect shown = rect_intersect(
        (struct rect){x, y, SPRITE_MAX_SIZE * scale, sprite->height * scale}, canvas->clip);
    for (int line = shown.y; line < shown.y + shown.h; line++) {
        const uint8_t *bytes = sprite->rows[scale == 1 ? line - y : (line - y) / scale];
        uint32_t bits = (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 |
                        (uint32_t)bytes[2] << 8 | bytes[3];
        uint32_t *pixels = canvas_row(canvas, line);
        for (int left = x; bits != 0; left += scale, bits <<= 1) {
            const int end = bits >> 31 != 0 ? int_min(left + scale, shown.x + shown.w) : 0;
            for (int at = int_max(left, shown.x); at < end; at++) {
                pixels[at] = colour;
            }
        }
    }
}

void sprite_draw(struct canvas *canvas, const struct sprite *sprite, int x, int y, uint32_t colour)
{
    sprite_draw_scaled(canvas, sprite, x, y, 1, colour);
}
