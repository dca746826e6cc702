#include "edit/mission/door-fit.h"
#include "generate/doors.h"
#include "generate/proposals.h"
#include "io/pictures/sprite-file.h"
#include "paint/dress/dress.h"
#include "paint/dress/rim.h"
#include "paint/shapes/draw.h"
#include "paint/themes/themes.h"
#include "support/assertions.h"
#include "support/fixtures.h"
#include "support/levels.h"

static int32_t rate(const SkrovLevel *level)
{
    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    g_autoptr(SkrovReach) reach = skrov_reach_new(scene, NULL, NULL, NULL);
    g_autoptr(SkrovPlaytest) playtest =
        skrov_playtest_new(reach, SKROV_PLAYTEST_RUNS, SKROV_PLAYTEST_SEED, NULL, NULL);
    return playtest->difficulty;
}

/* 420×200, with a wall down the middle that has a gap of this height. */
static SkrovLevel *new_room(int32_t gap)
{
    SkrovLevel *level =
        filled_level((SkrovPoint){420, 200}, SKROV_FORM_SINGLE, (SkrovTexel){SKROV_BLACK});
    fill_rect(level, (SkrovRect){10, 10, 170, 180}, (SkrovTexel){SKROV_WHITE});
    fill_rect(level, (SkrovRect){240, 10, 170, 180}, (SkrovTexel){SKROV_WHITE});
    fill_rect(level, (SkrovRect){180, 100 - gap / 2, 60, gap}, (SkrovTexel){SKROV_WHITE});
    fill_rect(level, (SkrovRect){30, 186, 80, 4}, (SkrovTexel){SKROV_GREEN});
    fill_rect(level, (SkrovRect){300, 186, 90, 4}, (SkrovTexel){SKROV_BLUE});
    fill_rect(level, (SkrovRect){70, 186, 1, 1}, (SkrovTexel){SKROV_RED});
    return level;
}

static void test_the_gap_is_widened_first(void)
{
    g_autoptr(SkrovLevel) level = new_room(50);
    g_autoptr(GPtrArray) proposals =
        skrov_propose(level, (SkrovWish){SKROV_USUAL_TARGET, SKROV_EASIER}, NULL, NULL);
    const SkrovProposal *first = proposals->pdata[0];
    g_assert_cmpstr(first->label, ==, "Widen the gap");
    g_assert_true(skrov_rect_contains(first->bounds, 210, 100));
    g_assert_cmpint(first->before, ==, rate(level));
    g_assert_cmpint(first->after, ==, rate(first->level));
    g_assert_cmpint(first->after, <, first->before - 8);
}

static void test_a_closed_way_is_opened(void)
{
    if (skip_if_sanitized())
        return;
    g_autoptr(SkrovLevel) level = new_room(20);
    g_autoptr(GPtrArray) proposals =
        skrov_propose(level, (SkrovWish){SKROV_USUAL_TARGET, SKROV_EASIER}, NULL, NULL);
    g_assert_cmpuint(proposals->len, ==, 1);
    g_assert_cmpint(((SkrovProposal *)proposals->pdata[0])->before, ==, 100);
    g_assert_cmpint(((SkrovProposal *)proposals->pdata[0])->after, <, 60);
}

static void test_only_the_selection_gets_harder(void)
{
    const SkrovRect right = {270, 0, 150, 200};
    g_autoptr(SkrovLevel) level = new_room(120);
    g_autoptr(SkrovStencil) area = skrov_stencil_new_rect(skrov_level_get_size(level), right);
    g_autoptr(GPtrArray) proposals =
        skrov_propose(level, (SkrovWish){SKROV_USUAL_TARGET, SKROV_HARDER, area}, NULL, NULL);
    g_assert_cmpuint(proposals->len, >, 0);
    fill_rect(level, right, (SkrovTexel){SKROV_WHITE});
    for (guint i = 0; i < proposals->len; i++) {
        SkrovProposal *proposal = proposals->pdata[i];
        g_assert_cmpint(proposal->after, >, proposal->before);
        g_assert_cmpint(proposal->after, <, 100);
        fill_rect(proposal->level, right, (SkrovTexel){SKROV_WHITE});
        assert_same_pixels(proposal->level, level);
    }
}

static void test_a_target_is_met(void)
{
    if (skip_if_sanitized())
        return;
    static const struct {
        int32_t gap, target;
    } cases[] = {{120, 35}, {120, 70}, {40, 25}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(SkrovLevel) level = new_room(cases[i].gap);
        g_autoptr(GPtrArray) proposals =
            skrov_propose(level, (SkrovWish){cases[i].target}, NULL, NULL);
        const SkrovProposal *first = proposals->pdata[0];
        g_test_message("%s: %d to %d", first->label, first->before, first->after);
        g_assert_cmpint(ABS(first->before - cases[i].target), >, 16);
        g_assert_cmpint(ABS(rate(first->level) - cases[i].target), <=, 8);
    }
}

