#include "core/shell/tournament/screens.h"

#include "core/base/memory.h"
#include "core/scene/menu.h"
#include "core/shell/setup/match_settings.h"
#include "core/shell/setup/name_picker.h"
#include "core/ui/theme.h"

/* The named players follow these. */
enum row { ROW_BEGIN, ROW_FORMAT, ROW_SETTINGS, ROW_NEW_NAME, ROW_FIRST_PLAYER };
enum { LIST_WIDTH = 330, ROW_HEIGHT = 25, ABOUT_HEIGHT = 112, SLOT_HEIGHT = 20 };

struct entries {
    struct scene scene;
    struct saved_tournament *tournament;
    enum tournament_answer *answer;
    struct player_list list;
    struct menu menu;
    int added; /* The guest, until a new name has been given. */
};

/* -1 if they have not entered. */
static int place_of(const struct saved_tournament *tournament, int player)
{
    int place = tournament->entrants - 1;
    while (place >= 0 && tournament->players[place] != player) {
        place--;
    }
    return place;
}

static void toggle(struct entries *entries, int player)
{
    struct saved_tournament *tournament = entries->tournament;
    const int place = place_of(tournament, player);
    if (place >= 0) {
        tournament->entrants--;
        for (int i = place; i < tournament->entrants; i++) {
            tournament->players[i] = tournament->players[i + 1];
        }
    } else if (tournament->entrants < SCHEDULE_MOST_ENTRANTS) {
        tournament->players[tournament->entrants++] = player;
    } else {
        services_notify(entries->scene.services, "There is room for %d.", SCHEDULE_MOST_ENTRANTS);
    }
}

static void resume(struct scene *scene)
{
    struct entries *entries = (struct entries *)scene;
    entries->list = players_list(scene->services->store);
    entries->menu.count = ROW_FIRST_PLAYER + entries->list.count;
    entries->tournament->setup = game_setup(entries->tournament->game, scene->services->store, 0);
    if (entries->added != PLAYERS_GUEST) {
        toggle(entries, entries->added);
        entries->added = PLAYERS_GUEST;
    }
    menu_focus(&entries->menu, entries->menu.focus);
}

static struct scene_change begin(struct entries *entries)
{
    struct services *services = entries->scene.services;
    struct saved_tournament *tournament = entries->tournament;
    if (tournament->entrants < SCHEDULE_LEAST_ENTRANTS) {
        services_notify(services, "A tournament needs at least %d players.",
                        SCHEDULE_LEAST_ENTRANTS);
        services_play(services, UI_SOUND_REFUSE);
        return scene_stay();
    }
    struct rng rng = rng_make(services_take_seed(services), SIM_STREAM_RULES);
    for (int i = 0; i < tournament->entrants; i++) {
        const int drawn = rng_range(&rng, i, tournament->entrants - 1);
        const int player = tournament->players[drawn];
        tournament->players[drawn] = tournament->players[i];
        tournament->players[i] = player;
        tournament->names[i] = players_name(services->store, player);
    }
    *entries->answer = TOURNAMENT_GO_ON;
    return scene_pop();
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct entries *entries = (struct entries *)scene;
    struct saved_tournament *tournament = entries->tournament;
    const struct menu_event event = menu_update(&entries->menu, input, scene->services);
    const int row = entries->menu.focus;
    if (event.back) {
        return scene_pop();
    }
    if (input_pressed(input, ACTION_START) || (event.chosen && row == ROW_BEGIN)) {
        return begin(entries);
    }
    if (event.chosen && row == ROW_SETTINGS) {
        return scene_push(match_settings_new(scene->services, tournament->game));
    }
    if (event.chosen && row == ROW_NEW_NAME) {
        return scene_push(name_picker_ask_name(scene->services, &entries->added));
    }
    if (row == ROW_FORMAT) {
        tournament->format = (enum schedule_format)int_wrap(
            (int)tournament->format + menu_adjustment(event, scene->services), SCHEDULE_FORMATS);
    } else if (row >= ROW_FIRST_PLAYER && menu_adjustment(event, scene->services) != 0) {
        toggle(entries, entries->list.ids[row - ROW_FIRST_PLAYER]);
    }
    return scene_stay();
}

static void draw_row(const struct entries *entries, struct canvas *canvas, int row)
{
    static const char *const labels[ROW_FIRST_PLAYER] = {
        [ROW_BEGIN] = "Begin",
        [ROW_FORMAT] = "Format",
        [ROW_SETTINGS] = "Match settings",
        [ROW_NEW_NAME] = ("New name" TEXT_ELLIPSIS),
    };
    static const char *const short_formats[SCHEDULE_FORMATS] = {"Knockout", "All play all",
                                                                "Winner stays on"};
    if (row >= 0 && row < ROW_FIRST_PLAYER) {
        menu_draw_row(&entries->menu, canvas, row, labels[row],
                      row == ROW_FORMAT ? short_formats[entries->tournament->format] : NULL);
        return;
    }
    const int player = entries->list.ids[row - ROW_FIRST_PLAYER];
    menu_draw_row(&entries->menu, canvas, row,
                  players_name(entries->scene.services->store, player).text,
                  place_of(entries->tournament, player) >= 0 ? TEXT_STAR " Plays" : "Sits out");
}

