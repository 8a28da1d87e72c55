#include "core/ui/tree.h"
#include "core/ui/widgets.h"

struct ui_rows ui_list(struct ui *ui, struct ui_list list, int *selected)
{
    list.box.scrolls = true;
    list.control.pointer_only |= list.count == 0;
    const struct ui_event event =
        ui_open_control(ui, (struct ui_node){UI_LIST, .box = list.box, .control = list.control,
                                             .rows = list.count});
    struct ui_node *node = &ui->nodes[ui->open];
    const int row = ui_happened(ui, node->key).row;
    const bool moved = row != UI_NOWHERE && row != *selected;
    *selected = int_clamp(moved ? row : *selected, 0, list.count - 1);

    struct ui_memory *memory = ui_remember(ui, node->key);
    /* What the mouse is over must not move from under it. */
    memory->reveal |= *selected != memory->selected && !event.pointed;
    memory->selected = *selected;
    const int height = int_max(memory->row_height, ui_lines(ui, 1));
    const int last = (memory->scroll + int_max(1, memory->rect.h) - 1) / height;
    node->first_row = int_clamp(memory->scroll / height, 0, list.count - 1);
    return (struct ui_rows){
        .first = node->first_row,
        .end = int_min(last + 1, list.count),
        .focused = event.focused,
        .moved = moved,
        .chosen = event.chosen && !(moved && event.by_finger && list.looks_first),
        .across = event.across,
    };
}

void ui_list_row(struct ui *ui, int index)
{
    const struct ui_node *list = &ui->nodes[ui->open];
    const bool selected = ui_remember(ui, list->key)->selected == index;
    ui_open(ui, (struct ui_node){UI_ROW,
                                 UI_SKIN_LIST_ROW,
                                 {ui_format(ui, "%s-%d", list->box.id, index), .index = index},
                                 .is_control = true,
                                 .control = {.pointer_only = true},
                                 .pad_x = ui->gap + 2,
                                 .pad_y = ui->gap / 2,
                                 .selected = selected});
}
