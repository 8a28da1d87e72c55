/* One warrior's matches on a hill, as a menu: a row for each opponent, with a block for each charge
 * and the margin. One charge of the match in focus is picked. */
#ifndef GAMES_JOUST_UI_SCORES_MATCH_LIST_H
#define GAMES_JOUST_UI_SCORES_MATCH_LIST_H

#include "core/scene/menu.h"
#include "games/joust/hill/hill.h"

/* Set the menu's area. Release the list with match_list_free. */
struct match_list {
    struct menu menu;
    const struct hill *hill; /* Borrowed. NULL while the list is empty. */
    size_t warrior;
    size_t *opponents; /* One for each row. */
    int picked_row;    /* The row in which the user has picked a charge, plus 1; or 0. */
    int picked_charge;
    /* If not NULL, the same hill with another version of the warrior: each row shows its change. */
    const struct hill *baseline;
    bool leaves_room_for_change;
};

void match_list_free(struct match_list *list);

/* Lists the other warriors in the order that they have on `ranked`, which may be the hill itself or
 * the hill before a challenger was added. With NULL, the worst match comes first. */
void match_list_show(struct match_list *list, const struct hill *hill, size_t warrior,
                     const struct hill *ranked);

/* As menu_update. Left, right and the mouse pick a charge. */
struct menu_event match_list_update(struct match_list *list, const struct input *input,
                                    struct services *services);

/* Of the match in focus. The result has the warrior on the left. The charge is the one that the
 * user picked, or else the first that is lost, from which there is most to learn. */
size_t match_list_opponent(const struct match_list *list);
struct joust_result match_list_result(const struct match_list *list);
int match_list_charge(const struct match_list *list);

/* By how much the margin in a row has risen from the baseline's. */
int match_list_change(const struct match_list *list, int row);

/* Unless it is `active`, the focus is drawn faintly. */
void match_list_draw(const struct match_list *list, struct canvas *canvas, bool active);

/* The match in focus and its charge in words, as two lines at the top of the area. */
void match_list_draw_words(const struct match_list *list, struct canvas *canvas, struct rect area);

#endif
