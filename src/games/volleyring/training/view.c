#include "games/volleyring/training/view.h"

#include "core/base/memory.h"
#include "core/base/translate.h"
#include "games/volleyring/training/coach.h"
#include "games/volleyring/training/lessons.h"
#include "games/volleyring/view/board.h"
#include "games/volleyring/view/palette.h"
#include "games/volleyring/view/sound.h"
#include "games/volleyring/view/view.h"

#include <stdlib.h>

enum {
    MIDDLE = VOLLEY_WIDTH / 2,
    MARGIN = 3,
    PADDING = 4,

    PIP_SIZE = 6,
    PIP_PITCH = 8,
    STEP_WIDTH = 5,
    STEP_HEIGHT = 4,
    BANNER_GAP = 6,
    TARGET_TOP = VOLLEY_GROUND + 2,
    TARGET_HEIGHT = 4,
    STRIPE_WIDTH = 4,
    FLAG_HEIGHT = 14,
    FLAG_SIZE = 5,
    CUE_LEAD = 16, /* Steps before the press, which is about what it takes to react. */
    CUE_HEIGHT = 48,
};

/* What the court's own view must be told, as it knows nothing of training. */
static struct view_context court_context(const struct training_state *state,
                                         const struct view_context *context)
{
    struct view_context court = *context;
    court.confirmed = &state->court;
    return court;
}

static void draw_character(const struct view_art *art, const struct view_seat *seat, int team,
                           struct view_act act, struct canvas *canvas, int x, int y, int scale)
{
    volley_view.draw_character(art, seat, team, act, canvas, x, y, scale);
}

static void *create(const struct view_art *art)
{
    return volley_view.create(art);
}

static void destroy(void *looks)
{
    volley_view.destroy(looks);
}

static void reset(void *looks)
{
    volley_view.reset(looks);
}

static void step(void *looks, const void *memory, const struct sim_events *events,
                 const struct view_context *context, struct view_feedback *feedback)
{
    const struct training_state *state = memory;
    const struct view_context court = court_context(state, context);
    volley_view.step(looks, &state->court, events, &court, feedback);
    if (state->stage == TRAINING_VERDICT && state->timer == 0 && training_is_hit(state->verdict)) {
        const bool passed = state->hits == TRAINING_HITS_TO_PASS;
        volley_sound_play(&feedback->cues, passed ? "set-won.mml" : "bell.mml", MIDDLE);
    }
}

/* A striped strip along the front of the court, with a flag at each end. */
void training_view_draw_target(const struct training_state *state, int from, int to,
                               struct volley_pen pen)
{
    if (from == to) {
        return;
    }
    const bool hit = state->stage == TRAINING_VERDICT && training_is_hit(state->verdict);
    const uint32_t colour = hit ? VOLLEY_GREEN : VOLLEY_GOLD;
    const struct rect strip = {from + 1, TARGET_TOP, to - from + VOLLEY_RING_SIZE - 2,
                               TARGET_HEIGHT};
    volley_pen_box(pen, rect_inset(strip, -1), VOLLEY_INK);
    volley_pen_fill(pen, strip, colour);
    for (int x = STRIPE_WIDTH; x + STRIPE_WIDTH < strip.w; x += 2 * STRIPE_WIDTH) {
        volley_pen_fill(pen, (struct rect){strip.x + x, strip.y, STRIPE_WIDTH, strip.h},
                        VOLLEY_WHITE);
    }
    for (int end = 0; end < 2; end++) {
        const int pole = end == 0 ? strip.x - 1 : strip.x + strip.w;
        const struct rect flag = {end == 0 ? pole : pole - FLAG_SIZE - 1, strip.y - FLAG_HEIGHT,
                                  FLAG_SIZE + 2, FLAG_SIZE + 1};
        volley_pen_fill(pen, (struct rect){pole, flag.y, 1, FLAG_HEIGHT}, VOLLEY_INK);
        volley_pen_fill(pen, flag, VOLLEY_INK);
        volley_pen_fill(pen, rect_inset(flag, 1), colour);
    }
    volley_pen_caption(pen, strip.x + strip.w / 2, strip.y + TARGET_HEIGHT + 1, colour,
                       state->lesson == TRAINING_BLOCK ? _("Stand here") : _("Target"));
}

/* The course's lessons on the left, the lesson's hits on the right, and what to do beneath,
 * except while that would hide the ring. Returns the y of its foot. */
