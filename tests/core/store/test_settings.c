#include "core/os/file.h"
#include "core/store/folder.h"
#include "core/store/settings.h"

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
        "settings.ini:4: this line is not a short \"name = value\", and is passed over\n"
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

TEST(text_reads_back_as_itself_or_is_unset)
{
    static const struct setting name = {.section = "joust", .key = "left"};
    struct folder *folder = folder_new("[joust]\nleft = ; who\n");
    settings_set_text(folder->store, &name, "кольцо = c#.bf");
    folder_reopen(folder);
    assert_string_equal(settings_text(folder->store, &name), "кольцо = c#.bf");
    settings_set_text(folder->store, &name, "a\n[sound]\nmusic = 1");
    assert_string_equal(settings_text(folder->store, &name), "");
    assert_int_equal(settings_get(folder->store, &settings_music), settings_music.fallback);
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_file_states_the_fallbacks),
        cmocka_unit_test(a_file_loads_however_it_was_typed_and_saved),
        cmocka_unit_test(utf16_and_very_long_comments_load_too),
        cmocka_unit_test(a_bad_line_falls_back_alone_with_one_warning_that_names_it),
        cmocka_unit_test(a_change_touches_nothing_but_its_own_value),
        cmocka_unit_test(text_reads_back_as_itself_or_is_unset),
        cmocka_unit_test(a_file_that_cannot_be_understood_is_set_aside_and_never_overwritten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
