#include "games/volleyring/packs/adding/picker.h"

#include "games/volleyring/packs/adding/guess.h"
#include "games/volleyring/packs/adding/paint.h"

#include <stdio.h>

enum { LEAST_CELL_LINES = 2, CLOCK_PERIOD = 1 << 24 };

struct picker {
    struct scene scene;
    struct volley_draft *draft;
    enum volley_pose pose;
    int cursor;
    bool follows; /* The cursor has moved by itself, and must be brought into view. */
    int scroll_x; /* Of a sheet that is larger than its box. */
    int scroll_y;
    int ticks;
};

const char *volley_picker_describe(struct ui *ui, const struct volley_draft *draft,
                                   enum volley_pose pose)
{
    const struct volley_cells *cells = &draft->cutting.poses[pose];
    const struct volley_pose_kind *kind = &volley_pose_kinds[pose];
    if (cells->count == 0 && pose == VOLLEY_POSE_STAND) {
        return ui_format(ui, _("%s: the first cell, until you choose"), _(kind->label));
    }
    if (cells->count == 0 && kind->optional) {
        return ui_format(ui, _("%s: not shown, until you choose"), _(kind->label));
    }
    if (cells->count == 0) {
        return ui_format(ui, _("%s: borrowed from %s"), _(kind->label),
                         _(volley_pose_kinds[kind->fallback].label));
    }
    struct buffer numbers = {0};
    volley_cells_write(cells, &numbers);
    const char *text = ui_format(ui, P_("%s: cell %s", "%s: cells %s", cells->count),
                                 _(kind->label), numbers.data);
    buffer_free(&numbers);
    return text;
}

/* The start of a length that is scrolled in a shorter one, or in the middle of a longer. */
static int start_within(int start, int room, int length, int scroll)
{
    return start + (length <= room ? (room - length) / 2 : -int_clamp(scroll, 0, length - room));
}

/* All of it shows, unless its cells would then be too small to choose. */
static struct rect place_sheet(const struct picker *picker, struct rect box, struct ui_room room)
{
    const struct volley_grid *grid = &picker->draft->grid;
    const struct canvas *picture = grid->picture;
    const int least = int_max(room.target, LEAST_CELL_LINES * text_cell_height(room.text));
    const int side = int_min(grid->cell.w, grid->cell.h);
    struct rect sheet = volley_paint_place_sheet(picture, box);
    if (sheet.w * side < least * picture->width) {
        const int shown = side < least ? (least + side - 1) / side * side : least;
        sheet.w = picture->width * shown / side;
        sheet.h = picture->height * shown / side;
    }
    sheet.x = start_within(box.x, box.w, sheet.w, picker->scroll_x);
    sheet.y = start_within(box.y, box.h, sheet.h, picker->scroll_y);
    return sheet;
}

static void paint(const void *context, const struct ui_place *place)
{
    const struct picker *picker = context;
    const struct volley_grid *grid = &picker->draft->grid;
    const struct volley_cells *cells = &picker->draft->cutting.poses[picker->pose];
    const struct rect sheet = place_sheet(picker, place->rect, place->room);
    struct text_style style = place->room.text;
    style.colour = THEME_SHADOW;
    theme_panel(place->canvas, place->rect);
    volley_paint_sheet(place->canvas, grid, sheet, cells);
    for (int i = 0; i < cells->count; i++) {
        const struct rect cell = volley_paint_place_cell(grid, sheet, cells->items[i]);
        char order[16];
        const int digits = snprintf(order, sizeof order, "%d", i + 1);
        const int width = text_cell_width(style);
        canvas_fill(place->canvas,
                    (struct rect){cell.x, cell.y, digits * width + 2, text_cell_height(style)},
                    THEME_GOOD);
        for (int digit = 0; digit < digits; digit++) {
            text_draw_character(place->canvas, cell.x + 1 + digit * width, cell.y, style,
                                (uint32_t)order[digit]);
        }
    }
    const struct rect cursor = volley_paint_place_cell(grid, sheet, picker->cursor);
    for (int ring = 0; ring < 3 && !place->room.touch; ring++) {
        canvas_outline(place->canvas, rect_inset(cursor, ring - 1),
                       ring < 2 ? THEME_GOLD : THEME_SHADOW);
    }
}

/* False if the cell is empty, or the pose is full. */
static bool toggle(struct picker *picker)
{
    const struct volley_cells *old = &picker->draft->cutting.poses[picker->pose];
    struct volley_cells cells = {0};
    for (int i = 0; i < old->count; i++) {
        if (old->items[i] != picker->cursor) {
            volley_cells_add(&cells, old->items[i]);
        }
    }
    if (cells.count == old->count) {
        volley_guess_add_drawn(&cells, &picker->draft->grid, picker->cursor, 1, 1);
    }
    if (cells.count == old->count) {
        return false;
    }
    volley_draft_set_pose(picker->draft, picker->pose, &cells);
    return true;
}

