/* Where every program starts on Windows. It gives main what it has on other systems: arguments in
 * UTF-8, and standard streams that reach the console and change no byte. */
#include "core/base/memory.h"
#include "core/os/win32/win32.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv);
int wmain(int argc, wchar_t **wide);

/* A console program's shell leaves patterns such as *.bfjoust for the program to expand. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming): MinGW's name. */
int _dowildcard = -1;

static UINT code_page_before;

static void restore_code_page(void)
{
    fflush(stdout);
    SetConsoleOutputCP(code_page_before);
}

static bool is_open(FILE *stream)
{
    return _fileno(stream) >= 0 && GetFileType(win32_stream_handle(stream)) != FILE_TYPE_UNKNOWN;
}

/* The arcade is a windowed program, so that a double click opens no console. Run from a console, it
 * has only the streams that were redirected, and must ask for the rest. */
static void connect_streams(void)
{
    FILE *const streams[] = {stdout, stderr};
    const bool redirected[] = {is_open(stdout), is_open(stderr)};
    const bool has_console = AttachConsole(ATTACH_PARENT_PROCESS) || GetConsoleOutputCP() != 0;
    for (size_t i = 0; i < COUNT_OF(streams); i++) {
        DWORD mode = 0;
        if (!redirected[i] && freopen(has_console ? "CONOUT$" : "NUL", "w+", streams[i]) == NULL) {
            continue;
        }
        if (!GetConsoleMode(win32_stream_handle(streams[i]), &mode)) {
            _setmode(_fileno(streams[i]), _O_BINARY);
        }
    }
    setvbuf(stderr, NULL, _IONBF, 0);
    if (has_console) {
        code_page_before = GetConsoleOutputCP();
        SetConsoleOutputCP(CP_UTF8);
        atexit(restore_code_page);
    }
}

int wmain(int argc, wchar_t **wide)
{
    connect_streams();
    char **argv = memory_new((size_t)argc + 1, sizeof *argv);
    for (int i = 0; i < argc; i++) {
        argv[i] = win32_narrow(wide[i]);
    }
    return main(argc, argv);
}
