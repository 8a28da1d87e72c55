#include "core/shell/trials/medal.h"

#include "core/shell/tour/stamp.h"

static const struct look {
    const char *name;
    uint32_t colour;
    const char *stamp;
    const char *small_stamp;
} looks[] = {
    [TRIAL_NO_MEDAL] = {N_("No medal"), THEME_FAINT, "no medal", "small no medal"},
    [TRIAL_BRONZE] = {N_("Bronze"), 0xF0A070, "bronze", "small bronze"},
    [TRIAL_SILVER] = {N_("Silver"), THEME_TEXT, "silver", "small silver"},
    [TRIAL_GOLD] = {N_("Gold"), THEME_GOLD, "gold", "small gold"},
};

enum { LARGEST_SCALE = 4 };

const char *medal_name(enum trial_medal medal)
{
    return _(looks[medal].name);
}

uint32_t medal_colour(enum trial_medal medal)
{
    return looks[medal].colour;
}

static void paint(const void *context, const struct ui_place *place)
{
    const struct rect rect = place->rect;
    struct stamp stamp = stamp_of_chart(looks[place->index].stamp);
    (void)context;
    if (rect.h < stamp.height || rect.w < stamp.width) {
        stamp = stamp_of_chart(looks[place->index].small_stamp);
    }
    const int scale = int_clamp(int_min(rect.w / (stamp.width + 2), rect.h / (stamp.height + 2)), 1,
                                LARGEST_SCALE);
    stamp_draw(place->canvas, stamp, rect.x + rect.w / 2,
               rect.y + (rect.h + scale * stamp.height) / 2, scale);
}

void medal_add(struct ui *ui, enum trial_medal medal, struct ui_box box)
{
    box.width = int_max(box.width, ui_lines(ui, 1));
    box.height = int_max(box.height, ui_lines(ui, 1));
    box.paint = paint;
    box.index = (int)medal;
    ui_picture(ui, box);
}

void medal_add_terms(struct ui *ui, const struct game_trial *trial, enum trial_medal held)
{
    ui_text(ui, UI_CAPTION,
            /* Translators: what a trial counts, such as "Blocks". */
            ui_format(ui, P_("%s, before %d miss:", "%s, before %d misses:", trial->lives),
                      _(trial->counts), trial->lives));
    ui_flow(ui, (struct ui_box){"terms", .centred = true});
    for (enum trial_medal medal = TRIAL_BRONZE; medal <= TRIAL_GOLD; medal++) {
        ui_row(ui, (struct ui_box){.tight = true});
        medal_add(ui, medal <= held ? medal : TRIAL_NO_MEDAL,
                  (struct ui_box){.width = ui_cells(ui, 3)});
        ui_text(ui, UI_IN(medal_colour(medal)),
                /* Translators: a medal, and the count that wins it. */
                ui_format(ui, _("%s %d"), medal_name(medal), trial->marks[medal - 1]));
        ui_end(ui);
    }
    ui_end(ui);
}

struct medal_count medal_count_of(const struct services *services, int player)
{
    const int trials = trial_count(services->games);
    struct medal_count count = {0, trials * TRIAL_GOLD};
    for (int number = 0; number < trials; number++) {
        const struct trial_pick pick = trial_at(services->games, number);
        count.held += (int)trial_best_of(services->store, player, pick.game, pick.trial).medal;
    }
    return count;
}
