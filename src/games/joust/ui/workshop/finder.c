#include "games/joust/ui/workshop/finder.h"

#include "core/base/memory.h"
#include "core/base/utf8.h"
#include "core/scene/text_entry.h"

#include <stdlib.h>
#include <string.h>

void finder_start(struct finder *finder, struct editor *editor)
{
    finder->editor = editor;
    finder->query_shown = false;
    finder->cursor = SEARCH_NOWHERE;
    finder_update(finder);
}

void finder_update(struct finder *finder)
{
    const struct editor *editor = finder->editor;
    const bool edited = editor->revision != finder->revision;
    if (edited || editor->cursor != finder->cursor) {
        finder->pair = search_brackets(editor);
    }
    finder->query_shown = finder->query_shown && !edited;
    finder->revision = editor->revision;
    finder->cursor = editor->cursor;
}

static bool find(struct finder *finder, int way)
{
    finder_update(finder);
    finder->query_shown = true;
    return search_select(finder->editor, finder->query, way);
}

static bool accept_query(void *context, const char *text, struct error *objection)
{
    struct finder *finder = context;
    utf8_copy(finder->query, sizeof finder->query, text);
    return find(finder, 1) || ERROR_FAIL(objection, "That is not in the text.");
}

struct scene_change finder_ask(struct finder *finder)
{
    const struct editor *editor = finder->editor;
    const struct editor_span span = editor_selection(editor);
    const size_t size = span.end - span.start;
    const bool selected = size > 0 && size <= FINDER_MAX_QUERY &&
                          strcspn(editor->text.data + span.start, "\n") >= size;
    char *text =
        selected ? memory_copy(editor->text.data + span.start, size) : memory_string(finder->query);
    struct scene *entry = text_entry_new(
        finder->services, (struct text_entry){.title = _("Find"),
                                              .help = _("Capitals from A to Z make no difference."),
                                              .verb = _("Find"),
                                              .text = text,
                                              .selected = true,
                                              .most_bytes = FINDER_MAX_QUERY,
                                              .verbatim = true,
                                              .accept = accept_query,
                                              .context = finder});
    free(text);
    return scene_push(entry);
}

struct scene_change finder_find_again(struct finder *finder, int way)
{
    if (finder->query[0] == '\0') {
        return finder_ask(finder);
    }
    if (!find(finder, way)) {
        services_refuse(finder->services, _("That is not in the text."));
    }
    return scene_stay();
}

void finder_go_to_bracket(const struct finder *finder)
{
    const struct search_pair pair = search_brackets(finder->editor);
    if (pair.partner != SEARCH_NOWHERE) {
        editor_place(finder->editor, pair.partner, false);
    } else {
        services_refuse(finder->services, pair.bracket == SEARCH_NOWHERE
                                              ? _("The cursor is not at a bracket")
                                              : _("This bracket has no partner"));
    }
}

/* By row and cell, since the offset may now be inside a letter. */
void finder_go_near(const struct finder *finder, size_t offset)
{
    const struct rows *rows = &finder->editor->rows;
    offset = offset < rows->size ? offset : rows->size;
    editor_place(finder->editor,
                 rows_offset(rows, rows_find(rows, offset).index, rows_cell(rows, offset)), false);
}
