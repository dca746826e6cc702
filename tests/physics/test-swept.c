/* The promises of the swept model. Overlap is judged by skrov_bodies_overlap(), which shares no
 * code with the model's own tests of it. */
#include "analysis/ways/geometry.h"
#include "level/game/standard.h"
#include "support/drawing.h"

enum {
    SIDE = 256
};

typedef struct {
    SkrovPixel pixels[SIDE][SIDE];
    Drawing *ship;
    SkrovRules rules;
    SkrovTerrain *terrain;
    SkrovWorld *world;
    SkrovFlight flight;
} Trial;

/* An arch, which pixels of the terrain can get into. */
#define ARCH "..#####.. .#######. ######### ###...### ##.....## ##.....## #.......#"

static Trial *trial_new(Drawing *ship)
{
    Trial *trial = g_new0(Trial, 1);
    trial->ship = ship;
    trial->rules = skrov_rules_preset(SKROV_PRESET_SWEPT);
    trial->rules.time_limit = 0;
    return trial;
}

static void trial_free(Trial *trial)
{
    skrov_world_free(trial->world);
    skrov_terrain_free(trial->terrain);
    drawing_free(trial->ship);
    g_free(trial);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Trial, trial_free)

static void fill(Trial *trial, SkrovPoint from, SkrovPoint size, SkrovPixel pixel)
{
    for (int32_t y = MAX(from.y, 0); y < MIN(from.y + size.y, SIDE); y++) {
        for (int32_t x = MAX(from.x, 0); x < MIN(from.x + size.x, SIDE); x++)
            trial->pixels[y][x] = pixel;
    }
}

static void start(Trial *trial, float x, float y)
{
    trial->terrain = skrov_terrain_new((const uint8_t *)trial->pixels, NULL, SIDE, SIDE);
    trial->world = skrov_world_new_swept(trial->terrain, trial->ship->hull, &trial->rules);
    trial->flight = skrov_flight_start(trial->world);
    trial->flight.position = (SkrovVector){x, y};
}

static void assert_clear(const Trial *trial)
{
    SkrovVector at = trial->flight.position;
    SkrovPlacedBody ship = {trial->ship->hull, {SKROV_SHAPE_HULL}, at, trial->flight.rotation};
    int32_t reach =
        trial->rules.collider == SKROV_COLLIDER_HULL ? skrov_hull_get_radius(ship.hull) + 2 : -1;
    g_assert_true(reach >= 0 || !skrov_terrain_cell(trial->terrain, (int32_t)at.x, (int32_t)at.y));
    for (int32_t y = (int32_t)at.y - reach; y <= (int32_t)at.y + reach; y++) {
        for (int32_t x = (int32_t)at.x - reach; x <= (int32_t)at.x + reach; x++) {
            SkrovPlacedBody pixel = {
                NULL, {SKROV_SHAPE_BOX, 1, 1}, {(float)x + 0.5F, (float)y + 0.5F}};
            g_assert_false(skrov_terrain_cell(trial->terrain, x, y) &&
                           skrov_bodies_overlap(&ship, &pixel));
        }
    }
}

static void assert_no_gain(const SkrovContact *contact, void *data)
{
    g_assert_cmpfloat(vector_length(contact->velocity_after), <=,
                      vector_length(contact->velocity_before));
}

static void fly(Trial *trial, SkrovKeys keys, int32_t ticks)
{
    while (ticks-- > 0)
        skrov_flight_step_full(&trial->flight, NULL, trial->world, keys,
                               &(SkrovObserver){assert_no_gain});
}

static Drawing *pick_ship(GRand *random)
{
    return g_rand_boolean(random) ? drawing_new(ARCH) : drawing_new_random(random, 24);
}

