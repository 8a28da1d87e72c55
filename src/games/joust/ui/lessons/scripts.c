#include "games/joust/ui/lessons/scripts.h"

#include <string.h>

static const struct {
    const char *name;
    const char *text;
} partners[] = {
    {"straw-man", "It does nothing at all"},
    {"fidget", "It moves its own flag by one\n+"},
    {"sleeper", "It sleeps for a while and then attacks\n(.)*200(>)*9([-]>)*21"},
    {"painter", "It disguises its own flag\n(+)*37"},
    {"plain", "It clears each cell\n(>)*8(>[-])*21"},
    {"mixed", "Decoys of both signs\n(>+>-)*4(>[-])*21"},
    {"builder", "Huge decoys that take too long\n(>(+)*60>(-)*60)*4(>[-])*21"},
    {"wall", "Eight decoys and a deep offset\n(>(+)*9>(-)*9)*4(>[(+)*12[-]])*21"},
};

static const struct lesson_script symbols[] = {
    {"step",
     "Step",
     "> steps one cell toward the enemy. You start on your own flag, and the enemy's is the last "
     "cell. (>)*9 is short for nine steps, and (-)*128 takes a flag from 128 down to 0.",
     {{"Nine steps arrive", "straw-man", {10, false}}},
     .symbol = '>',
     .text = "(>)*9\n(-)*128\n",
     .task = "Your turn: a knight stops one cell short.",
     .exercise = "The shortest tape needs nine steps\n\n>>>>>>>>\n(-)*128\n",
     .partner = "straw-man"},
    {"back",
     "Back",
     "< steps one cell back. Go out first and work backward, and what you build lies between you "
     "and the enemy. But one step off either end of the tape loses the charge.",
     {{"There and back", "straw-man", {10, false}}},
     .symbol = '<',
     .text = ">>>+<+<+<\n(>)*9\n(-)*128\n",
     .task = "Your turn: a knight backs off the tape.",
     .exercise = "It goes back further than it came\n\n>>+<+<<\n(>)*9\n(-)*128\n",
     .partner = "straw-man"},
    {"plus",
     "Add",
     "+ adds one to the cell that you stand on. After 255 comes 0 again, so a flag of 128 can be "
     "brought down by adding just as well as by taking away.",
     {{"Up and over", "straw-man", {10, false}}},
     .symbol = '+',
     .text = "(>)*9\n(+)*128\n",
     .task = "Your turn: a knight leaves the flag at 255.",
     .exercise = "The flag is left at 255\n\n(>)*9\n(+)*127\n",
     .partner = "straw-man"},
    {"minus",
     "Subtract",
     "- takes one from the cell. Below 0 comes 255, shown as -1. Counting blindly to 128 is the "
     "fastest attack there is, but it misses if the enemy has moved its flag at all.",
     {{"Down to zero", "straw-man", {10, false}}, {"A moved flag", "fidget", {10, false}}},
     .symbol = '-',
     .text = "(>)*9\n(-)*128\n",
     .task = "Your turn: the enemy's flag stands at 129.",
     .exercise = "The enemy has raised its flag to 129\n\n(>)*9\n(-)*128\n",
     .partner = "fidget"},
    {"wait",
     "Wait",
     ". waits for one cycle. Under modern rules a flag falls only when it has been 0 for two "
     "cycles in a row, so a knight that never pauses runs straight through it.",
     {{"A pause at zero", "fidget", {10, false}}},
     .symbol = '.',
     .text = "(>)*9\n(-.)*200\n",
     .task = "Your turn: a knight never pauses.",
     .exercise = "The flag is never 0 for two cycles\n\n(>)*9\n(-)*200\n",
     .partner = "fidget"},
    {"skip",
     "Skip",
     "[ looks at the cell. If it is 0, the knight skips to just after the matching ]. That is its "
     "only way to see anything: here it passes over the empty cells.",
     {{"Empty cells fly by", "sleeper", {18, false}}},
     .symbol = '[',
     .text = "(>)*9\n([(-)*128.]>)*21\n",
     .task = "Your turn: a knight works on empty cells too.",
     .exercise = "It spends 128 cycles on every empty cell\nPut square brackets round the "
                 "work\n\n(>)*9\n( (-)*128. >)*21\n",
     .partner = "sleeper"},
    {"loop",
     "Loop",
     "] looks at the cell too. Unless it is 0, the knight goes back to just after the matching [. "
     "So [-] clears a cell whatever it holds, and finds a disguised flag.",
     {{"It clears anything", "painter", {14, false}}},
     .symbol = ']',
     .text = "(>)*9\n([-]>)*21\n",
     .task = "Your turn: a loop closes too early.",
     .exercise = "This loop has nothing inside it\n\n(>)*9\n([]->)*21\n",
     .partner = "painter"},
};

