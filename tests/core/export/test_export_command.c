/* `ringside export`, run with no display. */
#include "core/export/picture.h"
#include "core/os/file.h"
#include "games/joust/engine/replay.h"
#include "games/registry.h"
#include "support/process.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <string.h>

static void expect(int status, const char *complaint, const char *const *arguments)
{
    struct process process = process_run(
        arguments, (const char *[]){"DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER=none", NULL});
    assert_contains(buffer_text(&process.err), complaint);
    assert_int_equal(process.status, status);
    process_free(&process);
}

#define EXPECT(status, complaint, ...) \
    expect(status, complaint, (const char *const[]){RINGSIDE, __VA_ARGS__, NULL})

static const char *record_action(struct scratch *scratch, const char *game)
{
    const char *path = scratch_path(scratch, "action.replay");
    EXPECT(0, "", "simulate", game, "--p1", "hard", "--p2", "idle", "--record", path);
    return path;
}

/* Its first charge is over in ten cycles. */
static const char *record_joust(struct scratch *scratch, const char *name, const char *rider_name)
{
    const struct joust_plan plan = joust_plan_make(joust_rules_get(JOUST_MODERN), 0);
    struct diagnostic problem;
    struct warrior *rider = warrior_from_text(rider_name, "(>)*10", 6, plan.rules, &problem);
    struct warrior *sitter = warrior_from_text("sitter", "", 0, plan.rules, &problem);
    struct replay replay;
    struct buffer bytes = {0};
    joust_replay_make(rider, sitter, &plan, &replay);
    replay_encode(&replay, &bytes);
    scratch_write_bytes(scratch, name, bytes.data, bytes.size);
    buffer_free(&bytes);
    replay_free(&replay);
    warrior_release(rider);
    warrior_release(sitter);
    return scratch_path(scratch, name);
}

/* Out of a hundred. */
static int share_alike(const struct canvas *a, const struct canvas *b)
{
    assert_int_equal(a->width, b->width);
    assert_int_equal(a->height, b->height);
    int alike = 0;
    for (int i = 0; i < a->width * a->height; i++) {
        alike += a->pixels[i] == b->pixels[i];
    }
    return 100 * alike / (a->width * a->height);
}

TEST(a_point_of_each_action_game_ends_on_the_frame_that_its_still_shows)
{
    for (size_t i = 0; i < registry_games.count; i++) {
        const struct game *game = registry_games.items[i];
        if (game->action == NULL) {
            continue;
        }
        struct scratch *scratch = scratch_new();
        const char *replay = record_action(scratch, game->id);
        EXPECT(0, "", "export", replay, "--point", "1", "--out", scratch_path(scratch, "a.gif"));
        EXPECT(0, "", "--out", scratch_path(scratch, "a.PNG"), "--point=1", "export", replay);
        struct picture clip = picture_read(scratch_path(scratch, "a.gif"));
        struct picture still = picture_read(scratch_path(scratch, "a.PNG"));
        assert_true(clip.frame_count > 10);
        assert_int_equal(clip.canvas.width, 2 * game->action->view->width);
        /* Scenery that drifts, and a picture of very many colours, may differ a little. */
        assert_in_range(share_alike(&clip.canvas, &still.canvas), 90, 100);
        canvas_free(&clip.canvas);
        canvas_free(&still.canvas);
        scratch_free(scratch);
    }
}

TEST(a_charge_gives_a_clip_and_a_map_and_the_same_each_time)
{
    struct scratch *scratch = scratch_new();
    const char *replay = record_joust(scratch, "joust.replay", "rider");
    struct buffer files[2] = {{0}};
    struct error error;
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        EXPECT(0, "", "export", replay, "--charge", "1", "--out", scratch_path(scratch, "a.gif"));
        assert_true(file_read(scratch_path(scratch, "a.gif"), SIZE_MAX / 2, &files[i], &error));
    }
    assert_int_equal(files[0].size, files[1].size);
    assert_memory_equal(files[0].data, files[1].data, files[0].size);
    struct picture clip = picture_from_gif(&files[0], NULL);
    assert_in_range(clip.duration, 500, 700);

    EXPECT(0, "", "export", replay, "--charge", "42", "--out", scratch_path(scratch, "a.png"));
    struct picture map = picture_read(scratch_path(scratch, "a.png"));
    assert_int_equal(map.canvas.width, 1280);
    canvas_free(&clip.canvas);
    canvas_free(&map.canvas);
    buffer_free(&files[0]);
    buffer_free(&files[1]);
    scratch_free(scratch);
}

static struct picture map_with_name(struct scratch *scratch, const char *name)
{
    EXPECT(0, "", "export", record_joust(scratch, "named.replay", name), "--charge", "1", "--out",
           scratch_path(scratch, "a.png"));
    return picture_read(scratch_path(scratch, "a.png"));
}

