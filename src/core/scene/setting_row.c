#include "core/scene/setting_row.h"

#include "core/ui/widgets.h"

enum { PERCENT_STEP = 10 };

bool ui_setting(struct ui *ui, struct store *store, const struct setting *setting)
{
    return ui_setting_about(ui, store, setting, NULL);
}

bool ui_setting_about(struct ui *ui, struct store *store, const struct setting *setting,
                      const char *about)
{
    struct settings_digits digits;
    const int value = settings_get(store, setting);
    const struct ui_choice choice = {setting->key,
                                     _(setting->label),
                                     settings_value_label(setting, value, &digits),
                                     .gauge = setting->percent,
                                     .percent = value,
                                     .about = about};
    const int step = ui_choice_with(ui, choice).across;
    if (step != 0 && setting->percent) {
        store_begin(store);
        settings_set(store, setting,
                     int_clamp(settings_get(store, setting) + PERCENT_STEP * step, 0, 100));
        store_commit_or_hold(store);
    } else if (step != 0) {
        settings_cycle(store, setting, step);
    }
    return step != 0;
}
