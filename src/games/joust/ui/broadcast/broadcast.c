#include "games/joust/ui/broadcast/broadcast.h"

#include "core/base/memory.h"
#include "games/joust/analysis/announcer.h"
#include "games/joust/ui/art/assets.h"
#include "games/joust/ui/art/caption_view.h"
#include "games/joust/ui/art/sounds.h"
#include "games/joust/ui/broadcast/arena.h"
#include "games/joust/ui/broadcast/banner.h"
#include "games/joust/ui/broadcast/ceremony.h"

#include <stdlib.h>

enum { MOST_HASTE = 2, SECOND_ENTRANCE_TICKS = 70, LEAST_LINES = 12 };

struct broadcast {
    struct services *services;
    struct show show;
    struct announcer announcer;
    struct arena arena;
    struct sounds sounds;
    struct knight_art *art;
    struct style_job *styles[2]; /* NULL if there is no opening. */
};

struct broadcast *broadcast_new(struct services *services, struct match_playback *playback,
                                const struct analysis *analysis, enum show_part part, int best)
{
    struct broadcast *broadcast = memory_new(1, sizeof *broadcast);
    broadcast->services = services;
    broadcast->art = knight_art_new();
    broadcast->arena = (struct arena){&broadcast->show, .art = broadcast->art};
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT && part == SHOW_OPENING; side++) {
        broadcast->styles[side] = style_job_start(playback->warriors[side]);
    }
    show_start(&broadcast->show, playback, analysis, part, best);
    announcer_update(&broadcast->announcer, &broadcast->show);
    arena_update(&broadcast->arena);
    return broadcast;
}

void broadcast_free(struct broadcast *broadcast)
{
    if (broadcast != NULL) {
        style_job_free(broadcast->styles[JOUST_LEFT]);
        style_job_free(broadcast->styles[JOUST_RIGHT]);
        free(broadcast->art);
        free(broadcast);
    }
}

struct show *broadcast_show(struct broadcast *broadcast)
{
    return &broadcast->show;
}

/* For how long a side has been entering, in the opening. */
static int entered(const struct show *show, enum joust_side side)
{
    return show->ticks - (side == JOUST_LEFT ? 0 : SECOND_ENTRANCE_TICKS);
}

/* NULL if the tick has none, besides those of the charge. */
static const char *sound_of(const struct show *show)
{
    switch (show->part) {
    case SHOW_OPENING:
        return entered(show, JOUST_LEFT) == 1 || entered(show, JOUST_RIGHT) == 1 ? "bugle.mml"
                                                                                 : NULL;
    case SHOW_CHARGE:
        return show->cut ? "bugle.mml" : NULL;
    case SHOW_COUNT:
        return show->scored ? "hoof.mml" : NULL;
    case SHOW_RESULT:
        return !show->cut ? NULL : (show_decider(show) != NULL ? "fanfare.mml" : "draw.mml");
    default:
        return NULL;
    }
}

void broadcast_update(struct broadcast *broadcast, struct broadcast_controls controls)
{
    struct show *show = &broadcast->show;
    struct cues *cues = &broadcast->services->cues;
    for (int tick = 0; tick < broadcast_speed(controls) && show->part != SHOW_OVER; tick++) {
        show_tick(show);
        announcer_update(&broadcast->announcer, show);
        arena_update(&broadcast->arena);
        sounds_tell(&broadcast->sounds, show->playback, show->events, cues);
        if (sound_of(show) != NULL) {
            cues_play(cues, asset_get(&joust_assets, sound_of(show)));
        }
    }
}

struct painting {
    const struct broadcast *broadcast;
    struct broadcast_look look;
};

static struct ceremony ceremony_of(const struct broadcast *broadcast)
{
    const struct show *show = &broadcast->show;
    struct ceremony ceremony = {broadcast->art,
                                broadcast->arena.ticks,
                                JOUST_NEITHER,
                                JOUST_NEITHER,
                                .ridden = {CEREMONY_ARRIVED, CEREMONY_ARRIVED},
                                .calm = services_is_calm(broadcast->services)};
    if (show->part == SHOW_OPENING) {
        ceremony.ridden[JOUST_LEFT] = entered(show, JOUST_LEFT);
        ceremony.ridden[JOUST_RIGHT] = entered(show, JOUST_RIGHT);
    } else if (show->part != SHOW_COUNT) {
        ceremony.winner = joust_result_winner(&show->playback->result);
    }
    return ceremony;
}

