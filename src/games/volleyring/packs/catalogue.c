#include "games/volleyring/packs/catalogue.h"

#include "core/base/memory.h"
#include "core/base/translate.h"
#include "core/game/lineup.h"
#include "core/os/file.h"
#include "core/os/path.h"
#include "core/store/store.h"
#include "games/volleyring/packs/ring.h"

#include <stdlib.h>
#include <string.h>

/* The count, if none has that id. */
static int place_of(const struct view_choice *choices, int count, const char *id)
{
    int place = 0;
    while (place < count && strcmp(choices[place].id, id) != 0) {
        place++;
    }
    return place;
}

bool volley_catalogue_has_room(const struct view_art *art, const char *id)
{
    return place_of(art->characters, art->character_count, id) < VOLLEY_MAX_PACKS &&
           place_of(art->courts, art->court_count, id) < VOLLEY_MAX_PACKS;
}

void volley_catalogue_add(struct view_art *art, struct volley_pack loaded)
{
    struct volley_catalogue *catalogue = (struct volley_catalogue *)art;
    struct volley_pack *pack = memory_copy(&loaded, sizeof loaded);
    catalogue->packs = memory_grow(catalogue->packs, &catalogue->pack_capacity,
                                   catalogue->pack_count + 1, sizeof(struct volley_pack *));
    catalogue->packs[catalogue->pack_count++] = pack;
    const struct volley_manifest *manifest = &pack->manifest;
    if (pack->character != NULL) {
        const int at = place_of(art->characters, art->character_count, pack->id);
        art->character_count = int_max(art->character_count, at + 1);
        const size_t prefix = strlen(VOLLEY_TOUR_PREFIX);
        const bool rival = strncmp(pack->id, VOLLEY_TOUR_PREFIX, prefix) == 0;
        catalogue->characters[at] =
            (struct view_choice){pack->id, manifest->name, .colour = manifest->colours[0],
                                 .rival = rival ? pack->id + prefix : NULL};
        catalogue->character_packs[at] = pack;
    }
    if (pack->court != NULL) {
        const int at = place_of(art->courts, art->court_count, pack->id);
        art->court_count = int_max(art->court_count, at + 1);
        const char *variants = manifest->variants.text;
        catalogue->courts[at] =
            (struct view_choice){pack->id, manifest->court, .colour = manifest->walls,
                                 .variants = variants[0] != '\0' ? variants : NULL};
        catalogue->court_packs[at] = pack;
    }
}

static void add_folder(struct view_art *art, const struct store *store, const char *packs,
                       const char *name)
{
    char *folder = path_join(packs, name);
    struct volley_pack pack;
    struct error error;
    if (!volley_pack_load(&pack, folder, &error)) {
        store_warn(store, _("Skipped the pack '%s'. %s"), name, error.message);
    } else if (volley_catalogue_has_room(art, pack.id)) {
        volley_catalogue_add(art, pack);
    } else {
        volley_pack_free(&pack);
    }
    free(folder);
}

static void add_user_packs(struct view_art *art, const struct store *store, const char *packs)
{
    struct file_list list;
    struct error error;
    if (!file_list(packs, &list, &error)) {
        store_warn(store, _("Skipped all packs. %s"), error.message);
        return;
    }
    for (size_t i = 0; i < list.count && i < VOLLEY_MAX_USER_PACKS; i++) {
        add_folder(art, store, packs, list.names[i]);
    }
    if (list.count > VOLLEY_MAX_USER_PACKS) {
        store_warn(store, _("Skipped the packs from '%s' on: only the first %d are read."),
                   list.names[VOLLEY_MAX_USER_PACKS], VOLLEY_MAX_USER_PACKS);
    }
    file_list_free(&list);
}

void volley_catalogue_reload(struct view_art *art, const struct store *store)
{
    char *packs = store_path(store, VOLLEY_PACKS_FOLDER);
    if (packs != NULL && file_inspect(packs).kind != FILE_MISSING) {
        add_user_packs(art, store, packs);
    }
    free(packs);
}

static void check_choice(struct store *store, const char *key, const struct view_choice *choices,
                         int count)
{
    const struct setting setting = {.section = "volleyring", .key = key};
    const char *id = settings_text(store, &setting);
    if (id[0] != '\0' && lineup_find(choices, count, id, -1) < 0) {
        settings_reject(store, &setting, _("a pack that is installed"));
    }
}

/* Names each pack that was chosen, and has since gone. */
static void check_choices(const struct view_art *art, struct store *store)
{
    static const char *const keys[SIM_MAX_SEATS] = {"character1", "character2", "character3",
                                                    "character4"};
    for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
        check_choice(store, keys[seat], art->characters, art->character_count);
    }
    check_choice(store, "court", art->courts, art->court_count);
}

/* Of the bundled packs. What users have named stays as it is. */
static void translate_names(struct view_choice *choices, int count)
{
    for (int i = 0; i < count; i++) {
        choices[i].name = _(choices[i].name);
    }
}

struct view_art *volley_catalogue_load(struct store *store)
{
    struct volley_catalogue *catalogue = memory_new(1, sizeof *catalogue);
    catalogue->art.characters = catalogue->characters;
    catalogue->art.courts = catalogue->courts;
    const struct asset *ring = asset_get(&volleyring_assets, VOLLEY_RING_FILE);
    struct error error;
    struct buffer notes = {0};
    catalogue->ring = volley_ring_read(ring->data, ring->size, &notes, &error);
    buffer_free(&notes);
    volley_picture_expect(catalogue->ring != NULL, ring->name, &error);
    for (int i = 0; i < VOLLEY_BUNDLED_PACKS; i++) {
        volley_catalogue_add(&catalogue->art, volley_pack_bundled(i));
    }
    translate_names(catalogue->characters, catalogue->art.character_count);
    translate_names(catalogue->courts, catalogue->art.court_count);
    if (store == NULL) {
        return &catalogue->art;
    }
    volley_catalogue_reload(&catalogue->art, store);
    check_choices(&catalogue->art, store);
    return &catalogue->art;
}

void volley_catalogue_free(struct view_art *art)
{
    struct volley_catalogue *catalogue = (struct volley_catalogue *)art;
    for (size_t i = 0; i < catalogue->pack_count; i++) {
        volley_pack_free(catalogue->packs[i]);
        free(catalogue->packs[i]);
    }
    free(catalogue->packs);
    free(catalogue->ring);
    free(catalogue);
}

const struct volley_planes *volley_catalogue_ring(const struct volley_catalogue *catalogue,
                                                  const struct view_context *context)
{
    const struct volley_planes *ring = catalogue->court_packs[context->court]->ring;
    for (int seat = 0; seat < context->seat_count && ring == NULL; seat++) {
        ring = catalogue->character_packs[context->seats[seat].character]->ring;
    }
    return ring != NULL ? ring : catalogue->ring;
}