/* A diamond of walls one pixel thick that meet only by corners, with dust in it. */
static void test_nothing_is_entered_or_passed(void)
{
    for (guint32 seed = 0; seed < (g_test_thorough() ? 5000 : 60); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(Trial) trial = trial_new(pick_ship(random));
        for (int32_t i = 0; i < SIDE * SIDE; i++) {
            int32_t distance = ABS(i % SIDE - 128) + ABS(i / SIDE - 128);
            bool is_dust = seed % 2 && distance > 40 && g_rand_int_range(random, 0, 150) == 0;
            trial->pixels[i / SIDE][i % SIDE] = distance == 90 || is_dust ? SKROV_GREEN : 0;
        }
        trial->rules.collider = seed % 5 == 0 ? SKROV_COLLIDER_POINT : SKROV_COLLIDER_HULL;
        trial->rules.bounce = (float)g_rand_int_range(random, 0, 3) / 2;
        trial->rules.friction = (float)g_rand_int_range(random, 0, 2) / 5;
        trial->rules.turn_step = seed % 3 ? 0.03F : 0.7F;
        trial->rules.gravity = 0.1F;
        start(trial, 128, 128);
        SkrovKeys keys = SKROV_KEY_NONE;
        for (int32_t tick = 0; tick < 400; tick++) {
            keys = tick % 20 ? keys : (SkrovKeys)g_rand_int_range(random, 0, 16);
            if (tick % 100 == 0)
                trial->flight.velocity = (SkrovVector){(float)g_rand_int_range(random, -2, 3) * 35,
                                                       (float)g_rand_int_range(random, -2, 3) * 35};
            float speed = vector_length(trial->flight.velocity);
            fly(trial, keys, 1);
            assert_clear(trial);
            g_assert_cmpfloat(vector_length(trial->flight.velocity), <=, speed + 0.131F);
            g_assert_cmpfloat(
                fabsf(trial->flight.position.x - 128.5F) + fabsf(trial->flight.position.y - 128.5F),
                <, 90 + (trial->rules.collider ? 0 : skrov_hull_get_radius(trial->ship->hull) * 2));
        }
        g_assert_cmpint(trial->flight.outcome, ==, SKROV_OUTCOME_FLYING);
    }
}

static void test_a_ship_rests_rights_itself_and_takes_off(void)
{
    for (guint32 seed = 0; seed < (g_test_thorough() ? 2000 : 40); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(Trial) trial = trial_new(pick_ship(random));
        fill(trial, (SkrovPoint){0, 200}, (SkrovPoint){SIDE, seed % 2 ? 1 : 50}, SKROV_BLACK);
        trial->rules.bounce = (float)(seed % 4) * 0.3F;
        trial->rules.gravity = seed % 3 ? 0.01F : 0.002F;
        trial->rules.damage = 1;
        start(trial, 128, 175);
        int32_t turns = g_rand_int_range(random, -104, 105);
        trial->flight.rotation = (float)turns * trial->rules.turn_step;
        fly(trial, SKROV_KEY_NONE, 5000);
        SkrovFlight resting = trial->flight;
        fly(trial, SKROV_KEY_NONE, 500);
        g_assert_cmpmem(&trial->flight, offsetof(SkrovFlight, ticks), &resting,
                        offsetof(SkrovFlight, ticks));
        g_assert_true(resting.touching && vector_length(resting.velocity) == 0 &&
                      resting.position.x == 128);

        fly(trial, turns > 0 ? SKROV_KEY_A : SKROV_KEY_D, ABS(turns));
        g_assert_cmpfloat_with_epsilon(trial->flight.rotation, 0, 1e-3);
        fly(trial, SKROV_KEY_W, 150);
        g_assert_cmpfloat(trial->flight.position.y, <, 150);
    }
}

/* As a bead on a wire does, by g·sin θ. */
static void test_a_ship_slides_down_any_slope(void)
{
    for (int32_t i = 0; i < 4 * 17; i++) {
        const int32_t step = i / 4;
        float angle = skrov_radians(4 + step * 4.7);
        float side = i % 2 ? 1 : -1;
        g_autoptr(Trial) trial = trial_new(i & 2 ? drawing_new(ARCH) : drawing_new_ring(15, 0));
        for (int32_t x = 0; x < SIDE; x++)
            fill(trial,
                 (SkrovPoint){x, (int32_t)lroundf(128 + side * (float)(x - 128) * tanf(angle))},
                 (SkrovPoint){1, 10 * SIDE}, SKROV_GREEN);
        trial->rules.friction = trial->rules.bounce = 0;
        SkrovVector downhill = {side * cosf(angle), sinf(angle)};
        SkrovVector at = vector_along((SkrovVector){128, 128}, downhill, -70);
        start(trial, at.x + 10 * side * sinf(angle), at.y - 10 * cosf(angle));
        while (!trial->flight.touching)
            fly(trial, SKROV_KEY_NONE, 1);
        SkrovFlight first = trial->flight;
        float pull = trial->rules.gravity * sinf(angle);
        float ticks = floorf(sqrtf(2 * 80 / pull));
        fly(trial, SKROV_KEY_NONE, (int32_t)ticks);
        float expected = (vector_dot(first.velocity, downhill) + pull * ticks / 2) * ticks;
        g_assert_cmpfloat_with_epsilon(
            vector_dot(vector_subtract(trial->flight.position, first.position), downhill), expected,
            0.2 * expected);
    }
}

