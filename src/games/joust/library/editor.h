/* A text being edited: its cursor, selection, undo and scrolling. It knows nothing of keys, pixels
 * or files. The text is valid UTF-8 whose lines end in "\n", and offsets into it are in bytes. */
#ifndef GAMES_JOUST_LIBRARY_EDITOR_H
#define GAMES_JOUST_LIBRARY_EDITOR_H

#include "games/joust/library/history.h"
#include "games/joust/library/rows.h"

/* Up, down and the row's ends go by rows as shown, not by lines. */
enum editor_move {
    EDITOR_LEFT,
    EDITOR_RIGHT,
    EDITOR_WORD_LEFT,
    EDITOR_WORD_RIGHT,
    EDITOR_UP,
    EDITOR_DOWN,
    EDITOR_PAGE_UP,
    EDITOR_PAGE_DOWN,
    EDITOR_ROW_START,
    EDITOR_ROW_END,
    EDITOR_TEXT_START,
    EDITOR_TEXT_END,
};

struct editor_shape {
    int columns;
    int height;   /* In rows. */
    size_t limit; /* Of the text, in bytes. */
};

/* Read its fields freely, and change them through the functions. */
struct editor {
    struct editor_shape shape;
    struct buffer text;
    struct rows rows;
    struct history history;
    uint64_t revision; /* Rises with every change to the text. */
    size_t cursor;
    size_t anchor;   /* The selection lies between this and the cursor. */
    int top;         /* The first row in view. */
    int wanted_cell; /* Which moves up and down come back to after a short row. */
    bool joining;    /* The next keystroke belongs to the same step of undo as the last. */
};

struct editor_span {
    size_t start;
    size_t end;
};

/* Copies the text. Release the editor with editor_free. */
struct editor editor_make(struct editor_shape shape, const char *text, size_t size);
void editor_free(struct editor *editor);

/* For a room of another size. If the cursor was in view, it stays so. */
void editor_reshape(struct editor *editor, int columns, int height);

/* Turns each CRLF or lone CR into the "\n" that an editor needs. */
void editor_unify_line_ends(struct buffer *text);

struct editor_span editor_selection(const struct editor *editor);

/* With `select`, these leave the anchor where it is. They scroll the cursor into view. */
void editor_place(struct editor *editor, size_t offset, bool select);
void editor_move(struct editor *editor, enum editor_move move, bool select);

void editor_select_all(struct editor *editor);

/* Selects the word, or the run of signs or of blanks, at the cursor. */
void editor_select_word(struct editor *editor);

/* Leaves the cursor where it is. */
void editor_scroll(struct editor *editor, int rows);

/* These two replace the selection, and refuse if the text would pass its limit. Characters typed in
 * a run are undone together, up to a blank. What is pasted may have any bytes and line ends. */
bool editor_type(struct editor *editor, uint32_t character);
bool editor_paste(struct editor *editor, const char *text);

/* Erases the selection or, with none, what the move would pass over. */
void editor_erase(struct editor *editor, enum editor_move move);

/* Changes the whole text as one step of undo. The cursor stays with the text that it was in. */
void editor_replace_all(struct editor *editor, const struct buffer *text);

/* What is typed next will be undone apart from what was typed before. */
void editor_end_step(struct editor *editor);

/* False if there is nothing to undo, or to redo. */
bool editor_undo(struct editor *editor);
bool editor_redo(struct editor *editor);

#endif
