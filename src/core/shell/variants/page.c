#include "core/shell/variants/page.h"

#include "core/scene/text_entry.h"
#include "core/shell/match/demo.h"
#include "core/shell/match/plan.h"
#include "core/shell/variants/announcement.h"
#include "core/shell/variants/saved_variants.h"

#include <stdlib.h>
#include <string.h>

/* In characters, and lines. */
enum { WORDS_WIDTH = 23, SIDE_WIDTH = 30, PREVIEW_LINES = 11, LINES_FOR_PREVIEW = 30 };
enum { FEW_VARIANTS = 4, COLUMNS_FOR_LARGE_PICTURES = 120 };

struct page {
    struct scene scene;
    const struct game *game;
    bool *four_seats;
    struct scene *preview; /* NULL if it is to begin again. */
    int ticks;
    struct saved_preset doomed; /* Its deletion is being asked about, if it has a name. */
};

/* What is chosen, as one frame sees it. */
struct chosen {
    struct match_plan plan;
    struct variants_text variants;
};

static void stop_preview(struct page *page)
{
    if (page->preview != NULL) {
        page->preview->type->destroy(page->preview);
        page->preview = NULL;
    }
}

static void follow(struct page *page, bool changed, const struct error *error)
{
    if (changed) {
        stop_preview(page);
    } else {
        services_refuse(page->scene.services, error_sentence(error->message).message);
    }
}

static void toggle(struct page *page, const struct game_variant *variant)
{
    struct error error;
    if (variant->setting == NULL) {
        *page->four_seats = !*page->four_seats;
        stop_preview(page);
        return;
    }
    follow(page,
           saved_variants_toggle(page->scene.services->store, page->game, variant->setting, &error),
           &error);
}

/* A knob that stands to the right when it is on, so that colour is not all that tells. */
static void paint_switch(const void *context, const struct ui_place *place)
{
    (void)context;
    const bool on = place->index != 0;
    const int side = int_min(place->rect.h, text_cell_height(place->room.text)) - 2;
    const struct rect track = rect_centred(place->rect, 2 * side, side);
    canvas_fill(place->canvas, (struct rect){track.x + side / 2, track.y, side, side},
                on ? THEME_GO : THEME_LINE);
    for (int end = 0; end < 2; end++) {
        const struct rect round = {track.x + end * side, track.y, side, side};
        canvas_ellipse(place->canvas, round, on ? THEME_GO : THEME_LINE);
        if (end == on) {
            canvas_ellipse(place->canvas, rect_inset(round, 1), on ? THEME_GOOD : THEME_FAINT);
        }
    }
}

static bool has_large_pictures(struct ui_room room, size_t count)
{
    return !room.narrow && !room.low &&
           (count <= FEW_VARIANTS || room.columns >= COLUMNS_FOR_LARGE_PICTURES);
}

static void add_switch(struct page *page, struct ui *ui, const struct chosen *chosen, size_t index)
{
    const struct action_game *game = page->game->action;
    const struct game_variant *variant = &game->variants[index];
    const bool on = announcement_has(game, &chosen->plan.setup, index);
    const int scale = has_large_pictures(ui_room(ui), game->variant_count) ? 2 : 1;
    const struct ui_box box = {variant->setting != NULL ? variant->setting : "four",
                               scale * VIEW_VARIANT_WIDTH + ui_cells(ui, WORDS_WIDTH + 2),
                               .grow = 1, .centred = true, .colour = on ? THEME_GOOD : 0};
    const struct ui_control control = {on ? _("Turn off") : _("Turn on"), .first = index == 0};
    if (ui_card(ui, box, control).chosen) {
        toggle(page, variant);
    }
    ui_row(ui, (struct ui_box){0});
    announcement_add_picture(ui, page->scene.services,
                             (struct announcement_picture){page->game, index, page->ticks, scale});
    ui_column(ui, (struct ui_box){.width = 1, .grow = 1, .centred = true, .tight = true});
    ui_row(ui, (struct ui_box){0});
    ui_text(ui, (struct ui_look){on ? THEME_GOOD : THEME_TEXT, .grow = 1}, _(variant->name));
    ui_picture(ui, (struct ui_box){.width = 2 * ui_lines(ui, 1),
                                   .paint = paint_switch,
                                   .index = on,
                                   .words = on ? _("On") : _("Off")});
    ui_end(ui);
    ui_text(ui, UI_DIM, _(variant->about));
    ui_end(ui);
    ui_end(ui);
    ui_end(ui);
}

