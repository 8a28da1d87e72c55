#include "games/joust/ui/evening/setup.h"

#include "core/os/file.h"
#include "games/joust/analysis/hill_builder.h"
#include "games/joust/library/hill_list.h"
#include "games/joust/ui/art/assets.h"
#include "games/joust/ui/broadcast/ceremony.h"
#include "games/joust/ui/evening/evening.h"
#include "games/joust/ui/folders/add_folder.h"
#include "games/joust/ui/folders/browser.h"
#include "games/joust/ui/scores/score_view.h"

#include <stdlib.h>

enum { COUNT_TICKS = 15 * SCENE_TICK_RATE, SMALLEST_FIELD = 4 };

/* In characters, and lines. */
enum { MENU_COLUMNS = 64, LINES_FOR_A_PICTURE = 22 };

struct setup {
    struct scene scene;
    struct hill_list hills;
    bool folder_added;
    struct hill_builder *builder; /* The job owns it while it runs. */
    struct job *job;
    const struct hill *hill; /* NULL until there is one to watch. */
    bool built;
    enum fixtures_format format;
    int entrants;
    int challenger;
    int countdown; /* 0 once something has been pressed. */
    struct knight_art *art;
    int ticks;
};

static void build(struct setup *setup)
{
    const struct hill_entry *entry = hill_list_chosen(&setup->hills);
    job_free(setup->job);
    hill_builder_free(setup->builder);
    setup->builder =
        hill_builder_new((struct hill_request){entry->rules, entry->folder, .house = entry->house});
    setup->job = job_spawn(hill_builder_step, setup->builder, JOB_ALL_CORES);
    setup->hill = NULL;
    setup->built = false;
}

static int largest_field(const struct hill *hill)
{
    return int_min((int)hill->count, FIXTURES_MOST_ENTRANTS);
}

/* The one whose file was changed last is the likeliest challenger. */
static int newest_of(const struct roster *roster)
{
    size_t newest = 0;
    int64_t latest = 0;
    for (size_t i = 0; i < roster->count; i++) {
        const int64_t changed =
            roster->paths[i] != NULL ? file_inspect(roster->paths[i]).modified : 0;
        newest = changed > latest ? i : newest;
        latest = changed > latest ? changed : latest;
    }
    return (int)newest;
}

static struct fixtures fixtures_of(const struct setup *setup, uint64_t seed)
{
    return setup->format == FIXTURES_KNOCKOUT
               ? fixtures_knockout(setup->hill, setup->entrants, seed)
               : fixtures_climb(setup->hill, setup->challenger);
}

static struct scene_change start(struct setup *setup)
{
    const struct fixtures fixtures = fixtures_of(setup, services_take_seed(setup->scene.services));
    setup->countdown = 0;
    return scene_push(evening_open(setup->scene.services, &fixtures));
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct setup *setup = (struct setup *)scene;
    if (setup->folder_added) {
        setup->folder_added = false;
        hill_list_load(&setup->hills, scene->services->store);
        build(setup);
    }
    if (!setup->built && job_is_done(setup->job)) {
        setup->built = true;
        if (setup->builder->roster.count >= 2) {
            setup->hill = setup->builder->hill;
            setup->entrants = largest_field(setup->hill);
            setup->challenger = newest_of(&setup->builder->roster);
        }
    }
    setup->ticks++;
    setup->countdown = input_any_press(input) ? 0 : setup->countdown;
    return setup->hill != NULL && setup->countdown > 0 && --setup->countdown == 0 ? start(setup)
                                                                                  : scene_stay();
}

/* The fields are the powers of two, and then everyone. */
static int next_field(const struct setup *setup, int step)
{
    const int largest = largest_field(setup->hill);
    int field = setup->entrants;
    do {
        field = int_wrap(field - 1 + step, largest) + 1;
    } while (field != largest && (field < SMALLEST_FIELD || (field & (field - 1)) != 0));
    return field;
}

static const char *short_name(struct ui *ui, const char *name)
{
    return ui_format(
        ui, "%s",
        score_view_short_name(name, int_min(ui_room(ui).columns, MENU_COLUMNS) / 2 - 2).text);
}

