#include "games/volleyring/view/figure.h"

enum {
    STRIDE = 12, /* Pixels for each frame of a run of two. */
    BLINK_PERIOD = 170,
    BLINK_TIME = 8,
    CHEER_TIME = 12,
};

void volley_figure_loop(struct volley_figure *figure, enum volley_pose pose, int ticks)
{
    figure->pose = pose;
    figure->frame = ticks / VOLLEY_FRAME_TIME;
}

void volley_figure_play(struct volley_figure *figure, const struct volley_sheet *sheet,
                        enum volley_pose pose, int time, int duration)
{
    figure->pose = pose;
    figure->frame = time < duration ? time * sheet->poses[pose].count / duration : -1;
}

void volley_figure_run(struct volley_figure *figure, const struct volley_sheet *sheet, int x)
{
    const int count = sheet->poses[VOLLEY_POSE_RUN].count;
    const int covered = int_wrap(x * figure->facing, VOLLEY_RUN_CYCLE);
    figure->pose = VOLLEY_POSE_RUN;
    figure->frame =
        count > 2 ? covered * count / VOLLEY_RUN_CYCLE : int_wrap(x, 2 * STRIDE) / STRIDE;
}

void volley_figure_idle(struct volley_figure *figure, int seat, int ticks)
{
    /* Each seat is a little out of step with the others. */
    const int time = ticks + (seat + 1) * BLINK_PERIOD / 5;
    const bool blinks = time % BLINK_PERIOD < BLINK_TIME;
    volley_figure_loop(figure, blinks ? VOLLEY_POSE_BLINK : VOLLEY_POSE_STAND, time);
}

void volley_figure_rejoice(struct volley_figure *figure, const struct volley_sheet *sheet,
                           int ticks)
{
    if (!volley_is_animated(sheet, VOLLEY_POSE_DANCE)) {
        const bool cheers = ticks / CHEER_TIME % 2 == 0;
        volley_figure_loop(figure, cheers ? VOLLEY_POSE_CHEER : VOLLEY_POSE_DANCE, ticks);
    } else if (ticks < CHEER_TIME) {
        volley_figure_loop(figure, VOLLEY_POSE_CHEER, ticks);
    } else {
        volley_figure_loop(figure, VOLLEY_POSE_DANCE, ticks - CHEER_TIME);
    }
}
