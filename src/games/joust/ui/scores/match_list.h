/* One warrior's matches on a hill, as a list: a row for each opponent, with a block for each charge
 * and the margin. One charge of the selected match is picked. */
#ifndef GAMES_JOUST_UI_SCORES_MATCH_LIST_H
#define GAMES_JOUST_UI_SCORES_MATCH_LIST_H

#include "core/ui/widgets.h"
#include "games/joust/hill/hill.h"

/* A zeroed one is empty. Release it with match_list_free. */
struct match_list {
    const struct hill *hill; /* Borrowed. NULL while the list is empty. */
    size_t warrior;
    size_t *opponents; /* One for each row. */
    int count;
    int selected;
    int picked_row; /* The row in which the user has picked a charge, plus 1; or 0. */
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

/* Of the selected match. The charge is the one that the user picked, or else the first that is
 * lost, from which there is most to learn. */
struct warrior *match_list_warrior(const struct match_list *list);
struct warrior *match_list_opponent(const struct match_list *list);
int match_list_charge(const struct match_list *list);

/* Adds the list. Left, right and the mouse pick a charge. A row that is chosen is to be watched. */
struct ui_rows match_list_add(struct ui *ui, struct match_list *list, struct ui_box box,
                              struct ui_control control);

/* Adds the selected match and its charge in words, if there is one. For a finger it has a larger
 * strip, "charge", to pick on. */
void match_list_add_words(struct ui *ui, struct match_list *list);

#endif
