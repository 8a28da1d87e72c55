#include "games/volleyring/packs/pose.h"

#include "core/base/translate.h"

#include <stdlib.h>
#include <string.h>

enum { DECIMAL = 10 };

const struct volley_pose_kind volley_pose_kinds[VOLLEY_POSE_COUNT] = {
    [VOLLEY_POSE_STAND] = {"stand", NC_("pose", "Stand"), .fallback = VOLLEY_POSE_STAND},
    [VOLLEY_POSE_RUN] = {"run", NC_("pose", "Run"), .fallback = VOLLEY_POSE_STAND},
    [VOLLEY_POSE_JUMP] = {"jump", NC_("pose", "Jump"), .fallback = VOLLEY_POSE_RUN},
    [VOLLEY_POSE_STRIKE] = {"strike", NC_("pose", "Strike"), .fallback = VOLLEY_POSE_JUMP},
    [VOLLEY_POSE_SPIKE] = {"spike", NC_("pose", "Spike"), .fallback = VOLLEY_POSE_STRIKE},
    [VOLLEY_POSE_BLOCK] = {"block", NC_("pose", "Block"), .fallback = VOLLEY_POSE_JUMP},
    [VOLLEY_POSE_DIVE] = {"dive", NC_("pose", "Dive"), .fallback = VOLLEY_POSE_STAND},
    [VOLLEY_POSE_LAND] = {"land", NC_("pose", "Land"), .fallback = VOLLEY_POSE_STAND},
    [VOLLEY_POSE_CHEER] = {"cheer", NC_("pose", "Cheer"), .fallback = VOLLEY_POSE_JUMP},
    [VOLLEY_POSE_DANCE] = {"dance", NC_("pose", "Dance"), .fallback = VOLLEY_POSE_CHEER},
    [VOLLEY_POSE_SLUMP] = {"slump", NC_("pose", "Slump"), .fallback = VOLLEY_POSE_LAND},
    [VOLLEY_POSE_BLINK] = {"blink", NC_("pose", "Blink"), .fallback = VOLLEY_POSE_STAND},
    [VOLLEY_POSE_CROUCH] = {"crouch", NC_("pose", "Crouch"), .fallback = VOLLEY_POSE_LAND,
                            .optional = true},
    [VOLLEY_POSE_FALL] = {"fall", NC_("pose", "Fall"), .fallback = VOLLEY_POSE_JUMP},
    [VOLLEY_POSE_WINDUP] = {"windup", NC_("pose", "Wind-up"), .fallback = VOLLEY_POSE_JUMP,
                            .optional = true},
    [VOLLEY_POSE_AIM] = {"aim", NC_("pose", "Aim"), .fallback = VOLLEY_POSE_WINDUP},
    [VOLLEY_POSE_SKID] = {"skid", NC_("pose", "Skid"), .fallback = VOLLEY_POSE_STAND,
                          .optional = true},
    [VOLLEY_POSE_ENTER] = {"enter", NC_("pose", "Enter"), .fallback = VOLLEY_POSE_STAND},
};

void volley_cells_add(struct volley_cells *cells, int cell)
{
    if (cells->count < VOLLEY_MAX_FRAMES) {
        cells->items[cells->count++] = (uint16_t)cell;
    }
}

/* Passes over it and any blanks after it. 0 if it is no cell's number. */
static int read_number(const char **text)
{
    const size_t digits = strspn(*text, "0123456789");
    const unsigned long number = digits > 0 ? strtoul(*text, NULL, DECIMAL) : 0;
    *text += digits + strspn(*text + digits, " \t");
    return number <= UINT16_MAX ? (int)number : 0;
}

bool volley_cells_parse(struct volley_cells *cells, const char *text)
{
    struct volley_cells read = {0};
    while (*text != '\0') {
        const int first = read_number(&text);
        int last = first;
        if (*text == '-') {
            text += 1 + strspn(text + 1, " \t");
            last = read_number(&text);
        }
        if (first == 0 || last == 0 || read.count + abs(last - first) >= VOLLEY_MAX_FRAMES) {
            return false;
        }
        for (int i = 0; i <= abs(last - first); i++) {
            volley_cells_add(&read, first - 1 + i * int_sign(last - first));
        }
        text += strspn(text, ", \t");
    }
    *cells = read;
    return true;
}

void volley_cells_write(const struct volley_cells *cells, struct buffer *out)
{
    for (int first = 0, last = 0; first < cells->count; first = ++last) {
        while (last + 1 < cells->count && cells->items[last + 1] == cells->items[last] + 1) {
            last++;
        }
        buffer_printf(out, "%s%d", first > 0 ? " " : "", cells->items[first] + 1);
        if (last > first) {
            buffer_printf(out, "-%d", cells->items[last] + 1);
        }
    }
}

void volley_cells_in_order(struct volley_cells poses[VOLLEY_POSE_COUNT], int count)
{
    /* Users have drawn their sheets in this order, so it is fixed for good. */
    static const enum volley_pose order[VOLLEY_ORDERED_CELLS] = {
        VOLLEY_POSE_STAND,  VOLLEY_POSE_RUN,   VOLLEY_POSE_RUN,   VOLLEY_POSE_JUMP,
        VOLLEY_POSE_STRIKE, VOLLEY_POSE_SPIKE, VOLLEY_POSE_BLOCK, VOLLEY_POSE_DIVE,
        VOLLEY_POSE_LAND,   VOLLEY_POSE_CHEER, VOLLEY_POSE_DANCE, VOLLEY_POSE_SLUMP,
        VOLLEY_POSE_BLINK,
    };
    memset(poses, 0, VOLLEY_POSE_COUNT * sizeof *poses);
    for (int cell = 0; cell < int_min(count, VOLLEY_ORDERED_CELLS); cell++) {
        volley_cells_add(&poses[order[cell]], cell);
    }
}
