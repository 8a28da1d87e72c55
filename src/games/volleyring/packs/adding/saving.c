#include "games/volleyring/packs/adding/saving.h"

#include "core/base/ascii.h"
#include "core/base/memory.h"
#include "core/base/translate.h"
#include "core/import/import.h"
#include "core/os/path.h"
#include "core/store/store_job.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NUMBER_ROOM = 4 }; /* For "-100". */

struct volley_saving {
    struct store *store;
    struct store_job *job;
    struct volley_draft *draft;
    char *origin; /* The folder that a pack was dropped from, or NULL. */

    struct import files;
    struct volley_pack pack;
    struct buffer warnings;
    char *refuge; /* As import_replace returns it. */
    bool made;
    struct error error;
};

/* The folder's name, for a pack that can keep it. Or else NULL. */
static const char *own_id(const struct volley_draft *draft)
{
    const char *id = path_name(draft->find->label);
    struct error unfit;
    return draft->find->kind == VOLLEY_FIND_PACK && !draft->renamed &&
                   volley_pack_check_id(id, &unfit)
               ? id
               : NULL;
}

bool volley_saving_replaces(const struct volley_draft *draft, const struct view_art *art)
{
    const struct volley_catalogue *catalogue = volley_catalogue_of(art);
    const char *id = own_id(draft);
    bool found = false;
    for (size_t i = 0; i < catalogue->pack_count && id != NULL && !found; i++) {
        found = ascii_equal_fold(catalogue->packs[i]->id, id);
    }
    return found;
}

/* The count, if there is none. Of two that differ in letter case, it is the one spelt so. */
static size_t place_among(const struct file_list *installed, const char *id)
{
    size_t place = installed->count;
    for (size_t i = 0; i < installed->count; i++) {
        if (place == installed->count ? utf8_equal_fold(installed->names[i], id)
                                      : strcmp(installed->names[i], id) == 0) {
            place = i;
        }
    }
    return place;
}

/* A name that any system allows a folder, and that no pack has. */
static void make_up_id(const char *name, const struct file_list *installed, char id[VOLLEY_ID_SIZE])
{
    char stem[VOLLEY_ID_SIZE - NUMBER_ROOM];
    utf8_copy(stem, sizeof stem, name);
    for (char *at = stem; *at != '\0'; at++) {
        if (*at >= 'A' && *at <= 'Z') {
            *at = (char)(*at - 'A' + 'a');
        } else if ((unsigned char)*at <= INT8_MAX && (*at < 'a' || *at > 'z') &&
                   (*at < '0' || *at > '9')) {
            *at = '_';
        }
    }
    struct error unfit;
    utf8_copy(id, VOLLEY_ID_SIZE, stem);
    for (int number = 2;
         number <= VOLLEY_MAX_USER_PACKS + 2 &&
         (place_among(installed, id) < installed->count || !volley_pack_check_id(id, &unfit));
         number++) {
        snprintf(id, VOLLEY_ID_SIZE, "%s-%d", stem, number);
    }
}

/* False if there is no room for it. */
static bool choose_id(const struct volley_saving *saving, char id[VOLLEY_ID_SIZE])
{
    struct file_list installed = {0};
    struct error none_listed;
    char *packs = store_path(saving->store, VOLLEY_PACKS_FOLDER);
    if (packs != NULL) {
        file_list(packs, &installed, &none_listed);
    }
    const char *own = own_id(saving->draft);
    const size_t place = own != NULL ? place_among(&installed, own) : installed.count;
    if (own != NULL) {
        utf8_copy(id, VOLLEY_ID_SIZE, place < installed.count ? installed.names[place] : own);
    } else {
        make_up_id(volley_draft_name(saving->draft), &installed, id);
    }
    file_list_free(&installed);
    free(packs);
    return place < VOLLEY_MAX_USER_PACKS;
}

/* The draft's pack.ini, with only what has changed written into it. */
static struct buffer write_manifest(const struct volley_draft *draft)
{
    const struct haul_file *file = draft->parts[VOLLEY_PART_MANIFEST];
    struct volley_manifest was = draft->given;
    struct volley_manifest now = draft->manifest;
    if (own_id(draft) != NULL) {
        volley_manifest_name_after(&was, own_id(draft));
    }
    if (!draft->has_character || !draft->has_court) {
        (draft->has_character ? now.court : now.name)[0] = '\0';
    }
    if (!draft->has_character) {
        now.layout = was.layout;
    }
    struct buffer text = {0};
    if (file != NULL) {
        buffer_append(&text, file->bytes.data, file->bytes.size);
    }
    volley_manifest_rewrite(&text, &was, &now);
    return text;
}

static void gather_files(struct volley_saving *saving)
{
    const struct volley_draft *draft = saving->draft;
    struct buffer text = write_manifest(draft);
    if (text.size > 0) {
        import_append(&saving->files, VOLLEY_MANIFEST_FILE, &text);
    }
    buffer_free(&text);
    const bool has[VOLLEY_PART_COUNT] = {
        [VOLLEY_PART_SHEET] = draft->has_character,
        [VOLLEY_PART_COURT] = draft->has_court,
        [VOLLEY_PART_RING] = draft->parts[VOLLEY_PART_RING] != NULL,
    };
    for (enum volley_part part = 0; part < VOLLEY_PART_COUNT; part++) {
        if (has[part]) {
            import_append(&saving->files, volley_part_files[part], &draft->parts[part]->bytes);
        }
    }
}

