/* This file is its own template: samples/pl.po translates the messages that are marked in it. */
#include "core/base/buffer.h"
#include "core/base/catalogue.h"
#include "core/base/error.h"
#include "core/base/memory.h"
#include "core/base/translate.h"
#include "support/testing.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

extern const struct catalogue sample_catalogues[];
#define POLISH (&sample_catalogues[0])
#define PSEUDO (&sample_catalogues[1])

TEST(with_no_catalogue_every_text_is_itself)
{
    catalogue_use(NULL);
    assert_string_equal(_("Play"), "Play");
    assert_string_equal(C_("a tie", "Draw"), "Draw");
    assert_string_equal(P_("One point", "%d points", 1), "One point");
    assert_string_equal(P_("One point", "%d points", 0), "%d points");
}

TEST(a_context_tells_two_meanings_apart)
{
    static const char *const table[] = {NC_("a picture", "Draw"), N_("Play")};
    catalogue_use(POLISH);
    assert_string_equal(C_("a tie", "Draw"), "Remis");
    assert_string_equal(_(table[0]), "Rysuj");
    assert_string_equal(_(table[1]), "Graj");
}

TEST(what_is_not_translated_stays_english)
{
    catalogue_use(POLISH);
    assert_string_equal(_("Draw"), "Draw");
    assert_string_equal(C_("lots", "Draw"), "Draw");
    assert_string_equal(_("Pause"), "Pause"); /* It is fuzzy. */
    assert_string_equal(translate(""), "");
    assert_string_equal(P_("%d set", "%d sets", 2), "%d sets");
    /* The plural's first form takes a number, which this caller would not give. */
    assert_string_equal(translate("One point"), "One point");
}

TEST(plurals_follow_the_language)
{
    static const struct {
        int count;
        const char *form;
    } cases[] = {{0, "%d punktów"},  {1, "%d punkt"},   {2, "%d punkty"}, {5, "%d punktów"},
                 {12, "%d punktów"}, {22, "%d punkty"}, {-3, "%d punkty"}};
    catalogue_use(POLISH);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(P_("One point", "%d points", cases[i].count), cases[i].form);
    }
}

TEST(placeholders_can_be_reordered_in_every_kind_of_printf)
{
    catalogue_use(POLISH);
    char text[80];
    snprintf(text, sizeof text, _("%s took %zu of %.*s in %.1f s, 100%%"), "Ada", (size_t)3, 2,
             "five", 1.5);
    assert_string_equal(text, "100%, w 1.5 s: 3 z fi dla Ada");

    char *made = memory_printf(_("%s has %d"), "Ada", -7);
    assert_string_equal(made, "-7 ma Ada");
    free(made);

    struct buffer buffer = {0};
    buffer_printf(&buffer, _("%s has %d"), "Ada", 7);
    buffer_printf(&buffer, " for $%d, %%1$d", 5);
    assert_string_equal(buffer.data, "7 ma Ada for $5, %1$d");
    buffer_free(&buffer);
}

TEST(errors_translate_their_own_formats)
{
    catalogue_use(POLISH);
    struct error error;
    error_format(&error, "%s has %d", "Ada", 7);
    assert_string_equal(error.message, "7 ma Ada");

    errno = ENOENT;
    error_from_errno(&error, "a.ini", "cannot read");
    assert_string_equal(error.message, "a.ini: nie można odczytać: No such file or directory");
}

TEST(the_pseudo_language_is_marked_longer_and_reordered)
{
    catalogue_use(PSEUDO);
    assert_string_equal(_("Play"), "«Plåý»");
    assert_string_equal(_("Two\nlines, \"quoted\"\n"), "«Twö\nlïïñéés, \"qüüüöötééd\"··»\n");
    char text[80];
    snprintf(text, sizeof text, _("%s has %d"), "Ada", 7);
    assert_string_equal(text, "«7 hås Ada··»");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_catalogue_every_text_is_itself),
        cmocka_unit_test(a_context_tells_two_meanings_apart),
        cmocka_unit_test(what_is_not_translated_stays_english),
        cmocka_unit_test(plurals_follow_the_language),
        cmocka_unit_test(placeholders_can_be_reordered_in_every_kind_of_printf),
        cmocka_unit_test(errors_translate_their_own_formats),
        cmocka_unit_test(the_pseudo_language_is_marked_longer_and_reordered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
