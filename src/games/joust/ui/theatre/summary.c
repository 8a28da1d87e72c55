#include "games/joust/ui/theatre/summary.h"

#include "core/base/memory.h"
#include "core/ui/theme.h"
#include "games/joust/analysis/tape.h"
#include "games/joust/ui/art/assets.h"
#include "games/joust/ui/art/knight.h"
#include "games/joust/ui/theatre/reason_list.h"

#include <stdio.h>

enum {
    /* Of the window's inside, and from the top left of that: */
    WIDTH = 604,
    SCORE_Y = 26,
    GROUND_Y = 84,
    TALLY_Y = 104,
    LIST_Y = TALLY_Y + FONT_SMALL_HEIGHT + THEME_GAP + REASON_LIST_HEADING,
    MOST_ROWS = 5,
    MENU_WIDTH = 172,
    SCORE_X = (WIDTH - MENU_WIDTH) / 2,
    SCORE_SCALE = 3,
    /* From SCORE_X: */
    SCORE_OFFSET = 36,
    KNIGHT_OFFSET = 130,
};

enum { CELEBRATION_TICKS = 10 * SCENE_TICK_RATE };

enum row { ROW_HIGHLIGHTS, ROW_AGAIN, ROW_STAY, ROW_NAME, ROW_LEAVE, ROW_COUNT };

struct summary {
    struct scene scene;
    const struct match_playback *playback;
    const struct analysis *analysis;
    const struct reasons *reasons; /* NULL until the analysis is done. */
    struct recorder *recorder;
    struct summary_answer *answer;
    struct knight_art *art;
    struct rect window;
    struct menu actions;
    struct menu list; /* Of the reasons. The focus runs on into it from the actions. */
    bool in_list;
    int ticks;
};

/* A match that is not recorded has no row to name it. */
static enum row row_at(const struct summary *summary, int index)
{
    return (enum row)(index + (index >= ROW_NAME && !summary->recorder->wanted));
}

/* The window is as tall as its reasons need. */
static void lay_out(struct summary *summary)
{
    summary->list.count = summary->reasons != NULL ? summary->reasons->count : 0;
    const int list_height = int_clamp(summary->list.count, 1, MOST_ROWS) * REASON_LIST_ROW;
    summary->window = theme_window_rect(WIDTH, LIST_Y + list_height);
    const int left = summary->window.x + THEME_MARGIN;
    const int top = summary->window.y + THEME_WINDOW_EXTRA_HEIGHT - THEME_MARGIN;
    const int menu_height = summary->actions.count * MENU_SMALL_ROW;
    summary->actions.area = rect_centred(
        (struct rect){left + WIDTH - MENU_WIDTH, top, MENU_WIDTH, LIST_Y - REASON_LIST_HEADING},
        MENU_WIDTH, menu_height);
    summary->list.area = (struct rect){left, top + LIST_Y, WIDTH, list_height};
}

/* Whether Up or Down has taken the focus off the end of one menu, and on to the other. */
static bool cross_over(struct summary *summary, const struct input *input)
{
    const struct menu *from = summary->in_list ? &summary->list : &summary->actions;
    struct menu *to = summary->in_list ? &summary->actions : &summary->list;
    const bool down = input_pressed(input, ACTION_DOWN) && from->focus == from->count - 1;
    const bool up = input_pressed(input, ACTION_UP) && from->focus == 0;
    const struct mouse *mouse = &input->mouse;
    if (to->count > 0 && (down || up)) {
        summary->in_list = !summary->in_list;
        menu_focus(to, down ? 0 : to->count - 1);
        services_play(summary->scene.services, UI_SOUND_MOVE);
        return true;
    }
    if (to->count > 0 && (input_clicked(input, to->area) ||
                          (mouse->moved && rect_contains(to->area, mouse->x, mouse->y)))) {
        summary->in_list = !summary->in_list;
    }
    return false;
}