/* From the very files that are to be kept, so that it is what the next start will find. */
static bool make_pack(struct volley_saving *saving, const char *id)
{
    struct volley_folder folder = {.path = id};
    for (size_t i = 0; i < saving->files.count; i++) {
        const struct import_file *file = &saving->files.files[i];
        const enum volley_part part = volley_part_named(file->name);
        folder.part_paths[part] = path_join(id, file->name);
        folder.parts[part] = file->bytes;
    }
    const bool made = volley_pack_make(&saving->pack, &folder, false, &saving->error);
    buffer_append(&saving->warnings, folder.warnings.data, folder.warnings.size);
    memset(folder.parts, 0, sizeof folder.parts);
    volley_folder_free(&folder);
    return made;
}

static bool is_installed_at(const struct store *store, const char *name, const char *path)
{
    char *home = store_path(store, name);
    const struct file_info theirs = file_inspect(path);
    const struct file_info ours = home != NULL ? file_inspect(home) : (struct file_info){0};
    free(home);
    return ours.kind == FILE_FOLDER && file_is_same(&ours, &theirs);
}

/* For a pack that was dropped from where it is installed, whose other files stay as they are. */
static void put_manifest(const struct volley_saving *saving, const char *folder)
{
    const struct haul_file *old = saving->draft->parts[VOLLEY_PART_MANIFEST];
    const struct import_file *file = &saving->files.files[0];
    if (volley_part_named(file->name) == VOLLEY_PART_MANIFEST &&
        (old == NULL || old->bytes.size != file->bytes.size ||
         memcmp(old->bytes.data, file->bytes.data, file->bytes.size) != 0)) {
        char *name =
            memory_printf("%s/%s", folder, old != NULL ? path_name(old->name) : file->name);
        store_put_file(saving->store, name, file->bytes.data, file->bytes.size);
        free(name);
    }
}

static bool save(struct job *job, void *context)
{
    (void)job;
    struct volley_saving *saving = context;
    char id[VOLLEY_ID_SIZE];
    if (!choose_id(saving, id)) {
        error_format(&saving->error, "there are %d packs already, which is the limit",
                     VOLLEY_MAX_USER_PACKS);
        return true;
    }
    gather_files(saving);
    saving->made = make_pack(saving, id);
    char *name = memory_printf(VOLLEY_PACKS_FOLDER "/%s", id);
    if (saving->made && saving->origin != NULL &&
        is_installed_at(saving->store, name, saving->origin)) {
        put_manifest(saving, name);
    } else if (saving->made) {
        saving->refuge = import_replace(saving->store, name, &saving->files, IMPORT_KEEP_ALL);
    }
    free(name);
    return true;
}

struct volley_saving *volley_saving_start(struct store *store, struct volley_draft *draft,
                                          const struct haul *haul)
{
    struct volley_saving *saving = memory_new(1, sizeof *saving);
    saving->store = store;
    saving->draft = draft;
    if (draft->find->kind == VOLLEY_FIND_PACK && !haul->zipped) {
        saving->origin = haul_path_of(haul, draft->find->label);
    }
    store_begin(store);
    saving->job = store_job_start(store, save, saving);
    return saving;
}

struct job *volley_saving_job(const struct volley_saving *saving)
{
    return store_job_job(saving->job);
}

static void describe(const struct volley_saving *saving, bool listed, struct buffer *report)
{
    const struct volley_pack *pack = &saving->pack;
    if (pack->character != NULL) {
        buffer_printf(report,
                      listed ? _("%s joins Volleyring's characters.\n")
                             : _("%s joins Volleyring's characters from the next start.\n"),
                      pack->manifest.name);
    }
    if (pack->court != NULL) {
        buffer_printf(report,
                      listed ? _("%s joins Volleyring's courts.\n")
                             : _("%s joins Volleyring's courts from the next start.\n"),
                      pack->manifest.court);
    }
    if (saving->refuge != NULL) {
        buffer_printf(report, _("The old version is in %s.\n"), saving->refuge);
    }
    if (saving->draft->warnings.size + saving->warnings.size > 0) {
        buffer_printf(report, "\n%s%s", buffer_text(&saving->draft->warnings),
                      buffer_text(&saving->warnings));
    }
    buffer_resize(report, report->size - 1);
}

bool volley_saving_end(struct volley_saving *saving, struct view_art *art, struct buffer *report)
{
    const bool saved = store_job_end(saving->job, &saving->error) && saving->made;
    const bool listed = saved && volley_catalogue_has_room(art, saving->pack.id);
    if (saved) {
        describe(saving, listed, report);
    } else {
        buffer_printf(report, "%s", error_sentence(saving->error.message).message);
    }
    struct volley_backdrop *court = saving->pack.court;
    if (listed && court != NULL && court->covers) {
        const struct canvas *scenery = &saving->draft->scenery;
        court->picture = canvas_make(scenery->width, scenery->height, NULL);
        canvas_paste(&court->picture, 0, 0, scenery);
    }
    if (listed) {
        volley_catalogue_add(art, saving->pack);
    } else {
        volley_pack_free(&saving->pack);
    }
    import_free(&saving->files);
    buffer_free(&saving->warnings);
    free(saving->refuge);
    free(saving->origin);
    free(saving);
    return saved;
}
