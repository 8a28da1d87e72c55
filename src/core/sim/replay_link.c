#include "core/sim/replay_link.h"

#include <inttypes.h>
#include <string.h>

static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

enum { DIGIT_BITS = 6, DIGIT_MASK = 63, BYTE_BITS = 8 };

static void append_base64(struct buffer *text, const struct buffer *bytes)
{
    uint32_t bits = 0;
    int count = 0;
    for (size_t i = 0; i < bytes->size; i++) {
        bits = bits << BYTE_BITS | (uint8_t)bytes->data[i];
        for (count += BYTE_BITS; count >= DIGIT_BITS; count -= DIGIT_BITS) {
            buffer_append(text, &digits[bits >> (count - DIGIT_BITS) & DIGIT_MASK], 1);
        }
    }
    if (count > 0) {
        buffer_append(text, &digits[bits << (DIGIT_BITS - count) & DIGIT_MASK], 1);
    }
}

/* It stops at the first character that is no digit, such as the full stop of a sentence. */
static void read_base64(const char *text, struct buffer *bytes)
{
    uint32_t bits = 0;
    int count = 0;
    for (const char *end = text + strspn(text, digits); text < end; text++) {
        bits = bits << DIGIT_BITS | (uint32_t)(strchr(digits, *text) - digits);
        count += DIGIT_BITS;
        if (count >= BYTE_BITS) {
            count -= BYTE_BITS;
            buffer_append(bytes, &(uint8_t){(uint8_t)(bits >> count)}, 1);
        }
    }
}

char *replay_link_encode(const struct replay *replay, struct replay_moment moment,
                         struct error *error)
{
    struct buffer file = {0};
    struct buffer text = {0};
    replay_encode(replay, &file);
    if (moment.part > 0) {
        buffer_printf(&text, "at=%" PRIu32 ".%" PRIu32 "&", moment.part, moment.tick);
    }
    buffer_printf(&text, "replay=");
    if (file.size <= REPLAY_LINK_MAX_SIZE) {
        append_base64(&text, &file);
    }
    if (file.size > REPLAY_LINK_MAX_SIZE || text.size > REPLAY_LINK_MAX_SIZE) {
        error_format(error, "This match is too large for a link. Send its replay file instead.");
        buffer_free(&text);
    }
    buffer_free(&file);
    return text.data;
}

static bool skip(const char **text, const char *word)
{
    const bool found = strncmp(*text, word, strlen(word)) == 0;
    *text += found ? strlen(word) : 0;
    return found;
}

static bool read_number(const char **text, uint32_t *number)
{
    const char *start = *text;
    uint64_t value = 0;
    for (; **text >= '0' && **text <= '9' && value <= UINT32_MAX; ++*text) {
        value = value * 10 + (uint64_t)(**text - '0');
    }
    *number = (uint32_t)value;
    return *text > start && value <= UINT32_MAX;
}

/* What follows its '#', or NULL. */
static const char *find_fragment(const char *text)
{
    const char *found = strstr(text, "#replay=");
    found = found != NULL ? found : strstr(text, "#at=");
    return found != NULL ? found + 1 : NULL;
}

bool replay_link_is_in(const char *text)
{
    return find_fragment(text) != NULL;
}

bool replay_link_decode(const char *fragment, struct replay *replay, struct replay_moment *moment,
                        struct error *error)
{
    *moment = (struct replay_moment){0};
    fragment = replay_link_is_in(fragment) ? find_fragment(fragment) : fragment;
    const bool begins_well =
        !skip(&fragment, "at=") || (read_number(&fragment, &moment->part) && skip(&fragment, ".") &&
                                    read_number(&fragment, &moment->tick) && skip(&fragment, "&"));
    if (!begins_well || !skip(&fragment, "replay=")) {
        return ERROR_FAIL(error, "It holds no replay. Ask for the whole link again.");
    }
    struct buffer file = {0};
    struct error cause;
    read_base64(fragment, &file);
    const bool whole = replay_decode(buffer_text(&file), file.size, replay, &cause);
    buffer_free(&file);
    return whole ||
           ERROR_FAIL(error, "Its replay cannot be read (%s). Ask for the whole link again.",
                      cause.message);
}
