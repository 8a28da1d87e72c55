#include "games/joust/ui/club/history_screen.h"

#include "core/scene/dialog.h"
#include "games/joust/ui/club/outcome.h"
#include "games/joust/ui/club/rank_chart.h"
#include "games/joust/ui/scores/score_view.h"

#include <stdlib.h>

enum { LIST_CELLS = 42, CHANGE_CELLS = 5, DETAIL_LINES = 4 };

struct history_screen {
    struct scene scene;
    struct score_text name;
    enum ranking_method method;
    struct club_journal journal;
    int row;
};

/* From a row of the list to its entry, and back. */
static int reversed(const struct history_screen *screen, int index)
{
    return (int)screen->journal.count - 1 - index;
}

static void add_change(struct ui *ui, const struct club_entry *entry)
{
    const double change = (double)entry->former_rank - (double)entry->rank;
    struct ui_look look = {THEME_FIRST, .align = TEXT_ALIGN_RIGHT,
                           .width = ui_cells(ui, CHANGE_CELLS)};
    const char *text = C_("a warrior", "new");
    if (club_entry_fall(entry) != NULL) {
        look.colour = THEME_BAD;
        text = TEXT_CROSS;
    } else if (entry->former_rank > 0) {
        look.colour = change != 0 ? score_view_change_colour(change) : THEME_DIM;
        text =
            change != 0 ? ui_format(ui, "%s", score_view_change(change, RANKING_WINS).text) : "=";
    }
    ui_text(ui, look, text);
}

static void add_list(struct history_screen *screen, struct ui *ui, struct ui_box box)
{
    ui_panel(ui, NULL, box);
    const struct ui_rows rows = ui_list(ui,
                                        (struct ui_list){{"submissions", .grow = 1},
                                                         {.verb = ""},
                                                         (int)screen->journal.count,
                                                         .looks_first = true},
                                        &screen->row);
    for (int i = rows.first; i < rows.end; i++) {
        const struct club_entry *entry = &screen->journal.entries[reversed(screen, i)];
        ui_list_row(ui, i);
        if (ui_room(ui).columns > LIST_CELLS) {
            ui_text(ui, UI_DIM, ui_format(ui, "%.*s ", CLUB_DAY_LENGTH, entry->date));
        }
        score_view_add_name(ui, entry->name, THEME_TEXT, UI_PLAIN);
        ui_text(
            ui,
            (struct ui_look){entry->rank == 1 ? THEME_GOLD : THEME_TEXT, .align = TEXT_ALIGN_RIGHT},
            score_view_ordinal(entry->rank).text);
        add_change(ui, entry);
        ui_end(ui);
    }
    ui_end(ui);
    ui_end(ui);
}

static void add_detail(const struct history_screen *screen, struct ui *ui)
{
    const struct club_entry *entry = &screen->journal.entries[reversed(screen, screen->row)];
    struct buffer text = {0};
    outcome_describe(entry, screen->method, &text);
    ui_column(ui, (struct ui_box){"outcome", .height = ui_lines(ui, DETAIL_LINES), .tight = true});
    /* Translators: a date and a time of day, in universal time. */
    ui_text(ui, UI_DIM,
            ui_format(ui, _("%.*s, %.*s UTC"), CLUB_DAY_LENGTH, entry->date, CLUB_TIME_LENGTH,
                      entry->date + CLUB_TIME_START));
    ui_text(ui, UI_BODY, text.data);
    ui_end(ui);
    buffer_free(&text);
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct history_screen *screen = (struct history_screen *)scene;
    const struct ui_room room = ui_room(ui);
    const size_t damaged = screen->journal.damaged;
    ui_begin_with(ui, (struct ui_page){.title = _("History"), .remark = screen->name.text});
    ui_row(ui, (struct ui_box){.grow = 1, .stacked = room.narrow});
    ui_panel(ui, NULL, (struct ui_box){.grow = 1});
    if (!room.narrow || !room.low) {
        int picked = reversed(screen, screen->row);
        rank_chart_add(ui, &screen->journal, &picked);
        screen->row = reversed(screen, picked);
        ui_rule(ui);
    }
    add_detail(screen, ui);
    ui_end(ui);
    add_list(screen, ui, (struct ui_box){.width = ui_cells(ui, LIST_CELLS), .grow = room.narrow});
    ui_end(ui);
    if (damaged > 0) {
        ui_text(ui, UI_IN(THEME_BAD),
                ui_format(ui,
                          P_("%zu line of the journal cannot be read.",
                             "%zu lines of the journal cannot be read.", damaged),
                          damaged));
    }
    return ui_back(ui) ? scene_pop() : scene_stay();
}

static void destroy(struct scene *scene)
{
    club_journal_free(&((struct history_screen *)scene)->journal);
    free(scene);
}

static const struct scene_type history_type = {
    .name = "hill history", .frame = frame, .destroy = destroy};

struct scene *history_screen_open(struct services *services, const struct hill_entry *hill)
{
    struct club_journal journal;
    struct error error;
    const bool read = club_journal_read(hill->folder, &journal, &error);
    if (journal.count == 0) {
        club_journal_free(&journal);
        return read ? dialog_tell(services, _("No history yet"),
                                  _("It begins when a warrior is submitted to this hill, from the "
                                    "workshop's menu."))
                    : dialog_error(services, _("The history cannot be read"), error.message);
    }
    struct history_screen *screen = scene_new(&history_type, services, sizeof *screen);
    screen->scene.still = true;
    screen->name = score_view_short_name(hill->name, OUTCOME_NAME_CELLS);
    screen->method = hill->method;
    screen->journal = journal;
    return &screen->scene;
}
