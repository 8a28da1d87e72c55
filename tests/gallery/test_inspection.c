/* Each of the gallery's checks can fail. */
#include "core/ui/rig.h"
#include "gallery/inspection.h"

enum fault {
    SOUND,
    FAINT,
    CLIPPED,
    OVERLAPPING,
    PAINTED_OVER,
    SMALL_TEXT,
    CUT,
    LAST_LINE_CUT,
    NO_ROOM,
    BROKEN,
    SMALL_TARGET,
    TWINS,
    OUT_OF_REACH,
    TRAP,
    NO_BUTTON,
    NO_BAR,
};

static void paint(const void *context, const struct ui_place *place)
{
    const enum fault fault = *(const enum fault *)context;
    const struct rect rect = place->rect;
    struct text_style style = place->room.text;
    style.font = fault == SMALL_TEXT ? FONT_SMALL : style.font;
    text_draw(place->canvas, rect.x - (fault == CLIPPED), rect.y, style, "one");
    text_draw(place->canvas, rect.x, rect.y + FONT_LARGE_HEIGHT - (fault == OVERLAPPING), style,
              "two");
    if (fault == LAST_LINE_CUT) {
        text_draw_wrapped(place->canvas, (struct rect){rect.x + 100, rect.y, 40, rect.h}, style,
                          "more words than will fit" INSPECTION_MESSAGE_END);
    }
    if (fault == PAINTED_OVER) {
        canvas_fill(place->canvas, rect, THEME_PANEL);
    }
}

static void faulty(void *context, struct ui *ui)
{
    const enum fault fault = *(const enum fault *)context;
    ui_begin_with(ui, (struct ui_page){"Title", .bare = fault == NO_BAR});
    ui_text(ui, (struct ui_look){.colour = fault == FAINT ? THEME_EDGE : THEME_FAINT}, "Words");
    ui_picture(ui, (struct ui_box){.height = 40, .paint = paint, .context = context});
    ui_column(ui, (struct ui_box){
                      .widest = fault == CUT || fault == BROKEN || fault == NO_ROOM ? 24 : 0});
    ui_text(ui, (struct ui_look){.cut = fault != BROKEN}, "Message" INSPECTION_MESSAGE_END);
    ui_end(ui);
    ui_custom(ui, (struct ui_box){"area", .height = 40, .widest = fault == SMALL_TARGET ? 39 : 40},
              (struct ui_control){.arrows = true});
    ui_button(ui, fault == TWINS ? "area" : "button", "Button");
    if (fault == TRAP) {
        ui_focus(ui, "button");
    }
    ui_command(ui,
               (struct ui_command){"command", "Command",
                                   .action = fault == NO_BUTTON
                                                 ? 0
                                                 : action_bit(fault == OUT_OF_REACH || fault == TRAP
                                                                  ? ACTION_SWITCH
                                                                  : ACTION_EXTRA)});
}

static void draw(void *rig)
{
    rig_draw(rig);
}

static struct buffer inspect(enum fault fault, struct display display)
{
    struct rig *rig = rig_new(display, faulty, &fault);
    struct buffer faults = {0};
    inspection_of_tree(rig->ui, &faults);
    inspection_of_drawing(rig->ui, &rig->screen, &rig->fonts, draw, rig, &faults);
    rig_free(rig);
    return faults;
}

TEST(a_sound_screen_has_no_fault)
{
    assert_int_equal(inspect(SOUND, rig_phone).size, 0);
    assert_int_equal(inspect(SOUND, rig_desktop).size, 0);
}

TEST(each_fault_is_found)
{
    static const char *const reports[] = {
        [FAINT] = "\"Words\" has too little contrast",
        [CLIPPED] = "\"one\" is clipped",
        [OVERLAPPING] = "\"two\" overlaps \"one\"",
        [PAINTED_OVER] = "\"one\" is painted over",
        [SMALL_TEXT] = "\"one\" is too small to read",
        [CUT] = "is cut short",
        [LAST_LINE_CUT] = "\"word\" is cut short",
        [NO_ROOM] = "has no room",
        [BROKEN] = "a word is broken",
        [SMALL_TARGET] = "\"area\" is too small a target",
        [TWINS] = "two things have the id \"area\"",
        [OUT_OF_REACH] = "cannot reach \"button\"",
        [TRAP] = "cannot leave \"area\"",
        [NO_BUTTON] = "a pad cannot give \"command\"",
        [NO_BAR] = "a finger cannot give \"command\"",
    };
    for (enum fault fault = FAINT; fault < COUNT_OF(reports); fault++) {
        struct buffer faults = inspect(fault, fault == NO_BUTTON ? rig_desktop : rig_phone);
        assert_contains(buffer_text(&faults), reports[fault]);
        buffer_free(&faults);
    }
}

static void one_sided(void *context, struct ui *ui)
{
    (void)context;
    ui_begin(ui, "Title");
    if (ui_room(ui).touch) {
        ui_command(ui,
                   (struct ui_command){"back", "Back", action_bit(ACTION_BACK), .shortcut = true});
    } else {
        ui_button_with(ui, (struct ui_button){"back", "Back", .pointer_only = true});
    }
}

TEST(a_screen_that_only_one_kind_of_device_can_leave_is_found)
{
    for (int touch = 0; touch <= 1; touch++) {
        struct rig *rig = rig_new(touch ? rig_phone : rig_desktop, one_sided, NULL);
        struct buffer faults = {0};
        inspection_of_tree(rig->ui, &faults);
        assert_contains(buffer_text(&faults),
                        touch ? "a finger can do nothing" : "a pad can do nothing");
        buffer_free(&faults);
        rig_free(rig);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sound_screen_has_no_fault),
        cmocka_unit_test(each_fault_is_found),
        cmocka_unit_test(a_screen_that_only_one_kind_of_device_can_leave_is_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
