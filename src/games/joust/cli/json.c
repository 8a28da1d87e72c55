/* A full hill has two million matches, so cJSON writes each row and the lists are streamed. */
#include "games/joust/cli/json.h"

#include "core/base/encoding.h"

#include <cJSON.h>
#include <stdio.h>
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

static cJSON *reject_row(const struct roster_reject *reject)
{
    struct buffer path = {0};
    struct buffer error = {0};
    encoding_decode(&path, reject->path, strlen(reject->path));
    diagnostic_summary(&error, &reject->error);
    cJSON *row = cJSON_CreateObject();
    cJSON_AddStringToObject(row, "file", path.data);
    cJSON_AddStringToObject(row, "error", error.data);
    buffer_free(&path);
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
