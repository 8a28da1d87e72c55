#include "games/joust/ui/club/outcome.h"

#include "core/os/path.h"
#include "games/joust/ui/scores/score_view.h"

#include <stdlib.h>

static void describe_leavers(const struct club_entry *entry, struct buffer *text)
{
    const struct club_move *fall = club_entry_fall(entry);
    const struct club_move *other = NULL;
    size_t others = 0;
    for (size_t i = 0; i < entry->move_count; i++) {
        if (!entry->moves[i].replaced && &entry->moves[i] != fall) {
            other = &entry->moves[i];
            others++;
        }
    }
    if (fall != NULL) {
        buffer_printf(text, " %s",
                      club_entry_lost_tie(entry) ? _("A challenger loses a tie for the last place.")
                                                 : _("That is not enough for a place."));
    } else if (other == NULL) {
        buffer_printf(text, " %s", _("Nobody leaves."));
    }
    if (other != NULL) {
        char *name = path_stem(other->file);
        buffer_printf(text, " ");
        if (others == 1) {
            buffer_printf(text, _("%s leaves the hill."),
                          score_view_short_name(name, OUTCOME_NAME_CELLS).text);
        } else {
            buffer_printf(text,
                          P_("%zu other leaves the hill.", "%zu others leave the hill.", others),
                          others);
        }
        free(name);
    }
}

void outcome_describe(const struct club_entry *entry, enum ranking_method method,
                      struct buffer *text)
{
    /* Translators: as in "squire ranks 3rd of 16, with a score of 47.88." */
    buffer_printf(text, _("%s ranks %s, with a score of %s."),
                  score_view_short_name(entry->name, OUTCOME_NAME_CELLS).text,
                  score_view_place(entry->rank, entry->of).text,
                  score_view_number(entry->score, method).text);
    if (entry->former_rank > 0) {
        buffer_printf(text, " ");
        buffer_printf(text, _("Its last version was %s, with %s."),
                      score_view_ordinal(entry->former_rank).text,
                      score_view_number(entry->former_score, method).text);
    }
    describe_leavers(entry, text);
}
