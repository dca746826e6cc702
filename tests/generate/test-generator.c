#include "generate/doors.h"
#include "generate/order-list.h"
#include "io/pictures/sprite-file.h"
#include "io/profile/game-file.h"
#include "paint/shapes/draw.h"
#include "support/assertions.h"
#include "support/fixtures.h"
#include "support/games.h"
#include "support/levels.h"

static guint count_objects(const SkrovLevel *level, SkrovRole role, bool only_required)
{
    guint count = 0;
    for (guint i = 0; i < level->settings->objects->len; i++) {
        const SkrovBehaviour *behaviour = &skrov_settings_get_object(level->settings, i)->behaviour;
        count +=
            behaviour->role == role && (!only_required || skrov_behaviour_is_required(behaviour));
    }
    return count;
}

static void assert_has_mission(const SkrovLevel *level, SkrovMissionKind mission)
{
    g_assert_true(level->has_spawn);
    g_assert_true(skrov_level_has_ending(level));
    g_assert_cmpint(count_objects(level, SKROV_ROLE_PICKUP, true) > 0, ==,
                    mission == SKROV_MISSION_COLLECT || mission == SKROV_MISSION_RETURN);
    g_assert_cmpint(count_objects(level, SKROV_ROLE_CHECKPOINT, true) > 1, ==,
                    mission == SKROV_MISSION_RACE);
    g_assert_cmpint(
        !!(skrov_level_get_cell(level, level->spawn.x + 2, level->spawn.y + 2) & SKROV_CELL_GOAL),
        ==, mission == SKROV_MISSION_RETURN);
}

static void assert_meets(const SkrovOrder *order, const SkrovGenerated *generated)
{
    g_assert_cmpstr(generated->shortfall, ==, NULL);
    g_assert_true(skrov_fields_equal(skrov_rule_fields, &generated->level->settings->rules,
                                     &order->settings->rules));
    g_autoptr(SkrovScene) scene = skrov_scene_new(generated->level);
    g_autoptr(SkrovRun) run = skrov_run_replay(scene, generated->proof, NULL);
    g_assert_true(skrov_run_has_landed(run));
    g_autoptr(SkrovAnalysis) analysis = skrov_analysis_new(scene, NULL, NULL, NULL);
    g_assert_cmpuint(analysis->findings->len, ==, 0);
    assert_has_mission(generated->level, order->mission);
    g_assert_cmpint(skrov_level_needs_switches(generated->level, NULL), ==,
                    order->mission == SKROV_MISSION_DOORS);
    g_autoptr(SkrovPlaytest) playtest =
        skrov_playtest_new(analysis->reach, SKROV_PLAYTEST_RUNS, 42, NULL, NULL);
    g_assert_cmpint(ABS(playtest->difficulty - order->difficulty), <=, 8);
}

static void test_every_style_meets_its_order(void)
{
    if (skip_if_sanitized())
        return;
    static const int32_t difficulties[] = {50, 20, 30, 60, 80, 40, 70};
    g_autoptr(SkrovSettings) settings = skrov_settings_new();
    uint32_t rounds = g_test_thorough() ? 100 : SANITIZED ? 1 : 4;
    for (uint32_t i = SANITIZED; i < rounds + SANITIZED; i++) {
        SkrovOrder order = {settings,   skrov_styles[i % 4],
                            {760, 480}, difficulties[i % 7],
                            i,          (i + 1) % SKROV_N_MISSION_KINDS};
        g_autoptr(SkrovGenerated) generated = skrov_generate(&order, NULL, NULL);
        assert_meets(&order, generated);
    }
}

