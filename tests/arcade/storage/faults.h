/* Makes the disk fail at a chosen step. A step is a call of file_write, file_rename or file_remove,
 * each of which is atomic; the linker sends them here. */
#ifndef TESTS_ARCADE_STORAGE_FAULTS_H
#define TESTS_ARCADE_STORAGE_FAULTS_H

#include "core/base/common.h"

enum fault {
    FAULT_ONE_WRITE,
    FAULT_ALL_WRITES, /* From that step on. To the disk, that is also what a kill is. */
};

/* The fault comes after so many more steps. */
void faults_plan(enum fault fault, int steps);

/* Ends the plan, and returns whether the fault came. */
bool faults_end(void);

/* How many steps have been asked for in all. */
int faults_steps(void);

#endif
