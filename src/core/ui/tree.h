/* What a screen holds, as the toolkit keeps it. Only the toolkit and tests look in here.
 *
 * The tree is made anew whenever the screen's function is called. A node comes after its parent, so
 * each pass over it is a plain loop. What must outlast it is kept by key, which is a hash of an id.
 */
#ifndef CORE_UI_TREE_H
#define CORE_UI_TREE_H

#include "core/ui/commands.h"
#include "core/ui/session.h"

enum ui_kind { UI_COLUMN, UI_ROW, UI_SPLIT, UI_GRID, UI_FLOW, UI_LIST, UI_TEXT };

enum ui_skin {
    UI_SKIN_NONE,
    UI_SKIN_PAGE,
    UI_SKIN_PANEL,
    UI_SKIN_WINDOW,
    UI_SKIN_BAR,
    UI_SKIN_MENU_ROW,
    UI_SKIN_LIST_ROW,
    UI_SKIN_BUTTON,
    UI_SKIN_PRIMARY,
    UI_SKIN_TAB,
    UI_SKIN_KEY,
};

/* Each is a tree of its own, and only the last that has one takes input. The sheet is "More". */
enum ui_layer { UI_LAYER_PAGE, UI_LAYER_MODAL, UI_LAYER_SHEET, UI_LAYER_COUNT };

enum { UI_NOWHERE = -1, UI_SCROLL_BAR_ROOM = 5 };

/* A focus for each device that owns a box, and one for all the rest. */
enum { UI_SHARED_FOCUS = DEVICE_COUNT, UI_FOCUS_COUNT };

struct ui_node {
    enum ui_kind kind;
    enum ui_skin skin;
    struct ui_box box;
    bool is_control;
    struct ui_control control;
    int pad_x;
    int pad_y;
    bool selected; /* A list's row, or a tab. */
    const char *text;
    struct text_style style;
    bool cut;
    const struct text_span *spans;
    size_t span_count;
    int rows; /* Of a list, which has built them from `first_row`. */
    int first_row;
    uint32_t command; /* The key of one that it gives, with that step. */
    int step;

    uint32_t key; /* 0 with no id. */
    enum ui_layer layer;
    int parent;
    int first_child;
    int last_child;
    int next;

    int least_width;
    int natural_width;
    int least_height;
    int wanted_height;
    int content_height;
    int line; /* Which of its parent's it stands on. */
    struct rect rect;
    struct rect clip;
    int scroll;
    int most_scroll;
    bool focusable;
};

struct ui_memory {
    uint32_t key;
    enum ui_layer layer;
    struct rect rect;
    int scroll;
    /* The most that any row of a list has needed, so that this cannot depend on which are in view.
     */
    int row_height;
    int least_width;
    int natural_width;
    int rows;
    int selected;    /* A list's row... */
    bool reveal;     /* ...which has yet to be brought into view. */
    int wound_ticks; /* For how long a scrubber has been wound. */
};

struct ui_given_command {
    struct ui_command command; /* With no id, it is a note for `keys`. */
    const char *keys;
    uint32_t key;
    enum ui_layer layer;
};

struct ui_happening {
    uint32_t key;
    struct ui_event event;
    int row; /* Of a list, or UI_NOWHERE. */
    enum device device;
    int steps[DEVICE_COUNT]; /* Of a command, by who gave it. */
};

struct ui_focus {
    uint32_t key;
    int place; /* Among the controls, for when that one is gone. */
};

struct ui_tree {
    int root;
    int body;
    uint32_t key; /* Of a dialog. */
    uint32_t deaf_to;
    bool open;
    bool bare;
    bool has_notice; /* The screen has given it a place. */
    bool typing;
    int bar;
    int bar_height; /* The most so far, so that hints which come and go move nothing. */
    struct ui_focus focus[UI_FOCUS_COUNT];
    char *about; /* Of the control that had the shared focus at the last layout. */
};

/* The mouse or a finger, from when it goes down until what it has flicked comes to rest. */
struct ui_pointer {
    bool down;
    bool pulling; /* It has moved too far to be a tap. */
    uint32_t control;
    uint32_t scroller;
    int ticks;
    int x;
    int y;
    double speed_x;
    double speed_y;
};

