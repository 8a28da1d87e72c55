#include "games/volleyring/view/acting.h"

#include "games/volleyring/rules/state.h"
#include "games/volleyring/view/palette.h"

enum { MOST_MOVES = 5, OFFSTAGE = 64, WAKE_WIDTH = 28 };

/* A part of an entrance. A move of no ticks ends the list. */
struct move {
    enum volley_pose pose;
    int ticks;
    int behind; /* Where it ends, from where the character is to stand. */
    int above;  /* Negative under water. */
    int arc;    /* How far above a straight line it passes. */
};

/* What is left of VIEW_ENTRANCE_TICKS after the moves is for the pose `enter`. */
static const struct entrance {
    int behind; /* Where it begins. */
    int above;
    struct move moves[MOST_MOVES];
} entrances[VOLLEY_ENTRANCE_COUNT] = {
    [VOLLEY_ENTRANCE_WALK] = {48, 0, {{VOLLEY_POSE_RUN, 46, 0, 0, 0}}},
    [VOLLEY_ENTRANCE_TRIP] = {48,
                              0,
                              {{VOLLEY_POSE_RUN, 26, 18, 0, 0},
                               {VOLLEY_POSE_DIVE, 10, 3, 0, 6},
                               {VOLLEY_POSE_DIVE, 12, 0, 0, 0}}},
    [VOLLEY_ENTRANCE_DASH] = {OFFSTAGE,
                              0,
                              {{VOLLEY_POSE_RUN, 18, 6, 0, 0},
                               {VOLLEY_POSE_SKID, 16, -10, 0, 0},
                               {VOLLEY_POSE_RUN, 10, 0, 0, 0}}},
    [VOLLEY_ENTRANCE_SLIDE] = {OFFSTAGE,
                               0,
                               {{VOLLEY_POSE_DIVE, 12, 28, 0, 8},
                                {VOLLEY_POSE_DIVE, 12, 6, 0, 0},
                                {VOLLEY_POSE_DIVE, 10, 0, 0, 0},
                                {VOLLEY_POSE_LAND, 8, 0, 0, 0}}},
    [VOLLEY_ENTRANCE_HOP] = {OFFSTAGE,
                             0,
                             {{VOLLEY_POSE_JUMP, 14, 42, 0, 9},
                              {VOLLEY_POSE_LAND, 4, 42, 0, 0},
                              {VOLLEY_POSE_JUMP, 14, 20, 0, 9},
                              {VOLLEY_POSE_LAND, 4, 20, 0, 0},
                              {VOLLEY_POSE_CHEER, 16, 0, 0, 13}}},
    [VOLLEY_ENTRANCE_LEAP] = {OFFSTAGE,
                              0,
                              {{VOLLEY_POSE_RUN, 12, 40, 0, 0},
                               {VOLLEY_POSE_CROUCH, 5, 40, 0, 0},
                               {VOLLEY_POSE_CHEER, 24, 0, 0, 22}}},
    [VOLLEY_ENTRANCE_DROP] = {0, OFFSTAGE, {{VOLLEY_POSE_FALL, 20, 0, 0, OFFSTAGE / 4}}},
    [VOLLEY_ENTRANCE_BOUNCE] = {20,
                                OFFSTAGE,
                                {{VOLLEY_POSE_FALL, 20, 10, 0, OFFSTAGE / 4},
                                 {VOLLEY_POSE_LAND, 5, 10, 0, 0},
                                 {VOLLEY_POSE_JUMP, 22, 0, 0, 18}}},
    [VOLLEY_ENTRANCE_FLUTTER] = {OFFSTAGE,
                                 26,
                                 {{VOLLEY_POSE_FALL, 14, 42, 20, 7},
                                  {VOLLEY_POSE_FALL, 14, 20, 14, 7},
                                  {VOLLEY_POSE_FALL, 16, 0, 0, 9}}},
    [VOLLEY_ENTRANCE_GLIDE] =
        {16, OFFSTAGE, {{VOLLEY_POSE_FALL, 22, -10, 28, -6}, {VOLLEY_POSE_FALL, 22, 0, 0, -3}}},
    [VOLLEY_ENTRANCE_SWOOP] = {OFFSTAGE,
                               48,
                               {{VOLLEY_POSE_DIVE, 20, -8, 10, -22},
                                {VOLLEY_POSE_JUMP, 10, -10, 20, 3},
                                {VOLLEY_POSE_FALL, 12, 0, 0, 5}}},
    [VOLLEY_ENTRANCE_SURFACE] = {0,
                                 -VOLLEY_POSE_SIZE,
                                 {{VOLLEY_POSE_STAND, 14, 0, -18, 0},
                                  {VOLLEY_POSE_STAND, 14, 0, -18, 0},
                                  {VOLLEY_POSE_JUMP, 16, 0, 0, 12},
                                  {VOLLEY_POSE_LAND, 6, 0, 0, 0}}},
    [VOLLEY_ENTRANCE_BREACH] = {OFFSTAGE,
                                -22,
                                {{VOLLEY_POSE_STAND, 24, 16, -20, 2},
                                 {VOLLEY_POSE_STAND, 6, 12, -VOLLEY_POSE_SIZE, 0},
                                 {VOLLEY_POSE_CHEER, 24, 0, 0, 34}}},
};

