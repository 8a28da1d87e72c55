/* Answers to requests for the page's files. */
#ifndef RELAY_WEB_PAGE_H
#define RELAY_WEB_PAGE_H

#include "core/base/error.h"

#include <stdio.h>

/* As much of a file as one connection gets before the others have their turn. */
enum { PAGE_CHUNK_BYTES = 16 * 1024 };

struct lws;

/* What is left to send of a file. A zeroed one has nothing. */
struct download {
    FILE *file;
    uint64_t left;
};

/* Whether the folder holds a page that can be served. */
bool page_check(const char *folder, struct error *error);

/* These three are false if the connection must be closed. */

/* Sends the headers, and begins the download if a file is to follow. */
bool page_answer(struct lws *socket, const char *folder, const char *path,
                 struct download *download);

/* A whole answer that is only a status. */
bool page_refuse(struct lws *socket, unsigned status);

/* Sends a chunk, and ends the download with the last. */
bool download_continue(struct download *download, struct lws *socket);

void download_end(struct download *download);

#endif
