#include "core/shell/fame/honours.h"

#include "core/gfx/sprite.h"
#include "core/os/clock.h"
#include "core/shell/match/portrait.h"

extern const struct asset_pack shell_assets;

enum { TROPHY_SIZE = 16, LARGEST_TROPHY = 6, SHADE = 35, SHINE = 70 };
enum { DATE_SIZE = 32, MOST_SHOWN = 2, STAGE_LINES = 5, TALLEST_STAGE = 13, LIGHT_TINT = 7 };
enum { SMALL_SHELF = 24, LARGE_SHELF = 46, PLANK = 2, MOST_SHELVES = 3, MOST_ON_A_SHELF = 8 };
enum { WOOD = 0x9A6238, DARK_WOOD = 0x54331F, SILVER = 0xC9D2E8, BRONZE = 0xE09A62 };

const char *honours_title(struct ui *ui, const struct services *services,
                          const struct fame_event *event)
{
    const struct game *game = game_find(services->games, event->game);
    if (event->kind == FAME_CUP) {
        return _("The cup");
    }
    return game != NULL ? ui_format(ui, _("%s tournament"), _(game->title)) : _("Tournament");
}

const char *honours_date(struct ui *ui, const struct fame_event *event)
{
    char date[DATE_SIZE];
    clock_format_date(event->date, date, sizeof date);
    return ui_format(ui, "%.*s", (int)sizeof "2000-01-01" - 1, date);
}

const char *honours_names(struct ui *ui, const struct fame_event *event, int place)
{
    const char *all = NULL;
    for (int i = 0; i < event->entrant_count; i++) {
        const char *name = event->entrants[i].name.text;
        if (event->entrants[i].place == place) {
            all = all != NULL ? ui_format(ui, "%s, %s", all, name) : name;
        }
    }
    return all;
}

int honours_place(const struct fame_event *event, int player)
{
    for (int i = 0; i < event->entrant_count; i++) {
        if (event->entrants[i].player == player) {
            return event->entrants[i].place;
        }
    }
    return 0;
}

uint32_t honours_colour(int place)
{
    static const uint32_t medals[HONOURS_MEDALS] = {THEME_GOLD, SILVER, BRONZE};
    return place <= HONOURS_MEDALS ? medals[place - 1] : THEME_DIM;
}

struct honours honours_of(const struct fame_list *list, int player)
{
    struct honours honours = {0};
    for (size_t i = 0; i < list->count; i++) {
        const int place = honours_place(&list->events[i], player);
        honours.played[list->events[i].kind] += place > 0;
        honours.won[list->events[i].kind] += place == 1;
    }
    return honours;
}

struct trophy {
    enum fame_kind kind;
    uint32_t colour;
    bool standing;
};

static void draw_trophy(struct canvas *canvas, struct rect rect, const struct trophy *trophy)
{
    static const char *const layers[FAME_KINDS][3] = {{"cup", "cup shade", "cup shine"},
                                                      {"shield", "shield shade", "shield shine"}};
    const uint32_t colours[] = {trophy->colour, canvas_mix(trophy->colour, THEME_SHADOW, SHADE),
                                canvas_mix(trophy->colour, THEME_TEXT, SHINE)};
    const int scale = int_clamp(int_min(rect.w, rect.h) / TROPHY_SIZE, 1,
                                trophy->standing ? LARGEST_TROPHY : INT32_MAX);
    struct rect area = rect_centred(rect, scale * TROPHY_SIZE, scale * TROPHY_SIZE);
    area.y = trophy->standing ? rect.y + rect.h - area.h : area.y;
    for (size_t i = 0; i < COUNT_OF(colours); i++) {
        const struct sprite sprite =
            sprite_load(asset_get(&shell_assets, "trophies.txt"), layers[trophy->kind][i]);
        sprite_draw_scaled(canvas, &sprite, area.x, area.y, scale, colours[i]);
    }
}