static int draw_panel(const struct training_state *state, struct volley_pen pen)
{
    const struct training_task *task = &training_tasks[state->lesson];
    const bool flying = state->stage == TRAINING_TRYING && state->court.phase == VOLLEY_RALLY;
    const int width = VOLLEY_WIDTH - 2 * (MARGIN + PADDING);
    struct text_style style = {.colour = VOLLEY_GOLD, .align = TEXT_ALIGN_CENTRE};
    const int height = flying ? 0 : text_wrapped_height(width, style, _(task->instruction));
    const struct rect panel = {MARGIN, MARGIN, VOLLEY_WIDTH - 2 * MARGIN,
                               FONT_SMALL_HEIGHT + height + PADDING};
    const int top = panel.y + PADDING / 2;
    volley_pen_box(pen, panel, VOLLEY_INK);
    for (int lesson = 0; lesson < TRAINING_LESSON_COUNT; lesson++) {
        const bool passed = (state->passed >> lesson & 1) != 0;
        const uint32_t unpassed = lesson == state->lesson ? VOLLEY_WHITE : VOLLEY_SLATE;
        const struct rect mark = {panel.x + PADDING + lesson * (STEP_WIDTH + 2), top + PADDING,
                                  STEP_WIDTH, STEP_HEIGHT};
        volley_pen_fill(pen, rect_centred(mark, mark.w, passed ? 2 * mark.h : mark.h),
                        passed ? VOLLEY_GREEN : unpassed);
    }
    for (int hit = 0; hit < TRAINING_HITS_TO_PASS; hit++) {
        const int x = panel.x + panel.w - 2 - (TRAINING_HITS_TO_PASS - hit) * PIP_PITCH;
        volley_pen_box(pen, (struct rect){x, top + MARGIN, PIP_SIZE, PIP_SIZE},
                       hit < state->hits ? VOLLEY_GOLD : VOLLEY_SLATE);
    }
    /* Translators: a lesson's name, the hits so far, and those that it needs. */
    char *title =
        memory_printf(_("%s, %d of %d"), _(task->name), state->hits, TRAINING_HITS_TO_PASS);
    volley_pen_text(pen, MIDDLE, top, style, title);
    free(title);
    if (!flying) {
        const struct rect words = {MARGIN + PADDING, top + FONT_SMALL_HEIGHT, width, height};
        style.colour = VOLLEY_WHITE;
        text_draw_wrapped(pen.canvas, volley_pen_place(pen, words), style, _(task->instruction));
    }
    return panel.y + panel.h;
}

int training_view_draw_verdict(const struct training_state *state, int top, struct canvas *canvas)
{
    const bool hit = training_is_hit(state->verdict);
    const struct text_style style = {.colour = hit ? VOLLEY_GREEN : VOLLEY_PINK,
                                     .font = hit ? FONT_LARGE : FONT_SMALL};
    return volley_board_banner(canvas, top, style,
                               training_verdict_text((enum training_verdict)state->verdict));
}

static void draw_verdict(const struct training_state *state, int top, struct canvas *canvas)
{
    top = training_view_draw_verdict(state, top, canvas);
    const bool passed = state->hits == TRAINING_HITS_TO_PASS;
    if (passed || state->tries == TRAINING_MOST_TRIES) {
        volley_board_banner(canvas, top + 2, (struct text_style){.colour = VOLLEY_GOLD},
                            passed ? _("Lesson passed") : _("It comes with practice. Moving on"));
    }
}

/* Once a try has failed, it calls the moment to press. */
static void draw_cue(const struct training_state *state, struct volley_pen pen)
{
    const int countdown = state->tries > state->hits ? training_coach_countdown(state) : -1;
    const struct volley_player *learner = &state->court.players[TRAINING_LEARNER];
    if (countdown >= 0 && countdown <= CUE_LEAD && learner->jump == 0) {
        volley_pen_caption(pen, learner->x + VOLLEY_RING_SIZE / 2, VOLLEY_GROUND - CUE_HEIGHT,
                           VOLLEY_GOLD, state->lesson == TRAINING_DIVE ? _("Dive!") : _("Jump!"));
    }
}

static void draw(const void *looks, const void *memory, const struct view_context *context,
                 struct canvas *canvas)
{
    const struct training_state *state = memory;
    const struct view_context court = court_context(state, context);
    const struct volley_pen pen = volley_pen_on(canvas);
    volley_view_draw_court(looks, &state->court, &court, canvas);
    if (state->stage == TRAINING_DONE) {
        return;
    }
    const struct training_task *task = &training_tasks[state->lesson];
    training_view_draw_target(state, task->target_from, task->target_to, pen);
    const int top = draw_panel(state, pen) + BANNER_GAP;
    draw_cue(state, pen);
    if (state->stage == TRAINING_VERDICT) {
        draw_verdict(state, top, canvas);
    } else if (state->stage == TRAINING_BRIEFING) {
        char *title = memory_printf(_("Lesson %d: %s"), state->lesson + 1,
                                    _(training_tasks[state->lesson].name));
        volley_board_banner(canvas, top,
                            (struct text_style){.colour = VOLLEY_GOLD, .font = FONT_LARGE}, title);
        free(title);
    }
}

static void draw_splash(const void *looks, int ticks, const struct view_context *context,
                        struct canvas *canvas)
{
    volley_view.draw_splash(looks, ticks, context, canvas);
}

static const struct asset *music(const void *memory)
{
    const struct training_state *state = memory;
    return volley_sound_music(&state->court);
}

const struct view training_view = {
    .width = VOLLEY_WIDTH,
    .height = VOLLEY_HEIGHT,
    .load_art = volley_catalogue_load,
    .free_art = volley_catalogue_free,
    .draw_character = draw_character,
    .create = create,
    .destroy = destroy,
    .reset = reset,
    .step = step,
    .draw = draw,
    .draw_splash = draw_splash,
    .music = music,
};
