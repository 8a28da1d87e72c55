#include "games/joust/ui/lessons/scripts.h"

#include "core/base/translate.h"

#include <string.h>

static const struct partner_script partners[] = {
    {"straw-man", N_("It does nothing at all"), ""},
    {"fidget", N_("It moves its own flag by one"), "+"},
    {"sleeper", N_("It sleeps for a while and then attacks"), "(.)*200(>)*9([-]>)*21"},
    {"painter", N_("It disguises its own flag"), "(+)*37"},
    {"plain", N_("It clears each cell"), "(>)*8(>[-])*21"},
    {"mixed", N_("Decoys of both signs"), "(>+>-)*4(>[-])*21"},
    {"builder", N_("Huge decoys that take too long"), "(>(+)*60>(-)*60)*4(>[-])*21"},
    {"wall", N_("Eight decoys and a deep offset"), "(>(+)*9>(-)*9)*4(>[(+)*12[-]])*21"},
};

static const struct lesson_script symbols[] = {
    {"step",
     NC_("lesson", "Step"),
     N_("> steps one cell toward the enemy. You start on your own flag, and the enemy's is the "
        "last cell. (>)*9 is short for nine steps, and (-)*128 takes a flag from 128 down to 0."),
     {{N_("Nine steps arrive"), "straw-man", {10, false}}},
     .symbol = '>',
     .text = "(>)*9\n(-)*128\n",
     .task = N_("Your turn: a knight stops one cell short."),
     .remark = N_("The shortest tape needs nine steps"),
     .exercise = ">>>>>>>>\n(-)*128\n",
     .partner = "straw-man"},
    {"back",
     NC_("lesson", "Back"),
     N_("< steps one cell back. Go out first and work backward, and what you build lies between "
        "you and the enemy. But one step off either end of the tape loses the charge."),
     {{N_("There and back"), "straw-man", {10, false}}},
     .symbol = '<',
     .text = ">>>+<+<+<\n(>)*9\n(-)*128\n",
     .task = N_("Your turn: a knight backs off the tape."),
     .remark = N_("It goes back further than it came"),
     .exercise = ">>+<+<<\n(>)*9\n(-)*128\n",
     .partner = "straw-man"},
    {"plus",
     NC_("lesson", "Add"),
     N_("+ adds one to the cell that you stand on. After 255 comes 0 again, so a flag of 128 can "
        "be brought down by adding just as well as by taking away."),
     {{N_("Up and over"), "straw-man", {10, false}}},
     .symbol = '+',
     .text = "(>)*9\n(+)*128\n",
     .task = N_("Your turn: a knight leaves the flag at 255."),
     .remark = N_("The flag is left at 255"),
     .exercise = "(>)*9\n(+)*127\n",
     .partner = "straw-man"},
    {"minus",
     NC_("lesson", "Subtract"),
     N_("- takes one from the cell. Below 0 comes 255, shown as -1. Counting blindly to 128 is the "
        "fastest attack there is, but it misses if the enemy has moved its flag at all."),
     {{N_("Down to zero"), "straw-man", {10, false}}, {N_("A moved flag"), "fidget", {10, false}}},
     .symbol = '-',
     .text = "(>)*9\n(-)*128\n",
     .task = N_("Your turn: the enemy's flag stands at 129."),
     .remark = N_("The enemy has raised its flag to 129"),
     .exercise = "(>)*9\n(-)*128\n",
     .partner = "fidget"},
    {"wait",
     NC_("lesson", "Wait"),
     N_(". waits for one cycle. Under modern rules a flag falls only when it has been 0 for two "
        "cycles in a row, so a knight that never pauses runs straight through it."),
     {{N_("A pause at zero"), "fidget", {10, false}}},
     .symbol = '.',
     .text = "(>)*9\n(-.)*200\n",
     .task = N_("Your turn: a knight never pauses."),
     .remark = N_("The flag is never 0 for two cycles"),
     .exercise = "(>)*9\n(-)*200\n",
     .partner = "fidget"},
    {"skip",
     NC_("lesson", "Skip"),
     N_("[ looks at the cell. If it is 0, the knight skips to just after the matching ]. That is "
        "its only way to see anything: here it passes over the empty cells."),
     {{N_("Empty cells fly by"), "sleeper", {18, false}}},
     .symbol = '[',
     .text = "(>)*9\n([(-)*128.]>)*21\n",
     .task = N_("Your turn: a knight works on empty cells too."),
     .remark = N_("It spends 128 cycles on every empty cell\nPut square brackets round the work"),
     .exercise = "(>)*9\n( (-)*128. >)*21\n",
     .partner = "sleeper"},
    {"loop",
     NC_("lesson", "Loop"),
     N_("] looks at the cell too. Unless it is 0, the knight goes back to just after the matching "
        "[. So [-] clears a cell whatever it holds, and finds a disguised flag."),
     {{N_("It clears anything"), "painter", {14, false}}},
     .symbol = ']',
     .text = "(>)*9\n([-]>)*21\n",
     .task = N_("Your turn: a loop closes too early."),
     .remark = N_("This loop has nothing inside it"),
     .exercise = "(>)*9\n([]->)*21\n",
     .partner = "painter"},
};

