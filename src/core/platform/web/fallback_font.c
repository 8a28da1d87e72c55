#include "core/platform/fallback_font.h"

#include "core/base/memory.h"
#include "core/platform/web/page.h"

const struct asset *fallback_font_get(const char *name)
{
    const size_t size = page_font_size(name);
    if (size == 0) {
        return NULL;
    }
    char *data = memory_new(size + 1, 1);
    page_read_font(name, data);
    struct asset *file = memory_new(1, sizeof *file);
    *file = (struct asset){name, data, size};
    return file;
}