/* The steps and their scores are those of the 2009 article. */
static const struct lesson_script classic[] = {
    {"lesson1-clear",
     "Clear",
     "The enemy's flag is the last cell, and you cannot see where that is. So treat every cell as "
     "the flag: count it down to 0, leave -1 there to keep the loop alive, and step on.",
     {{"It finds the flag", NULL, {SCRIPT_FIRST_WIN, false}},
      {"Decoys stall it", "lesson2-decoys", {SCRIPT_FIRST_LOSS, false}}},
     .score_in_2009 = 76},
    {"lesson2-decoys",
     "Decoys",
     "Your enemy cannot tell a flag from any other cell that is not 0. Set ten cells to +1 and -1 "
     "in turn. Whichever way it counts, five of them send it the long way round, through 255.",
     {{"It stalls lesson 1", "lesson1-clear", {SCRIPT_FIRST_WIN, false}},
      {"An offset foils it", "lesson3-offset", {SCRIPT_FIRST_LOSS, false}}},
     .score_in_2009 = 103},
    {"lesson3-offset",
     "Offset",
     "Others set decoys too. Add one to each cell before you count it down, and a -1 is gone in a "
     "single cycle instead of five hundred. Every other cell costs only a little more.",
     {{"It outruns lesson 2", "lesson2-decoys", {SCRIPT_FIRST_WIN, false}},
      {"Big decoys stall it", "lesson4-big-decoys", {SCRIPT_FIRST_LOSS, false}}},
     .score_in_2009 = 140},
    {"lesson4-big-decoys",
     "Big decoys",
     "Others add one too. So build your decoys out of its reach, at +3 and -3. They take twenty "
     "cycles longer to set, and cost the enemy thousands.",
     {{"It stalls lesson 3", "lesson3-offset", {SCRIPT_FIRST_WIN, false}},
      {"It beats a rival", NULL, {SCRIPT_FIRST_WIN, false}}},
     .score_in_2009 = 181},
    {"lesson5-sprint",
     "Sprint",
     "No tape is under 135 cells, so ride 125 without looking, then add one to start the loop. It "
     "is a gamble: it overshoots the two shortest tapes, and on a trail of -1 it makes 0 and "
     "halts.",
     {{"The sprint pays", NULL, {SCRIPT_FIRST_WIN, false}},
      {"It overshoots", "lesson4-big-decoys", {135, false}},
      {"It halts on a trail", "lesson4-big-decoys", {155, false}}},
     .score_in_2009 = 209},
};

static const struct lesson_script modern[] = {
    {"kettle",
     "Kettle",
     "Every length is played twice: as written, the sieve, and with one side's + and - swapped, "
     "the kettle. These decoys of -1 cost a clear 510 cycles each in the one, and 2 in the other. "
     "Use both signs.",
     {{"Sieve: they hold", "mixed", {20, false}}, {"Kettle: they melt", "mixed", {20, true}}},
     .score_in_2009 = 0},
    {"tripwire",
     "Tripwire",
     "Mark a cell and wait in [] until it is cleared: now you know where the enemy is, and when. "
     "This one counts the enemy's cycles, then hurries its own flag through 0. The enemy sees that "
     "0, and rides on.",
     {{"The trap springs", "plain", {20, false}},
      {"Kettle spoils it", "plain", {20, true}},
      {"Nobody comes", "straw-man", {20, false}}},
     .score_in_2009 = 0},
    {"lock",
     "Lock",
     "A plain clear takes 128 from your flag in 256 cycles, and you can put that back in 128. So "
     "the enemy never sees a 0 and never leaves, while you ride out in the spare time and wear its "
     "flag down.",
     {{"It holds a clear", "plain", {13, false}},
      {"A timer breaks it", "timer-clear", {13, false}}},
     .score_in_2009 = 0},
    {"rush",
     "Rush",
     "Tapes are short, so speed can beat any plan. Set two quick decoys, step over the cells that "
     "cannot be the flag, and test each cell before you work on it. Builders are caught with their "
     "walls half up.",
     {{"It beats a builder", "builder", {12, false}},
      {"A wall stops it", "wall", {20, false}},
      {"A lock holds it", "lock", {13, false}}},
     .score_in_2009 = 0},
    {"timer-clear",
     "Timer clear",
     "No cell needs more than 256 tries, unless the enemy is holding it. Nested brackets count "
     "them: (a{b}c)%256 runs b only once the count runs out. Here b clears the other way, in a new "
     "rhythm.",
     {{"It breaks the lock", "lock", {13, false}}, {"A rush outruns it", "rush", {20, false}}},
     .score_in_2009 = 0},
};

const struct course_script course_scripts[COURSE_COUNT] = {
    [COURSE_SYMBOLS] = {"Symbols", "the whole language, under modern rules", JOUST_MODERN, symbols,
                        COUNT_OF(symbols)},
    [COURSE_CLASSIC] = {"Classic", "from a 2009 article on Kerim Aydin's BF Joust", JOUST_CLASSIC,
                        classic, COUNT_OF(classic)},
    [COURSE_MODERN] = {"Modern", "the ideas behind today's hills", JOUST_MODERN, modern,
                       COUNT_OF(modern)},
};

const char *scripts_partner(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(partners); i++) {
        if (strcmp(partners[i].name, name) == 0) {
            return partners[i].text;
        }
    }
    return NULL;
}
