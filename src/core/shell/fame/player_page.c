#include "core/shell/fame/player_page.h"

#include "core/base/memory.h"
#include "core/shell/fame/event_page.h"
#include "core/shell/fame/honours.h"
#include "core/shell/replays/open_file.h"

#include <stdlib.h>

enum tab { TAB_BESTS, TAB_RIVALS, TAB_EVENTS, TAB_COUNT };
enum { LIST_WIDTH = 48, LINES_FOR_BOTH = 30 }; /* In characters, and lines. */

/* A line of one of the tabs. */
struct line {
    const struct game *game;
    enum fame_measure measure;
    int other;
    int64_t value; /* The best; or the wins against the other, */
    int64_t lost;  /* and the losses. */
    const struct fame_event *event;
};

struct lines {
    struct line *items;
    size_t count;
    size_t capacity;
    int selected;
};

struct player_page {
    struct scene scene;
    const struct fame_list *list;
    int player;
    struct lines lines[TAB_COUNT];
    int tab;
    bool asking; /* Which win of the selected head-to-head to watch. */
    int ticks;
};

static void add_two_lines(struct ui *ui, struct ui_look look, const char *first, const char *second)
{
    ui_column(ui, (struct ui_box){.width = 1, .grow = 1, .tight = true});
    ui_text(ui, look, first);
    ui_text(ui, UI_DIM, second);
    ui_end(ui);
}

static void add_line(const struct player_page *page, struct ui *ui, const struct line *line)
{
    static const char *const measures[FAME_MEASURES] = {
        [FAME_RALLY] = N_("Longest rally"),
        [FAME_COMEBACK] = N_("Biggest comeback"),
        [FAME_RUN] = N_("Most points in a row"),
        [FAME_SCORE] = N_("Best score"),
    };
    struct services *services = page->scene.services;
    ui_row(ui, (struct ui_box){.grow = 1});
    if (page->tab == TAB_BESTS) {
        add_two_lines(ui, UI_BODY, _(measures[line->measure]), _(line->game->title));
        ui_text(ui, UI_IN(THEME_GOLD), ui_format(ui, "%d", (int)line->value));
    } else if (page->tab == TAB_RIVALS) {
        add_two_lines(ui, (struct ui_look){.cut = true},
                      players_name(services->store, line->other).text, _(line->game->title));
        ui_text(ui, UI_IN(line->value > line->lost ? THEME_GOLD : THEME_DIM),
                ui_format(ui, "%d - %d", (int)line->value, (int)line->lost));
    } else {
        const int place = honours_place(line->event, page->player);
        honours_add_trophy(ui, line->event->kind,
                           place <= HONOURS_MEDALS ? honours_colour(place) : THEME_EDGE,
                           (struct ui_box){0});
        add_two_lines(ui, UI_BODY, honours_title(ui, services, line->event),
                      honours_date(ui, line->event));
        ui_text(ui, UI_IN(honours_colour(place)), ui_format(ui, _("Place %d"), place));
    }
    ui_end(ui);
}

/* Returns whether a line is chosen. */
static bool add_lines(struct player_page *page, struct ui *ui)
{
    static const char *const ids[TAB_COUNT] = {"bests", "rivals", "events"};
    static const char *const emptiness[TAB_COUNT] = {
        N_("Bests are set in matches with no variants."),
        N_("Head-to-heads count singles against another name."),
        N_("No cup or tournament yet."),
    };
    struct lines *lines = &page->lines[page->tab];
    if (lines->count == 0) {
        ui_text(ui, UI_CAPTION, _(emptiness[page->tab]));
        return false;
    }
    const struct ui_list list = {{ids[page->tab], .grow = 1},
                                 {page->tab == TAB_EVENTS ? _("Open") : _("Watch"), .first = true},
                                 .count = (int)lines->count};
    const struct ui_rows rows = ui_list(ui, list, &lines->selected);
    for (int i = rows.first; i < rows.end; i++) {
        ui_list_row(ui, i);
        add_line(page, ui, &lines->items[i]);
        ui_end(ui);
    }
    ui_end(ui);
    return rows.chosen;
}

