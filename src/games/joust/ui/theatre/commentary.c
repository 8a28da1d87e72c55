#include "games/joust/ui/theatre/commentary.h"

#include "games/joust/ui/art/caption_view.h"

enum {
    HEADLINE_HOLD_TICKS = 50,
    TAG_HOLD_TICKS = 15,
    SPARED_TICKS = 90,
    TAG_PADDING = 4,
    TAG_TAIL = 3,
    TAG_PERCENT = 18,
    TAG_GAP = 2,
    TWO_TAGS_COLUMNS = 48, /* In fewer, one tag may have to stand above the other. */
};

/* A close call lasts a single cycle, so in play it is told for a while longer. */
static void note_close_calls(struct commentary *commentary, const struct match_playback *playback,
                             bool cut)
{
    static const enum charge_event_kind events[] = {CHARGE_EVENT_LEFT_CLOSE_CALL,
                                                    CHARGE_EVENT_RIGHT_CLOSE_CALL};
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        int *ticks = &commentary->spared_ticks[side];
        *ticks = cut || playback->now->over ? 0 : int_max(*ticks - 1, 0);
        if (!playback->now->over &&
            ((playback->events & 1U << events[side]) != 0 ||
             (cut && charge_log_is_close_call(playback->log, playback->now, side)))) {
            *ticks = SPARED_TICKS;
        }
    }
}

static struct caption headline_of(const struct commentary *commentary,
                                  const struct match_playback *playback)
{
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        if (commentary->spared_ticks[side] > 0) {
            return caption_close_call(playback, side);
        }
    }
    return caption_headline(playback);
}

void commentary_update(struct commentary *commentary, const struct match_playback *playback,
                       bool cut)
{
    const struct stepper *now = playback->now;
    const bool introducing = now->cycle == 0 && commentary->introduction.text[0] != '\0';
    const bool news = (playback->events & (CHARGE_EVENT_ATTACKS | CHARGE_EVENT_CLOSE_CALLS)) != 0;
    const bool at_once = cut || news || now->over || now->cycle == 0;
    note_close_calls(commentary, playback, cut);
    commentary->solemn = introducing || now->over;
    caption_post(&commentary->headline,
                 introducing ? commentary->introduction : headline_of(commentary, playback),
                 at_once ? 0 : HEADLINE_HOLD_TICKS);
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        caption_post(&commentary->tags[side], caption_activity(playback, side),
                     at_once ? 0 : TAG_HOLD_TICKS);
    }
}

/* The staler a caption is, the dimmer. */
static uint32_t faded(const struct caption_board *board, uint32_t colour)
{
    return canvas_mix(colour, THEME_DIM, 100 * board->staleness / CAPTION_MAX_STALENESS);
}

int commentary_headline_room(const struct match_playback *playback, struct text_style text,
                             int width)
{
    return text_wrapped_height(width, text, caption_long_example(playback).text);
}

int commentary_draw_headline(const struct commentary *commentary, struct canvas *canvas,
                             struct rect area, struct text_style text)
{
    text.colour = commentary->solemn ? THEME_GOLD : faded(&commentary->headline, THEME_TEXT);
    return caption_view_draw(&commentary->headline.shown, canvas, area, text);
}

int commentary_tag_room(struct text_style text, int width)
{
    const int rows = width < TWO_TAGS_COLUMNS * text_cell_width(text) ? 2 : 1;
    return rows * (text_cell_height(text) + TAG_GAP) + TAG_TAIL;
}

static struct rect place_tag(const char *words, struct rect area, struct text_style text, int x)
{
    const int width = int_min(text_width(text, words) + 2 * TAG_PADDING, area.w);
    const int height = text_wrapped_height(width - 2 * TAG_PADDING, text, words) + 1;
    return (struct rect){int_clamp(x - width / 2, area.x, area.x + area.w - width),
                         area.y + area.h - TAG_TAIL - height, width, height};
}

/* Tags that would collide stand side by side if they can, and otherwise the first is on top. */
static void part_tags(struct rect *first, struct rect *second, struct rect area)
{
    const int overlap = first->x + first->w + TAG_GAP - second->x;
    const int both = first->w + TAG_GAP + second->w;
    if (overlap > 0 && both <= area.w) {
        first->x = int_clamp(first->x - overlap / 2, area.x, area.x + area.w - both);
        second->x = first->x + first->w + TAG_GAP;
    } else if (overlap > 0) {
        first->y = second->y - first->h - 1;
    }
}

static void draw_tag(const struct caption_board *board, struct canvas *canvas, struct rect tag,
                     struct text_style text, int x)
{
    const uint32_t paper = canvas_mix(THEME_BACKGROUND, text.colour, TAG_PERCENT);
    const int tail = int_clamp(x, tag.x + TAG_PADDING, tag.x + tag.w - TAG_PADDING - 1);
    for (int row = 0; row < TAG_TAIL; row++) {
        const int reach = TAG_TAIL - 1 - row;
        canvas_fill(canvas, (struct rect){tail - reach, tag.y + tag.h + row, 2 * reach + 1, 1},
                    paper);
    }
    theme_box(canvas, tag, paper);
    text.colour = faded(board, text.colour);
    caption_view_draw(&board->shown, canvas,
                      (struct rect){tag.x + TAG_PADDING, tag.y, tag.w - 2 * TAG_PADDING, tag.h},
                      text);
}

void commentary_draw_tags(const struct commentary *commentary, struct canvas *canvas,
                          struct rect area, struct text_style text, const int x[2])
{
    struct rect tags[2];
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        tags[side] = place_tag(commentary->tags[side].shown.text, area, text, x[side]);
    }
    const int first = x[JOUST_LEFT] <= x[JOUST_RIGHT] ? JOUST_LEFT : JOUST_RIGHT;
    part_tags(&tags[first], &tags[1 - first], area);
    for (int i = 0; i < 2; i++) {
        const int side = i == 0 ? first : 1 - first;
        text.colour = theme_side_colour(side);
        if (tags[side].y >= area.y) {
            draw_tag(&commentary->tags[side], canvas, tags[side], text, x[side]);
        }
    }
}
