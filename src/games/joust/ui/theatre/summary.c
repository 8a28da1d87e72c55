#include "games/joust/ui/theatre/summary.h"

#include "core/base/memory.h"
#include "core/scene/menu.h"
#include "core/scene/theme.h"
#include "games/joust/ui/art/assets.h"
#include "games/joust/ui/art/knight.h"
#include "games/joust/ui/playback/tape.h"
#include "games/joust/ui/theatre/scoreboard.h"

#include <stdio.h>

enum {
    /* Of the window's inside, and from the top of that: */
    WIDTH = 404,
    HEIGHT = 210,
    SCORE_Y = 38,
    GROUND_Y = 98,
    STRIP_Y = 122,
    STRIP_HEIGHT = 9,
    TALLY_Y = 136,
    MENU_WIDTH = 170,
    SCORE_SCALE = 3,
    /* From the middle: */
    SCORE_OFFSET = 36,
    KNIGHT_OFFSET = 130,
};

enum { CELEBRATION_TICKS = 10 * SCENE_TICK_RATE };

struct summary {
    struct scene scene;
    const struct match_playback *playback;
    struct recorder *recorder;
    enum summary_choice *choice;
    struct knight_art *art;
    struct menu menu;
    int ticks;
};

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct summary *summary = (struct summary *)scene;
    scene->still = summary->ticks == CELEBRATION_TICKS;
    summary->ticks += !scene->still;
    if (input_pressed(input, ACTION_SPECIAL) && summary->recorder->wanted) {
        recorder_toggle_keep(summary->recorder, scene->host, summary->playback);
    }
    /* The button that ran through the charges may still be held, and must not turn pages here. */
    struct input calmed = *input;
    calmed.repeated &= ~action_bit(ACTION_NEXT);
    const struct menu_event event = menu_update(&summary->menu, &calmed, scene->host);
    if (!event.chosen && !event.back) {
        return scene_stay();
    }
    *summary->choice = event.back ? SUMMARY_LEAVE : (enum summary_choice)summary->menu.focus;
    return scene_pop();
}

static void draw_side(const struct summary *summary, struct canvas *canvas, int top,
                      enum joust_side side)
{
    const struct match_playback *playback = summary->playback;
    const enum joust_side winner = joust_result_winner(&playback->result);
    const enum knight_pose decided = winner == side ? KNIGHT_REAR : KNIGHT_UNHORSED;
    const int x = SCREEN_WIDTH / 2 - tape_forward(side) * KNIGHT_OFFSET;
    const struct knight knight = {
        .side = side,
        .pose = winner == JOUST_NEITHER ? KNIGHT_STAND : decided,
        .facing = tape_forward(side),
        .ticks = summary->ticks,
        .scale = 2,
    };
    knight_draw_on_stand(summary->art, canvas, x, top + GROUND_Y, knight);
    struct text_style style = {.colour = theme_side_colour((int)side), .align = TEXT_ALIGN_CENTRE};
    text_draw(canvas, x, top + GROUND_Y + THEME_GAP + 2, style, playback->names[side]);
    style.font = FONT_LARGE;
    style.scale = SCORE_SCALE;
    text_printf(canvas, SCREEN_WIDTH / 2 - tape_forward(side) * SCORE_OFFSET, top + SCORE_Y, style,
                "%d", match_playback_score(playback, side));
}

static void draw(const struct scene *scene, struct screen *screen)
{
    static const char *const labels[SUMMARY_CHOICES] = {
        [SUMMARY_LEAVE] = "Done",
        [SUMMARY_AGAIN] = "Watch again",
        [SUMMARY_STAY] = "Look through the charges",
    };
    const struct summary *summary = (const struct summary *)scene;
    const struct match_playback *playback = summary->playback;
    struct canvas *canvas = &screen->canvas;
    const enum joust_side winner = joust_result_winner(&playback->result);
    char title[MATCH_PLAYBACK_NAME_SIZE + sizeof " wins the match"] = "The match is drawn";
    if (winner != JOUST_NEITHER) {
        snprintf(title, sizeof title, "%s wins the match", playback->names[winner]);
    }
    const int top =
        theme_window(canvas, theme_window_rect(WIDTH, HEIGHT), title,
                     winner == JOUST_NEITHER ? THEME_TEXT : theme_side_colour((int)winner))
            .y;
    draw_side(summary, canvas, top, JOUST_LEFT);
    draw_side(summary, canvas, top, JOUST_RIGHT);
    canvas_fill(
        canvas,
        (struct rect){SCREEN_WIDTH / 2 - 2, top + SCORE_Y, 1, SCORE_SCALE * FONT_LARGE_HEIGHT},
        THEME_LINE);
    scoreboard_draw_strip(playback, canvas,
                          (struct rect){0, top + STRIP_Y, SCREEN_WIDTH, STRIP_HEIGHT});
    text_printf(canvas, SCREEN_WIDTH / 2, top + TALLY_Y,
                (struct text_style){.colour = THEME_DIM, .align = TEXT_ALIGN_CENTRE},
                "%d charges under %s rules, %d drawn", playback->plan.count,
                playback->plan.rules->name, match_playback_score(playback, JOUST_NEITHER));
    menu_draw(&summary->menu, canvas, labels);
}

static void list_hints(const struct scene *scene, struct hints *hints)
{
    const struct summary *summary = (const struct summary *)scene;
    recorder_add_hint(summary->recorder, hints);
    menu_add_hints(hints, "back");
}

static void destroy(struct scene *scene)
{
    free(((struct summary *)scene)->art);
    free(scene);
}

static const struct scene_type summary_type = {
    .name = "joust summary",
    .overlay = true,
    .update = update,
    .draw = draw,
    .hints = list_hints,
    .destroy = destroy,
};

struct scene *summary_open(struct host *host, const struct match_playback *playback,
                           struct recorder *recorder, enum summary_choice *choice)
{
    struct summary *summary = memory_new(1, sizeof *summary);
    summary->scene = (struct scene){.type = &summary_type, .host = host};
    summary->playback = playback;
    summary->recorder = recorder;
    summary->choice = choice;
    summary->art = knight_art_new();
    const struct rect foot =
        menu_at_foot(theme_window_rect(WIDTH, HEIGHT), SUMMARY_CHOICES * MENU_SMALL_ROW);
    summary->menu = (struct menu){
        .area = rect_centred(foot, MENU_WIDTH, foot.h),
        .row_height = MENU_SMALL_ROW,
        .count = SUMMARY_CHOICES,
    };
    cues_play(&host->cues, asset_get(&joust_assets, "fanfare.mml"));
    return &summary->scene;
}
