#include "games/joust/ui/evening/evening.h"

#include "games/joust/ui/art/assets.h"
#include "games/joust/ui/broadcast/broadcast.h"
#include "games/joust/ui/broadcast/ceremony.h"
#include "games/joust/ui/evening/backers.h"
#include "games/joust/ui/evening/table.h"
#include "games/joust/ui/scores/score_view.h"
#include "games/joust/ui/theatre/theatre.h"

#include <stdlib.h>

enum { TABLE_TICKS = 5 * SCENE_TICK_RATE, CELEBRATION_TICKS = 60 * SCENE_TICK_RATE };
enum { TABLE_SHADE_PERCENT = 62, LEAST_LINES = 10 };

/* The last few matches show all their highlights, and the others fewer. */
enum { GREAT_MATCHES = 3, USUAL_CHARGES = 2 };

/* Of a typical match with its table, and of each charge that it shows. */
enum { MATCH_SECONDS = 23, CHARGE_SECONDS = 12 };

enum stage { STAGE_TABLE, STAGE_MATCH, STAGE_FINALE };

struct evening {
    struct scene scene;
    struct fixtures fixtures;
    enum stage stage;
    int ticks; /* Of the table, or of the finale. */
    struct broadcast_controls controls;
    struct backers backers;
    struct knight_art *art;
    bool asking; /* Whether to leave. */

    /* These three are of the next match, which is got ready behind its table; or NULL. */
    struct match_playback *playback;
    struct analysis *analysis;
    struct broadcast *broadcast;
};

static int charges_shown(const struct fixtures *fixtures, int match)
{
    return fixtures->count - match <= GREAT_MATCHES ? REASONS_HIGHLIGHTS : USUAL_CHARGES;
}

int evening_minutes(const struct fixtures *fixtures)
{
    int seconds = 0;
    for (int match = 0; match < fixtures->count; match++) {
        seconds += MATCH_SECONDS + CHARGE_SECONDS * charges_shown(fixtures, match);
    }
    return (seconds + 30) / 60;
}

static struct warrior *warrior_of(const struct fixtures *fixtures, int match, enum joust_side side)
{
    return fixtures->hill->warriors[fixtures_warrior(fixtures, match, side)];
}

static void end_match(struct evening *evening)
{
    if (evening->broadcast != NULL) {
        broadcast_free(evening->broadcast);
        analysis_free(evening->analysis);
        match_playback_free(evening->playback);
        evening->broadcast = NULL;
    }
}

static void begin_table(struct evening *evening)
{
    const struct fixtures *fixtures = &evening->fixtures;
    evening->stage = STAGE_TABLE;
    evening->ticks = 0;
    backers_reopen(&evening->backers);
    if (fixtures->played < fixtures->count) {
        struct warrior *left = warrior_of(fixtures, fixtures->played, JOUST_LEFT);
        struct warrior *right = warrior_of(fixtures, fixtures->played, JOUST_RIGHT);
        evening->playback = match_playback_new(left, right, &fixtures->hill->plan, 0);
        evening->analysis = analysis_start(left, right, &fixtures->hill->plan);
        evening->broadcast =
            broadcast_new(evening->scene.services, evening->playback, evening->analysis,
                          SHOW_OPENING, charges_shown(fixtures, fixtures->played));
    }
}

static void update_match(struct evening *evening)
{
    struct fixtures *fixtures = &evening->fixtures;
    struct show *show = broadcast_show(evening->broadcast);
    show->lingers = backers_are_awaited(&evening->backers, evening->scene.services->party);
    broadcast_update(evening->broadcast, evening->controls);
    if (show->part >= SHOW_RESULT) {
        backers_settle(&evening->backers, fixtures_winner(fixtures, fixtures->played));
    }
    if (show->part == SHOW_OVER) {
        end_match(evening);
        fixtures_advance(fixtures);
        begin_table(evening);
    }
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct evening *evening = (struct evening *)scene;
    (void)input;
    scene->still =
        evening->controls.paused || evening->asking || evening->ticks >= CELEBRATION_TICKS;
    scene->keeps_awake = !scene->still;
    if (scene->still) {
        return scene_stay();
    }
    if (evening->stage == STAGE_MATCH) {
        update_match(evening);
        return scene_stay();
    }
    evening->ticks += evening->stage == STAGE_TABLE ? broadcast_speed(evening->controls) : 1;
    if (evening->stage == STAGE_TABLE && evening->ticks >= TABLE_TICKS) {
        evening->stage = evening->broadcast != NULL ? STAGE_MATCH : STAGE_FINALE;
        evening->ticks = 0;
        scene->music = evening->broadcast != NULL ? NULL : asset_get(&joust_assets, "title.mml");
    }
    return scene_stay();
}

