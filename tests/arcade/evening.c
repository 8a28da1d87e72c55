#include "arcade/evening.h"

#include "core/base/memory.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { RATE = SCENE_TICK_RATE, LONGEST_MATCH = 600 * RATE };

static struct evening link_up(struct sofa sofa, const char *game)
{
    const struct evening evening = {sofa, sofa.driver,
                                    ensemble_on_link(driver_link(sofa.driver), game, 4)};
    evening.ensemble->conditions->delay_ms = 50;
    return evening;
}

struct evening evening_begin(const char *game, int pads, const char *settings)
{
    const struct evening evening = link_up(sofa_start_with(pads, settings), game);
    driver_choose(evening.driver, 0, "online");
    return evening;
}

struct evening evening_begin_as(const char *name, int pads)
{
    char *players = memory_printf("[player 1]\nname = %s\n", name);
    const struct sofa sofa = sofa_start_with_players(pads, "[online]\nplayer1 = 1\n", players);
    free(players);
    return link_up(sofa, "volleyring");
}

void evening_end(struct evening *evening)
{
    ensemble_free(evening->ensemble);
    sofa_end(&evening->sofa);
}

void evening_run(const struct evening *evening, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        driver_run(evening->driver, 1);
        ensemble_run(evening->ensemble, tick % 3 == 0 ? 16 : 17);
    }
}

void evening_run_to_scene(const struct evening *evening, const char *scene)
{
    for (int tick = 0; tick < LONGEST_MATCH && !driver_in(evening->driver, scene); tick++) {
        evening_run(evening, 1);
    }
    assert_scene(evening->driver, scene);
}

void evening_run_until(const struct evening *evening, const char *text)
{
    for (int tick = 0; tick < LONGEST_MATCH && strstr(driver_text(evening->driver), text) == NULL;
         tick++) {
        evening_run(evening, 1);
        clock_sleep(CLOCK_MILLISECOND);
    }
    assert_sees(evening->driver, text);
}

void evening_run_to_results(const struct evening *evening)
{
    evening_run_to_scene(evening, "results");
    evening_run(evening, 2 * RATE);
    evening_run_to_scene(evening, "results");
    evening_run(evening, RATE);
}

struct code evening_pasted_code(const struct evening *evening)
{
    char *text = driver_services(evening->driver)->desktop->paste();
    struct code code;
    struct error error;
    assert_true(code_parse(text, &code, &error));
    free(text);
    return code;
}

struct code evening_copy_code(const struct evening *evening)
{
    driver_choose(evening->driver, 0, "copy");
    const struct code code = evening_pasted_code(evening);
    assert_contains(driver_text_of(evening->driver, "link"),
                    code.page[0] != '\0' ? code.page : "ringside:");
    return code;
}

void evening_paste_code(const struct evening *evening, const char *id, const struct code *code)
{
    driver_services(evening->driver)->desktop->copy(code_link(code).text);
    driver_choose(evening->driver, 0, id);
    driver_choose(evening->driver, 0, "paste");
    driver_choose(evening->driver, 0, "finish");
}

struct member *evening_arrive(const struct evening *evening, const char *name,
                              const struct code *code, bool watching)
{
    struct member *member = ensemble_add(evening->ensemble, name, SIM_PERSON, 0);
    ensemble_join(member, code, watching);
    evening_run(evening, RATE);
    return member;
}

struct member *evening_open_game(const struct evening *evening, const char *name)
{
    struct member *member = ensemble_add(evening->ensemble, name, SIM_HARD, 0);
    ensemble_host(evening->ensemble, member);
    evening_run(evening, RATE);
    return member;
}

struct member *evening_start_match(const struct evening *evening, struct code *code)
{
    driver_choose(evening->driver, 0, "host-volleyring");
    *code = evening_copy_code(evening);
    struct member *guest = evening_arrive(evening, "Bo", code, false);
    driver_choose(evening->driver, 0, "ready");
    evening_run(evening, 5 * RATE);
    assert_scene(evening->driver, "play");
    return guest;
}

static atomic_bool names_held;

static bool resolve_when_released(const char *name, struct address_list *addresses,
                                  struct error *error)
{
    (void)name;
    (void)error;
    while (names_held) {
        clock_sleep(CLOCK_MILLISECOND);
    }
    *addresses = (struct address_list){.count = 2}; /* Only the second answers. */
    return address_parse("192.0.2.200", &addresses->of[0]) &&
           address_parse("192.0.2.2", &addresses->of[1]);
}

void evening_hold_names(const struct evening *evening)
{
    static struct network_type slow;
    struct network *network = driver_services(evening->driver)->network;
    if (slow.resolve == NULL) { /* A job that was given up on may still be reading it. */
        slow = *network->type;
        slow.resolve = resolve_when_released;
    }
    network->type = &slow;
    names_held = true;
}

void evening_release_names(void)
{
    names_held = false;
}
