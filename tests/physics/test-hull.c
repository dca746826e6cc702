#include "support/drawing.h"
#include "support/plain-flight.h"

#include <math.h>

static void assert_points(const SkrovPoint *points, size_t count, const GArray *expected)
{
    g_assert_cmpmem(points, count * sizeof *points, expected->data, expected->len * sizeof *points);
}

static void test_edge_order(void)
{
    g_autoptr(Drawing) cross = drawing_new(".#.. ###. .#.#");
    const SkrovPoint expected[] = {{-2, 0}, {-1, -1}, {-1, 1}, {0, 0}, {1, 1}};
    g_assert_cmpmem(skrov_hull_get_points(cross->hull),
                    skrov_hull_get_count(cross->hull) * sizeof(SkrovPoint), expected,
                    sizeof expected);
}

static void test_threshold(void)
{
    const SkrovPixel pixels[] = {SKROV_RGBA(0xFFFFFF14), SKROV_RGBA(0xFFFFFF15), SKROV_MAGENTA};
    SkrovHull *hull = skrov_hull_new((const uint8_t *)pixels, 3, 1);
    g_assert_false(skrov_hull_is_opaque(hull, 0, 0));
    g_assert_true(skrov_hull_is_opaque(hull, 1, 0));
    g_assert_false(skrov_hull_is_opaque(hull, 2, 0));
    g_assert_false(skrov_hull_is_opaque(hull, -50, 50));
    skrov_hull_free(hull);

    hull = skrov_hull_new_with_threshold((const uint8_t *)pixels, 3, 1, 0);
    g_assert_cmpuint(skrov_hull_get_count(hull), ==, 2);
    skrov_hull_free(hull);
}

static void test_size_limits(void)
{
    static const uint8_t pixels[513 * 4];
    g_assert_null(skrov_hull_new(pixels, 0, 1));
    g_assert_null(skrov_hull_new(pixels, 1, -1));
    g_assert_null(skrov_hull_new(pixels, 513, 1));
    g_assert_null(skrov_hull_new(pixels, 1, 513));
}

static void check_rotation(const SkrovHull *hull, const GArray *plain, float rotation)
{
    g_autoptr(GArray) expected = plain_rotate(plain, rotation);
    g_autofree SkrovPoint *points = g_new(SkrovPoint, plain->len);
    size_t count = skrov_hull_rotate(hull, rotation, points);
    assert_points(points, count, expected);
    for (size_t i = 0; i < count; i++)
        g_assert_cmpint(MAX(ABS(points[i].x), ABS(points[i].y)), <=, skrov_hull_get_radius(hull));
}

static void test_random_sprites(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int32_t i = 0; i < 150; i++) {
        g_autoptr(Drawing) ship = drawing_new_random(random, i < 2 ? 512 : 40);
        g_autoptr(GArray) plain = plain_hull(ship->pixels, ship->size);
        assert_points(skrov_hull_get_points(ship->hull), skrov_hull_get_count(ship->hull), plain);
        for (int32_t turn = 0; turn < 4; turn++) {
            check_rotation(ship->hull, plain, skrov_radians(45 * g_rand_int_range(random, -8, 9)));
            check_rotation(ship->hull, plain, (float)g_rand_double_range(random, -100, 100));
        }
    }
}

static void test_no_angle(void)
{
    g_autoptr(Drawing) dot = drawing_new("#");
    SkrovPoint point;
    g_assert_cmpuint(skrov_hull_rotate(dot->hull, NAN, &point), ==, 0);
    g_assert_cmpuint(skrov_hull_rotate(dot->hull, INFINITY, &point), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/hull/lists-edge-pixels-by-columns", test_edge_order);
    g_test_add_func("/hull/opaque-is-above-the-threshold-and-not-magenta", test_threshold);
    g_test_add_func("/hull/sizes-out-of-range-are-refused", test_size_limits);
    g_test_add_func("/hull/odd-sprites-rotate-as-the-rules-say", test_random_sprites);
    g_test_add_func("/hull/an-angle-that-is-no-number-gives-no-points", test_no_angle);
    return g_test_run();
}
