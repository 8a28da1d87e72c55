/* The hall of fame. */
#include "arcade/kickoff.h"
#include "core/base/utf8.h"
#include "core/store/fame.h"
#include "gallery/gallery.h"

enum { EVENTS = 14 };

static struct sofa start(void)
{
    static const char *const characters[] = {"pip", "skerry", "nipper", "dulse"};
    struct buffer players = {0};
    for (int i = 0; i < GALLERY_NAME_COUNT; i++) {
        buffer_printf(&players, "[player %d]\nname = %s\nvolleyring_character = %s\n", i + 1,
                      gallery_names[i], characters[i % (int)COUNT_OF(characters)]);
    }
    struct sofa sofa = sofa_start_with_players(1, "[volleyring]\npoints = 3\n", players.data);
    buffer_free(&players);
    return sofa;
}

static struct replay_file play(const struct sofa *sofa)
{
    struct store *store = driver_services(sofa->driver)->store;
    kickoff(sofa, "volleyring", (struct seats){{SEAT_NORMAL, SEAT_EASY}, 2}, gallery_names);
    sofa_await_results(sofa);
    driver_choose(sofa->driver, 0, "quit");
    struct replay_folder_list list = replay_folder_list(store);
    const struct replay_file file = list.entries[0].file;
    replay_folder_list_free(&list);
    return file;
}

static void fill(struct store *store, struct replay_file replay)
{
    struct replay_file replays[] = {replay, replay, replay, replay_file_make("pong", 1)};
    for (int number = 0; number < EVENTS; number++) {
        const bool pairs = number % 3 == 0;
        struct fame_event event = {pairs ? FAME_TOURNAMENT : FAME_CUP, "volleyring",
                                   .entrant_count = GALLERY_NAME_COUNT, .replays = replays,
                                   .replay_count = (int)COUNT_OF(replays)};
        for (int i = 0; i < GALLERY_NAME_COUNT; i++) {
            const int who = (i + number * number + 7) % GALLERY_NAME_COUNT;
            event.entrants[i] = (struct fame_entrant){.player = who + 1, pairs ? i / 2 + 1 : i + 1};
            utf8_copy(event.entrants[i].name.text, PLAYERS_NAME_SIZE, gallery_names[who]);
        }
        fame_add(store, &event);
    }
    for (int other = 2; other <= GALLERY_NAME_COUNT; other++) {
        players_add_win(store, "volleyring", other % 3 == 0 ? other : 1,
                        other % 3 == 0 ? 1 : other);
        fame_set_last_win(store, "volleyring", 1, other, &replay);
    }
    for (enum fame_measure measure = 0; measure < FAME_MEASURES; measure++) {
        fame_submit(store, 1, "pong", measure, &(struct fame_best){9 + 5 * (int)measure, replay});
    }
}

TEST(empty)
{
    struct sofa sofa = sofa_start(1);
    driver_choose(sofa.driver, 0, "fame");
    gallery_shot(sofa.driver, "hall of fame", "empty");
    sofa_end(&sofa);
}

TEST(full)
{
    struct sofa sofa = start();
    struct driver *driver = sofa.driver;
    fill(driver_services(driver)->store, play(&sofa));
    driver_choose(driver, 0, "fame");
    gallery_shot(driver, "hall of fame", "champions");
    driver_choose(driver, 0, "events-1");
    gallery_shot(driver, "past event", NULL);
    driver_tap(driver, 0, "b");
    driver_step(driver, 0, "tabs", 1);
    gallery_shot(driver, "hall of fame", "names");
    driver_choose(driver, 0, "names-0");
    gallery_shot(driver, "fame of one", "bests");
    driver_step(driver, 0, "tabs", 1);
    gallery_shot(driver, "fame of one", "head-to-head");
    driver_choose(driver, 0, "rivals-0");
    gallery_dialog(driver, "fame of one", "which-win", NULL);
    driver_tap(driver, 0, "b");
    driver_step(driver, 0, "tabs", 1);
    gallery_shot(driver, "fame of one", "events");
    sofa_end(&sofa);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest walks[] = {cmocka_unit_test(empty), cmocka_unit_test(full)};
    return gallery_main(argc, argv, walks, COUNT_OF(walks));
}
