/* Bindings as files keep them. A device says only which names apply: a keyboard's or a pad's. */
#ifndef CORE_INPUT_BINDING_TEXT_H
#define CORE_INPUT_BINDING_TEXT_H

#include "core/base/buffer.h"
#include "core/input/bindings.h"
#include "core/input/desktop.h"

/* One role: "A, Stick up", or "none". Bad text leaves the binding as it was. */
void binding_format(const struct desktop *desktop, enum device device,
                    const struct binding *binding, struct buffer *out);
bool binding_parse(const struct desktop *desktop, enum device device, const char *text,
                   struct binding *binding);

/* Several: "left: Left; jump: A, Up", or nothing. Bad text leaves the changes as they were. */
void binding_changes_format(const struct desktop *desktop, enum device device,
                            const struct binding_changes *changes, struct buffer *out);
bool binding_changes_parse(const struct desktop *desktop, enum device device, const char *text,
                           struct binding_changes *changes);

#endif