static void paint_trophy(const void *context, const struct ui_place *place)
{
    draw_trophy(place->canvas, place->rect, context);
}

static void add_trophy(struct ui *ui, struct trophy trophy, struct ui_box box)
{
    box.width = int_max(box.width, TROPHY_SIZE);
    box.height = int_max(box.height, TROPHY_SIZE);
    box.paint = paint_trophy;
    box.context = ui_keep(ui, &trophy, sizeof trophy);
    ui_picture(ui, box);
}

void honours_add_trophy(struct ui *ui, enum fame_kind kind, uint32_t colour, struct ui_box box)
{
    add_trophy(ui, (struct trophy){kind, .colour = colour}, box);
}

/* A beam of light, which widens down to the plinth. */
static void paint_light(const void *context, const struct ui_place *place)
{
    const struct rect rect = place->rect;
    (void)context;
    for (int y = 0; y < rect.h; y++) {
        const int width = rect.w / 3 + rect.w * 2 / 3 * y / rect.h;
        canvas_tint(place->canvas,
                    (struct rect){rect.x + (rect.w - width) / 2, rect.y + y, width, 1}, THEME_GOLD,
                    LIGHT_TINT + LIGHT_TINT * y / rect.h);
    }
}

/* The shelves on the wall hold a player's medals or, for the guest, everyone's trophies. */
struct cabinet {
    const struct fame_list *list;
    int player;
};

/* Passes over those that it has no trophy for. False if none is left. */
static bool next_trophy(const struct cabinet *cabinet, size_t *index, struct trophy *trophy)
{
    while (*index < cabinet->list->count) {
        const struct fame_event *event = &cabinet->list->events[(*index)++];
        const int place =
            cabinet->player == PLAYERS_GUEST ? 1 : honours_place(event, cabinet->player);
        if (place >= 1 && place <= HONOURS_MEDALS) {
            *trophy = (struct trophy){event->kind, honours_colour(place), true};
            return true;
        }
    }
    return false;
}

static void paint_cabinet(const void *context, const struct ui_place *place)
{
    const struct rect rect = place->rect;
    const int side = rect.h >= 2 * LARGE_SHELF ? LARGE_SHELF : SMALL_SHELF;
    const int across = int_min(rect.w / side - 1, MOST_ON_A_SHELF);
    const int left = rect.x + (rect.w - across * side) / 2;
    size_t index = 0;
    for (int shelf = 0; shelf < int_min(rect.h / side, MOST_SHELVES); shelf++) {
        const int top = rect.y + (shelf + 1) * side - 2 * PLANK;
        struct trophy trophy;
        canvas_fill(place->canvas, (struct rect){left, top, across * side, 2 * PLANK}, DARK_WOOD);
        canvas_fill(place->canvas, (struct rect){left, top, across * side, PLANK}, WOOD);
        for (int i = 0; i < across && next_trophy(context, &index, &trophy); i++) {
            draw_trophy(place->canvas,
                        (struct rect){left + i * side, top - side * 3 / 4, side, side * 3 / 4},
                        &trophy);
        }
    }
}

static void begin_stage(struct ui *ui, struct cabinet cabinet)
{
    ui_column(ui, (struct ui_box){.grow = 1, .tight = true, .centred = true});
    ui_column(ui, (struct ui_box){.grow = 1, .tight = true, .paint = paint_light});
    ui_picture(ui, (struct ui_box){.grow = 1,
                                   .paint = cabinet.list != NULL ? paint_cabinet : NULL,
                                   .context = ui_keep(ui, &cabinet, sizeof cabinet)});
    ui_row(ui, (struct ui_box){.height = ui_lines(ui, ui_room(ui).low ? 0 : STAGE_LINES),
                               .tallest = ui_lines(ui, TALLEST_STAGE),
                               .grow = TALLEST_STAGE,
                               .tight = true});
}