static void add_switches(struct page *page, struct ui *ui, const struct chosen *chosen)
{
    const struct action_game *game = page->game->action;
    const bool few = game->variant_count <= FEW_VARIANTS && !ui_room(ui).low;
    ui_grid(ui, (struct ui_box){.grow = 1, .stacked = few});
    for (size_t i = 0; i < game->variant_count; i++) {
        if (game->variants[i].setting != NULL || page->four_seats != NULL) {
            add_switch(page, ui, chosen, i);
        }
    }
    ui_end(ui);
}

static bool is_chosen(const struct page *page, const struct chosen *chosen, const char *variants)
{
    const struct sim *sim = page->game->action->sim;
    struct sim_setup setup = chosen->plan.setup;
    return !chosen->plan.surprise && variants_set(sim, &setup, variants) &&
           strcmp(variants_write(sim, &setup).text, chosen->variants.text) == 0;
}

/* Whether there are four seats, in a game where that is a variant. */
static bool has_four_walls(const struct page *page, const struct chosen *chosen)
{
    struct sim_setup setup = chosen->plan.setup;
    variants_set(page->game->action->sim, &setup, "");
    return page->four_seats != NULL && announcement_count(page->game->action, &setup) > 0;
}

static void add_preset(struct page *page, struct ui *ui, const struct chosen *chosen,
                       struct game_preset preset)
{
    const bool unseats = preset.variants[0] == '\0' && has_four_walls(page, chosen);
    const bool starred = is_chosen(page, chosen, preset.variants) && !unseats;
    struct error error;
    if (ui_button_with(
            ui, (struct ui_button){preset.id, preset.name, .note = starred ? TEXT_STAR : NULL})) {
        if (unseats) {
            *page->four_seats = false;
        }
        follow(
            page,
            saved_variants_choose(page->scene.services->store, page->game, preset.variants, &error),
            &error);
    }
}

static void add_presets(struct page *page, struct ui *ui, const struct chosen *chosen)
{
    struct store *store = page->scene.services->store;
    const struct action_game *game = page->game->action;
    const struct ui_button surprise = {"surprise", _("Surprise me"),
                                       .note = chosen->plan.surprise ? TEXT_STAR : NULL};
    struct error error;
    add_preset(page, ui, chosen, (struct game_preset){"none", _("The usual game"), ""});
    if (ui_button_with(ui, surprise)) {
        follow(page, saved_variants_choose_surprise(store, page->game, &error), &error);
    }
    for (size_t i = 0; i < game->preset_count; i++) {
        struct game_preset preset = game->presets[i];
        preset.name = _(preset.name);
        add_preset(page, ui, chosen, preset);
    }
    for (int place = 0; place < SAVED_VARIANTS_PRESETS; place++) {
        const struct saved_preset own = saved_variants_preset(store, page->game, place);
        if (own.name[0] != '\0') {
            add_preset(page, ui, chosen,
                       (struct game_preset){ui_format(ui, "own%d", place + 1), own.name,
                                            own.variants.text});
        }
    }
}

static void add_court(struct page *page, struct ui *ui, const struct chosen *chosen)
{
    struct services *services = page->scene.services;
    const struct action_game *game = page->game->action;
    const struct view_art *art = game_art(services, page->game);
    if (art->court_count == 0) {
        return;
    }
    const struct view_choice *court =
        &art->courts[match_plan_context(&chosen->plan, services).court];
    const int step = ui_choice(ui, "court", NULL, court->name);
    if (step != 0) {
        match_plan_cycle_court(services, page->game, step);
        stop_preview(page);
    }
    struct sim_setup setup = sim_default_setup(game->sim, 0);
    const char *suggested = court->variants != NULL ? court->variants : "";
    variants_set(game->sim, &setup, suggested);
    const char *names = announcement_names(ui, game, &setup);
    if (names != NULL) {
        /* Translators: the variants that go with a court. */
        const char *label = ui_format(ui, _("It suggests: %s"), names);
        add_preset(page, ui, chosen, (struct game_preset){"suggested", label, suggested});
    }
    ui_rule(ui);
}

static void add_side(struct page *page, struct ui *ui, const struct chosen *chosen, bool beside)
{
    ui_column(ui, (struct ui_box){.width = ui_cells(ui, SIDE_WIDTH)});
    if (beside && ui_room(ui).lines >= LINES_FOR_PREVIEW) {
        ui_column(ui, (struct ui_box){.height = ui_lines(ui, PREVIEW_LINES)});
        if (page->preview != NULL) {
            scene_embed(page->preview, ui);
        }
        ui_end(ui);
    }
    ui_panel(ui, NULL,
             (struct ui_box){"presets", .grow = beside, .tight = true, .scrolls = beside});
    add_court(page, ui, chosen);
    add_presets(page, ui, chosen);
    ui_end(ui);
    ui_end(ui);
}

