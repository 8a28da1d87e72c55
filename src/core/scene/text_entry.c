#include "core/scene/text_entry.h"

#include "core/base/memory.h"
#include "core/base/number.h"
#include "core/ui/field.h"
#include "core/ui/keyboard.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MEDIUM_STEP = 100, LARGE_STEP = 10000 };

struct entry {
    struct scene scene;
    struct text_entry request;
    char *title;
    char *help;
    char *verb;
    struct line line;
    struct ui_keyboard keyboard;
    struct error objection; /* Empty for none. */
};

/* Each word begins with a capital. */
static void choose_case(struct entry *entry)
{
    const size_t at = line_selection(&entry->line).start;
    if (!entry->request.capitals && !entry->request.verbatim) {
        entry->keyboard.capitals = at == 0 || entry->line.text.data[at - 1] == ' ';
    }
}

static void follow_edit(struct entry *entry, struct ui *ui, enum line_outcome outcome)
{
    const size_t longest = entry->request.longest;
    struct error *objection = &entry->objection;
    objection->message[0] = '\0';
    if (outcome == LINE_FULL && longest != 0) {
        snprintf(objection->message, sizeof objection->message,
                 P_("There is room for %d letter.", "There is room for %d letters.", longest),
                 (int)longest);
    } else if (outcome == LINE_FULL) {
        error_format(objection, "That is too long.");
    } else if (outcome == LINE_CLIPBOARD_EMPTY) {
        error_format(objection, "The clipboard has no text to give.");
    } else if (outcome == LINE_PASTE_FAILED) {
        error_format(objection, "The clipboard did not deliver its text.");
    }
    if (outcome != LINE_DONE) {
        ui_play(ui, UI_SOUND_REFUSE);
    }
    choose_case(entry);
}

static void press(struct entry *entry, struct ui *ui, struct stroke stroke)
{
    follow_edit(entry, ui, line_press(&entry->line, stroke, entry->scene.services->desktop));
}

static void paste(struct entry *entry, struct ui *ui)
{
    const struct desktop_sharing *sharing = entry->scene.services->desktop->sharing;
    if (sharing == NULL || sharing->fetch_clipboard == NULL || !sharing->fetch_clipboard()) {
        press(entry, ui, (struct stroke){'v', .control = true});
    }
}

static void step_number(struct entry *entry, int step)
{
    const uint32_t highest = entry->request.highest;
    uint64_t value = 0;
    struct error ignored;
    number_parse(buffer_text(&entry->line.text), 0, highest, &value, &ignored);
    const int64_t wanted = (int64_t)value + step;
    char *text = memory_printf("%lu", (unsigned long)(wanted < 0         ? 0
                                                      : wanted > highest ? highest
                                                                         : wanted));
    line_set(&entry->line, text);
    line_select_all(&entry->line);
    entry->objection.message[0] = '\0';
    free(text);
}

static int add_step(struct ui *ui, const char *id, enum action less, enum action more, int size)
{
    return size *
           ui_command(ui, (struct ui_command){id, ui_format(ui, _("By %d"), size), action_bit(more),
                                              action_bit(less), .repeats = true, .shortcut = true});
}

static void add_steps(struct entry *entry, struct ui *ui, int step)
{
    if (ui_focused(ui, "text")) {
        ui_note(ui, TEXT_DOWN TEXT_UP, ui_format(ui, _("By %d"), 1));
    }
    step += add_step(ui, "hundreds", ACTION_PREVIOUS, ACTION_NEXT, MEDIUM_STEP);
    step += add_step(ui, "thousands", ACTION_REWIND, ACTION_FORWARD, LARGE_STEP);
    if (step != 0) {
        step_number(entry, step);
    }
}

static bool finish(struct entry *entry, struct ui *ui)
{
    const bool trims = !entry->request.verbatim;
    const char *text = buffer_text(&entry->line.text);
    text += trims ? strspn(text, " ") : 0;
    size_t size = strlen(text);
    while (trims && size > 0 && text[size - 1] == ' ') {
        size--;
    }
    char *answer = memory_copy(text, size);
    const bool accepted = entry->request.accept(entry->request.context, answer, &entry->objection);
    free(answer);
    ui_play(ui, accepted ? UI_SOUND_CHOOSE : UI_SOUND_REFUSE);
    return accepted;
}