static void draw_opening(const struct painting *painting, const struct poster *poster,
                         struct rect room)
{
    const struct broadcast *broadcast = painting->broadcast;
    const struct match_playback *playback = broadcast->show.playback;
    const int gap = poster->line / 3;
    const int height = ceremony_card_height(poster);
    const bool stacked = poster->upright;
    const struct rect title = lettering_take(&room, poster->line * (stacked ? 5 : 3) / 2);
    const struct rect cards = lettering_take(&room, stacked ? 2 * height + gap : height);
    const struct ceremony ceremony = ceremony_of(broadcast);
    ceremony_draw(&ceremony, poster, room);
    lettering_draw(poster, title, THEME_GOLD, painting->look.occasion);
    const int width =
        stacked ? cards.w - 2 * gap : int_min(12 * poster->line, (cards.w - 3 * gap) / 2);
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        const struct ceremony_card card = {side, playback->names[side],
                                           int_max(lettering_cells(playback->names[JOUST_LEFT]),
                                                   lettering_cells(playback->names[JOUST_RIGHT])),
                                           style_job_result(broadcast->styles[side]),
                                           entered(&broadcast->show, side)};
        const struct rect half =
            stacked
                ? (struct rect){cards.x, cards.y + (int)side * (height + gap), cards.w, height}
                : (struct rect){cards.x + (int)side * cards.w / 2, cards.y, cards.w / 2, height};
        if (card.ticks >= 0) {
            ceremony_draw_card(&card, poster, rect_centred(half, width, height));
        }
    }
}

static void draw_count(const struct broadcast *broadcast, const struct poster *poster,
                       struct rect room)
{
    const struct ceremony ceremony = ceremony_of(broadcast);
    struct rect stage = room;
    lettering_take(&stage, 5 * poster->line);
    ceremony_draw(&ceremony, poster, stage);
    banner_draw_score(&broadcast->show, &broadcast->arena.camera, poster, &room);
    banner_draw_charges(&broadcast->show, poster, &room);
}

static void draw_charge(const struct broadcast *broadcast, const struct poster *poster,
                        struct rect room)
{
    const struct show *show = &broadcast->show;
    const struct rect track = lettering_take(&room, -(poster->line * 2 / 3));
    struct rect stage = room;
    lettering_take(&stage, poster->line * 9 / 4);
    arena_draw(&broadcast->arena, poster, stage, services_is_calm(broadcast->services));
    banner_draw_score(show, &broadcast->arena.camera, poster, &room);
    if (show->part == SHOW_CHARGE) {
        banner_draw_track(show, &broadcast->arena.camera, poster, track);
    } else {
        canvas_fill(poster->canvas, track, THEME_GOLD);
        lettering_draw(poster, track, THEME_BACKGROUND, _("The deciding moment"));
    }
}

static void draw_caption(const struct painting *painting, const struct poster *poster,
                         struct rect area)
{
    const struct show *show = &painting->broadcast->show;
    const struct caption *caption = &painting->broadcast->announcer.board.shown;
    if (show->part == SHOW_OPENING && painting->look.question != NULL) {
        lettering_draw(poster, area, THEME_TEXT, painting->look.question);
        return;
    }
    const struct text_style style = lettering_fit(poster, &area, caption->text);
    caption_view_draw(caption, poster->canvas, area, style);
}

static void paint(const void *context, const struct ui_place *place)
{
    const struct painting *painting = context;
    const struct broadcast *broadcast = painting->broadcast;
    const struct poster poster = lettering_poster(place);
    struct rect room = poster.area;
    const struct rect foot = lettering_take_foot(&poster, &room);
    if (broadcast->show.part == SHOW_OPENING) {
        draw_opening(painting, &poster, room);
    } else if (broadcast->show.part == SHOW_CHARGE || broadcast->show.part == SHOW_REPLAY) {
        draw_charge(broadcast, &poster, room);
    } else {
        draw_count(broadcast, &poster, room);
    }
    draw_caption(painting, &poster, foot);
    if (painting->look.paused) {
        lettering_draw_pause(&poster);
    }
}

void broadcast_add(struct ui *ui, const struct broadcast *broadcast, struct broadcast_look look)
{
    const struct painting painting = {broadcast, look};
    ui_picture(ui,
               (struct ui_box){"broadcast", .height = ui_lines(ui, LEAST_LINES), .grow = 1,
                               .paint = paint, .context = ui_keep(ui, &painting, sizeof painting)});
}

bool broadcast_offer_controls(struct ui *ui, struct broadcast_controls *controls)
{
    controls->paused ^=
        ui_action(ui, "play", ACTION_CONFIRM, controls->paused ? C_("verb", "Play") : _("Pause"));
    const bool skips = ui_action(ui, "skip", ACTION_NEXT, _("Skip"));
    const char *speed =
        controls->haste == 0 ? _("Speed") : ui_format(ui, _("Speed ×%d"), 1 << controls->haste);
    const int step = ui_command(ui, (struct ui_command){"speed", speed, action_bit(ACTION_UP),
                                                        .less = action_bit(ACTION_DOWN)});
    controls->haste = int_clamp(controls->haste + step, 0, MOST_HASTE);
    controls->paused &= !skips;
    return skips;
}
