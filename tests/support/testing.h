/* cmocka, with the headers that it needs first, and the assertions that it lacks. */
#ifndef TESTS_SUPPORT_TESTING_H
#define TESTS_SUPPORT_TESTING_H

#include "core/base/common.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

/* The exit status with which a test program tells CTest that it was skipped. */
enum { TESTING_SKIPPED = 77 };

/* Defines a test that has no use for cmocka's state. */
#define TEST(name) static void name(void **cmocka_state __attribute__((unused)))

#define assert_contains(text, part) testing_contains(text, part, true, __FILE__, __LINE__)
#define assert_lacks(text, part) testing_contains(text, part, false, __FILE__, __LINE__)

void testing_contains(const char *text, const char *part, bool expected, const char *file,
                      int line);

/* On Windows, skips the rest of the test and says what is lacking. See support/win32/posix.h. */
void testing_needs_posix(const char *what);

/* Under qemu, skips the rest of the test, and says what the emulator does not do. */
void testing_needs_real_processor(const char *what);

/* What a libFuzzer harness defines. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#endif
