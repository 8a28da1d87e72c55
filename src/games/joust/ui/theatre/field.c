#include "games/joust/ui/theatre/field.h"

#include "core/base/memory.h"
#include "games/joust/analysis/tape.h"
#include "games/joust/ui/art/acting.h"
#include "games/joust/ui/art/flag.h"
#include "games/joust/ui/art/scenery.h"
#include "games/joust/ui/theatre/bars.h"
#include "games/joust/ui/theatre/commentary.h"

#include <math.h>

/* In the art's pixels, before the zoom. */
enum {
    HEADROOM = KNIGHT_HEIGHT + 2,
    HALF_A_HORSE = 17,
    ELBOW_ROOM = 26, /* Knights who stop on one cell stand this far apart, so that both show. */
    ENDING_ROOM = 46,
    LEAST_WIDTH = 175,
};

enum {
    PADDING = 3,
    LEAST_HEADLINE_LINES = 2,
    LEAST_TAPE_LINES = 3,
    MOST_TAPE_LINES = 8,
    TAPE_PERCENT = 29,     /* Of the height, between those. */
    CLEARANCE_PERCENT = 5, /* Of the width, at most, between a pole and the tape. */
    BLINK_TICKS = 10,
    LONG_AGO = 1000, /* Ticks. */
};

/* The share of the way to its place that a knight, or its tag, moves in a tick. */
static const double knight_easing = 0.35;
static const double tag_easing = 0.2;

/* A place on the way to a pointer, whatever the field's size. */
struct follower {
    double cell;
    double sharing; /* From 0 to 1: how far it has stood aside, for the enemy on its cell... */
    double ending;  /* ...or at the end of the charge. */
};

struct field {
    struct match_playback *playback;
    struct scenery *scenery;
    struct knight_art *art;
    int charge;
    int ticks;
    int since_clash;
    double clash_cell;
    struct follower knights[2];
    struct follower tags[2];
    struct commentary commentary;
};

/* One drawing of the field. */
struct view {
    const struct field *field;
    const struct stepper *now;
    struct canvas *canvas;
    struct text_style text;
    struct rect sky; /* From the headline's foot to the ground. */
    struct rect tape;
    int ground;
    int zoom;
};

static bool is_travelling(enum activity_kind activity)
{
    return activity == ACTIVITY_RIDE || activity == ACTIVITY_RETREAT ||
           activity == ACTIVITY_SWEEP || activity == ACTIVITY_SCOUT;
}

static bool is_sharing_a_cell(const struct match_playback *playback)
{
    const struct stepper *now = playback->now;
    return !now->over && now->sides[JOUST_LEFT].pointer == now->sides[JOUST_RIGHT].pointer &&
           !is_travelling(match_playback_activity(playback, JOUST_LEFT)) &&
           !is_travelling(match_playback_activity(playback, JOUST_RIGHT));
}

static void follow(struct follower *follower, struct follower goal, double easing)
{
    follower->cell += (goal.cell - follower->cell) * easing;
    follower->sharing += (goal.sharing - follower->sharing) * easing;
    follower->ending += (goal.ending - follower->ending) * easing;
}

static void update(struct field *field, bool cut)
{
    const struct match_playback *playback = field->playback;
    const struct stepper *now = playback->now;
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        const struct follower goal = {now->sides[side].pointer, is_sharing_a_cell(playback),
                                      now->over};
        follow(&field->knights[side], goal, cut ? 1 : knight_easing);
        follow(&field->tags[side], goal, cut ? 1 : tag_easing);
    }
    commentary_update(&field->commentary, playback, cut);
    field->charge = playback->charge;
    field->ticks += !playback->paused;
    field->since_clash = cut ? LONG_AGO : int_min(field->since_clash + 1, LONG_AGO);
    if (playback->events & 1U << CHARGE_EVENT_MEETING) {
        field->since_clash = 0;
        field->clash_cell =
            (now->sides[JOUST_LEFT].pointer + now->sides[JOUST_RIGHT].pointer) / 2.0;
    }
}

void field_update(struct field *field)
{
    update(field, field->playback->paused || field->playback->charge != field->charge);
}

bool field_play_once(struct field *field)
{
    field->playback->paused = field->playback->now->over;
    match_playback_tick(field->playback);
    field_update(field);
    return field->playback->paused;
}

struct match_playback *field_playback(const struct field *field)
{
    return field->playback;
}

