#include "core/app/outside_player.h"

#include "core/base/memory.h"
#include "core/base/number.h"
#include "core/os/clock.h"
#include "core/os/process.h"
#include "core/sim/trace.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PATIENCE_SECONDS = 5 };

#define PATIENCE (PATIENCE_SECONDS * CLOCK_SECOND)
#define TIME_TO_LEAVE CLOCK_SECOND

struct outside_player {
    const char *path;
    int seat;
    struct child_process *process; /* NULL once it has ended. */
    struct buffer lines;
};

static void add_script_fault(const char *path, struct error *error)
{
    const char *fault = process_script_fault(path);
    if (fault != NULL) {
        const struct error plain = *error;
        error_format(error, "%s; %s", plain.message, fault);
    }
}

struct outside_player *outside_player_start(const char *path, int seat, struct error *error)
{
    char number[16];
    snprintf(number, sizeof number, "%d", seat + 1);
    struct error cause;
    struct child_process *process = process_spawn(path, (const char *[]){number, NULL}, &cause);
    if (process == NULL) {
        error_format(error, "player %s: %s", number, cause.message);
        add_script_fault(path, error);
        return NULL;
    }
    struct outside_player *player = memory_new(1, sizeof *player);
    *player = (struct outside_player){.path = path, .seat = seat, .process = process};
    return player;
}

static struct process_exit end(struct outside_player *player, int64_t time_limit)
{
    const struct process_exit exit = process_end(player->process, time_limit);
    player->process = NULL;
    return exit;
}

void outside_player_stop(struct outside_player *player)
{
    if (player == NULL) {
        return;
    }
    if (player->process != NULL) {
        end(player, TIME_TO_LEAVE);
    }
    buffer_free(&player->lines);
    free(player);
}

static enum process_result send_row(struct outside_player *player, const struct match *match,
                                    int64_t time_limit)
{
    const struct recording *recording = &match->recording;
    buffer_resize(&player->lines, 0);
    if (recording->ticks == 0) {
        trace_header(match->sim, recording, &player->lines);
    }
    trace_row(match->sim, recording, recording->ticks, match->state, &player->lines);
    return process_write(player->process, player->lines.data, player->lines.size, time_limit);
}

void outside_player_show_end(struct outside_player *player, const struct match *match)
{
    send_row(player, match, TIME_TO_LEAVE);
}

static bool parse_buttons(const char *line, uint8_t allowed, uint8_t *held)
{
    static const char blanks[] = " \t";
    char digits[PROCESS_MAX_LINE + 1];
    line += strspn(line, blanks);
    const size_t length = strcspn(line, blanks);
    snprintf(digits, sizeof digits, "%.*s", (int)length, line);
    uint64_t number = 0;
    struct error ignored;
    const bool valid = line[length + strspn(line + length, blanks)] == '\0' &&
                       number_parse(digits, 0, UINT8_MAX, &number, &ignored) &&
                       (number | allowed) == allowed;
    *held = (uint8_t)number;
    return valid;
}

static void describe_nonsense(const char *line, uint8_t allowed, struct buffer *out)
{
    buffer_printf(out, "answered nonsense: '%.60s' is not 0 or a sum of the buttons", line);
    const char *separator = " ";
    for (unsigned button = 1; button <= allowed; button *= 2) {
        if ((allowed & button) != 0) {
            buffer_printf(out, "%s%u", separator, button);
            separator = ", ";
        }
    }
}

static void describe_death(struct process_exit exit, struct buffer *out)
{
    if (exit.kind == PROCESS_STOPPED_BY_US) {
        buffer_printf(out, "closed its input or output");
    } else {
        buffer_printf(out, "died, %s %d",
                      exit.kind == PROCESS_EXITED ? "with exit status" : "of signal", exit.code);
    }
}

bool outside_player_ask(struct outside_player *player, const struct match *match, uint8_t *held,
                        struct error *error)
{
    const char *line = "";
    enum process_result result = send_row(player, match, PATIENCE);
    /* One that has gone may have answered first, and what it said is the better clue. */
    const bool deaf = result == PROCESS_TIMED_OUT;
    if (!deaf) {
        result = process_read_line(player->process, &line, PATIENCE);
    }
    if (result == PROCESS_OK && parse_buttons(line, match->sim->buttons, held)) {
        return true;
    }
    struct buffer fault = {0};
    if (result == PROCESS_GONE) {
        describe_death(end(player, TIME_TO_LEAVE), &fault);
    } else {
        if (result != PROCESS_TIMED_OUT) {
            describe_nonsense(line, match->sim->buttons, &fault);
        } else if (deaf) {
            buffer_printf(&fault, "read nothing for %d seconds", PATIENCE_SECONDS);
        } else {
            buffer_printf(&fault, "was silent for %d seconds (does it flush each line?)",
                          PATIENCE_SECONDS);
        }
        end(player, 0);
    }
    error_format(error, "player %d (%s), at tick %lu of seed %llu, %s", player->seat + 1,
                 player->path, (unsigned long)match->recording.ticks,
                 (unsigned long long)match->recording.setup.seed, buffer_text(&fault));
    if (match->recording.ticks == 0) {
        add_script_fault(player->path, error);
    }
    buffer_free(&fault);
    return false;
}
