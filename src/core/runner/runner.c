#include "core/runner/runner.h"

enum runner_step runner_advance(struct runner *runner, const uint8_t held[SIM_MAX_SEATS])
{
    const enum runner_step step = runner->over ? RUNNER_OVER : runner->type->advance(runner, held);
    runner->waits +=
        step == RUNNER_WAITING && runner->tick > 0 && !runner->sim->outcome(runner->confirmed).over;
    return step;
}

void runner_pump(struct runner *runner)
{
    if (runner->type->pump != NULL) {
        runner->type->pump(runner);
    }
}

bool runner_seek(struct runner *runner, int64_t tick)
{
    if (runner->type->seek != NULL) {
        runner->type->seek(runner, tick);
    }
    return runner->type->seek != NULL;
}

void runner_free(struct runner *runner)
{
    if (runner != NULL) {
        runner->type->destroy(runner);
    }
}
