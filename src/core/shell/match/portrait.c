#include "core/shell/match/portrait.h"

#include "core/base/utf8.h"
#include "core/game/lineup.h"
#include "core/gfx/contrast.h"

#include <string.h>

enum { BACKING_TINT = 45, BADGE_INSET = 3, LARGEST_SCALE = 7, HOP = 2 };

struct portrait_subject portrait_of_seat(struct services *services, const struct match_plan *plan,
                                         int seat)
{
    const struct view_context context = match_plan_context(plan, services);
    const char *name = lineup_name(plan->game, game_art(services, plan->game), &context, seat);
    return (struct portrait_subject){plan->game, context.seats[seat], name, .team = sim_team(seat)};
}

struct portrait_subject portrait_of_player(struct ui *ui, struct services *services,
                                           const struct game *game, int player)
{
    static const struct seats anyone = {{(enum seat)DEVICE_CURSOR_KEYS, SEAT_EASY}, SIM_TEAMS};
    static const uint32_t colours[] = {THEME_FIRST, THEME_SECOND, THEME_GOOD, THEME_BAD,
                                       THEME_GOLD};
    struct match_plan plan = match_plan_make(services->store, game, anyone);
    const bool has_character = match_plan_seat(&plan, services->store, 0, player);
    struct view_seat seat = match_plan_context(&plan, services).seats[0];
    seat.name = ui_format(ui, "%s", seat.name);
    if (!has_character) {
        const bool guest = player == PLAYERS_GUEST;
        seat.character = guest || game_art(services, game)->character_count > 0 ? -1 : 0;
        seat.colour = guest ? THEME_EDGE : colours[player % (int)COUNT_OF(colours)];
    }
    return (struct portrait_subject){game, seat, .name = seat.name};
}

static void draw_badge(struct canvas *canvas, struct rect area, int scale,
                       const struct portrait_subject *subject)
{
    const struct text_style style = {
        .colour = THEME_BACKGROUND, .font = FONT_LARGE, .scale = scale};
    const char *initial = subject->name[0] != '\0' ? subject->name : "?";
    size_t end = 0;
    const int cells = utf8_next_letter(initial, strlen(initial), &end);
    const struct rect letter =
        rect_centred(area, cells * text_cell_width(style), text_cell_height(style));
    canvas_ellipse(canvas, rect_inset(area, BADGE_INSET * scale), subject->seat.colour);
    text_draw_letter(canvas, letter.x, letter.y + (cells == 1) * scale, style, initial, end);
}

struct sitting {
    struct services *services;
    struct portrait_subject subject;
};

static void paint(const void *context, const struct ui_place *place)
{
    const struct sitting *sitting = context;
    const struct portrait_subject *subject = &sitting->subject;
    const struct rect rect = place->rect;
    const int height = VIEW_CHARACTER_SIZE + (subject->standing ? HOP : 0);
    const int scale =
        int_clamp(int_min(rect.w / VIEW_CHARACTER_SIZE, rect.h / height), 1, LARGEST_SCALE);
    struct rect area = rect_centred(rect, scale * VIEW_CHARACTER_SIZE, scale * VIEW_CHARACTER_SIZE);
    if (subject->standing) {
        area.y = rect.y + rect.h - area.h - subject->hopping * HOP * scale;
    }
    const struct view_art *art = game_art(sitting->services, subject->game);
    const struct view *view = subject->game->action->view;
    if (view->draw_character == NULL || subject->seat.character < 0) {
        draw_badge(place->canvas, area, scale, subject);
        return;
    }
    if (art->character_count > 0) { /* A character's outline is dark, and so are the panels. */
        canvas_ellipse(place->canvas, area,
                       canvas_mix(THEME_DIM, subject->seat.colour, BACKING_TINT));
    }
    view->draw_character(art, &subject->seat, subject->team, subject->act, place->canvas, area.x,
                         area.y, scale);
}

void portrait_add(struct ui *ui, struct services *services, struct portrait_subject subject,
                  struct ui_box box)
{
    subject.name = ui_format(ui, "%s", subject.name);
    subject.seat.name = ui_format(ui, "%s", subject.seat.name);
    const struct sitting sitting = {services, subject};
    box.width = int_max(box.width, VIEW_CHARACTER_SIZE);
    box.height = int_max(box.height, VIEW_CHARACTER_SIZE + (subject.standing ? HOP : 0));
    box.paint = paint;
    box.context = ui_keep(ui, &sitting, sizeof sitting);
    ui_picture(ui, box);
}

void portrait_add_name(struct ui *ui, struct portrait_subject subject, int seat, enum ui_size size)
{
    ui_row(ui, (struct ui_box){.centred = true});
    ui_seat_mark(ui, seat, contrast_readable(subject.seat.colour, THEME_PLATE));
    ui_text(ui, (struct ui_look){.size = size, .cut = subject.seat.name[0] != '\0'}, subject.name);
    ui_end(ui);
}
