/* A stored setting as a control. The toolkit itself knows no store. */
#ifndef CORE_SCENE_SETTING_ROW_H
#define CORE_SCENE_SETTING_ROW_H

#include "core/store/settings.h"
#include "core/ui/ui.h"

/* Its id is the setting's key. A change is saved at once. Returns whether there was one. */
bool ui_setting(struct ui *ui, struct store *store, const struct setting *setting);

/* With what it is for: see ui_about. */
bool ui_setting_about(struct ui *ui, struct store *store, const struct setting *setting,
                      const char *about);

#endif
