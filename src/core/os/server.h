/* What a web server needs of the system, beyond its library. Only POSIX has this. */
#ifndef CORE_OS_SERVER_H
#define CORE_OS_SERVER_H

#include "core/base/common.h"

#include <stdio.h>

/* Opens a regular file for reading, by a name from a stranger. NULL if there is none, or if any
 * part of the name is empty, begins with a dot or is a link. The folder itself may be a link. */
FILE *server_open_file(const char *folder, const char *name);

/* Asks to have that many descriptors open at once. Returns how many it may, which is no more. */
size_t server_reserve_descriptors(size_t wanted);

/* For a library that closes what it is given. */
int server_copy_descriptor(int descriptor);

/* Has a TCP socket take no more while about that many bytes have yet to leave it. */
void server_limit_unsent(int descriptor, int bytes);

#endif