static void begin_plinth(struct ui *ui, const char *names, uint32_t colour)
{
    ui_end(ui);
    ui_end(ui);
    ui_panel(ui, NULL, (struct ui_box){.tight = true, .colour = colour});
    ui_text(ui, (struct ui_look){colour, UI_HEADING, TEXT_ALIGN_CENTRE, .cut = true}, names);
}

static void end_plinth(struct ui *ui)
{
    ui_end(ui);
    ui_end(ui);
}

/* The event's own, or else the first that has characters to show. */
static const struct game *game_of(const struct services *services, const char *id)
{
    const struct game *game = game_find(services->games, id);
    for (size_t i = 0; game == NULL || game->action == NULL; i++) {
        game = services->games->items[i];
    }
    return game;
}

static void add_figure(struct ui *ui, struct services *services, const struct game *game,
                       const struct fame_entrant *entrant, struct view_act act)
{
    struct portrait_subject subject = portrait_of_player(ui, services, game, entrant->player);
    subject.name = entrant->name.text;
    subject.act = act;
    subject.standing = true;
    portrait_add(ui, services, subject, (struct ui_box){.width = 1, .grow = 3});
}

void honours_add_winners(struct ui *ui, struct services *services, const struct fame_list *list,
                         const struct fame_event *event, int ticks)
{
    const struct ui_box beside = {.width = 1, .grow = 2};
    begin_stage(ui, (struct cabinet){list, PLAYERS_GUEST});
    if (event == NULL) {
        add_trophy(ui, (struct trophy){FAME_CUP, THEME_EDGE, true}, beside);
        ui_end(ui);
        ui_end(ui);
        ui_panel(ui, NULL, (struct ui_box){0});
        ui_text(ui, UI_CAPTION, _("Win a cup or a tournament, and your name goes here."));
        end_plinth(ui);
        return;
    }
    const bool alone = event->entrant_count < MOST_SHOWN || event->entrants[1].place != 1;
    const struct ui_box margin = {.grow = alone}; /* It brings one winner into the light. */
    ui_picture(ui, margin);
    for (int i = 0; i < int_min(event->entrant_count, MOST_SHOWN); i++) {
        if (event->entrants[i].place == 1) {
            add_figure(ui, services, game_of(services, event->game), &event->entrants[i],
                       (struct view_act){VIEW_CHEERING, ticks});
        }
        if (i == 0) {
            add_trophy(ui, (struct trophy){event->kind, THEME_GOLD, true}, beside);
        }
    }
    ui_picture(ui, margin);
    const char *names = honours_names(ui, event, 1);
    begin_plinth(ui, names != NULL ? names : "", THEME_GOLD);
    ui_text(ui, UI_CENTRED, honours_title(ui, services, event));
    ui_text(ui, UI_CAPTION, honours_date(ui, event));
    end_plinth(ui);
}

void honours_add_player(struct ui *ui, struct services *services, const struct fame_list *list,
                        int player, int ticks)
{
    const struct honours honours = honours_of(list, player);
    const struct fame_entrant entrant = {players_name(services->store, player), player, .place = 0};
    begin_stage(ui, (struct cabinet){list, player});
    for (enum fame_kind kind = 0; kind < FAME_KINDS; kind++) {
        add_trophy(ui, (struct trophy){kind, honours.won[kind] > 0 ? THEME_GOLD : THEME_LINE, true},
                   (struct ui_box){.width = 1, .grow = 1});
        if (kind == FAME_CUP) {
            add_figure(ui, services, game_of(services, ""), &entrant,
                       (struct view_act){VIEW_STANDING, ticks});
        }
    }
    begin_plinth(ui, entrant.name.text, THEME_TEXT);
    ui_text(
        ui, UI_CAPTION,
        ui_format(ui, _("Cups won: %d of %d"), honours.won[FAME_CUP], honours.played[FAME_CUP]));
    ui_text(ui, UI_CAPTION,
            ui_format(ui, _("Tournaments won: %d of %d"), honours.won[FAME_TOURNAMENT],
                      honours.played[FAME_TOURNAMENT]));
    end_plinth(ui);
}
