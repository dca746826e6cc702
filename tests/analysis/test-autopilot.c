#include "analysis/autopilot/autopilot.h"
#include "rooms.h"
#include "support/assertions.h"
#include "support/csv.h"
#include "support/fixtures.h"
#include "support/levels.h"

/* A search that must land gets time enough for any machine. It stops when it has. */
enum {
    AMPLE_SECONDS = 100
};

static SkrovSolution *solve(const SkrovLevel *level, SkrovAutopilotRequest request)
{
    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    request.scene = scene;
    g_autoptr(GError) error = NULL;
    SkrovSolution *solution = skrov_autopilot_solve(&request, &error);
    g_assert_no_error(error);
    return solution;
}

/* The game carries the last contact of one flight into the next. */
static void assert_lands_after(const SkrovScene *scene, const SkrovReplay *keys, bool crash)
{
    g_autofree SkrovObjectState *objects = skrov_scene_start_objects(scene);
    SkrovFlight flight = skrov_flight_start(scene->world);
    flight.touching = true;
    flight.harmed = crash;
    for (guint tick = 0; tick < keys->len; tick++)
        skrov_flight_step_full(&flight, objects, scene->world, keys->data[tick], NULL);
    g_assert_cmpint(flight.outcome, ==, SKROV_OUTCOME_LANDED);
    g_assert_cmpuint(flight.ticks, ==, keys->len);
}

static void assert_flyable(const SkrovLevel *level, const SkrovSolution *solution)
{
    g_assert_cmpstr(skrov_verdict_name(solution->verdict), ==, "landed");
    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    g_autofree SkrovObjectState *objects = skrov_scene_start_objects(scene);
    SkrovFlight flight = skrov_flight_start(scene->world);
    const SkrovReplay *keys = solution->keys;
    for (guint tick = 0, changed = 0; tick < keys->len; tick++) {
        if (tick > 0 && keys->data[tick] != keys->data[tick - 1]) {
            g_assert_cmpuint(tick - changed, >=, 6);
            changed = tick;
        }
        skrov_flight_step_full(&flight, objects, scene->world, keys->data[tick], NULL);
    }
    g_assert_cmpint(flight.outcome, ==, SKROV_OUTCOME_LANDED);
    g_assert_cmpuint(flight.ticks, ==, keys->len);
    g_assert_cmpfloat(flight.shield, ==, solution->flight.shield);
    assert_lands_after(scene, keys, false);
    if (scene->rules->damage * scene->rules->gravity < 100)
        assert_lands_after(scene, keys, true);
}

static SkrovSolution *land(const SkrovLevel *level)
{
    SkrovSolution *solution =
        solve(level, (SkrovAutopilotRequest){.seconds = AMPLE_SECONDS, .first = true});
    assert_flyable(level, solution);
    return solution;
}

static void assert_lands_unharmed(const SkrovLevel *level)
{
    g_autoptr(SkrovSolution) solution = land(level);
    g_assert_cmpfloat(solution->flight.shield, ==, 100);
}

static SkrovLevel *new_hurdle(void)
{
    SkrovLevel *level = room_new(420, 260);
    room_divide(level, 90);
    return level;
}

static void test_courses(void)
{
    g_autofree char *path = fixture_path("courses", "courses.csv");
    g_autoptr(Csv) csv = csv_load(path);
    for (size_t row = 0; row < csv_get_row_count(csv); row++) {
        g_autoptr(SkrovLevel) level = load_fixture_level("courses", csv_get(csv, row, "level"),
                                                         csv_get(csv, row, "ship"), NULL);
        if (g_str_equal(csv_get(csv, row, "beatable"), "yes")) {
            assert_lands_unharmed(level);
        } else {
            g_autoptr(SkrovSolution) solution = solve(level, (SkrovAutopilotRequest){0});
            g_assert_cmpint(solution->verdict, ==, SKROV_VERDICT_NO_ROUTE);
        }
    }
}

