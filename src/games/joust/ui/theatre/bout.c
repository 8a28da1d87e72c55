#include "games/joust/ui/theatre/bout.h"

#include "games/joust/engine/referee.h"
#include "games/joust/engine/replay.h"
#include "games/joust/hill/house.h"
#include "games/joust/ui/art/sounds.h"
#include "games/joust/ui/art/tableau.h"
#include "games/joust/ui/theatre/field.h"
#include "games/joust/ui/theatre/scoreboard.h"

#include <stdlib.h>
#include <string.h>

enum { CHARGES_TO_WIN = 2 };

/* A charge outside these is over before it is understood, or is mostly waiting. */
enum { LEAST_CYCLES = 150, MOST_CYCLES = 6000 };

struct bout {
    struct scene scene;
    struct game_bout *shared;
    struct field *field;
    struct tableau tableau;
    struct sounds sounds;
};

/* The tapes on which a side wins a charge that is good to watch. */
struct tapes {
    int lengths[JOUST_MAX_CHARGES];
    int count;
};

/* Returns whether each side has enough to win the bout. */
static bool find_tapes(struct warrior *const warriors[2], struct tapes tapes[2])
{
    const struct joust_rules *rules = warrior_rules(warriors[JOUST_LEFT]);
    tapes[JOUST_LEFT].count = tapes[JOUST_RIGHT].count = 0;
    for (int length = rules->min_length; length <= rules->max_length; length++) {
        const struct referee_verdict verdict = referee_charge(
            warriors[JOUST_LEFT], warriors[JOUST_RIGHT], (struct joust_charge){.length = length});
        if (verdict.winner != JOUST_NEITHER && verdict.cycles >= LEAST_CYCLES &&
            verdict.cycles <= MOST_CYCLES) {
            struct tapes *won = &tapes[verdict.winner];
            won->lengths[won->count++] = length;
        }
    }
    return int_min(tapes[JOUST_LEFT].count, tapes[JOUST_RIGHT].count) >= CHARGES_TO_WIN;
}

/* Each tape is as likely to suit one as the other, so that knowing the hill is no help. */
static struct match_playback *draw_match(uint64_t seed)
{
    struct rng rng = rng_make(seed, SIM_STREAM_RULES);
    struct joust_plan plan = {.rules = joust_rules_get(JOUST_MODERN)};
    struct roster house = house_hill(plan.rules);
    struct warrior *warriors[2];
    struct tapes tapes[2];
    do {
        warriors[JOUST_LEFT] = house.warriors[rng_range(&rng, 0, (int)house.count - 1)];
        warriors[JOUST_RIGHT] = house.warriors[rng_range(&rng, 0, (int)house.count - 1)];
    } while (warriors[JOUST_LEFT] == warriors[JOUST_RIGHT] || !find_tapes(warriors, tapes));
    for (int wins[2] = {0, 0}; int_max(wins[0], wins[1]) < CHARGES_TO_WIN;) {
        const int side = rng_range(&rng, JOUST_LEFT, JOUST_RIGHT);
        struct tapes *won = &tapes[side];
        int *length = &won->lengths[rng_range(&rng, 0, won->count - 1)];
        plan.charges[plan.count++].length = *length;
        *length = won->lengths[--won->count];
        wins[side]++;
    }
    struct match_playback *playback =
        match_playback_new(warriors[JOUST_LEFT], warriors[JOUST_RIGHT], &plan, 0);
    roster_free(&house);
    return playback;
}

/* A house warrior's first line is its name, a colon, and its idea. */
static const char *idea_of(struct ui *ui, const struct warrior *warrior)
{
    const char *idea = strchr(warrior_text(warrior), ':') + strlen(": ");
    return ui_format(ui, "%.*s", (int)strcspn(idea, "\r\n"), idea);
}

static void add_introduction(struct ui *ui, const struct match_playback *playback)
{
    const struct ui_room room = ui_room(ui);
    ui_row(ui, (struct ui_box){0});
    for (enum joust_side side = JOUST_LEFT; side <= JOUST_RIGHT; side++) {
        ui_column(ui, (struct ui_box){.width = ui_lines(ui, 1), .grow = 1, .tight = true});
        scoreboard_add_name(ui, playback->names[side], side, UI_HEADING);
        if (!room.low && !room.narrow) {
            ui_text(ui,
                    (struct ui_look){THEME_DIM, .align = side == JOUST_LEFT ? TEXT_ALIGN_LEFT
                                                                            : TEXT_ALIGN_RIGHT},
                    idea_of(ui, playback->warriors[side]));
        }
        ui_end(ui);
    }
    ui_end(ui);
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    const struct bout *bout = (const struct bout *)scene;
    const struct match_playback *playback = field_playback(bout->field);
    const struct ui_box picture = {.grow = 1};
    ui_column(ui, (struct ui_box){.grow = 1, .tight = true});
    if (!bout->shared->begun) {
        add_introduction(ui, playback);
        ui_picture(ui,
                   tableau_pair_box(ui, picture, &bout->tableau, tableau_outcome(JOUST_NEITHER)));
    } else if (bout->shared->over) {
        scoreboard_add_brief(ui, playback);
        ui_picture(ui, tableau_pair_box(ui, picture, &bout->tableau,
                                        tableau_outcome(joust_result_winner(&playback->result))));
    } else {
        scoreboard_add_brief(ui, playback);
        ui_picture(ui, field_box(ui, bout->field,
                                 (struct field_look){services_is_calm(scene->services),
                                                     .silent = ui_room(ui).low}));
    }
    ui_end(ui);
    return scene_stay();
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct bout *bout = (struct bout *)scene;
    struct match_playback *playback = field_playback(bout->field);
    (void)input;
    bout->tableau.ticks++;
    if (bout->shared->begun && !bout->shared->over) {
        match_playback_tick(playback);
        sounds_update(&bout->sounds, playback, &scene->services->cues);
        field_update(bout->field);
        bout->shared->over = playback->finished;
    }
    return scene_stay();
}

static void destroy(struct scene *scene)
{
    struct bout *bout = (struct bout *)scene;
    tableau_free(&bout->tableau);
    field_free(bout->field);
    free(bout);
}

static const struct scene_type bout_type = {
    .name = "joust bout",
    .frame = frame,
    .update = update,
    .destroy = destroy,
};

struct scene *bout_open(struct services *services, uint64_t seed, struct game_bout *shared)
{
    struct bout *bout = scene_new(&bout_type, services, sizeof *bout);
    struct match_playback *playback = draw_match(seed);
    bout->shared = shared;
    bout->field = field_new(playback);
    bout->tableau = tableau_make();
    *shared =
        (struct game_bout){.names = {playback->names[JOUST_LEFT], playback->names[JOUST_RIGHT]}};
    joust_replay_make(playback->warriors[JOUST_LEFT], playback->warriors[JOUST_RIGHT],
                      &playback->plan, &shared->replay);
    return &bout->scene;
}
