#include "core/os/path.h"
#include "support/testing.h"

#include <stdlib.h>

static void assert_owned_string(char *actual, const char *expected)
{
    assert_string_equal(actual, expected);
    free(actual);
}

TEST(paths_come_apart_at_the_last_slash_and_the_last_dot)
{
    assert_owned_string(path_stem("a.b/c.d.e"), "c.d");
    assert_string_equal(path_extension("a.b/.hidden"), "");
    assert_owned_string(path_folder("name"), ".");
    assert_owned_string(path_folder("/name"), "/");
    assert_owned_string(path_join("a/", "b"), "a/b");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_come_apart_at_the_last_slash_and_the_last_dot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
