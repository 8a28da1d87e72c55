#include "core/base/encoding.h"
#include "core/base/rng.h"
#include "core/base/utf8.h"
#include "support/testing.h"

#include <string.h>

/* A string literal, NULs and all. */
#define BYTES(text) text, sizeof(text) - 1

static void assert_reads(const char *bytes, size_t size, const char *expected)
{
    struct buffer text = {0};
    encoding_decode(&text, bytes, size);
    assert_string_equal(text.data, expected);
    buffer_free(&text);
}

static void assert_writes(const struct buffer *original, const struct buffer *text,
                          const char *expected, size_t size)
{
    struct buffer bytes = {0};
    encoding_encode(&bytes, original, text->data, text->size);
    assert_int_equal(bytes.size, size);
    assert_memory_equal(bytes.data, expected, size);
    buffer_free(&bytes);
}

#define TEXT(text) (&(struct buffer){(char[]){text}, sizeof(text) - 1, 0})

TEST(every_saved_form_of_text_becomes_utf8)
{
    assert_reads(NULL, 0, "");
    assert_reads(BYTES("\xFF\xFE"), "");
    assert_reads(BYTES("\xEF\xBB\xBFé"), "é");
    assert_reads(BYTES("the whole caf\xE9 of the knights"), "the whole café of the knights");
    assert_reads(BYTES("\xE9\x96 \x80"), "é– €");
    assert_reads(BYTES("\xE9 \x81"), "é \xC2\x81");
    assert_reads(BYTES("\xFF\xFE\xE9\0\x3D\xD8\x8D\xDC"), "é💍");
}

TEST(a_file_has_one_encoding)
{
    assert_reads(BYTES("é \xE9"), "Ã© é");
}

TEST(utf16_needs_no_mark_and_a_stray_nul_is_not_taken_for_it)
{
    assert_reads(BYTES("[\0-\0]\0"), "[-]");
    assert_reads(BYTES("\0[\0-\0]"), "[-]");
    assert_reads(BYTES("+\0"), "+");
    assert_reads(BYTES("\x07\x63\x2A\x8F\x00\x4E[\0-\0]\0"), "指輪一[-]");
    assert_reads(BYTES("\x63\x07\x4E\x00\0[\0-\0]"), "指一[-]");
    assert_int_equal(encoding_of(BYTES("[-]\0[+]\0")).kind, ENCODING_UTF8);
    assert_int_equal(encoding_of(BYTES("a\0b\0c\0\0\0")).kind, ENCODING_UTF8);
}

TEST(damaged_utf16_is_read_to_its_end_and_keeps_its_damage)
{
    assert_reads(BYTES("\xFE\xFF\0\xE9\xD8\x3D"), "é\xEF\xBF\xBD");
    assert_reads(BYTES("\xFE\xFF\xDC\x8D\0+\xD8\x3D\0-\0"), "\xEF\xBF\xBD+\xEF\xBF\xBD-");
    assert_writes(TEXT("\xFE\xFF\xDC\x8D\xFF\xFD\xD8\x3D\0-!"),
                  TEXT(">\xEF\xBF\xBD\xEF\xBF\xBD+\xEF\xBF\xBD-<"),
                  BYTES("\xFE\xFF\0>\xDC\x8D\xFF\xFD\0+\xD8\x3D\0-\0<!"));
}

TEST(a_text_is_written_so_that_it_reads_back)
{
    const struct buffer *western = TEXT("\xE9");
    assert_writes(western, TEXT("é€"), BYTES("\xE9\x80"));
    assert_writes(western, TEXT("éŁ"), BYTES("éŁ"));
    assert_writes(TEXT("\x81"), TEXT("é€"), BYTES("é€"));
    const struct buffer *bare = TEXT("\0+");
    assert_writes(bare, TEXT("б*12"), BYTES("\x04\x31\0*\0\x31\0\x32"));
    assert_writes(bare, TEXT("б"), BYTES("\xFE\xFF\x04\x31"));
}

TEST(any_bytes_are_written_back)
{
    static const char *const marks[] = {"", "\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF"};
    struct rng rng = rng_make(1, 0);
    for (int round = 0; round < 2000; round++) {
        struct buffer bytes = {0};
        struct buffer text = {0};
        buffer_printf(&bytes, "%s", marks[round % 4]);
        for (int i = rng_range(&rng, 0, 12); i > 0; i--) {
            buffer_append(&bytes, &(uint8_t){(uint8_t)int_max(0, rng_range(&rng, -60, 255))}, 1);
        }
        encoding_decode(&text, bytes.data, bytes.size);
        assert_writes(&bytes, &text, bytes.data, bytes.size);
        assert_true(utf8_is_valid(text.data, text.size));
        buffer_free(&text);
        buffer_free(&bytes);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_saved_form_of_text_becomes_utf8),
        cmocka_unit_test(a_file_has_one_encoding),
        cmocka_unit_test(utf16_needs_no_mark_and_a_stray_nul_is_not_taken_for_it),
        cmocka_unit_test(damaged_utf16_is_read_to_its_end_and_keeps_its_damage),
        cmocka_unit_test(a_text_is_written_so_that_it_reads_back),
        cmocka_unit_test(any_bytes_are_written_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
