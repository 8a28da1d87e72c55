#include "core/input/labels.h"

#include "core/base/ascii.h"
#include "core/base/number.h"
#include "core/base/translate.h"
#include "core/base/utf8.h"
#include "core/input/codes.h"
#include "core/text/text.h"

#include <stdio.h>
#include <string.h>

static const struct {
    const char *stored;
    const char *shown; /* If it differs. */
} pad_names[CODE_PAD_NUMBERED] = {
    [CODE_PAD_A] = {"A", NULL},
    [CODE_PAD_B] = {"B", NULL},
    [CODE_PAD_X] = {"X", NULL},
    [CODE_PAD_Y] = {"Y", NULL},
    [CODE_PAD_BACK] = {"Back", NULL},
    [CODE_PAD_GUIDE] = {"Guide", NULL},
    [CODE_PAD_START] = {"Start", NULL},
    [CODE_PAD_LEFT_STICK] = {"LS", NULL},
    [CODE_PAD_RIGHT_STICK] = {"RS", NULL},
    [CODE_PAD_LB] = {"LB", NULL},
    [CODE_PAD_RB] = {"RB", NULL},
    [CODE_PAD_UP] = {"Up", TEXT_UP},
    [CODE_PAD_DOWN] = {"Down", TEXT_DOWN},
    [CODE_PAD_LEFT] = {"Left", TEXT_LEFT},
    [CODE_PAD_RIGHT] = {"Right", TEXT_RIGHT},
    [CODE_PAD_STICK_LEFT] = {"Stick left", N_("Stick ←")},
    [CODE_PAD_STICK_RIGHT] = {"Stick right", N_("Stick →")},
    [CODE_PAD_STICK_UP] = {"Stick up", N_("Stick ↑")},
    [CODE_PAD_STICK_DOWN] = {"Stick down", N_("Stick ↓")},
    [CODE_PAD_LT] = {"LT", NULL},
    [CODE_PAD_RT] = {"RT", NULL},
};

/* Where other makers' pads differ. */
static const char *const nintendo_names[CODE_PAD_NUMBERED] = {
    [CODE_PAD_A] = "B",  [CODE_PAD_B] = "A",        [CODE_PAD_X] = "Y",
    [CODE_PAD_Y] = "X",  [CODE_PAD_GUIDE] = "Home", [CODE_PAD_LB] = "L",
    [CODE_PAD_RB] = "R", [CODE_PAD_LT] = "ZL",      [CODE_PAD_RT] = "ZR",
};

static const char *const playstation_names[CODE_PAD_NUMBERED] = {
    [CODE_PAD_A] = TEXT_CROSS,     [CODE_PAD_B] = TEXT_CIRCLE, [CODE_PAD_X] = TEXT_SQUARE,
    [CODE_PAD_Y] = TEXT_TRIANGLE,  [CODE_PAD_GUIDE] = "PS",    [CODE_PAD_LEFT_STICK] = "L3",
    [CODE_PAD_RIGHT_STICK] = "R3", [CODE_PAD_LB] = "L1",       [CODE_PAD_RB] = "R1",
    [CODE_PAD_LT] = "L2",          [CODE_PAD_RT] = "R2",
};

static const struct {
    const char *const *names;
    const char *back;
    const char *start;
} styles[] = {
    [PAD_NINTENDO] = {nintendo_names, "-", "+"},
    [PAD_PLAYSTATION_3] = {playstation_names, "Select", "Start"},
    [PAD_PLAYSTATION_4] = {playstation_names, "Share", "Options"},
    [PAD_PLAYSTATION_5] = {playstation_names, "Create", "Options"},
};

/* Keys whose usual names are long, or not what is printed on them. */
static const char *const key_labels[] = {
    [CODE_KEY_ENTER] = "Enter", [CODE_KEY_ESCAPE] = "Esc",     [CODE_KEY_LEFT] = TEXT_LEFT,
    [CODE_KEY_UP] = TEXT_UP,    [CODE_KEY_RIGHT] = TEXT_RIGHT, [CODE_KEY_DOWN] = TEXT_DOWN,
};

