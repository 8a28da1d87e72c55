#include "games/joust/ui/theatre/menu.h"

#include "core/scene/share.h"

/* One that is not on offer has no label. */
static void list_items(const struct theatre_menu *menu, bool offers_map,
                       struct ui_button items[THEATRE_ITEM_COUNT])
{
    const bool paused = menu->playback->paused;
    const bool recorded = menu->recorder->wanted;
    const bool sharing = share_is_offered(menu->services);
    items[THEATRE_ITEM_CODE] = (struct ui_button){"code", _("Read the code"), .first = paused};
    items[THEATRE_ITEM_HIGHLIGHTS] =
        (struct ui_button){"highlights", _("Highlights"), _("under a minute"), .first = !paused};
    items[THEATRE_ITEM_RESULT] = (struct ui_button){"result", .label = _("Result and reasons")};
    items[THEATRE_ITEM_REVEAL] = (struct ui_button){
        "reveal", .label = menu->playback->revealed ? _("Hide the winners to come")
                                                    : _("Show the winners to come")};
    items[THEATRE_ITEM_EXPORT] = (struct ui_button){"export", .label = _("Export this charge")};
    if (offers_map) {
        items[THEATRE_ITEM_MAP] = (struct ui_button){
            "show-map", .label = menu->map_asked ? _("Hide the map") : _("Show the map")};
    }
    if (recorded) {
        items[THEATRE_ITEM_NAME] =
            (struct ui_button){"name", .label = saved_replay_name_label(&menu->recorder->file)};
    }
    if (recorded && sharing) {
        items[THEATRE_ITEM_DOWNLOAD] =
            (struct ui_button){"download", .label = _("Download the replay")};
    }
    if (sharing) {
        items[THEATRE_ITEM_LINK] =
            (struct ui_button){"link", .label = _("Copy a link to this moment")};
    }
}

enum theatre_item theatre_menu_add(struct ui *ui, struct theatre_menu *menu, bool offers_map)
{
    struct ui_button items[THEATRE_ITEM_COUNT] = {0};
    list_items(menu, offers_map, items);
    enum theatre_item chosen = THEATRE_ITEM_NONE;
    for (enum theatre_item item = 0; item < THEATRE_ITEM_COUNT && ui_room(ui).touch; item++) {
        if (items[item].label != NULL &&
            ui_command(ui, (struct ui_command){items[item].id, .label = items[item].label}) != 0) {
            chosen = item;
        }
    }
    menu->open |= ui_command(ui, (struct ui_command){"menu", _("Menu"), action_bit(ACTION_START),
                                                     .shortcut = true}) != 0;
    if (!menu->open) {
        return chosen;
    }
    ui_modal(ui, (struct ui_dialog){"menu", .title = _("This match")});
    for (enum theatre_item item = 0; item < THEATRE_ITEM_COUNT; item++) {
        chosen = items[item].label != NULL && ui_button_with(ui, items[item]) ? item : chosen;
    }
    menu->open = !ui_back(ui) && chosen == THEATRE_ITEM_NONE;
    ui_end(ui);
    return chosen;
}
