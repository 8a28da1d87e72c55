/* Comparing text without regard to the case of A to Z, the same on every system and in every
 * locale. */
#ifndef CORE_BASE_ASCII_H
#define CORE_BASE_ASCII_H

#include "core/base/common.h"

bool ascii_equal_fold(const char *a, const char *b);
bool ascii_has_prefix_fold(const char *text, const char *prefix);

#endif
