#include "core/input/binding_text.h"

#include "core/base/ascii.h"
#include "core/base/memory.h"
#include "core/input/labels.h"

#include <stdlib.h>
#include <string.h>

static const char nothing[] = "none";

/* Copies what comes before the separator, without spaces at its ends, and moves past them both. */
static char *take_until(const char **text, const char *separator)
{
    const char *start = *text + strspn(*text, " ");
    size_t size = strcspn(start, separator);
    *text = start + size + (start[size] != '\0');
    *text += strspn(*text, " ");
    while (size > 0 && start[size - 1] == ' ') {
        size--;
    }
    return memory_copy(start, size);
}

void binding_format(const struct desktop *desktop, enum device device,
                    const struct binding *binding, struct buffer *out)
{
    buffer_printf(out, "%s", binding->count == 0 ? nothing : "");
    for (int i = 0; i < binding->count; i++) {
        buffer_printf(out, "%s%s", i > 0 ? ", " : "",
                      label_stored(desktop, device, binding->codes[i]).text);
    }
}

bool binding_parse(const struct desktop *desktop, enum device device, const char *text,
                   struct binding *binding)
{
    struct binding parsed = {0};
    if (ascii_equal_fold(text, nothing)) {
        text = "";
    }
    for (; *text != '\0'; text += strspn(text, ", ")) {
        char *name = take_until(&text, ",");
        const int code = label_parse(desktop, device, name);
        free(name);
        if (code == INPUT_NO_CODE || parsed.count == BINDING_MAX_CODES) {
            return false;
        }
        parsed.codes[parsed.count++] = code;
    }
    *binding = parsed;
    return true;
}

void binding_changes_format(const struct desktop *desktop, enum device device,
                            const struct binding_changes *changes, struct buffer *out)
{
    const char *separator = "";
    for (enum binding_role role = 0; role < BINDING_ROLES; role++) {
        if (changes->has[role]) {
            buffer_printf(out, "%s%s: ", separator, bindings_role_id(role));
            binding_format(desktop, device, &changes->bindings.roles[role], out);
            separator = "; ";
        }
    }
}

bool binding_changes_parse(const struct desktop *desktop, enum device device, const char *text,
                           struct binding_changes *changes)
{
    struct binding_changes parsed = {0};
    bool ok = true;
    while (ok && *text != '\0') {
        char *name = take_until(&text, ":");
        char *controls = take_until(&text, ";");
        enum binding_role role = 0;
        while (role < BINDING_ROLES && !ascii_equal_fold(name, bindings_role_id(role))) {
            role++;
        }
        ok = role < BINDING_ROLES &&
             binding_parse(desktop, device, controls, &parsed.bindings.roles[role]);
        if (ok) {
            parsed.has[role] = true;
        }
        free(name);
        free(controls);
    }
    if (ok) {
        *changes = parsed;
    }
    return ok;
}
