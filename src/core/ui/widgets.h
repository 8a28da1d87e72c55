/* The toolkit's ready-made controls and furniture. Each is sized by its text. See ui.h. */
#ifndef CORE_UI_WIDGETS_H
#define CORE_UI_WIDGETS_H

#include "core/ui/ui.h"

/* In a column, a row of a menu. Beside others, a raised button. Returns whether it is chosen. */
bool ui_button(struct ui *ui, const char *id, const char *label);

struct ui_button {
    const char *id;
    const char *label;
    const char *note; /* Dim, at the right: a shortcut, or what is chosen at present. */
    const char *verb; /* These two, and the three after `primary`, are as a control's. */
    const char *about;
    bool primary; /* What the screen is for, such as Start. */
    bool first;
    bool disabled;
    bool pointer_only;
    bool cut_note; /* The note is what a user wrote: see ui_look. */
    /* It destroys something. So for a moment after it appears, nothing can be tapped or clicked:
     * that would be the second half of a double tap. */
    bool grave;
};

bool ui_button_with(struct ui *ui, struct ui_button button);

/* A label, and a value between arrows. Returns which way to change it, or 0. */
int ui_choice(struct ui *ui, const char *id, const char *label, const char *value);

struct ui_choice {
    const char *id;
    const char *label; /* Or NULL. */
    const char *value;
    const char *verb; /* If set, choosing it is reported as that, and not as a step forward. */
    bool first;
    bool gauge; /* A bar beside the value is filled to `percent`. */
    int percent;
    const char *about;
};

/* The step is the event's `across`. */
struct ui_event ui_choice_with(struct ui *ui, struct ui_choice choice);

struct ui_tabs {
    const char *id; /* Each tab's is "ID-0", "ID-1" and so on. */
    const char *const *labels;
    int count;
    /* If set, LB and RB turn them, with this hint. Otherwise they take the focus. */
    const char *hint;
};

/* A strip of tabs or, where they do not fit, the open one between arrows. Returns whether it has
 * changed `*open`. */
bool ui_tabs(struct ui *ui, struct ui_tabs tabs, int *open);

/* With a hint. Left and right turn them, which leaves LB and RB to page through a list. */
bool ui_tabs_by_arrows(struct ui *ui, struct ui_tabs tabs, int *open);

struct ui_list {
    struct ui_box box; /* With an id. It would like the height of all its rows. */
    struct ui_control control;
    int count;
    bool looks_first; /* A tap only selects a row, and a second tap chooses it. */
};

struct ui_rows {
    int first; /* Those to be built, from this one up to `end`. */
    int end;
    bool focused;
    bool moved;  /* The selection has. */
    bool chosen; /* The selected row is. */
    int across;
};

/* Any number of rows, all as tall as the tallest. It keeps `*selected` within them, and in view.
 *
 *     const struct ui_rows rows = ui_list(ui, list, &selected);
 *     for (int i = rows.first; i < rows.end; i++) {
 *         ui_list_row(ui, i);
 *         ui_text(ui, ...);
 *         ui_end(ui);
 *     }
 *     ui_end(ui);
 */
struct ui_rows ui_list(struct ui *ui, struct ui_list list, int *selected);
void ui_list_row(struct ui *ui, int index);

struct ui_mark {
    int64_t position;
    uint32_t colour;
    bool below; /* The bar, to tell it from others by more than colour. */
};

struct ui_scrubber {
    const char *id;
    int64_t length;
    const struct ui_mark *marks; /* The moments that matter. */
    size_t mark_count;
};

/* A place in time. It can be dragged, and wound by holding rewind or forward, which gather speed.
 * Returns whether the user is doing so; `*position` is then from 0 to the length. */
bool ui_scrubber(struct ui *ui, struct ui_scrubber scrubber, int64_t *position);

/* A dim label, with its value at the right. */
void ui_fact(struct ui *ui, const char *label, const char *value);

void ui_progress(struct ui *ui, int64_t done, int64_t total, uint32_t colour);

/* A key or a pad's button, with its name on it. */
void ui_key(struct ui *ui, const char *name);

/* The shape that tells a seat or a side from the others, whatever its colour: see theme_mark. */
void ui_seat_mark(struct ui *ui, int seat, uint32_t colour);

/* A line across a column. */
void ui_rule(struct ui *ui);

#endif