static void add_choices(struct ui *ui, struct setup *setup)
{
    const struct hill *hill = setup->hill;
    const bool knockout = setup->format == FIXTURES_KNOCKOUT;
    if (ui_choice(ui, "format", _("Evening"), knockout ? _("A knockout") : _("A climb")) != 0) {
        setup->format = knockout ? FIXTURES_CLIMB : FIXTURES_KNOCKOUT;
    }
    if (knockout) {
        const int step = ui_choice(
            ui, "field", _("Warriors"),
            ui_format(ui, setup->entrants == (int)hill->count ? _("All %d") : _("The best %d"),
                      setup->entrants));
        setup->entrants = step != 0 ? next_field(setup, step) : setup->entrants;
    } else {
        const int step = ui_choice(ui, "challenger", _("Challenger"),
                                   short_name(ui, warrior_name(hill->warriors[setup->challenger])));
        setup->challenger = int_wrap(setup->challenger + step, (int)hill->count);
    }
    const struct fixtures fixtures = fixtures_of(setup, 0);
    const int minutes = evening_minutes(&fixtures);
    ui_text(ui, UI_CAPTION,
            ui_format(ui, "%s · %s",
                      ui_format(ui, P_("%d match", "%d matches", fixtures.count), fixtures.count),
                      ui_format(ui, P_("about %d minute", "about %d minutes", minutes), minutes)));
}

static void add_no_hill(struct ui *ui, const struct setup *setup)
{
    const struct job_progress progress = job_progress(setup->job);
    ui_column(ui, (struct ui_box){setup->built ? "no-hill" : "building", .height = ui_lines(ui, 4),
                                  .centred = true});
    if (!setup->built) {
        ui_text(ui, UI_CAPTION, _("Calling the warriors…"));
        ui_progress(ui, (int64_t)progress.done, (int64_t)progress.total, THEME_FIRST);
    } else {
        const char *refusal = setup->builder->refusal.message;
        ui_text(ui, UI_CENTRED_IN(THEME_BAD),
                refusal[0] != '\0' ? refusal : _("A hill needs two warriors"));
    }
    ui_end(ui);
}

static void paint_ground(const void *context, const struct ui_place *place)
{
    const struct setup *setup = context;
    const struct poster poster = lettering_poster(place);
    const struct ceremony ceremony = {setup->art,
                                      setup->ticks,
                                      JOUST_NEITHER,
                                      JOUST_NEITHER,
                                      {setup->ticks, setup->ticks},
                                      services_is_calm(setup->scene.services)};
    ceremony_draw(&ceremony, &poster, poster.area);
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct setup *setup = (struct setup *)scene;
    struct hill_list *hills = &setup->hills;
    const struct ui_room room = ui_room(ui);
    const int seconds = (setup->countdown + SCENE_TICK_RATE - 1) / SCENE_TICK_RATE;
    ui_begin_with(ui, (struct ui_page){_("Watch the hill"),
                                       .remark = score_view_rules(hill_list_chosen(hills)->rules)});
    if (room.lines >= LINES_FOR_A_PICTURE) {
        ui_picture(ui, (struct ui_box){.grow = 1, .paint = paint_ground, .context = setup});
    }
    ui_panel(ui, NULL, (struct ui_box){.widest = ui_cells(ui, MENU_COLUMNS)});
    const bool starts = ui_button_with(
        ui, (struct ui_button){"start",
                               seconds > 0 && setup->hill != NULL
                                   ? ui_format(ui, _("Starting in %d"), seconds)
                                   : _("Start"),
                               .primary = true, .first = true, .disabled = setup->hill == NULL});
    const int step =
        ui_choice(ui, "hill", _("Hill"), short_name(ui, hill_list_chosen(hills)->name));
    if (step != 0) {
        hill_list_choose(hills, scene->services->store,
                         int_wrap(hills->chosen + step, hills->count));
        build(setup);
    }
    if (setup->hill != NULL) {
        add_choices(ui, setup);
    } else {
        add_no_hill(ui, setup);
    }
    ui_end(ui);
    if (starts) {
        return start(setup);
    }
    if (ui_action(ui, "add-folder", ACTION_SPECIAL, _("Add a folder"))) {
        return scene_push(browser_open(scene->services, &setup->folder_added));
    }
    return ui_back(ui) ? scene_pop() : scene_stay();
}

static bool drop(struct scene *scene, const char *path, struct scene_change *change)
{
    return add_folder_drop(scene->services, path, &((struct setup *)scene)->folder_added, change);
}

static void destroy(struct scene *scene)
{
    struct setup *setup = (struct setup *)scene;
    job_free(setup->job);
    hill_builder_free(setup->builder);
    hill_list_free(&setup->hills);
    free(setup->art);
    free(setup);
}

struct scene *evening_setup_open(struct services *services)
{
    static const struct scene_type type = {.name = "evening setup",
                                           .frame = frame,
                                           .update = update,
                                           .destroy = destroy,
                                           .drop = drop};
    struct setup *setup = scene_new(&type, services, sizeof *setup);
    setup->scene.music = asset_get(&joust_assets, "title.mml");
    setup->countdown = COUNT_TICKS;
    setup->art = knight_art_new();
    hill_list_load(&setup->hills, services->store);
    build(setup);
    return &setup->scene;
}