static bool accept_name(void *context, const char *name, struct error *error)
{
    const struct page *page = context;
    return saved_variants_add_preset(page->scene.services->store, page->game, name, error);
}

/* A choice that is one of the user's own presets can be deleted, and any other saved. */
static struct scene_change add_commands(struct page *page, struct ui *ui,
                                        const struct chosen *chosen)
{
    struct services *services = page->scene.services;
    for (int place = 0; place < SAVED_VARIANTS_PRESETS; place++) {
        const struct saved_preset own = saved_variants_preset(services->store, page->game, place);
        if (own.name[0] != '\0' && is_chosen(page, chosen, own.variants.text)) {
            if (ui_action(ui, "delete", ACTION_EXTRA, _("Delete the preset"))) {
                page->doomed = own;
            }
            return scene_stay();
        }
    }
    if (chosen->variants.text[0] != '\0' &&
        ui_action(ui, "save", ACTION_SPECIAL, _("Save as a preset"))) {
        return scene_push(
            text_entry_new(services, (struct text_entry){.title = _("Name the preset"),
                                                         .longest = SAVED_VARIANTS_NAME_LENGTH,
                                                         .accept = accept_name,
                                                         .context = page}));
    }
    return scene_stay();
}

static void ask_to_delete(struct page *page, struct ui *ui)
{
    const enum ui_answer answer = ui_ask(
        ui, (struct ui_question){"delete-preset", _("Delete this preset?"), page->doomed.name,
                                 _("Its variants stay switched on."), .yes = _("Delete")});
    if (answer == UI_YES) {
        saved_variants_remove_preset(page->scene.services->store, page->game, page->doomed.name);
    }
    if (answer != UI_UNANSWERED) {
        page->doomed.name[0] = '\0';
    }
}

static struct chosen chosen_now(const struct page *page)
{
    const bool four = page->four_seats != NULL && *page->four_seats;
    const struct seats seats = {{SEAT_EASY, SEAT_EASY, SEAT_EASY, SEAT_EASY},
                                four ? SIM_MAX_SEATS : SIM_TEAMS};
    struct chosen chosen = {.plan =
                                match_plan_make(page->scene.services->store, page->game, seats)};
    chosen.variants = variants_write(page->game->action->sim, &chosen.plan.setup);
    return chosen;
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct page *page = (struct page *)scene;
    const struct chosen chosen = chosen_now(page);
    const bool beside = !ui_room(ui).narrow;
    const bool asking = page->doomed.name[0] != '\0';
    const bool any = announcement_count(page->game->action, &chosen.plan.setup) > 0;
    const char *remark = chosen.plan.surprise ? _("New ones for every match")
                         : any                ? _("These set no records")
                                              : _("Any of them go together");
    ui_begin_with(ui, (struct ui_page){_("Variants"), .remark = remark});
    ui_row(ui, (struct ui_box){.grow = 1, .stacked = !beside});
    ui_column(ui, (struct ui_box){"switches", .width = 1, .grow = 1, .scrolls = beside});
    add_switches(page, ui, &chosen);
    ui_end(ui);
    add_side(page, ui, &chosen, beside);
    ui_end(ui);
    const struct scene_change change = add_commands(page, ui, &chosen);
    if (ui_action(ui, "back", ACTION_BACK, _("Done"))) {
        return scene_pop();
    }
    if (asking) {
        ask_to_delete(page, ui);
    }
    return change;
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct page *page = (struct page *)scene;
    (void)input;
    page->ticks++;
    if (page->preview == NULL) {
        page->preview =
            demo_preview_with(scene->services, page->game, chosen_now(page).plan.seats.count);
    }
    scene_update_preview(page->preview);
    return scene_stay();
}

static void destroy(struct scene *scene)
{
    stop_preview((struct page *)scene);
    free(scene);
}

static const struct scene_type page_type = {
    .name = "variants", .frame = frame, .update = update, .destroy = destroy};

struct scene *variants_page_new(struct services *services, const struct game *game,
                                bool *four_seats)
{
    struct page *page = scene_new(&page_type, services, sizeof *page);
    page->scene.music = game_title_tune(game);
    page->game = game;
    page->four_seats = four_seats;
    return &page->scene;
}
