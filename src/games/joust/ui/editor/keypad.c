#include "games/joust/ui/editor/keypad.h"

#include "core/ui/commands.h"
#include "games/joust/ui/source/highlight.h"

#include <string.h>

enum {
    REPEAT_DELAY = 22,
    REPEAT_INTERVAL = 4,
    COMPACT_COLUMNS = 8,
    ICON_SIDE = 7,
    LINES_FOR_TALL_KEYS = 24
};

/* In the order in which a pad picks them. */
#define CHARACTERS "><+-[].()*1234567890{}% \n"

/* In these the letters stand for the keys of `named`. */
static const char *const compact_rows[] = {"><+-[].e", "()*12345", "{}%67890", "kurlg \n", NULL};
static const char *const long_rows[] = {"><+-[].()*{}%ure", "1234567890klg \n", NULL};
static const char strip[] = CHARACTERS "eur";

struct named_key {
    char letter;
    bool repeats;
    const char *name;
    struct stroke stroke;
    const char *icon; /* Row by row, with # for ink. */
};

static const struct named_key named[] = {
    {'e',
     true,
     "erase",
     {.key = STROKE_BACKSPACE},
     "...########"
     "..#.......#"
     ".#...#.#..#"
     "#.....#...#"
     ".#...#.#..#"
     "..#.......#"
     "...########"},
    {'u',
     true,
     "undo",
     {'z', .control = true},
     "..#......"
     ".##......"
     "#######.."
     ".##....#."
     "..#.....#"
     ".......#."
     "....###.."},
    {'r',
     true,
     "redo",
     {'y', .control = true},
     "......#.."
     "......##."
     "..#######"
     ".#....##."
     "#.....#.."
     ".#......."
     "..###...."},
    {'l',
     true,
     "left",
     {.key = STROKE_LEFT},
     "...#....."
     "..##....."
     ".########"
     "#########"
     ".########"
     "..##....."
     "...#....."},
    {'g',
     true,
     "right",
     {.key = STROKE_RIGHT},
     ".....#..."
     ".....##.."
     "########."
     "#########"
     "########."
     ".....##.."
     ".....#..."},
    {' ',
     false,
     "space",
     {.key = ' '},
     "........."
     "........."
     "........."
     "........."
     "#.......#"
     "#.......#"
     "#########"},
    {'\n',
     false,
     "enter",
     {.key = STROKE_ENTER},
     "........#"
     "........#"
     "..#.....#"
     ".##.....#"
     "#########"
     ".##......"
     "..#......"},
    {'k',
     false,
     "words",
     {0},
     "#############"
     "#...........#"
     "#.#.#.#.#.#.#"
     "#...........#"
     "#..#######..#"
     "#...........#"
     "#############"},
};

/* NULL for a key that bears its own character. */
static const struct named_key *find_named(char key)
{
    for (size_t i = 0; i < COUNT_OF(named); i++) {
        if (named[i].letter == key) {
            return &named[i];
        }
    }
    return NULL;
}

static struct stroke stroke_of(char key)
{
    const struct named_key *known = find_named(key);
    return known != NULL ? known->stroke : (struct stroke){.key = (uint32_t)key};
}

static void draw_icon(struct canvas *canvas, struct rect area, const char *icon, int scale,
                      uint32_t colour)
{
    const int width = (int)strlen(icon) / ICON_SIDE;
    const struct rect place = rect_centred(area, width * scale, ICON_SIDE * scale);
    for (int i = 0; icon[i] != '\0'; i++) {
        if (icon[i] == '#') {
            canvas_fill(canvas,
                        (struct rect){place.x + i % width * scale, place.y + i / width * scale,
                                      scale, scale},
                        colour);
        }
    }
}

/* The box's index is the key, and its context the picked one. */
static void paint_key(const void *context, const struct ui_place *place)
{
    enum { ICON_ROOM = 16 };
    const char key = (char)place->index;
    const struct named_key *known = find_named(key);
    const bool lit = key == *(const char *)context || place->pressed;
    const bool for_fingers = place->room.target > 0;
    struct rect face = place->rect;
    if (for_fingers) {
        face = rect_inset(face, int_max(1, place->room.target / 20));
    }
    if (lit || for_fingers) {
        const uint32_t plain = known != NULL ? THEME_PLATE : THEME_LINE;
        theme_raised(place->canvas, face, lit ? THEME_GOLD : plain);
    }
    const uint32_t ink = known != NULL ? THEME_DIM : highlight_code(key);
    struct text_style style = place->room.heading;
    if (text_cell_width(style) > face.w || text_cell_height(style) > face.h) {
        style = place->room.text;
    }
    style.colour = lit ? THEME_BACKGROUND : ink;
    if (known != NULL) {
        draw_icon(place->canvas, face, known->icon, int_max(1, int_min(face.w, face.h) / ICON_ROOM),
                  style.colour);
    } else {
        const struct rect cell =
            rect_centred(face, text_cell_width(style), text_cell_height(style));
        text_draw_character(place->canvas, cell.x, cell.y, style, (uint32_t)key);
    }
}

static void paint_strip(const void *context, const struct ui_place *place)
{
    (void)context;
    theme_panel(place->canvas, place->rect);
}

/* The key for words does nothing but type, which is what raises a phone's keyboard. */
static struct ui_control control_of(const struct ui *ui, const struct named_key *known)
{
    if (known != NULL && known->stroke.key == 0 && ui_room(ui).touch) {
        return (struct ui_control){"", .arrows = true, .types = true};
    }
    return (struct ui_control){"", .drags = known != NULL && known->repeats, .pointer_only = true};
}

