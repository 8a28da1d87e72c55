/* A warrior's source as a part of a screen, to be read. It fits whatever room it gets. */
#ifndef GAMES_JOUST_UI_SOURCE_SOURCE_VIEW_H
#define GAMES_JOUST_UI_SOURCE_SOURCE_VIEW_H

#include "games/joust/ui/source/sheet.h"

/* A zeroed one is empty. Release it with source_view_free. */
struct source_view {
    const struct warrior *warrior; /* Borrowed. NULL for a plain text. */
    struct rows rows;
    int top;            /* The first row in view. */
    struct sheet sheet; /* As it was last drawn. */
    int pull;
    bool following; /* This byte stays in view, whatever the room, until the user scrolls: */
    size_t followed;
};

/* From its start. With NULL it is empty. */
void source_view_show(struct source_view *view, const struct warrior *warrior);

/* Likewise for a text that may not compile, which it borrows. */
void source_view_show_text(struct source_view *view, const char *text, size_t size);

void source_view_free(struct source_view *view);

struct source_options {
    struct ui_box box; /* With an id. Unless that says otherwise, it is at least three rows high. */
    struct ui_control control; /* With `arrows`, up and down scroll it. */
    const struct source_mark *marks;
    size_t mark_count;
    bool follows; /* The last mark comes into view whenever it has moved. */
    bool large;   /* In a heading's letters, if all of it then fits. */
};

/* Adds it to the screen. The wheel, the bar and a finger scroll it. It copies the marks. */
struct ui_event source_view_add(struct ui *ui, struct source_view *view,
                                struct source_options options);

/* Where that byte is: its own column, and its row's index and line. */
struct row source_view_find(const struct source_view *view, size_t offset);

/* Scrolls only if it must, to bring that byte of the text into view. */
void source_view_reveal(struct source_view *view, size_t offset);

void source_view_scroll(struct source_view *view, int rows);
void source_view_page(struct source_view *view, int pages);

#endif
