#include "core/scene/popup.h"

#include "core/scene/dialog.h"

#include <assert.h>

void popup_add(struct popup *popup, int value, const char *label, const char *note)
{
    assert(popup->count < POPUP_MAX_ITEMS);
    popup->items[popup->count++] = (struct popup_item){value, label, note};
}

struct scene *popup_open(struct services *services, const char *title, const struct popup *popup,
                         int *answer)
{
    struct dialog_choice choices[POPUP_MAX_ITEMS];
    for (int i = 0; i < popup->count; i++) {
        const struct popup_item item = popup->items[i];
        choices[i] = (struct dialog_choice){
            .answer = item.value, item.label, item.label, item.note, i == popup->focus};
    }
    return dialog_open(services, title, "", choices, (size_t)popup->count, answer);
}
