#include "games/joust/ui/workshop/namer.h"

#include "core/base/memory.h"
#include "core/scene/menu.h"
#include "core/scene/theme.h"
#include "games/joust/ui/editor/keys.h"
#include "games/joust/ui/editor/pane.h"
#include "games/joust/ui/parts/library.h"

#include <stdlib.h>
#include <string.h>

enum {
    INSIDE_WIDTH = 364,
    FIELD_HEIGHT = PANE_ROW_HEIGHT + 2 * THEME_GAP,
    INSIDE_HEIGHT = FIELD_HEIGHT + THEME_MARGIN + FONT_SMALL_HEIGHT,
};

struct namer {
    struct scene scene;
    struct pane pane;
    struct editor editor;
    struct error objection; /* Empty for none. */
    char **path;
};

static struct scene_change namer_update(struct scene *scene, const struct input *input)
{
    struct namer *namer = (struct namer *)scene;
    bool agreed = input_pressed(input, ACTION_CONFIRM);
    pane_update(&namer->pane, &namer->editor, input);
    for (size_t i = 0; i < input->stroke_count && !agreed; i++) {
        agreed = input->strokes[i].key == STROKE_ENTER;
        namer->objection.message[0] = '\0';
        if (!agreed && !keys_apply(&namer->editor, input->strokes[i], scene->host->desktop)) {
            error_format(&namer->objection, "That is too long for a name.");
        }
    }
    if (agreed) {
        *namer->path =
            library_new_path(scene->host->store, namer->editor.text.data, &namer->objection);
        if (*namer->path != NULL) {
            return scene_pop();
        }
        host_play(scene->host, HOST_SOUND_REFUSE);
    }
    if (input_pressed(input, ACTION_BACK)) {
        host_play(scene->host, HOST_SOUND_BACK);
        return scene_pop();
    }
    return scene_stay();
}

static void namer_draw(const struct scene *scene, struct screen *screen)
{
    const struct namer *namer = (const struct namer *)scene;
    struct canvas *canvas = &screen->canvas;
    const struct rect field = rect_inset(namer->pane.area, -THEME_GAP);
    const bool objecting = namer->objection.message[0] != '\0';
    theme_window(canvas, theme_window_rect(INSIDE_WIDTH, INSIDE_HEIGHT), "Save as", THEME_GOLD);
    theme_box(canvas, field, THEME_BACKGROUND);
    pane_draw(&namer->pane, canvas, &namer->editor, &(struct pane_marks){.cursor = true});
    text_draw(canvas, field.x, field.y + field.h + THEME_MARGIN,
              (struct text_style){objecting ? THEME_BAD : THEME_DIM, .max_width = field.w},
              objecting ? namer->objection.message : "It joins your hill, in the folder warriors.");
}

static void namer_hints(const struct scene *scene, struct hints *hints)
{
    (void)scene;
    hints_add_shortcut(hints, ACTION_CONFIRM, "Enter", "save");
    hints_add(hints, ACTION_BACK, "cancel");
}

static void namer_destroy(struct scene *scene)
{
    editor_free(&((struct namer *)scene)->editor);
    free(scene);
}

static const struct scene_type namer_type = {.name = "save as",
                                             .overlay = true,
                                             .update = namer_update,
                                             .draw = namer_draw,
                                             .hints = namer_hints,
                                             .destroy = namer_destroy};

struct scene *namer_open(struct host *host, const char *wanted, char **path)
{
    struct namer *namer = memory_new(1, sizeof *namer);
    namer->scene = (struct scene){&namer_type, host, .still = true, .typing = true};
    namer->path = path;

    struct rect field = menu_at_foot(theme_window_rect(INSIDE_WIDTH, INSIDE_HEIGHT), INSIDE_HEIGHT);
    field.h = FIELD_HEIGHT;
    namer->pane = (struct pane){.area = rect_inset(field, THEME_GAP), .bare = true};
    char *name = library_free_name(host->store, wanted);
    namer->editor = editor_make(pane_shape(&namer->pane, LIBRARY_MAX_NAME), name, strlen(name));
    editor_select_all(&namer->editor);
    free(name);
    return &namer->scene;
}
