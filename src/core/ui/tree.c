#include "core/ui/tree.h"

#include "core/base/hash.h"
#include "core/base/memory.h"
#include "core/ui/focus.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static void *keep(struct ui *ui, void *owned)
{
    ui->kept = memory_grow(ui->kept, &ui->kept_capacity, ui->kept_count + 1, sizeof *ui->kept);
    ui->kept[ui->kept_count++] = owned;
    return owned;
}

const void *ui_keep(struct ui *ui, const void *bytes, size_t size)
{
    return keep(ui, memory_copy(bytes, size));
}

const char *ui_copy(struct ui *ui, const char *text)
{
    return text != NULL ? keep(ui, memory_string(text)) : NULL;
}

const char *ui_format(struct ui *ui, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = memory_vprintf(format, arguments);
    va_end(arguments);
    return keep(ui, text);
}

void ui_clear(struct ui *ui)
{
    while (ui->kept_count > 0) {
        free(ui->kept[--ui->kept_count]);
    }
    for (enum ui_layer layer = 0; layer < UI_LAYER_COUNT; layer++) {
        struct ui_tree *tree = &ui->trees[layer];
        tree->root = tree->body = tree->bar = UI_NOWHERE;
    }
    ui->count = 0;
    ui->command_count = 0;
    ui->open = ui->open_below = UI_NOWHERE;
    ui->layer = ui->top = UI_LAYER_PAGE;
}

uint32_t ui_key_of(enum ui_layer layer, const char *id)
{
    return id != NULL ? hash_bytes(hash_u32(HASH_START, layer), id, strlen(id)) : 0;
}

struct ui_node *ui_open(struct ui *ui, struct ui_node node)
{
    const int index = ui->count++;
    ui->nodes = memory_grow(ui->nodes, &ui->capacity, (size_t)ui->count, sizeof *ui->nodes);
    node.box.id = ui_copy(ui, node.box.id);
    node.control.verb = ui_copy(ui, node.control.verb);
    node.control.others = ui_copy(ui, node.control.others);
    node.control.about = ui_copy(ui, node.control.about);
    node.kind = node.box.stacked ? UI_COLUMN : node.kind;
    node.key = ui_key_of(ui->layer, node.box.id);
    node.layer = ui->layer;
    node.parent = ui->open;
    node.first_child = node.last_child = node.next = UI_NOWHERE;
    if (node.parent != UI_NOWHERE) {
        struct ui_node *parent = &ui->nodes[node.parent];
        const int elder = parent->last_child;
        *(elder != UI_NOWHERE ? &ui->nodes[elder].next : &parent->first_child) = index;
        parent->last_child = index;
        node.box.owners |= parent->box.owners;
        node.box.hidden |= parent->box.hidden;
        node.box.large |= parent->box.large;
    }
    ui->open = index;
    ui->nodes[index] = node;
    return &ui->nodes[index];
}

struct ui_event ui_open_control(struct ui *ui, struct ui_node node)
{
    node.is_control = true;
    const struct ui_node *opened = ui_open(ui, node);
    struct ui_event event = ui_report(ui, opened->key);
    event.focused = focus_is_on(ui, opened);
    event.rect = ui_remember(ui, opened->key)->rect;
    return event;
}

void ui_end(struct ui *ui)
{
    if (ui->layer != UI_LAYER_PAGE && ui->open == ui->trees[ui->layer].body) {
        ui->layer = UI_LAYER_PAGE;
        ui->open = ui->open_below;
    } else {
        ui->open = ui->nodes[ui->open].parent;
    }
}

struct ui_node *ui_find(const struct ui *ui, uint32_t key)
{
    for (int i = 0; key != 0 && i < ui->count; i++) {
        if (ui->nodes[i].key == key) {
            return &ui->nodes[i];
        }
    }
    return NULL;
}

bool ui_is_within(const struct ui *ui, const struct ui_node *node, const struct ui_node *outer)
{
    while (node != NULL && node != outer) {
        node = ui_parent(ui, node);
    }
    return node != NULL;
}

struct ui_node *ui_scroller_of(const struct ui *ui, const struct ui_node *node)
{
    while (node != NULL && node->most_scroll == 0) {
        node = ui_parent(ui, node);
    }
    return node != NULL ? &ui->nodes[node - ui->nodes] : NULL;
}

struct ui_memory *ui_remember(struct ui *ui, uint32_t key)
{
    for (size_t i = 0; i < ui->memory_count; i++) {
        if (ui->memories[i].key == key) {
            return &ui->memories[i];
        }
    }
    ui->memories =
        memory_grow(ui->memories, &ui->memory_capacity, ui->memory_count + 1, sizeof *ui->memories);
    ui->memories[ui->memory_count] = (struct ui_memory){.key = key, .reveal = true};
    return &ui->memories[ui->memory_count++];
}

void ui_forget(struct ui *ui, enum ui_layer layer)
{
    size_t kept = 0;
    for (size_t i = 0; i < ui->memory_count; i++) {
        if (ui->memories[i].layer != layer) {
            ui->memories[kept++] = ui->memories[i];
        }
    }
    ui->memory_count = kept;
    memset(ui->trees[layer].focus, 0, sizeof ui->trees[layer].focus);
}

static size_t happening_of(const struct ui *ui, uint32_t key)
{
    size_t index = 0;
    while (index < ui->happening_count && ui->happenings[index].key != key) {
        index++;
    }
    return index;
}

struct ui_happening *ui_post(struct ui *ui, uint32_t key)
{
    const size_t index = happening_of(ui, key);
    if (index == ui->happening_count) {
        ui->happenings = memory_grow(ui->happenings, &ui->happening_capacity, ++ui->happening_count,
                                     sizeof *ui->happenings);
        ui->happenings[index] = (struct ui_happening){key, .row = UI_NOWHERE, .device = ui->device};
    }
    return &ui->happenings[index];
}

struct ui_happening ui_happened(const struct ui *ui, uint32_t key)
{
    const size_t index = happening_of(ui, key);
    return index < ui->happening_count
               ? ui->happenings[index]
               : (struct ui_happening){.row = UI_NOWHERE, .device = ui->device};
}

struct ui_event ui_report(struct ui *ui, uint32_t key)
{
    const struct ui_happening happening = ui_happened(ui, key);
    ui->device = happening.device;
    return happening.event;
}

bool ui_scroll(struct ui *ui, struct ui_node *node, int by)
{
    const int before = node->scroll;
    node->scroll = int_clamp(before + by, 0, node->most_scroll);
    ui_remember(ui, node->key)->scroll = node->scroll;
    return node->scroll != before;
}
