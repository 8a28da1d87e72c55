#include "core/base/hash.h"
#include "core/base/number.h"
#include "core/base/rng.h"
#include "core/base/utf8.h"
#include "core/base/wire.h"
#include "support/testing.h"

#include <stdlib.h>

TEST(the_hash_is_fnv_1a_with_the_low_byte_first)
{
    assert_int_equal(hash_bytes(HASH_START, "foobar", 6), 0xBF9CF968U);
    assert_int_equal(hash_u32(HASH_START, 0x64636261), hash_bytes(HASH_START, "abcd", 4));
}

/* Every stored replay depends on these. */
TEST(the_random_sequence_never_changes)
{
    struct rng rng = rng_make(7, 0);
    assert_int_equal(rng_next(&rng), 0x3D146619U);
    assert_int_equal(rng_range(&rng, -1000, 1000), 232);
    assert_int_not_equal(rng_make(7, 0).state, rng_make(7, 1).state);
    assert_int_not_equal(rng_make(7, 0).state, rng_make(7 + (UINT64_C(1) << 32), 0).state);
}

TEST(a_range_includes_both_ends_evenly)
{
    struct rng rng = rng_make(1, 0);
    int counts[3] = {0};
    for (int i = 0; i < 3000; i++) {
        const int value = rng_range(&rng, -1, 1) + 1;
        assert_in_range(value, 0, 2);
        counts[value]++;
    }
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        assert_in_range(counts[i], 900, 1100);
    }
}

TEST(a_splice_replaces_the_middle_and_keeps_the_text_ended)
{
    struct buffer buffer = {0};
    assert_string_equal(buffer_text(&buffer), "");
    buffer_printf(&buffer, "%s %d", "ring", 15);
    buffer_splice(&buffer, 4, 1, "side ", 5);
    assert_string_equal(buffer.data, "ringside 15");
    buffer_splice(&buffer, 0, 4, NULL, 0);
    assert_string_equal(buffer.data, "side 15");
    buffer_free(&buffer);
}

TEST(fields_are_little_endian_and_read_back)
{
    struct buffer out = {0};
    wire_put_u16(&out, 0x0201);
    wire_put_u64(&out, UINT64_MAX - 1);
    wire_put_string(&out, "pong");
    assert_memory_equal(out.data, "\x01\x02\xFE\xFF", 4);

    char text[5];
    struct wire in = wire_read(out.data, out.size);
    assert_int_equal(wire_get_u16(&in), 0x0201);
    assert_true(wire_get_u64(&in) == UINT64_MAX - 1);
    assert_false(wire_done(&in));
    wire_get_string(&in, text, sizeof text);
    assert_string_equal(text, "pong");
    assert_true(wire_done(&in));
    buffer_free(&out);
}

TEST(one_layout_writes_and_reads_and_a_full_writer_fails)
{
    uint8_t bytes[4] = {0};
    struct wire out = wire_write(bytes, 3);
    assert_int_equal(wire_u16(&out, 0x0201), 0x0201);
    assert_int_equal(wire_up_to(&out, 7, 7), 7);
    assert_true(wire_done(&out));
    assert_int_equal(wire_u8(&out, 9), 0);
    assert_false(wire_done(&out));
    assert_memory_equal(bytes, "\x01\x02\x07", sizeof bytes);

    struct wire in = wire_read(bytes, out.used);
    assert_int_equal(wire_u16(&in, 0xFFFF), 0x0201);
    assert_int_equal(wire_up_to(&in, 1, 6), 0);
    assert_false(wire_done(&in));
}

TEST(a_reader_that_runs_out_stays_failed)
{
    struct wire in = wire_read("\x09\0\0\0abc", 7);
    size_t size = 1;
    wire_get_block(&in, &size);
    assert_int_equal(size, 0);
    assert_int_equal(wire_get_u8(&in), 0);
    assert_false(wire_done(&in));

    char text[3];
    in = wire_read("\x03\0\0\0abc", 7);
    wire_get_string(&in, text, sizeof text);
    assert_true(in.failed);
}

