#include "games/joust/hill/printout.h"

#include "core/base/encoding.h"
#include "games/joust/engine/warrior.h"

#include <string.h>

enum { SAMPLE_SIZE = 8192 };

/* A pattern gives how a line begins, after any separators. Each of these signs stands for a run of
 * characters, and '~' for all up to the character that follows it. */
static const char signs[] = " #%?";
static const char *const runs[] = {
    " \t,;\"|*",    /* Separators, and those that a spreadsheet saves in their place. */
    "-.0123456789", /* A number. */
    "<>X\\",        /* The charges of a match. */
    "+-<>[].",      /* A command in a trace. */
};

/* The lists end with NULL. */
static const char *const headers[] = {
    "Rank Score Points Wins Warrior",
    "Points Wins Losses Draws Warrior",
    "Won Lost Drawn Charges Opponent",
    "Number Rank Of Score Was Date Warrior Left",
    "Submitted to a ~, under ~, ranked by ",
    "Tested on a ~, under ~, ranked by ",
    "cycle left_op right_op left_cell right_cell tape",
    NULL,
};
static const char *const json_starts[] = {
    "{\"rules\":\"~\",\"method\":\"",
    "{\"rules\":\"~\",\"lengths\":[",
    "{\"left\":\"~\",\"right\":\"",
    NULL,
};
static const char *const rows[] = {
    "# # # # ",
    "# # # %",
    "# ? ? # # ",
    "---: ---: ---:",
    "ranking\":[",
    "scores\":[",
    "matches\":[",
    "rejected\":[",
    "{\"name\":\"",
    "{\"left\":\"",
    "{\"file\":\"",
    "submissions\":[",
    "The challenger ",
    "Its last version ",
    "Replaced: ",
    "Leaving",
    NULL,
};

/* A message about a place in a warrior is followed by that line of it, and by a pointer. */
enum { LINES_QUOTED = 2 };

struct line {
    const char *text;
    bool cut; /* The file ends within it. */
};

static size_t match_one(const char *text, const char *pattern)
{
    const char *sign = strchr(signs, *pattern);
    if (sign != NULL) {
        return strspn(text, runs[sign - signs]);
    }
    return *pattern == '~' ? strcspn(text, (const char[]){pattern[1], '\0'}) : *text == *pattern;
}

static bool matches(struct line line, const char *pattern)
{
    for (; *pattern != '\0' && *line.text != '\0'; pattern++) {
        const size_t length = match_one(line.text, pattern);
        if (length == 0) {
            return false;
        }
        line.text += length;
    }
    return *pattern == '\0' || line.cut;
}

static bool matches_any(struct line line, const char *const *patterns)
{
    while (*patterns != NULL && !matches(line, *patterns)) {
        patterns++;
    }
    return *patterns != NULL;
}

/* A row begins with a figure, where code may begin with dashes and dots. */
static bool is_row(struct line line)
{
    const char *after_sign = line.text + (line.text[0] == '-');
    const bool figure = *after_sign >= '0' && *after_sign <= '9';
    const bool numeric = strchr("-.", line.text[0]) != NULL;
    return (figure || !numeric || line.cut || strchr(line.text, ':') != NULL) &&
           matches_any(line, rows);
}

/* "FILE:LINE:COLUMN: " and more. */
static bool names_a_place(const char *text)
{
    while ((text = strchr(text, ':')) != NULL && !matches((struct line){text, false}, ":#:#: ")) {
        text++;
    }
    return text != NULL;
}

static enum printout judge_line(struct line line, enum printout so_far)
{
    if (line.text[0] == '\0') {
        return so_far;
    }
    if (matches_any(line, json_starts) ||
        strstr(line.text, ": note: left out, as it is ") != NULL ||
        (so_far == PRINTOUT_TABLE && is_row(line))) {
        return PRINTOUT_TABLE;
    }
    if (strpbrk(line.text, "+-<>[]") != NULL || strstr(line.text, ")*") != NULL) {
        return PRINTOUT_OTHER;
    }
    return so_far == PRINTOUT_TABLE || matches_any(line, headers) ? PRINTOUT_TABLE : PRINTOUT_WORDS;
}

/* Of a file's start, it judges only the lines that begin in the first half, which are whole. */
static enum printout judge_text(struct buffer *text, bool whole)
{
    enum printout verdict = PRINTOUT_BLANK;
    int quoted = 0;
    for (size_t at = 0; at < (whole ? text->size : text->size / 2) && verdict != PRINTOUT_OTHER;) {
        char *start = text->data + at;
        const size_t length = strcspn(start, "\r\n");
        at += length + (strncmp(start + length, "\r\n", 2) == 0 ? 2 : 1);
        start[length] = '\0';
        const struct line line = {start + strspn(start, runs[0]), at > text->size};
        if (quoted > 0) {
            verdict = --quoted > 0 || line.text[0] == '^' ? verdict : PRINTOUT_OTHER;
        } else if (names_a_place(line.text) && !(verdict == PRINTOUT_TABLE && is_row(line))) {
            quoted = LINES_QUOTED;
        } else {
            verdict = judge_line(line, verdict);
        }
    }
    return whole && quoted > 0 ? PRINTOUT_OTHER : verdict;
}

static enum printout judge_bytes(const struct buffer *bytes, bool whole)
{
    struct buffer text = {0};
    encoding_decode(&text, buffer_text(bytes), bytes->size);
    const enum printout verdict =
        strlen(buffer_text(&text)) == text.size ? judge_text(&text, whole) : PRINTOUT_OTHER;
    buffer_free(&text);
    return verdict;
}

bool printout_is_table(const struct buffer *bytes)
{
    return judge_bytes(bytes, true) == PRINTOUT_TABLE;
}

static enum printout judge_start(const char *path, const struct file_info *info, size_t limit)
{
    const bool whole = info->size <= limit;
    struct buffer bytes = {0};
    buffer_resize(&bytes, whole ? (size_t)info->size : limit);
    const enum printout verdict =
        file_read_start(path, bytes.data, bytes.size) ? judge_bytes(&bytes, whole) : PRINTOUT_OTHER;
    buffer_free(&bytes);
    return verdict == PRINTOUT_BLANK && !whole ? PRINTOUT_WORDS : verdict;
}

enum printout printout_judge(const char *path, const struct file_info *info)
{
    const enum printout start = judge_start(path, info, SAMPLE_SIZE);
    return start == PRINTOUT_TABLE ? judge_start(path, info, WARRIOR_MAX_SIZE) : start;
}
