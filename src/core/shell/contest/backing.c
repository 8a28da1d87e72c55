#include "core/shell/contest/screens.h"

#include "core/base/utf8.h"
#include "core/shell/contest/casting.h"
#include "core/shell/contest/cup.h"
#include "core/shell/contest/saved_contest.h"
#include "core/shell/contest/standings.h"
#include "core/store/replay_folder.h"

#include <stdlib.h>

enum { COUNT_TICKS = 3 * SCENE_TICK_RATE, DEAF_TICKS = 45 };

enum { CARD_WIDTH = 10, PORTRAIT_LINES = 4, LINES_FOR_PORTRAITS = 48 };

enum { UNDECIDED = -1 };

struct backing {
    struct scene scene;
    const struct contest *contest;
    struct game_bout bout;
    struct scene *show;
    contest_group backers[SIM_TEAMS];
    int ticks;     /* Since it opened, or since the bout ended. */
    int countdown; /* Ticks since the last one chose. */
};

static int side_of(const struct backing *backing, int person)
{
    return contest_has(backing->backers[0] | backing->backers[1], person)
               ? contest_has(backing->backers[1], person)
               : UNDECIDED;
}

static contest_group undecided(const struct backing *backing)
{
    return backing->contest->present & (contest_group) ~(backing->backers[0] | backing->backers[1]);
}

/* They choose on someone else's device. */
static contest_group waiting_sharers(const struct backing *backing)
{
    return undecided(backing) & roll_sharers(backing->scene.services, backing->contest);
}

static const char *id_of(struct ui *ui, int person)
{
    return ui_format(ui, "backer%d", person + 1);
}

/* The result is saved before it is shown, so that quitting half way cannot win a second guess. */
static struct scene_change begin(struct backing *backing)
{
    struct services *services = backing->scene.services;
    const struct replay_summary *summary = &backing->bout.replay.summary;
    struct contest_result result = {summary->winner - 1,
                                    {(int32_t)summary->score[0], (int32_t)summary->score[1]},
                                    .sides = {backing->backers[0], backing->backers[1]}};
    struct replay_file file;
    store_begin(services->store);
    replay_folder_add(services->store, &backing->bout.replay, &file);
    utf8_copy(result.replay, sizeof result.replay, file.name);
    backing->bout.begun = saved_contest_add_result(services->store, backing->contest, result);
    store_commit_or_hold(services->store);
    if (!backing->bout.begun) {
        services_notify(services, "%s", _("The cup has gone on in another window."));
    }
    return backing->bout.begun ? scene_stay() : scene_pop();
}

static void back(struct backing *backing, struct ui *ui, int person, int side)
{
    backing->backers[side] |= contest_one(person);
    backing->backers[!side] &= (contest_group)~contest_one(person);
    const contest_group waiting = waiting_sharers(backing);
    if (waiting != 0) {
        ui_focus(ui, id_of(ui, contest_nth(waiting, 0)));
    }
}

/* A card is worked by its own device until that has chosen, and is wanted by someone with none. */
static void begin_card(struct backing *backing, struct ui *ui, int person, struct ui_box box)
{
    const enum device own = roll_own_device(backing->scene.services, backing->contest, person);
    const contest_group waiting = waiting_sharers(backing);
    const int side = side_of(backing, person);
    box.owners = own != DEVICE_NONE && (side == UNDECIDED || waiting == 0) ? 1U << own : 0;
    const struct ui_event event =
        ui_card(ui, box,
                (struct ui_control){_("Pick"), .steps = true,
                                    .first = waiting != 0 && person == contest_nth(waiting, 0)});
    if (event.across != 0) {
        back(backing, ui, person, event.across > 0);
    } else if (event.chosen && event.pointed) {
        back(backing, ui, person, event.x >= event.rect.x + event.rect.w / 2);
    } else if (event.chosen) {
        back(backing, ui, person, side == 0);
    }
}

static void add_pick(const struct backing *backing, struct ui *ui, int side)
{
    const int winner = backing->bout.replay.summary.winner - 1;
    if (side == UNDECIDED) {
        ui_text(ui, UI_CAPTION, backing->bout.begun ? "-" : TEXT_PLAY_BACK " ? " TEXT_PLAY);
        return;
    }
    ui_row(ui, (struct ui_box){.centred = true});
    ui_seat_mark(ui, side, theme_side_colour(side));
    if (backing->bout.over) {
        standings_add_change(ui, UI_PLAIN, (side == winner ? 1 : -1) * cup_stake(CUP_BOUT));
    } else {
        ui_text(ui, (struct ui_look){theme_side_colour(side), .cut = true},
                backing->bout.names[side]);
    }
    ui_end(ui);
}

