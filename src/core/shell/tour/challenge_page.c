#include "core/shell/tour/challenge_page.h"

#include "core/scene/share.h"
#include "core/shell/match/flow.h"
#include "core/shell/replays/open_file.h"
#include "core/shell/tour/challenge.h"
#include "core/shell/tour/tableau.h"
#include "core/shell/variants/announcement.h"

#include <stdlib.h>

enum { FIGURE_X = 44, MOST_LISTED = 4 };
enum { TERMS_WIDTH = 36, RESULTS_WIDTH = 30, BUTTONS_WIDTH = 24 }; /* In characters. */

struct standing {
    int player;
    struct challenge_result result;
};

struct page {
    struct scene scene;
    struct traveller *traveller;
    int32_t (*today)(void);
    struct challenge challenge; /* A match, and its rematches, keep theirs past midnight. */
    struct standing standings[PLAYERS_MAX + 1]; /* Of all who have a result, the best first. */
    int standing_count;
    int ticks;
};

static struct match_plan plan_of(const struct page *page)
{
    struct match_plan plan = traveller_plan(page->traveller, page->challenge.at.game);
    challenge_set_match(&page->challenge, &plan);
    return plan;
}

static int best_first(const void *one, const void *another)
{
    const struct standing *a = one;
    const struct standing *b = another;
    const int order = challenge_compare(&b->result, &a->result);
    return order != 0 ? order : a->player - b->player;
}

static void resume(struct scene *scene)
{
    struct page *page = (struct page *)scene;
    struct store *store = scene->services->store;
    const struct player_list players = players_list(store);
    page->challenge = challenge_of(scene->services->games, page->today());
    page->standing_count = 0;
    for (int i = 0; i <= players.count; i++) {
        const int player = i < players.count ? players.ids[i] : PLAYERS_GUEST;
        struct standing *standing = &page->standings[page->standing_count];
        *standing = (struct standing){player, challenge_best(store, player, page->challenge.day)};
        page->standing_count += standing->result.ticks > 0;
    }
    qsort(page->standings, (size_t)page->standing_count, sizeof *page->standings, best_first);
}

static void decided(void *context, const struct match_result *match)
{
    const struct page *page = context;
    const struct challenge_result result = {
        {match->outcome.score[0], match->outcome.score[1]}, (int32_t)match->ticks, *match->replay};
    challenge_submit(page->scene.services->store, traveller_player(page->traveller),
                     page->challenge.day, &result);
}

static void add_picture(const struct page *page, struct ui *ui, const struct match_plan *plan,
                        bool won)
{
    struct tableau tableau = {page->scene.services, &page->challenge.at, page->ticks,
                              .count = SIM_TEAMS};
    const enum view_mood moods[SIM_TEAMS] = {won ? VIEW_CHEERING : VIEW_STANDING,
                                             won ? VIEW_SLUMPING : VIEW_ENTERING};
    for (int seat = 0; seat < SIM_TEAMS; seat++) {
        struct tableau_figure *figure = &tableau.figures[seat];
        figure->subject = portrait_of_seat(tableau.services, plan, seat);
        figure->subject.act = (struct view_act){moods[seat], page->ticks};
        figure->x = seat == 0 ? -FIGURE_X : FIGURE_X;
    }
    tableau_add(ui, tableau);
}

static void add_terms(const struct page *page, struct ui *ui, const struct match_plan *plan)
{
    const struct challenge *challenge = &page->challenge;
    const char *rival = route_rivals_text(ui, &challenge->at);
    ui_panel(ui, NULL,
             (struct ui_box){"terms", ui_cells(ui, TERMS_WIDTH), .grow = 2, .centred = true});
    ui_text(ui, (struct ui_look){THEME_GOLD, UI_HEADING, .align = TEXT_ALIGN_CENTRE},
            ui_format(ui, _("Beat %s"), rival));
    ui_text(ui, UI_CENTRED,
            challenge->head_start > 0
                ? ui_format(ui, _("%s to %d, from 0 - %d"), _(plan->game->title), CHALLENGE_POINTS,
                            challenge->head_start)
                : ui_format(ui, _("%s to %d"), _(plan->game->title), CHALLENGE_POINTS));
    const char *variants = announcement_names(ui, plan->game->action, &plan->setup);
    if (variants != NULL) {
        ui_text(ui, UI_CENTRED_IN(THEME_GOOD), variants);
    }
    ui_end(ui);
}

