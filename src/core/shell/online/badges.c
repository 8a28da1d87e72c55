#include "core/shell/online/badges.h"

#include "core/scene/controllers.h"
#include "core/ui/theme.h"

enum { BARS = 3, BAR_WIDTH = 3, BAR_STEP = 4, BAR_RISE = 3, LINK_HEIGHT = 17, KNOCK_HEIGHT = 23 };

static const struct {
    const char *word;
    uint32_t colour;
    int bars;
} qualities[] = {
    [ONLINE_GOOD] = {"good", THEME_GOOD, 3},
    [ONLINE_FAIR] = {"fair", THEME_GOLD, 2},
    [ONLINE_POOR] = {"poor", THEME_BAD, 1},
    [ONLINE_INTERRUPTED] = {"interrupted", THEME_BAD, 0},
};

void badges_draw_link(struct canvas *canvas, const struct online_state *state, int right, int y,
                      bool wordy)
{
    const struct online_link *link = &state->link;
    if (state->phase == ONLINE_CLOSED || (state->role == ONLINE_HOST && !state->has_opponent)) {
        return;
    }
    struct buffer text = {0};
    buffer_printf(&text, "%d ms", link->ping_ms);
    if (wordy) {
        buffer_printf(&text, ", %s%s", qualities[link->quality].word,
                      link->relayed ? ", through the relay" : "");
    }
    if (link->quality != ONLINE_GOOD && link->loss_percent > 0) {
        buffer_printf(&text, ", %d%% lost", link->loss_percent);
    }
    if (state->watchers > 0) {
        buffer_printf(&text, ", %d watching", state->watchers);
    }
    const struct text_style style = {.colour = THEME_TEXT};
    const int width = BARS * BAR_STEP + text_width(style, text.data) + 3 * THEME_GAP;
    const int x = right - width + THEME_GAP;
    theme_panel(canvas, (struct rect){right - width, y, width, LINK_HEIGHT});
    for (int bar = 0; bar < BARS; bar++) {
        const int height = (bar + 1) * BAR_RISE;
        canvas_fill(canvas,
                    (struct rect){x + bar * BAR_STEP, y + LINK_HEIGHT - THEME_GAP - height,
                                  BAR_WIDTH, height},
                    bar < qualities[link->quality].bars ? qualities[link->quality].colour
                                                        : THEME_LINE);
    }
    text_draw(canvas, x + BARS * BAR_STEP + THEME_GAP, y + 3, style, text.data);
    buffer_free(&text);
}

static struct rect draw_frame(struct canvas *canvas, int y, int width, int height, uint32_t colour)
{
    const struct rect frame = {(SCREEN_WIDTH - width) / 2 - THEME_MARGIN, y,
                               width + 2 * THEME_MARGIN, height};
    theme_box(canvas, frame, colour);
    theme_panel(canvas, rect_inset(frame, 1));
    return frame;
}

void badges_draw_knock(struct canvas *canvas, const struct visit *visit, int y)
{
    const struct online_knock *knock = &visit->state->knock;
    if (!visit->state->has_knock) {
        return;
    }
    const struct label key = controllers_action_label(
        visit->services, controllers_last_used(visit->services), ACTION_SWITCH);
    const struct text_style style = {.colour = THEME_GOLD};
    char text[2 * PACKET_NAME_SIZE];
    snprintf(text, sizeof text, "%s asks to %s. Answer with ",
             knock->name[0] != '\0' ? knock->name : "Someone", knock->watching ? "watch" : "play");
    const struct rect frame = draw_frame(
        canvas, y, text_width(style, text) + theme_key_width(key.text), KNOCK_HEIGHT, THEME_GOLD);
    const int top = y + (KNOCK_HEIGHT - THEME_KEY_HEIGHT) / 2;
    theme_key(canvas, text_draw(canvas, frame.x + THEME_MARGIN, top + 1, style, text), top,
              key.text, true);
}

void badges_draw_banner(struct canvas *canvas, int y, enum font font, uint32_t colour,
                        const char *text)
{
    const struct text_style style = {colour, font, TEXT_ALIGN_CENTRE, 1,
                                     THEME_BODY.w - 2 * THEME_MARGIN};
    const int height = text_cell_height(style) + 3 * THEME_GAP;
    draw_frame(canvas, y, int_min(text_width(style, text), style.max_width), height, colour);
    text_draw(canvas, SCREEN_WIDTH / 2, y + (height - text_cell_height(style) + 1) / 2, style,
              text);
}
