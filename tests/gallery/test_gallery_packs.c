#include "arcade/sofa.h"
#include "gallery/gallery.h"
#include "games/volleyring/packs/drawing.h"

#include <stdio.h>

TEST(a_download_its_list_and_its_poses)
{
    struct sofa sofa = sofa_start(1);
    driver_drop(sofa.driver, drawing_download(sofa.scratch));
    driver_await_id(sofa.driver, "pose-stand");
    gallery_shot(sofa.driver, "pack_preview", NULL);
    driver_choose(sofa.driver, 0, "pose-run");
    gallery_shot(sofa.driver, "pack_poses", NULL);
    driver_choose(sofa.driver, 0, "back");
    driver_choose(sofa.driver, 0, "picture");
    gallery_shot(sofa.driver, "pack_preview", "list");
    driver_choose(sofa.driver, 0, "finds-9");
    driver_await_id(sofa.driver, "kind");
    gallery_shot(sofa.driver, "pack_preview", "court");
    sofa_end(&sofa);
}

TEST(a_doubted_pack_with_a_long_name_and_a_court)
{
    struct sofa sofa = sofa_start(1);
    const char *name = "The Red Robin of the Far Northern Hedgerows, second version";
    const char *folder = scratch_path(sofa.scratch, name);
    char file[128];
    snprintf(file, sizeof file, "%s/player.png", name);
    drawing_save(sofa.scratch, file,
                 drawing_sheet((struct drawing){{16, 16}, .columns = 8, .rows = 2}));
    snprintf(file, sizeof file, "%s/court.png", name);
    drawing_save(sofa.scratch, file, drawing_court(160, 90));
    driver_drop(sofa.driver, folder);
    driver_await_id(sofa.driver, "pose-stand");
    gallery_shot(sofa.driver, "pack_preview", "doubted");
    sofa_end(&sofa);
}

TEST(a_large_sheet_and_a_bad_one)
{
    struct sofa sofa = sofa_start(1);
    drawing_save(sofa.scratch, "flock/all.png",
                 drawing_sheet((struct drawing){{16, 16}, .columns = 24, .rows = 21}));
    scratch_write(sofa.scratch, "flock/torn.png", "GIF89a");
    driver_drop(sofa.driver, scratch_path(sofa.scratch, "flock"));
    driver_await_id(sofa.driver, "pose-stand");
    driver_choose(sofa.driver, 0, "pose-run");
    gallery_shot(sofa.driver, "pack_poses", "large");
    driver_choose(sofa.driver, 0, "back");
    driver_step(sofa.driver, 0, "picture", 1);
    driver_await_id(sofa.driver, "fault");
    gallery_shot(sofa.driver, "pack_preview", "bad");
    sofa_end(&sofa);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest walks[] = {
        cmocka_unit_test(a_download_its_list_and_its_poses),
        cmocka_unit_test(a_doubted_pack_with_a_long_name_and_a_court),
        cmocka_unit_test(a_large_sheet_and_a_bad_one),
    };
    return gallery_main(argc, argv, walks, COUNT_OF(walks));
}
