#include "games/joust/ui/theatre/transport.h"

enum {
    LEFT = THEME_MARGIN,
    RIGHT = SCREEN_WIDTH - THEME_MARGIN,
    TEXT_Y = TRANSPORT_Y + 2,
    BAR_LEFT = LEFT + 15 * FONT_SMALL_WIDTH,
    BAR_RIGHT = RIGHT - 21 * FONT_SMALL_WIDTH,
};

struct transport transport_make(void)
{
    return (struct transport){
        {.area = {BAR_LEFT, TRANSPORT_Y, BAR_RIGHT - BAR_LEFT, SCRUBBER_HEIGHT}}};
}

void transport_follow(struct transport *transport, const struct contest *contest)
{
    transport->scrubber.length = contest->story != NULL ? contest->story->cycles : 0;
}

void transport_step(struct contest *contest, const struct input *input)
{
    if (input_repeated(input, ACTION_EXTRA)) {
        contest_stop_at_event(contest);
    }
    const int step = input_step(input, ACTION_LEFT, ACTION_RIGHT);
    if (step != 0) {
        contest_stop_at(contest, (int64_t)contest->now->cycle + step);
    }
}

bool transport_scrub(struct transport *transport, struct contest *contest,
                     const struct input *input)
{
    int64_t cycle = contest->now->cycle;
    const bool scrubbing = scrubber_update(&transport->scrubber, input, &cycle);
    if (scrubbing) {
        contest_seek(contest, cycle);
    }
    return scrubbing;
}

static void draw_marks(const struct scrubber *scrubber, const struct story *story,
                       struct canvas *canvas)
{
    static const uint32_t colours[STORY_EVENT_KINDS] = {
        [STORY_LEFT_ATTACKS] = THEME_FIRST,
        [STORY_RIGHT_ATTACKS] = THEME_SECOND,
        [STORY_MEETING] = THEME_DIM,
        [STORY_END] = THEME_GOLD,
    };
    for (size_t i = 0; i < story->event_count; i++) {
        scrubber_draw_mark(scrubber, canvas, story->events[i].cycle,
                           colours[story->events[i].kind]);
    }
}

void transport_draw(const struct transport *transport, const struct contest *contest,
                    struct canvas *canvas)
{
    const char *way = contest->backward ? TEXT_PLAY_BACK : TEXT_PLAY;
    text_printf(canvas, LEFT, TEXT_Y,
                (struct text_style){.colour = contest->paused ? THEME_GOLD : THEME_TEXT}, "%s%s %s",
                contest->paused ? TEXT_PAUSE : "", contest->paused && !contest->backward ? "" : way,
                contest_speed_name(contest));
    const struct text_style counter = {THEME_TEXT, .align = TEXT_ALIGN_RIGHT};
    if (contest->story != NULL) {
        draw_marks(&transport->scrubber, contest->story, canvas);
        text_printf(canvas, RIGHT, TEXT_Y, counter, "cycle %u/%u", (unsigned)contest->now->cycle,
                    (unsigned)contest->story->cycles);
    } else {
        text_draw(canvas, RIGHT, TEXT_Y, counter, "cycle 0/" TEXT_ELLIPSIS);
    }
    scrubber_draw(&transport->scrubber, canvas, contest->now->cycle);
}
