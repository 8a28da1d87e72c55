#include "core/shell/match/live_page.h"

#include "core/scene/controllers.h"
#include "core/shell/match/court.h"
#include "core/shell/match/seat_card.h"
#include "core/shell/match/thumbs.h"

enum side { LEFT, RIGHT };
enum end { BOTTOM, TOP };

enum { CARD_LINES = 2, FOOT_LINES = 4, NOTICE_LINES = 3 };

struct builder {
    struct ui *ui;
    const struct live_match *live;
    struct live_page page;
    struct thumbs thumbs;
    bool two_ends; /* Two people sit opposite, each with a hand at either side. */
    struct live_page_event event;
};

static const struct ui_box plain = {0};

void live_page_add_banner(struct ui *ui, uint32_t colour, const char *text)
{
    ui_row(ui, (struct ui_box){.centred = true});
    ui_panel(ui, NULL, (struct ui_box){.colour = colour});
    ui_text(ui, (struct ui_look){.colour = colour, UI_HEADING, TEXT_ALIGN_CENTRE}, text);
    ui_end(ui);
    ui_end(ui);
}

static void add_court(const struct builder *builder, int grow)
{
    struct ui *ui = builder->ui;
    const struct live_match *live = builder->live;
    const int columns = ui_room(ui).columns / (grow > 0 ? 2 : 1);
    ui_column(ui, match_view_box(&live->view,
                                 (struct ui_box){.id = "court", .grow = grow, .tight = true}));
    /* A notice goes where no player can: between the ends, or else high above the ground. */
    const bool end_to_end = live->plan.game->action->view->end_to_end;
    if (!end_to_end) {
        ui_notice(ui, columns, NOTICE_LINES);
    }
    ui_column(ui, (struct ui_box){.grow = 1, .centred = true});
    if (end_to_end) {
        ui_notice(ui, columns, NOTICE_LINES);
    }
    if (builder->page.count_in > 0) {
        live_page_add_banner(ui, THEME_GOLD,
                             ui_format(ui, _("Play in %d"), builder->page.count_in));
    }
    if (live->extras.add_banner != NULL && builder->page.playing) {
        live->extras.add_banner(live->extras.context, ui);
    }
    ui_end(ui);
    ui_end(ui);
}

static void add_badge(const struct builder *builder)
{
    const struct match_extras *extras = &builder->live->extras;
    if (extras->add_badge != NULL) {
        ui_panel(builder->ui, NULL, (struct ui_box){.centred = true, .tight = true});
        extras->add_badge(extras->context, builder->ui);
        ui_end(builder->ui);
    }
}

static void paint_pause(const void *context, const struct ui_place *place)
{
    (void)context;
    const int side = int_min(place->rect.w, place->rect.h);
    const struct rect bars = rect_centred(place->rect, side / 3, side * 2 / 5);
    theme_box(place->canvas, rect_centred(place->rect, side, side), THEME_SHADOW);
    theme_raised(place->canvas, rect_centred(place->rect, side - 2, side - 2),
                 place->pressed ? THEME_EDGE : THEME_PLATE);
    canvas_fill(place->canvas, (struct rect){bars.x, bars.y, bars.w / 3, bars.h}, THEME_TEXT);
    canvas_fill(place->canvas,
                (struct rect){bars.x + bars.w - bars.w / 3, bars.y, bars.w / 3, bars.h},
                THEME_TEXT);
}

static void add_hint(struct ui *ui, const char *key, const char *label)
{
    if (key[0] != '\0') {
        ui_flow(ui, (struct ui_box){.centred = true});
        ui_key(ui, key);
        ui_text(ui, UI_DIM, label);
        ui_end(ui);
    }
}

/* The first that has a seat. The one last used would keep changing, and with it the hints' room. */
static enum device hinted_device(struct seats seats)
{
    for (int seat = 0; seat < seats.count; seat++) {
        const enum device device = seat_device(seats.of[seat]);
        if (device != DEVICE_NONE) {
            return device_is_pad(device) ? device : DEVICE_CURSOR_KEYS;
        }
    }
    return DEVICE_CURSOR_KEYS;
}

/* A button for a finger, or else hints, which the mouse can click. */
static void add_pause(struct builder *builder)
{
    struct ui *ui = builder->ui;
    const struct live_match *live = builder->live;
    const struct ui_control control = {.pointer_only = true};
    const int target = ui_room(ui).target;
    if (target > 0) {
        const struct ui_box box = {"pause", .widest = target, .tallest = target,
                                   .hidden = !builder->page.playing, .paint = paint_pause};
        builder->event.pause = ui_custom(ui, box, control).chosen;
        return;
    }
    const enum device device = hinted_device(live->plan.seats);
    const int restart_key = live->online ? 0 : live->plan.game->action->restart_key;
    builder->event.pause =
        ui_card(ui, (struct ui_box){.id = "pause", .centred = true, .hidden = !builder->page.hints},
                control)
            .chosen;
    ui_flow(ui, (struct ui_box){.centred = true});
    if (device_is_pad(device)) {
        add_hint(ui, controllers_role_label(live->services, device, BINDING_PAUSE).text,
                 _("Pause"));
    } else {
        add_hint(ui, controllers_action_label(live->services, device, ACTION_BACK).text,
                 _("Pause"));
    }
    if (restart_key != 0 && !device_is_pad(device)) {
        add_hint(ui, controllers_label(live->services, device, restart_key).text, _("Restart"));
    }
    ui_end(ui);
    ui_end(ui);
}

