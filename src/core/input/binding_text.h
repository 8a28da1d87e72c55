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

/* All of them: "left: Left; right: Right; jump: A, Up; ...". Parsing changes only the roles that
 * the text names, so start from the defaults. Bad text changes none. */
void bindings_format(const struct desktop *desktop, enum device device,
                     const struct bindings *bindings, struct buffer *out);
bool bindings_parse(const struct desktop *desktop, enum device device, const char *text,
                    struct bindings *bindings);

#endif
