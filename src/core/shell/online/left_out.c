/* In place of menu.c, in a build with no online play. */
#include "core/scene/dialog.h"
#include "core/shell/online/menu.h"

const char online_menu_about[] = "Online play is not in this build. It is in those for Linux and "
                                 "Windows, since a browser cannot send the packets that it needs.";

struct scene *online_menu_new(struct services *services)
{
    static const char *const choices[] = {"Back"};
    static int answer;
    return dialog_ask(services, "No online play here", online_menu_about, choices, 1, &answer);
}
