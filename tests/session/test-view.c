#include "session/view/view.h"

#include <math.h>

static SkrovView *new_view(SkrovPoint level_size)
{
    SkrovView *view = skrov_view_new();
    skrov_view_set_size(view, (SkrovPoint){800, 600}, NULL);
    skrov_view_set_level_size(view, level_size);
    return view;
}

static SkrovPlace locate(SkrovView *view, SkrovVector at)
{
    return skrov_viewport_to_screen(skrov_view_get_viewport(view), at.x, at.y);
}

static double measure_move(SkrovView *view, SkrovVector at, SkrovPlace from)
{
    return hypot(locate(view, at).x - from.x, locate(view, at).y - from.y);
}

static void test_the_level_stays(void)
{
    g_autoptr(SkrovView) view = new_view((SkrovPoint){900, 560});
    SkrovPlace corner = locate(view, (SkrovVector){900, 560});
    skrov_view_follow_ship(view, &(SkrovVector){150, 450});
    /* The flight bar appears. */
    skrov_view_set_size(view, (SkrovPoint){800, 560}, NULL);
    skrov_view_follow_ship(view, &(SkrovVector){700, 100});
    g_assert_false(skrov_view_is_gliding(view));
    g_assert_cmpfloat(measure_move(view, (SkrovVector){900, 560}, corner), ==, 0);

    /* After a crash the timeline hides a part of the level, and the flight is rewound. */
    skrov_view_set_size(view, (SkrovPoint){800, 400}, NULL);
    skrov_view_follow_ship(view, &(SkrovVector){600, 120});
    g_assert_false(skrov_view_is_gliding(view));
    g_assert_cmpfloat(measure_move(view, (SkrovVector){900, 560}, corner), ==, 0);

    skrov_view_follow_ship(view, NULL);
    skrov_view_set_size(view, (SkrovPoint){800, 600}, NULL);
    g_assert_cmpfloat(measure_move(view, (SkrovVector){900, 560}, corner), ==, 0);
}

static void test_a_large_level_glides_in(void)
{
    const SkrovVector ship = {300, 2900};
    g_autoptr(SkrovView) view = new_view((SkrovPoint){4000, 3000});
    SkrovPlace at = locate(view, ship);
    skrov_view_follow_ship(view, &ship);
    skrov_view_set_size(view, (SkrovPoint){800, 480}, NULL);
    for (int64_t frame = 1; frame <= 60; frame++) {
        skrov_view_advance(view, frame * G_USEC_PER_SEC / 60);
        g_assert_cmpfloat(measure_move(view, ship, at), <, 20);
        at = locate(view, ship);
    }
    g_assert_false(skrov_view_is_gliding(view));
    g_assert_cmpfloat(skrov_view_get_viewport(view)->zoom, ==, 1);
    g_assert_cmpfloat(at.y, ==, 380);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/view/a-level-in-sight-stays-put-in-flight", test_the_level_stays);
    g_test_add_func("/view/a-large-level-glides-to-the-ship", test_a_large_level_glides_in);
    return g_test_run();
}
