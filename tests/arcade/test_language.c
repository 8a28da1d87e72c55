/* Choosing a language: by the flag or the setting, and only for the window. */
#include "core/base/translate.h"
#include "core/text/language.h"
#include "games/registry.h"
#include "support/driver.h"

#include <string.h>

/* Whether the arcade translates, when it starts with that setting and those arguments. */
static bool translates(const char *settings, const char *const *arguments)
{
    language_choose(LANGUAGE_ENGLISH);
    struct scratch *scratch = scratch_new();
    scratch_write(scratch, "data/settings.ini", settings);
    struct driver *driver = driver_start(&registry_games, scratch, arguments);
    const bool translated = strstr(_("Text size"), "«") != NULL;
    driver_stop(driver);
    assert_string_equal(scratch_read(scratch, "data/settings.ini"), settings);
    scratch_free(scratch);
    return translated;
}

TEST(the_setting_chooses_and_the_flag_overrules_it)
{
    static const char pseudo[] = "[display]\nlanguage = qps ; for tests\n";
    static const char none[] = "[display]\nflashes = on\n";
    assert_false(translates(none, (const char *[]){NULL}));
    assert_true(translates(pseudo, (const char *[]){NULL}));
    assert_true(translates(none, (const char *[]){"--language", "QPS", NULL}));
    assert_false(translates(pseudo, (const char *[]){"--language", "en", NULL}));
}

TEST(an_unknown_code_in_the_settings_draws_a_warning)
{
    language_choose(LANGUAGE_ENGLISH);
    struct scratch *scratch = scratch_new();
    scratch_write(scratch, "data/settings.ini", "[display]\nlanguage = xx\n");
    struct driver *driver = DRIVER_START(&registry_games, scratch, "--mute");
    assert_contains(driver_services(driver)->notice,
                    "settings.ini:2: language = xx: there is no language 'xx'; the codes are en, ");
    driver_stop(driver);
    scratch_free(scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_setting_chooses_and_the_flag_overrules_it),
        cmocka_unit_test(an_unknown_code_in_the_settings_draws_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
