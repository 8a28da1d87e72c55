#include "games/volleyring/packs/install.h"

#include "core/base/ascii.h"
#include "core/os/path.h"
#include "games/volleyring/packs/adding/preview.h"
#include "games/volleyring/packs/catalogue.h"

/* Of any kind, so that the user can be told which is wanted. */
static bool is_named_as_picture(const char *path)
{
    static const char *const extensions[] = {".png", ".gif", ".jpg", ".jpeg",    ".webp",
                                             ".bmp", ".psd", ".ase", ".aseprite"};
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(extensions); i++) {
        found = found || ascii_equal_fold(path_extension(path), extensions[i]);
    }
    return found;
}

static bool recognises(const char *path)
{
    char header[VOLLEY_PICTURE_HEADER_SIZE];
    return volley_folder_suggests_pack(path) || is_named_as_picture(path) ||
           (file_read_start(path, header, sizeof header) &&
            volley_picture_measure(header, sizeof header).w > 0);
}

static size_t limit(const char *name, bool alone)
{
    if (volley_part_named(name) == VOLLEY_PART_MANIFEST) {
        return VOLLEY_TEXT_LIMIT;
    }
    return alone || ascii_equal_fold(path_extension(name), ".png") ? VOLLEY_PICTURE_LIMIT : 0;
}

const struct game_installer volley_installer = {
    .recognises = recognises,
    .limit = limit,
    .reload = volley_catalogue_reload,
    .open = volley_preview_new,
};
