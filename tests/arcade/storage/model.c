#include "arcade/storage/model.h"

#include "core/os/file.h"
#include "core/os/path.h"
#include "core/store/replay_folder.h"
#include "games/joust/library/hill_list.h"
#include "games/joust/library/lesson_marks.h"
#include "games/registry.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

enum { MATCHES_IN_TOURNAMENT = 3 };

static const char warrior[] = "warriors/mine.bfjoust";
static const struct setting *const volumes[MODEL_COPIES] = {&settings_music, &settings_effects};
static const struct record wins = {"pong", SIM_HARD, RECORDS_WINS, 1};
static const struct record best = {"pong", SIM_HARD, RECORDS_BEST_SCORE, 1};

struct name {
    char text[PLAYERS_NAME_SIZE];
};

static struct name name_of(const char *start, int number)
{
    struct name name;
    snprintf(name.text, sizeof name.text, "%s%d", start, number);
    return name;
}

static const struct game *pong(void)
{
    return game_find(&registry_games, "pong");
}

/* Scores rise and fall, so that the best is not simply the last. */
static int score_of(const struct change *change)
{
    return 1 + change->number * 7 % 11;
}

struct model model_first(void)
{
    return (struct model){.volumes = {settings_music.fallback, settings_effects.fallback},
                          .warrior = -1,
                          .tournament.draw = -1};
}

struct change change_random(struct rng *rng, int number)
{
    static const enum change_kind kinds[] = {
        CHANGE_VOLUME, CHANGE_STAR, CHANGE_HILL,  CHANGE_PLAYER, CHANGE_FILES, CHANGE_LOOK,
        CHANGE_LOOK,   CHANGE_LOOK, CHANGE_MATCH, CHANGE_MATCH,  CHANGE_MATCH};
    struct change change = {kinds[rng_range(rng, 0, COUNT_OF(kinds) - 1)], .number = number};
    change.copy = rng_range(rng, 0, MODEL_COPIES - 1);
    change.winner = rng_range(rng, 0, SIM_TEAMS - 1);
    return change;
}

/* Each draw has players of its own, by which it is known. */
static struct contest draw(int number)
{
    struct contest tournament = {CONTEST_ALL_PLAY_ALL,
                                 .game = pong(),
                                 .setup = sim_default_setup(pong()->action->sim, 0),
                                 .person_count = MODEL_ENTRANTS,
                                 .drawn = MODEL_ENTRANTS,
                                 .present = contest_first(MODEL_ENTRANTS)};
    for (int i = 0; i < MODEL_ENTRANTS; i++) {
        tournament.people[i].who.player = 1000 + MODEL_ENTRANTS * number + i;
        snprintf(tournament.people[i].name.text, PLAYERS_NAME_SIZE, "Entrant %d", i);
    }
    return tournament;
}

static void look(const struct change *change, struct copy *copy)
{
    struct store *store = copy->services.store;
    store_begin(store);
    if (!saved_contest_load(store, pong(), &copy->board)) {
        copy->board = draw(change->number);
        assert_true(saved_contest_begin(store, &copy->board));
    } else if (copy->board.result_count == MATCHES_IN_TOURNAMENT) {
        saved_contest_end(store, &copy->board);
    }
    copy->has_board = saved_contest_load(store, pong(), &copy->board);
    store_commit_or_hold(store);
}

static void play(const struct change *change, struct copy *copy)
{
    struct store *store = copy->services.store;
    struct replay replay = {.summary.game = "pong"};
    struct replay_file file;
    store_begin(store);
    replay_folder_add(store, &replay, &file);
    players_add_win(store, "pong", 1 + change->winner, 2 - change->winner);
    records_submit(store, wins, 1);
    records_submit(store, best, score_of(change));
    if (copy->has_board) {
        saved_contest_add_result(
            store, &copy->board,
            (struct contest_result){change->winner, .score = {change->number}});
    }
    store_commit_or_hold(store);
    copy->has_board = false;
}

static bool exists(const struct store *store, const char *name)
{
    char *path = store_path(store, name);
    const bool found = file_inspect(path).kind != FILE_MISSING;
    free(path);
    return found;
}

static void save_warrior(const struct change *change, struct store *store)
{
    const struct name text = name_of("warrior ", change->number);
    struct error seen_by_the_model;
    store_begin(store);
    if (exists(store, warrior)) {
        store_move_file(store, warrior, name_of("replaced/by ", change->number).text);
    }
    store_put_file(store, warrior, text.text, strlen(text.text));
    store_commit(store, &seen_by_the_model);
}

void change_make(const struct change *change, struct copy *copy)
{
    struct store *store = copy->services.store;
    struct error error;
    int id = PLAYERS_GUEST;
    switch (change->kind) {
    case CHANGE_VOLUME:
        settings_set(store, volumes[change->copy], change->number);
        break;
    case CHANGE_STAR:
        assert_true(lesson_marks_add(store, name_of("lesson", change->number).text));
        break;
    case CHANGE_HILL:
        free(hill_list_add(store, name_of("/hill", change->number).text,
                           joust_rules_get(JOUST_MODERN)));
        break;
    case CHANGE_PLAYER:
        assert_true(players_set_name(store, &id, name_of("Player", change->number).text, &error));
        break;
    case CHANGE_LOOK:
        look(change, copy);
        break;
    case CHANGE_MATCH:
        play(change, copy);
        break;
    default:
        save_warrior(change, store);
    }
}