/* Words */

static const char *occasion_of(struct ui *ui, const struct fixtures *fixtures)
{
    static const char *const rounds[] = {N_("The final"), N_("Semi-final"), N_("Quarter-final")};
    const int match = fixtures->played;
    if (match == fixtures->count) {
        return _("How it went");
    }
    if (fixtures->format == FIXTURES_CLIMB) {
        return match + 1 < fixtures->count
                   ? ui_format(ui, _("Rung %d of %d"), match + 1, fixtures->count)
                   : _("The top of the hill");
    }
    const int to_come = fixtures_rounds_to_come(fixtures, match);
    return to_come < (int)COUNT_OF(rounds)
               ? _(rounds[to_come])
               : ui_format(ui, _("Round %d"), fixtures_rounds_to_come(fixtures, 0) - to_come + 1);
}

static const char *name_of(struct ui *ui, const struct fixtures *fixtures, int match,
                           enum joust_side side)
{
    return ui_format(ui, "%s",
                     score_view_short_name(warrior_name(warrior_of(fixtures, match, side)),
                                           MATCH_PLAYBACK_NAME_CELLS)
                         .text);
}

/* Of the last match, if its score does not speak for itself. Otherwise, of the next. */
static const char *news_of(struct ui *ui, const struct fixtures *fixtures)
{
    const int last = fixtures->played - 1;
    if (last >= 0 && fixtures->format == FIXTURES_KNOCKOUT) {
        const struct joust_result result = fixtures_result(fixtures, last);
        if (joust_result_winner(&result) == JOUST_NEITHER) {
            return ui_format(ui, _("That draw goes to %s, who is higher on the hill"),
                             name_of(ui, fixtures, last, fixtures_winner(fixtures, last)));
        }
    }
    const int to_play = fixtures->count - fixtures->played;
    if (to_play == 0) {
        return "";
    }
    return fixtures->format == FIXTURES_KNOCKOUT
               ? ui_format(ui,
                           P_("%d warrior is still in", "%d warriors are still in", to_play + 1),
                           to_play + 1)
               : ui_format(ui, _("%s climbs toward the top"), name_of(ui, fixtures, 0, JOUST_LEFT));
}

/* Pictures */

struct painting {
    const struct evening *evening;
    const char *headline;
    const char *caption;
    struct ceremony ceremony;
    const char *hero; /* The name over the finale, or NULL for the table. */
};

static void paint(const void *context, const struct ui_place *place)
{
    const struct painting *painting = context;
    const struct poster poster = lettering_poster(place);
    struct rect room = poster.area;
    const struct rect foot = lettering_take_foot(&poster, &room);
    const struct rect sky = room;
    const struct rect name = lettering_take(
        &room, painting->hero == NULL ? 0 : poster.line * (poster.upright ? 8 : 5) / 2);
    const struct rect head =
        lettering_take(&room, painting->hero != NULL && place->room.narrow ? 2 * poster.line
                                                                           : 3 * poster.line / 2);
    ceremony_draw(&painting->ceremony, &poster, room);
    if (painting->hero != NULL) {
        struct text_style style =
            lettering_fit_cells(&poster, name, lettering_cells(painting->hero) + 1);
        style.colour = theme_side_colour((int)painting->ceremony.alone);
        style.align = TEXT_ALIGN_CENTRE;
        lettering_draw_name(poster.canvas, name, style, painting->hero);
    } else {
        canvas_tint(poster.canvas, sky, THEME_BACKGROUND, TABLE_SHADE_PERCENT);
        table_draw(&painting->evening->fixtures, &poster,
                   rect_centred(room, room.w - poster.line, room.h - poster.line / 2));
    }
    lettering_draw(&poster, rect_centred(head, foot.w, head.h), THEME_GOLD, painting->headline);
    lettering_draw(&poster, foot, THEME_TEXT, painting->caption);
    if (painting->evening->controls.paused) {
        lettering_draw_pause(&poster);
    }
}

