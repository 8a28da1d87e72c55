#include "core/shell/contest/flow.h"

#include "core/base/utf8.h"
#include "core/shell/contest/casting.h"
#include "core/shell/contest/cup.h"
#include "core/shell/contest/saved_contest.h"
#include "core/shell/contest/screens.h"
#include "core/shell/match/flow.h"

#include <string.h>

struct flow {
    struct scene scene;
    struct contest contest; /* As it was last seen. */
    struct contest draft;   /* As people are changing it. */
    struct contest_board board;
    bool friendly; /* Another copy of the arcade had played it first. */
    enum contest_answer answer;
    bool at_once; /* A cup would begin with no asking, since enough people had joined. */
};

static void say_overtaken(const struct flow *flow)
{
    services_notify(flow->scene.services, "%s",
                    flow->contest.game != NULL ? _("The tournament has gone on in another window.")
                                               : _("The cup has gone on in another window."));
}

static void decided(void *context, const struct match_result *match)
{
    struct flow *flow = context;
    struct services *services = flow->scene.services;
    const struct schedule schedule = schedule_make(&flow->contest);
    struct contest_result result = {match->outcome.winner - 1,
                                    .seconds = (int32_t)(match->ticks / SIM_TICK_RATE),
                                    .tallied = match->earlier_win != NULL};
    memcpy(result.sides, schedule.matches[schedule.next].people, sizeof result.sides);
    memcpy(result.score, match->outcome.score, sizeof result.score);
    utf8_copy(result.replay, sizeof result.replay, match->replay->name);
    utf8_copy(result.earlier_win, sizeof result.earlier_win,
              result.tallied ? match->earlier_win->name : "");
    flow->friendly = !saved_contest_add_result(services->store, &flow->contest, result);
}

static void add_remark(const void *context, struct ui *ui)
{
    const struct flow *flow = context;
    if (flow->friendly) {
        ui_text(
            ui, UI_CENTRED_IN(THEME_BAD),
            flow->contest.game != NULL
                ? _("The tournament has gone on in another window, so this match was a friendly.")
                : _("The cup has gone on in another window, so this match was a friendly."));
    }
}

static struct scene *play(struct flow *flow)
{
    struct services *services = flow->scene.services;
    const struct schedule schedule = schedule_make(&flow->contest);
    if (schedule.matches[schedule.next].stage == SCHEDULE_BOUT) {
        return contest_backing_new(services, &flow->contest);
    }
    const struct match_plan plan =
        casting_seat(services, &flow->contest, &schedule, flow->board.swaps).plan;
    flow->friendly = false;
    return match_flow_play(services, &plan,
                           &(struct match_fixture){decided, flow, .add_remark = add_remark});
}

static void begin(struct flow *flow)
{
    struct services *services = flow->scene.services;
    casting_keep_looks(services, &flow->draft);
    contest_draw(&flow->draft, services_take_seed(services));
    if (!saved_contest_begin(services->store, &flow->draft)) {
        services_notify(services, "%s",
                        flow->draft.game != NULL
                            ? _("Another window has begun this tournament meanwhile.")
                            : _("Another window has begun the cup meanwhile."));
    }
}

/* Returns NULL if it has begun. */
static struct scene *enter(struct flow *flow)
{
    struct services *services = flow->scene.services;
    const struct game *game = flow->contest.game;
    flow->draft = (struct contest){game != NULL ? CONTEST_KNOCKOUT : CONTEST_CUP, .game = game};
    if (game != NULL) {
        return contest_entries_new(services, &flow->draft, flow->board.presser, &flow->answer);
    }
    if (!flow->at_once) {
        return contest_people_new(services, &flow->draft, flow->board.presser, &flow->answer);
    }
    roll_admit_party(services, &flow->draft, 0);
    begin(flow);
    return NULL;
}

static struct scene *look(struct flow *flow)
{
    struct services *services = flow->scene.services;
    while (!saved_contest_load(services->store, flow->contest.game, &flow->contest)) {
        struct scene *entries = enter(flow);
        flow->at_once = false;
        if (entries != NULL) {
            return entries;
        }
    }
    flow->at_once = false;
    roll_gather(services, &flow->contest);
    return schedule_make(&flow->contest).next == SCHEDULE_NONE
               ? contest_podium_new(services, &flow->contest, &flow->answer)
               : contest_board_new(services, &flow->contest, &flow->board, &flow->answer);
}

/* Returns the screen that an answer leads to, or NULL for another look. Before a match, saving
 * keeps everyone's looks and pads, and finds whether another copy has played on. */
static struct scene *act(struct flow *flow, enum contest_answer answer)
{
    struct services *services = flow->scene.services;
    bool first = true;
    if (answer == CONTEST_BEGIN) {
        begin(flow);
    } else if (answer == CONTEST_PEOPLE) {
        flow->draft = flow->contest;
        return contest_people_new(services, &flow->draft, flow->board.presser, &flow->answer);
    } else if (answer == CONTEST_UNDO) {
        first = saved_contest_undo(services->store, services->games, &flow->contest);
    } else if (answer == CONTEST_CHANGE) {
        casting_keep_looks(services, &flow->draft);
        first = saved_contest_change(services->store, &flow->contest, &flow->draft);
    } else if (answer == CONTEST_PLAY) {
        first = saved_contest_change(services->store, &flow->contest, &flow->contest);
    }
    if (!first) {
        say_overtaken(flow);
    } else if (answer == CONTEST_PLAY) {
        flow->answer = CONTEST_LOOK;
        return play(flow);
    }
    return NULL;
}

static struct scene_change next(struct scene *scene)
{
    struct flow *flow = (struct flow *)scene;
    const enum contest_answer answer = flow->answer;
    flow->answer = CONTEST_LEAVE;
    if (answer == CONTEST_END) {
        saved_contest_end(scene->services->store, &flow->contest);
    }
    if (answer == CONTEST_END || answer == CONTEST_LEAVE) {
        return scene_pop();
    }
    struct scene *screen = act(flow, answer);
    screen = screen != NULL ? screen : look(flow);
    if (flow->answer != CONTEST_LOOK && screen->music == NULL) { /* Play has its own sounds. */
        screen->music = scene->music;
    }
    return scene_push(screen);
}

static const struct scene_type flow_type = {
    .name = "contest flow",
    .next = next,
    .destroy = scene_free,
};

struct scene *contest_flow_new(struct services *services, const struct game *game,
                               enum device opener, const struct asset *music)
{
    struct flow *flow = scene_new(&flow_type, services, sizeof *flow);
    flow->scene.music = music;
    flow->answer = CONTEST_LOOK;
    flow->contest.game = game;
    flow->board.presser = opener;
    flow->at_once = party_present(services->party).count >= CONTEST_LEAST_PEOPLE;
    return &flow->scene;
}

bool contest_flow_offers_cup(const struct game_list *games)
{
    return cup_game(games, 0) != NULL && cup_game(games, CUP_BOUT) != NULL;
}
