/* Tables on standard output. Figures come first and names last, so that no length or script of a
 * name can bend the columns. In every format a name stays text, whatever it holds. */
#ifndef GAMES_JOUST_CLI_TABLE_H
#define GAMES_JOUST_CLI_TABLE_H

#include "core/base/common.h"

enum table_format { TABLE_TEXT, TABLE_CSV, TABLE_MARKDOWN };

struct column {
    const char *title;
    int width; /* As text. 0 for a column of names, and negative for one of other text. */
};

struct table {
    enum table_format format;
    const struct column *columns;
    size_t count;
    bool has_challenger; /* One row is marked. In CSV that takes a last column. */
};

enum { TABLE_FIGURE_SIZE = 32 };

struct table_figure {
    char text[TABLE_FIGURE_SIZE];
};

struct table_figure table_figure(double number, int decimals);

void table_print_header(const struct table *table);

/* A cell for each column. */
void table_print_row(const struct table *table, const char *const *cells, bool challenger);

#endif
