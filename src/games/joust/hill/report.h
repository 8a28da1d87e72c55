/* What both programs print about warrior files. Nothing here lets a control character through. */
#ifndef GAMES_JOUST_HILL_REPORT_H
#define GAMES_JOUST_HILL_REPORT_H

#include "games/joust/hill/roster.h"

#include <stdio.h>

/* These write to standard error. */
void report_error(const char *program, const char *message);
void report_diagnostic(const char *path, const struct diagnostic *diagnostic);
void report_rejects(const struct roster *roster);

/* Lookalike characters are always worth a warning; groups with no count only when `thorough`. */
void report_warnings(const char *path, const struct warrior *warrior, bool thorough);

/* Loads a warrior and reports its warnings, or reports its error and returns NULL. */
struct warrior *report_load(const char *path, const struct joust_rules *rules, bool thorough);

void report_name(FILE *stream, const char *name);

#endif
