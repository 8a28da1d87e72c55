#include "arcade/imports/drops.h"

#include "core/base/utf8.h"
#include "core/os/file.h"
#include "core/os/path.h"

#include <stdlib.h>

struct sofa drops_start_in_browser(void)
{
    static const struct desktop_sharing sharing = {0};
    static struct desktop browser;
    const struct sofa sofa = sofa_start(1);
    struct services *services = driver_services(sofa.driver);
    browser = *services->desktop;
    browser.sharing = &sharing;
    services->desktop = &browser;
    return sofa;
}

const char *drops_copy(const struct sofa *sofa, const char *sample, const char *name)
{
    struct buffer bytes = {0};
    struct error error;
    char *from = path_join(GAME_TESTS, sample);
    assert_true(file_read(from, SIZE_MAX, &bytes, &error));
    const char *path = scratch_write_bytes(sofa->scratch, name, bytes.data, bytes.size);
    buffer_free(&bytes);
    free(from);
    return path;
}

void drops_drop(const struct sofa *sofa, const char *name)
{
    driver_drop(sofa->driver, scratch_path(sofa->scratch, name));
}

struct drops_listing drops_list(const struct sofa *sofa, const char *folder)
{
    struct file_list list;
    struct error none_listed;
    struct buffer names = {0};
    struct drops_listing listing;
    file_list(scratch_path(sofa->scratch, folder), &list, &none_listed);
    for (size_t i = 0; i < list.count; i++) {
        buffer_printf(&names, "%s ", list.names[i]);
    }
    utf8_copy(listing.text, sizeof listing.text, buffer_text(&names));
    buffer_free(&names);
    file_list_free(&list);
    return listing;
}
