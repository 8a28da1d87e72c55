/* Every screen and dialog, on every kind of display.
 *
 * A part of the gallery is a test program whose tests walk through the arcade, and take a shot of
 * each thing that they come to. It runs once in English and once in the pseudo-language, so a walk
 * waits for ids and scenes, and not for words. A shot lays the screen out at each size and in both
 * sizes of text, and inspects it. With `--out FOLDER` it saves pictures too: see scripts/gallery.
 */
#ifndef TESTS_GALLERY_GALLERY_H
#define TESTS_GALLERY_GALLERY_H

#include "support/driver.h"

/* Names in six scripts, the longest name that there can be, and one of a single letter. */
enum { GALLERY_NAME_COUNT = 8 };
extern const char *const gallery_names[GALLERY_NAME_COUNT];

/* `scene` must be the name of the top scene, as a literal: check_whole.cmake reads these calls, so
 * that no screen escapes. `state` tells shots of one scene apart, and may be NULL. */
void gallery_shot(struct driver *driver, const char *scene, const char *state);

/* In its place, while a dialog that has an id is open. That must be a literal too. */
void gallery_dialog(struct driver *driver, const char *scene, const char *id, const char *state);

int gallery_main(int argc, char **argv, const struct CMUnitTest *walks, size_t count);

#endif
