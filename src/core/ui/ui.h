/* The interface toolkit. A screen is one function that says what it holds, in boxes within boxes;
 * layout, focus, scrolling, hints, the mouse, touch and what a test can find all follow from that.
 *
 * That function is called before each drawing, and once more in a tick that has input. Only in that
 * last call does anything here report an event, and the function may then return at once. In the
 * others it must change nothing. So it has no clock: what happens as time passes is the scene's
 * `update`.
 *
 * Sizes are in the canvas's pixels, and most come from ui_cells and ui_lines. Strings are copied.
 * An id is in English, lower case and unique on its screen; it is how a control keeps the focus,
 * and how a test finds it. widgets.h has the controls, and commands.h the bar at the foot. */
#ifndef CORE_UI_UI_H
#define CORE_UI_UI_H

#include "core/base/translate.h"
#include "core/input/input.h"
#include "core/ui/sound.h"
#include "core/ui/theme.h"

struct ui;

/* The room */

struct ui_room {
    int columns;            /* Of plain text, across the whole canvas: as few as 30... */
    int lines;              /* ...and 16. */
    bool narrow;            /* Too few columns for two panels side by side. */
    bool low;               /* Too few lines for anything but what matters. */
    bool touch;             /* Fingers are in use, so there is no button or key to name. */
    int target;             /* The least side of what a finger must hit, or 0. */
    int covered;            /* How much of the canvas's foot lies under a phone's keyboard. */
    struct text_style text; /* Plain text, and a heading's. */
    struct text_style heading;
};

struct ui_room ui_room(const struct ui *ui);

/* The width of so many characters of plain text, and the height of so many lines. */
int ui_cells(const struct ui *ui, int count);
int ui_lines(const struct ui *ui, int count);

/* These last until the screen has been drawn. */
const char *ui_format(struct ui *ui, const char *format, ...) PRINTF_LIKE(2, 3);
const void *ui_keep(struct ui *ui, const void *bytes, size_t size);

/* Boxes */

/* Where a box is drawn. The canvas is clipped to as much of it as shows. */
struct ui_place {
    struct screen *screen;
    struct canvas *canvas;
    struct rect rect;
    struct ui_room room;
    int index; /* The box's. */
    bool focused;
    bool pressed; /* A finger is on it. */
};

typedef void ui_painter(const void *context, const struct ui_place *place);

/* A zeroed one is as large as what it holds. In a column a box has the whole width, and in a row
 * the whole height. */
struct ui_box {
    const char *id;  /* Needed if it scrolls or is a control. */
    int width;       /* What it wants in a row, and needs to stay beside the others in a split. */
    int height;      /* The least. */
    int widest;      /* If not 0, it stands in the middle of any more than this. */
    int tallest;     /* If not 0, it grows no further. */
    int aspect;      /* The height that it would like, in percent of its width. */
    int grow;        /* Its share of the room that is left over in its row or column. */
    bool stacked;    /* It is a column, whichever call opens it. */
    bool centred;    /* What it holds stands in the middle, along its direction. */
    bool tight;      /* No gaps between what it holds. */
    bool scrolls;    /* Rather than take the height that it needs. A page always can. */
    bool large;      /* The buttons in it have a heading's letters, where there is room. */
    bool hidden;     /* It keeps its room, but is not drawn, and nothing can reach it. */
    uint32_t colour; /* Of a panel's or a card's edge. */
    /* Devices, by bit, that work this box and nothing else, each with a focus of its own. All other
     * devices share one focus, which cannot enter it. Pointers can. */
    uint32_t owners;
    ui_painter *paint; /* Called before what the box holds is drawn. */
    const void *context;
    int index;
    const char *words; /* What the painter writes, for a test to find it by. From ui_format. */
};

/* Each of these is closed by ui_end. */
void ui_column(struct ui *ui, struct ui_box box);
void ui_row(struct ui *ui, struct ui_box box);
/* A row if each part can have its `width`, and otherwise a column. */
void ui_split(struct ui *ui, struct ui_box box);
/* Equal parts, as many to a line as can have their `width`, in even lines. */
void ui_grid(struct ui *ui, struct ui_box box);
/* Parts of their own widths, in as many lines as they need. */
void ui_flow(struct ui *ui, struct ui_box box);
/* A column on a plate, with a title unless that is NULL. */
void ui_panel(struct ui *ui, const char *title, struct ui_box box);

void ui_end(struct ui *ui);

/* A box with nothing in it but what it paints. */
void ui_picture(struct ui *ui, struct ui_box box);

/* Takes up what is left over. */
void ui_space(struct ui *ui);

/* Pages and dialogs */

struct ui_page {
    const char *title;  /* NULL for no header. */
    const char *remark; /* Beside the title. */
    bool open;   /* In place of the usual backdrop, the scenery of its stage: see screen_open. */
    bool flush;  /* No margins, however wide the window. */
    bool bare;   /* No bar: its commands work, and are not shown. */
    bool typing; /* The keyboard types, wherever the focus is. */
    uint32_t deaf_to; /* Devices, by bit, that work nothing here. */
};

/* A screen begins with one of these two, or with ui_modal if it is an overlay. It is a column. */
void ui_begin(struct ui *ui, const char *title);
void ui_begin_with(struct ui *ui, struct ui_page page);