/* If they were boxes, two names of one width would look alike. */
TEST(a_name_in_any_script_is_drawn)
{
    static const char *const pairs[][2] = {{"Ł", "Ş"}, {"Ж", "Ω"}, {"山田", "민준"}};
    struct scratch *scratch = scratch_new();
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        struct picture one = map_with_name(scratch, pairs[i][0]);
        struct picture other = map_with_name(scratch, pairs[i][1]);
        assert_true(share_alike(&one.canvas, &other.canvas) < 100);
        canvas_free(&one.canvas);
        canvas_free(&other.canvas);
    }
    scratch_free(scratch);
}

TEST(bad_usage_is_named_and_writes_nothing)
{
    struct scratch *scratch = scratch_new();
    const char *joust = record_joust(scratch, "joust.replay", "rider");
    const char *pong = record_action(scratch, "pong");
    const char *out = scratch_path(scratch, "a.gif");
    EXPECT(2, "export needs one file", "export", "--out", out, "--point", "1");
    EXPECT(2, "export needs --out", "export", joust, "--charge", "1");
    EXPECT(2, "must end in .gif or .png", "export", joust, "--charge", "1", "--out",
           scratch_path(scratch, "a.jpg"));
    EXPECT(2, "with --charge N (1 to 42)", "export", joust, "--out", out);
    EXPECT(2, "with --point N (1 to ", "export", pong, "--out", out);
    EXPECT(2, "--charge", "export", joust, "--charge", "0", "--out", out);
    EXPECT(2, "has only 42 charges", "export", joust, "--charge", "43", "--out", out);
    EXPECT(2, "--point 9999: the replay has only", "export", pong, "--point", "9999", "--out", out);
    EXPECT(2, "takes --charge, not --point", "export", joust, "--point", "1", "--out", out);
    EXPECT(2, "takes --point, not --charge", "export", pong, "--charge", "1", "--out", out);
    EXPECT(2, "but not both", "export", pong, "--charge", "1", "--point", "1", "--out", out);
    EXPECT(2, "--charge goes only with 'export'", "verify", joust, "--charge", "1");
    assert_int_equal(file_inspect(out).kind, FILE_MISSING);
    scratch_free(scratch);
}

TEST(bad_files_are_named_and_nothing_is_lost)
{
    struct scratch *scratch = scratch_new();
    const char *out = scratch_write(scratch, "a.png", "precious");
    EXPECT(1, "absent: cannot open", "export", scratch_path(scratch, "absent"), "--point", "1",
           "--out", out);
    EXPECT(1, "notes: ", "export", scratch_write(scratch, "notes", "no replay at all"), "--point",
           "1", "--out", out);
    assert_string_equal(scratch_read(scratch, "a.png"), "precious");

    const char *replay = record_joust(scratch, "replay.png", "rider");
    EXPECT(1, "nowhere/a.png", "export", replay, "--charge", "1", "--out",
           scratch_path(scratch, "nowhere/a.png"));
    EXPECT(2, "is the replay itself", "export", replay, "--charge", "1", "--out",
           scratch_path(scratch, "./replay.png"));
    EXPECT(0, "", "verify", replay);
    scratch_free(scratch);
}

TEST(a_picture_replaces_only_one_of_its_format)
{
    struct scratch *scratch = scratch_new();
    const char *replay = record_joust(scratch, "joust.replay", "rider");
    const char *gif = scratch_write(scratch, "a.gif", "precious");
    const char *png = scratch_write(scratch, "a.png", "GIF89a, by another name");
    EXPECT(1, "a.gif: is not a GIF", "export", replay, "--charge", "1", "--out", gif);
    EXPECT(1, "a.png: is not a PNG", "export", replay, "--charge", "1", "--out", png);
    assert_string_equal(scratch_read(scratch, "a.gif"), "precious");
    EXPECT(0, "", "export", replay, "--charge", "1", "--out", png, "--force");
    EXPECT(0, "", "export", replay, "--charge", "2", "--out", png);
    assert_contains(scratch_read(scratch, "a.png"), "\x89PNG");
    scratch_free(scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_point_of_each_action_game_ends_on_the_frame_that_its_still_shows),
        cmocka_unit_test(a_charge_gives_a_clip_and_a_map_and_the_same_each_time),
        cmocka_unit_test(a_name_in_any_script_is_drawn),
        cmocka_unit_test(bad_usage_is_named_and_writes_nothing),
        cmocka_unit_test(bad_files_are_named_and_nothing_is_lost),
        cmocka_unit_test(a_picture_replaces_only_one_of_its_format),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
