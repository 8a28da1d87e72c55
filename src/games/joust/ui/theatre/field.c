#include "games/joust/ui/theatre/field.h"

#include "core/base/memory.h"
#include "core/base/rng.h"
#include "core/ui/theme.h"
#include "games/joust/analysis/tape.h"
#include "games/joust/ui/art/knight.h"
#include "games/joust/ui/art/scenery.h"
#include "games/joust/ui/theatre/bars.h"

#include <math.h>

enum {
    EARTH_DEPTH = 68,
    HEADLINE_Y = 3,
    TAG_HEIGHT = FONT_SMALL_HEIGHT + 1,
    TAG_PADDING = 4,
    TAG_LIFT = KNIGHT_HEIGHT + 7,
    ELBOW_ROOM = 26, /* Knights who stop on one cell stand this far apart, so that both show. */
    ENDING_ROOM = 46,
    HEADLINE_HOLD_TICKS = 50,
    CLOSE_CALL_TICKS = 90,
    TAG_HOLD_TICKS = 15,
    STALE_PERCENT = 60,
    BLINK_TICKS = 10,
    CONFETTI = 28,
    CONFETTI_SPREAD = 44,
    LONG_AGO = 1000, /* Ticks. */
};

/* The share of the way to its place that a knight, or its tag, moves in a tick. */
static const double knight_easing = 0.35;
static const double tag_easing = 0.2;

struct field {
    struct rect area;
    struct canvas scenery;
    struct knight_art *art;
    int charge;
    int ticks;
    int since_clash;
    int clash_x;
    int since_close_call[2];
    struct caption introduction;
    double knight_x[2];
    double tag_x[2];
    struct caption_board headline;
    struct caption_board tags[2];
};

static struct rect sky_area(const struct field *field)
{
    return (struct rect){field->area.x, field->area.y, field->area.w, field->area.h - EARTH_DEPTH};
}

static int ground_y(const struct field *field)
{
    return field->area.y + sky_area(field).h;
}

static struct rect tape_area(const struct field *field)
{
    return (struct rect){field->area.x + FIELD_TAPE_MARGIN, ground_y(field) + SCENERY_TURF_DEPTH,
                         field->area.w - 2 * FIELD_TAPE_MARGIN,
                         EARTH_DEPTH - SCENERY_TURF_DEPTH - 1};
}

static int pointer_x(const struct field *field, const struct stepper *now, enum joust_side side)
{
    const struct rect column = bars_column(tape_area(field), now, now->sides[side].pointer);
    return column.x + column.w / 2;
}

static bool is_travelling(enum activity_kind activity)
{
    return activity == ACTIVITY_RIDE || activity == ACTIVITY_RETREAT ||
           activity == ACTIVITY_SWEEP || activity == ACTIVITY_SCOUT;
}

static int place_of_knight(const struct field *field, const struct match_playback *playback,
                           enum joust_side side)
{
    const enum joust_side enemy = tape_enemy(side);
    const int x = pointer_x(field, playback->now, side);
    if (playback->now->over) {
        /* Of two who end close together, the one further from the edge makes room. */
        const int enemy_x = pointer_x(field, playback->now, enemy);
        const int inward = enemy_x < field->area.x + field->area.w / 2 ? 1 : -1;
        const bool inner =
            x != enemy_x ? int_sign(x - enemy_x) == inward : tape_forward(side) != inward;
        return inner && abs(x - enemy_x) < ENDING_ROOM ? enemy_x + inward * ENDING_ROOM : x;
    }
    const bool sharing =
        playback->now->sides[side].pointer == playback->now->sides[enemy].pointer &&
        !is_travelling(match_playback_activity(playback, side)) &&
        !is_travelling(match_playback_activity(playback, enemy));
    return sharing ? x - tape_forward(side) * ELBOW_ROOM / 2 : x;
}

