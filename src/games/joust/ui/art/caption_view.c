#include "games/joust/ui/art/caption_view.h"

static void find_spans(const struct caption *caption, struct text_span spans[CAPTION_MAX_NAMES])
{
    for (size_t i = 0; i < caption->name_count; i++) {
        const struct caption_name name = caption->names[i];
        spans[i] = (struct text_span){name.start, name.end, theme_side_colour((int)name.side)};
    }
}

int caption_view_draw(const struct caption *caption, struct canvas *canvas, struct rect area,
                      struct text_style style)
{
    struct text_span spans[CAPTION_MAX_NAMES];
    find_spans(caption, spans);
    style.align = TEXT_ALIGN_CENTRE;
    return text_draw_spans(canvas, area, style, caption->text, spans, caption->name_count);
}

void caption_view_add(struct ui *ui, const struct caption *caption)
{
    struct text_span spans[CAPTION_MAX_NAMES];
    find_spans(caption, spans);
    ui_text(ui, (struct ui_look){.spans = spans, .span_count = caption->name_count}, caption->text);
}
