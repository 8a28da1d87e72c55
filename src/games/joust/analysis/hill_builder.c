#include "games/joust/analysis/hill_builder.h"

#include "core/base/memory.h"
#include "core/os/file.h"
#include "games/joust/hill/club/charter.h"
#include "games/joust/hill/house.h"

#include <stdlib.h>
#include <string.h>

struct hill_builder *hill_builder_new(struct hill_request request)
{
    struct hill_builder *builder = memory_new(1, sizeof *builder);
    struct charter charter;
    charter_find(request.folder, request.rules, &charter);
    builder->rules = request.rules;
    builder->method = charter.method;
    builder->except = request.except != NULL ? memory_string(request.except) : NULL;
    builder->house = request.house;
    builder->house_if_empty = request.house_if_empty;
    builder->guest = request.guest != NULL ? warrior_retain(request.guest) : NULL;
    builder->loader = roster_loader_new(&request.folder, request.folder != NULL, request.rules);
    return builder;
}

void hill_builder_free(struct hill_builder *builder)
{
    if (builder == NULL) {
        return;
    }
    if (builder->loader != NULL) {
        roster_loader_end(builder->loader, &builder->roster, &builder->refusal);
    }
    hill_free(tournament_end(builder->tournament));
    hill_free(builder->hill);
    roster_free(&builder->roster);
    warrior_release(builder->guest);
    free(builder->except);
    free(builder);
}

static void leave_out(struct roster *roster, const char *path)
{
    const struct file_info unwanted = file_inspect(path);
    size_t kept = 0;
    for (size_t i = 0; i < roster->count; i++) {
        const struct file_info info = file_inspect(roster->paths[i]);
        if (file_is_same(&info, &unwanted)) {
            warrior_release(roster->warriors[i]);
            free(roster->paths[i]);
        } else {
            roster->warriors[kept] = roster->warriors[i];
            roster->paths[kept++] = roster->paths[i];
        }
    }
    roster->count = kept;
}

static void add_bundled(struct hill_builder *builder)
{
    struct roster *roster = &builder->roster;
    if (builder->guest != NULL) {
        roster_add(roster, warrior_retain(builder->guest), NULL);
    }
    builder->was_empty = roster->count == 0 && !builder->house && builder->house_if_empty;
    if (builder->house || builder->was_empty) {
        struct roster house = house_hill(builder->rules);
        for (size_t i = 0; i < house.count; i++) {
            roster_add(roster, warrior_retain(house.warriors[i]), NULL);
        }
        roster_free(&house);
    }
}

/* Returns whether it was renamed, which takes as long as parsing it. */
static bool rename_if_needed(struct roster *roster, size_t index)
{
    if (roster->paths[index] != NULL) {
        return roster_shorten_name(roster, index);
    }
    const char *name = warrior_name(roster->warriors[index]);
    for (size_t other = 0; other < index; other++) {
        if (strcmp(warrior_name(roster->warriors[other]), name) == 0) {
            char *longer = memory_printf("%s (house)", name);
            roster_rename(roster, index, longer);
            free(longer);
            return true;
        }
    }
    return false;
}

bool hill_builder_load_step(struct job *job, void *context)
{
    struct hill_builder *builder = context;
    if (builder->loader != NULL) {
        if (!roster_loader_step(job, builder->loader)) {
            return false;
        }
        roster_loader_end(builder->loader, &builder->roster, &builder->refusal);
        builder->loader = NULL;
        if (builder->except != NULL) {
            leave_out(&builder->roster, builder->except);
        }
        add_bundled(builder);
    }
    while (builder->named < builder->roster.count) {
        if (rename_if_needed(&builder->roster, builder->named++)) {
            return false;
        }
    }
    return true;
}

bool hill_builder_step(struct job *job, void *context)
{
    struct hill_builder *builder = context;
    const struct roster *roster = &builder->roster;
    if (!hill_builder_load_step(job, builder)) {
        return false;
    }
    if (roster->count == 0 || builder->hill != NULL) {
        return true;
    }
    if (builder->tournament == NULL) {
        const struct joust_plan plan = joust_plan_make(builder->rules, 0);
        builder->tournament =
            tournament_new(roster->warriors, roster->count, &plan, builder->method);
    }
    if (tournament_step(job, builder->tournament)) {
        builder->hill = tournament_end(builder->tournament);
        builder->tournament = NULL;
    }
    return builder->hill != NULL;
}
