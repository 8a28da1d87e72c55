#include "core/sim/match.h"
#include "games/volleyring/rules/rules.h"
#include "games/volleyring/view/acting.h"
#include "games/volleyring/view/poses.h"
#include "games/volleyring/view/view.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

enum { SIZE = VOLLEY_POSE_SIZE, CAST = 13, MATCH_TICKS = 10000, ROOM = 3 * SIZE };

static struct view_art *art;

static const struct volley_pack *pack_of(int character)
{
    return volley_catalogue_of(art)->character_packs[character];
}

static const struct volley_planes *planes_of(const struct volley_sheet *sheet,
                                             struct volley_figure figure)
{
    return volley_sheet_frame(sheet, figure.pose, figure.frame);
}

static bool is_solid(const struct volley_planes *planes, int x, int y)
{
    bool solid = false;
    for (int i = 0; i < planes->count; i++) {
        solid |= sprite_pixel(&planes->sprites[i], x, y);
    }
    return solid;
}

static bool is_grounded(const struct volley_planes *planes)
{
    bool grounded = false;
    for (int x = 0; x < SIZE; x++) {
        grounded |= is_solid(planes, x, SIZE - 1);
    }
    return grounded;
}

static bool is_same(const struct volley_planes *a, const struct volley_planes *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

static int distinct_frames(const struct volley_frames *frames)
{
    int count = 0;
    for (int i = 0; i < frames->count; i++) {
        int first = 0;
        while (!is_same(frames->items[first], frames->items[i])) {
            first++;
        }
        count += first == i;
    }
    return count;
}

static struct match *start(enum volley_way way, int seat_count, const char *variants)
{
    static const enum sim_player players[] = {SIM_HARD, SIM_NORMAL, SIM_HARD, SIM_HARD};
    struct sim_setup setup = sim_default_setup(&volley_sim, 1);
    setup.options[VOLLEY_OPTION_WAY] = (uint8_t)way;
    setup.rules_version = volley_newest_version(way);
    setup.seat_count = (uint8_t)seat_count;
    assert_true(variants_add(&volley_sim, &setup, variants));
    return match_new(&volley_sim, &setup, players);
}

static bool step(struct match *match, int tick)
{
    if (tick >= MATCH_TICKS || match_over(match)) {
        return false;
    }
    match_step(match, (const uint8_t[SIM_MAX_SEATS]){0});
    return true;
}

TEST(each_of_the_cast_has_every_pose_in_frames_that_differ)
{
    static const int least[VOLLEY_POSE_COUNT] = {
        [VOLLEY_POSE_STAND] = 3, [VOLLEY_POSE_RUN] = 6,    [VOLLEY_POSE_JUMP] = 2,
        [VOLLEY_POSE_FALL] = 2,  [VOLLEY_POSE_STRIKE] = 3, [VOLLEY_POSE_SPIKE] = 3,
        [VOLLEY_POSE_DIVE] = 2,  [VOLLEY_POSE_DANCE] = 4,  [VOLLEY_POSE_ENTER] = 4,
    };
    assert_int_equal(art->character_count, CAST);
    for (int character = 0; character < CAST; character++) {
        const struct volley_frames *poses = volley_pack_sheet(pack_of(character))->poses;
        assert_int_equal(poses[VOLLEY_POSE_BLINK].count, poses[VOLLEY_POSE_STAND].count);
        for (int pose = 0; pose < VOLLEY_POSE_COUNT; pose++) {
            assert_true(poses[pose].drawn);
            assert_true(distinct_frames(&poses[pose]) >= least[pose]);
            for (int other = 0; other < pose && pose != VOLLEY_POSE_ENTER; other++) {
                assert_false(is_same(poses[pose].items[0], poses[other].items[0]));
            }
        }
    }
}

TEST(the_cast_have_their_feet_on_the_ground)
{
    static const enum volley_pose poses[] = {VOLLEY_POSE_STAND,  VOLLEY_POSE_BLINK,
                                             VOLLEY_POSE_CROUCH, VOLLEY_POSE_LAND,
                                             VOLLEY_POSE_SKID,   VOLLEY_POSE_SLUMP};
    for (int character = 0; character < CAST; character++) {
        const struct volley_sheet *sheet = volley_pack_sheet(pack_of(character));
        int footfalls = 0;
        for (int frame = 0; frame < sheet->poses[VOLLEY_POSE_RUN].count; frame++) {
            footfalls += is_grounded(volley_sheet_frame(sheet, VOLLEY_POSE_RUN, frame));
        }
        assert_true(footfalls >= 4);
        assert_true(is_grounded(volley_sheet_frame(sheet, VOLLEY_POSE_DIVE, -1)));
        for (size_t i = 0; i < COUNT_OF(poses); i++) {
            for (int frame = 0; frame < sheet->poses[poses[i]].count; frame++) {
                assert_true(is_grounded(volley_sheet_frame(sheet, poses[i], frame)));
            }
        }
    }
}

TEST(no_two_of_the_cast_have_one_outline_or_one_entrance)
{
    for (int character = 0; character < CAST; character++) {
        for (int other = 0; other < character; other++) {
            const struct volley_figure standing = {.pose = VOLLEY_POSE_STAND};
            const struct volley_planes *a =
                planes_of(volley_pack_sheet(pack_of(character)), standing);
            const struct volley_planes *b = planes_of(volley_pack_sheet(pack_of(other)), standing);
            int differences = 0;
            for (int at = 0; at < SIZE * SIZE; at++) {
                differences +=
                    is_solid(a, at % SIZE, at / SIZE) != is_solid(b, at % SIZE, at / SIZE);
            }
            assert_true(differences > 2 * SIZE);
            assert_int_not_equal(pack_of(character)->manifest.entrance,
                                 pack_of(other)->manifest.entrance);
        }
    }
}

TEST(a_run_goes_forward_through_its_frames_whichever_way_it_goes)
{
    const struct volley_sheet *sheet = volley_pack_sheet(pack_of(0));
    for (int facing = -1; facing <= 1; facing += 2) {
        struct volley_figure figure = {.facing = facing};
        for (int covered = 0; covered < 2 * VOLLEY_RUN_CYCLE; covered++) {
            volley_figure_run(&figure, sheet, (3 * VOLLEY_RUN_CYCLE) + facing * covered);
            assert_int_equal(figure.frame, covered / 6 % 6);
        }
    }
}

/* What the first seat was seen to do in a match. Each press and touch is checked on the way. */
struct showing {
    int ticks[VOLLEY_POSE_COUNT];
    int touches;
};

static struct showing watch(enum volley_way way, const char *variants)
{
    const struct volley_sheet *sheet = volley_pack_sheet(pack_of(0));
    struct match *match = start(way, SIM_TEAMS, variants);
    const struct volley_state *state = match->state;
    const struct volley_player *player = &state->players[0];
    struct showing showing = {0};
    struct volley_figure last = {0};
    struct volley_player was = *player;
    for (int tick = 0; step(match, tick); tick++) {
        const struct volley_figure figure = volley_poses_playing(sheet, state, state, 0, tick);
        const bool hits = player->stance == VOLLEY_STRIKING && player->shot != VOLLEY_BLOCK;
        showing.ticks[figure.pose]++;
        if (player->jump > 0 && was.stance == VOLLEY_STANDING) { /* The press shows at once. */
            assert_ptr_not_equal(planes_of(sheet, figure), planes_of(sheet, last));
        }
        if (hits && was.stance == VOLLEY_JUMPING) {
            const bool special = state->ring.special != VOLLEY_NO_SPECIAL;
            const bool hard = special || player->shot == VOLLEY_SPIKE;
            assert_int_equal(figure.pose, hard ? VOLLEY_POSE_SPIKE : VOLLEY_POSE_STRIKE);
            assert_int_equal(figure.frame, 0);
            showing.touches++;
            if (player->heading == was.heading &&
                player->held == was.held) { /* No late change of mind. */
                assert_int_equal(last.pose, hard ? VOLLEY_POSE_AIM : VOLLEY_POSE_WINDUP);
            }
        } else if (hits && player->stance_time == 8) {
            assert_int_equal(figure.pose, last.pose);
            assert_true(figure.frame > 0);
        }
        last = figure;
        was = *player;
    }
    match_free(match);
    return showing;
}

TEST(in_a_match_a_touch_has_its_wind_up_before_it_and_its_follow_through_after)
{
    for (enum volley_way way = VOLLEY_STANDARD; way <= VOLLEY_RELAXED; way++) {
        const struct showing showing = watch(way, "");
        assert_true(showing.touches >= 15);
        assert_true(showing.ticks[VOLLEY_POSE_WINDUP] > showing.touches);
        assert_true(showing.ticks[VOLLEY_POSE_FALL] > 0);
        assert_int_equal(showing.ticks[VOLLEY_POSE_SKID], 0);
    }
    const struct showing showing = watch(VOLLEY_STANDARD, "specials=on");
    assert_true(showing.ticks[VOLLEY_POSE_AIM] > 0 && showing.ticks[VOLLEY_POSE_CROUCH] > 0);
}

TEST(players_skid_on_ice_and_float_in_low_gravity)
{
    assert_true(watch(VOLLEY_STANDARD, "floor=ice").ticks[VOLLEY_POSE_SKID] > 0);
    const struct showing usual = watch(VOLLEY_STANDARD, "");
    const struct showing low = watch(VOLLEY_STANDARD, "gravity=low");
    assert_true(low.ticks[VOLLEY_POSE_FALL] * usual.touches >
                usual.ticks[VOLLEY_POSE_FALL] * low.touches);
}

TEST(a_special_is_aimed_and_struck_like_a_spike)
{
    const struct volley_sheet *sheet = volley_pack_sheet(pack_of(0));
    struct match *match = start(VOLLEY_STANDARD, SIM_TEAMS, "specials=on");
    struct volley_state state = *(const struct volley_state *)match->state;
    match_free(match);
    state.players[0] = (struct volley_player){.stance = VOLLEY_JUMPING, .jump = 5, .armed = 1};
    assert_int_equal(volley_poses_playing(sheet, &state, &state, 0, 0).pose, VOLLEY_POSE_AIM);
    state.players[0] = (struct volley_player){.stance = VOLLEY_STRIKING, .shot = VOLLEY_DROP};
    state.striker_seat = 0;
    assert_int_equal(volley_poses_playing(sheet, &state, &state, 0, 0).pose, VOLLEY_POSE_STRIKE);
    state.ring.special = VOLLEY_ANCHOR;
    assert_int_equal(volley_poses_playing(sheet, &state, &state, 0, 0).pose, VOLLEY_POSE_SPIKE);
}

/* The cells of a plain sheet, and when the first release showed each. */
enum cell {
    STAND = 1,
    RUN_1,
    RUN_2,
    JUMP,
    STRIKE,
    SPIKE,
    BLOCK,
    DIVE,
    LAND,
    CHEER,
    DANCE,
    SLUMP,
    BLINK
};

static enum cell first_resting_cell(const struct volley_state *state, int seat, int ticks)
{
    if (state->phase == VOLLEY_PAUSE && state->timer < 48) {
        const enum cell winning = state->timer / 12 % 2 == 0 ? CHEER : DANCE;
        return sim_team(seat) == state->server ? winning : SLUMP;
    }
    return (ticks + (seat + 1) * 34) % 170 < 8 ? BLINK : STAND;
}

static enum cell first_cell(const struct volley_state *state, int seat, int ticks)
{
    const struct volley_player *player = &state->players[seat];
    const enum cell running = player->x / 12 % 2 == 0 ? RUN_1 : RUN_2;
    const enum cell hitting = player->shot == VOLLEY_SPIKE ? SPIKE : STRIKE;
    const enum cell following = player->stance_time >= 16 ? JUMP : hitting;
    const enum cell cells[] = {
        [VOLLEY_STANDING] = player->heading != 0 ? running : first_resting_cell(state, seat, ticks),
        [VOLLEY_JUMPING] = JUMP,
        [VOLLEY_BLOCKING] = BLOCK,
        [VOLLEY_STRIKING] = player->shot == VOLLEY_BLOCK ? BLOCK : following,
        [VOLLEY_LANDING] = LAND,
        [VOLLEY_DIVING] = DIVE,
        [VOLLEY_RECOVERING] = player->delay <= 8 ? LAND : DIVE,
    };
    return cells[player->stance];
}

static enum cell first_winning_cell(int rested)
{
    const int time = rested % 150;
    const enum cell hopping = volley_hop(time % 30, 30, 20) < 5 ? LAND : CHEER;
    return time < 90 ? hopping : DANCE;
}

/* Each cell is a dot whose colour is the cell's number. */
static struct volley_sheet *plain_sheet(int cells)
{
    struct canvas picture = canvas_make(cells * SIZE, SIZE, NULL);
    canvas_fill(&picture, canvas_bounds(&picture), CANVAS_CLEAR);
    for (int cell = 0; cell < cells; cell++) {
        canvas_plot(&picture, cell * SIZE, SIZE - 1, (uint32_t)cell + 1);
    }
    struct buffer notes = {0};
    struct error error;
    struct volley_sheet *sheet =
        volley_sheet_cut(&picture, &(struct volley_manifest){0}, &notes, &error);
    assert_non_null(sheet);
    buffer_free(&notes);
    canvas_free(&picture);
    return sheet;
}

static void assert_cell(const struct volley_sheet *sheet, struct volley_figure figure,
                        enum cell cell)
{
    static const enum cell fallbacks[] = {
        [RUN_1] = STAND,  [RUN_2] = STAND, [JUMP] = RUN_1, [STRIKE] = JUMP,
        [SPIKE] = STRIKE, [BLOCK] = JUMP,  [DIVE] = STAND, [LAND] = STAND,
        [CHEER] = JUMP,   [DANCE] = CHEER, [SLUMP] = LAND, [BLINK] = STAND,
    };
    while ((int)cell > sheet->columns) {
        cell = fallbacks[cell];
    }
    assert_int_equal(planes_of(sheet, figure)->colours[0], cell);
}

TEST(a_plain_sheet_shows_the_cells_that_it_always_did)
{
    struct volley_sheet *sheets[VOLLEY_ORDERED_CELLS];
    for (int i = 0; i < VOLLEY_ORDERED_CELLS; i++) {
        sheets[i] = plain_sheet(i + 1);
    }
    struct match *match = start(VOLLEY_STANDARD, SIM_MAX_SEATS, "");
    struct volley_state *state = match->state;
    unsigned seen = 0;
    for (int tick = 0; step(match, tick); tick++) {
        for (int seat = 0; seat < SIM_MAX_SEATS; seat++) {
            const struct volley_sheet *sheet = sheets[(tick + seat) % VOLLEY_ORDERED_CELLS];
            const enum cell cell = first_cell(state, seat, tick);
            assert_cell(sheet, volley_poses_playing(sheet, state, state, seat, tick), cell);
            seen |= 1U << (cell - STAND);
        }
    }
    assert_int_equal(seen, (1U << VOLLEY_ORDERED_CELLS) - 1);

    state->server = 0;
    state->players[0] = (struct volley_player){.x = volley_x_at_depth(0, -110)};
    for (int i = 0; i < VOLLEY_ORDERED_CELLS; i++) {
        for (int tick = 0; tick < 300; tick++) {
            assert_cell(sheets[i], volley_poses_celebrating(sheets[i], state, 0, tick),
                        first_winning_cell(tick));
        }
        assert_cell(sheets[i], volley_poses_celebrating(sheets[i], state, 1, 300), SLUMP);
        free(sheets[i]);
    }
    match_free(match);
}

static struct canvas portrait(int character, uint32_t colour, struct view_act act)
{
    struct canvas canvas = canvas_make(ROOM, ROOM, NULL);
    const struct view_seat seat = {.character = character, .colour = colour};
    volley_view.draw_character(art, &seat, 0, act, &canvas, SIZE, SIZE, 1);
    assert_int_equal(canvas.clip.h, ROOM);
    return canvas;
}

static uint32_t look_at(int character, uint32_t colour, enum view_mood mood, int ticks)
{
    struct canvas canvas = portrait(character, colour, (struct view_act){mood, ticks});
    uint32_t hash = 0;
    for (int at = 0; at < ROOM * ROOM; at++) {
        /* Nothing but the water is below the ground. */
        assert_true(at / ROOM < 2 * SIZE + 2 ||
                    canvas.pixels[at] == canvas.pixels[ROOM * ROOM - 1]);
        hash = hash * 31 + canvas.pixels[at];
    }
    canvas_free(&canvas);
    return hash;
}

TEST(outside_a_match_each_mood_moves_and_is_in_the_players_colour)
{
    for (int character = 0; character < CAST; character++) {
        const uint32_t colour = art->characters[character].colour;
        const uint32_t standing = look_at(character, colour, VIEW_STANDING, 0);
        assert_int_not_equal(look_at(character, 0x123456, VIEW_STANDING, 0), standing);
        for (enum view_mood mood = VIEW_STANDING; mood <= VIEW_ENTERING; mood++) {
            const uint32_t first = look_at(character, colour, mood, 0);
            assert_int_equal(first == standing, mood == VIEW_STANDING);
            assert_int_not_equal(look_at(character, colour, mood, 18), first);
        }
    }
}

TEST(an_entrance_begins_elsewhere_has_no_jumps_and_ends_in_standing)
{
    for (int character = 0; character < CAST; character++) {
        struct view_act act = {VIEW_ENTERING, 0};
        struct volley_figure last = volley_acting_figure(pack_of(character), 1, act);
        assert_true(last.x >= SIZE || abs(last.y) >= SIZE);
        for (act.ticks = 1; act.ticks < VIEW_ENTRANCE_TICKS; act.ticks++) {
            const struct volley_figure figure = volley_acting_figure(pack_of(character), 1, act);
            assert_true(abs(figure.x - last.x) <= 4 && abs(figure.y - last.y) <= 8);
            last = figure;
        }
        assert_true(last.pose == VOLLEY_POSE_ENTER && last.x == 0 && last.y == 0);
        assert_int_equal(look_at(character, 0, VIEW_ENTERING, act.ticks),
                         look_at(character, 0, VIEW_STANDING, act.ticks));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_of_the_cast_has_every_pose_in_frames_that_differ),
        cmocka_unit_test(the_cast_have_their_feet_on_the_ground),
        cmocka_unit_test(no_two_of_the_cast_have_one_outline_or_one_entrance),
        cmocka_unit_test(a_run_goes_forward_through_its_frames_whichever_way_it_goes),
        cmocka_unit_test(in_a_match_a_touch_has_its_wind_up_before_it_and_its_follow_through_after),
        cmocka_unit_test(players_skid_on_ice_and_float_in_low_gravity),
        cmocka_unit_test(a_special_is_aimed_and_struck_like_a_spike),
        cmocka_unit_test(a_plain_sheet_shows_the_cells_that_it_always_did),
        cmocka_unit_test(outside_a_match_each_mood_moves_and_is_in_the_players_colour),
        cmocka_unit_test(an_entrance_begins_elsewhere_has_no_jumps_and_ends_in_standing),
    };
    art = volley_view.load_art(NULL);
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    volley_view.free_art(art);
    return failures;
}
