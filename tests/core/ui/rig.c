#include "core/ui/rig.h"

#include "core/base/memory.h"
#include "core/ui/focus.h"

#include <stdlib.h>

const struct display rig_desktop = {1280, 720, .density = 100};
const struct display rig_phone = {390, 844, .density = 100, .touch = true};

static const struct input idle = {.code = INPUT_NO_CODE};

static const struct sprite *block_glyph(void *context, enum font font, uint32_t character)
{
    static const struct sprite block = {4, 4, {{0xF0}, {0xF0}, {0xF0}, {0xF0}}};
    (void)context;
    (void)font;
    (void)character;
    return &block;
}

static struct label name_action(const void *context, enum device device, enum action action)
{
    (void)context;
    (void)device;
    return (struct label){{(char)('a' + action)}};
}

static struct label name_key(const void *context, int code)
{
    (void)context;
    (void)code;
    return (struct label){"Key"};
}

struct rig *rig_new(struct display display, ui_builder *build, void *context)
{
    struct rig *rig = memory_new(1, sizeof *rig);
    *rig = (struct rig){{.glyph = block_glyph}, .ui = ui_new(), build, context, .input = idle};
    rig->screen = screen_make(&rig->fonts);
    screen_show_on(&rig->screen, display);
    rig_describe(rig);
    return rig;
}

void rig_free(struct rig *rig)
{
    ui_free(rig->ui);
    screen_free(&rig->screen);
    free(rig);
}

void rig_describe(struct rig *rig)
{
    const struct ui_surroundings surroundings = {&rig->screen, rig->notice,
                                                 .name_action = name_action, name_key};
    ui_describe(rig->ui, surroundings, &idle, rig->build, rig->context);
}

void rig_draw(struct rig *rig)
{
    screen_clear(&rig->screen, THEME_BACKGROUND);
    ui_draw(rig->ui, &rig->screen);
}

void rig_tick(struct rig *rig, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        ui_tick(rig->ui);
        if (ui_is_stirred(rig->ui, &rig->input)) {
            ui_react(rig->ui, &rig->input, rig->build, rig->context);
        }
        rig_describe(rig);
        const struct input last = rig->input;
        rig->input = idle;
        for (int i = 0; i < INPUT_MAX_FINGERS; i++) {
            rig->input.fingers[i] = last.fingers[i];
            rig->input.fingers[i].began = rig->input.fingers[i].ended = false;
        }
    }
}

void rig_press(struct rig *rig, enum device device, enum action action)
{
    struct input *input = &rig->input;
    input->active = true;
    input->device = device;
    input->pressed = input->repeated = input->devices[device].pressed = action_bit(action);
    rig_tick(rig, 1);
}

void rig_finger(struct rig *rig, int finger, int x, int y, bool down)
{
    struct finger *own = &rig->input.fingers[finger];
    const bool began = down && !own->down;
    *own = (struct finger){
        down, began, own->down && !down, x, y, began ? x : own->start_x, began ? y : own->start_y};
    rig->input.active = true;
    rig_tick(rig, 1);
}

void rig_point(struct rig *rig, const char *id)
{
    const struct rect middle = rect_centred(rig_node(rig, id)->rect, 0, 0);
    rig->input.mouse = (struct mouse){middle.x, middle.y, .moved = true};
    rig->input.active = true;
    rig_tick(rig, 1);
}

void rig_tap(struct rig *rig, const char *id)
{
    const struct rect middle = rect_centred(rig_node(rig, id)->rect, 0, 0);
    rig_finger(rig, 0, middle.x, middle.y, true);
    rig_finger(rig, 0, middle.x, middle.y, false);
}

bool rig_has(const struct rig *rig, const char *id)
{
    return ui_find(rig->ui, ui_key_of(rig->ui->top, id)) != NULL;
}

const struct ui_node *rig_node(const struct rig *rig, const char *id)
{
    if (!rig_has(rig, id)) {
        fail_msg("nothing has the id \"%s\"", id);
    }
    return ui_find(rig->ui, ui_key_of(rig->ui->top, id));
}

const char *rig_focus(const struct rig *rig, enum device device)
{
    return focus_node(rig->ui, focus_of_device(rig->ui, device))->box.id;
}
