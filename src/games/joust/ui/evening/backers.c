#include "games/joust/ui/evening/backers.h"

#include "core/base/utf8.h"
#include "core/ui/commands.h"
#include "games/joust/ui/broadcast/lettering.h"

#include <stdio.h>

enum { CARD_CELLS = 10, WIDEST_CARD_CELLS = 30 };

void backers_offer_picks(struct backers *backers, struct ui *ui, struct party *party)
{
    ui_command(ui, (struct ui_command){"pick", _("Pick a winner"), action_bit(ACTION_RIGHT),
                                       .less = action_bit(ACTION_LEFT)});
    for (enum device device = 0; device < DEVICE_COUNT; device++) {
        const uint32_t pressed = ui_input(ui)->devices[device].pressed;
        const int step = device_is_pad(device) ? (int)(pressed >> ACTION_RIGHT & 1) -
                                                     (int)(pressed >> ACTION_LEFT & 1)
                                               : ui_given_by(ui, "pick", device);
        if (step != 0 && (!device_is_pad(device) || party_join(party, device))) {
            backers->of[device].picked = true;
            backers->of[device].side = step < 0 ? JOUST_LEFT : JOUST_RIGHT;
            ui_play(ui, UI_SOUND_MOVE);
        }
    }
}

bool backers_are_awaited(const struct backers *backers, const struct party *party)
{
    bool awaited = false;
    for (enum device device = 0; device < DEVICE_COUNT; device++) {
        awaited |= backers->of[device].keen && !backers->of[device].picked &&
                   party->members[device].connected;
    }
    return awaited;
}

void backers_settle(struct backers *backers, enum joust_side winner)
{
    for (enum device device = 0; device < DEVICE_COUNT && !backers->settled; device++) {
        struct backer *backer = &backers->of[device];
        backer->guesses += backer->picked;
        backer->right += backer->picked && backer->side == winner;
    }
    backers->settled = true;
    backers->winner = winner;
}

void backers_reopen(struct backers *backers)
{
    for (enum device device = 0; device < DEVICE_COUNT; device++) {
        backers->of[device].keen = backers->of[device].picked;
        backers->of[device].picked = false;
    }
    backers->settled = false;
}

struct standings {
    const struct backers *backers;
    const struct party *party;
    enum device order[DEVICE_COUNT];
    int count;
    int rows;
    bool touch;
};

static struct standings standings_of(const struct backers *backers, const struct ui *ui,
                                     const struct party *party)
{
    struct standings standings = {backers, party, .touch = ui_room(ui).touch};
    for (enum device device = 0; device < DEVICE_COUNT; device++) {
        const struct backer *backer = &backers->of[device];
        if (backer->picked || backer->guesses > 0) {
            int at = standings.count++;
            for (; at > 0 && backers->of[standings.order[at - 1]].right < backer->right; at--) {
                standings.order[at] = standings.order[at - 1];
            }
            standings.order[at] = device;
        }
    }
    return standings;
}

static struct player_name name_of(const struct standings *standings, enum device device)
{
    struct player_name name = party_label(standings->party, device);
    if (standings->party->members[device].person.player == PLAYERS_GUEST) {
        utf8_copy(name.text, sizeof name.text,
                  seat_label_for(seat_of_device(device), standings->touch));
    }
    return name;
}

/* It has the colour and the mark of the knight that they back, until that has lost. */
static void draw_card(const struct standings *standings, const struct poster *poster,
                      struct rect card, enum device device)
{
    const struct backers *backers = standings->backers;
    const struct backer *backer = &backers->of[device];
    const bool lit = backer->picked && (!backers->settled || backer->side == backers->winner);
    const uint32_t own = colour_rgb(standings->party->members[device].person.colour);
    const struct player_name name = name_of(standings, device);
    char score[sizeof "-2147483648"];
    snprintf(score, sizeof score, "%d", backer->right);
    theme_box(poster->canvas, card, lit ? theme_side_colour((int)backer->side) : THEME_PLATE);
    canvas_fill(poster->canvas, lettering_take(&card, -card.h / 8), own != 0 ? own : THEME_EDGE);

    struct text_style style = lettering_fit_cells(poster, card, CARD_CELLS + 3);
    const int cell = text_cell_width(style);
    style.colour = lit ? THEME_BACKGROUND : THEME_TEXT;
    if (backer->picked) {
        theme_mark(poster->canvas,
                   (struct rect){card.x + cell / 2, card.y + (card.h - cell) / 2, cell, cell},
                   (int)backer->side, style.colour);
    }
    const struct rect room = {card.x + 2 * cell, card.y, card.w - 2 * cell - cell / 2, card.h};
    lettering_draw_name(
        poster->canvas,
        (struct rect){room.x, room.y, room.w - text_width(style, score) - cell / 2, room.h}, style,
        name.text);
    style.align = TEXT_ALIGN_RIGHT;
    lettering_draw_name(poster->canvas, room, style, score);
}

static void paint(const void *context, const struct ui_place *place)
{
    const struct standings *standings = context;
    const struct poster poster = lettering_poster(place);
    const int columns = (standings->count + standings->rows - 1) / standings->rows;
    const int width =
        int_min(poster.area.w / columns, WIDEST_CARD_CELLS * text_cell_width(poster.plain));
    const int height = poster.area.h / standings->rows;
    const struct rect grid = rect_centred(poster.area, columns * width, poster.area.h);
    for (int i = 0; i < standings->count; i++) {
        const struct rect card = {grid.x + i % columns * width, grid.y + i / columns * height,
                                  width, height};
        draw_card(standings, &poster, rect_inset(card, 1), standings->order[i]);
    }
}

void backers_add(const struct backers *backers, struct ui *ui, const struct party *party)
{
    const struct ui_room room = ui_room(ui);
    struct standings standings = standings_of(backers, ui, party);
    const int most_in_a_row = room.columns / CARD_CELLS;
    const int line = text_cell_height(room.low || room.narrow ? room.text : room.heading);
    standings.rows = (standings.count + most_in_a_row - 1) / most_in_a_row;
    if (standings.count > 0) {
        ui_picture(ui, (struct ui_box){"backers", .height = standings.rows * (line * 8 / 7 + 3),
                                       .paint = paint,
                                       .context = ui_keep(ui, &standings, sizeof standings)});
    }
}

const char *backers_verdict(const struct backers *backers, struct ui *ui, const struct party *party)
{
    const struct standings standings = standings_of(backers, ui, party);
    if (standings.count == 0) {
        return NULL;
    }
    const struct backer *best = &backers->of[standings.order[0]];
    int level = 1;
    while (level < standings.count && backers->of[standings.order[level]].right == best->right) {
        level++;
    }
    if (best->right == 0) {
        return _("Nobody guessed right");
    }
    if (level > 1) {
        return ui_format(ui,
                         P_("%d person guessed best, with %d right",
                            "%d people guessed best, with %d right each", level),
                         level, best->right);
    }
    return ui_format(ui, _("%s guessed best: %d right out of %d"),
                     name_of(&standings, standings.order[0]).text, best->right, best->guesses);
}
