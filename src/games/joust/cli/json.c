/* A full hill has two million matches, so cJSON writes each row and the lists are streamed. */
#include "games/joust/cli/json.h"

#include "core/base/encoding.h"
#include "core/base/memory.h"
#include "core/os/path.h"

#include <cJSON.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Prints the value and deletes it. JSON allows DEL, C1 and bidirectional controls in a string, and
 * cJSON leaves them there, but the output may be a terminal. */
static void print(const char *before, cJSON *value)
{
    char *text = cJSON_PrintUnformatted(value);
    const size_t size = strlen(text);
    size_t printed = 0;
    fputs(before, stdout);
    for (size_t at = 0; at < size;) {
        const size_t start = at;
        if ((uint8_t)text[at] < 0x7F) {
            at++;
            continue;
        }
        const uint32_t character = utf8_next(text, size, &at);
        if (utf8_is_control(character)) {
            printf("%.*s\\u%04x", (int)(start - printed), text + printed, (unsigned)character);
            printed = at;
        }
    }
    fputs(text + printed, stdout);
    cJSON_free(text);
    cJSON_Delete(value);
}

static void print_row(size_t index, cJSON *row)
{
    print(index == 0 ? "\n  " : ",\n  ", row);
}

/* The kettle charges repeat the lengths of the sieve. */
static cJSON *lengths(const struct joust_plan *plan)
{
    cJSON *array = cJSON_CreateArray();
    for (int i = 0; i < plan->count && !plan->charges[i].kettle; i++) {
        cJSON_AddItemToArray(array, cJSON_CreateNumber(plan->charges[i].length));
    }
    return array;
}

static cJSON *match_row(const struct warrior *left, const struct warrior *right,
                        const struct joust_plan *plan, const struct joust_result *result)
{
    char line[JOUST_RESULT_LINE_SIZE];
    joust_result_line(result, plan, line);
    cJSON *row = cJSON_CreateObject();
    cJSON_AddStringToObject(row, "left", warrior_name(left));
    cJSON_AddStringToObject(row, "right", warrior_name(right));
    cJSON_AddStringToObject(row, "result", line);
    return row;
}

void json_print_match(const struct warrior *left, const struct warrior *right,
                      const struct joust_plan *plan, const struct joust_result *result)
{
    const int left_wins = joust_result_wins(result, JOUST_LEFT);
    const int right_wins = joust_result_wins(result, JOUST_RIGHT);
    cJSON *match = match_row(left, right, plan, result);
    cJSON_AddNumberToObject(match, "left_wins", left_wins);
    cJSON_AddNumberToObject(match, "right_wins", right_wins);
    cJSON_AddNumberToObject(match, "draws", plan->count - left_wins - right_wins);
    cJSON_AddStringToObject(match, "rules", plan->rules->name);
    cJSON_AddItemToObject(match, "lengths", lengths(plan));
    print("", match);
    puts("");
}

static double four_decimals(double number)
{
    const double scaled = number * 1e4 + (number < 0 ? -0.5 : 0.5);
    return (double)(int64_t)scaled / 1e4;
}

static cJSON *standing_row(const struct hill *hill, const struct standing *standing)
{
    cJSON *row = cJSON_CreateObject();
    cJSON_AddStringToObject(row, "name", warrior_name(hill->warriors[standing->warrior]));
    cJSON_AddNumberToObject(row, "score", four_decimals(standing->score));
    cJSON_AddNumberToObject(row, "points", four_decimals(standing->points));
    cJSON_AddNumberToObject(row, "wins", standing->wins);
    cJSON_AddNumberToObject(row, "rank", (double)standing->rank);
    return row;
}

/* A file's name may be any bytes, where JSON is UTF-8. */
static void add_name(cJSON *object, const char *key, const char *name)
{
    struct buffer text = {0};
    encoding_decode(&text, name, strlen(name));
    cJSON_AddStringToObject(object, key, buffer_text(&text));
    buffer_free(&text);
}

static cJSON *reject_row(const struct roster_reject *reject)
{
    struct buffer error = {0};
    diagnostic_summary(&error, &reject->error);
    cJSON *row = cJSON_CreateObject();
    add_name(row, "file", reject->path);
    cJSON_AddStringToObject(row, "error", error.data);
    buffer_free(&error);
    return row;
}

static void print_rejects(const struct roster *roster, size_t rows_before)
{
    for (size_t i = 0; i < roster->reject_count; i++) {
        print_row(rows_before + i, reject_row(&roster->rejects[i]));
    }
}

void json_print_hill(const struct hill *hill, const struct roster *roster,
                     const struct warrior *challenger)
{
    print("{\"rules\":", cJSON_CreateString(hill->plan.rules->name));
    print(",\"method\":", cJSON_CreateString(ranking_method_name(hill->method)));
    print(",\"lengths\":", lengths(&hill->plan));
    if (challenger != NULL) {
        print(",\"challenger\":", cJSON_CreateString(warrior_name(challenger)));
    }
    fputs(",\n \"ranking\":[", stdout);
    for (size_t i = 0; i < hill->count; i++) {
        print_row(i, standing_row(hill, &hill->standings[i]));
    }
    fputs("],\n \"matches\":[", stdout);
    for (size_t left = 0, row = 0; left < hill->count; left++) {
        for (size_t right = left + 1; right < hill->count; right++) {
            const struct joust_result result = hill_result(hill, left, right);
            print_row(row++,
                      match_row(hill->warriors[left], hill->warriors[right], &hill->plan, &result));
        }
    }
    fputs("],\n \"rejected\":[", stdout);
    print_rejects(roster, 0);
    puts("]}");
}