/* The steps and their scores are those of the 2009 article. */
static const struct lesson_script classic[] = {
    {"lesson1-clear",
     NC_("lesson", "Clear"),
     N_("The enemy's flag is the last cell, and you cannot see where that is. So treat every cell "
        "as the flag: count it down to 0, leave -1 there to keep the loop alive, and step on."),
     {{N_("It finds the flag"), NULL, {SCRIPT_FIRST_WIN, false}},
      {N_("Decoys stall it"), "lesson2-decoys", {SCRIPT_FIRST_LOSS, false}}},
     .score_in_2009 = 76},
    {"lesson2-decoys",
     NC_("lesson", "Decoys"),
     N_("Your enemy cannot tell a flag from any other cell that is not 0. Set ten cells to +1 and "
        "-1 in turn. Whichever way it counts, five of them send it the long way round, through "
        "255."),
     {{N_("It stalls lesson 1"), "lesson1-clear", {SCRIPT_FIRST_WIN, false}},
      {N_("An offset foils it"), "lesson3-offset", {SCRIPT_FIRST_LOSS, false}}},
     .score_in_2009 = 103},
    {"lesson3-offset",
     NC_("lesson", "Offset"),
     N_("Others set decoys too. Add one to each cell before you count it down, and a -1 is gone in "
        "a single cycle instead of five hundred. Every other cell costs only a little more."),
     {{N_("It outruns lesson 2"), "lesson2-decoys", {SCRIPT_FIRST_WIN, false}},
      {N_("Big decoys stall it"), "lesson4-big-decoys", {SCRIPT_FIRST_LOSS, false}}},
     .score_in_2009 = 140},
    {"lesson4-big-decoys",
     NC_("lesson", "Big decoys"),
     N_("Others add one too. So build your decoys out of its reach, at +3 and -3. They take twenty "
        "cycles longer to set, and cost the enemy thousands."),
     {{N_("It stalls lesson 3"), "lesson3-offset", {SCRIPT_FIRST_WIN, false}},
      {N_("It beats a rival"), NULL, {SCRIPT_FIRST_WIN, false}}},
     .score_in_2009 = 181},
    {"lesson5-sprint",
     NC_("lesson", "Sprint"),
     N_("No tape is under 135 cells, so ride 125 without looking, then add one to start the loop. "
        "It is a gamble: it overshoots the two shortest tapes, and on a trail of -1 it makes 0 and "
        "halts."),
     {{N_("The sprint pays"), NULL, {SCRIPT_FIRST_WIN, false}},
      {N_("It overshoots"), "lesson4-big-decoys", {135, false}},
      {N_("It halts on a trail"), "lesson4-big-decoys", {155, false}}},
     .score_in_2009 = 209},
};

