/* Numbers as people type them, on a command line or in a settings file. */
#ifndef CORE_BASE_NUMBER_H
#define CORE_BASE_NUMBER_H

#include "core/base/error.h"

/* Accepts decimal digits and nothing else. The error quotes the text and gives the range. */
bool number_parse(const char *text, uint64_t low, uint64_t high, uint64_t *value,
                  struct error *error);

#endif
