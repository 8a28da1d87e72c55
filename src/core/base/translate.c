#include "core/base/translate.h"

const char *translate(const char *english)
{
    return english;
}

const char *translate_plural(const char *one, const char *many, int64_t count)
{
    return count == 1 ? one : many;
}