static void test_a_skimming_ship_rides_over_single_pixels(void)
{
    g_autoptr(Trial) trial = trial_new(drawing_new_block(12, 8));
    fill(trial, (SkrovPoint){0, 200}, (SkrovPoint){SIDE, 9}, SKROV_BLACK);
    fill(trial, (SkrovPoint){60, 199}, (SkrovPoint){1, 1}, SKROV_BLACK);
    fill(trial, (SkrovPoint){140, 199}, (SkrovPoint){SIDE, 1}, SKROV_BLACK);
    trial->rules.friction = 0;
    start(trial, 20, 196);
    trial->flight.velocity.x = 2;
    fly(trial, SKROV_KEY_NONE, 100);
    g_assert_true(trial->flight.velocity.x == 2 && trial->flight.shield == 100);
    g_assert_cmpfloat_with_epsilon(trial->flight.position.x, 220, 3);
}

static void test_a_turn_in_a_shaft_goes_as_far_as_it_fits(void)
{
    g_autoptr(Trial) trial = trial_new(drawing_new_block(20, 40));
    fill(trial, (SkrovPoint){0, 0}, (SkrovPoint){100, SIDE}, SKROV_BLACK);
    fill(trial, (SkrovPoint){130, 0}, (SkrovPoint){100, SIDE}, SKROV_BLACK);
    trial->rules.gravity = 0;
    start(trial, 110, 200);
    fly(trial, SKROV_KEY_D, 50);
    /* 20·cos θ + 40·sin θ = 30. */
    g_assert_cmpfloat_with_epsilon(trial->flight.rotation, 0.2717, 0.005);
    g_assert_cmpfloat(vector_length(trial->flight.velocity), ==, 0);
    assert_clear(trial);
    fly(trial, SKROV_KEY_W, 200);
    g_assert_cmpfloat(trial->flight.position.y, <, 190);
}

static void test_impacts_bounce_harm_and_land(void)
{
    static const struct {
        SkrovPixel floor;
        float speed, damage, shield;
        SkrovOutcome outcome;
    } cases[] = {{SKROV_BLACK, 2, 30, 52},
                 {SKROV_BLACK, 0.39F, -1, 100},
                 {SKROV_BLACK, 0.41F, -1, 0, SKROV_OUTCOME_CRASHED},
                 {SKROV_BLUE, 0.61F, 30, 100},
                 {SKROV_BLUE, 0.5F, 30, 100, SKROV_OUTCOME_LANDED}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Trial) trial = trial_new(drawing_new_block(10, 10));
        fill(trial, (SkrovPoint){0, 200}, (SkrovPoint){SIDE, 1}, cases[i].floor);
        trial->rules.gravity = 0;
        trial->rules.damage = cases[i].damage;
        start(trial, 100, 194.8F);
        trial->flight.velocity = (SkrovVector){0.1F, cases[i].speed};
        fly(trial, SKROV_KEY_NONE, 1);
        g_assert_cmpint(trial->flight.outcome, ==, cases[i].outcome);
        g_assert_cmpfloat_with_epsilon(trial->flight.shield, cases[i].shield, 1e-3);
        g_assert_cmpfloat_with_epsilon(trial->flight.velocity.x, 0.08, 1e-6);
        g_assert_cmpfloat_with_epsilon(trial->flight.velocity.y, -0.3 * cases[i].speed, 1e-6);
    }
}

static void test_materials_are_data(void)
{
    g_autoptr(Trial) trial = trial_new(drawing_new_block(10, 10));
    fill(trial, (SkrovPoint){0, 200}, (SkrovPoint){SIDE, 1}, SKROV_GREEN);
    trial->rules.edge = SKROV_EDGE_SOLID;
    start(trial, 100, 195);
    g_autofree uint8_t *kinds = g_malloc0((size_t)SIDE * SIDE);
    memset(kinds, 1, (size_t)100 * SIDE);
    memset(kinds + (size_t)200 * SIDE, 2, SIDE);
    SkrovMaterial plain = skrov_material_default(&trial->rules);
    SkrovMaterial materials[] = {plain, {.drag = 0.2F, .gravity = -2, .push = {0.1F, 0}}, plain};
    materials[2].refuel = 0.5F;
    materials[2].repair = 2;
    skrov_world_set_materials(trial->world, materials, G_N_ELEMENTS(materials), kinds);
    trial->flight.fuel = trial->flight.shield = 10;
    fly(trial, SKROV_KEY_NONE, 50);
    g_assert_true(trial->flight.fuel == 35 && trial->flight.shield == 100);

    trial->flight.position.y = 90;
    fly(trial, SKROV_KEY_NONE, 100);
    g_assert_cmpfloat_with_epsilon(trial->flight.velocity.x, 0.4, 1e-5);
    g_assert_cmpfloat_with_epsilon(trial->flight.velocity.y, -0.08, 1e-5);
    fly(trial, SKROV_KEY_NONE, 2000);
    g_assert_cmpfloat_with_epsilon(
        vector_distance(trial->flight.position, (SkrovVector){SIDE - 5, 5}), 0, 0.02);
}