static void draw_about(const struct saved_tournament *tournament, struct canvas *canvas,
                       struct rect area)
{
    static const char *const abouts[SCHEDULE_FORMATS] = {
        [SCHEDULE_KNOCKOUT] = "The bracket is drawn by lot. Lose and you are out; the beaten "
                              "semi-finalists play for third place.",
        [SCHEDULE_ALL_PLAY_ALL] = "One match against each of the others. Most wins takes it, and "
                                  "then the best difference of scores.",
        [SCHEDULE_WINNER_STAYS] = "The loser hands over the pad and joins the queue. Most wins "
                                  "takes it, and then the best difference of scores.",
    };
    struct buffer words = {0};
    text_draw(canvas, area.x, area.y, (struct text_style){.colour = THEME_TEXT, .font = FONT_LARGE},
              saved_tournament_format_name(tournament->format));
    buffer_printf(&words, "%s\n\n", abouts[tournament->format]);
    if (tournament->entrants >= SCHEDULE_LEAST_ENTRANTS) {
        buffer_printf(&words, "%d matches. ", saved_tournament_schedule(tournament).length);
    }
    match_settings_describe(tournament->game->action->sim, &tournament->setup, &words);
    area.y += FONT_LARGE_HEIGHT + THEME_GAP;
    area.h -= FONT_LARGE_HEIGHT + THEME_GAP;
    text_draw_wrapped(canvas, area, (struct text_style){.colour = THEME_DIM}, words.data);
    buffer_free(&words);
}

static void draw_entrants(const struct entries *entries, struct canvas *canvas, struct rect area)
{
    const struct saved_tournament *tournament = entries->tournament;
    const int pitch = area.h / SCHEDULE_MOST_ENTRANTS;
    for (int i = 0; i < SCHEDULE_MOST_ENTRANTS; i++) {
        const struct rect slot = {area.x, area.y + i * pitch + 1, area.w, SLOT_HEIGHT};
        const bool taken = i < tournament->entrants;
        theme_box(canvas, slot, taken ? THEME_LINE : THEME_BACKGROUND);
        if (taken) {
            text_draw(canvas, slot.x + THEME_MARGIN, slot.y + 2,
                      (struct text_style){.colour = THEME_TEXT,
                                          .font = FONT_LARGE,
                                          .max_width = slot.w - 2 * THEME_MARGIN},
                      players_name(entries->scene.services->store, tournament->players[i]).text);
        } else if (i < SCHEDULE_LEAST_ENTRANTS) {
            text_draw(canvas, slot.x + THEME_MARGIN, slot.y + THEME_GAP,
                      (struct text_style){.colour = THEME_FAINT}, "a player is needed here");
        }
    }
}

static void draw(const struct scene *scene, struct screen *screen)
{
    const struct entries *entries = (const struct entries *)scene;
    struct canvas *canvas = &screen->canvas;
    const struct rect body = THEME_BODY;
    const struct rect about = {body.x + LIST_WIDTH + THEME_GAP, body.y,
                               body.w - LIST_WIDTH - THEME_GAP, ABOUT_HEIGHT};
    const struct rect entrants = {about.x, about.y + about.h + THEME_GAP, about.w,
                                  body.h - about.h - THEME_GAP};
    theme_header(canvas, "New tournament", entries->tournament->game->title);
    theme_panel(canvas, rect_inset(entries->menu.area, -THEME_GAP));
    menu_draw_frame(&entries->menu, canvas);
    for (int row = entries->menu.top; row < menu_end(&entries->menu); row++) {
        draw_row(entries, canvas, row);
    }
    theme_panel(canvas, about);
    draw_about(entries->tournament, canvas, rect_inset(about, THEME_MARGIN));
    theme_panel(canvas, entrants);
    draw_entrants(entries, canvas, rect_inset(entrants, THEME_MARGIN));
}

static void hints(const struct scene *scene, struct hints *hints)
{
    (void)scene;
    hints_add(hints, ACTION_START, "begin");
    menu_add_hints(hints, "back");
}

static const struct scene_type entries_type = {
    .name = "tournament entries",
    .update = update,
    .draw = draw,
    .hints = hints,
    .resume = resume,
    .destroy = scene_free,
};

struct scene *tournament_entries_new(struct services *services, struct saved_tournament *tournament,
                                     enum tournament_answer *answer)
{
    struct entries *entries = memory_new(1, sizeof *entries);
    const struct rect body = THEME_BODY;
    entries->scene = (struct scene){.type = &entries_type, .services = services, .still = true};
    entries->tournament = tournament;
    entries->answer = answer;
    entries->menu = (struct menu){
        .area = rect_inset((struct rect){body.x, body.y, LIST_WIDTH, body.h}, THEME_GAP),
        .row_height = ROW_HEIGHT,
        .focus = ROW_NEW_NAME,
    };
    resume(&entries->scene);
    return &entries->scene;
}
