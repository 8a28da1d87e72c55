#include "core/shell/online/lobby_view.h"

#include "core/game/lineup.h"
#include "core/shell/match/portrait.h"
#include "core/shell/online/badges.h"
#include "core/shell/online/picture.h"
#include "core/shell/setup/match_settings.h"

#include <string.h>

enum { CODE_LINE = 49, PICTURE_INSET = 30, STRIPE_HEIGHT = 3, STATUS_HEIGHT = 24, ROOM_SCALE = 2 };

static const struct text_style heading = {.colour = THEME_DIM};

/* Writes a paragraph at the top of the area, and takes that much off it. */
static void write_paragraph(struct canvas *canvas, struct rect *area, struct text_style style,
                            const char *text)
{
    const int used = text_draw_wrapped(canvas, *area, style, text) + THEME_GAP;
    area->y += used;
    area->h -= used;
}

static const char *describe_reach(const struct address *address)
{
    switch (address_scope(address)) {
    case ADDRESS_LOOPBACK:
        return "It works on this machine alone.";
    case ADDRESS_PRIVATE:
        return "It works in your home, where this game is also listed under Games nearby.";
    default:
        return "It works from anywhere, if your router and firewall let that UDP port in.";
    }
}

static void draw_room(struct canvas *canvas, struct rect *area, const struct online_state *state)
{
    if (state->room[0] != '\0') {
        const struct text_style style = {THEME_GOLD, FONT_LARGE, .scale = ROOM_SCALE};
        const int x = text_draw(canvas, area->x, area->y, style, state->room) + 2 * THEME_MARGIN;
        text_draw_wrapped(
            canvas,
            (struct rect){x, area->y + THEME_GAP, area->x + area->w - x, 2 * FONT_SMALL_HEIGHT},
            heading,
            "The room's code, for a friend anywhere who has the same relay. You let them in with a "
            "press.");
        area->y += text_cell_height(style) + THEME_GAP;
        area->h -= text_cell_height(style) + THEME_GAP;
    } else if (state->relay_problem != NULL) {
        write_paragraph(canvas, area, (struct text_style){.colour = THEME_BAD},
                        visit_sentence(state->relay_problem).message);
    } else if (state->awaits_relay) {
        write_paragraph(canvas, area, heading, "Asking the relay for a room" TEXT_ELLIPSIS);
    } else {
        write_paragraph(canvas, area, (struct text_style){.colour = THEME_TEXT},
                        address_scope(&state->code.address) == ADDRESS_PUBLIC
                            ? "If your friend cannot get through, set a relay in Online."
                            : "For a friend who is further away, set a relay in Online, or forward "
                              "a port and set your public address.");
    }
}

static void draw_codes(struct canvas *canvas, struct rect area, const struct online_state *state)
{
    const struct code_text code = code_format(&state->code);
    const bool has_room = state->room[0] != '\0';
    if (has_room) {
        draw_room(canvas, &area, state);
    }
    write_paragraph(canvas, &area, heading,
                    has_room ? "Or send this code, which lets in whoever has it:"
                             : "Send this code to a friend. It lets in whoever has it.");
    const int lines = ((int)strlen(code.text) + CODE_LINE - 1) / CODE_LINE;
    const struct rect box = {area.x, area.y, area.w,
                             lines * FONT_LARGE_HEIGHT + (lines > 1 ? 0 : THEME_MARGIN)};
    theme_box(canvas, box, THEME_BACKGROUND);
    for (int line = 0; line < lines; line++) {
        text_printf(canvas, box.x + box.w / 2,
                    box.y + (box.h - lines * FONT_LARGE_HEIGHT) / 2 + line * FONT_LARGE_HEIGHT + 1,
                    (struct text_style){has_room ? THEME_TEXT : THEME_GOLD, FONT_LARGE,
                                        TEXT_ALIGN_CENTRE, 1, 0},
                    "%.*s", CODE_LINE, &code.text[(size_t)line * CODE_LINE]);
    }
    area.y += box.h + THEME_GAP;
    area.h -= box.h + THEME_GAP;
    char text[256];
    snprintf(text, sizeof text, "It leads to %s. %s", address_format(&state->code.address).text,
             describe_reach(&state->code.address));
    write_paragraph(canvas, &area, heading, text);
    if (!has_room) {
        draw_room(canvas, &area, state);
    }
}

static void draw_rules(struct canvas *canvas, struct rect line, const struct visit *visit)
{
    const struct view_art *art = game_art(visit->services, visit->game);
    struct buffer text = {0};
    match_settings_describe(visit->state->sim, &visit->plan.setup, &text);
    if (text.size == 0) {
        buffer_printf(&text, "The usual rules");
    }
    if (art->court_count > 0) {
        buffer_printf(&text, ". Court: %s",
                      art->courts[match_plan_context(&visit->plan, visit->services).court].name);
    }
    const struct text_style style = {.colour = THEME_GOOD};
    canvas_fill(canvas, (struct rect){line.x, line.y, line.w, 1}, THEME_LINE);
    const int spare = line.h - int_min(text_wrapped_height(line.w, style, text.data), line.h);
    text_draw_wrapped(canvas, (struct rect){line.x, line.y + spare / 2 + 1, line.w, line.h - spare},
                      style, text.data);
    buffer_free(&text);
}