static cJSON *total_row(const struct score_sheet *sheet, size_t challenger)
{
    const struct score_total total = score_sheet_total(sheet, challenger);
    cJSON *row = cJSON_CreateObject();
    cJSON_AddStringToObject(row, "name", warrior_name(sheet->challengers->warriors[challenger]));
    cJSON_AddNumberToObject(row, "points", four_decimals(total.points));
    cJSON_AddNumberToObject(row, "wins", total.wins);
    cJSON_AddNumberToObject(row, "losses", total.losses);
    cJSON_AddNumberToObject(row, "draws", total.draws);
    return row;
}

void json_print_scores(const struct score_sheet *sheet)
{
    print("{\"rules\":", cJSON_CreateString(sheet->plan.rules->name));
    print(",\"lengths\":", lengths(&sheet->plan));
    fputs(",\n \"scores\":[", stdout);
    for (size_t i = 0; i < sheet->challengers->count; i++) {
        print_row(i, total_row(sheet, i));
    }
    fputs("],\n \"matches\":[", stdout);
    for (size_t i = 0; i < sheet->count; i++) {
        const struct score_match *match = &sheet->matches[i];
        print_row(i, match_row(sheet->challengers->warriors[match->challenger],
                               sheet->opponents->warriors[match->opponent], &sheet->plan,
                               &match->result));
    }
    fputs("],\n \"rejected\":[", stdout);
    print_rejects(sheet->challengers, 0);
    print_rejects(sheet->opponents, sheet->challengers->reject_count);
    puts("]}");
}

static cJSON *moves(const struct club_entry *entry, bool replaced)
{
    cJSON *array = cJSON_CreateArray();
    for (size_t i = 0; i < entry->move_count; i++) {
        if (entry->moves[i].replaced == replaced) {
            char *name = path_stem(entry->moves[i].file);
            char *file = memory_printf(CLUB_RETIRED_FOLDER "/%s", entry->moves[i].retired);
            cJSON *row = cJSON_CreateObject();
            add_name(row, "name", name);
            add_name(row, "file", file);
            cJSON_AddItemToArray(array, row);
            free(file);
            free(name);
        }
    }
    return array;
}

static cJSON *number_if(bool known, double number)
{
    return known ? cJSON_CreateNumber(four_decimals(number)) : cJSON_CreateNull();
}

static cJSON *add_entry(cJSON *object, const struct club_entry *entry)
{
    const bool former = entry->former_rank > 0;
    add_name(object, "name", entry->name);
    cJSON_AddStringToObject(object, "date", entry->date);
    cJSON_AddNumberToObject(object, "rank", (double)entry->rank);
    cJSON_AddNumberToObject(object, "of", (double)entry->of);
    cJSON_AddNumberToObject(object, "score", four_decimals(entry->score));
    cJSON_AddBoolToObject(object, "stays", club_entry_fall(entry) == NULL);
    cJSON_AddItemToObject(object, "former_rank", number_if(former, (double)entry->former_rank));
    cJSON_AddItemToObject(object, "former_score", number_if(former, entry->former_score));
    cJSON_AddItemToObject(object, "change",
                          number_if(former, (double)entry->former_rank - (double)entry->rank));
    cJSON_AddItemToObject(object, "replaced", moves(entry, true));
    cJSON_AddItemToObject(object, "left", moves(entry, false));
    cJSON *ranking = cJSON_AddArrayToObject(object, "ranking");
    for (size_t i = 0; i < entry->place_count; i++) {
        cJSON *row = cJSON_CreateObject();
        add_name(row, "name", entry->places[i].name);
        cJSON_AddNumberToObject(row, "rank", (double)entry->places[i].rank);
        cJSON_AddItemToArray(ranking, row);
    }
    return object;
}

void json_print_submission(const struct submission *submission)
{
    const struct charter *charter = &submission->charter;
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "rules", charter->rules->name);
    cJSON_AddStringToObject(object, "method", ranking_method_name(charter->method));
    cJSON_AddNumberToObject(object, "size", (double)charter->size);
    cJSON_AddBoolToObject(object, "test", submission->request.test);
    cJSON *rejected = cJSON_AddArrayToObject(add_entry(object, &submission->entry), "rejected");
    for (size_t i = 0; i < submission->roster.reject_count; i++) {
        cJSON_AddItemToArray(rejected, reject_row(&submission->roster.rejects[i]));
    }
    print("", object);
    puts("");
}

void json_print_history(const struct charter *charter, const struct club_journal *journal)
{
    print("{\"rules\":", cJSON_CreateString(charter->rules->name));
    print(",\"method\":", cJSON_CreateString(ranking_method_name(charter->method)));
    printf(",\"size\":%zu,\n \"submissions\":[", charter->size);
    for (size_t i = 0; i < journal->count; i++) {
        print_row(i, add_entry(cJSON_CreateObject(), &journal->entries[i]));
    }
    puts("]}");
}
