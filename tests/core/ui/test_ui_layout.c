#include "core/base/rng.h"
#include "core/ui/question.h"
#include "core/ui/rig.h"

static void two_panels(void *context, struct ui *ui)
{
    (void)context;
    ui_begin(ui, "Title");
    ui_split(ui, (struct ui_box){.grow = 1});
    ui_panel(ui, "One", (struct ui_box){"one", ui_cells(ui, 30), .grow = 1});
    ui_end(ui);
    ui_panel(ui, "Two", (struct ui_box){"two", ui_cells(ui, 30), .grow = 2});
    ui_end(ui);
    ui_end(ui);
    ui_back(ui);
}

TEST(a_split_stands_side_by_side_where_it_can_and_else_stacks)
{
    struct rig *rig = rig_new(rig_desktop, two_panels, NULL);
    struct rect one = rig_node(rig, "one")->rect;
    struct rect two = rig_node(rig, "two")->rect;
    assert_int_equal(one.y, two.y);
    assert_true(one.x + one.w < two.x && one.w < two.w);

    screen_show_on(&rig->screen, rig_phone);
    rig_describe(rig);
    one = rig_node(rig, "one")->rect;
    two = rig_node(rig, "two")->rect;
    assert_int_equal(one.x, two.x);
    assert_int_equal(one.w, two.w);
    assert_true(one.y + one.h < two.y && one.h < two.h);
    rig_free(rig);
}

TEST(a_notice_takes_room_of_its_own)
{
    struct rig *rig = rig_new(rig_desktop, two_panels, NULL);
    rig->notice = "Something has happened";
    rig_describe(rig);
    const struct rect notice = rig_node(rig, "notice")->rect;
    assert_false(rect_empty(notice));
    assert_true(rect_empty(rect_intersect(notice, rig_node(rig, "one")->rect)));
    assert_true(rect_empty(rect_intersect(notice, rig_node(rig, "back")->rect)));
    rig_free(rig);
}

static void four_cards(void *context, struct ui *ui)
{
    ui_begin(ui, NULL);
    ui_grid(ui, (struct ui_box){0});
    for (int i = 0; i < 4; i++) {
        ui_picture(ui, (struct ui_box){ui_format(ui, "card-%d", i), ui_cells(ui, *(int *)context),
                                       .height = 9});
    }
    ui_end(ui);
}

TEST(a_grid_with_room_for_three_of_four_makes_two_lines_of_two)
{
    int width = 30;
    struct rig *rig = rig_new(rig_desktop, four_cards, &width);
    assert_int_equal(rig_node(rig, "card-1")->line, 0);
    assert_int_equal(rig_node(rig, "card-2")->line, 1);
    width = 20;
    rig_describe(rig);
    assert_int_equal(rig_node(rig, "card-3")->line, 0);
    rig_free(rig);
}

/* Boxes of every kind, up to three deep, with words and buttons in them. */
static void anything(void *context, struct ui *ui)
{
    static void (*const boxes[])(struct ui *, struct ui_box) = {ui_column, ui_row, ui_split,
                                                                ui_grid, ui_flow};
    static const char *const words[] = {"a", "two words",
                                        "a line that is long enough to wrap somewhere, on a phone"};
    struct rng rng = rng_make(*(const uint64_t *)context, 0);
    ui_begin(ui, "Title");
    for (int i = 0, depth = 0; i < 30; i++) {
        const int roll = rng_range(&rng, 0, 9);
        const char *id = ui_format(ui, "part-%d", i);
        const char *text = words[rng_range(&rng, 0, COUNT_OF(words) - 1)];
        const int grow = rng_range(&rng, 0, 2);
        const int width = rng_range(&rng, 0, 3) * 40;
        if (roll < 3 && depth < 3) {
            boxes[rng_range(&rng, 0, COUNT_OF(boxes) - 1)](
                ui, (struct ui_box){id, width, .grow = grow, .scrolls = roll == 0});
            depth++;
        } else if (roll < 5 && depth > 0) {
            ui_end(ui);
            depth--;
        } else if (roll < 7) {
            ui_button(ui, id, text);
        } else {
            ui_text(ui, (struct ui_look){.grow = grow}, text);
        }
    }
}

static void assert_apart(const struct ui *ui, const struct ui_node *parent)
{
    UI_EACH_CHILD(ui, parent, child) {
        const struct rect rect = child->rect;
        assert_true(rect.y >= parent->rect.y - parent->scroll);
        assert_true(rect.y + rect.h <=
                    parent->rect.y + parent->rect.h + parent->most_scroll - parent->scroll);
        for (const struct ui_node *later = ui_node_at(ui, child->next); later != NULL;
             later = ui_node_at(ui, later->next)) {
            assert_true(rect_empty(rect_intersect(rect, later->rect)));
        }
    }
}

