#include "arcade/storage/faults.h"

#include "core/os/file.h"

#include <stdio.h>

bool faulty_write(const char *path, const void *bytes, size_t size,
                  struct error *error) __asm__("__wrap_file_write");
bool faulty_rename(const char *from, const char *to,
                   struct error *error) __asm__("__wrap_file_rename");
bool faulty_remove(const char *path, struct error *error) __asm__("__wrap_file_remove");
bool real_rename(const char *from, const char *to,
                 struct error *error) __asm__("__real_file_rename");
bool real_remove(const char *path, struct error *error) __asm__("__real_file_remove");

static int steps_taken;
static int faulty_step = -1;
static enum fault planned;

void faults_plan(enum fault fault, int steps)
{
    planned = fault;
    faulty_step = steps_taken + steps;
}

bool faults_end(void)
{
    const bool came = faulty_step >= 0 && steps_taken > faulty_step;
    faulty_step = -1;
    return came;
}

int faults_steps(void)
{
    return steps_taken;
}

static bool step(const char *path, struct error *error)
{
    const int number = steps_taken++;
    const bool fails = planned == FAULT_ONE_WRITE ? number == faulty_step : number >= faulty_step;
    return faulty_step < 0 || !fails || ERROR_FAIL(error, "%s: the disk has failed", path);
}

/* Without the real one's wait for the disk, which would be most of the tests' time. */
bool faulty_write(const char *path, const void *bytes, size_t size, struct error *error)
{
    if (!step(path, error)) {
        return false;
    }
    FILE *file = fopen(path, "wb");
    if (file == NULL) {
        return ERROR_FAIL_ERRNO(error, path, "cannot write");
    }
    const bool written = fwrite(bytes, 1, size, file) == size;
    return (fclose(file) == 0 && written) || ERROR_FAIL_ERRNO(error, path, "cannot write");
}

bool faulty_rename(const char *from, const char *to, struct error *error)
{
    return step(from, error) && real_rename(from, to, error);
}

bool faulty_remove(const char *path, struct error *error)
{
    return step(path, error) && real_remove(path, error);
}
