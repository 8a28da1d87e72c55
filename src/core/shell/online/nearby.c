#include "core/shell/online/nearby.h"

#include "core/base/memory.h"
#include "core/net/listing.h"
#include "core/scene/dialog.h"
#include "core/scene/menu.h"
#include "core/shell/online/flow.h"
#include "core/shell/online/picture.h"
#include "core/ui/theme.h"

#include <stdlib.h>

enum { ROW_HEIGHT = 24, ROWS = 6, PICTURE_WIDTH = 420, WORDS_WIDTH = 420 };
enum { GAME_X = 190, ADDRESS_X = 320, COLUMN_WIDTH = 124 };

struct nearby {
    struct scene scene;
    struct listing *listing;
    struct menu menu;
    int ticks;
};

static struct scene_change join(struct nearby *nearby, bool watching, enum device device)
{
    const struct listing_game *game = &nearby->listing->games[nearby->menu.focus];
    struct visit_request request = visit_request_make(nearby->scene.services, device);
    request.code.address = game->address;
    request.watching = watching || !game->announcement.can_play;
    return scene_replace(online_flow_or_error(nearby->scene.services, &request));
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct nearby *nearby = (struct nearby *)scene;
    nearby->ticks++;
    const struct menu_event event = menu_update(&nearby->menu, input, scene->services);
    const bool watching = input_pressed(input, ACTION_EXTRA);
    if (nearby->menu.count > 0 && (event.chosen || watching)) {
        return join(nearby, watching, input->device);
    }
    listing_update(nearby->listing);
    nearby->menu.count = (int)nearby->listing->count;
    menu_focus(&nearby->menu, nearby->menu.focus);
    return event.back ? scene_pop() : scene_stay();
}

static const char *describe_offer(const struct listing_game *game, uint32_t *colour)
{
    *colour = THEME_FAINT;
    if (game->protocol != PACKET_PROTOCOL) {
        return "Another version";
    }
    if (game->announcement.can_play) {
        *colour = THEME_GOOD;
        return "Wants an opponent";
    }
    *colour = game->announcement.can_watch ? THEME_GOLD : THEME_FAINT;
    return game->announcement.can_watch ? "Open to watch" : "Full";
}

static void draw_row(const struct nearby *nearby, struct canvas *canvas, int row)
{
    const struct listing_game *found = &nearby->listing->games[row];
    const struct game *game = game_find(nearby->scene.services->games, found->announcement.game);
    const char *name = found->announcement.name;
    const struct rect area = menu_row_rect(&nearby->menu, row);
    struct text_style style = {row == nearby->menu.focus ? THEME_GOLD : THEME_TEXT, FONT_LARGE,
                               .max_width = GAME_X - 3 * THEME_MARGIN};
    const int large_y = area.y + (area.h - FONT_LARGE_HEIGHT + 1) / 2;
    const int small_y = area.y + (area.h - FONT_SMALL_HEIGHT + 1) / 2;
    text_draw(canvas, area.x + THEME_MARGIN + THEME_GAP, large_y, style,
              name[0] != '\0' ? name : "Someone");
    style.max_width = COLUMN_WIDTH;
    text_draw(canvas, area.x + GAME_X, large_y, style,
              game != NULL ? game->title : found->announcement.game);
    text_draw(canvas, area.x + ADDRESS_X, small_y, (struct text_style){.colour = THEME_DIM},
              address_format(&found->address).text);
    style = (struct text_style){.align = TEXT_ALIGN_RIGHT};
    const char *offer = describe_offer(found, &style.colour);
    text_draw(canvas, area.x + area.w - THEME_MARGIN, small_y, style, offer);
}

static void draw(const struct scene *scene, struct screen *screen)
{
    const struct nearby *nearby = (const struct nearby *)scene;
    const struct menu *menu = &nearby->menu;
    struct canvas *canvas = &screen->canvas;
    const struct rect panel = rect_inset(menu->area, -THEME_GAP);
    theme_header(canvas, "Games nearby", "On your home network");
    theme_panel(canvas, panel);
    menu_draw_frame(menu, canvas);
    for (int row = menu->top; row < menu_end(menu); row++) {
        draw_row(nearby, canvas, row);
    }
    if (menu->count == 0) {
        const int y = panel.y + panel.h / 2 - FONT_LARGE_HEIGHT - THEME_MARGIN;
        text_draw(canvas, SCREEN_WIDTH / 2, y,
                  (struct text_style){THEME_TEXT, FONT_LARGE, TEXT_ALIGN_CENTRE, 1, 0},
                  "Listening for games" TEXT_ELLIPSIS);
        text_draw_wrapped(
            canvas,
            (struct rect){(SCREEN_WIDTH - WORDS_WIDTH) / 2, y + FONT_LARGE_HEIGHT + THEME_MARGIN,
                          WORDS_WIDTH, 3 * FONT_SMALL_HEIGHT},
            (struct text_style){.colour = THEME_DIM, .align = TEXT_ALIGN_CENTRE},
            "One shows here a second after it is hosted. If it does not, a firewall or a "
            "guest network may be in the way: try its code instead.");
    }
    const int below = panel.y + panel.h;
    online_picture_draw(
        canvas,
        (struct rect){(SCREEN_WIDTH - PICTURE_WIDTH) / 2,
                      below + (THEME_CONTENT_HEIGHT - below - PICTURE_HEIGHT) / 2, PICTURE_WIDTH,
                      0},
        (struct online_picture){{"You", "The host"}, "Home", menu->count > 0, nearby->ticks});
}

static void hints(const struct scene *scene, struct hints *hints)
{
    if (((const struct nearby *)scene)->menu.count > 0) {
        hints_add_pair(hints, ACTION_UP, ACTION_DOWN, "move");
        hints_add(hints, ACTION_CONFIRM, "join");
        hints_add(hints, ACTION_EXTRA, "watch");
    }
    hints_add(hints, ACTION_BACK, "back");
}

static void destroy(struct scene *scene)
{
    listing_close(((struct nearby *)scene)->listing);
    free(scene);
}

static const struct scene_type nearby_type = {
    .name = "games nearby",
    .update = update,
    .draw = draw,
    .hints = hints,
    .destroy = destroy,
};

struct scene *nearby_new(struct services *services)
{
    struct error error;
    struct listing *listing = listing_open(services->network, &error);
    if (listing == NULL) {
        return dialog_error(services, "Could not look for games",
                            visit_sentence(error.message).message);
    }
    struct rect area = rect_inset(THEME_BODY, THEME_GAP);
    area.h = ROWS * ROW_HEIGHT;
    struct nearby *nearby = memory_new(1, sizeof *nearby);
    nearby->scene = (struct scene){.type = &nearby_type, .services = services};
    nearby->listing = listing;
    nearby->menu = (struct menu){.area = area, .row_height = ROW_HEIGHT};
    return &nearby->scene;
}
