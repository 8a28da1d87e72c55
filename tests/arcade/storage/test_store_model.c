/* Two copies make a seeded run of changes. The run is repeated with a fault at each of its steps in
 * turn, and must always leave what a plain model says. */
#include "arcade/storage/faults.h"
#include "arcade/storage/model.h"
#include "support/scratch.h"
#include "support/testing.h"

#ifdef EMULATED /* Wine and qemu are many times slower at files. */
enum { SEEDS = 1, CHANGES = 10 };
#else
enum { SEEDS = 3, CHANGES = 30 };
#endif

_Static_assert((int)CHANGES <= (int)MODEL_MOST_CHANGES, "the model has room for a run");

enum mishap { ONE_WRITE_FAILS, THE_DISK_IS_FULL_FOR_A_WHILE, A_KILL, A_KILL_AND_ANOTHER };

/* A change that could not be saved, until its copy's next transaction. */
struct held {
    const struct change *change;
    struct model basis;
    int board_stage;
};

struct run {
    struct scratch *scratch;
    struct change changes[CHANGES];
    struct copy copies[MODEL_COPIES];
    struct model model;
    struct held held;
    struct buffer warnings;
};

static void collect(void *warnings, const char *message)
{
    buffer_printf(warnings, "%s\n", message);
}

static void start(struct run *run, struct copy *copy)
{
    *copy = (struct copy){0};
    copy->services.store = store_open(scratch_path(run->scratch, ""), collect, &run->warnings);
}

/* Nothing that it does on the way out reaches the disk. */
static void kill_copy(struct copy *copy)
{
    faults_plan(FAULT_ALL_WRITES, 0);
    store_close(copy->services.store);
    faults_end();
    copy->services.store = NULL;
}

static void apply_held(struct run *run, int copy)
{
    const struct held *held = &run->held;
    if (held->change != NULL && held->change->copy == copy) {
        model_apply(&run->model, held->change, &held->basis, held->board_stage);
        run->held.change = NULL;
    }
}

/* The fault comes after `steps` steps, if the change takes that many. Returns whether it came. */
static bool make(struct run *run, const struct change *change, enum mishap mishap, int steps)
{
    struct copy *copy = &run->copies[change->copy];
    if (copy->services.store == NULL) {
        start(run, copy);
    }
    apply_held(run, change->copy);
    const struct held now = {change, run->model, copy->has_board ? copy->board_stage : -1};
    if (steps >= 0) {
        faults_plan(mishap == ONE_WRITE_FAILS ? FAULT_ONE_WRITE : FAULT_ALL_WRITES, steps);
    }
    change_make(change, copy);
    const bool struck = faults_end();
    const bool killed = struck && mishap >= A_KILL;

    /* A transaction's first write decides it. */
    if (!struck || steps > 0) {
        model_apply(&run->model, change, &now.basis, now.board_stage);
    } else if (!killed && change->kind != CHANGE_FILES) {
        run->held = now;
    }
    if (change->kind == CHANGE_LOOK) {
        copy->board_stage = run->model.tournament.stage;
        copy->has_board = copy->has_board && run->held.change != change;
    }
    if (killed) {
        kill_copy(copy);
    }
    if (killed && mishap == A_KILL_AND_ANOTHER) {
        faults_plan(FAULT_ALL_WRITES, 1);
        start(run, copy);
        kill_copy(copy);
    }
    return struck;
}

/* Returns whether the run had that many steps. */
static bool run_with_fault(uint64_t seed, enum mishap mishap, int step)
{
    struct run run = {.scratch = scratch_new(), .model = model_first()};
    struct rng rng = rng_make(seed, 0);
    scratch_write(run.scratch, "players.ini", "[player 1]\nname = Ann\n[player 2]\nname = Bo\n");
    for (int i = 0; i < MODEL_COPIES; i++) {
        start(&run, &run.copies[i]);
    }
    const int faulty_step = faults_steps() + step;
    bool struck = false;
    for (int i = 0; i < CHANGES; i++) {
        run.changes[i] = change_random(&rng, i);
        struck = make(&run, &run.changes[i], mishap, faulty_step - faults_steps()) || struck;
    }
    for (int i = 0; i < MODEL_COPIES; i++) {
        if (run.copies[i].services.store != NULL) {
            apply_held(&run, i);
            store_close(run.copies[i].services.store);
        }
    }
    assert_true(struck || run.warnings.size == 0);

    buffer_free(&run.warnings);
    start(&run, &run.copies[0]);
    model_check(&run.model, run.changes, CHANGES, run.copies[0].services.store);
    assert_string_equal(buffer_text(&run.warnings), "");
    store_close(run.copies[0].services.store);
    scratch_free(run.scratch);
    return struck;
}

static void try_each_step(enum mishap mishap)
{
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        int step = 0;
        while (run_with_fault(SEEDS * (uint64_t)mishap + seed, mishap, step)) {
            step++;
        }
        assert_true(step > CHANGES);
    }
}

TEST(a_failed_write_at_any_step_loses_nothing)
{
    try_each_step(ONE_WRITE_FAILS);
}

TEST(nor_does_a_disk_that_is_full_from_any_step_to_the_end_of_that_change)
{
    try_each_step(THE_DISK_IS_FULL_FOR_A_WHILE);
}

TEST(a_kill_at_any_step_leaves_all_of_its_change_or_none)
{
    try_each_step(A_KILL);
}

TEST(so_does_a_second_kill_while_the_first_is_being_made_good)
{
    try_each_step(A_KILL_AND_ANOTHER);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failed_write_at_any_step_loses_nothing),
        cmocka_unit_test(nor_does_a_disk_that_is_full_from_any_step_to_the_end_of_that_change),
        cmocka_unit_test(a_kill_at_any_step_leaves_all_of_its_change_or_none),
        cmocka_unit_test(so_does_a_second_kill_while_the_first_is_being_made_good),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
