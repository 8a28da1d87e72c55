#include "core/base/flags.h"

#include "core/base/number.h"

#include <assert.h>
#include <string.h>

/* The flag that "--NAME" or "--NAME=VALUE" spells out, or else the only one that it begins. */
static const struct flag *find_name(const struct flags *flags, const char *argument,
                                    struct error *error)
{
    const char *name = argument + 2;
    const size_t length = strcspn(name, "=");
    const struct flag *first = NULL;
    const struct flag *other = NULL;
    for (size_t id = 0; id < flags->count && length > 0; id++) {
        const struct flag *flag = &flags->table[id];
        if (strncmp(flag->name, name, length) != 0) {
            continue;
        }
        if (flag->name[length] == '\0') {
            return flag;
        }
        *(first == NULL ? &first : &other) = flag;
    }
    if (first == NULL) {
        error_format(error, "unknown option '%.100s'", argument);
    } else if (other != NULL) {
        error_format(error, "'--%.*s' could be --%s or --%s", (int)length, name, first->name,
                     other->name);
    }
    return other == NULL ? first : NULL;
}

static bool read_letters(const struct flags *flags, const char *letters, const char **values,
                         struct error *error)
{
    for (; *letters != '\0'; letters++) {
        size_t id = 0;
        while (id < flags->count && flags->table[id].letter != *letters) {
            id++;
        }
        if (id == flags->count) {
            return ERROR_FAIL(error, "unknown option '-%c'", *letters);
        }
        values[id] = "";
    }
    return true;
}

/* Reads the option at `arguments[*at]` into `values`, and moves past it and its value. */
static bool read_option(const struct flags *flags, char *const *arguments, size_t count, size_t *at,
                        const char **values, struct error *error)
{
    const char *argument = arguments[(*at)++];
    if (argument[1] != '-') {
        return read_letters(flags, argument + 1, values, error);
    }
    const struct flag *flag = find_name(flags, argument, error);
    if (flag == NULL) {
        return false;
    }
    const char *equals = strchr(argument, '=');
    const char *value = equals != NULL ? equals + 1 : NULL;
    if (flag->kind == FLAG_SWITCH) {
        values[flag - flags->table] = "";
        return value == NULL || ERROR_FAIL(error, "--%s takes no value", flag->name);
    }
    if (value == NULL && *at < count) {
        value = arguments[(*at)++];
    }
    if (value == NULL || value[0] == '\0') {
        return ERROR_FAIL(error, "--%s needs a value", flag->name);
    }
    values[flag - flags->table] = value;
    return true;
}

/* Moves the argument just after the words to just before them. */
static void move_before_words(struct flags *flags)
{
    char *argument = flags->words[flags->word_count];
    memmove(flags->words + 1, flags->words, flags->word_count * sizeof(char *));
    *flags->words++ = argument;
}

bool flags_parse(struct flags *flags, const struct flag *table, size_t count, int argc, char **argv,
                 struct error *error)
{
    assert(count <= FLAGS_MAX);
    char **arguments = argv + (argc > 0);
    const size_t total = (size_t)int_max(argc - 1, 0);
    *flags = (struct flags){table, count, .options = arguments, .words = arguments};
    for (size_t at = 0; at < total;) {
        if (arguments[at][0] != '-' || arguments[at][1] == '\0') {
            flags->word_count++;
            at++;
        } else if (strcmp(arguments[at], "--") == 0) {
            move_before_words(flags);
            flags->word_count += total - at - 1;
            break;
        } else if (!read_option(flags, arguments, total, &at, flags->values, error)) {
            return false;
        }
        for (; flags->option_count + flags->word_count < at; flags->option_count++) {
            move_before_words(flags);
        }
    }
    return true;
}

const char *flags_nth(const struct flags *flags, size_t id, size_t index)
{
    for (size_t at = 0; at < flags->option_count;) {
        const char *values[FLAGS_MAX] = {0};
        struct error unused;
        read_option(flags, flags->options, flags->option_count, &at, values, &unused);
        if (values[id] != NULL && index-- == 0) {
            return values[id];
        }
    }
    return NULL;
}

bool flags_number(const struct flags *flags, size_t id, uint64_t low, uint64_t high,
                  uint64_t *number, struct error *error)
{
    struct error cause;
    return flags->values[id] == NULL ||
           number_parse(flags->values[id], low, high, number, &cause) ||
           ERROR_FAIL(error, "--%s: %s", flags->table[id].name, cause.message);
}
