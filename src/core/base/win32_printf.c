/* On 64-bit Windows a list of arguments is an array of eight-byte slots, whatever their types. So
 * it is enough to take the numbers out of the format, and to put the slots in the order of use. */
#include "core/base/memory.h"

#include <stdlib.h>
#include <string.h>

_Static_assert(sizeof(va_list) == sizeof(uint64_t), "a va_list points to slots of eight bytes");

/* Reads "2$", and gives 2. Gives 0, and reads nothing, if no such number is there. */
static size_t take_number(const char **format)
{
    const size_t digits = strspn(*format, "0123456789");
    if (digits == 0 || (*format)[digits] != '$') {
        return 0;
    }
    const size_t number = strtoul(*format, NULL, 10);
    *format += digits + 1;
    return number;
}

/* Copies the format without its numbers, and the slots that those name. Returns how many. */
static size_t put_in_order(const char *format, const uint64_t *given, char *plain, uint64_t *slots)
{
    size_t count = 0;
    size_t value = 0; /* The number of the placeholder that is being copied, if any. */
    while (*format != '\0') {
        const char c = *plain++ = *format++;
        if (c == '%' && *format == '%') {
            *plain++ = *format++;
        } else if (c == '%') {
            value = take_number(&format);
        } else if (value > 0 && c == '*') {
            slots[count++] = given[take_number(&format) - 1];
        } else if (value > 0 && strchr("diouxXfFeEgGaAcsp", c) != NULL) {
            slots[count++] = given[value - 1];
            value = 0;
        }
    }
    return count;
}

int win32_vsnprintf(char *text, size_t size, const char *format, va_list arguments)
{
    if (strchr(format, '$') == NULL) {
        return (vsnprintf)(text, size, format, arguments);
    }
    char *plain = memory_new(strlen(format) + 1, 1);
    uint64_t *slots = memory_new(strlen(format), sizeof *slots);
    const bool numbered = put_in_order(format, (const void *)arguments, plain, slots) > 0;
    const int length = (vsnprintf)(text, size, plain, numbered ? (va_list)slots : arguments);
    free(slots);
    free(plain);
    return length;
}

int win32_snprintf(char *text, size_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int length = win32_vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return length;
}