static void scroll(struct picker *picker, const struct ui_event *event, struct ui_room room)
{
    const struct rect box = event->rect;
    const struct rect sheet = place_sheet(picker, box, room);
    const struct rect cell = volley_paint_place_cell(&picker->draft->grid, sheet, picker->cursor);
    picker->scroll_x = box.x - sheet.x - event->drag_x;
    picker->scroll_y = box.y - sheet.y - event->drag_y;
    *(sheet.h > box.h ? &picker->scroll_y : &picker->scroll_x) -= event->wheel * cell.h;
    if (picker->follows) {
        picker->scroll_x += int_clamp(0, cell.x + cell.w - box.x - box.w, cell.x - box.x);
        picker->scroll_y += int_clamp(0, cell.y + cell.h - box.y - box.h, cell.y - box.y);
    }
    picker->follows = false;
}

static void answer_sheet(struct picker *picker, struct ui *ui, const struct ui_event *event)
{
    const struct volley_grid *grid = &picker->draft->grid;
    int column = int_wrap(picker->cursor % grid->columns + event->across, grid->columns);
    int row = int_wrap(picker->cursor / grid->columns + event->down, grid->rows);
    const struct rect sheet = place_sheet(picker, event->rect, ui_room(ui));
    const bool on_sheet = rect_contains(sheet, event->x, event->y);
    if (event->pointed && on_sheet) {
        column =
            (int)((int64_t)(event->x - sheet.x) * grid->picture->width / sheet.w) / grid->cell.w;
        row = (int)((int64_t)(event->y - sheet.y) * grid->picture->height / sheet.h) / grid->cell.h;
    }
    picker->cursor =
        int_min(int_min(row, grid->rows - 1) * grid->columns + int_min(column, grid->columns - 1),
                volley_grid_count(grid) - 1);
    picker->follows |= event->across != 0 || event->down != 0;
    if (event->chosen && ((event->pointed && !on_sheet) || !toggle(picker))) {
        ui_play(ui, UI_SOUND_REFUSE);
    }
    scroll(picker, event, ui_room(ui));
}

static void show_pose(struct picker *picker, enum volley_pose pose)
{
    const struct volley_cells *cells = &picker->draft->cutting.poses[pose];
    picker->pose = pose;
    picker->cursor = cells->count > 0 ? cells->items[0] : picker->cursor;
    picker->follows = true;
}

static void add_head(const struct picker *picker, struct ui *ui)
{
    const struct ui_room room = ui_room(ui);
    const int side = (room.low || room.narrow ? 1 : 2) * VOLLEY_POSE_SIZE + 2 * THEME_GAP;
    const struct volley_showing showing = {
        .players = {picker->draft->sheet}, .pose = picker->pose, .ticks = picker->ticks};
    ui_row(ui, (struct ui_box){0});
    ui_picture(ui, (struct ui_box){.width = side,
                                   .height = side,
                                   .paint = volley_paint_pose,
                                   .context = ui_keep(ui, &showing, sizeof showing)});
    ui_column(ui, (struct ui_box){"cells", .grow = 1, .centred = true, .tight = true});
    ui_text(ui, (struct ui_look){.colour = THEME_GOLD, .size = UI_HEADING, .cut = true},
            volley_picker_describe(ui, picker->draft, picker->pose));
    if (!room.low) {
        ui_text(ui, UI_DIM, _("Choose its cells, in the order in which they play."));
    }
    ui_end(ui);
    ui_end(ui);
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct picker *picker = (struct picker *)scene;
    const struct volley_grid *grid = &picker->draft->grid;
    ui_begin(ui, _("Poses"));
    add_head(picker, ui);
    const struct ui_event event = ui_custom(
        ui,
        (struct ui_box){"sheet", .height = ui_lines(ui, 4), .grow = 1, .paint = paint,
                        .context = picker},
        (struct ui_control){_("Add or remove"), .first = true, .arrows = true, .drags = true});
    if (ui_has_input(ui)) {
        answer_sheet(picker, ui, &event);
    }
    const int turn = ui_action_pair(ui, "pose", ACTION_PREVIOUS, ACTION_NEXT, _("Pose"));
    if (turn != 0) {
        show_pose(picker, (enum volley_pose)int_wrap((int)picker->pose + turn, VOLLEY_POSE_COUNT));
        scroll(picker, &(struct ui_event){.rect = event.rect}, ui_room(ui));
    }
    struct volley_cells cells = {0};
    if (ui_action(ui, "row", ACTION_SPECIAL, _("Whole row"))) {
        volley_guess_add_drawn(&cells, grid, picker->cursor - picker->cursor % grid->columns,
                               grid->columns, 1);
        volley_draft_set_pose(picker->draft, picker->pose, &cells);
    }
    if (ui_action(ui, "clear", ACTION_EXTRA, _("Clear"))) {
        volley_draft_set_pose(picker->draft, picker->pose, &(struct volley_cells){0});
    }
    return ui_action(ui, "back", ACTION_BACK, _("Done")) ? scene_pop() : scene_stay();
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    (void)input;
    struct picker *picker = (struct picker *)scene;
    picker->ticks = (picker->ticks + 1) % CLOCK_PERIOD;
    return scene_stay();
}

struct scene *volley_picker_new(struct services *services, struct volley_draft *draft,
                                enum volley_pose pose)
{
    static const struct scene_type type = {
        .name = "pack_poses", .frame = frame, .update = update, .destroy = scene_free};
    struct picker *picker = scene_new(&type, services, sizeof *picker);
    picker->draft = draft;
    show_pose(picker, pose);
    return &picker->scene;
}
