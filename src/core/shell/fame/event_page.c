#include "core/shell/fame/event_page.h"

#include "core/base/memory.h"
#include "core/shell/fame/honours.h"
#include "core/shell/replays/open_file.h"
#include "core/shell/replays/replay_row.h"

#include <stdlib.h>

enum { LIST_WIDTH = 44, PLACE_WIDTH = 3 };         /* In characters. */
enum { LINES_FOR_STAGE = 30, LINES_FOR_ALL = 44 }; /* Beside the matches, and above them. */

struct event_page {
    struct scene scene;
    const struct fame_event *event;
    struct replay_item *matches; /* Those whose replays are still there, the last first. */
    struct replay_folder_entry *entries;
    int match_count;
    int selected;
    int ticks;
};

static void add_places(struct ui *ui, const struct fame_event *event)
{
    ui_panel(ui, NULL, (struct ui_box){.tight = true});
    for (int place = 1; place <= FAME_MAX_ENTRANTS; place++) {
        const char *names = honours_names(ui, event, place);
        if (names != NULL) {
            ui_row(ui, (struct ui_box){0});
            ui_text(ui, (struct ui_look){honours_colour(place), .width = ui_cells(ui, PLACE_WIDTH)},
                    ui_format(ui, "%d", place));
            ui_text(ui, (struct ui_look){honours_colour(place), .cut = true, .grow = 1}, names);
            ui_end(ui);
        }
    }
    ui_end(ui);
}

/* Returns whether one is chosen. */
static bool add_matches(struct event_page *page, struct ui *ui)
{
    const int gone = page->event->replay_count - page->match_count;
    struct ui_rows rows = {0};
    ui_panel(ui, _("Matches"), (struct ui_box){.grow = 1});
    if (page->match_count > 0) {
        const struct ui_list list = {
            {"matches", .grow = 1}, {_("Watch"), .first = true}, .count = page->match_count};
        rows = ui_list(ui, list, &page->selected);
        for (int i = rows.first; i < rows.end; i++) {
            ui_list_row(ui, i);
            replay_row_add(ui, page->scene.services->games, &page->matches[i], false);
            ui_end(ui);
        }
        ui_end(ui);
    }
    if (gone > 0) {
        ui_text(ui, UI_CAPTION,
                ui_format(ui, P_("%d replay is gone.", "%d replays are gone.", gone), gone));
    }
    ui_end(ui);
    return rows.chosen;
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct event_page *page = (struct event_page *)scene;
    const struct ui_room room = ui_room(ui);
    ui_begin_with(ui, (struct ui_page){honours_title(ui, scene->services, page->event),
                                       .remark = honours_date(ui, page->event)});
    ui_row(ui, (struct ui_box){.grow = 1, .stacked = room.narrow});
    const bool staged = room.lines >= (room.narrow ? LINES_FOR_ALL : LINES_FOR_STAGE);
    ui_column(ui, (struct ui_box){.width = 1, .grow = staged || !room.narrow});
    if (staged) {
        honours_add_winners(ui, scene->services, NULL, page->event, page->ticks);
    }
    add_places(ui, page->event);
    ui_end(ui);
    ui_column(ui, (struct ui_box){.width = ui_cells(ui, LIST_WIDTH), .grow = room.narrow});
    const bool chosen = add_matches(page, ui);
    ui_end(ui);
    ui_end(ui);
    if (chosen) {
        return scene_push(open_file_saved(scene->services, page->entries[page->selected].file));
    }
    return ui_back(ui) ? scene_pop() : scene_stay();
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    (void)input;
    ((struct event_page *)scene)->ticks++;
    return scene_stay();
}

static void destroy(struct scene *scene)
{
    struct event_page *page = (struct event_page *)scene;
    free(page->matches);
    free(page->entries);
    free(page);
}

static const struct scene_type page_type = {
    .name = "past event", .frame = frame, .update = update, .destroy = destroy};

struct scene *event_page_new(struct services *services, const struct fame_event *event)
{
    struct event_page *page = scene_new(&page_type, services, sizeof *page);
    page->event = event;
    page->matches = memory_new((size_t)event->replay_count, sizeof *page->matches);
    page->entries = memory_new((size_t)event->replay_count, sizeof *page->entries);
    for (int i = event->replay_count; i-- > 0;) {
        struct replay_folder_entry *entry = &page->entries[page->match_count];
        if (replay_folder_find(services->store, event->replays[i], entry)) {
            page->matches[page->match_count++] = (struct replay_item){.entry = entry};
        }
    }
    return &page->scene;
}
