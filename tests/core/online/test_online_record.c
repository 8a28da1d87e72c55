/* The --record of `ringside host` and `ringside join`, on loopback. */
#include "support/process.h"
#include "support/scratch.h"
#include "support/testing.h"

TEST(each_side_checks_its_file_before_the_match_and_replaces_it_by_force)
{
    static const char script[] =
        "cd \"$1\"; side='--bind 127.0.0.1 --play idle --record';"
        "\"$0\" host pong --port 0 $side no/such; echo host $?;"
        "\"$0\" host pong --port 0 --set points=3 --set speed=fast $side host.replay | {"
        "    read -r line; code=${line#code=};"
        "    \"$0\" join \"$code\" $side bot.py; echo guest $? \"$(cat bot.py)\";"
        "    \"$0\" join \"$code\" $side bot.py --force; cat;"
        "}; cmp host.replay bot.py";
    struct scratch *scratch = scratch_new();
    scratch_write(scratch, "bot.py", "precious");
    struct process process =
        PROCESS_RUN("/bin/sh", "-c", script, RINGSIDE, scratch_path(scratch, ""));
    assert_contains(process.err.data, "no/such: cannot write");
    assert_contains(process.err.data, "bot.py: is not a replay");
    assert_contains(process.out.data, "host 1\nguest 1 precious\ngame=pong");
    assert_int_equal(process.status, 0);
    process_free(&process);
    scratch_free(scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_side_checks_its_file_before_the_match_and_replaces_it_by_force),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