static void add_backer(struct backing *backing, struct ui *ui, int person)
{
    const struct ui_room room = ui_room(ui);
    const int side = side_of(backing, person);
    struct portrait_subject subject =
        casting_portrait(ui, backing->scene.services, backing->contest, person);
    const struct ui_box box = {id_of(ui, person), ui_cells(ui, CARD_WIDTH), .tight = true,
                               .centred = true,
                               .colour = side != UNDECIDED ? theme_side_colour(side) : 0};
    if (backing->bout.begun) {
        ui_panel(ui, NULL, box);
    } else {
        begin_card(backing, ui, person, box);
    }
    subject.team = side == 0; /* Toward their choice. */
    subject.act.ticks = backing->ticks;
    if (backing->bout.over && side != UNDECIDED) {
        subject.act.mood =
            side + 1 == backing->bout.replay.summary.winner ? VIEW_CHEERING : VIEW_SLUMPING;
    }
    if (room.narrow ? room.lines >= LINES_FOR_PORTRAITS : !room.low) {
        portrait_add(ui, backing->scene.services, subject,
                     (struct ui_box){.height = ui_lines(ui, PORTRAIT_LINES)});
    }
    ui_text(ui, (struct ui_look){.align = TEXT_ALIGN_CENTRE, .cut = true}, subject.name);
    add_pick(backing, ui, side);
    ui_end(ui);
}

static const char *headline(const struct backing *backing, struct ui *ui)
{
    const struct game_bout *bout = &backing->bout;
    if (bout->over) {
        return ui_format(ui, _("%s wins!"), bout->names[bout->replay.summary.winner - 1]);
    }
    if (bout->begun) {
        return _("Two points up for those who are right");
    }
    const int seconds = (COUNT_TICKS - backing->countdown - 1) / SCENE_TICK_RATE + 1;
    return undecided(backing) == 0 ? ui_format(ui, _("Starting in %d"), seconds)
                                   : _("Who will win? Pick left or right.");
}

static struct scene_change add_commands(struct backing *backing, struct ui *ui)
{
    if (backing->bout.over) {
        const bool done = ui_action(ui, "continue", ACTION_CONFIRM, _("Continue"));
        const bool back =
            ui_command(ui, (struct ui_command){"back", _("Back"), action_bit(ACTION_BACK),
                                               .unlisted = true}) != 0;
        return (done || back) && backing->ticks >= DEAF_TICKS ? scene_pop() : scene_stay();
    }
    if (backing->bout.begun) {
        return ui_action(ui, "skip", ACTION_START, _("To the table")) ? scene_pop() : scene_stay();
    }
    /* For when someone is out of the room. They stake nothing. */
    if (undecided(backing) != backing->contest->present &&
        ui_action(ui, "begin", ACTION_START, _("Begin now"))) {
        return begin(backing);
    }
    if (!ui_back(ui)) {
        return scene_stay();
    }
    const int person = roll_find_device(backing->contest, ui_device(ui));
    if (person < 0 || side_of(backing, person) == UNDECIDED) {
        /* One pad's B does not throw away what others have picked on theirs. */
        const contest_group picked = backing->backers[0] | backing->backers[1];
        const bool stays = device_is_pad(ui_device(ui)) &&
                           (picked & ~roll_sharers(backing->scene.services, backing->contest)) != 0;
        return stays ? scene_stay() : scene_pop();
    }
    for (int side = 0; side < SIM_TEAMS; side++) {
        backing->backers[side] &= (contest_group)~contest_one(person);
    }
    return scene_stay();
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct backing *backing = (struct backing *)scene;
    const contest_group present = backing->contest->present;
    ui_begin_with(ui, (struct ui_page){_(cup_game(scene->services->games, CUP_BOUT)->title),
                                       .remark = choice_label(&contest_formats[CONTEST_CUP])});
    scene_embed(backing->show, ui);
    ui_text(ui, (struct ui_look){THEME_GOLD, UI_HEADING, .align = TEXT_ALIGN_CENTRE},
            headline(backing, ui));
    ui_grid(ui, (struct ui_box){0});
    for (int i = 0; i < contest_count(present); i++) {
        add_backer(backing, ui, contest_nth(present, i));
    }
    ui_end(ui);
    return add_commands(backing, ui);
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct backing *backing = (struct backing *)scene;
    const bool was_over = backing->bout.over;
    backing->show->type->update(backing->show, input);
    backing->ticks = backing->bout.over == was_over ? backing->ticks % INT32_MAX + 1 : 0;
    backing->countdown =
        undecided(backing) == 0 && !backing->bout.begun ? backing->countdown + 1 : 0;
    scene->keeps_awake = backing->bout.begun && !backing->bout.over;
    return backing->countdown == COUNT_TICKS ? begin(backing) : scene_stay();
}

static void destroy(struct scene *scene)
{
    struct backing *backing = (struct backing *)scene;
    backing->show->type->destroy(backing->show);
    replay_free(&backing->bout.replay);
    free(backing);
}

static const struct scene_type backing_type = {
    .name = "backing", .frame = frame, .update = update, .destroy = destroy};

struct scene *contest_backing_new(struct services *services, const struct contest *contest)
{
    struct backing *backing = scene_new(&backing_type, services, sizeof *backing);
    backing->contest = contest;
    backing->show = cup_game(services->games, CUP_BOUT)
                        ->hosted->open_bout(services, services_take_seed(services), &backing->bout);
    return &backing->scene;
}
