#include "flight/clock.h"

#include <glib.h>

static uint32_t count_ticks(double rate, int64_t frames_per_second, int64_t seconds)
{
    SkrovClock clock = skrov_clock_start(5000, rate);
    uint32_t ticks = 0;
    for (int64_t frame = 1; frame <= seconds * frames_per_second; frame++)
        ticks += skrov_clock_advance(&clock, 5000 + frame * G_USEC_PER_SEC / frames_per_second);
    return ticks;
}

static void test_sixty_ticks_a_second_at_any_frame_rate(void)
{
    const int64_t frame_rates[] = {5, 24, 59, 60, 144, 1000};
    for (size_t i = 0; i < G_N_ELEMENTS(frame_rates); i++) {
        g_assert_cmpuint(count_ticks(1, frame_rates[i], 120), ==, 7200);
        g_assert_cmpuint(count_ticks(0.25, frame_rates[i], 120), ==, 1800);
    }
}

static void test_jitter_does_not_skip_or_double_ticks(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    SkrovClock clock = skrov_clock_start(0, 1);
    for (int64_t frame = 1; frame <= 600; frame++) {
        int64_t now = frame * G_USEC_PER_SEC / 60 + g_rand_int_range(random, -2000, 2000);
        g_assert_cmpuint(skrov_clock_advance(&clock, now), ==, 1);
    }
}

static void test_a_stall_is_not_made_up_for(void)
{
    SkrovClock clock = skrov_clock_start(0, 1);
    g_assert_cmpuint(skrov_clock_advance(&clock, G_TIME_SPAN_HOUR), ==, SKROV_CLOCK_MAX_TICKS);
    g_assert_cmpuint(skrov_clock_advance(&clock, G_TIME_SPAN_HOUR + 16667), ==, 1);
    g_assert_cmpuint(skrov_clock_advance(&clock, 0), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/clock/sixty-ticks-a-second-at-any-frame-rate",
                    test_sixty_ticks_a_second_at_any_frame_rate);
    g_test_add_func("/clock/jitter-does-not-skip-or-double-ticks",
                    test_jitter_does_not_skip_or_double_ticks);
    g_test_add_func("/clock/a-stall-is-not-made-up-for", test_a_stall_is_not_made_up_for);
    return g_test_run();
}
