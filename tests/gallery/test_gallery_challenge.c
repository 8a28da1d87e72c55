/* Today's challenge, on days that never change. */
#include "arcade/kickoff.h"
#include "core/shell/tour/challenge.h"
#include "core/shell/tour/challenge_page.h"
#include "gallery/gallery.h"

static int32_t day = 20270101;

static int32_t today(void)
{
    return day;
}

TEST(before_anyone_has_tried_and_after_all_have)
{
    struct sofa sofa = sofa_start(1);
    struct services *services = driver_services(sofa.driver);
    struct traveller traveller = traveller_make(services, DEVICE_FIRST_PAD);
    kickoff_open(&sofa, challenge_page_new(&traveller, today, NULL));
    driver_run(sofa.driver, 100);
    gallery_shot(sofa.driver, "challenge", "new");
    day++;
    for (int i = 0; i <= GALLERY_NAME_COUNT; i++) {
        int player = PLAYERS_GUEST;
        struct error error;
        assert_true(i == GALLERY_NAME_COUNT ||
                    players_set_name(services->store, &player, gallery_names[i], &error));
        challenge_submit(services->store, player, day,
                         &(struct challenge_result){{7, 1 + (i + 2) % 6}, .ticks = 4000 + 300 * i});
    }
    kickoff_open(&sofa, challenge_page_new(&traveller, today, NULL));
    driver_run(sofa.driver, 30);
    gallery_shot(sofa.driver, "challenge", "won");
    sofa_end(&sofa);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest walks[] = {
        cmocka_unit_test(before_anyone_has_tried_and_after_all_have)};
    return gallery_main(argc, argv, walks, COUNT_OF(walks));
}