static struct scene_change ask_which_win(struct player_page *page, struct ui *ui)
{
    struct store *store = page->scene.services->store;
    const struct line *line = &page->lines[TAB_RIVALS].items[page->lines[TAB_RIVALS].selected];
    const int players[] = {page->player, line->other};
    ui_modal(ui, (struct ui_dialog){"which-win", .title = _("Watch the latest win of")});
    for (int i = 0; i < 2; i++) {
        const struct replay_file replay =
            fame_last_win(store, line->game->id, players[i], players[1 - i]);
        const struct ui_button button = {i == 0 ? "own" : "other",
                                         ui_format(ui, "%s", players_name(store, players[i]).text),
                                         .disabled = replay.name[0] == '\0'};
        if (ui_button_with(ui, button)) {
            page->asking = false;
            return scene_push(open_file_saved(page->scene.services, replay));
        }
    }
    if (ui_back(ui)) {
        page->asking = false;
    }
    ui_end(ui);
    return scene_stay();
}

static struct scene_change open_line(struct player_page *page)
{
    struct services *services = page->scene.services;
    const struct line *line = &page->lines[page->tab].items[page->lines[page->tab].selected];
    if (page->tab == TAB_BESTS) {
        return scene_push(open_file_saved(
            services,
            fame_best(services->store, page->player, line->game->id, line->measure).replay));
    }
    page->asking = page->tab == TAB_RIVALS;
    return page->asking ? scene_stay() : scene_push(event_page_new(services, line->event));
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct player_page *page = (struct player_page *)scene;
    const struct ui_room room = ui_room(ui);
    const char *const labels[TAB_COUNT] = {_("Bests"), _("Head to head"), _("Events")};
    ui_begin(ui, _("Hall of fame"));
    ui_row(ui, (struct ui_box){.grow = 1, .stacked = room.narrow});
    if (!room.narrow || room.lines >= LINES_FOR_BOTH) {
        ui_column(ui, (struct ui_box){.width = 1, .grow = 1});
        honours_add_player(ui, scene->services, page->list, page->player, page->ticks);
        ui_end(ui);
    } else {
        ui_text(ui, (struct ui_look){.align = TEXT_ALIGN_CENTRE, .cut = true},
                players_name(scene->services->store, page->player).text);
    }
    ui_column(ui, (struct ui_box){.width = ui_cells(ui, LIST_WIDTH), .grow = room.narrow ? 2 : 0});
    ui_tabs_by_arrows(ui, (struct ui_tabs){"tabs", labels, TAB_COUNT, _("Page")}, &page->tab);
    ui_panel(ui, NULL, (struct ui_box){.grow = 1});
    const bool chosen = add_lines(page, ui);
    ui_end(ui);
    ui_end(ui);
    ui_end(ui);
    if (chosen) {
        return open_line(page);
    }
    if (ui_back(ui)) {
        return scene_pop();
    }
    return page->asking ? ask_which_win(page, ui) : scene_stay();
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    (void)input;
    ((struct player_page *)scene)->ticks++;
    return scene_stay();
}

static void destroy(struct scene *scene)
{
    struct player_page *page = (struct player_page *)scene;
    for (enum tab tab = 0; tab < TAB_COUNT; tab++) {
        free(page->lines[tab].items);
    }
    free(page);
}

static const struct scene_type page_type = {
    .name = "fame of one", .frame = frame, .update = update, .destroy = destroy};

static void append(struct lines *lines, struct line line)
{
    lines->items = memory_grow(lines->items, &lines->capacity, lines->count + 1, sizeof line);
    lines->items[lines->count++] = line;
}

static void list_game(struct player_page *page, const struct game *game)
{
    struct store *store = page->scene.services->store;
    for (enum fame_measure measure = 0; measure < FAME_MEASURES; measure++) {
        const int32_t best = fame_best(store, page->player, game->id, measure).value;
        if (best > 0) {
            append(&page->lines[TAB_BESTS], (struct line){game, measure, .value = best});
        }
    }
    struct players_rivalry rivalries[PLAYERS_MAX];
    const size_t count = players_rivalries(store, game->id, page->player, rivalries);
    for (size_t i = 0; i < count; i++) {
        append(&page->lines[TAB_RIVALS], (struct line){game, .other = rivalries[i].other,
                                                       rivalries[i].won, rivalries[i].lost});
    }
}

struct scene *player_page_new(struct services *services, const struct fame_list *list, int player)
{
    struct player_page *page = scene_new(&page_type, services, sizeof *page);
    page->list = list;
    page->player = player;
    for (size_t i = 0; i < services->games->count; i++) {
        list_game(page, services->games->items[i]);
    }
    for (size_t i = 0; i < list->count; i++) {
        if (honours_place(&list->events[i], player) > 0) {
            append(&page->lines[TAB_EVENTS], (struct line){.event = &list->events[i]});
        }
    }
    return &page->scene;
}