static void test_real_levels(void)
{
    static const char *const names[] = {"level01.png", "level02.png"};
    g_autofree char *ship = test_data_path_or_skip("spacerace", "ship.png");
    for (size_t i = 0; ship && i < G_N_ELEMENTS(names); i++) {
        g_autofree char *path = test_data_path("spacerace", names[i]);
        g_autoptr(SkrovLevel) level = load_level_with(path, ship, NULL);
        assert_lands_unharmed(level);
    }
}

static void test_samples(void)
{
    for (const char *const *name = sample_names; *name; name++) {
        g_autoptr(SkrovLevel) level = load_sample(*name);
        assert_lands_unharmed(level);
    }
}

static void test_odd_rules(void)
{
    SkrovRules usual = skrov_rules_preset(SKROV_PRESET_SPACERACE);
    SkrovRules cases[] = {skrov_rules_preset(SKROV_PRESET_TUTORIAL),
                          skrov_rules_preset(SKROV_PRESET_DRIFT),
                          usual,
                          usual,
                          usual,
                          usual};
    cases[2].gravity = 0;
    cases[3].gravity = -0.01F;
    cases[4].fuel_burn = 0.7F;
    cases[5].landing_tilt = 1;
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(SkrovLevel) level = new_hurdle();
        room_set_rules(level, cases[i]);
        skrov_solution_unref(land(level));
    }
}

static void test_odd_ships(void)
{
    Drawing *ships[] = {
        drawing_new_block(1, 1),
        drawing_new_block(70, 8),
        drawing_new_ring(36, 14),
        drawing_new(
            "............ ............ ............ ............ .........### .........###"),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(ships); i++) {
        g_autoptr(Drawing) ship = ships[i];
        g_autoptr(SkrovLevel) level = new_hurdle();
        room_set_ship(level, ship);
        skrov_solution_unref(land(level));
    }
}

static void test_deadly_objects(void)
{
    for (SkrovPreset preset = 0; preset <= SKROV_PRESET_DRIFT; preset += SKROV_PRESET_DRIFT) {
        g_autoptr(SkrovLevel) level = room_new(500, 360);
        room_set_rules(level, skrov_rules_preset(preset));
        SkrovObject rock = skrov_object_default(NULL);
        rock.damage_to_ship = -1;
        for (int32_t y = 150; y < 360; y += 25) {
            rock.position = (SkrovVector){250, (float)y};
            room_add_object(level, "builtin:rock", rock);
        }
        rock.position = (SkrovVector){480, 80};
        rock.velocity.x = -1;
        room_add_object(level, "builtin:rock", rock);
        assert_lands_unharmed(level);
    }
}

/* The only way is to knock it out of the hole, so the search has to follow what it has hit. */
static void test_pushes_object(void)
{
    g_autoptr(SkrovLevel) level = room_new(420, 260);
    room_divide(level, 60);
    room_set_rules(level, skrov_rules_preset(SKROV_PRESET_DRIFT));
    SkrovObject plug = skrov_object_default(NULL);
    plug.position = (SkrovVector){210, 130};
    plug.body = (SkrovBody){SKROV_SHAPE_BOX, 30, 60};
    room_add_object(level, "builtin:rock", plug);
    skrov_solution_unref(land(level));
}

static void test_without_reach_map(void)
{
    g_autoptr(SkrovLevel) level = filled_level((SkrovPoint){6000, 6000}, SKROV_FORM_SINGLE, AIR);
    fill_rect(level, (SkrovRect){100, 300, 80, 4}, (SkrovTexel){SKROV_GREEN});
    fill_rect(level, (SkrovRect){140, 299, 1, 1}, (SkrovTexel){SKROV_RED});
    fill_rect(level, (SkrovRect){400, 300, 80, 4}, (SkrovTexel){SKROV_BLUE});
    assert_lands_unharmed(level);
}

static void test_repeatable(void)
{
    g_autoptr(SkrovLevel) level = new_hurdle();
    g_autoptr(SkrovSolution) a = land(level);
    g_autoptr(SkrovSolution) b = land(level);
    g_assert_cmpmem(a->keys->data, a->keys->len, b->keys->data, b->keys->len);
}

typedef struct {
    SkrovPreference preference;
    GCancellable *cancellable;
    SkrovFlight last;
    int32_t count;
} Listener;