static bool is_struck(struct keypad *keypad, struct ui_control control, struct ui_event event)
{
    if (!control.drags) {
        return event.chosen;
    }
    const int late = keypad->held_ticks - REPEAT_DELAY;
    keypad->held |= event.held;
    return late < 0 ? event.chosen : event.held && late % REPEAT_INTERVAL == 0;
}

/* Each key has that box, but for a space that is twice as wide in a row. */
static void add_keys(struct ui *ui, struct keypad *keypad, const char *keys, struct ui_box box,
                     struct stroke *stroke)
{
    for (const char *key = keys; *key != '\0'; key++) {
        const struct named_key *known = find_named(*key);
        const struct ui_control control = control_of(ui, known);
        struct ui_box own = box;
        own.id =
            known != NULL ? ui_format(ui, "key-%s", known->name) : ui_format(ui, "key-%c", *key);
        own.index = (unsigned char)*key;
        if (*key == ' ' && box.grow > 0) {
            own.width *= 2;
            own.grow *= 2;
        }
        if (is_struck(keypad, control, ui_custom(ui, own, control))) {
            const char *character = strchr(CHARACTERS, *key);
            keypad->picked =
                character != NULL ? (int)(strlen(CHARACTERS) - strlen(character)) : keypad->picked;
            *stroke = stroke_of(*key);
        }
    }
}

int keypad_compact_width(const struct ui *ui)
{
    return COMPACT_COLUMNS * (ui_room(ui).target + 2);
}

struct stroke keypad_add(struct ui *ui, struct keypad *keypad, struct keypad_look look)
{
    const struct ui_room room = ui_room(ui);
    const char *picked = look.shows_pick ? &CHARACTERS[keypad->picked] : "";
    struct ui_box box = {.paint = paint_key, .context = picked};
    struct stroke stroke = {0};
    if (room.target == 0) {
        box.width = ui_cells(ui, 2);
        box.height = text_cell_height(room.low ? room.text : room.heading) + 2;
        ui_grid(ui, (struct ui_box){.tight = true, .paint = paint_strip});
        add_keys(ui, keypad, strip, box, &stroke);
        ui_end(ui);
        return stroke;
    }
    box.width = room.target;
    box.height = room.lines < LINES_FOR_TALL_KEYS ? room.target : room.target * 6 / 5;
    box.grow = 1;
    ui_column(ui, (struct ui_box){.tight = true});
    for (const char *const *row = look.compact ? compact_rows : long_rows; *row != NULL; row++) {
        ui_row(ui, (struct ui_box){.tight = true});
        add_keys(ui, keypad, *row, box, &stroke);
        ui_end(ui);
    }
    ui_end(ui);
    return stroke;
}

static int add_command(struct ui *ui, struct ui_command command)
{
    command.shortcut = true;
    command.unlisted = !device_is_pad(ui_input(ui)->device);
    return ui_command(ui, command);
}

struct stroke keypad_add_commands(struct ui *ui, struct keypad *keypad)
{
    const int write = add_command(
        ui, (struct ui_command){"write", _("Write"), action_bit(ACTION_CONFIRM), .repeats = true});
    const int pick =
        add_command(ui, (struct ui_command){"pick", _("Pick"), action_bit(ACTION_NEXT),
                                            action_bit(ACTION_PREVIOUS), .repeats = true});
    const int erase = add_command(
        ui, (struct ui_command){"erase", _("Erase"), action_bit(ACTION_EXTRA), .repeats = true});
    const int redo =
        add_command(ui, (struct ui_command){"undo", _("Undo, redo"), action_bit(ACTION_FORWARD),
                                            .less = action_bit(ACTION_REWIND)});
    keypad->picked = int_wrap(keypad->picked + pick, (int)strlen(CHARACTERS));
    if (write != 0) {
        /* The keyboard gives this only with Enter, as the first key after a touch. */
        return device_is_pad(ui_device(ui)) ? stroke_of(CHARACTERS[keypad->picked])
                                            : stroke_of('\n');
    }
    if (erase != 0) {
        return stroke_of('e');
    }
    return redo != 0 ? stroke_of(redo < 0 ? 'u' : 'r') : (struct stroke){0};
}

void keypad_update(struct keypad *keypad)
{
    keypad->held_ticks = keypad->held ? keypad->held_ticks + 1 : 0;
    keypad->held = false;
}

const char *keypad_meaning(struct ui *ui, const struct keypad *keypad)
{
    static const struct {
        const char *characters;
        const char *meaning;
    } meanings[] = {
        {">", N_("> steps toward the enemy")},
        {"<", N_("< steps back toward your own flag")},
        {"+", N_("+ adds one to the cell")},
        {"-", N_("- takes one from the cell")},
        {"[", N_("[ skips past its ] if the cell is 0")},
        {"]", N_("] goes back to its [ unless the cell is 0")},
        {".", N_(". waits for a cycle")},
        {"()*", N_("(a)*5 repeats a five times")},
        {" ", N_("a space")},
        {"\n", N_("a new line")},
    };
    for (size_t i = 0; i < COUNT_OF(meanings); i++) {
        if (strchr(meanings[i].characters, CHARACTERS[keypad->picked]) != NULL) {
            return _(meanings[i].meaning);
        }
    }
    return strchr("{}%", CHARACTERS[keypad->picked]) != NULL
               ? ui_format(ui, _("(a{b}c)%%5 is a five times, b, then c five times"))
               : _("a digit, for the count of a repeat");
}
