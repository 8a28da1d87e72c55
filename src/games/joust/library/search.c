#include "games/joust/library/search.h"

#include "core/base/ascii.h"

#include <string.h>

bool search_select(struct editor *editor, const char *wanted, int way)
{
    const size_t size = editor->text.size;
    const struct editor_span selection = editor_selection(editor);
    size_t at =
        way > 0 && selection.start == selection.end ? selection.start + size - 1 : selection.start;
    for (size_t tried = 0; tried < size && wanted[0] != '\0'; tried++) {
        at = (way > 0 ? at + 1 : at + size - 1) % size;
        if (ascii_has_prefix_fold(editor->text.data + at, wanted)) {
            editor_place(editor, at, false);
            editor_place(editor, at + strlen(wanted), true);
            return true;
        }
    }
    return false;
}

/* Each opener is followed by its closer. */
static const char brackets[] = "[](){}";

static const char *bracket_at(const struct buffer *text, size_t at)
{
    return at < text->size && text->data[at] != '\0' ? strchr(brackets, text->data[at]) : NULL;
}

struct search_pair search_brackets(const struct editor *editor)
{
    const struct buffer *text = &editor->text;
    const size_t start =
        bracket_at(text, editor->cursor) != NULL ? editor->cursor : editor->cursor - 1;
    const char *own = bracket_at(text, start);
    if (own == NULL) {
        return (struct search_pair){SEARCH_NOWHERE, SEARCH_NOWHERE};
    }
    const bool opens = (own - brackets) % 2 == 0;
    const char other = own[opens ? 1 : -1];
    size_t depth = 0;
    /* Going back, the offset wraps round past the text's size. */
    for (size_t at = start; at < text->size; at = opens ? at + 1 : at - 1) {
        depth += text->data[at] == *own;
        if (text->data[at] == other && --depth == 0) {
            return (struct search_pair){start, at};
        }
    }
    return (struct search_pair){start, SEARCH_NOWHERE};
}
