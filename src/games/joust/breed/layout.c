#include "games/joust/breed/layout.h"

enum { LINE_WIDTH = 60, INDENT = 2, DEEPEST_INDENT = 12 };

struct page {
    struct buffer *out;
    int depth;
    size_t column; /* Not counting the indent. */
};

static void end_line(struct page *page)
{
    if (page->column > 0) {
        buffer_append(page->out, "\n", 1);
        page->column = 0;
    }
}

static void put(struct page *page, const struct buffer *code)
{
    if (page->column + code->size > LINE_WIDTH) {
        end_line(page);
    }
    const int indent = page->column == 0 ? INDENT * int_clamp(page->depth, 0, DEEPEST_INDENT) : 0;
    buffer_printf(page->out, "%*s%s", indent, "", code->data);
    page->column += code->size;
}

void layout_genome(const struct genome *genome, struct buffer *out)
{
    struct page page = {.out = out};
    struct buffer code = {0};
    for (int at = 0; at < genome->size;) {
        struct span item = genome_item(genome, at);
        buffer_resize(&code, 0);
        genome_print(genome, (struct span){at, int_min(item.end, at + LINE_WIDTH + 1)}, &code);
        const bool closes = item.end == at;
        const bool opens = code.size > LINE_WIDTH;
        if (opens || closes) {
            item.end = at + 1;
            buffer_resize(&code, 0);
            genome_print(genome, item, &code);
        }
        if (closes) {
            end_line(&page);
            page.depth--;
        }
        put(&page, &code);
        page.depth += opens;
        if (opens) {
            end_line(&page);
        }
        at = item.end;
    }
    end_line(&page);
    buffer_free(&code);
}
