#include "core/shell/tour/stamp.h"

#include <stdio.h>
#include <string.h>

extern const struct asset_pack shell_assets;

enum { INK = 0x1B1F3B };

static const uint32_t colours[] = {
    ['k'] = INK,      ['w'] = 0xFFFFFF, ['l'] = 0xC9CEDD, ['g'] = 0x8A90A8, ['d'] = 0x4E5470,
    ['r'] = 0xE5484D, ['m'] = 0xA32E45, ['o'] = 0xF59338, ['y'] = 0xFFD84D, ['s'] = 0xF2DFA7,
    ['b'] = 0xB9794A, ['n'] = 0x6E4432, ['G'] = 0x8BE06A, ['e'] = 0x3F9E4D, ['f'] = 0x256B45,
    ['c'] = 0x8FE0F0, ['u'] = 0x3B7BD9, ['p'] = 0xFF9EC4, ['v'] = 0x7B5CC9,
};

struct stamp stamp_find(const struct asset *sheet, const char *name)
{
    char heading[64];
    snprintf(heading, sizeof heading, "[%s]\n", name);
    const char *found = strstr(sheet->data, heading);
    if (found == NULL) {
        return (struct stamp){0};
    }
    struct stamp stamp = {.rows = found + strlen(heading)};
    const size_t width = strcspn(stamp.rows, "\n");
    stamp.width = (int)width;
    for (const char *row = stamp.rows; strcspn(row, "\n") == width && row[width] == '\n';
         row += width + 1) {
        stamp.height++;
    }
    return stamp;
}

struct stamp stamp_of_chart(const char *name)
{
    return stamp_find(asset_get(&shell_assets, "chart.txt"), name);
}

void stamp_draw(struct canvas *canvas, struct stamp stamp, int x, int y, int scale)
{
    const int left = x - stamp.width / 2 * scale;
    const int top = y - stamp.height * scale;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < stamp.height * (stamp.width + 1); i++) {
            const unsigned char letter = (unsigned char)stamp.rows[i];
            if (letter >= COUNT_OF(colours) || colours[letter] == 0) {
                continue;
            }
            const struct rect dot = {left + i % (stamp.width + 1) * scale,
                                     top + i / (stamp.width + 1) * scale, scale, scale};
            if (pass == 0) {
                canvas_fill(canvas, (struct rect){dot.x - scale, dot.y, 3 * scale, scale}, INK);
                canvas_fill(canvas, (struct rect){dot.x, dot.y - scale, scale, 3 * scale}, INK);
            } else {
                canvas_fill(canvas, dot, colours[letter]);
            }
        }
    }
}