static void move_knights(struct field *field, const struct match_playback *playback, bool at_once)
{
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        const int x = place_of_knight(field, playback, side);
        field->knight_x[side] += (x - field->knight_x[side]) * (at_once ? 1 : knight_easing);
        field->tag_x[side] += (x - field->tag_x[side]) * (at_once ? 1 : tag_easing);
    }
}

/* A close call lasts a single cycle, so in play it is told for a while longer. */
static void note_close_calls(struct field *field, const struct match_playback *playback, bool cut)
{
    static const enum charge_event_kind events[] = {CHARGE_EVENT_LEFT_CLOSE_CALL,
                                                    CHARGE_EVENT_RIGHT_CLOSE_CALL};
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        int *since = &field->since_close_call[side];
        *since = cut || playback->now->over ? LONG_AGO : int_min(*since + 1, LONG_AGO);
        if (!playback->now->over &&
            ((playback->events & 1U << events[side]) != 0 ||
             (cut && charge_log_is_close_call(playback->log, playback->now, side)))) {
            *since = 0;
        }
    }
}

static struct caption headline_of(const struct field *field, const struct match_playback *playback)
{
    if (playback->now->cycle == 0 && field->introduction.text[0] != '\0') {
        return field->introduction;
    }
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        if (field->since_close_call[side] < CLOSE_CALL_TICKS) {
            return caption_close_call(playback, side);
        }
    }
    return caption_headline(playback);
}

static void post_captions(struct field *field, const struct match_playback *playback, bool at_once)
{
    caption_post(&field->headline, headline_of(field, playback), at_once ? 0 : HEADLINE_HOLD_TICKS);
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        caption_post(&field->tags[side], caption_activity(playback, side),
                     at_once ? 0 : TAG_HOLD_TICKS);
    }
}

struct field *field_new(struct rect area, const struct match_playback *playback)
{
    struct field *field = memory_new(1, sizeof *field);
    field->area = area;
    field->scenery = canvas_make(area.w, area.h, NULL);
    field->art = knight_art_new();
    field->charge = playback->charge;
    field->since_clash = LONG_AGO;
    scenery_paint(&field->scenery, sky_area(field).h);
    move_knights(field, playback, true);
    note_close_calls(field, playback, true);
    post_captions(field, playback, true);
    return field;
}

void field_free(struct field *field)
{
    canvas_free(&field->scenery);
    free(field->art);
    free(field);
}

void field_introduce(struct field *field, struct caption introduction)
{
    field->introduction = introduction;
}

void field_update(struct field *field, const struct match_playback *playback)
{
    const bool cut = playback->paused || playback->charge != field->charge;
    move_knights(field, playback, cut);
    note_close_calls(field, playback, cut);
    const bool news = (playback->events & (CHARGE_EVENT_ATTACKS | CHARGE_EVENT_CLOSE_CALLS)) != 0;
    post_captions(field, playback, cut || news || playback->now->over || playback->now->cycle == 0);
    field->charge = playback->charge;
    field->ticks += !playback->paused;
    field->since_clash = cut ? LONG_AGO : int_min(field->since_clash + 1, LONG_AGO);
    if (playback->events & 1U << CHARGE_EVENT_MEETING) {
        field->since_clash = 0;
        field->clash_x = (pointer_x(field, playback->now, JOUST_LEFT) +
                          pointer_x(field, playback->now, JOUST_RIGHT)) /
                         2;
    }
}

