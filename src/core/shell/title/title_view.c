#include "core/shell/title/title_view.h"

#include "core/shell/setup/match_settings.h"
#include "core/shell/title/player_card.h"
#include "core/shell/title/records_panel.h"
#include "core/ui/theme.h"

enum { TOP_HEIGHT = 192, MENU_WIDTH = 140, MENU_TOP = 38, SPLASH_WIDTH = 256 };
enum { CARDS_Y = THEME_MARGIN + TOP_HEIGHT + THEME_MARGIN, CARD_HEIGHT = 126 };

static const struct rect menu_panel = {THEME_MARGIN, THEME_MARGIN, MENU_WIDTH, TOP_HEIGHT};
static const struct rect splash_area = {THEME_MARGIN + MENU_WIDTH + THEME_GAP, THEME_MARGIN,
                                        SPLASH_WIDTH, TOP_HEIGHT};

struct menu title_view_menu(void)
{
    return (struct menu){
        .area = {menu_panel.x + THEME_GAP, MENU_TOP, MENU_WIDTH - 2 * THEME_GAP,
                 menu_panel.y + menu_panel.h - THEME_GAP - MENU_TOP},
        .row_height = MENU_LARGE_ROW,
    };
}

/* Partners stand together. */
int title_view_seat(const struct title *title, int place)
{
    static const int doubles[SIM_MAX_SEATS] = {0, 2, 1, 3};
    return title->plan.seats.count == SIM_TEAMS ? place : doubles[place];
}

struct rect title_view_card(const struct title *title, int place)
{
    const int step = (THEME_BODY.w + THEME_GAP) / title->plan.seats.count;
    return (struct rect){THEME_MARGIN + place * step, CARDS_Y, step - THEME_GAP, CARD_HEIGHT};
}

static const char *label_of(const struct title *title, enum title_row row)
{
    static const char *const labels[TITLE_ROW_COUNT] = {
        [TITLE_ROW_START] = "Start",
        [TITLE_ROW_DOUBLES] = "Doubles",
        [TITLE_ROW_SETTINGS] = "Match settings",
        [TITLE_ROW_TOURNAMENT] = "Tournament",
        [TITLE_ROW_LADDER] = "Ladder",
        [TITLE_ROW_TRAINING] = "Training",
        [TITLE_ROW_BACK] = "Back",
    };
    if (row == TITLE_ROW_DOUBLES && title->plan.seats.count > SIM_TEAMS) {
        return "Singles";
    }
    return row == TITLE_ROW_VARIANT ? title->game->action->variant->label : labels[row];
}

static const char *about_row(const struct title *title, enum title_row row)
{
    static const char *const abouts[TITLE_ROW_COUNT] = {
        [TITLE_ROW_DOUBLES] =
            "One against one, or two against two. A third pad that joins makes it "
            "doubles, and the computer fills any empty seat.",
        [TITLE_ROW_SETTINGS] = "Points, sets, a head start for the weaker player, and speed.",
        [TITLE_ROW_TOURNAMENT] =
            "For three to eight, who pass two pads around: a knockout, everyone "
            "against everyone, or winner stays on.",
        [TITLE_ROW_LADDER] = "Climb past rivals who each play in their own way, in short matches.",
        [TITLE_ROW_TRAINING] = "Learn each shot in turn, in about three minutes.",
    };
    const struct action_game *game = title->game->action;
    if (row == TITLE_ROW_VARIANT) {
        return game->variant->about;
    }
    return abouts[row] != NULL ? abouts[row] : game->how_to_play;
}

static void draw_about(const struct title *title, struct canvas *canvas, struct rect panel)
{
    const struct seats seats = title->plan.seats;
    struct buffer remark = {0};
    if (seats.of[0] == seats.of[1] && seat_device(seats.of[0]) != DEVICE_NONE) {
        buffer_printf(&remark, "Practice: you move both at once. ");
    }
    match_settings_describe(title->game->action->sim, &title->plan.setup, &remark);
    struct rect words = rect_inset(panel, THEME_MARGIN - 1);
    theme_panel(canvas, panel);
    const int used = text_draw_wrapped(canvas, words, (struct text_style){.colour = THEME_GOOD},
                                       buffer_text(&remark));
    words.y += used > 0 ? used + THEME_GAP : 0;
    words.h = panel.y + panel.h - words.y;
    text_draw_wrapped(canvas, words, (struct text_style){.colour = THEME_TEXT},
                      title->card == TITLE_IN_THE_MENU
                          ? about_row(title, title->rows[title->menu.focus])
                          : "Choose a card to change who plays there, their name and the rest.");
    buffer_free(&remark);
}

static void draw_menu(const struct title *title, struct canvas *canvas)
{
    struct menu menu = title->menu;
    theme_panel(canvas, menu_panel);
    text_draw(canvas, menu_panel.x + menu_panel.w / 2, menu_panel.y + THEME_MARGIN,
              (struct text_style){THEME_DIM, FONT_LARGE, TEXT_ALIGN_CENTRE, 1, menu_panel.w},
              title->game->title);
    if (title->card == TITLE_IN_THE_MENU) {
        menu_draw_frame(&menu, canvas);
    } else {
        menu.focus = -1;
    }
    for (int row = menu.top; row < menu_end(&menu); row++) {
        menu_draw_row(&menu, canvas, row, label_of(title, title->rows[row]), NULL);
    }
}

void title_view_draw(const struct scene *scene, struct screen *screen)
{
    const struct title *title = (const struct title *)scene;
    struct canvas *canvas = &screen->canvas;
    const struct view *view = title->game->action->view;
    const struct view_context context = match_plan_context(&title->plan, scene->services);
    view->draw_splash(title->view.looks, title->ticks, &context,
                      match_view_stage(&title->view, screen, splash_area));
    draw_menu(title, canvas);
    for (int place = 0; place < title->plan.seats.count; place++) {
        const int seat = title_view_seat(title, place);
        player_card_draw(canvas, scene->services, &title->plan,
                         (struct player_card){title_view_card(title, place), seat,
                                              place == title->card, title->cheer_ticks[seat] > 0});
    }
    const int x = splash_area.x + splash_area.w + THEME_GAP;
    struct rect side = {x, THEME_MARGIN, SCREEN_WIDTH - THEME_MARGIN - x, TOP_HEIGHT};
    side.h -= records_panel_draw(canvas, side, scene->services->store, title->game);
    draw_about(title, canvas, side);
}
