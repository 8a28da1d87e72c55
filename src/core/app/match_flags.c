#include "core/app/match_flags.h"

#include "core/base/ascii.h"
#include "core/base/memory.h"

#include <stdlib.h>
#include <string.h>

static bool refuse_key(const struct game *game, const char *key, struct error *error)
{
    struct buffer keys = {0};
    for (size_t i = 0; i < game_setting_count(game); i++) {
        buffer_printf(&keys, "%s%s", i > 0 ? ", " : "", game_setting(game, i).key);
    }
    error_format(error, "--set: %s has no option '%s'; it has %s", game->id, key,
                 keys.size > 0 ? keys.data : "none");
    buffer_free(&keys);
    return false;
}

static bool refuse_value(const struct setting *setting, const char *text, struct error *error)
{
    struct buffer values = {0};
    settings_describe_values(setting, &values);
    error_format(error, "--set %s: '%s' is not %s", setting->key, text, buffer_text(&values));
    buffer_free(&values);
    return false;
}

/* An option of the view is accepted too, and changes nothing. */
static bool set(const struct game *game, const char *key, const char *text, struct sim_setup *setup,
                struct error *error)
{
    for (size_t i = 0; i < game_setting_count(game); i++) {
        const struct setting setting = game_setting(game, i);
        int value = 0;
        if (!ascii_equal_fold(key, setting.key)) {
            continue;
        }
        if (!settings_parse(&setting, text, &value)) {
            return refuse_value(&setting, text, error);
        }
        if (i < game->action->sim->option_count) {
            setup->options[i] = (uint8_t)value;
        }
        return true;
    }
    return refuse_key(game, key, error);
}

bool match_flags_setup(const struct arguments *arguments, const struct game *game, int seat_count,
                       struct sim_setup *setup, struct error *error)
{
    const struct sim *sim = game->action->sim;
    const size_t flag = arguments_flag(arguments, "set");
    *setup = sim_default_setup(sim, arguments->seed);
    setup->seat_count = (uint8_t)seat_count;
    const char *pair = NULL;
    for (size_t i = 0; (pair = flags_nth(&arguments->flags, flag, i)) != NULL; i++) {
        const size_t length = strcspn(pair, "=");
        char *key = memory_copy(pair, length);
        const bool done = set(game, key, pair + length + (pair[length] == '='), setup, error);
        free(key);
        if (!done) {
            return false;
        }
    }
    sim_choose_rules(sim, setup);
    if (!sim_check_setup(sim, setup, error)) {
        error_prefix(error, game->id);
        return false;
    }
    return true;
}

static bool find_player(const struct action_game *game, const char *who,
                        struct match_flags_player *player)
{
    static const char outside[] = "exec:";
    if (ascii_has_prefix_fold(who, outside)) {
        *player = (struct match_flags_player){SIM_OUTSIDE, 0, "", "", who + strlen(outside)};
        return player->path[0] != '\0';
    }
    for (enum sim_player kind = SIM_EASY; kind <= SIM_IDLE; kind++) {
        if (ascii_equal_fold(who, sim_player_name(kind))) {
            *player = (struct match_flags_player){kind, 0, "", "", NULL};
            return true;
        }
    }
    for (size_t i = 0; i < game->rival_count; i++) {
        const struct game_rival *rival = &game->rivals[i];
        if (ascii_equal_fold(who, rival->id)) {
            *player = (struct match_flags_player){rival->level, (int)i + 1, rival->name,
                                                  rival->character, NULL};
            return true;
        }
    }
    return false;
}

bool match_flags_player(const struct arguments *arguments, const struct game *game,
                        const char *flag, struct match_flags_player *player, struct error *error)
{
    const char *who = arguments_value(arguments, flag);
    if (who != NULL && find_player(game->action, who, player)) {
        return true;
    }
    struct buffer choices = {0};
    buffer_printf(&choices, "easy, normal, hard, idle");
    for (size_t i = 0; i < game->action->rival_count; i++) {
        buffer_printf(&choices, ", %s", game->action->rivals[i].id);
    }
    buffer_printf(&choices, " or exec:PATH");
    if (who == NULL) {
        error_format(error, "%s needs --%s: %s", arguments->command->name, flag, choices.data);
    } else {
        error_format(error, "--%s: '%s' is not %s", flag, who, choices.data);
    }
    buffer_free(&choices);
    return false;
}

struct output *match_flags_open_record(const struct arguments *arguments, const char *path,
                                       struct error *error)
{
    static const struct output_kind kind = {"a replay", REPLAY_MAX_SIZE, replay_is_sound};
    const bool force = arguments_value(arguments, "force") != NULL;
    return output_open((struct output_request){path, &kind, .force = force}, error);
}

bool match_flags_write_record(struct output *record, const struct replay *replay,
                              struct error *error)
{
    struct buffer bytes = {0};
    replay_encode(replay, &bytes);
    const bool written = output_write(record, bytes.data, bytes.size, error);
    buffer_free(&bytes);
    return written;
}