static struct scene_change choose(struct summary *summary)
{
    static const enum summary_choice choices[ROW_COUNT] = {
        [ROW_HIGHLIGHTS] = SUMMARY_HIGHLIGHTS,
        [ROW_AGAIN] = SUMMARY_AGAIN,
        [ROW_STAY] = SUMMARY_STAY,
        [ROW_LEAVE] = SUMMARY_LEAVE,
    };
    const enum row row = row_at(summary, summary->actions.focus);
    if (summary->in_list) {
        *summary->answer = (struct summary_answer){
            SUMMARY_EXAMPLE, summary->reasons->items[summary->list.focus].example};
    } else if (row == ROW_NAME) {
        return scene_push(
            recorder_ask_name(summary->recorder, summary->scene.services, summary->playback));
    } else {
        summary->answer->choice = choices[row];
    }
    return scene_pop();
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct summary *summary = (struct summary *)scene;
    if (summary->reasons == NULL) {
        summary->reasons = analysis_reasons(summary->analysis);
        lay_out(summary);
    }
    scene->still = summary->ticks == CELEBRATION_TICKS && summary->reasons != NULL;
    summary->ticks += summary->ticks < CELEBRATION_TICKS;
    if (cross_over(summary, input)) {
        return scene_stay();
    }
    /* The button that ran through the charges may still be held, and must not turn pages here. */
    struct input calmed = *input;
    calmed.repeated &= ~action_bit(ACTION_NEXT);
    const struct menu_event event = menu_update(
        summary->in_list ? &summary->list : &summary->actions, &calmed, scene->services);
    if (event.back) {
        summary->answer->choice = SUMMARY_LEAVE;
        return scene_pop();
    }
    return event.chosen ? choose(summary) : scene_stay();
}

static void draw_side(const struct summary *summary, struct canvas *canvas, struct rect inside,
                      enum joust_side side)
{
    const struct match_playback *playback = summary->playback;
    const enum joust_side winner = joust_result_winner(&playback->result);
    const enum knight_pose decided = winner == side ? KNIGHT_REAR : KNIGHT_UNHORSED;
    const int middle = inside.x + SCORE_X;
    const int x = middle - tape_forward(side) * KNIGHT_OFFSET;
    const struct knight knight = {
        .side = side,
        .pose = winner == JOUST_NEITHER ? KNIGHT_STAND : decided,
        .facing = tape_forward(side),
        .ticks = summary->ticks,
        .scale = 2,
    };
    knight_draw_on_stand(summary->art, canvas, x, inside.y + GROUND_Y, knight);
    struct text_style style = {.colour = theme_side_colour((int)side), .align = TEXT_ALIGN_CENTRE};
    text_draw(canvas, x, inside.y + GROUND_Y + THEME_GAP + 2, style, playback->names[side]);
    style.font = FONT_LARGE;
    style.scale = SCORE_SCALE;
    text_printf(canvas, middle - tape_forward(side) * SCORE_OFFSET, inside.y + SCORE_Y, style, "%d",
                joust_result_wins(&playback->result, side));
}

static void draw_score(const struct summary *summary, struct canvas *canvas, struct rect inside)
{
    const struct match_playback *playback = summary->playback;
    const int middle = inside.x + SCORE_X;
    draw_side(summary, canvas, inside, JOUST_LEFT);
    draw_side(summary, canvas, inside, JOUST_RIGHT);
    canvas_fill(canvas,
                (struct rect){middle - 2, inside.y + SCORE_Y, 1, SCORE_SCALE * FONT_LARGE_HEIGHT},
                THEME_LINE);
    text_printf(canvas, middle, inside.y + TALLY_Y,
                (struct text_style){.colour = THEME_DIM, .align = TEXT_ALIGN_CENTRE},
                "%d charges under %s rules, %d drawn", playback->plan.count,
                playback->plan.rules->name,
                playback->plan.count - joust_result_wins(&playback->result, JOUST_LEFT) -
                    joust_result_wins(&playback->result, JOUST_RIGHT));
}

