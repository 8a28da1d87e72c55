#include "core/base/rng.h"
#include "core/os/file.h"
#include "core/store/folder.h"
#include "core/store/players.h"
#include "core/store/settings.h"

#include <string.h>
#include <sys/stat.h>

TEST(the_first_file_states_the_fallbacks)
{
    static const struct setting *const all[] = {&settings_music,   &settings_effects,
                                                &settings_rumble,  &settings_fullscreen,
                                                &settings_flashes, &settings_fit};
    struct folder *folder = folder_new(NULL);
    folder_reopen(folder);
    assert_contains(scratch_read(folder->scratch, "settings.ini"), "[sound]");
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        assert_string_not_equal(settings_text(folder->store, all[i]), "");
        assert_int_equal(settings_get(folder->store, all[i]), all[i]->fallback);
    }
    assert_string_equal(folder->warnings.data, "");
    folder_free(folder);
}

TEST(a_file_loads_however_it_was_typed_and_saved)
{
    static const char *const forms[] = {
        "\xEF\xBB\xBF[sound]\r\nmusic=25\r\n[display]\r\nscaling=fit\r\nflashes=off",
        "[sound]\rmusic=25\r[display]\rscaling=fit\rflashes=off\r",
        "[SOUND]\nMusic = 25\n[Display]\nSCALING = FIT\nFlashes = No\n",
        "  [ sound ]  \n\tmusic\t=\t25\t\n\n  [display]\n  scaling = fit\n    flashes = 0\n",
        "# me\n[sound] ; x\nmusic = 25 ; ok\n[display]\nscaling = fit # why\nflashes: false",
        "[sound]\nmusic = 9\nmusic = 25%\n[display]\nscaling = \"Fit\"\nflashes = 'off'\n",
        "[sound]\nmusic = 25;quiet\n[display];x\nscaling=fit#why\nflashes = \"off\";x\n",
        "[sound]\nmusic\u00A0=\u00A0 25\u202F%\n[display]\nscaling = fit\xA0\nflashes=\u200Boff",
        "[sound]\nmusic = 25\n\xEF\xBB\xBF[display]\nscaling = “fit”\nflashes = off\n",
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        struct folder *folder = folder_new(forms[i]);
        assert_int_equal(settings_get(folder->store, &settings_music), 25);
        assert_int_equal(settings_get(folder->store, &settings_fit), 1);
        assert_int_equal(settings_get(folder->store, &settings_flashes), 0);
        settings_report_unknown(folder->store, "pad ");
        assert_string_equal(folder->warnings.data, "");
        folder_free(folder);
    }
}

TEST(utf16_and_very_long_comments_load_too)
{
    struct folder *folder = folder_new(NULL);
    struct buffer text = {0};
    struct buffer wide = {0};
    buffer_printf(&text, "; %0900d\n[sound]\nmusic = 25 ; %0900d\n", 0, 0);
    buffer_append(&wide, "\xFF\xFE", 2);
    for (size_t i = 0; i < text.size; i++) {
        buffer_append(&wide, (char[]){text.data[i], 0}, 2);
    }
    scratch_write_bytes(folder->scratch, "settings.ini", wide.data, wide.size);
    folder_reopen(folder);
    assert_int_equal(settings_get(folder->store, &settings_music), 25);
    assert_string_equal(folder->warnings.data, "");
    buffer_free(&text);
    buffer_free(&wide);
    folder_free(folder);
}

TEST(a_bad_line_falls_back_alone_with_one_warning_that_names_it)
{
    struct folder *folder = folder_new("[sound]\nmusic = loud\neffects = 30\nwhat is this\nefects "
                                       "= 1\n[display]\nscaling = big\n");
    for (int twice = 0; twice < 2; twice++) {
        assert_int_equal(settings_get(folder->store, &settings_music), settings_music.fallback);
        assert_int_equal(settings_get(folder->store, &settings_effects), 30);
        assert_int_equal(settings_get(folder->store, &settings_fit), settings_fit.fallback);
        settings_report_unknown(folder->store, "pad ");
    }
    assert_string_equal(
        folder->warnings.data,
        "settings.ini:4: this line is not \"name = value\", and is passed over\n"
        "settings.ini:2: music = loud: expected a whole number from 0 to 100; using the default\n"
        "settings.ini:7: scaling = big: expected whole pixels or fit; using the default\n"
        "settings.ini:5: efects = 1: there is no such setting under [sound]\n");
    folder_free(folder);
}

