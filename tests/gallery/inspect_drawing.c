#include "gallery/inspection.h"

#include "core/base/memory.h"
#include "core/gfx/contrast.h"

#include <stdlib.h>
#include <string.h>

static const double least_contrast = 4.5;

/* Of the pixels behind a line, so many may be too like it: a star in the sky, or a rule. */
enum { MOST_FAINT_PERCENT = 10, QUOTE_SIZE = 96 };

struct line {
    struct rect place; /* As much as shows. */
    bool whole;
    uint32_t colour;
    char text[QUOTE_SIZE];
};

/* Only what was drawn since the screen was last veiled counts, as the rest is behind a dialog. */
struct watcher {
    const struct ui *ui;
    const struct screen *screen;
    int veils;
    struct line *lines;
    size_t count;
    size_t capacity;
    struct buffer faults;
};

/* Text that has the stage behind it could be on anything. */
static void inspect_contrast(struct watcher *watcher, const struct canvas *canvas,
                             const struct line *line)
{
    const struct rect place = line->place;
    uint32_t last = line->colour;
    uint32_t worst = last;
    bool faint = true;
    int count = 0;
    for (int y = place.y; y < place.y + place.h; y++) {
        for (int x = place.x; x < place.x + place.w; x++) {
            const uint32_t paper = canvas_row(canvas, y)[x];
            if (paper != last) {
                last = paper;
                faint = (paper & CANVAS_CLEAR) != 0 ||
                        contrast_between(paper, line->colour) < least_contrast;
            }
            worst = faint ? paper : worst;
            count += faint;
        }
    }
    if (line->whole && 100 * count > MOST_FAINT_PERCENT * place.w * place.h) {
        inspection_report(&watcher->faults, "\"%s\" has too little contrast: %06X on %s%06X",
                          line->text, (unsigned)line->colour,
                          (worst & CANVAS_CLEAR) != 0 ? "the stage " : "",
                          (unsigned)(worst & ~CANVAS_CLEAR));
    }
}

static bool is_scrolling_edge(const struct ui *ui, int y)
{
    bool edge = false;
    for (int i = 0; i < ui->count; i++) {
        const struct ui_node *node = &ui->nodes[i];
        edge = edge || ((node->most_scroll > 0 || node->control.drags) &&
                        (node->rect.y == y || node->rect.y + node->rect.h == y));
    }
    return edge;
}

static bool is_clipped(const struct ui *ui, struct rect place, struct rect clip)
{
    const int foot = clip.y + clip.h;
    return place.x < clip.x || place.x + place.w > clip.x + clip.w ||
           (place.y < clip.y && !is_scrolling_edge(ui, clip.y)) ||
           (place.y + place.h > foot && !is_scrolling_edge(ui, foot));
}

static void watch(void *context, const struct canvas *canvas, const struct text_drawn *drawn)
{
    struct watcher *watcher = context;
    const struct screen *screen = watcher->screen;
    if (screen->veils != watcher->veils) {
        watcher->veils = screen->veils;
        watcher->count = 0;
        buffer_resize(&watcher->faults, 0);
    }
    struct line line = {rect_intersect(drawn->place, canvas->clip), .colour = drawn->style.colour};
    line.whole = rect_equal(line.place, drawn->place);
    snprintf(line.text, sizeof line.text, "%.*s", (int)drawn->size, drawn->text);
    if (line.text[strspn(line.text, " ")] == '\0' && !drawn->cut) {
        return;
    }
    if (drawn->cut && strstr(drawn->text + drawn->size, INSPECTION_MESSAGE_END) != NULL) {
        inspection_report(&watcher->faults, "\"%s\" is cut short", line.text);
    }
    if (is_clipped(watcher->ui, drawn->place, canvas->clip)) {
        inspection_report(&watcher->faults, "\"%s\" is clipped", line.text);
    }
    if (canvas != &screen->canvas) {
        return;
    }
    if (screen->display.touch &&
        100 * drawn->place.h * screen->sizes.scale < DISPLAY_LEAST_TEXT * screen->display.density) {
        inspection_report(&watcher->faults, "\"%s\" is too small to read", line.text);
    }
    inspect_contrast(watcher, canvas, &line);
    for (size_t i = 0; i < watcher->count; i++) {
        if (!rect_empty(rect_intersect(watcher->lines[i].place, line.place))) {
            inspection_report(&watcher->faults, "\"%s\" overlaps \"%s\"", line.text,
                              watcher->lines[i].text);
        }
    }
    watcher->lines =
        memory_grow(watcher->lines, &watcher->capacity, watcher->count + 1, sizeof line);
    watcher->lines[watcher->count++] = line;
}

static bool still_shows(const struct canvas *canvas, const struct line *line)
{
    for (int y = line->place.y; y < line->place.y + line->place.h; y++) {
        for (int x = line->place.x; x < line->place.x + line->place.w; x++) {
            if (canvas_row(canvas, y)[x] == line->colour) {
                return true;
            }
        }
    }
    return false;
}

void inspection_of_drawing(const struct ui *ui, const struct screen *screen, struct fonts *fonts,
                           void (*draw)(void *context), void *context, struct buffer *faults)
{
    struct watcher watcher = {.ui = ui, .screen = screen};
    fonts->watch = watch;
    fonts->watcher = &watcher;
    draw(context);
    fonts->watch = NULL;
    for (size_t i = 0; i < watcher.count; i++) {
        if (watcher.lines[i].whole && !still_shows(&screen->canvas, &watcher.lines[i])) {
            inspection_report(&watcher.faults, "\"%s\" is painted over", watcher.lines[i].text);
        }
    }
    for (const char *line = buffer_text(&watcher.faults); *line != '\0';
         line += strcspn(line, "\n") + 1) {
        inspection_report(faults, "%.*s", (int)strcspn(line, "\n"), line);
    }
    buffer_free(&watcher.faults);
    free(watcher.lines);
}
