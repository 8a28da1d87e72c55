#include "core/shell/bout.h"

#include "core/base/memory.h"
#include "core/input/devices.h"
#include "core/shell/card.h"
#include "core/shell/layout.h"

#include <stdlib.h>

static struct bout *seat_players(struct host *host, const struct game *game, struct seats seats)
{
    struct bout *bout = memory_new(1, sizeof *bout);
    *bout =
        (struct bout){.host = host, .game = game, .seats = seats, .leave_label = "Quit to title"};
    bout->show = show_make(host, game);
    return bout;
}

/* From the start, or from a tick of the past if there is one. */
static void begin(struct bout *bout, const struct recording *past, uint32_t tick)
{
    const struct sim *sim = bout->game->action->sim;
    const enum sim_player players[SIM_SEATS] = {seat_player(bout->seats.of[0]),
                                                seat_player(bout->seats.of[1])};
    if (past != NULL) {
        bout->match = match_resume(sim, past, tick, players);
    } else {
        struct sim_setup setup =
            game_setup(bout->game, bout->host->store, host_take_seed(bout->host));
        setup.versus = players[0] == SIM_PERSON && players[1] == SIM_PERSON;
        bout->match = match_new(sim, &setup, players);
    }
    bout->inherited_ticks = tick;
    bout->taken_over = past != NULL;
    bout->shelved = false;
    bout->new_records = 0;
    show_attach(&bout->show, bout->match->state, &bout->match->recording);
}

struct bout *bout_new(struct host *host, const struct game *game, struct seats seats)
{
    struct bout *bout = seat_players(host, game, seats);
    begin(bout, NULL, 0);
    return bout;
}

struct bout *bout_take_over(struct host *host, const struct game *game, struct seats seats,
                            const struct recording *past, uint32_t tick)
{
    struct bout *bout = seat_players(host, game, seats);
    bout->leave_label = "Quit";
    begin(bout, past, tick);
    return bout;
}

/* Records are a person's, against someone else. Between two people only the rally is nobody's own.
 */
static void enter_records(struct bout *bout)
{
    const struct match *match = bout->match;
    const enum sim_player *players = match->recording.players;
    const int side = players[0] == SIM_PERSON ? 0 : 1;
    const enum sim_player opponent = players[1 - side];
    if (players[side] != SIM_PERSON || bout->taken_over || bout->seats.of[0] == bout->seats.of[1]) {
        return;
    }
    const struct sim_outcome outcome = match->sim->outcome(match->state);
    const int32_t values[RECORDS_MEASURES] = {
        [RECORDS_WINS] = opponent != SIM_PERSON && outcome.winner == side + 1,
        [RECORDS_BEST_SCORE] = opponent != SIM_PERSON ? outcome.score[side] : 0,
        [RECORDS_LONGEST_RALLY] = match->longest_rally,
    };
    for (enum records_measure measure = 0; measure < RECORDS_MEASURES; measure++) {
        const struct record record = {bout->game->id, opponent, measure};
        if ((bout->game->action->measures & RECORDS_BIT(measure)) != 0 &&
            records_submit(bout->host->store, record, values[measure])) {
            bout->new_records |= RECORDS_BIT(measure);
        }
    }
}

void bout_conclude(struct bout *bout)
{
    if (bout->shelved || bout->match->recording.ticks == bout->inherited_ticks) {
        return;
    }
    bout->shelved = true;
    struct replay replay = match_replay(bout->match, bout->game->id);
    replay_folder_add(bout->host->store, &replay, &bout->file);
    replay_free(&replay);
    enter_records(bout);
}

void bout_restart(struct bout *bout)
{
    bout_conclude(bout);
    match_free(bout->match);
    begin(bout, NULL, 0);
}

void bout_free(struct bout *bout)
{
    if (bout == NULL) {
        return;
    }
    bout_conclude(bout);
    match_free(bout->match);
    show_free(&bout->show);
    free(bout);
}

bool bout_restart_key(const struct bout *bout, const struct input *input)
{
    if (!bout->game->action->r_restarts || !input_key(input, CODE_KEY_R)) {
        return false;
    }
    for (enum device keys = DEVICE_CURSOR_KEYS; keys < DEVICE_FIRST_PAD; keys++) {
        for (enum binding_role role = 0; role < BINDING_ROLES; role++) {
            if (binding_has(&bout->host->devices->states[keys].bindings.roles[role], CODE_KEY_R)) {
                return false;
            }
        }
    }
    return true;
}

void bout_draw(const struct bout *bout, struct screen *screen)
{
    show_draw(&bout->show, screen, layout_court(THEME_MARGIN));
    card_draw_seats(&screen->canvas, bout->host, bout->game, bout->seats);
}