static void test_its_sine_is_the_true_one(void)
{
    for (int32_t i = -20000; i <= 20000; i++) {
        float angle = (float)i * (i % 7 ? 0.001F : 321.7F);
        g_assert_cmpfloat_with_epsilon(skrov_portable_rotor(angle).sin, sin((double)angle), 7e-8);
        g_assert_cmpfloat_with_epsilon(skrov_portable_rotor(angle).cos, cos((double)angle), 7e-8);
    }
}

static void test_a_grazed_wall_does_not_hold_the_ship(void)
{
    g_autoptr(Trial) trial = trial_new(drawing_new_ring(16, 0));
    fill(trial, (SkrovPoint){109, 0}, (SkrovPoint){1, SIDE}, SKROV_BLACK);
    start(trial, 100, 240);
    fly(trial, SKROV_KEY_W | SKROV_KEY_D, 1);
    fly(trial, SKROV_KEY_W, 170);
    g_assert_cmpfloat(trial->flight.position.y, <, 50);
}

static void test_a_wedged_ship_has_no_speed(void)
{
    g_autoptr(Trial) trial = trial_new(drawing_new_ring(16, 0));
    for (int32_t x = 0; x < SIDE; x++)
        fill(trial, (SkrovPoint){x, 250 - 16 * ABS(x - 128)}, (SkrovPoint){1, 20 * SIDE},
             SKROV_GREEN);
    trial->rules.friction = 0;
    start(trial, 128, 30);
    fly(trial, SKROV_KEY_NONE, 3000);
    g_assert_cmpfloat(vector_length(trial->flight.velocity), <=, trial->rules.gravity);
}

static void test_even_a_lively_ship_comes_to_rest(void)
{
    static const float bounces[] = {0.91F, 0.95F, 0.99F, 0.9999F};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(bounces); i++) {
        g_autoptr(Trial) trial = trial_new(drawing_new_ring(15, 0));
        fill(trial, (SkrovPoint){0, 200}, (SkrovPoint){SIDE, 50}, SKROV_GREEN);
        trial->rules.bounce = bounces[i / 2];
        start(trial, 128, i % 2 ? 175 : 60);
        fly(trial, SKROV_KEY_NONE, 40000);
        g_assert_true(trial->flight.touching && vector_length(trial->flight.velocity) == 0);
    }
}

static void test_its_preset_is_flown_by_the_plain_world(void)
{
    g_autoptr(Trial) trial = trial_new(drawing_new_ring(15, 0));
    fill(trial, (SkrovPoint){0, 200}, (SkrovPoint){SIDE, 50}, SKROV_GREEN);
    start(trial, 128, 100);
    SkrovFlight flight = trial->flight;
    fly(trial, SKROV_KEY_NONE, 300);
    SkrovWorld *world = skrov_world_new(trial->terrain, trial->ship->hull, &trial->rules);
    for (int32_t tick = 0; tick < 300; tick++)
        skrov_flight_step(&flight, world, SKROV_KEY_NONE);
    skrov_world_free(world);
    g_assert_cmpfloat(flight.position.y, ==, trial->flight.position.y);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/swept/nothing-is-entered-or-passed", test_nothing_is_entered_or_passed);
    g_test_add_func("/swept/a-ship-rests-rights-itself-and-takes-off",
                    test_a_ship_rests_rights_itself_and_takes_off);
    g_test_add_func("/swept/a-ship-slides-down-any-slope", test_a_ship_slides_down_any_slope);
    g_test_add_func("/swept/a-skimming-ship-rides-over-single-pixels",
                    test_a_skimming_ship_rides_over_single_pixels);
    g_test_add_func("/swept/a-turn-in-a-shaft-goes-as-far-as-it-fits",
                    test_a_turn_in_a_shaft_goes_as_far_as_it_fits);
    g_test_add_func("/swept/impacts-bounce-harm-and-land", test_impacts_bounce_harm_and_land);
    g_test_add_func("/swept/materials-are-data", test_materials_are_data);
    g_test_add_func("/swept/its-sine-is-the-true-one", test_its_sine_is_the_true_one);
    g_test_add_func("/swept/a-grazed-wall-does-not-hold-the-ship",
                    test_a_grazed_wall_does_not_hold_the_ship);
    g_test_add_func("/swept/a-wedged-ship-has-no-speed", test_a_wedged_ship_has_no_speed);
    g_test_add_func("/swept/even-a-lively-ship-comes-to-rest",
                    test_even_a_lively_ship_comes_to_rest);
    g_test_add_func("/swept/its-preset-is-flown-by-the-plain-world",
                    test_its_preset_is_flown_by_the_plain_world);
    return g_test_run();
}
