#include "core/shell/replays/replay_list.h"

#include "core/base/memory.h"
#include "core/shell/match/points.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { SECONDS_A_MINUTE = 60 };

/* The work of reading bodies, in ticks of play. A million take about 15 ms. */
enum { WORK_OF_A_FILE = 1000, WORK_OF_A_FRAME = 400000, WORK_OF_A_RELOAD = 4000000 };

/* What is wrong with one that cannot be read is for its preview to say. */
static bool read_recording(const struct replay_list *list, const struct replay_folder_entry *entry,
                           const struct sim *sim, struct recording *recording)
{
    char *path = replay_folder_path(list->store, &entry->file);
    struct replay replay;
    struct error ignored;
    bool read = replay_folder_read(path, &replay, &ignored);
    if (read) {
        read = recording_decode(sim, &replay, recording, &ignored);
        replay_free(&replay);
    }
    free(path);
    return read;
}

/* A hosted game's match is whole from the start, and a head start is only ever one side's. */
static struct replay_item item_of(const struct replay_list *list,
                                  const struct replay_folder_entry *entry)
{
    const struct replay_summary *summary = &entry->summary;
    const struct game *game = game_find(list->games, summary->game);
    const bool named = replay_file_title(&entry->file).text[0] != '\0';
    return (struct replay_item){
        .named = named,
        .doubtful = !named && game != NULL && game->action != NULL && summary->winner == 0 &&
                    (summary->score[0] == 0 || summary->score[1] == 0),
    };
}

static bool is_scoreless(const struct replay_list *list, const struct replay_folder_entry *entry)
{
    const struct sim *sim = game_find(list->games, entry->summary.game)->action->sim;
    struct recording recording;
    if (!read_recording(list, entry, sim, &recording)) {
        return false;
    }
    const bool scored = points_any_scored(sim, &recording);
    recording_free(&recording);
    return !scored;
}

static bool settle_doubts(struct replay_list *list, int64_t work)
{
    bool any = false;
    for (size_t i = 0; i < list->folder.count && work > 0; i++) {
        struct replay_item *item = &list->items[i];
        if (item->doubtful) {
            item->doubtful = false;
            item->scoreless = is_scoreless(list, item->entry);
            work -= WORK_OF_A_FILE + (int64_t)item->entry->summary.ticks;
            any = true;
        }
    }
    return any;
}

void replay_list_measure(struct replay_list *list, int row)
{
    struct replay_item *item = list->rows[row];
    const struct game *game = game_find(list->games, item->entry->summary.game);
    struct replay_length *length = &item->length;
    struct recording recording;
    if (length->text[0] != '\0') {
        return;
    }
    *length = (struct replay_length){"?"};
    if (game != NULL && game->hosted != NULL) {
        game->hosted->describe_length(&item->entry->summary, length->text, sizeof length->text);
    } else if (game != NULL && read_recording(list, item->entry, game->action->sim, &recording)) {
        const uint32_t seconds =
            recording.ticks / (uint32_t)sim_tick_rate(game->action->sim, &recording.setup);
        snprintf(length->text, sizeof length->text, "%" PRIu32 ":%02" PRIu32,
                 seconds / SECONDS_A_MINUTE, seconds % SECONDS_A_MINUTE);
        recording_free(&recording);
    }
}

const char *replay_list_player(const struct game_list *games, const struct replay_summary *summary,
                               int seat)
{
    const struct game *game = game_find(games, summary->game);
    const char *name = summary->players[seat];
    for (enum sim_player kind = 0; game != NULL && game->action != NULL && kind < SIM_PLAYER_COUNT;
         kind++) {
        if (strcmp(name, sim_player_name(kind)) != 0) {
            continue;
        }
        if (kind == SIM_PERSON || kind == SIM_OUTSIDE) {
            return kind == SIM_PERSON ? _("Guest") : _("Outside player");
        }
        return seat_label(seat_of_computer(kind));
    }
    return name;
}

static bool has_game(const struct replay_list *list, const struct replay_summary *summary)
{
    return list->filter.game == NULL || strcmp(summary->game, list->filter.game->id) == 0;
}

static bool has_player(const struct replay_list *list, const struct replay_summary *summary)
{
    bool found = list->filter.player[0] == '\0';
    for (int seat = 0; seat < REPLAY_MAX_PLAYERS && !found; seat++) {
        found = strcmp(replay_list_player(list->games, summary, seat), list->filter.player) == 0;
    }
    return found;
}

