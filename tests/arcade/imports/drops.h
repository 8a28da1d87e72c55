/* Things to drop on the arcade, and an arcade that takes itself for one in a browser. */
#ifndef TESTS_ARCADE_IMPORTS_DROPS_H
#define TESTS_ARCADE_IMPORTS_DROPS_H

#include "arcade/sofa.h"

/* With one pad, at the launcher, and with `desktop->sharing` set. */
struct sofa drops_start_in_browser(void);

/* Copies a file from under tests/games to that name in the scratch folder, and returns its path. */
const char *drops_copy(const struct sofa *sofa, const char *sample, const char *name);

/* Drops the file or folder of that name in the scratch folder. */
void drops_drop(const struct sofa *sofa, const char *name);

/* That a folder in the scratch folder holds just those names, each followed by a space. */
#define assert_holds(sofa, folder, names) assert_string_equal(drops_list(sofa, folder).text, names)

struct drops_listing {
    char text[256];
};
struct drops_listing drops_list(const struct sofa *sofa, const char *folder);

#endif
