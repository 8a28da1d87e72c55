#include "core/base/buffer.h"
#include "core/input/devices.h"
#include "core/party/turns.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const enum device pad_1 = DEVICE_FIRST_PAD;
static const enum device pad_2 = DEVICE_FIRST_PAD + 1;
static const enum device pad_3 = DEVICE_FIRST_PAD + 2;

struct room {
    struct scratch *scratch;
    struct store *store;
    struct devices *devices;
    struct party *party;
    int warnings;
};

static void count_warning(void *room, const char *message)
{
    (void)message;
    ((struct room *)room)->warnings++;
}

/* Pads of one model, in this order. Each letter is one's serial number, and '-' is none. */
static void open_room(struct room *room, const char *serials)
{
    room->store = store_open(scratch_path(room->scratch, "data"), count_warning, room);
    room->devices = devices_new();
    room->party = party_new(room->store);
    for (const char *serial = serials; *serial != '\0'; serial++) {
        struct device_identity identity = {.model = "model", .mapped = true};
        if (*serial != '-') {
            identity.serial[0] = *serial;
        }
        devices_plug(room->devices, &identity);
    }
    party_follow(room->party, room->devices);
}

static void close_room(struct room *room)
{
    free(room->party);
    free(room->devices);
    store_close(room->store);
}

static struct scratch *with_players(const char *more)
{
    struct scratch *scratch = scratch_new();
    struct buffer text = {0};
    buffer_printf(&text, "[player 1]\nname = Ann\n[player 2]\nname = Bo\n[player 3]\nname = Cy\n%s",
                  more);
    scratch_write(scratch, "data/players.ini", text.data);
    buffer_free(&text);
    return scratch;
}

TEST(a_pad_has_its_name_back_by_its_serial_number_or_else_by_its_order)
{
    static const struct {
        const char *before;
        const char *after;
        int players[3];
    } cases[] = {
        {"abc", "cab", {3, 1, 2}}, {"---", "---", {1, 2, 3}}, {"aaa", "aaa", {1, 2, 3}},
        {"aab", "baa", {3, 1, 2}}, {"abc", "xb-", {0, 2, 0}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct room room = {.scratch = with_players("")};
        open_room(&room, cases[i].before);
        for (int pad = 0; pad < 3; pad++) {
            party_set_name(room.party, DEVICE_FIRST_PAD + pad, pad + 1);
        }
        close_room(&room);
        open_room(&room, cases[i].after);
        for (int pad = 0; pad < 3; pad++) {
            assert_int_equal(room.party->members[pad_1 + pad].person.player, cases[i].players[pad]);
        }
        close_room(&room);
        scratch_free(room.scratch);
    }
}

TEST(stored_devices_and_colours_are_read_and_a_clash_or_a_bad_one_loses_nothing)
{
    struct room room = {
        .scratch = with_players("party_device = second keys\nparty_colour = mauve\n"
                                "[player 1]\nparty_device = pad model 1\nparty_colour = White\n"
                                "[player 2]\nparty_device = pad model 2\nparty_colour = white\n")};
    open_room(&room, "--");
    const struct party_member *members = room.party->members;
    party_join(room.party, pad_2);
    party_join(room.party, pad_1);
    party_reload(room.party);
    assert_int_equal(members[pad_2].person.colour, COLOUR_WHITE);
    assert_int_equal(members[pad_1].person.colour, COLOUR_RED);
    assert_int_equal(party_person_named(room.store, 1).colour, COLOUR_WHITE);
    assert_int_equal(members[DEVICE_SECOND_KEYS].person.player, 3);
    assert_int_equal(members[DEVICE_SECOND_KEYS].person.colour, COLOUR_NONE);
    assert_int_equal(room.warnings, 1);
    close_room(&room);
    scratch_free(room.scratch);
}

TEST(turns_are_fair_for_any_number_of_people_and_seats)
{
    enum { MATCHES = 40 };
    struct room room = {.scratch = scratch_new()};
    for (int count = SIM_TEAMS; count <= SIM_MAX_SEATS; count += SIM_TEAMS) {
        for (int people = count; people <= PARTY_MAX; people++) {
            open_room(&room, "--------");
            int played[PARTY_MAX] = {0};
            int waited[PARTY_MAX] = {0};
            struct seats seats = {{SEAT_EASY, SEAT_EASY, SEAT_EASY, SEAT_EASY}, count};
            for (int i = 0; i < people; i++) {
                party_join(room.party, DEVICE_FIRST_PAD + i);
            }
            for (int match = 0; match < MATCHES; match++) {
                seats = turns_deal(room.party, seats);
                turns_note_played(room.party, seats);
                for (int i = 0; i < people; i++) {
                    const bool plays = seats_include(seats, DEVICE_FIRST_PAD + i);
                    played[i] += plays;
                    waited[i] = plays ? 0 : waited[i] + 1;
                    assert_true(waited[i] <= (people - 1) / count);
                }
            }
            for (int i = 0; i < people; i++) {
                assert_in_range(played[i], MATCHES * count / people, MATCHES * count / people + 1);
            }
            close_room(&room);
        }
    }
    scratch_free(room.scratch);
}

TEST(leaving_and_joining_again_jumps_no_queue)
{
    struct room room = {.scratch = scratch_new()};
    open_room(&room, "----");
    for (enum device pad = pad_1; pad <= pad_3; pad++) {
        party_join(room.party, pad);
    }
    turns_note_played(room.party, (struct seats){{(enum seat)pad_1, (enum seat)pad_2}, SIM_TEAMS});
    party_leave(room.party, pad_1);
    party_join(room.party, pad_1);
    party_join(room.party, pad_3 + 1);
    const struct party_list queue = turns_queue(room.party);
    assert_memory_equal(queue.of, ((enum device[]){pad_3, pad_3 + 1, pad_2, pad_1}),
                        4 * sizeof *queue.of);
    close_room(&room);
    scratch_free(room.scratch);
}

TEST(a_label_carries_a_colour_after_any_id)
{
    static const char *const ids[] = {"", "pip", "red", "tour/dabble"};
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        for (enum colour colour = 0; colour < COLOUR_COUNT; colour++) {
            char label[RECORDING_LABEL_SIZE];
            memcpy(label, ids[i], strlen(ids[i]) + 1);
            colour_append_to(label, sizeof label, colour);
            assert_int_equal(strcmp(label, ids[i]) == 0, colour == COLOUR_NONE);
            assert_int_equal(colour_take_from(label), colour);
            assert_string_equal(label, ids[i]);
        }
    }
    char full[sizeof "pip/re"] = "pip";
    colour_append_to(full, sizeof full, COLOUR_RED);
    assert_string_equal(full, "pip");
}

