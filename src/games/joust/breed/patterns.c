#include "games/joust/breed/patterns.h"

#include <string.h>

enum { MAX_FORMS = 20 };

/* A capital letter is replaced by one of its forms, with + and - swapped half of the time. A small
 * letter is a number: see `ranges`. '@' moves to just short of the nearest cell that can be the
 * enemy's flag, and '#' moves to the warrior's own. */
static const struct {
    char letter;
    const char *forms[MAX_FORMS];
} grammar[] = {
    {'W', {"V", "V", "V", "V", "V", "V", "V", "U"}},
    {'V', {"OA"}},
    {'U',
     {"FS", "FDS", "FT#S", "FT#S", "FDT#S", "FT#(R)*hA", "FT#L", "FDT#L", "FT#L", "FDT#DA",
      "F>+>(+)*s([{A}]#S)%h"}},
    /* Openings: a changed flag, decoys, and a look at whether the enemy has been by. */
    {'O',
     {"FD", "FD", "FD#D", "FB", "FPB", "FPB", "FB#>(>E)*n", "FP[A]#D", "FBM", "FPM", "F>J>J>J>[A]B",
      "F>(>J)*nJ#>[A]B", "FP[A]B@>[A]B", "F>J>J>J>J(>)*n[A]<E<E<E<E<E"}},
    {'F', {"", "", "J", "E"}},
    {'D',
     {">E>E", ">E>E>E>E", "(>E>E)*2", "(>E>E)*3", "(>J)*n", ">J>J>J>E", ">J>E>J", ">>E>>E", ">E"}},
    {'B',
     {"#>>E<E", "#>>>E<E<E", "#>>>>E<E<E<E", "#(>)*5E<E<E<E<E", "#(>)*7E(<E<E)*3", "#(>)*8(E<E<)*4",
      "#(>)*6E<E<E<E<E<E", "#>J>J>J>J>E<E<E<E<E"}},
    {'M', {"#(>)*7(G<G<)*3G", "#(>)*8(G<G<)*4", "#(>)*5G<G<G<G<G"}},
    {'G', {"(+)*l", "(+)*m", "(+)*l"}},
    {'P', {"(>)*n[A]", "@[A]", "@>[A]", "(>J)*n>[A]", ">J>J>J>J>J>J>[A]"}},
    {'E', {"(+)*s", "(+)*m", "(+)*m", "(+)*l"}},
    {'J', {"+", "+", "++", "(+)*s"}},
    /* Attacks: on to the enemy's half, and then something for every cell. */
    {'A',
     {"@Q", "@Q", "@Q", "@Q", "@(>)*nQ", "@(>[Q]N)*-1", "@(>[KQ]N)*-1", "@(>[<<E<E<E(>)*nQ])*-1",
      "@(>K)*nQ", "@(>[<<G<G<G<G<G<G(>)*7Q]J)*-1", "@(>[(<)*n(E<)*2(>)*n>>>Q]N)*-1"}},
    {'Q',
     {"(>KN)*-1", "(>KN)*-1", "(>KN)*-1", "(>KN>KN)*-1", "(>[(+)*m([-{Y}][Z]N>(+)*m)%h])*-1",
      "(>[+[--[(+)*m([-{Y}][Z]N>(+)*m)%h]]]N)*-1", "(>[+[+[---[-[CN>{}]]]]]N)%-1",
      "(>[([+{([-{(-)*m([-{Y}][Z]N>(+)*m)%h}])%m}])%s]N)*-1"}},
    {'K',
     {"[C]", "[C]", "[+[--[C]]]", "[+[+[---[-[C]]]]]", "[+[+[+[----[-[-[C]]]]]]]",
      "[+++[-[-[-[-[-[C]]]]]]]", "([+{([-{C}])%m}])%s", "[(+)*s([-{C}])%m]", "[(+)*m([-{C}])%l]",
      "C"}},
    {'C',
     {"(+)*m[-]", "(+)*m[-]", "(+)*s[-][Z]", "(+)*m[-][Z]", "(+)*m[-].[Z]", "(+)*l[+]",
      "(+)*l[+][Z]", "(+)*f(+.)*m", "(+)*m([-{[Z]}])%h", "(+)*f[+.]", "[-][Z]", "(+)*m[-.]"}},
    {'N', {"", "", "J", "J"}},
    /* Rhythms that a defence may not expect. */
    {'Y', {"[Z]", "([Z][Z]>)*-1", "([Z]>)*-1", "((+)*f(+.)*m>)*-1"}},
    {'Z', {"+", "+", "+.", "+..", "++-", "++.", "++HH", "++HH", "+++HH", "+++HHH"}},
    {'H', {"+", "+", "."}},
    /* Defences: a tripwire, then a shudder, or a lock that attacks between its turns. */
    {'T', {">E[]", ">J[]", ">>E[]", ">>E<J[]", ">E>J[]"}},
    {'S', {"(R)*-1", "(R)*-1", "(.)*l(R)*-1", "(+)*128(-+)*-1", "((+)*l(.)*m)*-1"}},
    {'R', {"+", "+", "+.", "++-", "+HH", "++HH", "++HHH", "+++HHHHH"}},
    {'L',
     {"(.)*m((+)*l(>)*9K(<)*9)*-1", "((+)*f(>)*9(+)*l(<)*9)*hA", "(.)*m((+)*l(.)*l)*-1",
      "(+)*m([]((+)*128>E<)*n)*nA", "((+)*l(>)*n(+)*s(<)*n)*hA"}},
    {'X',
     {"E", "J", "K", "C", "[Z]", ">E<", "<E>", ">E", "[A]", "[Q]", "[]", ">KN", "<E<E>>", "(R)*l",
      "(.)*s", "[#S]", "[<E>]"}},
};

