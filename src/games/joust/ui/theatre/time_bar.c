#include "games/joust/ui/theatre/time_bar.h"

enum {
    LEFT = THEME_MARGIN,
    RIGHT = SCREEN_WIDTH - THEME_MARGIN,
    TEXT_Y = TIME_BAR_Y + 2,
    BAR_LEFT = LEFT + 15 * FONT_SMALL_WIDTH,
    BAR_RIGHT = RIGHT - 21 * FONT_SMALL_WIDTH,
};

struct time_bar time_bar_make(void)
{
    return (struct time_bar){
        {.area = {BAR_LEFT, TIME_BAR_Y, BAR_RIGHT - BAR_LEFT, SCRUBBER_HEIGHT}}};
}

void time_bar_follow(struct time_bar *time_bar, const struct match_playback *playback)
{
    time_bar->scrubber.length = playback->log != NULL ? playback->log->cycles : 0;
}

void time_bar_step(struct match_playback *playback, const struct input *input)
{
    if (input_repeated(input, ACTION_EXTRA)) {
        match_playback_stop_at_event(playback);
    }
    const int step = input_step(input, ACTION_LEFT, ACTION_RIGHT);
    if (step != 0) {
        match_playback_stop_at(playback, (int64_t)playback->now->cycle + step);
    }
}

bool time_bar_scrub(struct time_bar *time_bar, struct match_playback *playback,
                    const struct input *input)
{
    int64_t cycle = playback->now->cycle;
    const bool scrubbing = scrubber_update(&time_bar->scrubber, input, &cycle);
    if (scrubbing) {
        match_playback_seek(playback, cycle);
    }
    return scrubbing;
}

static void draw_marks(const struct scrubber *scrubber, const struct charge_log *log,
                       struct canvas *canvas)
{
    static const uint32_t colours[CHARGE_EVENT_KINDS] = {
        [CHARGE_EVENT_LEFT_ATTACKS] = THEME_FIRST,   [CHARGE_EVENT_RIGHT_ATTACKS] = THEME_SECOND,
        [CHARGE_EVENT_MEETING] = THEME_DIM,          [CHARGE_EVENT_LEFT_CLOSE_CALL] = THEME_BAD,
        [CHARGE_EVENT_RIGHT_CLOSE_CALL] = THEME_BAD, [CHARGE_EVENT_END] = THEME_GOLD,
    };
    for (size_t i = 0; i < log->event_count; i++) {
        scrubber_draw_mark(scrubber, canvas, log->events[i].cycle, colours[log->events[i].kind]);
    }
}

void time_bar_draw(const struct time_bar *time_bar, const struct match_playback *playback,
                   struct canvas *canvas)
{
    const char *way = playback->backward ? TEXT_PLAY_BACK : TEXT_PLAY;
    text_printf(canvas, LEFT, TEXT_Y,
                (struct text_style){.colour = playback->paused ? THEME_GOLD : THEME_TEXT},
                "%s%s %s", playback->paused ? TEXT_PAUSE : "",
                playback->paused && !playback->backward ? "" : way,
                match_playback_speed_name(playback));
    const struct text_style counter = {THEME_TEXT, .align = TEXT_ALIGN_RIGHT};
    if (playback->log != NULL) {
        draw_marks(&time_bar->scrubber, playback->log, canvas);
        text_printf(canvas, RIGHT, TEXT_Y, counter, "cycle %u/%u", (unsigned)playback->now->cycle,
                    (unsigned)playback->log->cycles);
    } else {
        text_draw(canvas, RIGHT, TEXT_Y, counter, "cycle 0/" TEXT_ELLIPSIS);
    }
    scrubber_draw(&time_bar->scrubber, canvas, playback->now->cycle);
}