/* A notice takes room of its own. A page on which nothing may move gives it a place
 * with this instead. There it is cut short if it needs more than so many columns and lines. */
void ui_notice(struct ui *ui, int columns, int lines);

struct ui_dialog {
    const char *id; /* The focus starts afresh when this changes. */
    const char *title;
    uint32_t colour; /* 0 for the usual. */
    int width;       /* If it wants more than its words would give it. */
    bool tall;       /* It has all the height that there is. */
    bool at_top;     /* Clear of a phone's keyboard. */
    bool typing;     /* These two are as a page's. */
    uint32_t deaf_to;
};

/* A window over the page, closed by ui_end. It takes all input, with the commands that are given
 * inside it. A screen has one at most, and only the top scene's is shown. */
void ui_modal(struct ui *ui, struct ui_dialog dialog);

/* Text */

enum ui_size {
    UI_PLAIN,
    UI_HEADING, /* Plain, where there is little room. */
    UI_HUGE,    /* For a score, or a word. */
};

/* A zeroed one is plain text, which wraps. */
struct ui_look {
    uint32_t colour; /* 0 for THEME_TEXT. */
    enum ui_size size;
    enum text_align align;
    bool cut;  /* One line, which ends in an ellipsis if it must. Only for what users wrote. */
    int width; /* As a box's. */
    int grow;
    const struct text_span *spans; /* Parts in other colours. They are copied. */
    size_t span_count;
};

#define UI_BODY ((struct ui_look){0})
#define UI_DIM UI_IN(THEME_DIM)
#define UI_IN(ink) ((struct ui_look){.colour = (ink)})
#define UI_CENTRED UI_CENTRED_IN(THEME_TEXT)
#define UI_CAPTION UI_CENTRED_IN(THEME_DIM)
#define UI_CENTRED_IN(ink) ((struct ui_look){.colour = (ink), .align = TEXT_ALIGN_CENTRE})

void ui_text(struct ui *ui, struct ui_look look, const char *text);

/* Controls of a screen's own making */

/* What a control takes for itself. A zeroed one takes the focus, and can be chosen. */
struct ui_control {
    const char *verb; /* The hint for choosing it: NULL for "Choose", and "" for none. */
    bool first;       /* It has the focus when the screen opens. */
    bool steps;       /* Left and right. */
    bool arrows;      /* All four. Tab then leads to the other controls, and back. */
    bool types; /* The keyboard's strokes: see ui_input. With `arrows`, Up, Down and Enter too. */
    bool drags; /* A finger that moves on it, and the wheel. Otherwise they scroll the page. */
    bool thumb; /* Any finger that is over it holds it, wherever that came down. */
    bool pointer_only;  /* No focus: the pad and the keys have another way to do what it does. */
    bool disabled;      /* It can have the focus, and refuses to be chosen. */
    const char *others; /* With `arrows`, the hint for Tab: NULL for "Other controls". */
    const char *about;  /* What it is for: see ui_about. */
};

/* What has happened to a control. But for `rect` and `focused`, it is zero without input. */
struct ui_event {
    struct rect rect; /* Where it was last laid out. */
    bool focused;
    bool chosen; /* By A, a click or a tap. */
    int across;  /* -1 or 1, if it takes those directions. */
    int down;
    bool pointed; /* The mouse has moved over it, or it is clicked, tapped or held: at x, y. */
    bool held;    /* The button or a finger went down on it and is still down, anywhere. */
    bool by_finger;
    int x;
    int y;
    int drag_x; /* How far a finger has pulled it in this tick, if it `drags`. */
    int drag_y;
    int wheel;
};

/* An area that paints itself, such as the court, the tape, the matrix or the editor. */
struct ui_event ui_custom(struct ui *ui, struct ui_box box, struct ui_control control);

/* A panel that is a control as a whole. It is a column, closed by ui_end. */
struct ui_event ui_card(struct ui *ui, struct ui_box box, struct ui_control control);

/* Input and focus */

/* This tick's, less the strokes that the toolkit has used. In a call without input, it says only
 * what is connected. */
const struct input *ui_input(const struct ui *ui);

/* Whether this is the call that has this tick's input. */
bool ui_has_input(const struct ui *ui);

/* Whose press the event that was last reported is. A pointer counts as the cursor keys. */
enum device ui_device(const struct ui *ui);

/* The screen has used this tick's input itself, and no control is to report it. */
void ui_swallow(struct ui *ui);

/* Likewise for one device's presses, which leaves everyone else's. */
void ui_swallow_from(struct ui *ui, enum device device);

/* In place of the sound that this tick's event would make. */
void ui_play(struct ui *ui, enum ui_sound sound);

/* Of the focus that devices share. */
bool ui_focused(const struct ui *ui, const char *id);
void ui_focus(struct ui *ui, const char *id);

/* The `about` of the control that has that focus, wherever on the screen it is added, or NULL. */
const char *ui_about(const struct ui *ui);

/* Moves the focus of each of a box's `owners` or, if it has none, the one that is shared. */
void ui_focus_owners(struct ui *ui, uint32_t owners, const char *id);

#endif
