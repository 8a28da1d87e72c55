/* What the hall of fame stores, and reads back. */
#include "core/store/fame.h"
#include "core/store/folder.h"

#include <stdio.h>
#include <string.h>

static int add_player(struct folder *folder, const char *name)
{
    int id = PLAYERS_GUEST;
    struct error error;
    assert_true(players_set_name(folder->store, &id, name, &error));
    return id;
}

static void an_event_reads_back_and_follows_a_rename(void **unused)
{
    (void)unused;
    struct folder *folder = folder_new(NULL);
    int ann = add_player(folder, "Ann");
    struct replay_file replays[] = {replay_file_make("pong", 1), {""}, replay_file_make("pong", 2)};
    const struct fame_event cup = {
        .entrants = {{{"; \"山田\" #"}, .place = 1}, {{"Ann"}, ann, 2}},
        .entrant_count = 2,
        .replays = replays,
        .replay_count = (int)COUNT_OF(replays),
    };
    struct fame_event knockout = cup;
    knockout.kind = FAME_TOURNAMENT;
    knockout.entrants[0] = (struct fame_entrant){{"Ann"}, ann, 1};
    knockout.entrants[1] = (struct fame_entrant){{"Ann"}, .place = 2};
    fame_add(folder->store, &cup);
    const struct fame_id undone = fame_add(folder->store, &cup);
    fame_add(folder->store, &knockout);
    fame_remove(folder->store, undone.text);
    struct error error;
    assert_true(players_set_name(folder->store, &ann, "Annie", &error));
    folder_reopen(folder);

    struct fame_list list = fame_list(folder->store);
    assert_int_equal(list.count, 2);
    assert_int_equal(list.events[0].kind, FAME_TOURNAMENT);
    assert_int_equal(list.events[0].entrants[0].player, ann);
    assert_int_equal(list.events[0].entrants[1].player, PLAYERS_GUEST);
    const struct fame_event *read = &list.events[1];
    assert_string_equal(read->entrants[0].name.text, cup.entrants[0].name.text);
    assert_string_equal(read->entrants[1].name.text, "Ann");
    assert_int_equal(read->entrants[1].player, ann);
    assert_int_equal(read->entrants[1].place, 2);
    assert_int_equal(read->replay_count, 2);
    assert_string_equal(read->replays[1].name, replays[2].name);
    assert_int_equal(folder->warnings.size, 0);
    fame_list_free(&list);
    folder_free(folder);
}

static void format_1_opens_and_a_bad_file_spoils_no_other(void **unused)
{
    (void)unused;
    struct folder *folder = folder_new(NULL);
    scratch_write(folder->scratch, "players.ini",
                  "[player 4]\nname = Bo\nfame_entries = 1798718400000000000.2\n");
    scratch_write(folder->scratch, "fame/1798718400000000000.ini",
                  "[file]\nversion = 1\n\n[event]\nkind = tournament\ngame = pong\n"
                  "date = 1798718400\nentrant1_name = Ann\nentrant1_place = 1\n"
                  "entrant2_name = Bob\nentrant2_place = 2\n"
                  "replay1 = pong-20261231-115900-000000007.replay\n"
                  "replay2 = pong-20261231-115900-000000007./../../away.replay\n");
    scratch_write(folder->scratch, "fame/2.ini", "[file]\nversion = 2\n");
    scratch_write(folder->scratch, "fame/3.ini",
                  "[file]\nversion = 1\n[event]\nkind = cup\ndate = 5\nentrant1_name = Cy\n");
    folder_reopen(folder);

    struct fame_list list = fame_list(folder->store);
    assert_int_equal(list.count, 1);
    assert_string_equal(list.events[0].game, "pong");
    assert_int_equal(list.events[0].date, 1798718400);
    assert_int_equal(list.events[0].entrants[1].player, 4);
    assert_string_equal(list.events[0].replays[0].name, "pong-20261231-115900-000000007.replay");
    assert_string_equal(list.events[0].replays[1].name, "");
    assert_contains(folder->warnings.data, "fame/2.ini is left out: it is from a newer Ringside");
    assert_contains(folder->warnings.data, "fame/3.ini is left out: it has no entrant1_place");
    fame_list_free(&list);
    folder_free(folder);
}

static void a_best_keeps_the_replay_that_set_it(void **unused)
{
    (void)unused;
    struct folder *folder = folder_new(NULL);
    const int ann = add_player(folder, "Ann");
    const struct fame_best first = {9, replay_file_make("pong", 1)};
    const struct fame_best equal = {9, replay_file_make("pong", 2)};
    assert_true(fame_submit(folder->store, ann, "pong", FAME_RALLY, &first));
    assert_false(fame_submit(folder->store, ann, "pong", FAME_RALLY, &equal));
    folder_reopen(folder);
    const struct fame_best kept = fame_best(folder->store, ann, "pong", FAME_RALLY);
    assert_int_equal(kept.value, 9);
    assert_string_equal(kept.replay.name, first.replay.name);
    assert_int_equal(fame_best(folder->store, ann, "pong", FAME_RUN).value, 0);
    folder_free(folder);
}

static void hundreds_of_events_all_stay_a_player_s_own(void **unused)
{
    enum {
        EVENTS = 600,
        ONE_FILE_IN = 60
    }; /* The list is what grows, and files are slow to write. */
    (void)unused;
    struct folder *folder = folder_new(NULL);
    struct buffer players = {0};
    buffer_printf(&players, "[player 1]\nname = Ann\nfame_entries =");
    for (int i = 1; i < EVENTS; i++) {
        char name[FAME_ID_SIZE];
        snprintf(name, sizeof name, "fame/%019d.ini", i);
        if (i % ONE_FILE_IN == 0) {
            scratch_write(folder->scratch, name,
                          "[file]\nversion = 1\n[event]\nkind = cup\ndate = 5\n"
                          "entrant1_name = Ann\nentrant1_place = 1\n");
        }
        buffer_printf(&players, " %019d.1", i);
    }
    scratch_write(folder->scratch, "players.ini", players.data);
    buffer_free(&players);
    folder_reopen(folder);
    fame_add(folder->store,
             &(struct fame_event){.entrants = {{{"Ann"}, 1, 1}}, .entrant_count = 1});
    folder_reopen(folder);
    struct fame_list list = fame_list(folder->store);
    assert_int_equal(list.count, EVENTS / ONE_FILE_IN);
    for (size_t i = 0; i < list.count; i++) {
        assert_int_equal(list.events[i].entrants[0].player, 1);
    }
    fame_list_free(&list);
    folder_free(folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_event_reads_back_and_follows_a_rename),
        cmocka_unit_test(format_1_opens_and_a_bad_file_spoils_no_other),
        cmocka_unit_test(a_best_keeps_the_replay_that_set_it),
        cmocka_unit_test(hundreds_of_events_all_stay_a_player_s_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