static const struct {
    char letter;
    int low;
    int high;
} ranges[] = {{'n', 2, 6},    {'s', 2, 10},    {'m', 8, 45},
              {'l', 40, 120}, {'f', 100, 128}, {'h', 200, 1500}};

struct writer {
    struct buffer done;
    struct buffer rest;
    int first_cell;
    const struct joust_rules *rules;
    struct rng *rng;
};

static void move_to(struct writer *writer, int cell)
{
    struct genome genome = {0};
    genome_append_code(&genome, buffer_text(&writer->done));
    const int moves = cell - writer->first_cell - genome_cell_at(&genome, genome.size);
    genome_free(&genome);
    if (moves != 0) {
        buffer_printf(&writer->done, "(%c)*%d", moves > 0 ? '>' : '<', moves > 0 ? moves : -moves);
    }
}

static void put_form(struct writer *writer, const char *const *forms)
{
    int count = 1;
    while (count < MAX_FORMS && forms[count] != NULL) {
        count++;
    }
    const char *form = forms[rng_range(writer->rng, 0, count - 1)];
    buffer_splice(&writer->rest, 0, 0, form, strlen(form));
    const bool swap = rng_chance(writer->rng, 50);
    for (size_t i = 0; swap && form[i] != '\0'; i++) {
        if (form[i] == '+' || (form[i] == '-' && form[i + 1] != '1')) {
            writer->rest.data[i] = form[i] == '+' ? '-' : '+';
        }
    }
}

static void rewrite(struct writer *writer, char symbol)
{
    for (size_t i = 0; i < COUNT_OF(grammar); i++) {
        if (grammar[i].letter == symbol) {
            put_form(writer, grammar[i].forms);
            return;
        }
    }
    for (size_t i = 0; i < COUNT_OF(ranges); i++) {
        if (ranges[i].letter == symbol) {
            buffer_printf(&writer->done, "%d",
                          (int)rng_range(writer->rng, ranges[i].low, ranges[i].high));
            return;
        }
    }
    if (symbol == '@' || symbol == '#') {
        move_to(writer, symbol == '@' ? writer->rules->min_length - 2 : 0);
    } else {
        buffer_append(&writer->done, &symbol, 1);
    }
}

void pattern_append(struct genome *genome, enum pattern pattern, int cell,
                    const struct joust_rules *rules, struct rng *rng)
{
    struct writer writer = {.first_cell = cell, .rules = rules, .rng = rng};
    rewrite(&writer, (char)pattern);
    while (writer.rest.size > 0) {
        const char symbol = writer.rest.data[0];
        buffer_splice(&writer.rest, 0, 1, NULL, 0);
        rewrite(&writer, symbol);
    }
    genome_append_code(genome, buffer_text(&writer.done));
    genome_tidy(genome);
    buffer_free(&writer.done);
    buffer_free(&writer.rest);
}