static void pose_for(struct volley_figure *figure, const struct volley_sheet *sheet,
                     const struct move *move, int time)
{
    if (move->pose == VOLLEY_POSE_RUN) {
        volley_figure_run(figure, sheet, figure->x);
    } else if (move->pose == VOLLEY_POSE_DIVE) {
        figure->pose = move->pose;
        figure->frame = move->arc == 0 ? -1 : 0;
    } else if (move->pose == VOLLEY_POSE_JUMP || move->pose == VOLLEY_POSE_LAND) {
        volley_figure_play(figure, sheet, move->pose, time, move->ticks);
    } else {
        volley_figure_loop(figure, move->pose, time);
    }
}

static void enter(struct volley_figure *figure, const struct volley_pack *pack, int ticks)
{
    const struct volley_sheet *sheet = volley_pack_sheet(pack);
    const struct entrance *entrance = &entrances[pack->manifest.entrance];
    struct move from = {.behind = entrance->behind, .above = entrance->above};
    int start = 0;
    for (int i = 0; i < MOST_MOVES && entrance->moves[i].ticks > 0; i++) {
        const struct move *move = &entrance->moves[i];
        const int time = ticks - start;
        if (time < move->ticks) {
            const int behind = from.behind + (move->behind - from.behind) * time / move->ticks;
            const int above = from.above + (move->above - from.above) * time / move->ticks;
            figure->x = -figure->facing * behind;
            figure->y = -above - volley_hop(time, move->ticks, move->arc);
            pose_for(figure, sheet, move, time);
            return;
        }
        from = *move;
        start += move->ticks;
    }
    volley_figure_play(figure, sheet, VOLLEY_POSE_ENTER, ticks - start,
                       VIEW_ENTRANCE_TICKS - start);
}

struct volley_figure volley_acting_figure(const struct volley_pack *pack, int team,
                                          struct view_act act)
{
    const struct volley_sheet *sheet = volley_pack_sheet(pack);
    struct volley_figure figure = {.pose = VOLLEY_POSE_STAND, .facing = volley_facing(team)};
    if (act.mood == VIEW_ENTERING && act.ticks < VIEW_ENTRANCE_TICKS) {
        enter(&figure, pack, act.ticks);
    } else if (act.mood == VIEW_SLUMPING) {
        volley_figure_loop(&figure, VOLLEY_POSE_SLUMP, act.ticks);
    } else if (act.mood == VIEW_CHEERING && volley_is_animated(sheet, VOLLEY_POSE_DANCE)) {
        volley_figure_rejoice(&figure, sheet, act.ticks);
    } else if (act.mood == VIEW_CHEERING) {
        volley_figure_loop(&figure, VOLLEY_POSE_CHEER, act.ticks);
    } else if (volley_is_animated(sheet, VOLLEY_POSE_STAND)) {
        volley_figure_idle(&figure, team, act.ticks);
    }
    return figure;
}

/* Rings on the water, round one who is in it. */
static void draw_wake(int x, int ticks, int scale, struct volley_pen pen)
{
    const int swell = ticks / VOLLEY_FRAME_TIME % 2;
    const struct rect water = {x - (WAKE_WIDTH / 2 + swell) * scale, -2 * scale,
                               (WAKE_WIDTH + 2 * swell) * scale, 4 * scale};
    canvas_ellipse(pen.canvas, volley_pen_place(pen, water), VOLLEY_WHITE);
    canvas_ellipse(pen.canvas, volley_pen_place(pen, rect_inset(water, scale)), VOLLEY_SKY);
}

void volley_acting_draw(const struct view_art *art, const struct view_seat *seat, int team,
                        struct view_act act, struct canvas *canvas, int x, int y, int scale)
{
    const struct volley_actor actor = {
        .pack = volley_catalogue_of(art)->character_packs[seat->character],
        .colour = seat->colour,
        .own_colour = seat->own_colour};
    const int size = VOLLEY_POSE_SIZE * scale;
    const struct volley_pen pen = {canvas, x + size / 2, y + size};
    const struct rect clip = canvas->clip;
    struct volley_figure figure = volley_acting_figure(actor.pack, team, act);
    figure.x *= scale;
    figure.y *= scale;
    if (figure.y > 0) {
        draw_wake(figure.x, act.ticks, scale, pen);
        canvas_clip(canvas, (struct rect){0, 0, canvas->width, pen.y});
    }
    volley_cast_draw(&actor, figure, scale, pen);
    canvas->clip = clip;
}
