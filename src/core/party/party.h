/* The people who have joined the arcade. A member is known by their device. Who has joined lasts
 * for one run; the name that each device had is stored, so it comes back when the device joins. */
#ifndef CORE_PARTY_PARTY_H
#define CORE_PARTY_PARTY_H

#include "core/input/seats.h"
#include "core/party/colour.h"
#include "core/sim/recording.h"
#include "core/store/players.h"

struct devices;

enum { PARTY_MAX = 8, PARTY_TAG_SIZE = 64 };

/* Someone, whatever they hold. */
struct person {
    int player; /* See players.h. */
    enum colour colour;
    /* For the guest alone, since a name keeps its own: the one last chosen, and the last in any
     * other game. With neither they have the seat's. See lineup_guest_character. */
    char character[RECORDING_LABEL_SIZE];
    char other_character[RECORDING_LABEL_SIZE];
};

/* A device, and whoever has it or would be taken to if it joined. Read it freely. */
struct party_member {
    bool connected;
    bool used;    /* Something has been pressed on it in this run. */
    bool joined;  /* That outlasts an unplugging. */
    bool claimed; /* They have chosen the name or played under it, and not just been given it. */
    bool leaving; /* At the results they have pressed B, and one more press leaves. */
    struct person person;
    char tag[PARTY_TAG_SIZE]; /* What the device is known by from one run to the next. */
    uint32_t arrival;         /* Higher for one who joined later. */
    uint32_t since;           /* These three are for turns.h. */
    int streak;
    int played;
};

struct party {
    struct store *store;
    struct party_member members[DEVICE_COUNT];
    uint32_t arrivals;
    uint32_t matches;
    const char *doubles_game; /* The id of the last title screen, if doubles was chosen there... */
    struct seats doubles;     /* ...and with which seats. */
};

struct party_list {
    enum device of[PARTY_MAX];
    int count;
};

/* Nobody has joined. The caller frees it. */
struct party *party_new(struct store *store);

/* Before each poll of the devices: takes note of the pads that have come and gone. */
void party_follow(struct party *party, const struct devices *devices);

/* Takes in the names and colours as they are now stored. */
void party_reload(struct party *party);

/* Whether the device has joined and is connected. False for DEVICE_NONE. */
bool party_has(const struct party *party, enum device device);

/* Whether three or more pads are connected. Each then has to join, and to say that it is ready. */
bool party_is_crowd(const struct party *party);

/* The name of whoever has the device, or else the device's. */
struct player_name party_label(const struct party *party, enum device device);

/* In the order of joining: those who are connected; and with those whose pad is unplugged. */
struct party_list party_present(const struct party *party);
struct party_list party_everyone(const struct party *party);

/* The pad that joined first, which has the menu in a crowd; or DEVICE_NONE. */
enum device party_leader(const struct party *party);

/* The device of the member with that name, connected or not. Otherwise DEVICE_NONE. */
enum device party_find(const struct party *party, int player);

/* False if the party is full, of people who are all connected. */
bool party_join(struct party *party, enum device device);
void party_leave(struct party *party, enum device device);

/* Every pad that has just pressed A joins, unless it is the only one and there is no crowd. */
void party_join_pressers(struct party *party, const struct input *input);

/* The person has taken up another device, and keeps their place in the queue. */
void party_move(struct party *party, enum device from, enum device to);

/* False if a member on another connected pad has claimed the name. */
bool party_name_is_free(const struct party *party, enum device device, int player);

/* Gives the device a name, or none. Another member who had it gets this device's in exchange, so
 * one choice sorts out two pads that were swapped; but one whose pad is unplugged has moved here.
 */
void party_set_name(struct party *party, enum device device, int player);

/* Whether the name has ever been given to a device. */
bool party_knows_name(const struct party *party, int player);

/* Someone has gone home, and left their device to whoever takes it up. That lasts until the name is
 * next given to a device. */
void party_retire_name(struct party *party, int player);
bool party_name_is_retired(const struct party *party, int player);

/* To the next or the previous that no other member has. A name keeps it. */
void party_cycle_colour(struct party *party, enum device device, int step);

/* For a member who has none, if no other has it. Their name does not keep it. */
void party_lend_colour(struct party *party, enum device device, enum colour colour);

/* Puts back someone who was stored elsewhere. */
void party_set_person(struct party *party, enum device device, const struct person *person);

/* A name with the colour that it keeps, or the guest with none. */
struct person party_person_named(struct store *store, int player);

#endif
