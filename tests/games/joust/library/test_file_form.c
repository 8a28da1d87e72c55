#include "core/base/encoding.h"
#include "core/base/rng.h"
#include "core/base/utf8.h"
#include "games/joust/library/editor.h"
#include "games/joust/library/file_form.h"
#include "support/testing.h"

#include <string.h>

/* A string literal, NULs and all. */
#define BYTES(text) ((struct buffer){(char[]){text}, sizeof(text) - 1, 0})

static struct buffer as_edited(const struct buffer *bytes)
{
    struct buffer text = {0};
    encoding_decode(&text, bytes->data, bytes->size);
    editor_unify_line_ends(&text);
    return text;
}

static void assert_same(const struct buffer *a, const struct buffer *b)
{
    assert_int_equal(a->size, b->size);
    assert_memory_equal(buffer_text(a), buffer_text(b), a->size);
}

/* Types `before` at the start of the file and `after` at its end. */
static void assert_saved(struct buffer original, const char *before, const char *after,
                         struct buffer expected)
{
    struct buffer text = as_edited(&original);
    buffer_splice(&text, 0, 0, before, strlen(before));
    buffer_append(&text, after, strlen(after));
    struct buffer saved = file_form_encode(&original, &text);
    assert_same(&saved, &expected);
    buffer_free(&saved);
    buffer_free(&text);
}

TEST(a_comment_in_another_code_page_survives_edits_on_both_sides)
{
    assert_saved(BYTES("\xE1\xFB\xF1\xF2\xF0\xE0\xFF \x81\x8D\x90\n(>)*9\n"), ">", "[-]",
                 BYTES(">\xE1\xFB\xF1\xF2\xF0\xE0\xFF \x81\x8D\x90\n(>)*9\n[-]"));
}

TEST(new_characters_take_the_encoding_of_the_file_where_it_has_them)
{
    assert_saved(BYTES("caf\xE9 "), "", "ü€", BYTES("caf\xE9 \xFC\x80"));
    assert_saved(BYTES("caf\xE9\r\n"), "ü€", "騎", BYTES("ü€café\r\n騎"));
    assert_saved(BYTES("\xEF\xBB\xBFé"), "ü", "", BYTES("\xEF\xBB\xBFüé"));
    assert_saved(BYTES("\xFF\xFE+\0\r\0\n\0"), "🐎", "\n",
                 BYTES("\xFF\xFE\x3D\xD8\x0E\xDC+\0\r\0\n\0\r\0\n\0"));
    assert_saved(BYTES("\0+\0-\0>\0<"), "", "[", BYTES("\0+\0-\0>\0<\0["));
    assert_saved(BYTES(""), "é\n", "", BYTES("é\n"));
}

TEST(each_line_keeps_its_own_end)
{
    assert_saved(BYTES("a\r\nb\nc\rd\n"), "new\n+", "e\n", BYTES("new\r\n+a\r\nb\nc\rd\ne\n"));
}

TEST(any_file_is_saved_unchanged_and_any_edit_reads_back)
{
    static const char *const pieces[] = {"+", "word",  "\n",   "\r\n", "\r",
                                         "é", "\xE9 ", "\x81", "\x9D", "騎"};
    struct rng rng = rng_make(1, 0);
    for (int round = 0; round < 2000; round++) {
        struct buffer original = {0};
        for (int i = rng_range(&rng, 1, 30); i > 0; i--) {
            buffer_printf(&original, "%s", pieces[rng_range(&rng, 0, (int)COUNT_OF(pieces) - 1)]);
        }
        assert_saved(original, "", "", original);

        struct buffer text = as_edited(&original);
        size_t at = 0;
        for (int i = rng_range(&rng, 0, 40); i > 0 && at < text.size; i--) {
            utf8_next(text.data, text.size, &at);
        }
        buffer_splice(&text, at, 0, "\n\n>", (size_t)rng_range(&rng, 1, 3));
        struct buffer saved = file_form_encode(&original, &text);
        struct buffer read_back = as_edited(&saved);
        assert_same(&read_back, &text);
        buffer_free(&read_back);
        buffer_free(&saved);
        buffer_free(&text);
        buffer_free(&original);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_comment_in_another_code_page_survives_edits_on_both_sides),
        cmocka_unit_test(new_characters_take_the_encoding_of_the_file_where_it_has_them),
        cmocka_unit_test(each_line_keeps_its_own_end),
        cmocka_unit_test(any_file_is_saved_unchanged_and_any_edit_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
