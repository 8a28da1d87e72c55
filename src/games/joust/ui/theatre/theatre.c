#include "games/joust/ui/theatre/theatre.h"

#include "games/joust/engine/replay.h"
#include "games/joust/ui/art/sounds.h"
#include "games/joust/ui/broadcast/broadcast.h"
#include "games/joust/ui/theatre/charge_clip.h"
#include "games/joust/ui/theatre/chart.h"
#include "games/joust/ui/theatre/field.h"
#include "games/joust/ui/theatre/inspector.h"
#include "games/joust/ui/theatre/menu.h"
#include "games/joust/ui/theatre/scoreboard.h"
#include "games/joust/ui/theatre/sources.h"
#include "games/joust/ui/theatre/summary.h"
#include "games/joust/ui/theatre/time_bar.h"

#include <stdlib.h>

/* A narrow window has the map under the field from so many lines, and the sources too from more. */
enum { LINES_FOR_THE_MAP = 34, LINES_FOR_THE_SOURCES = 48 };

/* What the next update must act on. */
enum pending { PENDING_NOTHING, PENDING_SUMMARY, PENDING_HIGHLIGHTS };

enum theatre_view { VIEW_THEATRE, VIEW_BROADCAST, VIEW_COUNT };

static const struct choice views[VIEW_COUNT] = {
    [VIEW_THEATRE] = {"theatre", N_("Theatre")},
    [VIEW_BROADCAST] = {"broadcast", N_("Broadcast")},
};

const struct setting theatre_view_setting = {JOUST_GAME_ID, "view", N_("Matches open in"), views,
                                             .count = VIEW_COUNT};

struct theatre {
    struct scene scene;
    struct field *field;
    struct match_playback *playback; /* The field's. */
    struct chart *chart;
    struct inspector inspectors[2];
    struct sounds sounds;
    struct recorder recorder;
    struct analysis *analysis; /* NULL in a demo. */
    struct theatre_menu menu;
    bool scrubbing; /* In this tick. */
    enum pending pending;
    struct summary_answer answer;
    struct broadcast *broadcast; /* NULL unless the match is in that view. */
    struct broadcast_controls controls;
    struct show_mark mark; /* Where it was left. */
    bool introduced;
    bool visiting; /* The scene below is the match's broadcast. */
};

static void refresh(struct theatre *theatre)
{
    const struct match_playback *playback = theatre->playback;
    struct caption introduction = {0};
    if (playback->highlights != 0) {
        introduction = caption_highlight(
            playback, reasons_of_charge(analysis_reasons(theatre->analysis), playback->charge));
    }
    field_introduce(theatre->field, introduction);
    field_update(theatre->field);
}

/* The first time, in the first charge, it takes the match from the top and shows the best of it. */
static void begin_broadcast(struct theatre *theatre)
{
    struct match_playback *playback = theatre->playback;
    const bool opens = !theatre->introduced && playback->charge == 0 && !playback->paused;
    theatre->introduced = true;
    theatre->controls.paused = playback->paused;
    theatre->pending = PENDING_NOTHING;
    theatre->broadcast = broadcast_new(theatre->scene.services, playback, theatre->analysis,
                                       opens ? SHOW_OPENING : SHOW_CHARGE,
                                       opens ? REASONS_HIGHLIGHTS : SHOW_EVERY_CHARGE);
    show_resume(broadcast_show(theatre->broadcast), theatre->mark);
}

static void end_broadcast(struct theatre *theatre)
{
    if (theatre->broadcast != NULL) {
        theatre->mark = show_mark(broadcast_show(theatre->broadcast));
        broadcast_free(theatre->broadcast);
        theatre->broadcast = NULL;
        theatre->playback->live = false;
        refresh(theatre);
        theatre->playback->paused = theatre->controls.paused;
    }
}

static struct scene_change change_view(struct theatre *theatre, enum theatre_view view)
{
    if (theatre->visiting) {
        return scene_pop();
    }
    settings_set(theatre->scene.services->store, &theatre_view_setting, (int)view);
    (view == VIEW_BROADCAST ? begin_broadcast : end_broadcast)(theatre);
    return scene_stay();
}

