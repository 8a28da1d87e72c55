#include "core/shell/fame/hall.h"

#include "core/shell/fame/event_page.h"
#include "core/shell/fame/honours.h"
#include "core/shell/fame/player_page.h"

#include <stdlib.h>

enum tab { TAB_EVENTS, TAB_NAMES, TAB_COUNT };
enum { LIST_WIDTH = 46, LINES_FOR_BOTH = 30 }; /* In characters, and lines. */

struct standing {
    int player;
    struct honours honours;
};

struct hall {
    struct scene scene;
    struct fame_list list;
    struct standing standings[PLAYERS_MAX]; /* The most honoured first. */
    int standing_count;
    int tab;
    int selected[TAB_COUNT];
    int ticks;
};

static int total(const int counts[FAME_KINDS])
{
    return counts[FAME_CUP] + counts[FAME_TOURNAMENT];
}

static int most_honoured_first(const void *one, const void *another)
{
    const struct standing *a = one;
    const struct standing *b = another;
    const int more_won = total(b->honours.won) - total(a->honours.won);
    const int more_played = total(b->honours.played) - total(a->honours.played);
    return more_won != 0 ? more_won : more_played != 0 ? more_played : a->player - b->player;
}

static void add_event_row(struct hall *hall, struct ui *ui, const struct fame_event *event)
{
    const char *winners = honours_names(ui, event, 1);
    ui_row(ui, (struct ui_box){.grow = 1});
    honours_add_trophy(ui, event->kind, THEME_GOLD, (struct ui_box){0});
    ui_column(ui, (struct ui_box){.width = 1, .grow = 1, .tight = true});
    ui_text(ui, (struct ui_look){.cut = true}, winners != NULL ? winners : "");
    ui_text(ui, UI_DIM,
            ui_format(ui, "%s, %s", honours_title(ui, hall->scene.services, event),
                      honours_date(ui, event)));
    ui_end(ui);
    ui_end(ui);
}

static void add_name_row(struct hall *hall, struct ui *ui, const struct standing *standing)
{
    ui_row(ui, (struct ui_box){.grow = 1});
    ui_text(ui, (struct ui_look){.cut = true, .grow = 1},
            players_name(hall->scene.services->store, standing->player).text);
    for (enum fame_kind kind = 0; kind < FAME_KINDS; kind++) {
        const int won = standing->honours.won[kind];
        honours_add_trophy(ui, kind, won > 0 ? THEME_GOLD : THEME_EDGE, (struct ui_box){0});
        ui_text(ui, (struct ui_look){won > 0 ? THEME_GOLD : THEME_DIM, .width = ui_cells(ui, 3)},
                ui_format(ui, "%d", won));
    }
    ui_end(ui);
}

/* Returns whether a row is chosen. */
static bool add_list(struct hall *hall, struct ui *ui)
{
    const bool events = hall->tab == TAB_EVENTS;
    const struct ui_list list = {{events ? "events" : "names", .grow = 1},
                                 {_("Open"), .first = true},
                                 .count = events ? (int)hall->list.count : hall->standing_count};
    if (list.count == 0) {
        ui_text(ui, UI_CAPTION,
                events ? _("No cup or tournament has been finished yet.")
                       : _("Nobody has a name yet. Take one as you join."));
        return false;
    }
    const struct ui_rows rows = ui_list(ui, list, &hall->selected[hall->tab]);
    for (int i = rows.first; i < rows.end; i++) {
        ui_list_row(ui, i);
        if (events) {
            add_event_row(hall, ui, &hall->list.events[i]);
        } else {
            add_name_row(hall, ui, &hall->standings[i]);
        }
        ui_end(ui);
    }
    ui_end(ui);
    return rows.chosen;
}

static void add_stage(struct hall *hall, struct ui *ui)
{
    struct services *services = hall->scene.services;
    const int selected = hall->selected[hall->tab];
    if (hall->tab == TAB_NAMES && hall->standing_count > 0) {
        honours_add_player(ui, services, &hall->list, hall->standings[selected].player,
                           hall->ticks);
    } else {
        const bool any = hall->tab == TAB_EVENTS && hall->list.count > 0;
        honours_add_winners(ui, services, &hall->list, any ? &hall->list.events[selected] : NULL,
                            hall->ticks);
    }
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct hall *hall = (struct hall *)scene;
    const struct ui_room room = ui_room(ui);
    const char *const labels[TAB_COUNT] = {_("Champions"), _("Names")};
    ui_begin(ui, _("Hall of fame"));
    ui_row(ui, (struct ui_box){.grow = 1, .stacked = room.narrow});
    if (!room.narrow || room.lines >= LINES_FOR_BOTH) {
        ui_column(ui, (struct ui_box){.width = 1, .grow = room.narrow ? 1 : 2});
        add_stage(hall, ui);
        ui_end(ui);
    }
    ui_column(ui, (struct ui_box){.width = ui_cells(ui, LIST_WIDTH), .grow = room.narrow ? 2 : 0});
    ui_tabs_by_arrows(ui, (struct ui_tabs){"tabs", labels, TAB_COUNT, _("Champions or names")},
                      &hall->tab);
    ui_panel(ui, NULL, (struct ui_box){.grow = 1});
    const bool chosen = add_list(hall, ui);
    ui_end(ui);
    ui_end(ui);
    ui_end(ui);
    const int selected = hall->selected[hall->tab];
    if (chosen) {
        return scene_push(
            hall->tab == TAB_EVENTS
                ? event_page_new(scene->services, &hall->list.events[selected])
                : player_page_new(scene->services, &hall->list, hall->standings[selected].player));
    }
    return ui_back(ui) ? scene_pop() : scene_stay();
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    (void)input;
    ((struct hall *)scene)->ticks++;
    return scene_stay();
}

static void destroy(struct scene *scene)
{
    fame_list_free(&((struct hall *)scene)->list);
    free(scene);
}

static const struct scene_type hall_type = {
    .name = "hall of fame", .frame = frame, .update = update, .destroy = destroy};

struct scene *hall_new(struct services *services)
{
    struct hall *hall = scene_new(&hall_type, services, sizeof *hall);
    store_refresh(services->store);
    hall->list = fame_list(services->store);
    const struct player_list players = players_list(services->store);
    for (int i = 0; i < players.count; i++) {
        hall->standings[i] =
            (struct standing){players.ids[i], honours_of(&hall->list, players.ids[i])};
    }
    hall->standing_count = players.count;
    qsort(hall->standings, (size_t)players.count, sizeof *hall->standings, most_honoured_first);
    hall->tab = hall->list.count == 0 && players.count > 0 ? TAB_NAMES : TAB_EVENTS;
    return &hall->scene;
}
