#include "games/joust/ui/workshop/status.h"

#include "games/joust/ui/source/error_view.h"

void status_add_name(struct ui *ui, const struct document *document)
{
    const struct editor *editor = &document->editor;
    ui_row(ui, (struct ui_box){0});
    ui_text(ui, (struct ui_look){THEME_FIRST, .cut = true}, document->name);
    ui_picture(ui, (struct ui_box){0}); /* A wider gap. */
    if (document_unsaved(document)) {
        ui_text(ui, UI_IN(THEME_SECOND), _("unsaved"));
    } else {
        ui_text(ui, UI_DIM, document->path != NULL ? _("saved") : _("new"));
    }
    ui_text(ui, (struct ui_look){THEME_FAINT, .align = TEXT_ALIGN_RIGHT, .grow = 1},
            ui_format(ui, "%d:%d", rows_find(&editor->rows, editor->cursor).line,
                      rows_column(&editor->rows, editor->cursor)));
    ui_end(ui);
}

/* What the user must know about the file, or NULL. */
static const char *file_trouble(const struct document *document)
{
    if (autosave_failed(document->autosave)) {
        return _("No draft can be written anywhere. Copy your text before you quit.");
    }
    if (document->conflict) {
        return _("The file has changed outside. Your edits stay: save to choose between them.");
    }
    return document->missing ? _("The file has gone, or cannot be read. Save to write it again.")
                             : NULL;
}

bool status_has_problem(const struct document *document, const struct diagnostic *problem)
{
    return problem != NULL || file_trouble(document) != NULL;
}

bool status_add_problem(struct ui *ui, const struct document *document,
                        const struct diagnostic *problem, const char *tip)
{
    const struct ui_room room = ui_room(ui);
    const char *trouble = file_trouble(document);
    const bool error = problem != NULL && problem->kind == DIAGNOSTIC_ERROR;
    const struct ui_event event = ui_card(ui, (struct ui_box){"problem", .centred = true},
                                          (struct ui_control){"", .pointer_only = true});
    ui_flow(ui, (struct ui_box){0});
    if (trouble != NULL && !error) {
        ui_text(ui, UI_IN(THEME_SECOND), trouble);
    } else if (problem != NULL) {
        ui_text(ui, (struct ui_look){error ? THEME_BAD : THEME_GOLD, .grow = 1},
                error_view_summary(ui, problem));
        if (!room.touch && !room.low && !device_is_pad(ui_input(ui)->device)) {
            ui_text(ui, UI_DIM, _("Ctrl+E goes there"));
        }
    } else if (tip != NULL && (room.narrow || room.low)) {
        ui_text(ui, UI_DIM, tip);
    } else {
        ui_text(ui, (struct ui_look){THEME_GOOD, .grow = 1}, _("No errors"));
        if (tip != NULL) {
            ui_text(ui, UI_DIM, tip);
        }
    }
    ui_end(ui);
    ui_end(ui);
    return event.chosen;
}