/* These two return whether the user is done. */

/* The button stands beside the field, where a phone's keyboard covers neither. */
static bool add_field(struct entry *entry, struct ui *ui)
{
    const bool number = entry->request.highest != 0;
    const struct ui_field field = {"text", entry->scene.services->desktop, entry->verb,
                                   .alone = true, .spins = number};
    ui_row(ui, (struct ui_box){0});
    const struct ui_typed typed = ui_field(ui, field, &entry->line);
    ui_column(ui, (struct ui_box){.centred = true});
    const bool agreed =
        ui_button_with(ui, (struct ui_button){"done", entry->verb, .primary = true});
    ui_end(ui);
    ui_end(ui);
    if (typed.edited) {
        follow_edit(entry, ui, typed.outcome);
    }
    if (number) {
        add_steps(entry, ui, typed.spin);
    }
    return typed.entered || agreed;
}

static bool add_commands(struct entry *entry, struct ui *ui)
{
    if (ui_command(ui, (struct ui_command){"backspace", _("Erase"), action_bit(ACTION_EXTRA),
                                           .repeats = true, .shortcut = true}) != 0) {
        press(entry, ui, (struct stroke){.key = STROKE_BACKSPACE});
    }
    if (ui_command(ui, (struct ui_command){"paste", _("Paste"), action_bit(ACTION_SPECIAL),
                                           .control = 'v'}) != 0) {
        paste(entry, ui);
    }
    return ui_command(ui, (struct ui_command){"finish", entry->verb, action_bit(ACTION_START),
                                              .shortcut = true,
                                              .unlisted = ui_focused(ui, "text")}) != 0;
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct entry *entry = (struct entry *)scene;
    const struct ui_room room = ui_room(ui);
    const bool objects = entry->objection.message[0] != '\0';
    /* Keys for fingers are large, so on a low screen they need all of its width. */
    const int width = room.low && room.target > 0 ? room.columns : UI_KEYBOARD_WIDTH;
    ui_modal(ui, (struct ui_dialog){.title = entry->title,
                                    .width = ui_cells(ui, width),
                                    .at_top = room.target > 0,
                                    .typing = true});
    bool done = add_field(entry, ui);
    ui_column(ui, (struct ui_box){.height = ui_lines(ui, 1)});
    ui_text(ui, UI_IN(objects ? THEME_BAD : THEME_DIM),
            objects ? entry->objection.message : entry->help);
    ui_end(ui);
    const uint32_t key = ui_keyboard(ui, &entry->keyboard);
    if (key != 0) {
        press(entry, ui, (struct stroke){.key = key});
    }
    done = add_commands(entry, ui) || done;
    const bool cancelled = ui_action(ui, "back", ACTION_BACK, _("Cancel"));
    return cancelled || (done && finish(entry, ui)) ? scene_pop() : scene_stay();
}

static void destroy(struct scene *scene)
{
    struct entry *entry = (struct entry *)scene;
    line_free(&entry->line);
    free(entry->title);
    free(entry->help);
    free(entry->verb);
    free(entry);
}

struct scene *text_entry_new(struct services *services, struct text_entry request)
{
    static const struct scene_type type = {
        .name = "text entry", .overlay = true, .frame = frame, .destroy = destroy};
    struct entry *entry = memory_new(1, sizeof *entry);
    *entry = (struct entry){
        .scene = {.type = &type, .services = services, .still = true},
        .request = request,
        .title = memory_string(request.title),
        .help = memory_string(request.help != NULL ? request.help : ""),
        .verb = memory_string(request.verb != NULL ? request.verb : _("Done")),
        .line = {.longest = request.longest, .most_bytes = request.most_bytes},
        .keyboard = {.digits = request.highest != 0,
                     .first = !request.selected,
                     .capitals = request.capitals},
    };
    line_set(&entry->line, request.text != NULL ? request.text : "");
    if (request.selected) {
        line_select_all(&entry->line);
    }
    choose_case(entry);
    return &entry->scene;
}
