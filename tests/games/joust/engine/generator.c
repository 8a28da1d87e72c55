#include "generator.h"
#include "fixture.h"

#include "core/base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_REWRITES = 24, MAX_TANGLE_DEPTH = 5 };

/* A grammar: each letter is replaced by one of its forms, # by the distance and ? by digits. Once
 * the warrior is long enough, A takes only its first form. W is a warrior, A any action, C a clear,
 * S a shudder, D decoys, T a tripwire, L a lock, M a move, G a gallop, R a rhythm and N a count.
 * K keeps its home by rounds Z, and Q besieges it, doing Y on each cell. */
static const struct {
    char symbol;
    const char *forms[32];
} grammar[] = {
    {'W', {"SDGA", "GA", "SDGAA", "AAA", "A", "D(A)*-1", "DG(A)*-1", "G(AM)*-1", "L", "SL", "DT"}},
    {'A',
     {"C",
      "AA",
      "AA",
      "AMA",
      "(>C)*N",
      "(>[A])*N",
      "[A]",
      "[A]A",
      "(A)*N",
      "(A)*n",
      "(A)*-1",
      "(A{A}A)%n",
      "(R[{A}]A)%N",
      "([R{A}]R)%N",
      "([R{}A])%N",
      "(A[A{A}A]A)%n",
      "(R[(R[{R{A}R}]R)%n]R)%N",
      "(R[)*3A(])*3",
      "[>A<]",
      "[<A>]",
      "S",
      "S",
      "M",
      "T",
      "L"}},
    {'K',
     {">I[]<(Z)*N(Z)*-1", ">>I[]<(Z)*N(Z)*NA", ">D>I[]<S(Z)*-1", ">(Z)*-1", ">I[](Z)*?S(Z)*?G"}},
    {'Z',
     {"S>S<", "R>R<", "R>R<", "<S>R", "S>>R<<", "R>[R]<R", "R(>)*#R(<)*#", "(Z)*n", "(Z)*3", "ZZ",
      "([R{Z}]R)%n", "(R[{Z}]R)%?", "[Z]I", "R", "(I[{R}]Z)%?", "(I[{}]Z)%9", "(Z)*?I"}},
    {'Q', {"(>Y)*N", "(>Y)*-1", "D(>[Y])*?", "D(>[Y]Y)*-1", "((>Y)*nR)*-1", "(>[Y{}])%?"}},
    {'Y', {"C", "C", "YY", "[R<R>]", "[I>R<]", "(I)*NC", "([R{C}]R>)%N", "([I{R}]R)%?", "[(R)*n]"}},
    {'C', {"[R]", "[I]", "[I]", "[I.]", "(I)*N[R]", "[[I].]", "[I[I[II[R]]]]", "[(I)*N[R]]", "[]"}},
    {'S', {"(R)*N", "(I)*N", "(I)*N", "(R)*-1", "(.)*N", "R", ""}},
    {'D', {"", ">(I)*N", ">S>S", "(>(I)*n)*n", ">I>I>I"}},
    {'T', {">I[]<S", ">(I)*N[]<A", "[[R]A]", "I[]A"}},
    {'L', {"((I)*N(>)*#(R)*N(<)*#)*N", "(SGC(<)*#)*-1", "(>R<R)*-1", "((>)*3S(<)*3S)*N"}},
    {'M', {">", ">", "<", "(>)*n", "(<)*n", "><", ">>"}},
    {'G', {"(>)*#", "(>)*#", "(>I)*#", "(>C)*#"}},
    {'R', {"i", "I", "I", "I.", "ii", "iii", "iiii", "iiiii", "iiiiiii", "RR", "(I)*ni", ""}},
    {'I', {"+", "-"}},
    {'i', {"+", "-", "+", "-", ".", ","}},
    {'N',
     {"n", "n", "9", "21", "64", "100", "127", "128", "129", "255", "256", "257", "?", "?", "??",
      "1000", "-1"}},
    {'n', {"2", "0", "1", "2", "3", "4", "5", "7"}},
};

static const char *pick_form(char symbol, struct rng *rng, bool first)
{
    for (size_t i = 0; i < COUNT_OF(grammar); i++) {
        if (grammar[i].symbol == symbol) {
            int count = 1;
            while (grammar[i].forms[count] != NULL) {
                count++;
            }
            return grammar[i].forms[first ? 0 : rng_range(rng, 0, count - 1)];
        }
    }
    return NULL;
}

static void derive(struct buffer *out, struct rng *rng, char start, int distance)
{
    struct buffer rest = {0};
    buffer_append(&rest, &start, 1);
    const int gallop = int_max(0, distance + rng_range(rng, -2, 1));
    for (int rewrites = 0; rest.size > 0;) {
        const char symbol = rest.data[0];
        rewrites += symbol == 'A';
        const char *form = pick_form(symbol, rng, symbol == 'A' && rewrites > MAX_REWRITES);
        buffer_splice(&rest, 0, 1, form, form != NULL ? strlen(form) : 0);
        if (symbol == '#' || symbol == '?') {
            buffer_printf(out, "%d", symbol == '#' ? gallop : rng_range(rng, 1, 99));
        } else if (form == NULL) {
            buffer_append(out, &symbol, 1);
        }
    }
    buffer_free(&rest);
}

void generator_fighter(struct buffer *out, struct rng *rng, int distance)
{
    derive(out, rng, 'W', distance);
}

void generator_keeper(struct buffer *out, struct rng *rng, int distance)
{
    derive(out, rng, 'K', distance);
}

void generator_besieger(struct buffer *out, struct rng *rng, int distance)
{
    derive(out, rng, 'Q', distance);
}

static void append_random(struct buffer *out, struct rng *rng, const char *choices, int last,
                          int count)
{
    for (int i = 0; i < count; i++) {
        buffer_append(out, &choices[rng_range(rng, 0, last)], 1);
    }
}

