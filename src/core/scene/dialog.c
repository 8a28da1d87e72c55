#include "core/scene/dialog.h"

#include "core/base/memory.h"
#include "core/os/console.h"

#include <stdlib.h>
#include <string.h>

/* In characters. */
enum { WIDEST_ERROR = 100 };

struct choice_copy {
    int answer;
    char *id;
    char *label;
    char *note;
    bool first;
    bool grave;
};

struct dialog {
    struct scene scene;
    char *title;
    char *text;
    bool error;
    int *answer; /* NULL if it only tells. */
    size_t count;
    struct choice_copy choices[];
};

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    const struct dialog *dialog = (struct dialog *)scene;
    const bool quotes = dialog->error && strchr(dialog->text, '\n') != NULL;
    const int natural = text_natural_width(ui_room(ui).text, dialog->text);
    ui_modal(
        ui, (struct ui_dialog){.title = dialog->title,
                               .colour = dialog->error ? THEME_BAD : 0,
                               .width = quotes ? int_min(natural, ui_cells(ui, WIDEST_ERROR)) : 0});
    if (dialog->text[0] != '\0') {
        ui_column(ui, (struct ui_box){"words", .scrolls = true, .grow = 1});
        ui_text(ui, (struct ui_look){.align = quotes ? TEXT_ALIGN_LEFT : TEXT_ALIGN_CENTRE},
                dialog->text);
        ui_end(ui);
    }
    for (size_t i = 0; i < dialog->count; i++) {
        const struct choice_copy *choice = &dialog->choices[i];
        if (ui_button_with(ui,
                           (struct ui_button){choice->id, choice->label, choice->note,
                                              .first = choice->first, .grave = choice->grave})) {
            *dialog->answer = choice->answer;
            return scene_pop();
        }
    }
    const bool tells = dialog->answer == NULL;
    const bool read =
        tells && ui_button_with(ui, (struct ui_button){"ok", _("OK"), .primary = true});
    const struct ui_command back = {
        .id = "back", _("Back"), action_bit(ACTION_BACK), .unlisted = tells};
    return read || ui_command(ui, back) != 0 ? scene_pop() : scene_stay();
}

static void destroy(struct scene *scene)
{
    struct dialog *dialog = (struct dialog *)scene;
    for (size_t i = 0; i < dialog->count; i++) {
        free(dialog->choices[i].id);
        free(dialog->choices[i].label);
        free(dialog->choices[i].note);
    }
    free(dialog->title);
    free(dialog->text);
    free(dialog);
}

static const struct scene_type dialog_type = {
    .name = "dialog", .overlay = true, .frame = frame, .destroy = destroy};

static struct dialog *dialog_new(struct services *services, const char *title, const char *text,
                                 size_t count)
{
    struct dialog *dialog =
        scene_new(&dialog_type, services, sizeof *dialog + count * sizeof *dialog->choices);
    dialog->scene.still = true;
    dialog->title = memory_string(title);
    dialog->text = memory_string(text);
    dialog->count = count;
    return dialog;
}

struct scene *dialog_open(struct services *services, const char *title, const char *text,
                          const struct dialog_choice *choices, size_t count, int *answer)
{
    struct dialog *dialog = dialog_new(services, title, text, count);
    for (size_t i = 0; i < count; i++) {
        const struct dialog_choice *choice = &choices[i];
        dialog->choices[i] =
            (struct choice_copy){choice->answer,
                                 memory_string(choice->id),
                                 memory_string(choice->label),
                                 choice->note != NULL ? memory_string(choice->note) : NULL,
                                 choice->first,
                                 choice->grave};
    }
    dialog->answer = answer;
    *answer = DIALOG_UNANSWERED;
    return &dialog->scene;
}

struct scene *dialog_tell(struct services *services, const char *title, const char *text)
{
    return &dialog_new(services, title, text, 0)->scene;
}

struct scene *dialog_error(struct services *services, const char *title, const char *message)
{
    struct dialog *dialog = dialog_new(services, title, message, 0);
    dialog->error = true;
    console_report(message);
    services_play(services, UI_SOUND_REFUSE);
    return &dialog->scene;
}