struct field *field_new(struct match_playback *playback)
{
    struct field *field = memory_new(1, sizeof *field);
    field->playback = playback;
    field->scenery = scenery_new();
    field->art = knight_art_new();
    update(field, true);
    return field;
}

void field_free(struct field *field)
{
    if (field != NULL) {
        match_playback_free(field->playback);
        scenery_free(field->scenery);
        free(field->art);
        free(field);
    }
}

void field_introduce(struct field *field, struct caption introduction)
{
    field->commentary.introduction = introduction;
}

static int x_of_cell(const struct view *view, double cell)
{
    return (int)lround(bars_x(view->tape, view->now, cell));
}

/* Of two who end close together, the one further from the edge makes room. */
static int step_at_the_end(const struct view *view, enum joust_side side)
{
    const int x = x_of_cell(view, view->now->sides[side].pointer);
    const int enemy_x = x_of_cell(view, view->now->sides[tape_enemy(side)].pointer);
    const int room = ENDING_ROOM * view->zoom;
    const int inward = enemy_x < view->tape.x + view->tape.w / 2 ? 1 : -1;
    const bool inner =
        x != enemy_x ? int_sign(x - enemy_x) == inward : tape_forward(side) != inward;
    return inner && abs(x - enemy_x) < room ? enemy_x + inward * room - x : 0;
}

static int x_of(const struct view *view, const struct follower followers[2], enum joust_side side)
{
    const struct follower follower = followers[side];
    return x_of_cell(view, follower.cell) +
           (int)lround(follower.ending * step_at_the_end(view, side) -
                       follower.sharing * tape_forward(side) * ELBOW_ROOM * view->zoom / 2);
}

static void draw_knight(const struct view *view, enum joust_side side)
{
    const struct field *field = view->field;
    const int behind = x_of_cell(view, view->now->sides[side].pointer) -
                       x_of_cell(view, field->knights[side].cell);
    const struct knight knight = acting_knight(
        field->playback, side, abs(behind) > ELBOW_ROOM * view->zoom / 2, field->ticks, view->zoom);
    /* The left knight has the nearer lane. */
    knight_draw(field->art, view->canvas, x_of(view, field->knights, side),
                view->ground + (side == JOUST_LEFT ? 2 * view->zoom : 0), knight);
}

static void draw_knights(const struct view *view)
{
    const struct rect old_clip =
        canvas_clip(view->canvas, (struct rect){view->sky.x, view->sky.y, view->sky.w,
                                                view->tape.y - view->sky.y});
    draw_knight(view, JOUST_RIGHT);
    draw_knight(view, JOUST_LEFT);
    knight_draw_sparks(view->canvas, x_of_cell(view, view->field->clash_cell),
                       view->ground - KNIGHT_HEIGHT * view->zoom / 2, view->field->since_clash,
                       view->zoom);
    if (view->now->over && view->now->winner != JOUST_NEITHER) {
        const enum joust_side winner = view->now->winner;
        knight_draw_confetti(
            view->canvas, x_of(view, view->field->knights, winner), view->ground,
            (struct knight){winner, .ticks = view->field->ticks, .scale = view->zoom});
    }
    view->canvas->clip = old_clip;
}

/* A sign stands over a flag that has just survived 0. Returns how far from its edge they reach. */
static int draw_flag(const struct view *view, enum joust_side side, bool calm)
{
    const struct field *field = view->field;
    const struct match_playback *playback = field->playback;
    const bool blink =
        !calm && !playback->paused && !view->now->over && field->ticks / BLINK_TICKS % 2 == 0;
    const struct flag flag = {
        .side = side,
        .height = tape_flag_height(view->now, side),
        .spared = field->commentary.spared_ticks[side] > 0,
        .ticks = field->ticks,
        .lit = blink && match_playback_activity(playback, tape_enemy(side)) == ACTIVITY_ATTACK,
        .text = view->text,
        .zoom = view->zoom,
    };
    const struct rect cloth = flag_draw(view->canvas, view->sky, flag);
    const int inset = flag_pole_inset(view->text, view->zoom);

    struct text_style style = view->text;
    style.colour = THEME_BACKGROUND;
    struct rect sign = {.w = text_width(style, _("safe!")) + 2, .h = text_cell_height(style)};
    sign.x = side == JOUST_LEFT ? view->sky.x : view->sky.x + view->sky.w - sign.w;
    sign.y = cloth.y - sign.h - PADDING;
    if (!flag.spared || sign.y < view->sky.y) {
        return inset;
    }
    theme_box(view->canvas, sign, THEME_BAD);
    text_draw(view->canvas, sign.x + 1, sign.y, style, _("safe!"));
    return int_max(inset, sign.w);
}