static void test_suits_another_game_and_ship(void)
{
    g_autoptr(SkrovGame) game = skrov_game_parse(DIVER_PROFILE, "diver.skrov-game.json", NULL);
    g_autoptr(SkrovSettings) settings = skrov_settings_new_for_game(game);
    g_autofree char *path = fixture_path("conformance", "dart.png");
    g_autoptr(SkrovSprite) ship = skrov_sprite_load(path, NULL);
    skrov_settings_set_ship(settings, ship);
    skrov_settings_set_preset(settings, SKROV_PRESET_DRIFT);
    SkrovOrder order = {settings, &skrov_style_station, {560, 300}, 30, 1};
    g_autoptr(SkrovGenerated) generated = skrov_generate(&order, NULL, NULL);
    assert_meets(&order, generated);
    g_assert_cmpuint(count_kind(generated->level, "exit"), >, 0);
    g_assert_cmpuint(count_kind(generated->level, "start"), ==, 1);
}

static double measure_difference(const SkrovLevel *a, const SkrovLevel *b)
{
    uint32_t count = 0;
    for (int32_t i = 0; i < a->width * a->height; i += 7)
        count += skrov_level_is_solid(a, i % a->width, i / a->width) !=
                 skrov_level_is_solid(b, i % a->width, i / a->width);
    return 7.0 * count / (a->width * a->height);
}

static void test_a_seed_decides_the_drawing(void)
{
    g_autoptr(SkrovSettings) settings = skrov_settings_new();
    SkrovVariant variant = {0, 10, 1100};
    for (const SkrovStyle *const *style = skrov_styles; *style; style++) {
        SkrovOrder order = {settings, *style, {1200, 700}, 40, 1};
        g_autoptr(SkrovLevel) first = skrov_order_draw(&order, variant);
        g_autoptr(SkrovLevel) again = skrov_order_draw(&order, variant);
        order.seed++;
        g_autoptr(SkrovLevel) other = skrov_order_draw(&order, variant);
        g_assert_true(skrov_level_equal(first, again));
        g_assert_cmpfloat(measure_difference(first, other), >, 0.12);
    }
}

static void test_every_allowed_size_has_its_mission(void)
{
    g_autoptr(SkrovSettings) settings = skrov_settings_new();
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    SkrovPoint least = skrov_order_get_sizes(settings).least;
    for (uint32_t i = 0; i < (SANITIZED ? 20 : 60); i++) {
        SkrovOrder order = {settings, skrov_styles[i % 4], least, 40, i, i % SKROV_N_MISSION_KINDS};
        order.size.x += i % 3 ? g_rand_int_range(random, 0, 900) : 0;
        order.size.y += i % 7 ? g_rand_int_range(random, 0, 600) : 0;
        SkrovVariant variant = {0, (float)g_rand_int_range(random, -8, 44)};
        variant.distance = (float)g_rand_int_range(random, 50, 1500);
        g_autoptr(SkrovLevel) level = skrov_order_draw(&order, variant);
        assert_has_mission(level, order.mission);
    }
}

static void test_all_terrain_is_shapes(void)
{
    g_autoptr(SkrovSettings) settings = skrov_settings_new();
    g_autoptr(GPtrArray) none = skrov_shapes_new();
    for (const SkrovStyle *const *style = skrov_styles; *style; style++) {
        g_autoptr(SkrovLevel) level = skrov_order_draw(
            &(SkrovOrder){settings, *style, {1200, 700}, 40, 1}, (SkrovVariant){0, 10, 1100});
        g_assert_cmpuint(level->settings->shapes->len, <=, 48);
        skrov_level_set_shapes(level, none, NULL);
        g_assert_cmpuint(skrov_level_count_cells(level).solid, ==,
                         (*style)->is_underground ? 1200 * 700 : 0);
    }
}

/* A bit for the mission, and one for each extra that it may have. */
static uint32_t list_things(SkrovOrder order)
{
    uint32_t extras = SKROV_EXTRA_SHORT_CUT | SKROV_EXTRA_PATROL | SKROV_EXTRA_TIMED_DOOR;
    return 1U << (8 + order.mission) | (extras & ~order.extras.withheld);
}

