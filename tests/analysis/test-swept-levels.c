/* The swept model above the library: in games, settings, the autopilot and the pilots. */
#include "analysis/autopilot/solution.h"
#include "analysis/playtest/practice.h"
#include "io/profile/game-file.h"
#include "support/fixtures.h"
#include "support/games.h"
#include "support/levels.h"

static SkrovLevel *load_lagoon(float fuel_burn)
{
    SkrovLevel *level = load_level("builtin:lagoon-plain");
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(level->settings);
    settings->rules.fuel_burn = fuel_burn;
    skrov_level_set_settings(level, settings);
    return level;
}

/* Fails unless the keys land. */
static float count_fuel_burnt(const SkrovScene *scene, const SkrovReplay *keys)
{
    SkrovFlight flight = skrov_flight_start(scene->world);
    float burnt = 0;
    for (guint i = 0; i < keys->len; i++) {
        skrov_flight_step(&flight, scene->world, keys->data[i]);
        burnt += flight.thrusting ? scene->rules->fuel_burn : 0;
    }
    g_assert_cmpint(flight.outcome, ==, SKROV_OUTCOME_LANDED);
    return burnt;
}

static void test_the_autopilot_stops_to_refuel(void)
{
    g_autoptr(SkrovLevel) level = load_lagoon(0.33F);
    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    g_autoptr(SkrovSolution) solution = skrov_autopilot_solve(
        &(SkrovAutopilotRequest){.scene = scene, .first = true, .seconds = 100}, NULL);
    g_assert_cmpfloat(count_fuel_burnt(scene, solution->keys), >, 120);
}

static void test_pilots_stop_to_refuel(void)
{
    g_autoptr(SkrovLevel) level = load_lagoon(0.22F);
    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    g_autoptr(SkrovReach) reach = skrov_reach_new(scene, NULL, NULL, NULL);
    g_autoptr(SkrovWays) ways = skrov_ways_new(reach, NULL, NULL);
    g_autoptr(SkrovPractice) practice =
        skrov_practice_new((SkrovTrial){ways, 1}, (SkrovPilot){75, 1});
    g_auto(SkrovResults) results = skrov_practice_fly(practice, 1);
    const SkrovRun *run = results.runs->pdata[0];
    g_assert_cmpfloat(count_fuel_burnt(scene, run->keys), >, 120);
}

static void test_luola_falls_climbs_floats_and_turns_as_measured(void)
{
    static const struct {
        const char *kind;
        SkrovKeys keys;
        float speed; /* pixels a second, downward */
    } cases[] = {
        {"free", SKROV_KEY_NONE, 136}, {"free", SKROV_KEY_W, -312}, {"water", SKROV_KEY_NONE, -16}};
    g_autoptr(SkrovGame) game = skrov_game_load("luola", NULL);
    g_autoptr(SkrovLevel) level =
        filled_level((SkrovPoint){100, 100}, SKROV_FORM_SINGLE, (SkrovTexel){0});
    g_autofree uint8_t *kinds = g_malloc0((size_t)100 * 100);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        SkrovMaterial material = skrov_material_resolve(
            game->materials[skrov_game_find_kind(game, cases[i].kind)], &game->rules);
        SkrovWorld *world =
            skrov_world_new_swept(&level->terrain, level->settings->ship->hull, &game->rules);
        skrov_world_set_materials(world, &material, 1, kinds);
        SkrovFlight flight = skrov_flight_start(world);
        for (int32_t tick = 0; tick < 600; tick++) {
            flight.position = (SkrovVector){50, 50};
            skrov_flight_step(&flight, world, cases[i].keys);
        }
        g_assert_cmpfloat_with_epsilon(flight.velocity.y * 60 / cases[i].speed, 1, 0.03);
        skrov_flight_step(&flight, world, SKROV_KEY_D);
        g_assert_cmpfloat_with_epsilon(flight.rotation * 60 / (0.15 / 0.033), 1, 0.03);
        skrov_world_free(world);
    }
}