static enum knight_pose pose_of(const struct field *field, const struct match_playback *playback,
                                enum joust_side side)
{
    static const enum knight_pose poses[ACTIVITY_KIND_COUNT] = {
        [ACTIVITY_READY] = KNIGHT_STAND,    [ACTIVITY_RIDE] = KNIGHT_GALLOP,
        [ACTIVITY_RETREAT] = KNIGHT_GALLOP, [ACTIVITY_SWEEP] = KNIGHT_GALLOP,
        [ACTIVITY_BUILD] = KNIGHT_DIG,      [ACTIVITY_DIG] = KNIGHT_DIG,
        [ACTIVITY_CHURN] = KNIGHT_DIG,      [ACTIVITY_LOOP] = KNIGHT_DIG,
        [ACTIVITY_WAIT] = KNIGHT_STAND,     [ACTIVITY_WATCH] = KNIGHT_STAND,
        [ACTIVITY_DISGUISE] = KNIGHT_DIG,   [ACTIVITY_DEFEND] = KNIGHT_THRUST,
        [ACTIVITY_ATTACK] = KNIGHT_THRUST,  [ACTIVITY_FINISHED] = KNIGHT_SLEEP,
        [ACTIVITY_LOCK] = KNIGHT_THRUST,    [ACTIVITY_LOCKED] = KNIGHT_DIG,
        [ACTIVITY_SCOUT] = KNIGHT_GALLOP,
    };
    const struct stepper *now = playback->now;
    if (now->sides[side].loss != STEPPER_NOT_LOST) {
        return KNIGHT_UNHORSED;
    }
    if (now->over) {
        return now->winner == side ? KNIGHT_REAR : KNIGHT_SLEEP;
    }
    const bool catching_up =
        fabs(pointer_x(field, now, side) - field->knight_x[side]) > ELBOW_ROOM / 2.0 + 1;
    return catching_up ? KNIGHT_GALLOP : poses[match_playback_activity(playback, side)];
}

static void draw_knight(const struct field *field, const struct match_playback *playback,
                        struct canvas *canvas, enum joust_side side)
{
    const bool turned = match_playback_activity(playback, side) == ACTIVITY_RETREAT;
    const struct knight knight = {
        .side = side,
        .pose = pose_of(field, playback, side),
        .facing = turned ? -tape_forward(side) : tape_forward(side),
        .ticks = field->ticks + 7 * (int)side, /* Out of step with each other. */
        .scale = 1,
    };
    /* The left knight has the nearer lane. */
    knight_draw(field->art, canvas, (int)lround(field->knight_x[side]),
                ground_y(field) + (side == JOUST_LEFT ? 2 : 0), knight);
}

void field_draw_caption(const struct caption *caption, struct canvas *canvas, struct rect area,
                        uint32_t colour)
{
    struct text_style style = {.colour = colour, .max_width = area.w};
    const int width = text_width(style, caption->text);
    const int left = area.x + (area.w - width) / 2;
    text_draw(canvas, left, area.y, style, caption->text);
    /* Painting over the names keeps the sentence one string. A cut one ends in an ellipsis. */
    const bool cut = width < text_width((struct text_style){0}, caption->text);
    const int right = left + width - (cut ? FONT_SMALL_WIDTH : 0);
    for (size_t i = 0; i < caption->name_count; i++) {
        const struct caption_name *name = &caption->names[i];
        style.colour = theme_side_colour((int)name->side);
        int x = left + (int)utf8_length(caption->text, name->start) * FONT_SMALL_WIDTH;
        for (size_t at = name->start; at < name->end && x < right; x += FONT_SMALL_WIDTH) {
            text_draw_character(canvas, x, area.y, style, utf8_next(caption->text, name->end, &at));
        }
    }
}

/* The staler a caption is, the further it fades into its background. */
static uint32_t faded(const struct caption_board *board, uint32_t colour, uint32_t ground)
{
    return canvas_mix(colour, ground, STALE_PERCENT * board->staleness / CAPTION_MAX_STALENESS);
}

static struct rect tag_rect(const struct field *field, enum joust_side side)
{
    const int width =
        text_width((struct text_style){0}, field->tags[side].shown.text) + 2 * TAG_PADDING;
    const int least = field->area.x + SCENERY_POLE_X + TAG_PADDING;
    const int most = field->area.x + field->area.w - SCENERY_POLE_X - TAG_PADDING - width;
    return (struct rect){int_clamp((int)lround(field->tag_x[side]) - width / 2, least, most),
                         ground_y(field) - TAG_LIFT - TAG_HEIGHT, width, TAG_HEIGHT};
}

