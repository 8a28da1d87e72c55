#include "core/shell/replays/replay_row.h"

#include "core/os/clock.h"
#include "core/scene/theme.h"
#include "core/sim/recording.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* From the left of a row. */
enum { STAR_X = 7, WORDS_X = 20, DATE_X = 110, SCORE_WIDTH = 72, LINE_HEIGHT = 13 };

/* A game's speed is among its options, which are in the body. */
static struct replay_length measure_action(struct store *store, const struct sim *sim,
                                           const struct replay_file *file)
{
    struct replay_length length = {"?"};
    char *path = replay_folder_path(store, file);
    struct replay replay;
    struct recording recording;
    struct error said_by_the_preview;
    if (replay_folder_read(path, &replay, &said_by_the_preview)) {
        if (recording_decode(sim, &replay, &recording, &said_by_the_preview)) {
            const uint32_t seconds =
                recording.ticks / (uint32_t)sim_tick_rate(sim, &recording.setup);
            snprintf(length.text, sizeof length.text, "%" PRIu32 ":%02" PRIu32, seconds / 60,
                     seconds % 60);
            recording_free(&recording);
        }
        replay_free(&replay);
    }
    free(path);
    return length;
}

struct replay_length replay_row_measure(struct host *host, const struct replay_folder_entry *entry)
{
    const struct game *game = game_find(host->games, entry->summary.game);
    struct replay_length length = {"?"};
    if (game != NULL && game->hosted != NULL) {
        game->hosted->describe_length(&entry->summary, length.text, sizeof length.text);
    } else if (game != NULL) {
        length = measure_action(host->store, game->action->sim, &entry->file);
    }
    return length;
}

const char *replay_row_player(const struct game_list *games, const struct replay_summary *summary,
                              int seat)
{
    const struct game *game = game_find(games, summary->game);
    const char *name = summary->players[seat];
    for (enum sim_player kind = 0; game != NULL && game->action != NULL && kind < SIM_PLAYER_COUNT;
         kind++) {
        if (strcmp(name, sim_player_name(kind)) != 0) {
            continue;
        }
        if (kind == SIM_PERSON || kind == SIM_OUTSIDE) {
            return kind == SIM_PERSON ? "Guest" : "Outside player";
        }
        return seat_label(seat_of_computer(kind));
    }
    return name;
}

static void draw_players(struct canvas *canvas, struct rect line, const struct game_list *games,
                         const struct replay_summary *summary)
{
    static const char versus[] = " v ";
    struct text_style style = {.max_width = (line.w - (int)strlen(versus) * FONT_SMALL_WIDTH) / 2};
    for (int team = 0, x = line.x; team < SIM_TEAMS; team++) {
        const char *partner = replay_row_player(games, summary, team + SIM_TEAMS);
        style.colour = summary->winner == team + 1 ? THEME_GOLD : THEME_TEXT;
        x = text_printf(canvas, x, line.y, style, "%.200s%s%.200s",
                        replay_row_player(games, summary, team), partner[0] != '\0' ? ", " : "",
                        partner);
        if (team == 0) {
            x = text_draw(canvas, x, line.y, (struct text_style){.colour = THEME_FAINT}, versus);
        }
    }
}

void replay_row_draw(struct canvas *canvas, struct rect row, const struct game_list *games,
                     const struct replay_folder_entry *entry, struct replay_length length)
{
    const struct replay_summary *summary = &entry->summary;
    const struct game *game = game_find(games, summary->game);
    const struct rect line = {row.x + WORDS_X, row.y + 3, row.w - WORDS_X - THEME_MARGIN, 0};
    const int below = line.y + LINE_HEIGHT;
    struct text_style style = {.colour = THEME_DIM, .max_width = line.w};
    if (entry->problem != NULL) {
        text_draw(canvas, line.x, line.y,
                  (struct text_style){.colour = THEME_BAD, .max_width = line.w}, entry->file.name);
        text_draw(canvas, line.x, below, style, entry->problem);
        return;
    }
    if (replay_folder_is_kept(&entry->file)) {
        text_draw(canvas, row.x + STAR_X, line.y, (struct text_style){.colour = THEME_GOLD},
                  TEXT_STAR);
    }
    draw_players(canvas, (struct rect){line.x, line.y, line.w - SCORE_WIDTH, 0}, games, summary);
    text_printf(canvas, line.x + line.w, line.y,
                (struct text_style){summary->winner != 0 ? THEME_TEXT : THEME_DIM, FONT_SMALL,
                                    TEXT_ALIGN_RIGHT, 1, SCORE_WIDTH},
                "%" PRIu32 " - %" PRIu32, summary->score[0], summary->score[1]);
    char date[32];
    clock_format_date(summary->date, date, sizeof date);
    style.max_width = DATE_X - WORDS_X - THEME_GAP;
    text_draw(canvas, line.x, below, style, game != NULL ? game->title : summary->game);
    style.max_width = line.w - DATE_X - SCORE_WIDTH;
    text_draw(canvas, row.x + DATE_X, below, style, date);
    style.align = TEXT_ALIGN_RIGHT;
    text_draw(canvas, line.x + line.w, below, style, length.text);
}
