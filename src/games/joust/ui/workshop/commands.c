#include "games/joust/ui/workshop/commands.h"

#include "core/ui/commands.h"
#include "core/ui/widgets.h"

#include <ctype.h>

enum { COLUMN_CELLS = 36, MENU_CELLS = 86 };

enum column { COLUMN_NONE, COLUMN_LEFT, COLUMN_RIGHT };

struct entry {
    enum command command;
    enum column column;
    const char *id;
    const char *label;
    uint32_t key; /* It is pressed with Ctrl. */
    bool shift;
    bool ruled; /* A line parts it from those above. */
};

/* In the menu's order. */
static const struct entry entries[] = {
    {COMMAND_SAVE, COLUMN_LEFT, "save", N_("Save"), .key = 's'},
    {COMMAND_SAVE_AS, COLUMN_LEFT, "save-as", N_("Save as…"), 's', .shift = true},
    {COMMAND_OPEN, COLUMN_LEFT, "open", N_("Open…"), .key = 'o'},
    {COMMAND_NEW, COLUMN_LEFT, "new", N_("New warrior"), .key = 'n'},
    {COMMAND_REVERT, COLUMN_LEFT, "revert", .label = N_("Take back all unsaved edits")},
    {COMMAND_DOWNLOAD, COLUMN_LEFT, "download", .label = N_("Download")},
    {COMMAND_UPLOAD, COLUMN_LEFT, "upload", .label = N_("Open from this device…")},
    {COMMAND_SELECT_ALL, COLUMN_LEFT, "select-all", N_("Select all"), 'a', .ruled = true},
    {COMMAND_CUT, COLUMN_LEFT, "cut", N_("Cut"), .key = 'x'},
    {COMMAND_COPY, COLUMN_LEFT, "copy", N_("Copy"), .key = 'c'},
    {COMMAND_PASTE, COLUMN_LEFT, "paste", N_("Paste"), .key = 'v'},
    {COMMAND_CHOOSE_HILL, COLUMN_LEFT, "hill", N_("Choose the hill…"), 'h', .ruled = true},
    {COMMAND_SWITCH_RULES, COLUMN_LEFT, "rules", N_("Switch the rules"), .key = 'r'},
    {COMMAND_SUBMIT, COLUMN_RIGHT, "submit", .label = N_("Submit to the hill…")},
    {COMMAND_PROFILE, COLUMN_RIGHT, "profile", N_("Profile"), .key = 'p'},
    {COMMAND_TUNE, COLUMN_RIGHT, "tune", N_("Tune its counts"), .key = 't'},
    {COMMAND_BREED, COLUMN_RIGHT, "breed", N_("Breed from it"), 't', .shift = true},
    {COMMAND_RUN_TO_CURSOR, COLUMN_RIGHT, "run", N_("Run to the cursor"), .key = STROKE_ENTER},
    {COMMAND_GO_TO_CYCLE, COLUMN_RIGHT, "cycle", N_("Go to a cycle…"), .key = 'j'},
    {COMMAND_FIND, COLUMN_RIGHT, "find", N_("Find…"), 'f', .ruled = true},
    {COMMAND_FIND_NEXT, COLUMN_RIGHT, "next", N_("Find the next"), .key = 'g'},
    {COMMAND_FIND_PREVIOUS, COLUMN_RIGHT, "previous", N_("Find the one before"), 'g',
     .shift = true},
    {COMMAND_BRACKET, COLUMN_RIGHT, "bracket", N_("Go to the matching bracket"), .key = 'b'},
    {COMMAND_PROBLEM, COLUMN_RIGHT, "error", N_("Go to the error"), .key = 'e'},
    {COMMAND_MENU, COLUMN_NONE, .key = 'm'},
};

enum command commands_find(struct stroke stroke)
{
    for (size_t i = 0; i < COUNT_OF(entries) && stroke.control; i++) {
        if (entries[i].key == stroke.key && entries[i].shift == stroke.shift) {
            const enum command command = entries[i].command;
            return command >= COMMAND_SELECT_ALL && command <= COMMAND_PASTE ? COMMAND_NONE
                                                                             : command;
        }
    }
    return COMMAND_NONE;
}

struct stroke commands_stroke(enum command command)
{
    const struct entry *entry = entries;
    while (entry->command != command) {
        entry++;
    }
    return (struct stroke){.key = entry->key, .control = true, .shift = entry->shift};
}

/* NULL if the user cannot press it, or there is no room to say so. */
static const char *shortcut_of(struct ui *ui, const struct entry *entry, bool in_browser)
{
    const uint32_t key = entry->key;
    const bool kept_by_browsers = key == 'n' || key == 'r' || key == 't';
    if (key == 0 || (kept_by_browsers && in_browser) || ui_room(ui).touch ||
        ui_room(ui).columns < COLUMN_CELLS || device_is_pad(ui_input(ui)->device)) {
        return NULL;
    }
    if (key == STROKE_ENTER) {
        return _("Ctrl+Enter");
    }
    return ui_format(ui, entry->shift ? _("Ctrl+Shift+%c") : _("Ctrl+%c"), toupper((int)key));
}

static void add_column(struct ui *ui, enum column column, bool in_browser, enum command *chosen)
{
    ui_column(ui, (struct ui_box){.width = ui_cells(ui, COLUMN_CELLS), .grow = 1});
    for (const struct entry *entry = entries; entry < entries + COUNT_OF(entries); entry++) {
        const bool shares = entry->command == COMMAND_DOWNLOAD || entry->command == COMMAND_UPLOAD;
        if (entry->column != column || (shares && !in_browser)) {
            continue;
        }
        if (entry->ruled) {
            ui_rule(ui);
        }
        if (ui_button_with(ui, (struct ui_button){entry->id, _(entry->label),
                                                  .note = shortcut_of(ui, entry, in_browser)})) {
            *chosen = entry->command;
        }
    }
    ui_end(ui);
}

enum command commands_ask(struct ui *ui, bool in_browser)
{
    enum command chosen = COMMAND_NONE;
    ui_modal(ui, (struct ui_dialog){"menu", _("Workshop"), .width = ui_cells(ui, MENU_CELLS)});
    ui_split(ui, (struct ui_box){0});
    add_column(ui, COLUMN_LEFT, in_browser, &chosen);
    add_column(ui, COLUMN_RIGHT, in_browser, &chosen);
    ui_end(ui);
    if (ui_back(ui) || ui_command(ui, (struct ui_command){"close", "", action_bit(ACTION_START),
                                                          .unlisted = true})) {
        chosen = COMMAND_CLOSE_MENU;
    }
    ui_end(ui);
    return chosen;
}
