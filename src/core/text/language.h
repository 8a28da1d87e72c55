/* The languages that this build has: English, one for each file in po/, and the pseudo-language.
 * Choosing one is what makes core/base/translate.h translate. */
#ifndef CORE_TEXT_LANGUAGE_H
#define CORE_TEXT_LANGUAGE_H

#include "core/base/error.h"

#define LANGUAGE_ENGLISH "en"
#define LANGUAGE_PSEUDO "qps"

/* The error names the codes that there are. */
bool language_check(const char *code, struct error *error);

/* False, with no change, for a code that fails the check. */
bool language_choose(const char *code);

#endif
