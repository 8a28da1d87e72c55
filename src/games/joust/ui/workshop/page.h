/* The workshop's page: the code, its keypad and its scores, arranged for the room. It edits
 * the text itself, and leaves every other command to its caller. */
#ifndef GAMES_JOUST_UI_WORKSHOP_PAGE_H
#define GAMES_JOUST_UI_WORKSHOP_PAGE_H

#include "games/joust/ui/editor/keypad.h"
#include "games/joust/ui/editor/pane.h"
#include "games/joust/ui/theatre/field.h"
#include "games/joust/ui/workshop/commands.h"
#include "games/joust/ui/workshop/finder.h"
#include "games/joust/ui/workshop/scoring.h"

/* Zeroed at first. Release it with page_free. */
struct page {
    struct pane pane;
    struct keypad keypad;
    bool turned_to_matches; /* Where there is no room for them beside the code. */
    struct field *field;    /* An exercise's picked charge, or NULL. */
};

void page_free(struct page *page);

struct page_subject {
    struct document *document;
    struct scoring *scoring;
    const struct finder *finder;
};

/* Begins the screen. It is not `active` while a dialog covers it. */
enum command page_add(struct ui *ui, struct page *page, struct page_subject subject, bool active);

void page_turn_to_code(struct ui *ui, struct page *page);

/* Once a tick. Returns whether something on it is moving. */
bool page_update(struct page *page, const struct scoring *scoring, const struct input *input);

#endif
