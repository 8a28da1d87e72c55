#include "games/joust/ui/hill/notice.h"

#include "core/ui/widgets.h"

void notice_add_progress(struct ui *ui, const struct tableau *ground,
                         struct hill_job_progress progress)
{
    static const char *const headlines[] = {[HILL_JOB_LOADING] = N_("Reading the warriors"),
                                            [HILL_JOB_PLAYING] = N_("Playing every pair"),
                                            [HILL_JOB_RANKING] = N_("Ranking the warriors")};
    const int ridden = progress.total > 0 ? (int)(100 * progress.played / progress.total) : 0;
    tableau_begin_notice(ui, ground, ridden, _(headlines[progress.stage]));
    ui_progress(ui, (int64_t)progress.played, (int64_t)progress.total, THEME_FIRST);
    ui_column(ui,
              (struct ui_box){progress.played > 0 ? "played" : NULL, .height = ui_lines(ui, 1)});
    if (progress.total > 0) {
        ui_text(ui, UI_CAPTION,
                ui_format(ui, P_("%zu of %zu match", "%zu of %zu matches", progress.total),
                          progress.played, progress.total));
    }
    ui_end(ui);
    ui_end(ui);
}

enum notice_answer notice_add_no_hill(struct ui *ui, const struct tableau *ground,
                                      const struct hill_report *report,
                                      const struct hill_list *hills)
{
    const char *headline = _("A hill needs two warriors");
    const char *advice = _("Write one in the workshop, or add a folder of them from the menu.");
    struct ui_button button = {"workshop", _("Write a warrior"), .primary = true};
    if (report == NULL) {
        headline = _("Cancelled");
        advice = _("Start again, or choose another hill.");
        button = (struct ui_button){"again", _("Start again"), .primary = true};
    } else if (report->gone) {
        headline = _("This folder has gone");
        advice = hill_list_chosen(hills)->folder;
        button = (struct ui_button){"again", _("Look again"), .primary = true};
    } else if (report->refusal[0] != '\0') {
        headline = _("This folder cannot be a hill");
        advice = report->refusal;
    } else if (report->roster->count == 1 && hills->chosen == HILL_LIST_YOURS) {
        advice = _("You have one. Write another, or see it among the house warriors under Both.");
    }
    tableau_begin_notice(ui, ground, TABLEAU_AT_REST, headline);
    ui_text(ui, UI_CAPTION, advice);
    ui_flow(ui, (struct ui_box){.centred = true});
    const bool chosen = ui_button_with(ui, button);
    ui_end(ui);
    ui_end(ui);
    if (!chosen) {
        return NOTICE_UNANSWERED;
    }
    return report == NULL || report->gone ? NOTICE_AGAIN : NOTICE_WORKSHOP;
}
