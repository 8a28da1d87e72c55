#include "core/shell/match/portrait.h"

#include "core/base/utf8.h"
#include "core/ui/theme.h"

#include <string.h>

enum { BACKING_TINT = 45, BADGE_INSET = 3, LARGEST_SCALE = 7, HOP = 2 };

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
    if (art->character_count == 0 || subject->seat.character < 0) {
        draw_badge(place->canvas, area, scale, subject);
        return;
    }
    /* A character's outline is dark, and so are the panels. */
    canvas_ellipse(place->canvas, area, canvas_mix(THEME_DIM, subject->seat.colour, BACKING_TINT));
    subject->game->action->view->draw_character(art, subject->seat.character, subject->team,
                                                subject->cheering, place->canvas, area.x, area.y,
                                                scale);
}

void portrait_add(struct ui *ui, struct services *services, struct portrait_subject subject,
                  struct ui_box box)
{
    subject.name = ui_format(ui, "%s", subject.name);
    const struct sitting sitting = {services, subject};
    box.width = int_max(box.width, VIEW_CHARACTER_SIZE);
    box.height = int_max(box.height, VIEW_CHARACTER_SIZE + (subject.standing ? HOP : 0));
    box.paint = paint;
    box.context = ui_keep(ui, &sitting, sizeof sitting);
    ui_picture(ui, box);
}