/* A challenger's place is the one that the hill gives it, from all its matches. */
static void tell_of_the_end(struct ui *ui, struct painting *painting)
{
    const struct evening *evening = painting->evening;
    const struct fixtures *fixtures = &evening->fixtures;
    const struct hill *hill = fixtures->hill;
    const bool knockout = fixtures->format == FIXTURES_KNOCKOUT;
    const int last = fixtures->count - 1;
    const enum joust_side side = knockout ? fixtures_winner(fixtures, last) : JOUST_LEFT;
    const size_t rank = hill_standing(hill, (size_t)fixtures_warrior(fixtures, last, side))->rank;
    const char *guesses = backers_verdict(&evening->backers, ui, evening->scene.services->party);
    painting->hero = warrior_name(warrior_of(fixtures, last, side));
    painting->ceremony.alone = side;
    painting->ceremony.ridden[side] = CEREMONY_ARRIVED;
    painting->caption = guesses != NULL ? guesses : _("Thank you for watching");
    if (knockout || rank == 1) {
        painting->ceremony.winner = side;
        painting->headline = knockout ? _("Champion of the evening") : _("King of the hill");
    } else {
        /* Translators: %s is a place, such as "3rd of 16". */
        painting->headline =
            ui_format(ui, _("%s, by all its matches"), score_view_place(rank, hill->count).text);
    }
}

static void add_picture(struct ui *ui, const struct evening *evening)
{
    const struct fixtures *fixtures = &evening->fixtures;
    if (evening->stage == STAGE_MATCH) {
        broadcast_add(ui, evening->broadcast,
                      (struct broadcast_look){occasion_of(ui, fixtures),
                                              _("Who will win? Pick left or right"),
                                              evening->controls.paused});
        return;
    }
    struct painting painting = {evening,
                                occasion_of(ui, fixtures),
                                news_of(ui, fixtures),
                                {evening->art, evening->ticks, JOUST_NEITHER, JOUST_NEITHER,
                                 .calm = services_is_calm(evening->scene.services)},
                                NULL};
    if (evening->stage == STAGE_FINALE) {
        tell_of_the_end(ui, &painting);
    }
    ui_picture(ui, (struct ui_box){evening->stage == STAGE_FINALE ? "finale" : "table",
                                   .height = ui_lines(ui, LEAST_LINES), .grow = 1, .paint = paint,
                                   .context = ui_keep(ui, &painting, sizeof painting)});
}

/* Controls */

/* In a crowd the first pad that joined works the screen, and the others only guess. */
static uint32_t guests_of(const struct party *party)
{
    const enum device leader = party_leader(party);
    const uint32_t pads = device_bit(DEVICE_COUNT) - device_bit(DEVICE_FIRST_PAD);
    return party_is_crowd(party) && leader != DEVICE_NONE ? pads & ~device_bit(leader) : 0;
}

/* The theatre shows what is to come, so the way there opens only once the picks are closed. */
static struct scene_change offer_commands(struct evening *evening, struct ui *ui)
{
    struct services *services = evening->scene.services;
    struct show *show = evening->broadcast != NULL ? broadcast_show(evening->broadcast) : NULL;
    if (show != NULL && show->part == SHOW_OPENING) {
        backers_offer_picks(&evening->backers, ui, services->party);
    } else if (show != NULL && ui_action(ui, "view", ACTION_SPECIAL, _("Theatre"))) {
        return scene_push(theatre_open_visit(services, evening->playback));
    }
    if (broadcast_offer_controls(ui, &evening->controls)) {
        if (evening->stage == STAGE_MATCH) {
            show_skip(show);
        } else {
            evening->ticks = TABLE_TICKS;
        }
    }
    evening->asking |= ui_back(ui);
    return scene_stay();
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct evening *evening = (struct evening *)scene;
    const uint32_t guests = guests_of(scene->services->party);
    ui_begin_with(ui, (struct ui_page){.flush = true, .deaf_to = guests});
    ui_column(ui, (struct ui_box){.grow = 1, .tight = true});
    add_picture(ui, evening);
    backers_add(&evening->backers, ui, scene->services->party);
    ui_end(ui);
    if (evening->stage == STAGE_FINALE) {
        return ui_action(ui, "back", ACTION_BACK, _("Done")) ? scene_pop() : scene_stay();
    }
    const struct scene_change change = offer_commands(evening, ui);
    if (!evening->asking) {
        return change;
    }
    const enum ui_answer answer =
        ui_ask(ui, (struct ui_question){"leave", _("End the evening?"),
                                        .text = _("The draw and the guesses are not kept."),
                                        _("Keep watching"), _("End it"), guests});
    evening->asking = answer == UI_UNANSWERED;
    return answer == UI_YES ? scene_pop() : scene_stay();
}

static void destroy(struct scene *scene)
{
    struct evening *evening = (struct evening *)scene;
    end_match(evening);
    free(evening->art);
    free(evening);
}

struct scene *evening_open(struct services *services, const struct fixtures *fixtures)
{
    static const struct scene_type type = {
        .name = "evening", .frame = frame, .update = update, .destroy = destroy};
    struct evening *evening = scene_new(&type, services, sizeof *evening);
    evening->fixtures = *fixtures;
    evening->art = knight_art_new();
    begin_table(evening);
    return &evening->scene;
}
