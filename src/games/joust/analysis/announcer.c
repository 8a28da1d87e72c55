#include "games/joust/analysis/announcer.h"

#include "core/base/translate.h"
#include "games/joust/analysis/phrase.h"
#include "games/joust/analysis/tape.h"

enum { HOLD_TICKS = 70, SIEGE_HOLD_TICKS = 24, SPARED_TICKS = 60 };

static bool is_doing(const struct show *show, enum joust_side side, enum activity_kind kind)
{
    return match_playback_activity(show->playback, side) == kind;
}

static struct phrase tell_of_siege(const struct show *show, enum joust_side side)
{
    const struct stepper *now = show->playback->now;
    const struct phrase defender = phrase_name(show->playback, side);
    const struct phrase attacker = phrase_name(show->playback, tape_enemy(side));
    if (is_doing(show, side, ACTIVITY_DEFEND)) {
        return phrase_of(_("%s is fighting to keep its flag up"), defender.text);
    }
    if (director_endangered(now) == side) {
        return phrase_of(_("%s's flag is nearly down!"), defender.text);
    }
    if (tape_is_besieged(now, tape_enemy(side))) {
        return phrase_of("%s", _("Each is at the other's flag. It is a race!"));
    }
    return is_doing(show, tape_enemy(side), ACTIVITY_ATTACK)
               ? phrase_of(_("%s is hauling the flag down"), attacker.text)
               : phrase_of(_("%s has reached the flag"), attacker.text);
}

/* Of the leader if there is news of it, and otherwise of the other. */
static struct phrase tell_of_race(const struct show *show)
{
    const enum joust_side leader = show->director.leader;
    if (is_doing(show, JOUST_LEFT, ACTIVITY_BUILD) && is_doing(show, JOUST_RIGHT, ACTIVITY_BUILD)) {
        return phrase_of("%s", _("Both are building decoys, to slow the other down"));
    }
    enum joust_side side = leader == JOUST_RIGHT ? JOUST_RIGHT : JOUST_LEFT;
    for (int turn = 0; turn < 2; turn++, side = tape_enemy(side)) {
        const struct phrase name = phrase_name(show->playback, side);
        if (is_doing(show, side, ACTIVITY_DIG)) {
            return phrase_of(_("%s has to dig through a decoy"), name.text);
        }
        if (is_doing(show, side, ACTIVITY_BUILD)) {
            return phrase_of(_("%s is building decoys"), name.text);
        }
        if (is_doing(show, side, ACTIVITY_WATCH) || is_doing(show, side, ACTIVITY_WAIT)) {
            return phrase_of(_("%s is lying in wait"), name.text);
        }
    }
    return leader == JOUST_NEITHER
               ? phrase_of("%s", _("Neck and neck!"))
               : phrase_of(_("%s is ahead"), phrase_name(show->playback, leader).text);
}

static struct phrase tell_of_charge(const struct announcer *announcer, const struct show *show)
{
    const struct match_playback *playback = show->playback;
    const struct stepper *now = playback->now;
    if (now->cycle == 0) {
        return phrase_of("%s", _("Find the other's flag, and bring it down!"));
    }
    if (novelty_is_stale(&show->director.novelty, now->cycle)) {
        return phrase_of("%s", _("Neither is getting anywhere, so we hurry on"));
    }
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        const struct phrase name = phrase_name(playback, side);
        if (tape_flag_height(now, side) == 0) {
            return phrase_of(_("%s's flag is down! Will it stay down?"), name.text);
        }
        if (announcer->spared_ticks > 0 && announcer->spared == side) {
            return phrase_of(_("Saved! %s's flag is up again"), name.text);
        }
        if (is_doing(show, side, ACTIVITY_LOCKED)) {
            return phrase_of(_("%s is trapped: its digging keeps being undone"), name.text);
        }
    }
    enum joust_side side = director_endangered(now);
    if (side == JOUST_NEITHER) {
        side = tape_is_besieged(now, JOUST_LEFT) ? JOUST_LEFT : JOUST_RIGHT;
    }
    return tape_is_besieged(now, side) ? tell_of_siege(show, side) : tell_of_race(show);
}

static struct phrase tell_of_result(const struct match_playback *playback)
{
    const enum joust_side winner = joust_result_winner(&playback->result);
    return winner == JOUST_NEITHER
               ? phrase_of("%s", _("The match is drawn"))
               : phrase_of(_("%s wins the match"), phrase_name(playback, winner).text);
}

static struct caption words_for(const struct announcer *announcer, const struct show *show)
{
    const struct match_playback *playback = show->playback;
    const int charges = playback->plan.count;
    switch (show->part) {
    case SHOW_OPENING:
        return phrase_caption(
            phrase_of(P_("Whoever wins more of %d charge takes the match",
                         "Whoever wins more of %d charges takes the match", charges),
                      charges));
    case SHOW_CHARGE:
        return playback->now->over ? caption_headline(playback)
                                   : phrase_caption(tell_of_charge(announcer, show));
    case SHOW_COUNT:
        return phrase_caption(phrase_of("%s", _("And now, all the other charges…")));
    case SHOW_REPLAY:
        return caption_highlight(playback, show_decider(show));
    default:
        return phrase_caption(tell_of_result(playback));
    }
}

void announcer_update(struct announcer *announcer, const struct show *show)
{
    const struct stepper *now = show->playback->now;
    announcer->spared_ticks = show->cut ? 0 : int_max(0, announcer->spared_ticks - 1);
    if ((show->events & CHARGE_EVENT_CLOSE_CALLS) != 0) {
        announcer->spared = show->director.spared;
        announcer->spared_ticks = SPARED_TICKS;
    }
    const bool siege = (tape_is_besieged(now, JOUST_LEFT) || tape_is_besieged(now, JOUST_RIGHT)) &&
                       !novelty_is_stale(&show->director.novelty, now->cycle);
    const int hold = siege ? SIEGE_HOLD_TICKS : HOLD_TICKS;
    caption_post(&announcer->board, words_for(announcer, show), show->cut || now->over ? 0 : hold);
}
