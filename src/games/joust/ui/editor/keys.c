#include "games/joust/ui/editor/keys.h"

#include "core/base/memory.h"
#include "core/base/utf8.h"

#include <stdlib.h>

static const struct {
    enum stroke_key key;
    enum editor_move plain;
    enum editor_move with_control;
    bool erases;
} motions[] = {
    {STROKE_LEFT, EDITOR_LEFT, EDITOR_WORD_LEFT, false},
    {STROKE_RIGHT, EDITOR_RIGHT, EDITOR_WORD_RIGHT, false},
    {STROKE_UP, EDITOR_UP, EDITOR_UP, false},
    {STROKE_DOWN, EDITOR_DOWN, EDITOR_DOWN, false},
    {STROKE_HOME, EDITOR_ROW_START, EDITOR_TEXT_START, false},
    {STROKE_END, EDITOR_ROW_END, EDITOR_TEXT_END, false},
    {STROKE_PAGE_UP, EDITOR_PAGE_UP, EDITOR_PAGE_UP, false},
    {STROKE_PAGE_DOWN, EDITOR_PAGE_DOWN, EDITOR_PAGE_DOWN, false},
    {STROKE_BACKSPACE, EDITOR_LEFT, EDITOR_WORD_LEFT, true},
    {STROKE_DELETE, EDITOR_RIGHT, EDITOR_WORD_RIGHT, true},
};

/* False if nothing is selected, which leaves the clipboard as it is. */
static bool copy(const struct editor *editor, const struct desktop *desktop)
{
    const struct editor_span span = editor_selection(editor);
    if (span.start == span.end) {
        return false;
    }
    char *text = memory_copy(editor->text.data + span.start, span.end - span.start);
    /* A file may hold NULs, as comments, and the clipboard would stop at the first. */
    for (size_t at = 0; at < span.end - span.start; at++) {
        if (text[at] == '\0') {
            text[at] = ' ';
        }
    }
    desktop->copy(text);
    free(text);
    return true;
}

static enum keys_outcome paste(struct editor *editor, const struct desktop *desktop)
{
    char *text = desktop->paste();
    if (text == NULL) {
        return KEYS_PASTE_FAILED;
    }
    const bool empty = text[0] == '\0';
    const bool fits = editor_paste(editor, text);
    free(text);
    if (empty) {
        return KEYS_CLIPBOARD_EMPTY;
    }
    return fits ? KEYS_DONE : KEYS_TOO_LONG;
}

static enum keys_outcome apply_shortcut(struct editor *editor, struct stroke stroke,
                                        const struct desktop *desktop)
{
    switch (stroke.key) {
    case 'a':
        editor_select_all(editor);
        break;
    case 'c':
        copy(editor, desktop);
        break;
    case 'x':
        if (copy(editor, desktop)) {
            editor_erase(editor, EDITOR_LEFT);
        }
        break;
    case 'v':
        return paste(editor, desktop);
    case 'z':
        (stroke.shift ? editor_redo : editor_undo)(editor);
        break;
    case 'y':
        editor_redo(editor);
        break;
    default:
        break;
    }
    return KEYS_DONE;
}

enum keys_outcome keys_apply(struct editor *editor, struct stroke stroke,
                             const struct desktop *desktop)
{
    for (size_t i = 0; i < COUNT_OF(motions); i++) {
        if (stroke.key == motions[i].key) {
            const enum editor_move move =
                stroke.control ? motions[i].with_control : motions[i].plain;
            if (motions[i].erases) {
                editor_erase(editor, move);
            } else {
                editor_move(editor, move, stroke.shift);
            }
            return KEYS_DONE;
        }
    }
    if (stroke.control) {
        return apply_shortcut(editor, stroke, desktop);
    }
    const uint32_t character = stroke.key == STROKE_ENTER ? '\n' : stroke.key;
    if (stroke.key != STROKE_ENTER && (character >= STROKE_LEFT || utf8_is_control(character))) {
        return KEYS_DONE;
    }
    return editor_type(editor, character) ? KEYS_DONE : KEYS_TOO_LONG;
}

const char *keys_complaint(enum keys_outcome outcome, const char *too_long)
{
    const char *const complaints[] = {
        [KEYS_DONE] = NULL,
        [KEYS_TOO_LONG] = too_long,
        [KEYS_CLIPBOARD_EMPTY] = "Nothing was pasted: the clipboard has no text",
        [KEYS_PASTE_FAILED] = "Nothing was pasted: the clipboard did not deliver its text",
    };
    return complaints[outcome];
}