static const char numbered_key[] = "Key ";

static struct label label_of(const char *text)
{
    struct label label;
    utf8_copy(label.text, sizeof label.text, text);
    return label;
}

static struct label pad_label(int code)
{
    struct label label;
    const int half_axis = code - CODE_PAD_AXIS;
    if (code >= CODE_PAD_NUMBERED) {
        snprintf(label.text, sizeof label.text, "B%d", code - CODE_PAD_NUMBERED + 1);
    } else if (pad_names[code].stored != NULL) {
        label = label_of(pad_names[code].stored);
    } else {
        snprintf(label.text, sizeof label.text, "Axis %d%c", half_axis / 2 + 1,
                 half_axis % 2 == 0 ? '-' : '+');
    }
    return label;
}

struct label label_stored(const struct desktop *desktop, enum device device, int code)
{
    if (device_is_pad(device)) {
        return pad_label(code);
    }
    struct label label = label_of(desktop->key_name(code));
    /* Some names are punctuation that a settings file would misread, and some are shared. */
    if (strpbrk(label.text, ",;#\"'") != NULL || desktop->key_named(label.text) != code) {
        snprintf(label.text, sizeof label.text, "%s%d", numbered_key, code);
    }
    return label;
}

/* NULL if it is the stored name. */
static const char *printed_on_pad(enum pad_style style, int code)
{
    if (style != PAD_XBOX && (code == CODE_PAD_BACK || code == CODE_PAD_START)) {
        return code == CODE_PAD_BACK ? styles[style].back : styles[style].start;
    }
    const char *own = style != PAD_XBOX ? styles[style].names[code] : NULL;
    const bool in_words = code >= CODE_PAD_STICK_LEFT && code <= CODE_PAD_STICK_DOWN;
    return own != NULL ? own : in_words ? _(pad_names[code].shown) : pad_names[code].shown;
}

struct label label_shown(const struct desktop *desktop, enum device device, enum pad_style style,
                         int code)
{
    const char *shown = NULL;
    if (device_is_pad(device)) {
        shown = code < CODE_PAD_NUMBERED ? printed_on_pad(style, code) : NULL;
    } else {
        shown = code < (int)COUNT_OF(key_labels) ? key_labels[code] : NULL;
        shown = shown != NULL ? shown : desktop->key_label(code);
    }
    return shown != NULL && shown[0] != '\0' ? label_of(shown)
                                             : label_stored(desktop, device, code);
}

int label_parse(const struct desktop *desktop, enum device device, const char *text)
{
    if (device_is_pad(device)) {
        for (int code = 0; code < CODE_PAD_COUNT; code++) {
            if (ascii_equal_fold(text, pad_label(code).text)) {
                return code;
            }
        }
        return INPUT_NO_CODE;
    }
    for (int code = 0; code < (int)COUNT_OF(key_labels); code++) {
        if (key_labels[code] != NULL && ascii_equal_fold(text, key_labels[code])) {
            return code;
        }
    }
    uint64_t code = 0;
    struct error ignored;
    const size_t prefix = strlen(numbered_key);
    const bool numbered = ascii_has_prefix_fold(text, numbered_key) &&
                          number_parse(text + prefix, 1, CODE_COUNT - 1, &code, &ignored);
    return numbered ? (int)code : desktop->key_named(text);
}

const char *label_device(enum device device)
{
    static const char *const names[DEVICE_COUNT] = {
        N_("Cursor keys"), N_("Second keys"), N_("Pad 1"), N_("Pad 2"), N_("Pad 3"),
        N_("Pad 4"),       N_("Pad 5"),       N_("Pad 6"), N_("Pad 7"), N_("Pad 8"),
    };
    return _(names[device]);
}