static void add_standing(const struct page *page, struct ui *ui, const struct standing *standing)
{
    const struct challenge_result *result = &standing->result;
    const int seconds = result->ticks / SIM_TICK_RATE;
    const bool own = standing->player == traveller_player(page->traveller);
    ui_row(ui, (struct ui_box){0});
    ui_text(ui, (struct ui_look){own ? THEME_GOLD : THEME_TEXT, .cut = true, .grow = 1},
            standing->player != PLAYERS_GUEST
                ? players_name(page->scene.services->store, standing->player).text
                : _("Guest"));
    ui_text(ui, UI_IN(result->score[0] > result->score[1] ? THEME_GOOD : THEME_DIM),
            ui_format(ui, "%d - %d  %d:%02d", (int)result->score[0], (int)result->score[1],
                      seconds / 60, seconds % 60));
    ui_end(ui);
}

static void add_standings(const struct page *page, struct ui *ui)
{
    const int player = traveller_player(page->traveller);
    const int32_t days = challenge_days_won(page->scene.services->store, player);
    ui_panel(ui, NULL,
             (struct ui_box){"today", ui_cells(ui, RESULTS_WIDTH), .grow = 2, .centred = true,
                             .tight = true});
    for (int i = 0; i < page->standing_count; i++) {
        if (i < MOST_LISTED || page->standings[i].player == player) {
            add_standing(page, ui, &page->standings[i]);
        }
    }
    if (page->standing_count == 0) {
        ui_text(ui, UI_CAPTION, _("Everyone has the same match today. Try as often as you like."));
    }
    if (days > 0) {
        ui_text(ui, UI_CAPTION, ui_format(ui, _("Days that you have won: %d"), (int)days));
    }
    ui_end(ui);
}

static void copy_link(struct services *services, struct replay_file file)
{
    struct replay replay;
    struct error error;
    if (replay_folder_load(services->store, file, &replay, &error)) {
        share_link(services, &replay, (struct replay_moment){0});
        replay_free(&replay);
    } else {
        services_refuse(services, error.message);
    }
}

/* Returns what is to come on top, or NULL. */
static struct scene *add_buttons(struct page *page, struct ui *ui, const struct match_plan *plan,
                                 const struct challenge_result *best)
{
    struct services *services = page->scene.services;
    const struct match_fixture fixture = {decided, page, .until_won = true};
    struct scene *opened = NULL;
    ui_column(ui,
              (struct ui_box){.width = ui_cells(ui, BUTTONS_WIDTH), .grow = 1, .centred = true});
    if (ui_button_with(ui, (struct ui_button){"play", _("Play"), .primary = true, .first = true})) {
        opened = match_flow_play(services, plan, &fixture);
    } else if (best->ticks > 0 && ui_button(ui, "link", _("Copy your best as a link"))) {
        copy_link(services, best->replay);
    } else if (best->ticks > 0 && ui_button(ui, "watch", _("Watch your best"))) {
        opened = open_file_saved(services, best->replay);
    } else if (!share_is_offered(services) && ui_button(ui, "paste", _("Watch a copied link"))) {
        opened = open_file_pasted(services);
    }
    ui_end(ui);
    return opened;
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    enum { MONTH = 100, YEAR = 10000 };
    struct page *page = (struct page *)scene;
    const int day = page->challenge.day;
    ui_begin_with(ui, (struct ui_page){_("Today's challenge"),
                                       .remark = ui_format(ui, "%d-%02d-%02d", day / YEAR,
                                                           day % YEAR / MONTH, day % MONTH)});
    traveller_listen(page->traveller, ui, false);
    const struct match_plan plan = plan_of(page);
    const struct challenge_result best =
        challenge_best(scene->services->store, traveller_player(page->traveller), day);
    add_picture(page, ui, &plan, best.score[0] > best.score[1]);
    ui_split(ui, (struct ui_box){0});
    add_terms(page, ui, &plan);
    add_standings(page, ui);
    struct scene *opened = add_buttons(page, ui, &plan, &best);
    ui_end(ui);
    if (opened != NULL) {
        return scene_push(opened);
    }
    return ui_back(ui) ? scene_pop() : scene_stay();
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct page *page = (struct page *)scene;
    (void)input;
    if (++page->ticks % SCENE_TICK_RATE == 0 && page->today() != page->challenge.day) {
        resume(scene);
    }
    return scene_stay();
}

static const struct scene_type page_type = {
    .name = "challenge", .frame = frame, .update = update, .resume = resume, .destroy = scene_free};

struct scene *challenge_page_new(struct traveller *traveller, int32_t (*today)(void),
                                 const struct asset *music)
{
    struct page *page = scene_new(&page_type, traveller->services, sizeof *page);
    page->scene.music = music;
    page->traveller = traveller;
    page->today = today;
    resume(&page->scene);
    return &page->scene;
}
