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
        cmocka_unit_test(stepping_back_undoes_stepping_forward_even_over_bad_bytes),
        cmocka_unit_test(printable_text_has_no_escapes_and_a_copy_cuts_no_character),
        cmocka_unit_test(a_number_is_digits_in_range_and_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