static void test_a_pack_brings_in_one_thing_at_a_time(void)
{
    g_autoptr(SkrovSettings) settings = skrov_settings_new();
    SkrovOrderList list = {{settings, .size = {1200, 700}, 20, 1}, 70, 12, .is_course = true};
    uint32_t known = 0;
    guint patrols = 0;
    for (uint32_t i = 0; i < list.count; i++) {
        SkrovOrder order = skrov_order_list_get(&list, i);
        g_assert_cmpint(__builtin_popcount(list_things(order) & ~known), ==, i < 8);
        known |= list_things(order);
        g_autoptr(SkrovLevel) level = skrov_order_draw(&order, (SkrovVariant){0, 10, 1100});
        patrols += count_objects(level, SKROV_ROLE_HAZARD, false);
        g_assert_cmpint(patrols > 0, ==, i >= 6);
    }
}

static void test_a_game_without_objects_gets_none(void)
{
    g_autoptr(SkrovGame) game = skrov_game_load("spacerace", NULL);
    g_autoptr(SkrovSettings) settings = skrov_settings_new_for_game(game);
    SkrovOrderList list = {{settings, .size = {1200, 700}, 20, 1}, 70, 8, .is_course = true};
    for (uint32_t i = 0; i < list.count; i++) {
        SkrovOrder order = skrov_order_list_get(&list, i);
        g_assert_true(skrov_order_check(&order, NULL));
        g_autoptr(SkrovLevel) level = skrov_order_draw(&order, (SkrovVariant){0, 10, 1100});
        g_assert_cmpuint(level->settings->objects->len, ==, 0);
    }
}

static void test_a_course_has_titles(void)
{
    g_autoptr(SkrovSettings) settings = skrov_settings_new();
    SkrovOrderList list = {
        {settings, .size = skrov_order_get_sizes(settings).least, 10, 1}, 10, 1, .is_course = true};
    g_autoptr(SkrovGenerated) generated = skrov_order_list_generate(&list, 0, NULL, NULL);
    g_assert_cmpstr(generated->level->settings->title, ==, "Cave: Land on the goal");
}

static void test_says_when_it_falls_short(void)
{
    g_autoptr(SkrovSettings) settings = skrov_settings_new();
    settings->rules.thrust = settings->rules.gravity / 2;
    settings->rules.time_limit = 30;
    g_autoptr(SkrovGenerated) generated = skrov_generate(
        &(SkrovOrder){settings, &skrov_style_cave, skrov_order_get_sizes(settings).least, 40, 1},
        NULL, NULL);
    g_assert_null(generated->proof);
    assert_matches(generated->shortfall, "No level was found*");
}

static void test_stops_when_cancelled(void)
{
    g_autoptr(SkrovSettings) settings = skrov_settings_new();
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_cancellable_cancel(cancellable);
    g_autoptr(GError) error = NULL;
    g_assert_null(skrov_generate(&(SkrovOrder){settings, &skrov_style_cave, {1200, 700}, 40, 1},
                                 &(SkrovProgress){cancellable}, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/generator/every-style-meets-its-order", test_every_style_meets_its_order);
    g_test_add_func("/generator/suits-another-game-and-ship", test_suits_another_game_and_ship);
    g_test_add_func("/generator/a-seed-decides-the-drawing", test_a_seed_decides_the_drawing);
    g_test_add_func("/generator/every-allowed-size-has-its-mission",
                    test_every_allowed_size_has_its_mission);
    g_test_add_func("/generator/all-terrain-is-shapes", test_all_terrain_is_shapes);
    g_test_add_func("/generator/a-pack-brings-in-one-thing-at-a-time",
                    test_a_pack_brings_in_one_thing_at_a_time);
    g_test_add_func("/generator/a-game-without-objects-gets-none",
                    test_a_game_without_objects_gets_none);

    g_test_add_func("/generator/a-course-has-titles", test_a_course_has_titles);
    g_test_add_func("/generator/says-when-it-falls-short", test_says_when_it_falls_short);
    g_test_add_func("/generator/stops-when-cancelled", test_stops_when_cancelled);
    return g_test_run();
}