TEST(a_change_touches_nothing_but_its_own_value)
{
    struct folder *folder = folder_new(
        "; mine\r\n[Sound]\r\n  Music=10  ; quiet\r\nfuture = 1\r\n[display]\r\nscaling =");
    settings_set(folder->store, &settings_music, 100);
    settings_set(folder->store, &settings_effects, 0);
    settings_set(folder->store, &settings_fit, 1);
    settings_set(folder->store, &settings_rumble, 0);
    assert_string_equal(scratch_read(folder->scratch, "settings.ini"),
                        "; mine\r\n[Sound]\r\n  Music=100  ; quiet\r\nfuture = 1\r\neffects = 0\r\n"
                        "[display]\r\nscaling = fit\r\n\r\n[pads]\r\nrumble = off\r\n");
    folder_free(folder);
}

static const struct setting name = {.section = "joust", .key = "left"};

TEST(any_text_reads_back_as_itself)
{
    static const char *const pieces[] = {
        "try #2.bf", "кольцо", "指輪", " ",       "\t",   "\u00A0", ";",
        "#",         "\"",     "'",    "“",       "”",    "\\",     "\\x41",
        "=",         "\n",     "\r",   "[sound]", "\xE9", "\x01",   "\xEF\xBB\xBF",
    };
    enum { ROUNDS = 400, MOST_PIECES = 5 };
    struct folder *folder = folder_new("[joust]\nleft = ; who\n");
    struct rng rng = rng_make(1, 0);
    struct buffer text = {0};
    for (int round = 0; round < ROUNDS; round++) {
        buffer_resize(&text, 0);
        for (int left = round == 0 ? 2000 : rng_range(&rng, 0, MOST_PIECES); left > 0; left--) {
            buffer_printf(&text, "%s", pieces[rng_range(&rng, 0, COUNT_OF(pieces) - 1)]);
        }
        settings_set_text(folder->store, &name, text.data);
        folder_reopen(folder);
        assert_string_equal(settings_text(folder->store, &name), text.data);
        assert_string_equal(folder->warnings.data, "");
    }
    settings_set_text(folder->store, &name, "try #2.bf");
    assert_string_equal(scratch_read(folder->scratch, "settings.ini"),
                        "[joust]\nleft = \"try #2.bf\" ; who\n");
    buffer_free(&text);
    folder_free(folder);
}

