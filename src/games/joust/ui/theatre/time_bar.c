#include "games/joust/ui/theatre/time_bar.h"

#include "core/ui/commands.h"
#include "core/ui/widgets.h"

enum { SPEED_CELLS = 14 };

void time_bar_offer_steps(struct ui *ui, struct match_playback *playback, bool unlisted)
{
    const int step = ui_command(ui, (struct ui_command){"step", _("Step"), action_bit(ACTION_RIGHT),
                                                        action_bit(ACTION_LEFT), .repeats = true,
                                                        .unlisted = unlisted});
    if (step != 0) {
        match_playback_stop_at(playback, (int64_t)playback->now->cycle + step);
        ui_play(ui, UI_SOUND_NONE);
    }
    if (ui_command(ui, (struct ui_command){"event", _("Next event"), action_bit(ACTION_EXTRA),
                                           .repeats = true, .unlisted = unlisted}) != 0) {
        match_playback_stop_at_event(playback);
        ui_play(ui, UI_SOUND_NONE);
    }
}

static bool add_scrubber(struct ui *ui, struct match_playback *playback)
{
    static const uint32_t colours[CHARGE_EVENT_KINDS] = {
        [CHARGE_EVENT_LEFT_ATTACKS] = THEME_FIRST,   [CHARGE_EVENT_RIGHT_ATTACKS] = THEME_SECOND,
        [CHARGE_EVENT_MEETING] = THEME_DIM,          [CHARGE_EVENT_LEFT_CLOSE_CALL] = THEME_BAD,
        [CHARGE_EVENT_RIGHT_CLOSE_CALL] = THEME_BAD, [CHARGE_EVENT_END] = THEME_GOLD,
    };
    const struct charge_log *log = playback->log;
    struct ui_mark marks[COUNT_OF(log->events)];
    struct ui_scrubber scrubber = {"time", log != NULL ? log->cycles : 0, marks, 0};
    for (; log != NULL && scrubber.mark_count < log->event_count; scrubber.mark_count++) {
        const struct charge_event event = log->events[scrubber.mark_count];
        const bool by_right =
            event.kind == CHARGE_EVENT_RIGHT_ATTACKS || event.kind == CHARGE_EVENT_LEFT_CLOSE_CALL;
        marks[scrubber.mark_count] =
            (struct ui_mark){event.cycle, colours[event.kind], .below = by_right};
    }
    int64_t cycle = playback->now->cycle;
    const bool scrubbing = ui_scrubber(ui, scrubber, &cycle);
    if (scrubbing) {
        match_playback_seek(playback, cycle);
    }
    return scrubbing;
}

static void add_speed(struct ui *ui, const struct match_playback *playback, struct ui_look look)
{
    const char *way = playback->backward ? TEXT_PLAY_BACK : TEXT_PLAY;
    look.colour = playback->paused ? THEME_GOLD : THEME_TEXT;
    ui_text(ui, look,
            ui_format(ui, "%s%s %s", playback->paused ? TEXT_PAUSE : "",
                      playback->paused && !playback->backward ? "" : way,
                      match_playback_speed_name(playback)));
}

static const char *counter(struct ui *ui, uint32_t cycle, uint32_t cycles)
{
    return ui_format(ui, _("cycle %u/%u"), (unsigned)cycle, (unsigned)cycles);
}

/* It has the width of its last value, so that the bar keeps its own while it is dragged. */
static void add_counter(struct ui *ui, const struct match_playback *playback)
{
    const uint32_t cycles = playback->log != NULL ? playback->log->cycles : 0;
    const int width = text_width(ui_room(ui).text, counter(ui, cycles, cycles));
    ui_text(ui, (struct ui_look){.align = TEXT_ALIGN_RIGHT, .width = width},
            counter(ui, playback->now->cycle, cycles));
}

bool time_bar_add(struct ui *ui, struct match_playback *playback)
{
    const struct ui_room room = ui_room(ui);
    const bool stacked = room.narrow && !room.low;
    ui_column(ui, (struct ui_box){.tight = true});
    ui_row(ui, (struct ui_box){0});
    add_speed(ui, playback,
              stacked ? (struct ui_look){.grow = 1}
                      : (struct ui_look){.width = ui_cells(ui, SPEED_CELLS)});
    bool scrubbing = !stacked && add_scrubber(ui, playback);
    add_counter(ui, playback);
    ui_end(ui);
    scrubbing |= stacked && add_scrubber(ui, playback);
    ui_end(ui);
    return scrubbing;
}
