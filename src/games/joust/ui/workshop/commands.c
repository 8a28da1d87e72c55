#include "games/joust/ui/workshop/commands.h"

#include "core/scene/dialog.h"
#include "core/scene/popup.h"
#include "core/scene/share.h"
#include "core/text/text.h"
#include "games/joust/ui/workshop/files.h"
#include "games/joust/ui/workshop/scoring.h"
#include "games/joust/ui/workshop/tools.h"

/* In the menu's order. Those with no label are not in it. Every key is pressed with Ctrl. */
static const struct {
    workshop_command *run;
    const char *label;
    const char *shortcut;
    uint32_t key;
    bool shift;
} commands[] = {
    {files_save, "Save", "Ctrl+S", 's', false},
    {files_save_as, "Save as" TEXT_ELLIPSIS, "Ctrl+Shift+S", 's', true},
    {files_open, "Open" TEXT_ELLIPSIS, "Ctrl+O", 'o', false},
    {files_new, "New warrior", "Ctrl+N", 'n', false},
    {scoring_choose_hill, "Choose the hill" TEXT_ELLIPSIS, "Ctrl+H", 'h', false},
    {tools_profile, "Profile", "Ctrl+P", 'p', false},
    {tools_tune, "Tune its counts", "Ctrl+T", 't', false},
    {tools_breed, "Breed from it", "Ctrl+Shift+T", 't', true},
    {tools_run_to_cursor, "Run to the cursor", "Ctrl+Enter", STROKE_ENTER, false},
    {tools_go_to_cycle, "Go to a cycle" TEXT_ELLIPSIS, "Ctrl+J", 'j', false},
    {tools_find, "Find" TEXT_ELLIPSIS, "Ctrl+F", 'f', false},
    {tools_find_next, "Find the next", "Ctrl+G", 'g', false},
    {tools_go_to_bracket, "Go to the matching bracket", "Ctrl+B", 'b', false},
    {tools_go_to_problem, "Go to the error", "Ctrl+E", 'e', false},
    {scoring_switch_rules, "Switch the rules", "Ctrl+R", 'r', false},
    {files_revert, "Take back all unsaved edits", NULL, 0, false},
    {files_download, "Download", NULL, 0, false},
    {files_upload, "Open from this computer" TEXT_ELLIPSIS, NULL, 0, false},
    {tools_find_previous, NULL, NULL, 'g', true},
    {commands_open_menu, NULL, NULL, 'm', false},
};

workshop_command *commands_find(struct stroke stroke)
{
    for (size_t i = 0; i < COUNT_OF(commands) && stroke.control; i++) {
        if (commands[i].key == stroke.key && commands[i].shift == stroke.shift) {
            return commands[i].run;
        }
    }
    return NULL;
}

static bool can_press(const struct workshop *workshop, uint32_t key)
{
    const bool kept_by_browsers = key == 'n' || key == 'r' || key == 't';
    return !workshop->by_pad && !(kept_by_browsers && share_is_offered(workshop->scene.services));
}

struct scene_change commands_open_menu(struct workshop *workshop)
{
    struct popup popup = {0};
    for (int i = 0; commands[i].label != NULL; i++) {
        const bool shares = commands[i].run == files_download || commands[i].run == files_upload;
        if (!shares || share_is_offered(workshop->scene.services)) {
            popup_add(&popup, i, commands[i].label,
                      can_press(workshop, commands[i].key) ? commands[i].shortcut : NULL);
        }
    }
    return scene_push(
        popup_open(workshop->scene.services, "Workshop", &popup, &workshop->question.menu_item));
}

struct scene_change commands_follow_up(struct workshop *workshop)
{
    struct question *question = &workshop->question;
    struct scene_change change = files_follow_up(workshop);
    if (change.kind == SCENE_STAY) {
        change = scoring_follow_up(workshop);
    }
    if (change.kind != SCENE_STAY) {
        return change;
    }
    workshop_command *command = workshop->next;
    if (question->commands != NULL && question->answer != DIALOG_UNANSWERED) {
        command = question->commands[question->answer];
    } else if (question->menu_item != POPUP_UNANSWERED) {
        command = commands[question->menu_item].run;
    }
    question->commands = NULL;
    question->menu_item = POPUP_UNANSWERED;
    workshop->next = NULL;
    return command != NULL ? command(workshop) : scene_stay();
}
