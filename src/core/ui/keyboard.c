#include "core/ui/keyboard.h"

#include "core/base/utf8.h"
#include "core/ui/tree.h"
#include "core/ui/widgets.h"

#include <string.h>

enum { KEYS_IN_A_ROW = 13, KEYS_ON_A_PAGE = 3 * KEYS_IN_A_ROW };
enum { CARD_WIDTH = 26 }; /* In characters. */

#define SIGNS "+-<>[](){}*%.!?'\",;:_/\\=&#@~^|$`¡¿"

static const struct {
    const char *name;
    const char *small;
    const char *capitals;
} pages[] = {
    {"abc", "abcdefghijklmnopqrstuvwxyz0123456789-.:", "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-.:"},
    {"áñü", "àáâãäåāæçðèéêëēėìíîïīñòóôõöøōœþùúûüūýÿß", "ÀÁÂÃÄÅĀÆÇÐÈÉÊËĒĖÌÍÎÏĪÑÒÓÔÕÖØŌŒÞÙÚÛÜŪÝŸ"},
    {"čłş", "ăąćčċďđęěğģġħıįķļľłńņňőŕřśşšșťțůűųŵŷźżž", "ĂĄĆČĊĎĐĘĚĞĢĠĦİĮĶĻĽŁŃŅŇŐŔŘŚŞŠȘŤȚŮŰŲŴŶŹŻŽ"},
    {"αβγ", "αβγδεζηθικλμνξοπρστυφχψωάέήίόύώϊϋςΐΰ", "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩΆΈΉΊΌΎΏΪΫ"},
    {"абв", "абвгдеёжзийклмнопрстуфхцчшщъыьэюяґєіїјў", "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯҐЄІЇЈЎ"},
    {"+?/", SIGNS, SIGNS},
};

static bool is_small(const struct ui *ui, const struct ui_keyboard *keyboard)
{
    return keyboard->prefix != NULL || ui->room.low;
}

static bool add_key(struct ui *ui, const struct ui_keyboard *keyboard, struct ui_box box,
                    struct ui_look look, const char *label)
{
    const bool in_card = keyboard->prefix != NULL;
    const struct ui_control control = {
        _("Type"), keyboard->first, .pointer_only = !in_card && !device_is_pad(ui->input.device)};
    box.id = ui_format(ui, "%s%s", in_card ? keyboard->prefix : "", box.id);
    box.centred = true;
    look.align = TEXT_ALIGN_CENTRE;
    const struct ui_event event =
        ui_open_control(ui, (struct ui_node){UI_COLUMN, UI_SKIN_BUTTON, box, .control = control,
                                             .pad_y = is_small(ui, keyboard) ? 1 : ui->gap});
    ui_text(ui, look, label);
    ui_end(ui);
    if (event.chosen) {
        ui_play(ui, UI_SOUND_MOVE);
    }
    return event.chosen;
}

static bool add_wide_key(struct ui *ui, const struct ui_keyboard *keyboard, const char *id,
                         const char *label)
{
    return add_key(ui, keyboard, (struct ui_box){id, .grow = 1}, UI_BODY, label);
}

/* Each page has the same places, filled or not, so that turning one moves nothing. */
static uint32_t add_letters(struct ui *ui, const struct ui_keyboard *keyboard, const char *letters,
                            int places)
{
    const int columns =
        keyboard->prefix != NULL ? CARD_WIDTH : int_min(ui->room.columns, UI_KEYBOARD_WIDTH);
    const int width =
        int_max(ui_cells(ui, 1), ui_cells(ui, columns) / (KEYS_IN_A_ROW + 2) - ui->gap);
    const struct ui_look look = {.size = is_small(ui, keyboard) ? UI_PLAIN : UI_HEADING};
    uint32_t pressed = 0;
    size_t at = 0;
    ui_grid(ui, (struct ui_box){0});
    for (int place = 0; place < places; place++) {
        const size_t start = at;
        if (letters[at] == '\0') {
            ui_picture(ui, (struct ui_box){.height = ui->room.target});
            continue;
        }
        const uint32_t letter = utf8_next(letters, strlen(letters), &at);
        const char *label = ui_format(ui, "%.*s", (int)(at - start), letters + start);
        const struct ui_box box = {ui_format(ui, "key-%s", label), .width = width};
        pressed = add_key(ui, keyboard, box, look, label) ? letter : pressed;
    }
    ui_end(ui);
    return pressed;
}

static void add_pages(struct ui *ui, struct ui_keyboard *keyboard)
{
    const char *names[COUNT_OF(pages)];
    for (size_t i = 0; i < COUNT_OF(pages); i++) {
        names[i] = pages[i].name;
    }
    ui_tabs(ui, (struct ui_tabs){"pages", names, COUNT_OF(pages), .hint = _("Letters")},
            &keyboard->page);
}

uint32_t ui_keyboard(struct ui *ui, struct ui_keyboard *keyboard)
{
    static const char digits[] = "0123456789";
    if (keyboard->digits) {
        const uint32_t digit = add_letters(ui, keyboard, digits, (int)strlen(digits));
        return add_wide_key(ui, keyboard, "erase", _("Erase")) ? STROKE_BACKSPACE : digit;
    }
    if (keyboard->prefix == NULL) {
        add_pages(ui, keyboard);
    }
    const int page = keyboard->page;
    const int next = (page + 1) % (int)COUNT_OF(pages);
    uint32_t key =
        add_letters(ui, keyboard, keyboard->capitals ? pages[page].capitals : pages[page].small,
                    KEYS_ON_A_PAGE);
    ui_flow(ui, (struct ui_box){0});
    if (keyboard->prefix != NULL && add_wide_key(ui, keyboard, "pages", pages[next].name)) {
        keyboard->page = next;
    }
    keyboard->capitals ^= add_wide_key(ui, keyboard, "case", "a/A");
    key = add_wide_key(ui, keyboard, "space", _("Space")) ? ' ' : key;
    key = add_wide_key(ui, keyboard, "erase", _("Erase")) ? STROKE_BACKSPACE : key;
    ui_end(ui);
    return key;
}
