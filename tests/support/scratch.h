/* A temporary folder for one test. It owns every string that it returns. */
#ifndef TESTS_SUPPORT_SCRATCH_H
#define TESTS_SUPPORT_SCRATCH_H

#include "core/base/common.h"

struct scratch;

struct scratch *scratch_new(void);

/* Deletes the folder and all that is in it. */
void scratch_free(struct scratch *scratch);

/* The full path of a name within the folder; "" gives the folder itself. */
const char *scratch_path(struct scratch *scratch, const char *name);

/* These make the folders that the name needs, and return the file's path. */
const char *scratch_write(struct scratch *scratch, const char *name, const char *text);
const char *scratch_write_bytes(struct scratch *scratch, const char *name, const void *bytes,
                                size_t size);

/* The contents of a file that must exist. */
const char *scratch_read(struct scratch *scratch, const char *name);

#endif
