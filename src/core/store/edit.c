#include "core/store/edit.h"

#include "core/os/path.h"

#include <string.h>

/* The NUL after each field lets a reader use it where it lies. */
static void put_field(struct buffer *out, const char *bytes, size_t size)
{
    wire_put_block(out, bytes, size);
    wire_put_u8(out, 0);
}

static void put_text(struct buffer *out, const char *text)
{
    put_field(out, text, text != NULL ? strlen(text) : 0);
}

void edit_append(struct buffer *edits, const struct edit *edit)
{
    wire_put_u8(edits, (uint8_t)edit->kind);
    wire_put_u8(edits, edit->depth);
    put_text(edits, edit->file);
    put_text(edits, edit->section);
    put_text(edits, edit->key);
    if (edit->kind == EDIT_PUT_FILE) {
        put_field(edits, edit->value, edit->size);
    } else {
        put_text(edits, edit->value);
    }
}

static const char *get_field(struct wire *in, size_t *size)
{
    const char *bytes = wire_get_block(in, size);
    const bool ended = wire_get_u8(in) == 0;
    in->failed = in->failed || !ended;
    return in->failed ? "" : bytes;
}

static bool stays_inside(const char *name)
{
    return name[0] != '\0' && !path_leads_out(name);
}

bool edit_next(struct wire *edits, struct edit *edit)
{
    if (edits->left == 0 || edits->failed) {
        return false;
    }
    const uint8_t kind = wire_get_u8(edits);
    edit->kind = kind < EDIT_KINDS ? (enum edit_kind)kind : EDIT_END;
    edit->depth = wire_get_u8(edits);
    edit->file = get_field(edits, &edit->size);
    edit->section = get_field(edits, &edit->size);
    edit->key = get_field(edits, &edit->size);
    edit->value = get_field(edits, &edit->size);
    edits->failed = edits->failed || kind >= EDIT_KINDS ||
                    (kind != EDIT_END && !stays_inside(edit->file)) ||
                    (kind == EDIT_MOVE_FILE && !stays_inside(edit->value));
    return !edits->failed;
}

/* Whether they are one name, or a folder and something in it. */
static bool names_overlap(const char *a, const char *b)
{
    for (; *a != '\0' && *a == *b; a++) {
        b++;
    }
    return (*a == '\0' && (*b == '\0' || *b == '/')) || (*b == '\0' && *a == '/');
}

static bool concerns(const struct edit *edit, const char *name)
{
    return names_overlap(edit->file, name) ||
           (edit->kind == EDIT_MOVE_FILE && names_overlap(edit->value, name));
}

bool edit_overlaps(const struct edit *edit, const struct buffer *others)
{
    struct wire in = wire_read(others->data, others->size);
    for (struct edit other; edit_next(&in, &other);) {
        if (concerns(&other, edit->file) ||
            (edit->kind == EDIT_MOVE_FILE && concerns(&other, edit->value))) {
            return true;
        }
    }
    return false;
}