static struct scene_change summarise(struct theatre *theatre)
{
    struct match_playback *playback = theatre->playback;
    match_playback_judge_all(playback);
    playback->paused = true;
    playback->revealed = true;
    refresh(theatre);
    recorder_shelve(&theatre->recorder, theatre->scene.services, playback);
    theatre->pending = PENDING_SUMMARY;
    return scene_push(summary_open(theatre->scene.services, playback, theatre->analysis,
                                   &theatre->recorder, &theatre->answer));
}

static struct scene_change after_summary(struct theatre *theatre)
{
    struct match_playback *playback = theatre->playback;
    const enum summary_choice choice = theatre->answer.choice;
    const bool broadcast = theatre->broadcast != NULL;
    end_broadcast(theatre);
    playback->paused = true;
    match_playback_leave_highlights(playback);
    if (choice == SUMMARY_HIGHLIGHTS) {
        theatre->pending = PENDING_HIGHLIGHTS;
    } else if (choice == SUMMARY_EXAMPLE) {
        /* A single highlight, so that it is introduced, and the reasons come back after it. */
        match_playback_play_highlights(playback, reasons_bit(theatre->answer.charge));
    } else if (choice == SUMMARY_AGAIN) {
        match_playback_pick_charge(playback, 0);
        playback->paused = false;
        playback->revealed = theatre->introduced = false;
        if (broadcast) {
            begin_broadcast(theatre);
        }
    }
    refresh(theatre);
    return choice == SUMMARY_LEAVE ? scene_pop() : scene_stay();
}

/* They start as soon as the analysis has chosen them. */
static void await_highlights(struct theatre *theatre)
{
    const struct reasons *reasons = analysis_reasons(theatre->analysis);
    if (reasons == NULL) {
        theatre->pending = PENDING_HIGHLIGHTS;
    } else {
        match_playback_play_highlights(theatre->playback, reasons->highlights);
        refresh(theatre);
    }
}

static struct scene_change read_sources(struct theatre *theatre, enum joust_side side)
{
    theatre->playback->paused = true;
    return scene_push(sources_open(theatre->scene.services, theatre->playback, side));
}

static struct scene_change take_item(struct theatre *theatre, enum theatre_item item)
{
    struct services *services = theatre->scene.services;
    struct match_playback *playback = theatre->playback;
    switch (item) {
    case THEATRE_ITEM_CODE:
        return read_sources(theatre, JOUST_LEFT);
    case THEATRE_ITEM_RESULT:
        return summarise(theatre);
    case THEATRE_ITEM_EXPORT:
        return scene_push(charge_clip_export(services, playback));
    case THEATRE_ITEM_NAME:
        return scene_push(recorder_ask_name(&theatre->recorder, services, playback));
    case THEATRE_ITEM_HIGHLIGHTS:
        await_highlights(theatre);
        break;
    case THEATRE_ITEM_REVEAL:
        playback->revealed = !playback->revealed;
        break;
    case THEATRE_ITEM_MAP:
        theatre->menu.map_asked = !theatre->menu.map_asked;
        break;
    case THEATRE_ITEM_DOWNLOAD:
        recorder_download(&theatre->recorder, services, playback);
        break;
    case THEATRE_ITEM_LINK:
        recorder_share_link(services, playback);
        break;
    default:
        break;
    }
    return scene_stay();
}

/* Returns whether the user has asked for a charge beyond the last. The hints are of what is most
 * use at present, though all of these always work. */
static bool offer_commands(struct ui *ui, struct match_playback *playback)
{
    const bool touch = ui_room(ui).touch;
    const bool paused = playback->paused;
    const bool toggled =
        ui_action(ui, "play", ACTION_CONFIRM, paused ? C_("verb", "Play") : _("Pause"));
    const int step = ui_action_pair(ui, "charge", ACTION_PREVIOUS, ACTION_NEXT, _("Charge"));
    const int faster = ui_command(
        ui, (struct ui_command){"speed", _("Speed"), action_bit(ACTION_UP), action_bit(ACTION_DOWN),
                                .repeats = true, .unlisted = paused && !touch});
    time_bar_offer_steps(ui, playback, !paused && !touch);
    const bool reversed =
        ui_command(ui, (struct ui_command){"reverse", _("Reverse"), action_bit(ACTION_SWITCH),
                                           .unlisted = paused && !touch}) != 0;
    if (toggled || reversed) {
        playback->backward ^= reversed;
        playback->paused = !reversed && !paused;
        ui_play(ui, UI_SOUND_NONE);
    }
    match_playback_change_speed(playback, faster);
    if (step == 0) {
        return false;
    }
    const int charge = match_playback_neighbour(playback, step);
    if (charge < playback->plan.count) {
        match_playback_pick_charge(playback, charge < 0 ? playback->charge : charge);
    }
    return charge == playback->plan.count;
}

