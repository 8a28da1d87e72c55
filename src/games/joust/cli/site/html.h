/* Markup in which a string can only ever be text. */
#ifndef GAMES_JOUST_CLI_SITE_HTML_H
#define GAMES_JOUST_CLI_SITE_HTML_H

#include "core/base/buffer.h"

/* Fit for an element or a quoted attribute. Lines end with LF, and a control character or an
 * invalid byte becomes U+FFFD. */
void html_text(struct buffer *out, const char *text, size_t size);

/* The format is markup, and each %s goes through html_text. It also knows %d, %zu, %.*f and %%. */
void html(struct buffer *out, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
