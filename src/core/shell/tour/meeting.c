#include "core/game/lineup.h"
#include "core/shell/tour/tableau.h"
#include "core/shell/tour/visit.h"

/* From the middle of the picture, by seat: in singles, and in doubles. */
static const int places[2][SIM_MAX_SEATS] = {{-44, 44}, {-34, 34, -68, 68}};

enum { SECOND_ENTRANCE_TICKS = 25, WORDS_WIDTH = 52, BUTTONS_WIDTH = 30 };

struct meeting {
    struct scene scene;
    struct tour_visit *visit;
    int ticks;
};

void tour_meeting_add_line(struct ui *ui, const char *name, const char *line, enum ui_size size)
{
    /* Translators: who speaks, and what they say. */
    ui_text(ui, (struct ui_look){THEME_GOLD, size, .align = TEXT_ALIGN_CENTRE},
            ui_format(ui, _("%s: “%s”"), name, _(line)));
}

static struct view_act act_of(const struct meeting *meeting, int seat)
{
    if (meeting->visit->won) {
        return (struct view_act){sim_team(seat) == 0 ? VIEW_CHEERING : VIEW_SLUMPING,
                                 meeting->ticks};
    }
    return (struct view_act){sim_team(seat) == 0 ? VIEW_STANDING : VIEW_ENTERING,
                             int_max(0, meeting->ticks - seat / SIM_TEAMS * SECOND_ENTRANCE_TICKS)};
}

static void add_picture(const struct meeting *meeting, struct ui *ui)
{
    const struct tour_visit *visit = meeting->visit;
    const struct match_plan plan = tour_visit_plan(visit);
    struct tableau tableau = {meeting->scene.services, &visit->at, meeting->ticks,
                              .count = plan.seats.count};
    for (int seat = 0; seat < plan.seats.count; seat++) {
        struct tableau_figure *figure = &tableau.figures[seat];
        figure->subject = portrait_of_seat(tableau.services, &plan, seat);
        figure->subject.act = act_of(meeting, seat);
        figure->x = places[route_is_doubles(&visit->at)][seat];
    }
    tableau_add(ui, tableau);
}

/* The character that beating this stop's rival offers, or NULL. */
static const struct view_choice *prize_of(const struct meeting *meeting)
{
    const struct route_stop *at = &meeting->visit->at;
    const struct view_art *art = game_art(meeting->scene.services, at->game);
    const char *id = route_rival(at, 1)->character;
    const int index = route_is_doubles(at) || id == NULL
                          ? -1
                          : lineup_find(art->characters, art->character_count, id, -1);
    return index >= 0 ? &art->characters[index] : NULL;
}

static void add_words(const struct meeting *meeting, struct ui *ui)
{
    const struct tour_visit *visit = meeting->visit;
    ui_panel(ui, NULL,
             (struct ui_box){"words", ui_cells(ui, WORDS_WIDTH), .grow = 3, .centred = true});
    const struct game_stop *stop = visit->at.stop;
    const struct game_rival *rival = route_rival(&visit->at, 1);
    const char *greeting = route_is_doubles(&visit->at) ? stop->greeting : rival->greeting;
    const char *excuse = route_is_doubles(&visit->at) ? stop->excuse : rival->excuse;
    tour_meeting_add_line(ui, rival->name, visit->won ? excuse : greeting,
                          ui_room(ui).narrow ? UI_PLAIN : UI_HEADING);
    if (!visit->won) {
        ui_text(ui, UI_CENTRED, route_hint_text(&visit->at));
    } else if (prize_of(meeting) != NULL) {
        ui_text(
            ui, UI_CENTRED_IN(THEME_GOOD),
            ui_format(ui, _("★ You can now play as %s, and so can your friends."), rival->name));
    }
    ui_end(ui);
}

static bool add_buttons(struct meeting *meeting, struct ui *ui)
{
    struct tour_visit *visit = meeting->visit;
    const struct route_stop *at = &visit->at;
    const struct view_choice *prize = visit->won ? prize_of(meeting) : NULL;
    ui_column(ui,
              (struct ui_box){.width = ui_cells(ui, BUTTONS_WIDTH), .grow = 1, .centred = true});
    if (!visit->won) {
        ui_text(ui, UI_CAPTION, route_terms_text(ui, at));
    }
    bool done = ui_button_with(ui, (struct ui_button){visit->won ? "continue" : "play",
                                                      visit->won ? _("Travel on") : _("Play"),
                                                      .primary = true, .first = true});
    if (prize != NULL) {
        ui_row(ui, (struct ui_box){0});
        if (ui_button(ui, "become", ui_format(ui, _("Play as %s"), route_rival(at, 1)->name))) {
            traveller_become(visit->traveller, at->game, prize->id);
            done = true;
        }
        ui_end(ui);
    } else if (!visit->won && route_is_doubles(at)) {
        const char *computer = route_rival(at, 2)->name;
        ui_text(ui, UI_CENTRED_IN(THEME_GOOD),
                traveller_partner_text(visit->traveller, ui, computer));
        ui_row(ui, (struct ui_box){0});
        if (ui_button(ui, "friend",
                      visit->traveller->friend == DEVICE_NONE
                          ? _("Let a friend play")
                          : ui_format(ui, _("Let %s play"), computer))) {
            traveller_toggle_friend(visit->traveller, ui_input(ui));
        }
        ui_end(ui);
    }
    ui_end(ui);
    return done;
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct meeting *meeting = (struct meeting *)scene;
    struct tour_visit *visit = meeting->visit;
    ui_begin(ui, _(visit->at.stop->place));
    if (!visit->won && traveller_listen(visit->traveller, ui, route_is_doubles(&visit->at))) {
        return scene_pop(); /* The stop may not be open to whoever this is. */
    }
    add_picture(meeting, ui);
    ui_split(ui, (struct ui_box){0});
    add_words(meeting, ui);
    const bool done = add_buttons(meeting, ui);
    ui_end(ui);
    visit->begins = visit->begins || done;
    return ui_back(ui) || done ? scene_pop() : scene_stay();
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    (void)input;
    ((struct meeting *)scene)->ticks++;
    return scene_stay();
}

static const struct scene_type meeting_type = {
    .name = "meeting", .frame = frame, .update = update, .destroy = scene_free};

struct scene *tour_meeting_new(struct tour_visit *visit)
{
    struct meeting *meeting = scene_new(&meeting_type, visit->traveller->services, sizeof *meeting);
    meeting->scene.music = visit->music;
    meeting->visit = visit;
    return &meeting->scene;
}
