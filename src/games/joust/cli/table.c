#include "games/joust/cli/table.h"

#include "core/base/ascii.h"
#include "core/base/utf8.h"

#include <stdio.h>
#include <string.h>

struct table_figure table_figure(double number, int decimals)
{
    struct table_figure figure;
    snprintf(figure.text, sizeof figure.text, "%.*f", decimals, number);
    return figure;
}

/* A spreadsheet takes some beginnings for a formula or a number even within quotes, unless an
 * apostrophe comes first. */
static void print_csv_text(const char *text)
{
    fputs(text[0] != '\0' && strchr("=+-@' 0123456789", text[0]) != NULL ? "\"'" : "\"", stdout);
    for (; *text != '\0'; text++) {
        printf("%s%c", *text == '"' ? "\"" : "", *text);
    }
    putchar('"');
}

static void print_markdown_text(const char *text)
{
    const size_t www = strlen("www"); /* Followed by a dot, it would make a link. */
    for (const char *at = text; *at != '\0'; at++) {
        const bool link = at >= text + www && ascii_has_prefix_fold(at - www, "www.");
        printf("%s%c", link || strchr("\\`*_{}[]<>#|!~&@:$", *at) != NULL ? "\\" : "", *at);
    }
}

static void print_cell(const struct table *table, size_t index, const char *text, bool marked)
{
    const int width = table->columns[index].width;
    if (table->format == TABLE_TEXT) {
        const char *gap = width <= 0 ? "  " : " ";
        printf("%s%*s", index > 0 ? gap : marked ? "*" : " ", width, text);
    } else if (table->format == TABLE_CSV) {
        fputs(index > 0 ? "," : "", stdout);
        if (width > 0) {
            fputs(text, stdout);
        } else {
            print_csv_text(text);
        }
    } else {
        fputs(marked && width == 0 ? "| \\* " : "| ", stdout);
        print_markdown_text(text);
        putchar(' ');
    }
}

static void end_row(const struct table *table, const char *challenger_cell)
{
    if (table->format == TABLE_CSV && table->has_challenger) {
        printf(",%s", challenger_cell);
    }
    puts(table->format == TABLE_MARKDOWN ? "|" : "");
}

void table_print_header(const struct table *table)
{
    for (size_t i = 0; i < table->count; i++) {
        if (table->format == TABLE_CSV) {
            printf("%s%s", i > 0 ? "," : "", table->columns[i].title);
        } else {
            print_cell(table, i, table->columns[i].title, false);
        }
    }
    end_row(table, "Challenger");
    if (table->format == TABLE_MARKDOWN) {
        for (size_t i = 0; i < table->count; i++) {
            fputs(table->columns[i].width > 0 ? "|---:" : "|---", stdout);
        }
        puts("|");
    }
}

void table_print_row(const struct table *table, const char *const *cells, bool challenger)
{
    for (size_t i = 0; i < table->count; i++) {
        struct buffer text = {0};
        utf8_append_printable(&text, cells[i], strlen(cells[i]));
        print_cell(table, i, buffer_text(&text), challenger);
        buffer_free(&text);
    }
    end_row(table, challenger ? "1" : "0");
}
