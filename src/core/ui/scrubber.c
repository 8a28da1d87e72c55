#include "core/ui/tree.h"
#include "core/ui/widgets.h"

enum { MARK_HEIGHT = 3, KNOB_WIDTH = 5 };

/* Holding gathers speed for FULL_SPEED_TICKS, by when it crosses the bar in CROSSING_TICKS. */
enum { FULL_SPEED_TICKS = 45, CROSSING_TICKS = 180 };

struct shown {
    struct ui_scrubber scrubber;
    int64_t position;
};

static struct rect track_of(struct rect rect)
{
    return rect_centred(rect, int_max(2, rect.w - KNOB_WIDTH), 4);
}

static int x_of(struct rect track, int64_t position, int64_t length)
{
    return track.x + (int)(position * (track.w - 1) / (length > 0 ? length : 1));
}

static void paint(const void *context, const struct ui_place *place)
{
    const struct shown *shown = context;
    const int64_t length = shown->scrubber.length;
    const struct rect track = track_of(place->rect);
    theme_progress(place->canvas, track, shown->position, length, THEME_DIM);
    for (size_t i = 0; i < shown->scrubber.mark_count; i++) {
        const struct ui_mark mark = shown->scrubber.marks[i];
        const int y = mark.below ? track.y + track.h + 1 : track.y - MARK_HEIGHT - 1;
        canvas_fill(place->canvas,
                    (struct rect){x_of(track, mark.position, length), y, 1, MARK_HEIGHT},
                    mark.colour);
    }
    const int x = x_of(track, shown->position, length) - KNOB_WIDTH / 2;
    theme_box(place->canvas,
              rect_centred((struct rect){x, track.y, KNOB_WIDTH, track.h}, KNOB_WIDTH,
                           text_cell_height(place->room.text)),
              THEME_TEXT);
}

bool ui_scrubber(struct ui *ui, struct ui_scrubber scrubber, int64_t *position)
{
    if (scrubber.mark_count > 0) {
        scrubber.marks = ui_keep(ui, scrubber.marks, scrubber.mark_count * sizeof *scrubber.marks);
    }
    const struct shown shown = {scrubber, *position};
    const struct ui_event event =
        ui_custom(ui,
                  (struct ui_box){scrubber.id, .height = ui_lines(ui, 1) + 2,
                                  .grow = ui->nodes[ui->open].kind != UI_COLUMN, .paint = paint,
                                  .context = ui_keep(ui, &shown, sizeof shown)},
                  (struct ui_control){"", .drags = true, .pointer_only = true});
    const int direction =
        ui_command(ui, (struct ui_command){ui_format(ui, "%s-wind", scrubber.id), _("Wind"),
                                           action_bit(ACTION_FORWARD), action_bit(ACTION_REWIND),
                                           .holds = true, .shortcut = true});
    int64_t wanted = *position;
    if (event.held) {
        const struct rect track = track_of(event.rect);
        wanted = (event.x - track.x) * scrubber.length / (track.w - 1);
    } else if (direction != 0) {
        int *ticks = &ui_remember(ui, ui_key_of(ui->layer, scrubber.id))->wound_ticks;
        const bool afresh = ui->input.mouse.clicked || input_pressed(&ui->input, ACTION_FORWARD) ||
                            input_pressed(&ui->input, ACTION_REWIND);
        *ticks = afresh ? 1 : int_min(*ticks + 1, FULL_SPEED_TICKS);
        wanted += direction * (1 + scrubber.length * *ticks / FULL_SPEED_TICKS / CROSSING_TICKS);
    } else {
        return false;
    }
    wanted = wanted < scrubber.length ? wanted : scrubber.length;
    *position = wanted > 0 ? wanted : 0;
    return true;
}