void generator_deep(struct buffer *out, struct rng *rng, int distance)
{
    static const char *const bodies[] = {">+<", "+[-]", ">[-]+<", "+>-<", ".", "[>+<-]+"};
    const size_t depth = (size_t)rng_range(rng, 1, WARRIOR_MAX_NESTING);
    buffer_printf(out, "(>)*%d", distance / 2);
    fixture_repeat(out, "(", depth);
    buffer_printf(out, "%s", bodies[rng_range(rng, 0, COUNT_OF(bodies) - 1)]);
    fixture_repeat(out, ")*2", depth);
}

void generator_restless(struct buffer *out, struct rng *rng, int distance)
{
    buffer_printf(out, "(>)*%d(", distance / 2);
    for (int i = rng_range(rng, 1, 8); i > 0; i--) {
        buffer_printf(out, "(>");
        append_random(out, rng, "+-.", 2, rng_range(rng, 0, 2));
        buffer_printf(out, "%s<", rng_chance(rng, 50) ? "[+{}]" : "");
        append_random(out, rng, "+-.", 2, rng_range(rng, 0, 2));
        buffer_printf(out, ")*%d", rng_range(rng, 1, 97));
    }
    buffer_printf(out, ")*-1");
}

void generator_fidgety(struct buffer *out, struct rng *rng, int distance)
{
    buffer_printf(out, "(>)*%d(", distance / 2);
    for (int i = rng_range(rng, 1, 6); i > 0; i--) {
        const int tests = rng_range(rng, 0, 15);
        buffer_printf(out, "(");
        for (int test = 0; test <= tests; test++) {
            append_random(out, rng, "+-.", 2, 1);
            buffer_printf(out, "%s", test < tests ? "[" : "{}");
        }
        fixture_repeat(out, "]", (size_t)tests);
        buffer_printf(out, ")*%d", rng_range(rng, 2, 5));
    }
    buffer_printf(out, ")*-1");
}

/* The closers that a tangle still owes, innermost last, and its groups that could take braces. */
struct tangle {
    char owed[4 * MAX_TANGLE_DEPTH];
    int owed_count;
    bool braced[4 * MAX_TANGLE_DEPTH];
    int group_count;
};

static void close_one(struct buffer *out, struct rng *rng, struct tangle *tangle)
{
    const char closer = tangle->owed[--tangle->owed_count];
    buffer_append(out, &closer, 1);
    if (closer == '}') {
        tangle->braced[tangle->group_count++] = true;
    } else if (closer == ')') {
        tangle->group_count--;
        buffer_printf(out, "%c%d", rng_chance(rng, 50) ? '*' : '%',
                      rng_chance(rng, 15) ? rng_range(rng, 0, 1) : rng_range(rng, 2, 3));
    }
}

static void open_one(struct buffer *out, struct rng *rng, struct tangle *tangle)
{
    const bool can_brace = tangle->group_count > 0 && !tangle->braced[tangle->group_count - 1];
    const char *pair = "[]";
    if (can_brace && rng_chance(rng, 35)) {
        pair = "{}";
        tangle->group_count--;
    } else if (tangle->group_count < MAX_TANGLE_DEPTH && rng_chance(rng, 50)) {
        pair = "()";
        tangle->braced[tangle->group_count++] = false;
    }
    buffer_append(out, pair, 1);
    tangle->owed[tangle->owed_count++] = pair[1];
}

void generator_tangle(struct buffer *out, struct rng *rng)
{
    static const char instructions[] = "++--+-.><";
    struct tangle tangle = {0};
    const int stray_chance = rng_chance(rng, 40) ? 0 : rng_range(rng, 1, 15);
    for (int left = rng_range(rng, 4, 50); left > 0 || tangle.owed_count > 0; left--) {
        if (rng_chance(rng, stray_chance)) {
            buffer_append(out, rng_chance(rng, 50) ? "[" : "]", 1);
        } else if (rng_chance(rng, 40)) {
            buffer_append(out, &instructions[rng_range(rng, 0, sizeof instructions - 2)], 1);
        } else if (left > 0 && tangle.owed_count < 2 * MAX_TANGLE_DEPTH && rng_chance(rng, 62)) {
            open_one(out, rng, &tangle);
        } else if (tangle.owed_count > 0) {
            close_one(out, rng, &tangle);
        }
    }
}

/* The first group to close holds no other, and its braces are the outermost within it. */
static void expand_first_group(struct buffer *text)
{
    const size_t close = strcspn(text->data, ")");
    size_t open = close;
    while (text->data[open] != '(') {
        open--;
    }
    char *body = memory_copy(text->data + open + 1, close - open - 1);
    const char *parts[] = {body, "", ""};
    if (strchr(body, '{') != NULL) {
        char *middle = strchr(body, '{');
        char *last = strrchr(body, '}');
        *middle = '\0';
        *last = '\0';
        parts[1] = middle + 1;
        parts[2] = last + 1;
    }
    struct buffer expansion = {0};
    const int count = text->data[close + 2] - '0';
    for (int part = 0; part < 3; part++) {
        for (int i = 0; i < (part == 1 ? 1 : count); i++) {
            buffer_printf(&expansion, "%s", parts[part]);
        }
    }
    buffer_splice(text, open, close + 3 - open, expansion.data, expansion.size);
    buffer_free(&expansion);
    free(body);
}

void generator_expand(struct buffer *out, const char *tangle)
{
    struct buffer text = {0};
    buffer_printf(&text, "%s", tangle);
    while (strchr(text.data, ')') != NULL) {
        expand_first_group(&text);
    }
    buffer_append(out, text.data, text.size);
    buffer_free(&text);
}
