#include "core/shell/match/portrait.h"

#include "core/base/utf8.h"
#include "core/ui/theme.h"

#include <string.h>

enum { BACKING_TINT = 45, BADGE_INSET = 3, LARGEST_SCALE = 7, HOP = 2 };

void portrait_draw(struct canvas *canvas, struct services *services, const struct game *game,
                   const struct view_seat *seat, const char *name, struct portrait portrait)
{
    const struct view_art *art = game_art(services, game);
    const int size = VIEW_CHARACTER_SIZE * portrait.scale;
    const struct rect area = {portrait.x, portrait.y, size, size};
    if (art->character_count > 0 && seat->character >= 0) {
        /* A character's outline is dark, and so are the panels. */
        canvas_ellipse(canvas, area, canvas_mix(THEME_DIM, seat->colour, BACKING_TINT));
        game->action->view->draw_character(art, seat->character, portrait.team, portrait.cheering,
                                           canvas, area.x, area.y, portrait.scale);
        return;
    }
    const struct text_style style = {
        .colour = THEME_BACKGROUND, .font = FONT_LARGE, .scale = portrait.scale};
    const char *initial = name[0] != '\0' ? name : "?";
    size_t end = 0;
    const int cells = utf8_next_letter(initial, strlen(initial), &end);
    const struct rect letter =
        rect_centred(area, cells * text_cell_width(style), text_cell_height(style));
    canvas_ellipse(canvas, rect_inset(area, BADGE_INSET * portrait.scale), seat->colour);
    text_draw_letter(canvas, letter.x, letter.y + (cells == 1) * portrait.scale, style, initial,
                     end);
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
    portrait_draw(place->canvas, sitting->services, subject->game, &subject->seat, subject->name,
                  (struct portrait){area.x, area.y, scale, subject->team, subject->cheering});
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
