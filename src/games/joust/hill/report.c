#include "games/joust/hill/report.h"

#include "core/os/console.h"

#include <string.h>

void report_name(FILE *stream, const char *name)
{
    struct buffer safe = {0};
    utf8_append_printable(&safe, name, strlen(name));
    fputs(buffer_text(&safe), stream);
    buffer_free(&safe);
}

void report_error(const char *program, const char *message)
{
    fprintf(stderr, "%s: ", program);
    report_name(stderr, message);
    fputs("\n", stderr);
}

void report_diagnostic(const char *path, const struct diagnostic *diagnostic)
{
    struct buffer text = {0};
    diagnostic_format(&text, path, diagnostic);
    console_report(text.data);
    buffer_free(&text);
}

void report_rejects(const struct roster *roster)
{
    for (size_t i = 0; i < roster->reject_count; i++) {
        report_diagnostic(roster->rejects[i].path, &roster->rejects[i].error);
    }
}

static void report_rest(const char *path, const struct warrior *warrior, enum diagnostic_kind kind,
                        const char *what)
{
    const size_t total = warrior_warning_total(warrior, kind);
    if (total > WARRIOR_MAX_WARNINGS) {
        report_name(stderr, path);
        fprintf(stderr, ": warning: %zu %s in all; only the first %d are shown\n", total, what,
                WARRIOR_MAX_WARNINGS);
    }
}

void report_warnings(const char *path, const struct warrior *warrior, bool thorough)
{
    size_t count = 0;
    const struct diagnostic *warnings = warrior_warnings(warrior, &count);
    for (size_t i = 0; i < count; i++) {
        if (thorough || warnings[i].kind == DIAGNOSTIC_LOOKALIKE) {
            report_diagnostic(path, &warnings[i]);
        }
    }
    report_rest(path, warrior, DIAGNOSTIC_LOOKALIKE, "typographic characters");
    if (thorough) {
        report_rest(path, warrior, DIAGNOSTIC_NO_COUNT, "groups with no count");
    }
}

struct warrior *report_load(const char *path, const struct joust_rules *rules, bool thorough)
{
    struct diagnostic error;
    struct warrior *warrior = roster_load_file(path, rules, &error);
    if (warrior == NULL) {
        report_diagnostic(path, &error);
    } else {
        report_warnings(path, warrior, thorough);
    }
    return warrior;
}