static void hear(const SkrovSolution *solution, gpointer data)
{
    Listener *listener = data;
    if (listener->count > 0 && listener->preference == SKROV_PREFER_TIME)
        g_assert_cmpuint(solution->flight.ticks, <=, listener->last.ticks);
    if (listener->count > 0 && listener->preference == SKROV_PREFER_FUEL)
        g_assert_cmpfloat(solution->flight.fuel, >=, listener->last.fuel);
    listener->last = solution->flight;
    if (++listener->count == 3)
        g_cancellable_cancel(listener->cancellable);
}

static void test_improves_until_cancelled(void)
{
    g_autoptr(SkrovLevel) level = new_hurdle();
    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    for (SkrovPreference preference = SKROV_PREFER_TIME; preference <= SKROV_PREFER_FUEL;
         preference++) {
        g_autoptr(GCancellable) cancellable = g_cancellable_new();
        Listener listener = {preference, cancellable};
        SkrovAutopilotRequest request = {
            .scene = scene,
            .preference = preference,
            .seconds = AMPLE_SECONDS,
            .progress = &(SkrovProgress){cancellable},
            .improved = hear,
            .data = &listener,
        };
        g_autoptr(GError) error = NULL;
        g_assert_null(skrov_autopilot_solve(&request, &error));
        g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    }
}

static void test_tries_old_keys_first(void)
{
    g_autoptr(SkrovLevel) level = new_hurdle();
    g_autoptr(SkrovSolution) old = land(level);
    SkrovAutopilotRequest request = {.seconds = 1e-6, .first = true, .try_first = old->keys};
    g_autoptr(SkrovSolution) again = solve(level, request);
    assert_flyable(level, again);

    room_divide(level, 0);
    g_autoptr(SkrovSolution) walled = solve(level, request);
    g_assert_cmpint(walled->verdict, ==, SKROV_VERDICT_NO_ROUTE);
}

/* Falling three pixels a tick, a ship of one pixel steps over a floor of one. */
static void test_replay_outranks_map(void)
{
    g_autoptr(SkrovLevel) level = room_new(200, 700);
    g_autoptr(Drawing) dot = drawing_new_block(1, 1);
    room_set_ship(level, dot);
    fill_rect(level, (SkrovRect){10, 680, 180, 10}, (SkrovTexel){SKROV_BLUE});
    fill_rect(level, (SkrovRect){100, 20, 1, 1}, (SkrovTexel){SKROV_RED});
    fill_rect(level, (SkrovRect){0, 600, 200, 1}, WALL);
    g_autoptr(SkrovSolution) by_map = solve(level, (SkrovAutopilotRequest){0});
    g_assert_cmpint(by_map->verdict, ==, SKROV_VERDICT_NO_ROUTE);

    g_autoptr(SkrovReplay) fall = skrov_replay_new();
    skrov_replay_append(fall, SKROV_KEY_NONE, 3000);
    g_autoptr(SkrovSolution) by_replay = solve(level, (SkrovAutopilotRequest){.try_first = fall});
    assert_flyable(level, by_replay);
}

static void test_explains_failure(void)
{
    SkrovRules usual = skrov_rules_preset(SKROV_PRESET_SPACERACE);
    SkrovRules cases[] = {usual, usual};
    cases[0].time_limit = 100;
    cases[1].fuel_burn = 4;
    const char *const endings[] = {"No landing found for skiff*met the time limit.",
                                   "No landing found for skiff*ran out of fuel."};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(SkrovLevel) level = new_hurdle();
        room_set_rules(level, cases[i]);
        g_autoptr(SkrovSolution) solution =
            solve(level, (SkrovAutopilotRequest){.seconds = SANITIZED ? 4 : 1});
        g_autoptr(SkrovScene) scene = skrov_scene_new(level);
        g_autofree char *sentence = skrov_solution_describe(solution, scene);
        assert_matches(sentence, endings[i]);
        g_assert_cmpfloat(solution->fraction, >, 0);
        g_assert_cmpfloat(solution->fraction, <, 1);
    }
}

