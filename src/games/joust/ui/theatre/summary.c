#include "games/joust/ui/theatre/summary.h"

#include "core/base/memory.h"
#include "games/joust/ui/art/assets.h"
#include "games/joust/ui/art/tableau.h"
#include "games/joust/ui/scores/score_view.h"
#include "games/joust/ui/theatre/reason_list.h"
#include "games/joust/ui/theatre/scoreboard.h"

#include <stdlib.h>

enum { CELEBRATION_TICKS = 10 * SCENE_TICK_RATE };

/* In characters, and lines. */
enum { PODIUM_COLUMNS = 36, MENU_COLUMNS = 34, PODIUM_LINES = 7 };

struct summary {
    struct scene scene;
    const struct match_playback *playback;
    const struct analysis *analysis;
    struct recorder *recorder;
    struct summary_answer *answer;
    struct tableau tableau;
};

static void add_score(struct ui *ui, const struct joust_result *result)
{
    ui_row(ui, (struct ui_box){0});
    ui_text(ui, (struct ui_look){THEME_FIRST, UI_HUGE, TEXT_ALIGN_RIGHT, .width = 1, .grow = 1},
            ui_format(ui, "%d", joust_result_wins(result, JOUST_LEFT)));
    ui_text(ui, (struct ui_look){THEME_DIM, .size = UI_HUGE}, ":");
    ui_text(ui, (struct ui_look){THEME_SECOND, UI_HUGE, .width = 1, .grow = 1},
            ui_format(ui, "%d", joust_result_wins(result, JOUST_RIGHT)));
    ui_end(ui);
}

static void add_podium(struct ui *ui, const struct summary *summary)
{
    const struct match_playback *playback = summary->playback;
    const struct ui_room room = ui_room(ui);
    ui_column(ui, (struct ui_box){.width = ui_cells(ui, PODIUM_COLUMNS), .grow = 5});
    const int lines = room.narrow && !room.low ? room.lines / 5 : PODIUM_LINES;
    struct tableau_pair pair = tableau_outcome(joust_result_winner(&playback->result));
    pair.words = ui_lines(ui, 1);
    ui_column(ui, tableau_pair_box(ui, (struct ui_box){.height = ui_lines(ui, lines), .grow = 1},
                                   &summary->tableau, pair));
    ui_picture(ui, (struct ui_box){0});
    add_score(ui, &playback->result);
    ui_end(ui);
    ui_row(ui, (struct ui_box){0});
    scoreboard_add_name(ui, playback->names[JOUST_LEFT], JOUST_LEFT, UI_PLAIN);
    scoreboard_add_name(ui, playback->names[JOUST_RIGHT], JOUST_RIGHT, UI_PLAIN);
    ui_end(ui);
    ui_end(ui);
}

static struct scene_change close_with(struct summary *summary, struct summary_answer answer)
{
    *summary->answer = answer;
    return scene_pop();
}

/* Whoever has just seen the highlights is done. */
static struct scene_change add_menu(struct ui *ui, struct summary *summary)
{
    const bool seen = summary->playback->highlights != 0;
    ui_panel(ui, NULL,
             (struct ui_box){.width = ui_cells(ui, MENU_COLUMNS),
                             .grow = 1,
                             .centred = true,
                             .large = !ui_room(ui).narrow});
    if (ui_button(ui, "highlights", _("Highlights"))) {
        return close_with(summary, (struct summary_answer){.choice = SUMMARY_HIGHLIGHTS});
    }
    if (ui_button(ui, "again", _("Watch again"))) {
        return close_with(summary, (struct summary_answer){.choice = SUMMARY_AGAIN});
    }
    if (ui_button(ui, "stay", _("Look through the charges"))) {
        return close_with(summary, (struct summary_answer){.choice = SUMMARY_STAY});
    }
    if (summary->recorder->wanted &&
        ui_button(ui, "name", saved_replay_name_label(&summary->recorder->file))) {
        return scene_push(
            recorder_ask_name(summary->recorder, summary->scene.services, summary->playback));
    }
    if (ui_button_with(ui, (struct ui_button){"done", _("Done"), .first = seen})) {
        return close_with(summary, (struct summary_answer){.choice = SUMMARY_LEAVE});
    }
    ui_end(ui);
    return scene_stay();
}

static void begin(struct ui *ui, const struct match_playback *playback)
{
    const struct joust_result *result = &playback->result;
    const enum joust_side winner = joust_result_winner(result);
    const int count = playback->plan.count;
    const int drawn =
        count - joust_result_wins(result, JOUST_LEFT) - joust_result_wins(result, JOUST_RIGHT);
    ui_begin_with(ui,
                  (struct ui_page){
                      .title = winner == JOUST_NEITHER
                                   ? _("The match is drawn")
                                   : ui_format(ui, _("%s wins the match"), playback->names[winner]),
                      /* Translators: %s is "classic rules" or "modern rules". */
                      .remark = ui_format(
                          ui, P_("%d charge, %d drawn · %s", "%d charges, %d drawn · %s", count),
                          count, drawn, score_view_rules(playback->plan.rules)),
                  });
}

static struct scene_change frame(struct scene *scene, struct ui *ui)
{
    struct summary *summary = (struct summary *)scene;
    const struct reasons *reasons = analysis_reasons(summary->analysis);
    begin(ui, summary->playback);
    ui_split(ui, (struct ui_box){.grow = 1});
    add_podium(ui, summary);
    const struct scene_change change = add_menu(ui, summary);
    if (change.kind != SCENE_STAY) {
        return change;
    }
    ui_end(ui);
    if (reasons == NULL) {
        ui_text(ui, UI_DIM, _("Working out why…"));
    }
    const struct reason *chosen =
        reasons != NULL ? reason_list_add(ui, reasons, summary->playback) : NULL;
    if (chosen != NULL) {
        return close_with(summary, (struct summary_answer){SUMMARY_EXAMPLE, chosen->example});
    }
    /* The button that ran through the charges may still be held, and must not turn pages here. */
    ui_command(ui,
               (struct ui_command){"next-charge", "", action_bit(ACTION_NEXT), .unlisted = true});
    return ui_back(ui) ? close_with(summary, (struct summary_answer){.choice = SUMMARY_LEAVE})
                       : scene_stay();
}

static struct scene_change update(struct scene *scene, const struct input *input)
{
    struct summary *summary = (struct summary *)scene;
    (void)input;
    scene->still =
        summary->tableau.ticks == CELEBRATION_TICKS && analysis_reasons(summary->analysis) != NULL;
    summary->tableau.ticks += summary->tableau.ticks < CELEBRATION_TICKS;
    return scene_stay();
}

static void destroy(struct scene *scene)
{
    struct summary *summary = (struct summary *)scene;
    tableau_free(&summary->tableau);
    free(summary);
}

static const struct scene_type summary_type = {
    .name = "joust summary",
    .frame = frame,
    .update = update,
    .destroy = destroy,
};

struct scene *summary_open(struct services *services, const struct match_playback *playback,
                           const struct analysis *analysis, struct recorder *recorder,
                           struct summary_answer *answer)
{
    struct summary *summary = memory_new(1, sizeof *summary);
    *summary = (struct summary){
        .scene = {.type = &summary_type, .services = services},
        .playback = playback,
        .analysis = analysis,
        .recorder = recorder,
        .answer = answer,
        .tableau = tableau_make(),
    };
    *answer = (struct summary_answer){SUMMARY_STAY, 0};
    cues_play(&services->cues, asset_get(&joust_assets, "fanfare.mml"));
    return &summary->scene;
}
