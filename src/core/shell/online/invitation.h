/* What a host gives out, and who can get in with it: a panel of the lobby. */
#ifndef CORE_SHELL_ONLINE_INVITATION_H
#define CORE_SHELL_ONLINE_INVITATION_H

#include "core/shell/online/visit.h"

/* Returns the overlay to open, or NULL. */
struct scene *invitation_add(struct ui *ui, const struct visit *visit);

/* The QR code as large as the window, for a camera across the room. */
struct scene *invitation_enlarged(const struct visit *visit);

bool invitation_is_ready(const struct visit *visit);

/* Puts the link on the clipboard, and says so. */
void invitation_copy(struct visit *visit);

#endif
