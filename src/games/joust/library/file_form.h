/* Writing an edited text in the form of the file that it came from, so that the bytes which the
 * user did not edit survive: the encoding, the byte order mark and each line's end. A
 * character that the encoding lacks makes the file UTF-8. */
#ifndef GAMES_JOUST_LIBRARY_FILE_FORM_H
#define GAMES_JOUST_LIBRARY_FILE_FORM_H

#include "core/base/buffer.h"

/* The bytes for `text`, which is UTF-8 with "\n" line ends, in a file that held `original`. With an
 * empty original they are the text's own. Release them with buffer_free. */
struct buffer file_form_encode(const struct buffer *original, const struct buffer *text);

#endif