static struct display any_display(struct rng *rng)
{
    struct display display = {.density = 100};
    display.width = rng_range(rng, 360, 1400);
    display.height = rng_range(rng, 360, 900);
    display.touch = rng_range(rng, 0, 2) == 0;
    display.large_text = rng_range(rng, 0, 1) == 0;
    return display;
}

TEST(whatever_a_screen_holds_it_settles_and_nothing_overlaps_or_spills_over)
{
    struct rng rng = rng_make(1, 0);
    for (uint64_t seed = 0; seed < 300; seed++) {
        struct rig *rig = rig_new(any_display(&rng), anything, &seed);
        assert_false(rig->ui->unsettled);
        for (int i = 0; i < rig->ui->count; i++) {
            assert_apart(rig->ui, &rig->ui->nodes[i]);
        }
        rig_free(rig);
    }
}

static void anything_with_a_list(void *context, struct ui *ui)
{
    static int selected;
    static bool asking;
    anything(context, ui);
    const int count = (int)(*(const uint64_t *)context % 3 * 40);
    const struct ui_rows rows =
        ui_list(ui, (struct ui_list){{"list", .grow = 1}, .count = count}, &selected);
    for (int i = rows.first; i < rows.end; i++) {
        ui_list_row(ui, i);
        ui_text(ui, UI_BODY, i % 7 == 0 ? "a row with more words than most" : "a row");
        ui_end(ui);
    }
    ui_end(ui);
    asking |= ui_action(ui, "ask", ACTION_EXTRA, "Ask");
    asking = asking && ui_ask(ui, (struct ui_question){"sure", "Sure?", .text = "Words",
                                                       .yes = "Yes"}) == UI_UNANSWERED;
}

static void do_anything(struct rig *rig, struct rng *rng)
{
    const int x = rng_range(rng, 0, rig->screen.canvas.width);
    const int y = rng_range(rng, 0, rig->screen.canvas.height);
    const int roll = rng_range(rng, 0, 19);
    if (roll < 8) {
        rig_press(rig, DEVICE_FIRST_PAD, (enum action)rng_range(rng, 0, ACTION_COUNT - 1));
    } else if (roll < 14) {
        rig_finger(rig, roll % 2, x, y, roll < 11);
    } else if (roll < 19) {
        rig->input.active = true;
        rig->input.mouse = (struct mouse){x, y, true, roll < 16, roll < 17, x, y, roll % 3 - 1};
        rig_tick(rig, 1);
    } else {
        screen_show_on(&rig->screen, any_display(rng));
        rig_describe(rig);
    }
}

TEST(whatever_is_done_to_a_screen_it_settles_and_keeps_a_focus)
{
    struct rng rng = rng_make(2, 0);
    for (uint64_t seed = 0; seed < 60; seed++) {
        struct rig *rig = rig_new(any_display(&rng), anything_with_a_list, &seed);
        for (int step = 0; step < 100; step++) {
            do_anything(rig, &rng);
            assert_false(rig->ui->unsettled);
            assert_true(rig_node(rig, rig_focus(rig, DEVICE_FIRST_PAD))->focusable);
        }
        rig_free(rig);
    }
}

/* With its wide row in view it must stack, and is then too short to show that row. */
static void uneven_list(void *selected, struct ui *ui)
{
    ui_begin(ui, NULL);
    ui_split(ui, (struct ui_box){.grow = 1});
    const struct ui_rows rows =
        ui_list(ui, (struct ui_list){{"list", .grow = 1}, .count = 100}, selected);
    for (int i = rows.first; i < rows.end; i++) {
        ui_list_row(ui, i);
        ui_picture(ui, (struct ui_box){.width = ui_cells(ui, i == 20 ? 70 : 10)});
        ui_end(ui);
    }
    ui_end(ui);
    ui_picture(ui, (struct ui_box){.width = ui_cells(ui, 50), .grow = 1});
    ui_end(ui);
}

TEST(a_list_settles_though_its_rows_differ_in_width)
{
    struct rig *rig = rig_new(rig_desktop, uneven_list, &(int){0});
    assert_false(rig->ui->unsettled);
    rig_free(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_split_stands_side_by_side_where_it_can_and_else_stacks),
        cmocka_unit_test(a_notice_takes_room_of_its_own),
        cmocka_unit_test(a_grid_with_room_for_three_of_four_makes_two_lines_of_two),
        cmocka_unit_test(whatever_a_screen_holds_it_settles_and_nothing_overlaps_or_spills_over),
        cmocka_unit_test(whatever_is_done_to_a_screen_it_settles_and_keeps_a_focus),
        cmocka_unit_test(a_list_settles_though_its_rows_differ_in_width),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
