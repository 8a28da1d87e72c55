#include "core/shell/match/portrait.h"

#include "core/base/utf8.h"
#include "core/ui/theme.h"

#include <string.h>

enum { BACKING_TINT = 45, BADGE_INSET = 3 };

void portrait_draw(struct canvas *canvas, struct services *services, const struct game *game,
                   const struct view_seat *seat, const char *name, struct portrait portrait)
{
    const struct view_art *art = game_art(services, game);
    const int size = VIEW_CHARACTER_SIZE * portrait.scale;
    const struct rect area = {portrait.x, portrait.y, size, size};
    if (art->character_count > 0) {
        /* A character's outline is dark, and so are the panels. */
        canvas_ellipse(canvas, area, canvas_mix(THEME_DIM, seat->colour, BACKING_TINT));
        game->action->view->draw_character(art, seat->character, portrait.team, portrait.cheering,
                                           canvas, area.x, area.y, portrait.scale);
        return;
    }
    const struct text_style style = {
        .colour = THEME_BACKGROUND, .font = FONT_LARGE, .scale = portrait.scale};
    const struct rect letter = rect_centred(area, text_cell_width(style), text_cell_height(style));
    size_t first = 0;
    canvas_ellipse(canvas, rect_inset(area, BADGE_INSET * portrait.scale), seat->colour);
    text_draw_character(canvas, letter.x, letter.y + portrait.scale, style,
                        name[0] != '\0' ? utf8_next(name, strlen(name), &first) : '?');
}
