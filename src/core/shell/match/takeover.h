/* Asks who takes which seat when a replay is taken over. */
#ifndef CORE_SHELL_MATCH_TAKEOVER_H
#define CORE_SHELL_MATCH_TAKEOVER_H

#include "core/shell/match/match_view.h"

enum takeover_answer { TAKEOVER_UNANSWERED, TAKEOVER_CANCELLED, TAKEOVER_CHOSEN };

/* A whole dialog, for the device that asked to take over. A choice sets the seats. */
enum takeover_answer takeover_add(struct ui *ui, const struct match_view *view, enum device device,
                                  struct seats *seats);

#endif
