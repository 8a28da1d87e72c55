#include "games/joust/ui/editor/keys.h"

#include "core/base/memory.h"
#include "core/base/translate.h"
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

static void refuse_length(struct services *services)
{
    services_refuse(services, _("That would pass the limit of 16 MiB a warrior"));
}

static void paste(struct editor *editor, struct services *services)
{
    char *text = services->desktop->paste();
    if (text == NULL) {
        services_refuse(services, _("Nothing was pasted: the clipboard did not deliver its text"));
    } else if (text[0] == '\0') {
        services_refuse(services, _("Nothing was pasted: the clipboard has no text"));
    } else if (!editor_paste(editor, text)) {
        refuse_length(services);
    }
    free(text);
}

static void apply_shortcut(struct editor *editor, struct stroke stroke, struct services *services)
{
    switch (stroke.key) {
    case 'a':
        editor_select_all(editor);
        break;
    case 'c':
        copy(editor, services->desktop);
        break;
    case 'x':
        if (copy(editor, services->desktop)) {
            editor_erase(editor, EDITOR_LEFT);
        }
        break;
    case 'v':
        paste(editor, services);
        break;
    case 'y':
    case 'z':
        if (!(stroke.key == 'y' || stroke.shift ? editor_redo : editor_undo)(editor)) {
            services_play(services, UI_SOUND_REFUSE);
        }
        break;
    default:
        break;
    }
}

void keys_apply(struct editor *editor, struct stroke stroke, struct services *services)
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
            return;
        }
    }
    const bool types =
        stroke.key == STROKE_ENTER || (stroke.key < STROKE_LEFT && !utf8_is_control(stroke.key));
    if (stroke.control) {
        apply_shortcut(editor, stroke, services);
    } else if (types && !editor_type(editor, stroke.key == STROKE_ENTER ? '\n' : stroke.key)) {
        refuse_length(services);
    }
}