static const struct lesson_script modern[] = {
    {"kettle",
     NC_("lesson", "Kettle"),
     N_("Every length is played twice: as written, the sieve, and with one side's + and - swapped, "
        "the kettle. These decoys of -1 cost a clear 510 cycles each in the one, and 2 in the "
        "other. Use both signs."),
     {{N_("Sieve: they hold"), "mixed", {20, false}},
      {N_("Kettle: they melt"), "mixed", {20, true}}},
     .remark = N_("Kettle: eight decoys of minus one; then clear")},
    {"tripwire",
     NC_("lesson", "Tripwire"),
     N_("Mark a cell and wait in [] until it is cleared: now you know where the enemy is, and "
        "when. This one counts the enemy's cycles, then hurries its own flag through 0. The enemy "
        "sees that 0, and rides on."),
     {{N_("The trap springs"), "plain", {20, false}},
      {N_("Kettle spoils it"), "plain", {20, true}},
      {N_("Nobody comes"), "straw-man", {20, false}}},
     .remark = N_("Tripwire: mark a cell and wait until it is cleared\nThen you know when the "
                  "enemy will finish your flag\nso hurry it through zero just before")},
    {"lock",
     NC_("lesson", "Lock"),
     N_("A plain clear takes 128 from your flag in 256 cycles, and you can put that back in 128. "
        "So the enemy never sees a 0 and never leaves, while you ride out in the spare time and "
        "wear its flag down."),
     {{N_("It holds a clear"), "plain", {13, false}},
      {N_("A timer breaks it"), "timer-clear", {13, false}}},
     .remark = N_("Lock: wait for the enemy; then hold it on our flag\nEach round of 256 cycles "
                  "gives back what it took\nand leaves time for half of one far cell")},
    {"rush",
     NC_("lesson", "Rush"),
     N_("Tapes are short, so speed can beat any plan. Set two quick decoys, step over the cells "
        "that cannot be the flag, and test each cell before you work on it. Builders are caught "
        "with their walls half up."),
     {{N_("It beats a builder"), "builder", {12, false}},
      {N_("A wall stops it"), "wall", {20, false}},
      {N_("A lock holds it"), "lock", {13, false}}},
     .remark = N_("Rush: two quick decoys; then attack at once\nEmpty cells cost two cycles and "
                  "small decoys few")},
    {"timer-clear",
     NC_("lesson", "Timer clear"),
     N_("No cell needs more than 256 tries, unless the enemy is holding it. Nested brackets count "
        "them: (a{b}c) with a count of 256 runs b only once that runs out. Here b clears the other "
        "way, in a new rhythm."),
     {{N_("It breaks the lock"), "lock", {13, false}},
      {N_("A rush outruns it"), "rush", {20, false}}},
     .remark = N_("Timer clear: no cell needs more than 256 tries\nAfter those it must be a lock; "
                  "so change the rhythm")},
};

const struct course_script course_scripts[COURSE_COUNT] = {
    [COURSE_SYMBOLS] = {NC_("course", "Symbols"), N_("the whole language, under modern rules"),
                        JOUST_MODERN, symbols, COUNT_OF(symbols)},
    [COURSE_CLASSIC] = {NC_("course", "Classic"),
                        N_("from a 2009 article on Kerim Aydin's BF Joust"), JOUST_CLASSIC, classic,
                        COUNT_OF(classic)},
    [COURSE_MODERN] = {NC_("course", "Modern"), N_("the ideas behind today's hills"), JOUST_MODERN,
                       modern, COUNT_OF(modern)},
};

const struct partner_script *scripts_partner(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(partners); i++) {
        if (strcmp(partners[i].name, name) == 0) {
            return &partners[i];
        }
    }
    return NULL;
}
