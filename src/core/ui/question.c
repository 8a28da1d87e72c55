#include "core/ui/question.h"

#include "core/ui/commands.h"
#include "core/ui/widgets.h"

enum ui_answer ui_ask(struct ui *ui, struct ui_question question)
{
    ui_modal(ui, (struct ui_dialog){question.id, question.title, THEME_BAD,
                                    .deaf_to = question.deaf_to});
    if (question.subject != NULL) {
        ui_text(ui, (struct ui_look){THEME_FIRST, .align = TEXT_ALIGN_CENTRE, .cut = true},
                question.subject);
    }
    ui_text(ui, UI_CENTRED, question.text);
    return ui_answers(ui, question.no, question.yes);
}

enum ui_answer ui_answers(struct ui *ui, const char *no, const char *yes)
{
    const bool declined =
        ui_button_with(ui, (struct ui_button){"no", no != NULL ? no : _("Cancel"), .first = true});
    const bool agreed = ui_button_with(ui, (struct ui_button){"yes", yes, .grave = true});
    const bool back = ui_command(ui, (struct ui_command){"back", _("Back"), action_bit(ACTION_BACK),
                                                         .shortcut = true}) != 0;
    ui_end(ui);
    /* If two people answer at once, nothing is lost. */
    if (declined || back) {
        return UI_NO;
    }
    return agreed ? UI_YES : UI_UNANSWERED;
}
