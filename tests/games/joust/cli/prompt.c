#include "games/joust/cli/prompt.h"

#include "support/scratch.h"
#include "support/testing.h"

#include <unistd.h>

int enter_folder(void **state)
{
    struct scratch *scratch = scratch_new();
    scratch_write(scratch, "hill/rush.bf", "(>)*8(>[-])*-1");
    scratch_write(scratch, "hill/wall.bfjoust", "(>(+)*9>(-)*9)*4(>(+)*4[-])*-1");
    scratch_write(scratch, "hill/shake", "(+)*-1");
    scratch_write(scratch, "hill/README.md", "[not a warrior");
    scratch_write(scratch, "broken.bf", ">>\n >>>> [-");
    scratch_write(scratch, "fall.bf", "+<");
    scratch_write(scratch, "pasted.bf", "(a remark) \xE2\x80\x93");
    *state = scratch;
    return chdir(scratch_path(scratch, ""));
}

int leave_folder(void **state)
{
    scratch_free(*state);
    return 0;
}

struct process run(const char *line, int status)
{
    const char *script = "bfjoust() { \"$0\" \"$@\"; }; eval \"$1\"";
    struct process process = PROCESS_RUN("/bin/sh", "-c", script, BFJOUST, line);
    if (process.status != status) {
        fail_msg("%s: status %d\n%s", line, process.status, buffer_text(&process.err));
    }
    return process;
}

void expect(const char *line, int status, const char *out, const char *err)
{
    struct process process = run(line, status);
    assert_string_equal(buffer_text(&process.out), out);
    assert_string_equal(buffer_text(&process.err), err);
    process_free(&process);
}

void expect_parts(const char *line, int status, const char *out, const char *err)
{
    struct process process = run(line, status);
    assert_contains(buffer_text(&process.out), out);
    assert_contains(buffer_text(&process.err), err);
    process_free(&process);
}