/* Each knight's words follow it, and the right one's make way when they would collide. */
static void draw_tags(const struct field *field, struct canvas *canvas)
{
    struct rect tags[] = {tag_rect(field, JOUST_LEFT), tag_rect(field, JOUST_RIGHT)};
    if (!rect_empty(rect_intersect(rect_inset(tags[JOUST_LEFT], -2), tags[JOUST_RIGHT]))) {
        tags[JOUST_RIGHT].y -= TAG_HEIGHT + 1;
    }
    for (int side = JOUST_RIGHT; side >= JOUST_LEFT; side--) {
        const struct rect tag = tags[side];
        const uint32_t colour = theme_side_colour(side);
        const uint32_t paper = canvas_mix(THEME_BACKGROUND, colour, 24);
        const int tail = int_clamp((int)lround(field->knight_x[side]), tag.x + TAG_PADDING,
                                   tag.x + tag.w - TAG_PADDING - 1);
        for (int row = 0; row < 3; row++) {
            canvas_fill(canvas, (struct rect){tail - 2 + row, tag.y + tag.h + row, 5 - 2 * row, 1},
                        paper);
        }
        theme_box(canvas, tag, paper);
        field_draw_caption(&field->tags[side].shown, canvas, tag,
                           faded(&field->tags[side], colour, paper));
    }
}

static void draw_confetti(const struct field *field, struct canvas *canvas, enum joust_side side)
{
    const uint32_t colours[] = {theme_side_colour((int)side), THEME_GOLD, THEME_TEXT};
    const int fall = TAG_LIFT + TAG_HEIGHT;
    struct rng rng = rng_make(0, 0);
    for (size_t i = 0; i < CONFETTI; i++) {
        const int dx = rng_range(&rng, -CONFETTI_SPREAD, CONFETTI_SPREAD);
        const int drop = (rng_range(&rng, 0, fall) + field->ticks / (2 + (int)i % 2)) % fall;
        const int flutter = drop / 3 % 2;
        canvas_fill(canvas,
                    (struct rect){(int)field->knight_x[side] + dx + flutter,
                                  ground_y(field) - fall + drop, 2 - flutter, 1 + flutter},
                    colours[i % COUNT_OF(colours)]);
    }
}

void field_draw(const struct field *field, const struct match_playback *playback,
                struct canvas *canvas, bool calm)
{
    const struct stepper *now = playback->now;
    const struct rect old_clip = canvas_clip(canvas, field->area);
    canvas_paste(canvas, field->area.x, field->area.y, &field->scenery);
    bars_draw(canvas, tape_area(field), now);
    const bool blink =
        !calm && !playback->paused && !now->over && field->ticks / BLINK_TICKS % 2 == 0;
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        const struct scenery_flag flag = {
            .side = side,
            .height = tape_flag_height(now, side),
            .spared = field->since_close_call[side] < CLOSE_CALL_TICKS,
            .ticks = field->ticks,
            .lit = blink && match_playback_activity(playback, tape_enemy(side)) == ACTIVITY_ATTACK,
        };
        scenery_draw_flag(canvas, sky_area(field), flag);
    }
    draw_knight(field, playback, canvas, JOUST_RIGHT);
    draw_knight(field, playback, canvas, JOUST_LEFT);
    knight_draw_sparks(canvas, field->clash_x, ground_y(field) - KNIGHT_HEIGHT / 2,
                       field->since_clash, 1);
    if (now->over && now->winner != JOUST_NEITHER) {
        draw_confetti(field, canvas, now->winner);
    }
    draw_tags(field, canvas);

    const bool introducing = now->cycle == 0 && field->introduction.text[0] != '\0';
    struct rect line = rect_inset(field->area, HEADLINE_Y);
    line.h = FONT_SMALL_HEIGHT;
    field_draw_caption(&field->headline.shown, canvas, line,
                       now->over || introducing
                           ? THEME_GOLD
                           : faded(&field->headline, THEME_TEXT, THEME_BACKGROUND));
    canvas->clip = old_clip;
}