/* What the words and the tape leave is for the knights. */
static void lay_out(struct view *view, struct rect area, bool silent)
{
    const int line = text_cell_height(view->text);
    const int earth = int_clamp(area.h * TAPE_PERCENT / 100, LEAST_TAPE_LINES * line + PADDING,
                                MOST_TAPE_LINES * line);
    const int headline = silent
                             ? 0
                             : PADDING + commentary_headline_room(view->field->playback, view->text,
                                                                  area.w - 2 * PADDING);
    const int tags =
        silent ? 0 : commentary_tag_room(view->text, area.w - 2 * flag_pole_inset(view->text, 1));
    const int zoom =
        int_max(1, int_min((area.h - earth - headline - tags) / (HEADROOM + SCENERY_TURF_DEPTH),
                           area.w / LEAST_WIDTH));
    const int margin = flag_pole_inset(view->text, zoom) +
                       int_min(HALF_A_HORSE * zoom, area.w * CLEARANCE_PERCENT / 100);
    view->zoom = zoom;
    view->tape =
        (struct rect){area.x + margin, area.y + area.h - earth, area.w - 2 * margin, earth - 1};
    view->ground = view->tape.y - SCENERY_TURF_DEPTH * zoom;
    const int top = int_min(area.y + headline, view->ground - HEADROOM * zoom);
    view->sky = (struct rect){area.x, top, area.w, view->ground - top};
}

/* A long headline takes its room from the sky, down to the height of a flag. */
static void draw_headline(struct view *view, struct rect area)
{
    const int lowest =
        view->ground - text_cell_height(view->text) - SCENERY_TURF_DEPTH * view->zoom;
    const struct rect room = {area.x + PADDING, area.y + PADDING, area.w - 2 * PADDING,
                              lowest - area.y - PADDING};
    const int foot =
        room.y + commentary_draw_headline(&view->field->commentary, view->canvas, room, view->text);
    view->sky.y = int_max(view->sky.y, foot);
    view->sky.h = view->ground - view->sky.y;
}

void field_draw(struct field *field, struct canvas *canvas, struct rect area,
                struct text_style text, struct field_look look)
{
    struct view view = {
        .field = field, .now = field->playback->now, .canvas = canvas, .text = text};
    lay_out(&view, area, look.silent);
    const struct rect old_clip = canvas_clip(canvas, area);
    scenery_draw(field->scenery, canvas, area, view.ground, view.zoom);
    bars_draw(canvas, view.tape, text, view.now);
    const int inset = flag_pole_inset(text, view.zoom);
    bars_draw_scale(canvas, view.tape, text, area.x + inset / 2);
    bars_draw_scale(canvas, view.tape, text, area.x + area.w - inset / 2);
    if (!look.silent) {
        draw_headline(&view, area);
    }
    draw_knights(&view);
    const int left = draw_flag(&view, JOUST_LEFT, look.calm) + view.zoom + PADDING;
    const int right = draw_flag(&view, JOUST_RIGHT, look.calm) + view.zoom + PADDING;
    if (!look.silent) {
        const struct rect room = {area.x + left, view.sky.y, area.w - left - right,
                                  view.sky.h - HEADROOM * view.zoom};
        const int x[] = {x_of(&view, field->tags, JOUST_LEFT),
                         x_of(&view, field->tags, JOUST_RIGHT)};
        commentary_draw_tags(&field->commentary, canvas, room, text, x);
    }
    canvas->clip = old_clip;
}

struct painting {
    struct field *field;
    struct field_look look;
};

static void paint(const void *context, const struct ui_place *place)
{
    const struct painting *painting = context;
    field_draw(painting->field, place->canvas, place->rect, place->room.text, painting->look);
}

struct ui_box field_box(struct ui *ui, struct field *field, struct field_look look)
{
    const struct painting painting = {field, look};
    const int lines = LEAST_TAPE_LINES + (look.silent ? 0 : LEAST_HEADLINE_LINES - ui_room(ui).low);
    return (struct ui_box){
        .id = "field",
        .width = LEAST_WIDTH,
        .height = ui_lines(ui, lines) + HEADROOM + SCENERY_TURF_DEPTH + 2 * PADDING,
        .grow = 1,
        .paint = paint,
        .context = ui_keep(ui, &painting, sizeof painting),
    };
}