static void test_keys_that_land_only_once(void)
{
    g_autoptr(SkrovLevel) level = load_fixture_level("conformance", "box.png", "dart.png", NULL);
    g_autofree char *path = fixture_path("conformance", "spacerace-land.keys");
    g_autoptr(SkrovReplay) keys = skrov_replay_load(path, NULL);
    g_assert_true(keys->data[0] & (SKROV_KEY_A | SKROV_KEY_D));
    g_autoptr(SkrovSolution) proof = solve(
        level, (SkrovAutopilotRequest){.seconds = AMPLE_SECONDS, .first = true, .try_first = keys});
    assert_flyable(level, proof);
    g_autoptr(SkrovSolution) last_resort =
        solve(level, (SkrovAutopilotRequest){.seconds = 1e-6, .try_first = keys});
    g_assert_cmpint(last_resort->verdict, ==, SKROV_VERDICT_LANDED);
    g_assert_true(last_resort->first_flight_only);
}

/* The map of so many hull points takes minutes, and would show that the wall has no hole. */
static void test_budget_covers_the_reach_map(void)
{
    g_autoptr(GString) stripes = g_string_new(NULL);
    for (int32_t i = 0; i < 512 * 513 - 1; i++)
        g_string_append_c(stripes, i % 513 == 512 ? ' ' : "#."[i % 513 % 2]);
    g_autoptr(Drawing) ship = drawing_new(stripes->str);
    g_autoptr(SkrovLevel) level = room_new(5000, 5000);
    room_divide(level, 0);
    room_set_ship(level, ship);
    g_autoptr(SkrovSolution) solution = solve(level, (SkrovAutopilotRequest){.seconds = 0.01});
    g_assert_cmpint(solution->verdict, ==, SKROV_VERDICT_NOT_FOUND);
    g_assert_cmpint(solution->obstacle, ==, SKROV_OBSTACLE_BUDGET);
}

static void test_first_landing_is_pinned(void)
{
    static const char *const counts[] = {"1", "2", "7"};
    g_autoptr(SkrovLevel) level =
        load_fixture_level("courses", "maze.png", "../conformance/dart.png", NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(counts); i++) {
        g_setenv("SKROV_THREADS", counts[i], TRUE);
        g_autoptr(SkrovSolution) solution =
            solve(level, (SkrovAutopilotRequest){.seconds = AMPLE_SECONDS, .first = true});
        assert_flyable(level, solution);
        g_autofree char *hash =
            g_compute_checksum_for_data(G_CHECKSUM_MD5, solution->keys->data, solution->keys->len);
        g_assert_cmpstr(hash, ==, "dff97275b678ea2e32484a77c1534fbd");
    }
    g_unsetenv("SKROV_THREADS");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/autopilot/lands-every-beatable-course", test_courses);
    g_test_add_func("/autopilot/lands-the-real-levels-unharmed", test_real_levels);
    g_test_add_func("/autopilot/lands-the-samples-unharmed", test_samples);
    g_test_add_func("/autopilot/lands-under-odd-rules", test_odd_rules);
    g_test_add_func("/autopilot/lands-odd-ships", test_odd_ships);
    g_test_add_func("/autopilot/avoids-deadly-objects", test_deadly_objects);
    g_test_add_func("/autopilot/pushes-an-object-aside", test_pushes_object);
    g_test_add_func("/autopilot/flies-a-level-too-large-to-map", test_without_reach_map);
    g_test_add_func("/autopilot/first-landing-is-repeatable", test_repeatable);
    g_test_add_func("/autopilot/improves-until-cancelled", test_improves_until_cancelled);
    g_test_add_func("/autopilot/tries-old-keys-first", test_tries_old_keys_first);
    g_test_add_func("/autopilot/a-landing-replay-outranks-the-map", test_replay_outranks_map);
    g_test_add_func("/autopilot/says-what-stopped-the-best-try", test_explains_failure);
    g_test_add_func("/autopilot/keys-that-land-only-once-are-no-proof",
                    test_keys_that_land_only_once);
    g_test_add_func("/autopilot/the-budget-covers-the-reach-map", test_budget_covers_the_reach_map);
    g_test_add_func("/autopilot/first-landing-is-the-same-for-any-number-of-threads",
                    test_first_landing_is_pinned);
    return g_test_run();
}