static void test_a_point_passes_a_slit_but_not_a_solid_edge(void)
{
    g_autoptr(SkrovLevel) level =
        filled_level((SkrovPoint){300, 200}, SKROV_FORM_SINGLE, (SkrovTexel){0});
    fill_rect(level, (SkrovRect){150, 0, 5, 195}, (SkrovTexel){SKROV_BLACK});
    fill_rect(level, (SkrovRect){200, 150, 60, 5}, (SkrovTexel){SKROV_BLUE});
    fill_rect(level, (SkrovRect){60, 150, 1, 1}, (SkrovTexel){SKROV_RED});
    g_autoptr(SkrovReach) previous = NULL;
    for (int32_t i = 0; i < 4; i++) {
        g_autoptr(SkrovSettings) settings = skrov_settings_copy(level->settings);
        skrov_settings_set_preset(settings, SKROV_PRESET_SWEPT);
        settings->rules.edge = i & 1 ? SKROV_EDGE_SOLID : SKROV_EDGE_OPEN;
        settings->rules.collider = i & 2 ? SKROV_COLLIDER_POINT : SKROV_COLLIDER_HULL;
        skrov_level_set_settings(level, settings);
        g_autoptr(SkrovScene) scene = skrov_scene_new(level);
        SkrovReach *reach = skrov_reach_new(scene, previous, NULL, NULL);
        g_assert_cmpint(reach->goal_reachable, ==, i != 1);
        g_assert_cmpint(reach->leaves_level, ==, !(i & 1));
        g_clear_pointer(&previous, skrov_reach_unref);
        previous = reach;
    }
}

static void test_rules_are_saved_in_a_profile(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    write_diver_level(scratch);
    g_autoptr(SkrovLevel) level = load_level(scratch_path(scratch, "cave.png"));
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(level->settings);
    skrov_settings_set_preset(settings, SKROV_PRESET_SWEPT);
    settings->rules.drag = 0.25F;
    settings->rules.edge = SKROV_EDGE_SOLID;
    g_autoptr(SkrovGame) game = skrov_game_save_rules(settings, NULL);
    g_assert_cmpuint(game->meaning, ==, settings->game->meaning);
    g_autoptr(SkrovLevel) again = load_level(scratch_path(scratch, "cave.png"));
    g_assert_cmpmem(&again->settings->rules, sizeof(SkrovRules), &settings->rules,
                    sizeof(SkrovRules));
    g_autoptr(SkrovGame) over_a_change = skrov_game_save_rules(settings, NULL);
    g_assert_null(over_a_change);
}

static void test_a_luola_level_with_no_start_can_be_flown(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    write_luola_map(scratch_path(scratch, "map.png"));
    scratch_write(scratch, "cave.lev", "[main]\ncollisionmap = map.png\n", -1);
    g_autoptr(SkrovLevel) level = load_level(scratch_path(scratch, "cave.lev"));
    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    SkrovFlight flight = skrov_flight_start(scene->world);
    skrov_flight_step(&flight, scene->world, SKROV_KEY_W);
    g_assert_cmpfloat(flight.velocity.y, <, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/swept-levels/the-autopilot-stops-to-refuel",
                    test_the_autopilot_stops_to_refuel);
    g_test_add_func("/swept-levels/pilots-stop-to-refuel", test_pilots_stop_to_refuel);
    g_test_add_func("/swept-levels/luola-falls-climbs-floats-and-turns-as-measured",
                    test_luola_falls_climbs_floats_and_turns_as_measured);
    g_test_add_func("/swept-levels/a-point-passes-a-slit-but-not-a-solid-edge",
                    test_a_point_passes_a_slit_but_not_a_solid_edge);
    g_test_add_func("/swept-levels/rules-are-saved-in-a-profile",
                    test_rules_are_saved_in_a_profile);
    g_test_add_func("/swept-levels/a-luola-level-with-no-start-can-be-flown",
                    test_a_luola_level_with_no_start_can_be_flown);
    return g_test_run();
}