static void assert_file_reads_as(const char *bytes, size_t size, const char *expected)
{
    struct buffer text = {0};
    utf8_from_file(&text, bytes, size);
    assert_string_equal(text.data, expected);
    buffer_free(&text);
}

TEST(every_saved_form_of_text_becomes_utf8)
{
    assert_file_reads_as("", 0, "");
    assert_file_reads_as("\xEF\xBB\xBFé", 5, "é");
    assert_file_reads_as("the whole caf\xE9 of the knights", 29, "the whole café of the knights");
    assert_file_reads_as("\xE9\x96", 2, "é–");
    assert_file_reads_as("\xFF\xFE\xE9\0\x3D\xD8\x8D\xDC", 8, "é💍");
    assert_file_reads_as("\xFE\xFF\0\xE9\xD8\x3D", 6, "é\xEF\xBF\xBD");
}

TEST(utf16_needs_no_mark_and_a_stray_nul_is_not_taken_for_it)
{
    assert_file_reads_as("[\0-\0]\0", 6, "[-]");
    assert_file_reads_as("\0[\0-\0]", 6, "[-]");
    assert_file_reads_as("+\0", 2, "+");
    assert_file_reads_as("\x07\x63\x2A\x8F\x00\x4E[\0-\0]\0", 12, "指輪一[-]");
    assert_file_reads_as("\x63\x07\x4E\x00\0[\0-\0]", 10, "指一[-]");
    size_t mark = 0;
    assert_int_equal(utf8_detect("[-]\0[+]\0", 8, &mark), UTF8_PLAIN);
    assert_int_equal(utf8_detect("a\0b\0c\0\0\0", 8, &mark), UTF8_PLAIN);
}

TEST(stepping_back_undoes_stepping_forward_even_over_bad_bytes)
{
    static const char text[] = "a\xC3\xA9\x80\xF0\x9F\x92\x8D\xC0\xAF\xE2\x82";
    for (size_t at = 0; at < sizeof text - 1;) {
        const size_t start = at;
        utf8_next(text, sizeof text - 1, &at);
        assert_int_equal(utf8_previous(text, at), start);
    }
    assert_int_equal(utf8_length(text, sizeof text - 1), 8);
}

TEST(printable_text_has_no_escapes_and_a_copy_cuts_no_character)
{
    struct buffer out = {0};
    utf8_append_printable(&out, "a\x1B[2J\xC2\x9Bé", 9);
    assert_string_equal(out.data, "a?[2J?é");
    buffer_free(&out);

    char copy[4];
    utf8_copy(copy, sizeof copy, "abé");
    assert_string_equal(copy, "ab");
}

TEST(a_number_is_digits_in_range_and_nothing_else)
{
    static const char *const bad[] = {"",   "-1",  "+1",  " 1",
                                      "1x", "1.5", "101", "99999999999999999999"};
    uint64_t value = 0;
    struct error error;
    assert_true(number_parse("007", 0, 100, &value, &error));
    assert_int_equal(value, 7);
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_false(number_parse(bad[i], 0, 100, &value, &error));
        assert_contains(error.message, "from 0 to 100");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hash_is_fnv_1a_with_the_low_byte_first),
        cmocka_unit_test(the_random_sequence_never_changes),
        cmocka_unit_test(a_range_includes_both_ends_evenly),
        cmocka_unit_test(a_splice_replaces_the_middle_and_keeps_the_text_ended),
        cmocka_unit_test(fields_are_little_endian_and_read_back),
        cmocka_unit_test(one_layout_writes_and_reads_and_a_full_writer_fails),
        cmocka_unit_test(a_reader_that_runs_out_stays_failed),
        cmocka_unit_test(every_saved_form_of_text_becomes_utf8),
        cmocka_unit_test(utf16_needs_no_mark_and_a_stray_nul_is_not_taken_for_it),
        cmocka_unit_test(stepping_back_undoes_stepping_forward_even_over_bad_bytes),
        cmocka_unit_test(printable_text_has_no_escapes_and_a_copy_cuts_no_character),
        cmocka_unit_test(a_number_is_digits_in_range_and_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