/* Returns the menu as its rows should be drawn: with no row in focus, if the other has that. */
static struct menu draw_frame(struct menu menu, bool has_focus, struct canvas *canvas)
{
    const struct rect old_clip = canvas_clip(canvas, menu.area);
    menu.focus = has_focus ? menu.focus : -1;
    menu_draw_frame(&menu, canvas);
    canvas->clip = old_clip;
    return menu;
}

static void draw_menus(const struct summary *summary, struct canvas *canvas)
{
    const char *const labels[ROW_COUNT] = {
        [ROW_HIGHLIGHTS] = "Highlights",
        [ROW_AGAIN] = "Watch again",
        [ROW_STAY] = "Look through the charges",
        [ROW_NAME] = saved_replay_name_label(&summary->recorder->file),
        [ROW_LEAVE] = "Done",
    };
    const struct menu actions = draw_frame(summary->actions, !summary->in_list, canvas);
    const struct menu list = draw_frame(summary->list, summary->in_list, canvas);
    for (int index = 0; index < actions.count; index++) {
        menu_draw_row(&actions, canvas, index, labels[row_at(summary, index)], NULL);
    }
    if (summary->reasons == NULL) {
        text_draw(canvas, SCREEN_WIDTH / 2, list.area.y,
                  (struct text_style){.colour = THEME_DIM, .align = TEXT_ALIGN_CENTRE},
                  "Working out why" TEXT_ELLIPSIS);
        return;
    }
    reason_list_draw(summary->reasons, summary->playback, &list, canvas);
}

static void draw(const struct scene *scene, struct screen *screen)
{
    const struct summary *summary = (const struct summary *)scene;
    const struct match_playback *playback = summary->playback;
    struct canvas *canvas = &screen->canvas;
    const enum joust_side winner = joust_result_winner(&playback->result);
    char title[MATCH_PLAYBACK_NAME_SIZE + sizeof " wins the match"] = "The match is drawn";
    if (winner != JOUST_NEITHER) {
        snprintf(title, sizeof title, "%s wins the match", playback->names[winner]);
    }
    draw_score(summary, canvas,
               theme_window(canvas, summary->window, title,
                            winner == JOUST_NEITHER ? THEME_TEXT : theme_side_colour((int)winner)));
    draw_menus(summary, canvas);
}

static void list_hints(const struct scene *scene, struct hints *hints)
{
    hints_add_pair(hints, ACTION_UP, ACTION_DOWN, "move");
    hints_add(hints, ACTION_CONFIRM,
              ((const struct summary *)scene)->in_list ? "watch an example" : "choose");
    hints_add(hints, ACTION_BACK, "back");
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

struct scene *summary_open(struct services *services, const struct match_playback *playback,
                           const struct analysis *analysis, struct recorder *recorder,
                           struct summary_answer *answer)
{
    struct summary *summary = memory_new(1, sizeof *summary);
    summary->scene = (struct scene){.type = &summary_type, .services = services};
    summary->playback = playback;
    summary->analysis = analysis;
    summary->reasons = analysis_reasons(analysis);
    summary->recorder = recorder;
    summary->answer = answer;
    summary->art = knight_art_new();
    summary->actions =
        (struct menu){.row_height = MENU_SMALL_ROW, .count = ROW_COUNT - !recorder->wanted};
    summary->list = (struct menu){.row_height = REASON_LIST_ROW};
    lay_out(summary);
    /* Whoever has just seen the highlights is done. */
    menu_focus(&summary->actions, playback->highlights != 0 ? ROW_LEAVE : ROW_HIGHLIGHTS);
    *answer = (struct summary_answer){SUMMARY_STAY, 0};
    cues_play(&services->cues, asset_get(&joust_assets, "fanfare.mml"));
    return &summary->scene;
}
