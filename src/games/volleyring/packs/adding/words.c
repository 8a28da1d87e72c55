#include "games/volleyring/packs/adding/words.h"

#include "core/base/ascii.h"
#include "core/base/memory.h"
#include "core/os/path.h"
#include "games/volleyring/packs/grid.h"

#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

enum { DECIMAL = 10, NO_POSE = VOLLEY_POSE_COUNT, RANK_STEP = 1000 };

/* Each list has the word that suits best first. */
static const char *const doings[VOLLEY_POSE_COUNT + 1] = {
    [VOLLEY_POSE_STAND] = "idle stand standing rest",
    [VOLLEY_POSE_RUN] = "run running walk walking move fly flying swim",
    [VOLLEY_POSE_JUMP] = "jump jumping",
    [VOLLEY_POSE_STRIKE] = "strike attack attacking punch slash slashing throw throwing shoot",
    [VOLLEY_POSE_SPIKE] = "spike smash kick kicking",
    [VOLLEY_POSE_BLOCK] = "block guard defend",
    [VOLLEY_POSE_DIVE] = "dive slide sliding roll",
    [VOLLEY_POSE_LAND] = "land landing duck crouch",
    [VOLLEY_POSE_CHEER] = "cheer victory win celebrate",
    [VOLLEY_POSE_DANCE] = "dance",
    [VOLLEY_POSE_SLUMP] = "slump hurt hit damage lose",
    [VOLLEY_POSE_BLINK] = "blink",
    [VOLLEY_POSE_FALL] = "fall falling",
    [VOLLEY_POSE_SKID] = "skid",
    [NO_POSE] = "double wall climb dead death die dying dash talk push sleep",
};

static const char courts[] = "court background backgrounds backdrop bg scene";
static const char vague[] = "sheet sheets spritesheet tilesheet sprite sprites png pngs poses "
                            "frame frames animations player character characters char backgrounds "
                            "assets images img graphics gfx art";

static bool is_capital(char c)
{
    return c >= 'A' && c <= 'Z';
}

static bool is_small(char c)
{
    return (c >= 'a' && c <= 'z') || (unsigned char)c > INT8_MAX;
}

struct word {
    const char *start;
    size_t length;
};

/* Moves on to the next run of letters before `end`. A capital after a small letter begins one. */
static bool next_word(struct word *word, const char *end)
{
    const char *at = word->start + word->length;
    while (at < end && !is_capital(*at) && !is_small(*at)) {
        at++;
    }
    word->start = at;
    while (at < end && is_capital(*at)) {
        at++;
    }
    while (at < end && is_small(*at)) {
        at++;
    }
    word->length = (size_t)(at - word->start);
    return word->length > 0;
}

/* From 0, or -1 if the list lacks it. */
static int place_in(const char *list, struct word word)
{
    char *wanted = memory_copy(word.start, word.length);
    int found = -1;
    for (int place = 0; list != NULL && *list != '\0' && found < 0; place++) {
        const size_t length = strcspn(list, " ");
        found = length == word.length && ascii_has_prefix_fold(list, wanted) ? place : -1;
        list += length + (list[length] == ' ');
    }
    free(wanted);
    return found;
}

static bool has_word(const char *start, const char *end, const char *list)
{
    bool found = false;
    for (struct word word = {start, 0}; !found && next_word(&word, end);) {
        found = place_in(list, word) >= 0;
    }
    return found;
}

/* Where the part of the name that ends at `end` begins. */
static const char *part_before(const char *name, const char *end)
{
    while (end > name && end[-1] != '/') {
        end--;
    }
    return end;
}

/* The last such word counts, as in "duck_walk", unless the one before it only qualifies it. */
static void find_doing(struct volley_doing *doing, const char *name, const char *end)
{
    for (struct word word = {part_before(name, end), 0};
         next_word(&word, end) && !(doing->known && doing->pose == VOLLEY_POSE_COUNT);) {
        for (int pose = 0; pose <= NO_POSE; pose++) {
            const int place = place_in(doings[pose], word);
            if (place >= 0) {
                *doing = (struct volley_doing){(size_t)(word.start - name), doing->animation, true,
                                               (enum volley_pose)pose, place};
            }
        }
    }
}

struct volley_doing volley_words_doing(const char *name)
{
    const char *file = part_before(name, name + strlen(name));
    const char *end = path_extension(name);
    const char *number = end;
    while (number > file && strchr(DIGITS " ()", number[-1]) != NULL) {
        number--;
    }
    const size_t length = (size_t)(number - name);
    struct volley_doing doing = {length, length, .pose = VOLLEY_POSE_COUNT};
    find_doing(&doing, name, end);
    if (!doing.known && file > name) {
        find_doing(&doing, name, file - 1);
    }
    const bool sideways = has_word(name + doing.subject, end, "right side");
    doing.rank = (2 * doing.rank + !sideways) * RANK_STEP + int_min((int)length, RANK_STEP - 1);
    return doing;
}

bool volley_words_name_court(const char *name)
{
    const char *file = part_before(name, name + strlen(name));
    return has_word(file > name ? part_before(name, file - 1) : name, path_extension(name), courts);
}

struct volley_size volley_words_cell(const char *name)
{
    for (const char *at = path_name(name); *(at += strcspn(at, DIGITS)) != '\0';) {
        char *end = NULL;
        const long width = strtol(at, &end, DECIMAL);
        const long height = *end == 'x' || *end == 'X' ? strtol(end + 1, NULL, DECIMAL) : 0;
        if (width <= VOLLEY_LARGEST_CELL && height > 0 && height <= VOLLEY_LARGEST_CELL) {
            return (struct volley_size){(int)width, (int)height};
        }
        at = end;
    }
    return (struct volley_size){0};
}

static void add_words(struct buffer *title, const char *start, const char *end)
{
    for (struct word word = {start, 0}; next_word(&word, end);) {
        if (word.length > 1 && place_in(vague, word) < 0) {
            size_t rest = 0;
            buffer_printf(title, "%s", title->size > 0 ? " " : "");
            utf8_append(title, utf8_capital(utf8_next(word.start, word.length, &rest)));
            utf8_append_printable(title, word.start + rest, word.length - rest);
        }
    }
}

bool volley_words_are_vague(const char *name, size_t length)
{
    struct buffer words = {0};
    add_words(&words, part_before(name, name + length), name + length);
    const bool none = words.size == 0;
    buffer_free(&words);
    return none;
}

void volley_words_title(const char *name, size_t length, char title[VOLLEY_NAME_SIZE])
{
    struct buffer words = {0};
    const char *end = name + length;
    while (words.size == 0 && end > name) {
        const char *start = part_before(name, end);
        add_words(&words, start, end);
        end = start - (start > name);
    }
    while (utf8_length(buffer_text(&words), words.size) > VOLLEY_NAME_LENGTH ||
           (words.size > 0 && words.data[words.size - 1] == ' ')) {
        buffer_resize(&words, utf8_previous(words.data, words.size));
    }
    utf8_copy(title, VOLLEY_NAME_SIZE, buffer_text(&words));
    buffer_free(&words);
}

int volley_words_compare(const char *a, const char *b)
{
    for (; *a != '\0' || *b != '\0'; a++, b++) {
        const size_t first = strspn(a, DIGITS);
        const size_t second = strspn(b, DIGITS);
        if (first > 0 && second > 0 && first != second) {
            return first < second ? -1 : 1;
        }
        if (*a != *b) {
            return (unsigned char)*a - (unsigned char)*b;
        }
    }
    return 0;
}