static void draw_news(struct canvas *canvas, struct rect panel, const struct visit *visit,
                      int ticks)
{
    const struct online_state *state = visit->state;
    const int rules_height = 2 * FONT_SMALL_HEIGHT + THEME_GAP;
    struct rect inside = rect_inset(panel, THEME_MARGIN);
    inside.h += THEME_MARGIN - rules_height;
    theme_panel(canvas, panel);
    draw_rules(canvas, (struct rect){inside.x, inside.y + inside.h, inside.w, rules_height}, visit);
    if (state->role == ONLINE_HOST) {
        draw_codes(canvas, inside, state);
        return;
    }
    const struct visit_name host = visit_name(visit, ONLINE_HOST_TEAM);
    online_picture_draw(canvas,
                        (struct rect){inside.x + PICTURE_INSET,
                                      inside.y + (inside.h - PICTURE_HEIGHT) / 2,
                                      inside.w - 2 * PICTURE_INSET, 0},
                        (struct online_picture){
                            {host.text, "You"}, state->link.relayed ? "Relay" : NULL, true, ticks});
}

static void draw_player(struct canvas *canvas, struct rect area, const struct visit *visit,
                        int seat)
{
    const struct match_plan *plan = &visit->plan;
    const struct view_context context = match_plan_context(plan, visit->services);
    const struct view_seat *shown = &context.seats[seat];
    const char *name =
        lineup_name(visit->game, game_art(visit->services, visit->game), &context, seat);
    const bool alone = plan->seats.count == SIM_TEAMS;
    const int scale = alone ? 2 : 1;
    const int size = scale * VIEW_CHARACTER_SIZE;
    portrait_draw(canvas, visit->services, visit->game, shown, name,
                  (struct portrait){area.x, area.y + (area.h - size) / 2, scale, sim_team(seat),
                                    visit->state->ready[sim_team(seat)]});
    const int x = area.x + size + THEME_MARGIN;
    struct text_style style = {shown->colour, FONT_LARGE, .scale = scale};
    style.scale = text_width(style, name) > area.x + area.w - x ? 1 : scale;
    style.max_width = area.x + area.w - x;
    const int y = area.y + (area.h - text_cell_height(style) - FONT_SMALL_HEIGHT) / 2;
    text_draw(canvas, x, y, style, name);
    text_printf(canvas, x, y + text_cell_height(style),
                (struct text_style){.colour = THEME_DIM, .max_width = style.max_width},
                "%s, %s side", seat_label(plan->seats.of[seat]),
                visit->game->action->sides[sim_team(seat)]);
}

static void draw_team(struct canvas *canvas, struct rect panel, const struct visit *visit, int team,
                      int ticks)
{
    const struct online_state *state = visit->state;
    struct text_style style = {THEME_FAINT, FONT_LARGE, TEXT_ALIGN_CENTRE, 1, 0};
    const int middle = panel.x + panel.w / 2;
    theme_panel(canvas, panel);
    if (team == ONLINE_GUEST_TEAM && !state->has_opponent) {
        style.colour = THEME_DIM;
        const int end = text_draw(canvas, middle, panel.y + (panel.h - FONT_LARGE_HEIGHT) / 2,
                                  style, "Waiting for an opponent");
        text_printf(canvas, end, panel.y + (panel.h - FONT_LARGE_HEIGHT) / 2,
                    (struct text_style){THEME_DIM, FONT_LARGE, .scale = 1}, "%.*s",
                    ticks / (SCENE_TICK_RATE / 2) % 4, "...");
        return;
    }
    canvas_fill(canvas, (struct rect){panel.x + 1, panel.y, panel.w - 2, STRIPE_HEIGHT},
                match_plan_context(&visit->plan, visit->services).seats[team].colour);
    const int count = visit->plan.seats.count / SIM_TEAMS;
    const int height = (panel.h - STATUS_HEIGHT - STRIPE_HEIGHT - THEME_GAP) / count;
    for (int i = 0; i < count; i++) {
        draw_player(canvas,
                    (struct rect){panel.x + 2 * THEME_MARGIN, panel.y + STRIPE_HEIGHT + i * height,
                                  panel.w - 3 * THEME_MARGIN, height},
                    visit, online_seat(team, i));
    }
    const struct rect status = {panel.x + THEME_GAP, panel.y + panel.h - STATUS_HEIGHT - THEME_GAP,
                                panel.w - 2 * THEME_GAP, STATUS_HEIGHT};
    theme_box(canvas, status, state->ready[team] ? THEME_GOOD : THEME_BACKGROUND);
    style.colour = state->ready[team] ? THEME_BACKGROUND : THEME_FAINT;
    text_draw(canvas, middle, status.y + (STATUS_HEIGHT - FONT_LARGE_HEIGHT + 1) / 2, style,
              state->ready[team] ? "Ready!" : "Not ready");
}

void lobby_view_draw(struct canvas *canvas, const struct visit *visit, int ticks)
{
    const struct rect menu = LOBBY_MENU_PANEL;
    const struct rect body = THEME_BODY;
    char title[RECORDING_LABEL_SIZE];
    snprintf(title, sizeof title, "%s online", visit->game->title);
    theme_header(canvas, title, NULL);
    badges_draw_link(canvas, visit->state, body.x + body.w, THEME_MARGIN - 1, true);
    theme_panel(canvas, menu);
    draw_news(
        canvas,
        (struct rect){menu.x + menu.w + THEME_GAP, menu.y, body.w - menu.w - THEME_GAP, menu.h},
        visit, ticks);
    const int top = menu.y + menu.h + THEME_GAP;
    const int width = (body.w - THEME_GAP) / SIM_TEAMS;
    for (int team = 0; team < SIM_TEAMS; team++) {
        draw_team(canvas,
                  (struct rect){body.x + team * (width + THEME_GAP), top, width,
                                body.y + body.h - THEME_GAP - top},
                  visit, team, ticks);
    }
}
