/* One language's translations, as cmake/Catalogues.cmake compiles them in. They are searched where
 * they lie, so one that is not in use takes no memory. */
#ifndef CORE_BASE_CATALOGUE_H
#define CORE_BASE_CATALOGUE_H

#include "core/base/asset.h"

struct catalogue {
    const struct asset *file;            /* In gettext's MO format, named by the language's code. */
    uint64_t (*plural_form)(uint64_t n); /* Its Plural-Forms. */
};

/* Has translate.h answer from this one, on every thread; or in English, for NULL. */
void catalogue_use(const struct catalogue *catalogue);

#endif