static void add_cards(const struct builder *builder, int team)
{
    const struct seats seats = builder->live->plan.seats;
    ui_column(builder->ui, (struct ui_box){.centred = true, .hidden = !builder->page.cards});
    for (int seat = team; seat < seats.count; seat += SIM_TEAMS) {
        if (seats.of[seat] != SEAT_EMPTY) {
            seat_card_add(builder->ui, &builder->live->view, seats, seat);
        }
    }
    ui_end(builder->ui);
}

/* One person has a hand at each side. Two have a side each, unless they sit at opposite ends. */
static void add_thumbs(struct builder *builder, enum side side, enum end end)
{
    const bool a_side_each = builder->thumbs.count > 1 && !builder->two_ends;
    const int seat = builder->thumbs.seats[a_side_each ? (int)side : (int)end];
    const enum thumbs_part hand = side == LEFT ? THUMBS_LEFT_HAND : THUMBS_RIGHT_HAND;
    builder->event.thumbs[seat_device(builder->live->plan.seats.of[seat])] |=
        thumbs_add(builder->ui, builder->live, seat, a_side_each ? THUMBS_BOTH_HANDS : hand,
                   builder->page.playing);
}

static void add_corner(struct builder *builder, enum side side, enum end end)
{
    if (builder->thumbs.count > 0) {
        add_thumbs(builder, side, end);
    } else {
        add_cards(builder, (int)side);
    }
}

static void add_side(struct builder *builder, enum side side, int width)
{
    struct ui *ui = builder->ui;
    ui_column(ui, (struct ui_box){.width = width});
    if (builder->two_ends) {
        add_thumbs(builder, side, TOP);
        ui_space(ui);
    }
    ui_row(ui, (struct ui_box){.centred = true});
    if (side == LEFT) {
        add_badge(builder);
    } else {
        add_pause(builder);
    }
    ui_end(ui);
    ui_space(ui);
    add_corner(builder, side, BOTTOM);
    ui_end(ui);
}

static void add_tools(struct builder *builder)
{
    add_badge(builder);
    add_pause(builder);
}

static void add_strip(struct builder *builder, enum end end, bool with_tools)
{
    struct ui *ui = builder->ui;
    ui_row(ui, (struct ui_box){.tight = builder->thumbs.count > 0});
    for (enum side side = LEFT; side <= RIGHT; side++) {
        add_corner(builder, side, end);
        if (side == LEFT) {
            ui_row(ui, (struct ui_box){.grow = 1, .centred = true, .width = ui_cells(ui, 1)});
            if (with_tools) {
                add_tools(builder);
            }
            ui_end(ui);
        }
    }
    ui_end(ui);
}

static void add_stack(struct builder *builder)
{
    struct ui *ui = builder->ui;
    const bool tools_on_top = ui_room(ui).narrow && !ui_room(ui).low && !builder->two_ends;
    ui_column(ui, (struct ui_box){.grow = 1, .tight = true});
    if (builder->two_ends) {
        add_strip(builder, TOP, false);
    } else if (tools_on_top) {
        ui_row(ui, plain);
        ui_space(ui);
        add_tools(builder);
        ui_end(ui);
    }
    ui_space(ui);
    add_court(builder, 0);
    ui_space(ui);
    add_strip(builder, BOTTOM, !tools_on_top);
    if (tools_on_top) {
        /* A thumb reaches the very foot of a phone badly. */
        ui_picture(ui, (struct ui_box){.grow = 1, .tallest = ui_lines(ui, FOOT_LINES)});
    }
    ui_end(ui);
}

static struct court_needs needs_of(const struct builder *builder)
{
    const struct ui *ui = builder->ui;
    const int size = thumbs_size(ui);
    if (builder->thumbs.count > 0) {
        return (struct court_needs){.side = 2 * size, .strip = builder->two_ends ? 2 * size : size};
    }
    const int cards = builder->live->plan.seats.count / SIM_TEAMS;
    return (struct court_needs){.side = ui_cells(ui, SEAT_CARD_COLUMNS),
                                .squeezed = ui_cells(ui, SEAT_CARD_LEAST_COLUMNS),
                                .strip = ui_lines(ui, cards * CARD_LINES)};
}

struct live_page_event live_page_add(struct ui *ui, const struct live_match *live,
                                     struct live_page page)
{
    struct builder builder = {ui, live, page, .thumbs = thumbs_of(ui, live->plan.seats)};
    builder.two_ends = builder.thumbs.count > 1 && live->plan.game->action->view->end_to_end;
    const int width = court_side_width(ui, &live->view, needs_of(&builder));
    court_begin(ui, (struct ui_page){.bare = true});
    if (width == 0) {
        add_stack(&builder);
        return builder.event;
    }
    ui_row(ui, (struct ui_box){.grow = 1, .tight = true});
    add_side(&builder, LEFT, width);
    add_court(&builder, 1);
    add_side(&builder, RIGHT, width);
    ui_end(ui);
    return builder.event;
}
