/* See support/win32/posix.h. */
#define waitpid(...) posix_lacking("fork", __VA_ARGS__)
#define WIFEXITED(status) (status)
#define WEXITSTATUS(status) (status)
#define WIFSIGNALED(status) (status)
#define WTERMSIG(status) (status)