/* The wheel steps through time. */
static struct ui_event add_area(struct ui *ui, struct match_playback *playback, struct ui_box box)
{
    const struct ui_event event =
        ui_custom(ui, box, (struct ui_control){"", .drags = true, .pointer_only = true});
    if (event.wheel != 0) {
        match_playback_stop_at(playback, (int64_t)playback->now->cycle - event.wheel);
    }
    return event;
}

static void add_field(struct ui *ui, struct theatre *theatre, int grow)
{
    struct ui_box box = field_box(
        ui, theatre->field, (struct field_look){.calm = services_is_calm(theatre->scene.services)});
    box.grow = grow;
    theatre->playback->paused ^= add_area(ui, theatre->playback, box).chosen;
}

static void add_map(struct ui *ui, struct theatre *theatre, int grow)
{
    struct ui_box box = chart_box(ui, theatre->chart);
    box.grow = grow;
    const struct ui_event event = add_area(ui, theatre->playback, box);
    if (event.held) {
        match_playback_seek(theatre->playback, chart_cycle_at(theatre->chart, event.y));
        theatre->scrubbing = true;
    }
}

/* Returns the side whose source is chosen, or JOUST_NEITHER. */
static enum joust_side add_sources(struct ui *ui, struct theatre *theatre, int grow, bool wide)
{
    const struct inspector_look look = {.grow = 4, .lens = wide};
    ui_row(ui, (struct ui_box){.grow = grow});
    const bool left = inspector_add(ui, &theatre->inspectors[JOUST_LEFT], look).chosen;
    if (wide) {
        add_map(ui, theatre, 3);
    }
    const bool right = inspector_add(ui, &theatre->inspectors[JOUST_RIGHT], look).chosen;
    ui_end(ui);
    return left ? JOUST_LEFT : (right ? JOUST_RIGHT : JOUST_NEITHER);
}

static bool has_room_for_the_map(struct ui_room room)
{
    return room.narrow ? room.lines >= LINES_FOR_THE_MAP : !room.low;
}

/* The field always, and as much else as there is room for. Returns as add_sources does. */
static enum joust_side add_stage(struct ui *ui, struct theatre *theatre)
{
    const struct ui_room room = ui_room(ui);
    if (!room.narrow && !room.low) {
        add_field(ui, theatre, 2);
        return add_sources(ui, theatre, 1, true);
    }
    const bool sources = room.lines >= LINES_FOR_THE_SOURCES;
    ui_row(ui, (struct ui_box){.grow = 1, .stacked = !room.low});
    add_field(ui, theatre, 5);
    if (has_room_for_the_map(room) || theatre->menu.map_asked) {
        add_map(ui, theatre, 2);
    }
    const enum joust_side chosen = sources ? add_sources(ui, theatre, 1, false) : JOUST_NEITHER;
    ui_end(ui);
    return chosen;
}

/* Everything but the commands. Returns as add_sources does. */
static enum joust_side add_match(struct ui *ui, struct theatre *theatre)
{
    const int picked = scoreboard_add(ui, theatre->playback);
    if (picked != SCOREBOARD_NO_CHARGE) {
        match_playback_pick_charge(theatre->playback, picked);
    }
    const enum joust_side chosen = add_stage(ui, theatre);
    theatre->scrubbing |= time_bar_add(ui, theatre->playback);
    return chosen;
}

