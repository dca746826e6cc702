#include "flight/landing.h"
#include "support/scenes.h"

/* Lowers the ship without gravity onto one pixel, and describes the tick that touches it. */
static char *describe_touch(SkrovPixel pixel, float speed, double degrees)
{
    g_autoptr(SkrovLevel) level = new_open_level(SKROV_PRESET_DRIFT);
    fill_rect(level, (SkrovRect){100, 108, 1, 1}, (SkrovTexel){pixel});
    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    SkrovFlight start = moving_start(scene, (SkrovVector){100, 100}, (SkrovVector){0, speed});
    start.rotation = skrov_radians(degrees);
    g_autoptr(SkrovMoment) moment = skrov_moment_new(scene, &start);
    while (!moment->flight.touching) {
        g_assert_null(skrov_describe_failed_landing(moment));
        g_assert_cmpuint(moment->tick, <, 500);
        skrov_moment_step(moment, SKROV_KEY_NONE);
    }

    SkrovLandingGauges gauges = skrov_landing_gauges(scene, &start);
    g_assert_cmpint(moment->flight.outcome == SKROV_OUTCOME_LANDED, ==,
                    pixel == SKROV_BLUE && gauges.slow_enough && gauges.upright_enough);
    return skrov_describe_failed_landing(moment);
}

static void test_a_failed_landing_says_why_and_the_gauges_foresee_it(void)
{
    const struct {
        SkrovPixel pixel;
        float speed;
        double degrees;
        const char *sentence;
    } cases[] = {
        {SKROV_BLUE, 0.07F, 9, NULL},
        {SKROV_BLACK, 0.5F, 0, NULL},
        {SKROV_GREEN, 0.05F, 0, "Not a landing: this is a launch pad, not the goal"},
        {SKROV_BLUE, 0.05F, -14, "Not a landing: tilt 14°, limit 10°"},
        {SKROV_BLUE, 0.05F, 370.2, "Not a landing: tilt 10.2°, limit 10°"},
        {SKROV_BLUE, 0.08F, 0, "Not a landing: too fast at 4.8 px/s, limit 4.5"},
        {SKROV_BLUE, 0.5F, 20,
         "Not a landing: too fast at 30.0 px/s, limit 4.5; tilt 20°, limit 10°"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = describe_touch(cases[i].pixel, cases[i].speed, cases[i].degrees);
        g_assert_cmpstr(text, ==, cases[i].sentence);
    }
}

static void test_the_tilt_gauge_wraps(void)
{
    g_autoptr(SkrovScene) scene = load_box_scene();
    SkrovFlight flight = {.velocity = {3, -4}, .rotation = skrov_radians(715)};
    SkrovLandingGauges gauges = skrov_landing_gauges(scene, &flight);
    g_assert_cmpfloat(gauges.speed, ==, 5);
    g_assert_cmpfloat_with_epsilon(gauges.tilt, -5, 0.001);
    g_assert_true(gauges.upright_enough);
}

static void test_a_scratched_shield_is_never_called_whole(void)
{
    SkrovFlight flight = {
        .outcome = SKROV_OUTCOME_LANDED, .ticks = 372, .fuel = 24.3F, .shield = 99.9F};
    g_autofree char *text = skrov_describe_outcome(&flight);
    g_assert_cmpstr(text, ==, "Landed after 6.20 s with 24 % fuel and 99 % shield left");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/landing/a-failed-landing-says-why-and-the-gauges-foresee-it",
                    test_a_failed_landing_says_why_and_the_gauges_foresee_it);
    g_test_add_func("/landing/the-tilt-gauge-wraps", test_the_tilt_gauge_wraps);
    g_test_add_func("/landing/a-scratched-shield-is-never-called-whole",
                    test_a_scratched_shield_is_never_called_whole);
    return g_test_run();
}
