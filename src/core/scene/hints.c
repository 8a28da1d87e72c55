#include "core/scene/hints.h"

#include "core/base/utf8.h"
#include "core/scene/controllers.h"
#include "core/ui/theme.h"

#include <assert.h>

enum { BAR_Y = THEME_CONTENT_HEIGHT + 4, KEY_GAP = 1, LABEL_GAP = 4, WIDEST_GAP = 16 };

static const struct text_style label_style = {.colour = THEME_DIM};

/* A hint as it is named for one device, and where it stands. */
struct placed_hint {
    struct label keys[2];
    int key_count;
    int x;
    int width;
};

static void add(struct hints *hints, struct hint hint, const char *shortcut)
{
    assert(hints->count < HINTS_MAX);
    utf8_copy(hint.shortcut.text, sizeof hint.shortcut.text, shortcut);
    hints->items[hints->count++] = hint;
}

void hints_add_shortcut(struct hints *hints, enum action action, const char *shortcut,
                        const char *label)
{
    add(hints, (struct hint){.actions = {action}, .action_count = 1, .label = label}, shortcut);
}

void hints_add(struct hints *hints, enum action action, const char *label)
{
    hints_add_shortcut(hints, action, "", label);
}

void hints_add_pair(struct hints *hints, enum action first, enum action second, const char *label)
{
    add(hints, (struct hint){.actions = {first, second}, .action_count = 2, .label = label}, "");
}

void hints_add_note(struct hints *hints, const char *control, const char *label)
{
    add(hints, (struct hint){.label = label}, control);
}

static struct placed_hint measure(const struct hint *hint, const struct services *services,
                                  enum device device)
{
    struct placed_hint placed = {0};
    if (hint->shortcut.text[0] != '\0' && (hint->action_count == 0 || !device_is_pad(device))) {
        placed.keys[placed.key_count++] = hint->shortcut;
    } else {
        for (int i = 0; i < hint->action_count; i++) {
            placed.keys[placed.key_count++] =
                controllers_action_label(services, device, hint->actions[i]);
        }
    }
    placed.width = LABEL_GAP - KEY_GAP + text_width(label_style, hint->label);
    for (int i = 0; i < placed.key_count; i++) {
        placed.width += theme_key_width(placed.keys[i].text) + KEY_GAP;
    }
    return placed;
}

/* Centred, and closer together when there are many. */
static void place(const struct hints *hints, const struct services *services, enum device device,
                  struct placed_hint placed[HINTS_MAX])
{
    const int gaps = int_max(1, (int)hints->count - 1);
    int spare = SCREEN_WIDTH;
    for (size_t i = 0; i < hints->count; i++) {
        placed[i] = measure(&hints->items[i], services, device);
        spare -= placed[i].width;
    }
    const int gap = int_clamp((spare - 2 * THEME_GAP) / gaps, 2, WIDEST_GAP);
    int x = int_max(0, (spare - gap * ((int)hints->count - 1)) / 2);
    for (size_t i = 0; i < hints->count; i++) {
        placed[i].x = x;
        x += placed[i].width + gap;
    }
}

void hints_draw(const struct hints *hints, const struct services *services, enum device device,
                struct canvas *canvas)
{
    struct placed_hint placed[HINTS_MAX];
    place(hints, services, device, placed);
    for (size_t i = 0; i < hints->count; i++) {
        int x = placed[i].x;
        for (int key = 0; key < placed[i].key_count; key++) {
            x = theme_key(canvas, x, BAR_Y, placed[i].keys[key].text, false) + KEY_GAP;
        }
        text_draw(canvas, x - KEY_GAP + LABEL_GAP, BAR_Y + 1, label_style, hints->items[i].label);
    }
}

void hints_click(const struct hints *hints, const struct services *services, enum device shown_for,
                 struct input *input)
{
    struct placed_hint placed[HINTS_MAX];
    place(hints, services, shown_for, placed);
    for (size_t i = 0; i < hints->count; i++) {
        const struct hint *hint = &hints->items[i];
        const struct rect area = {placed[i].x, THEME_CONTENT_HEIGHT, placed[i].width,
                                  SCREEN_HEIGHT - THEME_CONTENT_HEIGHT};
        if (hint->action_count == 0 || !input_dragging(input, area)) {
            continue;
        }
        const bool on_first =
            input->mouse.press_x < area.x + theme_key_width(placed[i].keys[0].text);
        const uint32_t bit = action_bit(hint->actions[on_first ? 0 : hint->action_count - 1]);
        input->held |= bit;
        if (input->mouse.clicked) {
            input->pressed |= bit;
            input->repeated |= bit;
            input->devices[DEVICE_CURSOR_KEYS].pressed |= bit;
            input->mouse.clicked = false;
        }
        return;
    }
}
