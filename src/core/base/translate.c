#include "core/base/translate.h"

#include "core/base/catalogue.h"

#include <stdatomic.h>
#include <string.h>

/* Where an MO file's header has the number of its messages, and the places of its two tables. An
 * entry of either is a text's size and then its place, and they are sorted by the English. */
enum { MO_COUNT = 8, MO_ENGLISH = 12, MO_TRANSLATED = 16, MO_ENTRY_SIZE = 8 };

/* A message's forms, with a NUL after each. The size leaves out the last NUL. */
struct forms {
    const char *text;
    size_t size;
};

static const struct catalogue *_Atomic in_use;

void catalogue_use(const struct catalogue *catalogue)
{
    in_use = catalogue;
}

/* The build writes them little-endian. */
static size_t number_at(const char *file, size_t place)
{
    const uint8_t *bytes = (const uint8_t *)file + place;
    return bytes[0] | (size_t)bytes[1] << 8 | (size_t)bytes[2] << 16 | (size_t)bytes[3] << 24;
}

static struct forms entry_at(const char *file, size_t table, size_t index)
{
    const size_t entry = number_at(file, table) + index * MO_ENTRY_SIZE;
    return (struct forms){file + number_at(file, entry + 4), number_at(file, entry)};
}

/* Past the last form, it is the last. */
static const char *form_at(struct forms forms, uint64_t index)
{
    const char *form = forms.text;
    for (; index > 0 && form + strlen(form) < forms.text + forms.size; index--) {
        form += strlen(form) + 1;
    }
    return form;
}

/* The placeholders were checked against the last English form, so that has to be the same too. */
static const char *look_up(const char *first, const char *last, uint64_t count)
{
    const struct catalogue *catalogue = in_use;
    if (catalogue == NULL || first[0] == '\0') { /* The empty text stands for the header. */
        return NULL;
    }
    const char *file = catalogue->file->data;
    for (size_t low = 0, high = number_at(file, MO_COUNT); low < high;) {
        const size_t middle = (low + high) / 2;
        const struct forms english = entry_at(file, MO_ENGLISH, middle);
        const int order = strcmp(first, english.text);
        if (order < 0) {
            high = middle;
        } else if (order > 0) {
            low = middle + 1;
        } else if (strcmp(last, form_at(english, 1)) == 0) {
            return form_at(entry_at(file, MO_TRANSLATED, middle), catalogue->plural_form(count));
        } else {
            break;
        }
    }
    return NULL;
}

const char *translate(const char *english)
{
    const char *translated = look_up(english, english, 1);
    if (translated != NULL) {
        return translated;
    }
    const char *context_end = strchr(english, '\004');
    return context_end != NULL ? context_end + 1 : english;
}

const char *translate_plural(const char *one, const char *many, int64_t count)
{
    const uint64_t size = count < 0 ? 0 - (uint64_t)count : (uint64_t)count;
    const char *translated = look_up(one, many, size);
    if (translated != NULL) {
        return translated;
    }
    return size == 1 ? one : many;
}
