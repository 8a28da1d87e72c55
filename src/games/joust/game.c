#include "games/joust/game.h"

#include "core/os/file.h"
#include "games/joust/engine/replay.h"
#include "games/joust/hill/report.h"
#include "games/joust/library/hill_list.h"
#include "games/joust/library/lesson_marks.h"
#include "games/joust/library/pairing.h"
#include "games/joust/library/rules_setting.h"
#include "games/joust/ui/folders/dropped.h"
#include "games/joust/ui/hill/screen.h"
#include "games/joust/ui/theatre/bout.h"
#include "games/joust/ui/theatre/charge_clip.h"
#include "games/joust/ui/theatre/theatre.h"
#include "games/joust/ui/title/preview.h"
#include "games/joust/ui/title/title.h"
#include "games/joust/ui/workshop/workshop.h"

static struct warrior *load_warrior(const char *path, const struct joust_rules *rules,
                                    struct error *error)
{
    struct diagnostic problem;
    struct warrior *warrior = roster_load_file(path, rules, &problem);
    if (warrior == NULL) {
        struct buffer text = {0};
        diagnostic_format(&text, path, &problem);
        error_format(error, "%s", buffer_text(&text));
        buffer_free(&text);
        return NULL;
    }
    report_warnings(path, warrior, false);
    return warrior;
}

static const struct flag flags[] = {{"rules", .kind = FLAG_VALUE}};

/* Like the bfjoust program, it plays classic rules unless told otherwise. */
static const struct joust_rules *read_rules(const struct game_files *files, struct error *error)
{
    const char *name = game_files_flag(files, "rules");
    int rule_set = JOUST_CLASSIC;
    if (name != NULL && !settings_parse(&rules_setting, name, &rule_set)) {
        error_format(error, "--rules: '%s' is not classic or modern", name);
        return NULL;
    }
    return joust_rules_get((enum joust_rule_set)rule_set);
}

static bool is_one_folder(const struct game_files *files)
{
    return files->count == 1 && file_inspect(files->paths[0]).kind == FILE_FOLDER;
}

static bool check_files(const struct game_files *files, struct error *error)
{
    if (files->count != 2 && !is_one_folder(files)) {
        return ERROR_FAIL(error, "joust takes two files, LEFT and RIGHT, or one folder, or none");
    }
    return read_rules(files, error) != NULL;
}

static struct scene *open_match(struct services *services, const struct game_files *files,
                                struct error *error)
{
    const struct joust_rules *rules = read_rules(files, error);
    struct warrior *left = rules != NULL ? load_warrior(files->paths[0], rules, error) : NULL;
    struct warrior *right = left != NULL ? load_warrior(files->paths[1], rules, error) : NULL;
    struct scene *scene = NULL;
    if (right != NULL) {
        const struct joust_plan plan = joust_plan_make(rules, services_take_seed(services));
        scene = theatre_open_match(services, left, right, &plan);
    }
    warrior_release(left);
    warrior_release(right);
    return scene;
}

static struct scene *open_files(struct services *services, const struct game_files *files,
                                struct error *error)
{
    if (files->count == 2) {
        return open_match(services, files, error);
    }
    if (!is_one_folder(files)) {
        return workshop_open(services, files->paths[0]);
    }
    const bool rules_given = game_files_flag(files, "rules") != NULL;
    return hill_screen_open_folder(services, files->paths[0],
                                   rules_given ? read_rules(files, error) : NULL);
}

static struct scene *open_replay(struct services *services, const struct replay *replay,
                                 struct error *error)
{
    struct joust_replay joust;
    if (!joust_replay_open(replay, &joust, error)) {
        return NULL;
    }
    struct scene *scene = theatre_open_replay(services, joust.warriors[JOUST_LEFT],
                                              joust.warriors[JOUST_RIGHT], &joust.plan);
    joust_replay_close(&joust);
    return scene;
}

static bool verify(const struct replay *replay, FILE *trace, struct error *error)
{
    struct joust_replay joust;
    if (!joust_replay_open(replay, &joust, error)) {
        return false;
    }
    if (trace != NULL) {
        joust_replay_trace(&joust, trace);
    }
    joust_replay_close(&joust);
    return true;
}

static void describe_record(struct services *services, char *text, size_t capacity)
{
    pairing_describe(services->store, text, capacity);
}

static void describe_length(const struct replay_summary *summary, char *text, size_t capacity)
{
    enum { THOUSAND = 1000, MILLION = THOUSAND * THOUSAND };
    const unsigned cycles = summary->ticks;
    if (cycles < 10 * THOUSAND) {
        snprintf(text, capacity, P_("%u cycle", "%u cycles", cycles), cycles);
    } else if (cycles < MILLION) {
        snprintf(text, capacity, _("%uk cycles"), cycles / THOUSAND);
    } else if (cycles < 10 * MILLION) {
        snprintf(text, capacity, _("%u.%uM cycles"), cycles / MILLION,
                 cycles / (MILLION / 10) % 10);
    } else {
        snprintf(text, capacity, _("%uM cycles"), cycles / MILLION);
    }
}

static void start(struct store *store)
{
    struct hill_list hills = {0};
    hill_list_load(&hills, store);
    hill_list_free(&hills);
    lesson_marks_has(store, "");
    settings_get(store, &theatre_view_setting);
}

static const struct hosted_game hosted = {
    .title = joust_title_open,
    .preview = joust_preview_open,
    .preview_replay = joust_replay_preview_open,
    .open_bout = bout_open,
    .describe_length = describe_length,
    .open_files = open_files,
    .open_replay = open_replay,
    .check_drop = dropped_check,
    .wants_folder = dropped_wants_folder,
    .keep_drop = dropped_keep,
    .verify = verify,
    .part_flag = &charge_clip_flag,
    .open_clip = charge_clip_open,
    .describe_record = describe_record,
    .start = start,
    .usage = "       ringside joust LEFT RIGHT [--rules classic|modern]\n"
             "                                       watch two files fight\n"
             "       ringside joust DIR [--rules classic|modern]\n"
             "                                       rank a folder, and remember it as a hill\n",
    .flags = flags,
    .flag_count = COUNT_OF(flags),
    .check_files = check_files,
};

const struct game joust_game = {
    .id = JOUST_GAME_ID,
    .title = "BF Joust",
    .about = N_(
        "Two tiny programs ride at each other's flag. Watch them, rank them, or write your own."),
    .options = pairing_settings,
    .option_count = PAIRING_SETTING_COUNT,
    .hosted = &hosted,
};
