/* A gamecontrollerdb.txt. SDL's own reader passes over any line with no "platform:", in silence. */
#ifndef CORE_PLATFORM_PAD_MAPPINGS_H
#define CORE_PLATFORM_PAD_MAPPINGS_H

/* Gives SDL the lines for this system or for any, and names those that are bad on standard error.
 * The file need not exist. */
void pad_mappings_load(const char *path);

#endif
