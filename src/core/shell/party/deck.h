/* What the three parts of cards.h share. */
#ifndef CORE_SHELL_PARTY_DECK_H
#define CORE_SHELL_PARTY_DECK_H

#include "core/shell/party/card.h"
#include "core/shell/party/cards.h"

struct cards {
    struct services *services;
    struct party *party;
    const struct game *game;
    enum device opener;
    bool seated;
    struct seating seating;
    struct match_plan plan;
    struct card of[PARTY_MAX];
    enum device leader; /* The party's, as of the last tick with input. */
    int count_ticks;    /* Since everyone has been ready. */
    const char *start_id;
    bool starting;
    int unplugged; /* Of the members. */
    /* In a tick with input, the devices, by bit, whose press has been used; and the pads that had
     * only their closed card to work. */
    uint32_t spent;
    uint32_t confined;
};

/* deck.c */

/* NULL if there is none. */
struct card *deck_card_of(struct cards *cards, enum device device);
struct card *deck_opened_by(struct cards *cards, enum device device);

/* Brings the cards up to date with the party and the seats; and those first with the devices. */
void deck_refresh(struct cards *cards);
void deck_follow(struct cards *cards, const struct input *input);

/* By bit: the devices that are in an open card, and those whose next press is to be bound. */
uint32_t deck_owners(const struct cards *cards);
uint32_t deck_listened_to(const struct cards *cards);

/* Its own pad takes a card from whoever else has opened it. */
void deck_open(struct cards *cards, struct ui *ui, struct card *card, enum device device,
               enum card_page page);

/* cards.c */

void deck_leave(struct cards *cards, struct ui *ui, enum device device);
bool deck_has_joined(const struct cards *cards, enum device device);

/* The keyboard speaks for both sets of keys. Returns whether that changed anything. */
bool deck_set_ready(struct cards *cards, enum device device, bool ready);

void deck_ask_to_start(struct cards *cards, struct ui *ui, enum device device);

/* Whether this tick's press is a click or a tap. */
bool deck_is_pointed(const struct ui *ui);

#endif