/* The room of new_room(), drawn with shapes and dressed. The third shape is the gap. */
static SkrovLevel *new_shaped_room(int32_t gap)
{
    g_autoptr(SkrovLevel) level =
        filled_level((SkrovPoint){420, 200}, SKROV_FORM_SINGLE, (SkrovTexel){SKROV_BLACK});
    g_autoptr(GPtrArray) shapes = skrov_shapes_new();
    skrov_shapes_add(shapes, skrov_shape_new_box("air", (SkrovRect){10, 10, 170, 180}));
    skrov_shapes_add(shapes, skrov_shape_new_box("air", (SkrovRect){240, 10, 170, 180}));
    SkrovShapePoint ends[] = {{160, 100, gap}, {260, 100, gap}};
    skrov_shapes_add(shapes,
                     skrov_shape_new(&(SkrovLevelShape){SKROV_SHAPE_TYPE_TUNNEL, "air", ends, 2}));
    skrov_shapes_add(shapes, skrov_shape_new_pad("pad", (SkrovRect){30, 186, 80, 4}, true));
    skrov_shapes_add(shapes, skrov_shape_new_pad("goal", (SkrovRect){300, 186, 90, 4}, false));
    skrov_level_set_shapes(level, shapes, NULL);
    SkrovDressing look = {skrov_theme_find_builtin("rock"), 1, skrov_level_choose_rim(level)};
    return skrov_level_new_dressed(level, look, NULL, NULL);
}

static void test_shapes_are_moved_and_dressed(void)
{
    g_autoptr(GPtrArray) none = skrov_shapes_new();
    for (int32_t shift = SANITIZED ? SKROV_HARDER : SKROV_EASIER; shift <= SKROV_HARDER;
         shift += 2) {
        g_autoptr(SkrovLevel) level = new_shaped_room(shift == SKROV_EASIER ? 44 : 90);
        g_autoptr(GPtrArray) proposals =
            skrov_propose(level, (SkrovWish){SKROV_USUAL_TARGET, shift}, NULL, NULL);
        g_assert_cmpuint(proposals->len, >, 0);
        for (guint i = 0; i < proposals->len; i++) {
            SkrovProposal *proposal = proposals->pdata[i];
            g_assert_cmpint((proposal->after - proposal->before) * shift, >, 0);
            g_autoptr(SkrovLevel) afresh =
                skrov_level_new_dressed(proposal->level, level->settings->look, NULL, NULL);
            assert_same_pixels(proposal->level, afresh);
            /* No stroke is left when the shapes are gone. */
            skrov_level_set_shapes(proposal->level, none, NULL);
            g_assert_cmpuint(skrov_level_count_cells(proposal->level).solid, ==,
                             (uint64_t)420 * 200);
        }
    }
}

static void test_a_door_grows_with_its_gap(void)
{
    g_autoptr(SkrovLevel) old = new_room(50);
    g_autoptr(SkrovLevel) level = new_room(110);
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(level->settings);
    g_autoptr(SkrovSprite) sprite = skrov_sprite_load("builtin:door", NULL);
    SkrovLevelObject *door = skrov_settings_add_object(settings, sprite);
    door->behaviour = skrov_behaviour_default(SKROV_ROLE_DOOR);
    door->physics.position = (SkrovVector){210, 100};
    door->physics.body = (SkrovBody){SKROV_SHAPE_BOX, 12, 52};
    skrov_level_set_settings(old, settings);
    g_autoptr(SkrovSettings) fitted = skrov_settings_copy(settings);
    skrov_settings_fit_doors(fitted, level, old);
    door = skrov_settings_get_object(fitted, 0);
    g_assert_cmpfloat_with_epsilon(door->physics.position.y, 100, 1.5);
    g_assert_cmpfloat_with_epsilon(door->physics.body.height, 112, 2.5);
}

static void test_a_level_with_no_goal_is_refused(void)
{
    g_autoptr(SkrovLevel) level = load_fixture_level("faults", "no-goal.png", NULL, NULL);
    g_autoptr(GError) error = NULL;
    g_assert_null(
        skrov_propose(level, (SkrovWish){SKROV_USUAL_TARGET, SKROV_EASIER}, NULL, &error));
    assert_message(error, "*no goal*");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/proposals/the-gap-is-widened-first", test_the_gap_is_widened_first);
    g_test_add_func("/proposals/a-closed-way-is-opened", test_a_closed_way_is_opened);
    g_test_add_func("/proposals/only-the-selection-gets-harder",
                    test_only_the_selection_gets_harder);
    g_test_add_func("/proposals/a-level-with-no-goal-is-refused",
                    test_a_level_with_no_goal_is_refused);
    g_test_add_func("/proposals/a-target-is-met", test_a_target_is_met);
    g_test_add_func("/proposals/shapes-are-moved-and-dressed", test_shapes_are_moved_and_dressed);
    g_test_add_func("/proposals/a-door-grows-with-its-gap", test_a_door_grows_with_its_gap);
    return g_test_run();
}
