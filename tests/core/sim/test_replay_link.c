#include "core/base/memory.h"
#include "core/base/rng.h"
#include "core/sim/replay_link.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

/* Its body is noise, which does not compress. */
static struct replay make_replay(size_t size)
{
    struct replay replay = {
        .summary = {.game = "tug", .rules_version = 1, .players = {"<b>", "é"}}};
    struct rng rng = rng_make(size, 0);
    buffer_resize(&replay.body, size);
    for (size_t i = 0; i < size; i++) {
        replay.body.data[i] = (char)rng_next(&rng);
    }
    return replay;
}

static bool opens(const char *fragment, struct error *error)
{
    struct replay replay;
    struct replay_moment moment;
    const bool opened = replay_link_decode(fragment, &replay, &moment, error);
    if (opened) {
        replay_free(&replay);
    }
    return opened;
}

TEST(a_link_gives_back_the_replay_and_the_moment)
{
    for (uint32_t size = 1; size < 40; size++) {
        struct error error;
        struct replay sent = make_replay(size);
        const struct replay_moment at = {size % 3, size % 3 > 0 ? UINT32_MAX - size : 0};
        char *fragment = replay_link_encode(&sent, at, &error);
        assert_null(strpbrk(fragment, "+/%# "));
        struct replay got;
        struct replay_moment moment;
        assert_true(replay_link_decode(fragment, &got, &moment, &error));
        assert_memory_equal(&moment, &at, sizeof at);
        assert_string_equal(got.summary.players[0], "<b>");
        assert_int_equal(got.body.size, size);
        assert_memory_equal(got.body.data, sent.body.data, size);
        replay_free(&got);
        replay_free(&sent);
        free(fragment);
    }
}

TEST(every_cut_and_every_changed_digit_is_refused)
{
    struct error error;
    struct replay replay = make_replay(50);
    char *fragment = replay_link_encode(&replay, (struct replay_moment){6, 541}, &error);
    const char start[] = "at=6.541&replay=";
    assert_memory_equal(fragment, start, strlen(start));
    for (size_t i = 0; fragment[i] != '\0'; i++) {
        const char digit = fragment[i];
        fragment[i] = '\0';
        assert_false(opens(fragment, &error));
        assert_contains(error.message, "whole link");
        fragment[i] = digit >= 'A' && digit <= 'Z' ? '9' : 'A';
        assert_true(i < strlen(start) || !opens(fragment, &error));
        fragment[i] = digit;
    }
    char *in_a_sentence = memory_printf("%s).", fragment);
    assert_true(opens(in_a_sentence, &error));
    assert_false(opens("at=4294967296.0&replay=", &error));
    assert_contains(error.message, "no replay");
    free(in_a_sentence);
    free(fragment);
    replay_free(&replay);
}

TEST(a_replay_that_no_browser_would_open_gets_no_link)
{
    struct error error;
    struct replay replay = make_replay(REPLAY_LINK_MAX_SIZE - 1000);
    assert_null(replay_link_encode(&replay, (struct replay_moment){0}, &error));
    assert_contains(error.message, "too large");
    replay_free(&replay);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_link_gives_back_the_replay_and_the_moment),
        cmocka_unit_test(every_cut_and_every_changed_digit_is_refused),
        cmocka_unit_test(a_replay_that_no_browser_would_open_gets_no_link),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