int replay_list_players(const struct replay_list *list, const char **names, int most)
{
    int count = 0;
    for (size_t i = 0; i < list->folder.count; i++) {
        const struct replay_summary *summary = &list->folder.entries[i].summary;
        for (int seat = 0; seat < REPLAY_MAX_PLAYERS && count < most && has_game(list, summary);
             seat++) {
            const char *name = replay_list_player(list->games, summary, seat);
            bool listed = name[0] == '\0';
            for (int earlier = 0; earlier < count && !listed; earlier++) {
                listed = strcmp(names[earlier], name) == 0;
            }
            if (!listed) {
                names[count++] = name;
            }
        }
    }
    return count;
}

static void choose_rows(struct replay_list *list)
{
    list->count = 0;
    list->scoreless_count = 0;
    for (size_t i = 0; i < list->folder.count; i++) {
        struct replay_item *item = &list->items[i];
        const bool wanted =
            has_game(list, &item->entry->summary) && has_player(list, &item->entry->summary);
        list->scoreless_count += wanted && item->scoreless;
        if (wanted && (!item->scoreless || list->filter.with_scoreless)) {
            list->rows[list->count++] = item;
        } else {
            item->selected = false;
        }
    }
}

void replay_list_filter(struct replay_list *list, const struct replay_filter *filter)
{
    list->filter = *filter;
    choose_rows(list);
}

/* What was known of the same match in the same file, or NULL. */
static const struct replay_item *known_as(const struct replay_list *old,
                                          const struct replay_folder_entry *entry)
{
    const struct replay_folder_entry *found = replay_folder_list_find(&old->folder, entry);
    return found != NULL && found->summary.hash == entry->summary.hash
               ? &old->items[found - old->folder.entries]
               : NULL;
}

void replay_list_reload(struct replay_list *list)
{
    struct replay_list old = *list;
    list->folder = replay_folder_list(list->store);
    list->items = memory_new(list->folder.count, sizeof *list->items);
    list->rows = memory_new(list->folder.count, sizeof(struct replay_item *));
    for (size_t i = 0; i < list->folder.count; i++) {
        const struct replay_folder_entry *entry = &list->folder.entries[i];
        const struct replay_item *known = known_as(&old, entry);
        list->items[i] = known != NULL ? *known : item_of(list, entry);
        list->items[i].entry = entry;
    }
    replay_list_free(&old);
    settle_doubts(list, WORK_OF_A_RELOAD);
    choose_rows(list);
}

bool replay_list_examine(struct replay_list *list)
{
    const bool any = settle_doubts(list, WORK_OF_A_FRAME);
    if (any) {
        choose_rows(list);
    }
    return any;
}

struct replay_list replay_list_make(struct store *store, const struct game_list *games)
{
    struct replay_list list = {.store = store, .games = games};
    replay_list_reload(&list);
    return list;
}

void replay_list_free(struct replay_list *list)
{
    replay_folder_list_free(&list->folder);
    free(list->items);
    free(list->rows);
}

int replay_list_find(const struct replay_list *list, const struct replay_file *file)
{
    int found = -1;
    for (int row = 0; row < list->count; row++) {
        const char *name = list->rows[row]->entry->file.name;
        if (strcmp(name, file->name) == 0) {
            return row;
        }
        found = replay_file_same_date(name, file->name) ? row : found;
    }
    return found;
}

void replay_list_select_all(struct replay_list *list, bool selected)
{
    for (int row = 0; row < list->count; row++) {
        list->rows[row]->selected = selected;
    }
}

void replay_list_select_scoreless(struct replay_list *list)
{
    list->filter.with_scoreless = true;
    settle_doubts(list, INT64_MAX);
    choose_rows(list);
    for (int row = 0; row < list->count; row++) {
        list->rows[row]->selected = list->rows[row]->scoreless;
    }
}

struct replay_selection replay_list_selection(const struct replay_list *list)
{
    struct replay_selection selection = {0};
    for (int row = 0; row < list->count; row++) {
        if (list->rows[row]->selected) {
            selection.count++;
            selection.named += list->rows[row]->named;
        }
    }
    return selection;
}

struct replay_file *replay_list_selected_files(const struct replay_list *list, size_t *count)
{
    struct replay_file *files = memory_new((size_t)list->count, sizeof *files);
    *count = 0;
    for (int row = 0; row < list->count; row++) {
        if (list->rows[row]->selected) {
            files[(*count)++] = list->rows[row]->entry->file;
        }
    }
    return files;
}