static void transform(const double matrix[3][3], double parts[3])
{
    const double from[] = {parts[0], parts[1], parts[2]};
    for (int i = 0; i < 3; i++) {
        const double sum = matrix[i][0] * from[0] + matrix[i][1] * from[1] + matrix[i][2] * from[2];
        parts[i] = fmin(1, fmax(0, sum));
    }
}

/* In CIELAB, as it looks through that matrix on linear RGB. */
static void see(uint32_t colour, const double eye[3][3], double lab[3])
{
    static const double to_xyz[3][3] = {
        {0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}};
    double parts[3];
    for (int i = 0; i < 3; i++) {
        parts[i] = pow(((colour >> (16 - 8 * i) & 0xFF) / 255.0 + 0.055) / 1.055, 2.4);
    }
    transform(eye, parts);
    transform(to_xyz, parts);
    lab[0] = 116 * cbrt(parts[1]) - 16;
    lab[1] = 500 * (cbrt(parts[0]) - cbrt(parts[1]));
    lab[2] = 200 * (cbrt(parts[1]) - cbrt(parts[2]));
}

TEST(the_colours_stay_apart_for_the_colour_blind)
{
    /* Normal sight, and the matrices of Machado, Oliveira and Fernandes for a missing cone. */
    static const double eyes[][3][3] = {
        {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
        {{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}},
        {{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}},
        {{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}},
    };
    for (size_t eye = 0; eye < COUNT_OF(eyes); eye++) {
        for (enum colour one = COLOUR_RED; one < COLOUR_COUNT; one++) {
            for (enum colour other = COLOUR_RED; other < one; other++) {
                double a[3];
                double b[3];
                see(colour_rgb(one), eyes[eye], a);
                see(colour_rgb(other), eyes[eye], b);
                assert_true(hypot(a[0] - b[0], hypot(a[1] - b[1], a[2] - b[2])) > 20);
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pad_has_its_name_back_by_its_serial_number_or_else_by_its_order),
        cmocka_unit_test(
            stored_devices_and_colours_are_read_and_a_clash_or_a_bad_one_loses_nothing),
        cmocka_unit_test(turns_are_fair_for_any_number_of_people_and_seats),
        cmocka_unit_test(leaving_and_joining_again_jumps_no_queue),
        cmocka_unit_test(a_label_carries_a_colour_after_any_id),
        cmocka_unit_test(the_colours_stay_apart_for_the_colour_blind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
