/* Packs in the real program. */
#include "games/volleyring/game.h"
#include "support/driver.h"
#include "support/process.h"

static void expect(struct process process, int status, const char *text)
{
    assert_int_equal(process.status, status);
    assert_contains(buffer_text(status == 0 ? &process.out : &process.err), text);
    process_free(&process);
}

TEST(the_template_passes_the_check_and_never_replaces_a_file)
{
    struct scratch *scratch = scratch_new();
    const char *folder = scratch_path(scratch, "packs/mine");
    expect(PROCESS_RUN(RINGSIDE, "pack", "check", folder), 1, "mine: there is no such folder");
    expect(PROCESS_RUN(RINGSIDE, "pack", "new", folder), 0, "Wrote the pack 'mine'");
    expect(PROCESS_RUN(RINGSIDE, "pack", "check", folder), 0, "Rookie, with 13 of 13 poses");
    scratch_write(scratch, "packs/mine/player.png", "my work");
    expect(PROCESS_RUN(RINGSIDE, "pack", "new", folder), 1, "mine: is not empty");
    assert_string_equal(scratch_read(scratch, "packs/mine/player.png"), "my work");
    expect(PROCESS_RUN(RINGSIDE, "pack", "check", folder), 1, "mine/player.png: is not a PNG");
    expect(PROCESS_RUN(RINGSIDE, "pack", "new", scratch_path(scratch, "pier")), 1, "another name");
    expect(PROCESS_RUN(RINGSIDE, "pack", "check"), 2, "'new DIR' or 'check DIR'");
    expect(PROCESS_RUN(RINGSIDE, "pack", "mend", folder), 2, "'new DIR' or 'check DIR'");
    scratch_free(scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_template_passes_the_check_and_never_replaces_a_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
