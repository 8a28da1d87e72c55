#include "games/volleyring/packs/install.h"

#include "core/base/ascii.h"
#include "core/os/path.h"
#include "games/volleyring/packs/adding/preview.h"
#include "games/volleyring/packs/catalogue.h"

static bool recognises(const char *path)
{
    char header[VOLLEY_PICTURE_HEADER_SIZE];
    return volley_folder_suggests_pack(path) ||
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