TEST(what_the_first_release_read_is_read_alike)
{
    static const char *const cases[][2] = {
        {"[joust]\nleft = кольцо = c#.bf # who", "кольцо = c#.bf"},
        {"[joust]\nleft = a\\x41\\\\ \"b\"", "a\\x41\\\\ \"b\""},
        {"[joust]\nleft = \"\\\"", "\\"},
        {"[joust]\nleft = \"a\\b\"", "a\\b"},
        {"[joust]\nleft = 'it's'", "it's"},
        {"[joust]\nleft = caf\xE9", "café"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct folder *folder = folder_new(cases[i][0]);
        assert_string_equal(settings_text(folder->store, &name), cases[i][1]);
        folder_free(folder);
    }
}

TEST(bytes_and_comments_that_are_not_changed_survive)
{
    struct folder *folder =
        folder_new("\xEF\xBB\xBF[sound]\nmusic=1#\xF2\xE8\neffects=2;\xF5\xEE\n");
    settings_set(folder->store, &settings_music, 3);
    settings_set(folder->store, &settings_effects, 4);
    assert_string_equal(scratch_read(folder->scratch, "settings.ini"),
                        "\xEF\xBB\xBF[sound]\nmusic=3 #\xF2\xE8\neffects=4 ;\xF5\xEE\n");
    folder_free(folder);
}

TEST(a_flood_of_bad_lines_gets_a_count_and_hides_no_bad_value)
{
    enum { LINES_OF_EACH = 40000, A_FEW_SCREENS = 4000 };
    struct buffer text = {0};
    buffer_printf(&text, "[sound]\n");
    for (int i = 0; i < LINES_OF_EACH; i++) {
        buffer_printf(&text, "bad\nk%d=1\n", i);
    }
    buffer_printf(&text, "music = loud\n");
    struct folder *folder = folder_new(text.data);
    settings_get(folder->store, &settings_music);
    settings_report_unknown(folder->store, "pad ");
    assert_contains(folder->warnings.data, "settings.ini: 40000 lines in all are passed over\n");
    assert_contains(folder->warnings.data, "settings.ini: 40000 lines in all name no setting\n");
    assert_contains(folder->warnings.data, "settings.ini:80002: music = loud");
    assert_true(folder->warnings.size < A_FEW_SCREENS);
    buffer_free(&text);
    folder_free(folder);
}

TEST(a_write_protected_file_is_kept_and_mentioned_once)
{
    struct folder *folder = folder_new("[sound]\nmusic = 7\n");
    assert_int_equal(chmod(scratch_path(folder->scratch, "settings.ini"), 0444), 0);
    settings_set(folder->store, &settings_music, 1);
    settings_set(folder->store, &settings_effects, 2);
    assert_int_equal(settings_get(folder->store, &settings_music), 1);
    assert_string_equal(scratch_read(folder->scratch, "settings.ini"), "[sound]\nmusic = 7\n");
    assert_string_equal(
        folder->warnings.data,
        "settings.ini is write-protected, so changes to it last only until you quit\n");
    folder_free(folder);
}

TEST(opening_clears_what_a_kill_left)
{
    struct folder *folder = folder_new(NULL);
    const char *top = scratch_write(folder->scratch, ".records.ini.999999999.tmp", "");
    const char *below = scratch_write(folder->scratch, "replays/.a.replay.999999999.tmp", "");
    folder_reopen(folder);
    assert_int_equal(file_inspect(top).kind, FILE_MISSING);
    assert_int_equal(file_inspect(below).kind, FILE_MISSING);
    folder_free(folder);
}

TEST(a_file_that_cannot_be_understood_is_set_aside_and_never_overwritten)
{
    struct folder *folder = folder_new("Dear diary,\ntoday I won.\n");
    assert_contains(folder->warnings.data,
                    "cannot be understood; it is set aside as settings.ini.bad\n");
    scratch_write_bytes(folder->scratch, "settings.ini", "[sound]\nmusic=1\n\0\1", 18);
    settings_set(folder->store, &settings_effects, 5);
    assert_string_equal(scratch_read(folder->scratch, "settings.ini.bad"),
                        "Dear diary,\ntoday I won.\n");
    assert_int_equal(file_inspect(scratch_path(folder->scratch, "settings.ini.bad2")).size, 18);
    folder_reopen(folder);
    assert_int_equal(settings_get(folder->store, &settings_effects), 5);
    folder_free(folder);
}

TEST(a_latin_1_file_takes_names_in_other_scripts_and_keeps_its_own)
{
    struct folder *folder = folder_new(NULL);
    scratch_write(folder->scratch, "players.ini", "[player 1]\nname = Jos\xE9\n");
    folder_reopen(folder);
    struct error error;
    int id = PLAYERS_GUEST;
    assert_true(players_set_name(folder->store, &id, "Олена", &error));
    folder_reopen(folder);
    assert_string_equal(players_name(folder->store, 1).text, "José");
    assert_string_equal(players_name(folder->store, id).text, "Олена");
    assert_contains(scratch_read(folder->scratch, "players.ini"), "Jos\xE9\n");
    assert_false(players_set_name(folder->store, &(int){PLAYERS_GUEST}, "ОЛЕНА", &error));
    assert_contains(error.message, "already");
    folder_free(folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_file_states_the_fallbacks),
        cmocka_unit_test(a_file_loads_however_it_was_typed_and_saved),
        cmocka_unit_test(utf16_and_very_long_comments_load_too),
        cmocka_unit_test(a_bad_line_falls_back_alone_with_one_warning_that_names_it),
        cmocka_unit_test(a_change_touches_nothing_but_its_own_value),
        cmocka_unit_test(any_text_reads_back_as_itself),
        cmocka_unit_test(what_the_first_release_read_is_read_alike),
        cmocka_unit_test(bytes_and_comments_that_are_not_changed_survive),
        cmocka_unit_test(a_flood_of_bad_lines_gets_a_count_and_hides_no_bad_value),
        cmocka_unit_test(a_write_protected_file_is_kept_and_mentioned_once),
        cmocka_unit_test(opening_clears_what_a_kill_left),
        cmocka_unit_test(a_file_that_cannot_be_understood_is_set_aside_and_never_overwritten),
        cmocka_unit_test(a_latin_1_file_takes_names_in_other_scripts_and_keeps_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
