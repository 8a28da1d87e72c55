#include "core/app/outline.h"

#include "core/gfx/placement.h"
#include "core/runner/runner.h"
#include "core/ui/focus.h"

#include <cJSON.h>

static cJSON *outline_node(const struct ui *ui, const struct ui_node *node,
                           const struct placement *placement)
{
    const struct rect place = placement_project(placement, node->rect);
    const int sides[] = {place.x, place.y, place.w, place.h};
    const char *words = node->kind == UI_TEXT ? node->text : node->box.words;
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "id", node->box.id != NULL ? node->box.id : "");
    cJSON_AddStringToObject(object, "text", words != NULL ? words : "");
    cJSON_AddItemToObject(object, "rect", cJSON_CreateIntArray(sides, COUNT_OF(sides)));
    cJSON_AddNumberToObject(object, "index", (double)(node - ui->nodes));
    cJSON_AddNumberToObject(object, "parent", node->parent);
    cJSON_AddBoolToObject(object, "scrolls", node->most_scroll > 0);
    cJSON_AddBoolToObject(object, "focused", node == focus_node(ui, UI_SHARED_FOCUS));
    return object;
}

static cJSON *outline_match(const struct runner *runner)
{
    const struct sim_outcome outcome = runner->sim->outcome(runner->confirmed);
    const int score[] = {outcome.score[0], outcome.score[1]};
    cJSON *object = cJSON_CreateObject();
    cJSON_AddNumberToObject(object, "tick", runner->tick);
    cJSON_AddNumberToObject(object, "waits", runner->waits);
    cJSON_AddItemToObject(object, "score", cJSON_CreateIntArray(score, COUNT_OF(score)));
    cJSON_AddBoolToObject(object, "over", runner->over);
    return object;
}

char *outline_of(const struct stack *stack, const struct screen *screen)
{
    stack_describe(stack);
    const struct scene *scene = stack_top(stack);
    const struct ui *ui = scene->ui;
    const struct placement placement = placement_of(screen);
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "scene", scene->type->name);
    cJSON_AddBoolToObject(object, "touch", screen->display.touch);
    cJSON_AddNumberToObject(object, "covered", screen->display.covered);
    if (scene->runner != NULL) {
        cJSON_AddItemToObject(object, "match", outline_match(scene->runner));
    }
    cJSON *nodes = cJSON_AddArrayToObject(object, "nodes");
    for (int i = 0; ui != NULL && i < ui->count; i++) {
        if (ui->nodes[i].layer == ui->top) {
            cJSON_AddItemToArray(nodes, outline_node(ui, &ui->nodes[i], &placement));
        }
    }
    char *text = cJSON_PrintUnformatted(object);
    cJSON_Delete(object);
    return text;
}