static struct scene_change add_broadcast(struct ui *ui, struct theatre *theatre)
{
    struct show *show = broadcast_show(theatre->broadcast);
    const bool every = show->best == SHOW_EVERY_CHARGE;
    broadcast_add(ui, theatre->broadcast,
                  (struct broadcast_look){_("Today's joust"), .paused = theatre->controls.paused});
    if (ui_action(ui, "view", ACTION_SPECIAL, _("Theatre"))) {
        return change_view(theatre, VIEW_THEATRE);
    }
    if (broadcast_offer_controls(ui, &theatre->controls)) {
        show_skip(show);
    }
    if (ui_action(ui, "charges", ACTION_EXTRA, every ? _("Best charges") : _("Every charge"))) {
        show->best = every ? REASONS_HIGHLIGHTS : SHOW_EVERY_CHARGE;
    }
    return scene_stay();
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct theatre *theatre = (struct theatre *)scene;
    struct match_playback *playback = theatre->playback;
    ui_begin_with(ui, (struct ui_page){.flush = theatre->broadcast != NULL});
    if (theatre->pending == PENDING_SUMMARY) {
        ui_swallow(ui); /* Its answer comes first. */
    }
    if (ui_back(ui)) {
        return scene_pop();
    }
    if (theatre->broadcast != NULL) {
        return add_broadcast(ui, theatre);
    }
    if (ui_action(ui, "view", ACTION_SPECIAL, _("Broadcast"))) {
        return change_view(theatre, VIEW_BROADCAST);
    }
    if (offer_commands(ui, playback)) {
        match_playback_stop_at(playback, playback->plan.rules->cycle_limit);
        return summarise(theatre);
    }
    const enum joust_side side = add_match(ui, theatre);
    if (side != JOUST_NEITHER) {
        return read_sources(theatre, side);
    }
    return take_item(theatre,
                     theatre_menu_add(ui, &theatre->menu, !has_room_for_the_map(ui_room(ui))));
}

/* It is for a screen that nobody is working, so it goes on when the window loses the focus. */
static struct scene_change update_broadcast(struct theatre *theatre)
{
    broadcast_update(theatre->broadcast, theatre->controls);
    theatre->scene.still = theatre->controls.paused;
    theatre->scene.keeps_awake = !theatre->controls.paused;
    return broadcast_show(theatre->broadcast)->part == SHOW_OVER ? summarise(theatre)
                                                                 : scene_stay();
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct theatre *theatre = (struct theatre *)scene;
    struct match_playback *playback = theatre->playback;
    const enum pending pending = theatre->pending;
    theatre->pending = PENDING_NOTHING;
    if (pending == PENDING_SUMMARY) {
        return after_summary(theatre);
    }
    if (theatre->broadcast != NULL) {
        return update_broadcast(theatre);
    }
    if (pending == PENDING_HIGHLIGHTS) {
        await_highlights(theatre);
    }
    /* A new window may lose the focus as it opens, which must not stop a match from starting. */
    playback->paused |= input->focus_lost && playback->position > 0;

    /* Scrubbing and the menu hold the playback, and let it go on as it was. */
    const bool held = theatre->scrubbing || theatre->menu.open;
    const bool paused = playback->paused;
    playback->paused |= held;
    match_playback_tick(playback);
    sounds_update(&theatre->sounds, playback, &scene->services->cues);
    refresh(theatre);
    scene->still = match_playback_at_rest(playback) && !theatre->scrubbing &&
                   theatre->pending == PENDING_NOTHING;
    scene->keeps_awake = !playback->paused;
    playback->paused = held ? paused : playback->paused;
    theatre->scrubbing = false;
    return playback->finished ? summarise(theatre) : scene_stay();
}

/* Whatever is done to a demo ends it. */
static struct scene_change demo_frame(struct scene *scene, struct ui *ui)
{
    ui_begin_with(ui, (struct ui_page){.bare = true});
    add_match(ui, (struct theatre *)scene);
    ui_text(ui, UI_CENTRED_IN(THEME_GOLD),
            ui_room(ui).touch ? _("This is a demo. Touch the screen to go back.")
                              : _("This is a demo. Press anything to go back."));
    return scene_stay();
}

static struct scene_change update_demo(struct scene *scene, const struct input *input)
{
    struct theatre *theatre = (struct theatre *)scene;
    match_playback_tick(theatre->playback);
    refresh(theatre);
    return input->active || theatre->playback->finished ? scene_pop() : scene_stay();
}

/* The page of sources may have moved the playback. */
static void resume(struct scene *scene)
{
    scene->still = false;
    refresh((struct theatre *)scene);
}

