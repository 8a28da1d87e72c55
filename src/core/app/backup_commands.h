/* `ringside backup` and `ringside restore`. */
#ifndef CORE_APP_BACKUP_COMMANDS_H
#define CORE_APP_BACKUP_COMMANDS_H

#include "core/app/arguments.h"

extern const struct command backup_command;
extern const struct command restore_command;

#endif
