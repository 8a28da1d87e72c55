/* Any caption, wrapped, with each name in its side's colour. */
#ifndef GAMES_JOUST_UI_ART_CAPTION_VIEW_H
#define GAMES_JOUST_UI_ART_CAPTION_VIEW_H

#include "core/ui/ui.h"
#include "games/joust/analysis/caption.h"

/* Centred, at the area's top. Returns its height. */
int caption_view_draw(const struct caption *caption, struct canvas *canvas, struct rect area,
                      struct text_style style);

void caption_view_add(struct ui *ui, const struct caption *caption);

#endif
