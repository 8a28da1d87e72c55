#include "arcade/sofa.h"
#include "core/app/app.h"
#include "core/scene/text_entry.h"
#include "gallery/gallery.h"

static void ask(struct driver *driver, struct text_entry request)
{
    stack_apply(&driver_app(driver)->arcade->stack,
                scene_push(text_entry_new(driver_services(driver), request)));
    driver_run(driver, 1);
}

TEST(a_name_a_path_and_a_number)
{
    struct sofa sofa = sofa_start(1);
    struct driver *driver = sofa.driver;
    ask(driver, (struct text_entry){_("Your name"), .text = "Łukasz ", .longest = 15});
    devices_draft(driver_services(driver)->devices, "やまだ");
    gallery_shot(driver, "text entry", NULL);
    devices_draft(driver_services(driver)->devices, "");
    driver_type(driver, "WWWWWWWWW");
    driver_step(driver, 0, "pages", -2);
    gallery_shot(driver, "text entry", "full");
    driver_choose(driver, 0, "back");

    ask(driver, (struct text_entry){_("Go to a folder"), _("Type or paste its path."), _("Go"),
                                    "/home/Олена/Documents/warriors of 山田 and Νίκος/old ones",
                                    .selected = true, .verbatim = true});
    driver_step(driver, 0, "pages", 2);
    gallery_shot(driver, "text entry", "path");
    driver_choose(driver, 0, "back");

    ask(driver, (struct text_entry){_("Go to a cycle"), .verb = _("Go"), "4096", .selected = true,
                                    .highest = 100000});
    gallery_shot(driver, "text entry", "number");
    sofa_end(&sofa);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest walks[] = {cmocka_unit_test(a_name_a_path_and_a_number)};
    return gallery_main(argc, argv, walks, COUNT_OF(walks));
}