static void apply_look(struct model_tournament *tournament, const struct change *change)
{
    if (tournament->draw < 0 || tournament->played == MATCHES_IN_TOURNAMENT) {
        *tournament = (struct model_tournament){tournament->stage + 1,
                                                .draw = tournament->draw < 0 ? change->number : -1};
    }
}

static void apply_match(struct model *model, const struct change *change, int board_stage)
{
    struct model_tournament *tournament = &model->tournament;
    model->matches++;
    model->wins[change->winner]++;
    model->best_score = int_max(model->best_score, score_of(change));
    if (board_stage == tournament->stage) {
        tournament->scores[tournament->played++] = change->number;
        tournament->stage++;
    }
}

/* A held change gives way if the other copy has taken the same place in the meantime. */
void model_apply(struct model *model, const struct change *change, const struct model *basis,
                 int board_stage)
{
    bool *done = &model->done[change->number];
    switch (change->kind) {
    case CHANGE_VOLUME:
        model->volumes[change->copy] = change->number;
        break;
    case CHANGE_STAR:
        *done = true;
        break;
    case CHANGE_HILL:
        *done = model->hills == basis->hills;
        model->hills += *done;
        break;
    case CHANGE_PLAYER:
        *done = model->players == basis->players;
        model->players += *done;
        break;
    case CHANGE_LOOK:
        if (model->tournament.stage == basis->tournament.stage) {
            apply_look(&model->tournament, change);
        }
        break;
    case CHANGE_MATCH:
        apply_match(model, change, board_stage);
        break;
    default:
        *done = true;
        model->warrior = change->number;
    }
}

static void check_file(const struct store *store, const char *name, int warrior_number)
{
    char *path = store_path(store, name);
    struct buffer text = {0};
    struct error error;
    assert_int_equal(file_read(path, SIZE_MAX, &text, &error), warrior_number >= 0);
    if (warrior_number >= 0) {
        assert_string_equal(text.data, name_of("warrior ", warrior_number).text);
    }
    buffer_free(&text);
    free(path);
}

static bool has_player(struct store *store, const char *name)
{
    const struct player_list list = players_list(store);
    for (int i = 0; i < list.count; i++) {
        if (strcmp(players_name(store, list.ids[i]).text, name) == 0) {
            return true;
        }
    }
    return false;
}

static void check_each_change(const struct model *model, const struct change *changes, int count,
                              struct store *store)
{
    struct hill_list hills = {0};
    hill_list_load(&hills, store);
    int replaced = -1;
    for (int i = 0; i < count; i++) {
        const enum change_kind done = model->done[i] ? changes[i].kind : CHANGE_KINDS;
        assert_int_equal(lesson_marks_has(store, name_of("lesson", i).text), done == CHANGE_STAR);
        assert_int_equal(hill_list_find(&hills, name_of("/hill", i).text) >= 0,
                         done == CHANGE_HILL);
        assert_int_equal(has_player(store, name_of("Player", i).text), done == CHANGE_PLAYER);
        check_file(store, name_of("replaced/by ", i).text, done == CHANGE_FILES ? replaced : -1);
        replaced = done == CHANGE_FILES ? i : replaced;
    }
    hill_list_free(&hills);
}

static void check_tournament(const struct model_tournament *model, struct store *store)
{
    struct contest tournament;
    assert_int_equal(saved_contest_load(store, pong(), &tournament), model->draw >= 0);
    if (model->draw >= 0) {
        assert_int_equal(tournament.people[0].who.player, draw(model->draw).people[0].who.player);
        assert_int_equal(tournament.result_count, model->played);
        for (int i = 0; i < model->played; i++) {
            assert_int_equal(tournament.results[i].score[0], model->scores[i]);
        }
    }
}

void model_check(const struct model *model, const struct change *changes, int count,
                 struct store *store)
{
    for (int copy = 0; copy < MODEL_COPIES; copy++) {
        assert_int_equal(settings_get(store, volumes[copy]), model->volumes[copy]);
    }
    struct replay_folder_list replays = replay_folder_list(store);
    assert_int_equal(replays.count, model->matches);
    replay_folder_list_free(&replays);
    assert_int_equal(records_get(store, wins), model->matches);
    assert_int_equal(records_get(store, best), model->best_score);
    assert_int_equal(players_wins(store, "pong", 1, 2), model->wins[0]);
    assert_int_equal(players_wins(store, "pong", 2, 1), model->wins[1]);
    check_tournament(&model->tournament, store);
    check_each_change(model, changes, count, store);
    check_file(store, warrior, model->warrior);
    assert_false(exists(store, ".journal"));
}
