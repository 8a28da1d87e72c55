#include "core/text/wrap.h"

#include "core/base/utf8.h"

#include <string.h>
#include <utf8proc.h>

/* Korean is as wide as Chinese, but has spaces between its words. */
static bool needs_no_space(uint32_t character)
{
    if (utf8_width(character) < 2) {
        return false;
    }
    const unsigned kind = utf8proc_get_property((int32_t)character)->boundclass;
    return kind != UTF8PROC_BOUNDCLASS_L && kind != UTF8PROC_BOUNDCLASS_LV &&
           kind != UTF8PROC_BOUNDCLASS_LVT;
}

static bool opens(uint32_t character)
{
    const utf8proc_category_t category = utf8proc_category((int32_t)character);
    return category == UTF8PROC_CATEGORY_PS || category == UTF8PROC_CATEGORY_PI;
}

/* A closing bracket, a stop, or a sign that lengthens or repeats the letter before it. */
static bool closes(uint32_t character)
{
    const utf8proc_category_t category = utf8proc_category((int32_t)character);
    return category == UTF8PROC_CATEGORY_PE || category == UTF8PROC_CATEGORY_PF ||
           category == UTF8PROC_CATEGORY_PO || category == UTF8PROC_CATEGORY_LM;
}

/* Moves past a letter, and says whether a line may end after it. */
static bool take_letter(const char *text, size_t size, size_t *at, int *cells)
{
    size_t next = *at;
    const uint32_t before = utf8_next(text, size, &next);
    *cells += utf8_next_letter(text, size, at);
    next = *at;
    const uint32_t after = next < size ? utf8_next(text, size, &next) : ' ';
    return after == ' ' || ((needs_no_space(before) || needs_no_space(after)) && !opens(before) &&
                            !closes(after) && before != ' ');
}

size_t wrap_line(const char *text, int cells)
{
    const size_t size = strcspn(text, "\n");
    size_t last_letter = 0;
    size_t last_break = 0;
    int used = 0;
    for (size_t at = 0; at < size;) {
        const bool breaks = take_letter(text, size, &at, &used);
        if (used > cells && last_letter > 0) {
            break;
        }
        last_letter = at;
        last_break = breaks ? at : last_break;
    }
    return last_break > 0 ? last_break : last_letter;
}

const char *wrap_after(const char *text, size_t size)
{
    return text + size + (text[size] == ' ' || text[size] == '\n');
}

int wrap_least_cells(const char *text)
{
    int widest = 0;
    while (*text != '\0') {
        const size_t size = strcspn(text, " \n");
        int cells = 0;
        for (size_t at = 0; at < size;) {
            if (take_letter(text, size, &at, &cells)) {
                widest = int_max(widest, cells);
                cells = 0;
            }
        }
        text = wrap_after(text, size);
    }
    return widest;
}
