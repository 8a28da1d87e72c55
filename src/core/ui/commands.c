#include "core/ui/commands.h"

#include "core/base/hash.h"
#include "core/base/memory.h"
#include "core/ui/tree.h"

/* Apart from that of a control with the same id. */
static uint32_t key_of(const struct ui *ui, const char *id)
{
    return id != NULL ? hash_u32(ui_key_of(ui->layer, id), 0) : 0;
}

static uint32_t add(struct ui *ui, struct ui_command command, const char *keys)
{
    const uint32_t key = key_of(ui, command.id);
    command.id = ui_copy(ui, command.id);
    command.label = ui_copy(ui, command.label);
    ui->commands = memory_grow(ui->commands, &ui->command_capacity, ui->command_count + 1,
                               sizeof *ui->commands);
    ui->commands[ui->command_count++] =
        (struct ui_given_command){command, ui_copy(ui, keys), key, ui->layer};
    return key;
}

int ui_command(struct ui *ui, struct ui_command command)
{
    return ui_report(ui, add(ui, command, NULL)).across;
}

int ui_given_by(const struct ui *ui, const char *id, enum device device)
{
    return device != DEVICE_NONE ? ui_happened(ui, key_of(ui, id)).steps[device] : 0;
}

bool ui_action(struct ui *ui, const char *id, enum action action, const char *label)
{
    return ui_command(ui, (struct ui_command){.id = id, label, action_bit(action)}) != 0;
}

bool ui_back(struct ui *ui)
{
    return ui_action(ui, "back", ACTION_BACK, _("Back"));
}

int ui_action_pair(struct ui *ui, const char *id, enum action less, enum action more,
                   const char *label)
{
    return ui_command(
        ui, (struct ui_command){id, label, action_bit(more), action_bit(less), .repeats = true});
}

void ui_note(struct ui *ui, const char *keys, const char *label)
{
    add(ui, (struct ui_command){.label = label, .shortcut = true}, keys);
}

const char *ui_action_name(struct ui *ui, enum action action)
{
    const struct ui_surroundings *around = &ui->surroundings;
    return ui_copy(ui, around->name_action(around->context, ui->input.device, action).text);
}
