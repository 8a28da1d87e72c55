#include "games/joust/ui/hill/overview.h"

enum { MOST_PIXELS = 160, FRAME = 2 };

/* A pixel shows the mean of the cells that it covers. */
static uint32_t pixel_at(const struct matrix *matrix, int size, int x, int y)
{
    const int count = (int)matrix->hill->count;
    int sum = 0;
    int matches = 0;
    for (int row = y * count / size; row < (y + 1) * count / size; row++) {
        for (int column = x * count / size; column < (x + 1) * count / size; column++) {
            if (row != column) {
                sum += matrix_margin(matrix, row, column);
                matches++;
            }
        }
    }
    return matches > 0 ? matrix_colour(matrix, sum / matches) : THEME_SHADOW;
}

struct canvas overview_make(const struct matrix *matrix)
{
    const int size = int_min((int)matrix->hill->count, MOST_PIXELS);
    struct canvas picture = canvas_make(size, size, NULL);
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            canvas_plot(&picture, x, y, pixel_at(matrix, size, x, y));
        }
    }
    return picture;
}

struct overview {
    const struct matrix *matrix;
    const struct canvas *picture;
};

static struct rect square_in(struct rect box)
{
    const int side = int_max(1, int_min(box.w, box.h) - 2 * FRAME);
    return rect_centred(box, side, side);
}

static void paint(const void *context, const struct ui_place *place)
{
    const struct overview *overview = context;
    const struct matrix *matrix = overview->matrix;
    const struct canvas *picture = overview->picture;
    const struct rect square = square_in(place->rect);
    for (int y = 0; y < square.h; y++) {
        const uint32_t *pixels = canvas_row(picture, y * picture->height / square.h);
        for (int x = 0; x < square.w; x++) {
            canvas_plot(place->canvas, square.x + x, square.y + y,
                        pixels[x * picture->width / square.w]);
        }
    }
    const double cell = (double)square.w / (double)matrix->hill->count;
    const struct rect view = {
        square.x + (int)(matrix->left * cell), square.y + (int)(matrix->top * cell),
        int_max(1, (int)(matrix->columns * cell)), int_max(1, (int)(matrix->rows * cell))};
    canvas_outline(place->canvas, rect_inset(view, -1), THEME_GOLD);
    canvas_outline(place->canvas, rect_inset(view, -FRAME), THEME_SHADOW);
}

void overview_add(struct ui *ui, struct ui_box box, struct matrix *matrix,
                  const struct canvas *picture)
{
    const struct overview overview = {matrix, picture};
    box.id = "overview";
    box.paint = paint;
    box.context = ui_keep(ui, &overview, sizeof overview);
    const struct ui_event event =
        ui_custom(ui, box, (struct ui_control){"", .drags = true, .pointer_only = true});
    if (event.held || event.chosen) {
        const struct rect square = square_in(event.rect);
        const int count = (int)matrix->hill->count;
        matrix_centre(matrix, (event.y - square.y) * count / square.h,
                      (event.x - square.x) * count / square.w);
    }
}