/* The list that the mouse is over, and the row that was selected when it entered or last rested. */
struct ui_crossing {
    uint32_t list;
    int row;
    int64_t moved_at;
};

/* In ticks: how long the mouse must stay to rest, and how long a double tap can take. */
enum { UI_REST = 10, UI_DOUBLE_TAP = 30 };

enum { UI_MOUSE = INPUT_MAX_FINGERS, UI_POINTER_COUNT };

struct ui {
    struct ui_surroundings surroundings;
    struct ui_room room;
    int gap;
    int margin;
    struct input input;
    int64_t ticks;
    bool reacting;
    enum device device;
    enum device shown_device; /* The one that the screen was last described for. */
    enum ui_sound sound;

    struct ui_node *nodes;
    int count;
    size_t capacity;
    int open;
    int open_below; /* What was open when the dialog began. */
    enum ui_layer layer;
    enum ui_layer top;
    struct ui_tree trees[UI_LAYER_COUNT];
    struct ui_given_command *commands;
    size_t command_count;
    size_t command_capacity;
    void **kept;
    size_t kept_count;
    size_t kept_capacity;

    struct ui_memory *memories;
    size_t memory_count;
    size_t memory_capacity;
    struct ui_happening *happenings;
    size_t happening_count;
    size_t happening_capacity;
    struct ui_pointer pointers[UI_POINTER_COUNT];
    struct ui_crossing crossing;
    int64_t wary_until; /* No pointer can press anything before this tick. */
    bool sheet_open;
    bool by_keys;      /* A key or a button was used since the last touch. */
    uint32_t revealed; /* What the next layout scrolls into view, or 0. */
    bool unsettled;    /* The tree was built on a guess that its layout has proved wrong. */
};

#define UI_EACH_CHILD(ui, node, child)                                                    \
    for (struct ui_node * (child) = ui_node_at(ui, (node)->first_child); (child) != NULL; \
         (child) = ui_node_at(ui, (child)->next))

/* NULL for UI_NOWHERE. It is valid until a node is added. */
static inline struct ui_node *ui_node_at(const struct ui *ui, int index)
{
    return index != UI_NOWHERE ? &ui->nodes[index] : NULL;
}

static inline struct ui_node *ui_parent(const struct ui *ui, const struct ui_node *node)
{
    return ui_node_at(ui, node->parent);
}

void ui_clear(struct ui *ui);

/* Adds a node to the open one, and opens it. */
struct ui_node *ui_open(struct ui *ui, struct ui_node node);

/* Likewise for a control, and says what has happened to it. */
struct ui_event ui_open_control(struct ui *ui, struct ui_node node);

/* As ui_modal, on any layer. */
void ui_begin_window(struct ui *ui, enum ui_layer layer, struct ui_dialog dialog);

const char *ui_copy(struct ui *ui, const char *text);
uint32_t ui_key_of(enum ui_layer layer, const char *id);

/* NULL if there is none. */
struct ui_node *ui_find(const struct ui *ui, uint32_t key);

bool ui_is_within(const struct ui *ui, const struct ui_node *node, const struct ui_node *outer);

/* The node or else the nearest one round it that has something to scroll, or NULL. */
struct ui_node *ui_scroller_of(const struct ui *ui, const struct ui_node *node);

/* Made if need be, and valid until the next call. */
struct ui_memory *ui_remember(struct ui *ui, uint32_t key);

/* Of a dialog that is gone: the next one must not find its focus or its scrolling. */
void ui_forget(struct ui *ui, enum ui_layer layer);

/* Makes the record of an event by `ui->device`, for the caller to fill in. It is valid until the
 * next. */
struct ui_happening *ui_post(struct ui *ui, uint32_t key);
struct ui_happening ui_happened(const struct ui *ui, uint32_t key);

/* The event, for the screen, to which ui_device then says whose it is. */
struct ui_event ui_report(struct ui *ui, uint32_t key);

/* Returns whether it could move that way. */
bool ui_scroll(struct ui *ui, struct ui_node *node, int by);

#endif