/* The moment may come from a link, so it is taken as the nearest that exists. */
static void go_to(struct scene *scene, struct replay_moment moment)
{
    struct theatre *theatre = (struct theatre *)scene;
    const uint32_t part = moment.part < JOUST_MAX_CHARGES ? moment.part : JOUST_MAX_CHARGES;
    end_broadcast(theatre);
    match_playback_pick_charge(theatre->playback, (int)part - 1);
    match_playback_stop_at(theatre->playback, moment.tick);
    refresh(theatre);
}

static void destroy(struct scene *scene)
{
    struct theatre *theatre = (struct theatre *)scene;
    recorder_shelve(&theatre->recorder, scene->services, theatre->playback);
    broadcast_free(theatre->broadcast);
    analysis_free(theatre->analysis);
    inspector_free(&theatre->inspectors[JOUST_LEFT]);
    inspector_free(&theatre->inspectors[JOUST_RIGHT]);
    chart_free(theatre->chart);
    field_free(theatre->field);
    free(theatre);
}

static const struct scene_type theatre_type = {
    .name = "theatre",
    .frame = frame,
    .update = update,
    .destroy = destroy,
    .resume = resume,
    .go_to = go_to,
};

static const struct scene_type demo_type = {
    .name = "joust demo",
    .frame = demo_frame,
    .update = update_demo,
    .destroy = destroy,
};

static struct theatre *theatre_new(struct services *services, const struct scene_type *type,
                                   struct match_playback *playback)
{
    struct theatre *theatre = scene_new(type, services, sizeof *theatre);
    theatre->playback = playback;
    if (type != &demo_type) {
        theatre->analysis = analysis_start(playback->warriors[JOUST_LEFT],
                                           playback->warriors[JOUST_RIGHT], &playback->plan);
    }
    theatre->field = field_new(playback);
    theatre->chart = chart_new(playback);
    theatre->inspectors[JOUST_LEFT] = inspector_make(playback, JOUST_LEFT);
    theatre->inspectors[JOUST_RIGHT] = inspector_make(playback, JOUST_RIGHT);
    theatre->menu = (struct theatre_menu){services, playback, .recorder = &theatre->recorder};
    return theatre;
}

struct scene *theatre_open(struct services *services, struct warrior *left, struct warrior *right,
                           const struct joust_plan *plan, int charge)
{
    struct theatre *theatre =
        theatre_new(services, &theatre_type, match_playback_new(left, right, plan, charge));
    theatre->recorder.wanted = true;
    return &theatre->scene;
}

struct scene *theatre_open_paused(struct services *services, struct warrior *left,
                                  struct warrior *right, const struct joust_plan *plan, int charge,
                                  uint32_t cycle)
{
    struct theatre *theatre = (struct theatre *)theatre_open(services, left, right, plan, charge);
    match_playback_stop_at(theatre->playback, cycle);
    refresh(theatre);
    return &theatre->scene;
}

struct scene *theatre_open_replay(struct services *services, struct warrior *left,
                                  struct warrior *right, const struct joust_plan *plan)
{
    struct theatre *theatre =
        theatre_new(services, &theatre_type, match_playback_new(left, right, plan, 0));
    if (settings_get(services->store, &theatre_view_setting) == VIEW_BROADCAST) {
        begin_broadcast(theatre);
    }
    return &theatre->scene;
}

struct scene *theatre_open_match(struct services *services, struct warrior *left,
                                 struct warrior *right, const struct joust_plan *plan)
{
    struct theatre *theatre = (struct theatre *)theatre_open_replay(services, left, right, plan);
    theatre->recorder.wanted = true;
    return &theatre->scene;
}

struct scene *theatre_open_visit(struct services *services, const struct match_playback *playback)
{
    struct theatre *theatre = (struct theatre *)theatre_open_paused(
        services, playback->warriors[JOUST_LEFT], playback->warriors[JOUST_RIGHT], &playback->plan,
        playback->charge, playback->now->cycle);
    theatre->visiting = true;
    return &theatre->scene;
}

struct scene *theatre_open_demo(struct services *services, struct warrior *left,
                                struct warrior *right, const struct joust_plan *plan)
{
    return &theatre_new(services, &demo_type, match_playback_new(left, right, plan, 0))->scene;
}
