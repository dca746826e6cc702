#include "analysis/hull/box-fit.h"
#include "analysis/hull/hull-report.h"
#include "flight/probe.h"
#include "flight/turned-hull.h"
#include "io/pictures/sprite-file.h"
#include "support/fixtures.h"
#include "support/scenes.h"

#include <string.h>

static bool holds(const GArray *points, SkrovPoint point)
{
    for (guint i = 0; i < points->len; i++) {
        if (skrov_point_equal(g_array_index(points, SkrovPoint, i), point))
            return true;
    }
    return false;
}

/* The number of 8-connected pieces. */
static guint count_pieces(const GArray *points)
{
    g_autoptr(GArray) list = g_array_copy((GArray *)points);
    SkrovPoint *at = (SkrovPoint *)list->data;
    guint pieces = 0;
    for (guint done = 0, reached = 0; done < list->len; done++) {
        if (done == reached) {
            pieces++;
            reached++;
        }
        for (guint i = reached; i < list->len; i++) {
            SkrovPoint other = at[i];
            if (ABS(other.x - at[done].x) <= 1 && ABS(other.y - at[done].y) <= 1) {
                at[i] = at[reached];
                at[reached++] = other;
            }
        }
    }
    return pieces;
}

static void test_figures_follow_the_threshold(void)
{
    g_autoptr(SkrovSprite) sprite = draw_sprite("..... .###+ .###+ .###+ .....");
    g_autoptr(SkrovHullReport) game = skrov_hull_report_new(sprite, SKROV_ALPHA_THRESHOLD);
    g_assert_cmpuint(game->sprite_pixels, ==, 25);
    g_assert_cmpuint(game->opaque_pixels, ==, 12);
    g_assert_cmpuint(game->edge_pixels, ==, 10);
    g_assert_null(game->warnings[0]);

    g_autoptr(SkrovHullReport) strict = skrov_hull_report_new(sprite, 100);
    g_assert_cmpuint(strict->opaque_pixels, ==, 9);
    size_t place = 0;
    g_assert_true(skrov_hull_find_place(strict->hull, (SkrovPoint){0, 1}, &place));
    g_assert_cmpuint(place, ==, 4);
    g_assert_false(skrov_hull_find_place(strict->hull, (SkrovPoint){0, 0}, &place));

    g_autoptr(SkrovHullReport) empty = skrov_hull_report_new(sprite, 255);
    g_autoptr(SkrovTurnedHull) nothing = skrov_turned_hull_new(empty->hull, 1);
    g_assert_nonnull(strstr(empty->warnings[0], "no hull"));
    g_assert_true(skrov_rect_is_empty(nothing->extent));
}

static void test_warns_of_strays_and_of_no_transparency(void)
{
    g_autoptr(SkrovSprite) specked = draw_sprite("###...+ ###.... ...#... ....... .######");
    g_autoptr(SkrovHullReport) report = skrov_hull_report_new(specked, SKROV_ALPHA_THRESHOLD);
    g_assert_cmpuint(report->strays->len, ==, 1);
    g_assert_true(holds(report->strays, (SkrovPoint){3, -2}));
    g_assert_true(g_str_has_prefix(report->warnings[0], "1 stray pixel, at 6, 0,"));

    g_autoptr(SkrovSprite) full = draw_sprite("## ##");
    g_autoptr(SkrovHullReport) other = skrov_hull_report_new(full, SKROV_ALPHA_THRESHOLD);
    g_assert_cmpuint(g_strv_length(other->warnings), ==, 1);
    g_assert_nonnull(strstr(other->warnings[0], "no transparency"));
}

/* At 45° the points -2 … 2 of a row go to 0.707 of that along a diagonal: -1, 0, 0, 0, 1. */
static void test_rounding_merges_points(void)
{
    g_autoptr(SkrovSprite) row = draw_sprite("#####");
    g_autoptr(SkrovTurnedHull) turned = skrov_turned_hull_new(row->hull, skrov_radians(45));
    const size_t merged[] = {2, 3};
    g_assert_cmpmem(turned->merged->data, turned->merged->len * sizeof(size_t), merged,
                    sizeof merged);
    g_assert_cmpmem(&turned->extent, sizeof(SkrovRect), (&(SkrovRect){-1, -1, 3, 3}),
                    sizeof(SkrovRect));

    SkrovPoint sizes[4];
    const SkrovPoint expected[] = {{5, 1}, {1, 5}, {5, 1}, {1, 5}};
    skrov_hull_measure_sizes(row->hull, sizes, G_N_ELEMENTS(sizes));
    g_assert_cmpmem(sizes, sizeof sizes, expected, sizeof expected);
}

static void test_the_gaps_close_the_outline(void)
{
    g_autofree char *path = fixture_path("conformance", "dart.png");
    g_autoptr(SkrovSprite) dart = skrov_sprite_load(path, NULL);
    const guint pieces = 2; /* the body, and one stray pixel */
    guint broken = 0;
    for (int32_t degrees = 0; degrees < 360; degrees += 7) {
        g_autoptr(SkrovTurnedHull) turned =
            skrov_turned_hull_new(dart->hull, skrov_radians(degrees));
        g_assert_true(degrees > 0 || turned->gaps->len == 0);
        broken += count_pieces(turned->points) > pieces;
        for (guint i = 0; i < turned->gaps->len; i++) {
            SkrovPoint gap = g_array_index(turned->gaps, SkrovPoint, i);
            g_assert_false(holds(turned->points, gap));
            g_array_append_val(turned->points, gap);
        }
        g_assert_cmpuint(count_pieces(turned->points), ==, pieces);
    }
    g_assert_cmpuint(broken, >, 10);
}

static void test_a_box_misses_and_claims_by_area(void)
{
    g_autoptr(SkrovSprite) cross = draw_sprite("..#.. ..#.. ##### ..#.. ..#..");
    SkrovBoxFit fit = skrov_box_fit_measure(cross->hull, (SkrovBody){SKROV_SHAPE_BOX, 2, 3});
    g_assert_cmpfloat(fit.opaque, ==, 9);
    g_assert_cmpfloat(fit.box, ==, 6);
    g_assert_cmpfloat(fit.missed, ==, 5);
    g_assert_cmpfloat(fit.air, ==, 2);
}

static void test_a_fitted_box_stays_centred(void)
{
    g_autoptr(SkrovSprite) sprite = draw_sprite("........ ........ .###.... ..#..... ........");
    SkrovBody box = skrov_box_fit_to_hull(sprite->hull);
    g_assert_cmpint(box.shape, ==, SKROV_SHAPE_BOX);
    g_assert_cmpfloat(box.width, ==, 6);
    g_assert_cmpfloat(box.height, ==, 3);
}

static void test_the_probe_counts_points_on_solid(void)
{
    g_autoptr(SkrovLevel) level = new_open_level(SKROV_PRESET_SPACERACE);
    fill_rect(level, (SkrovRect){104, 0, 50, 400}, (SkrovTexel){SKROV_BLACK});
    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    g_autoptr(SkrovProbe) probe = skrov_probe_new(scene, (SkrovPoint){100, 50}, 0);
    g_assert_cmpuint(probe->points->len, ==, 40);
    g_assert_cmpuint(probe->touching->len, ==, 13);
    g_assert_true(holds(probe->touching, (SkrovPoint){104, 45}));

    /* Six pixels from the wall there is room for a side, but not for a corner. */
    bool fits[8];
    g_assert_cmpuint(skrov_ship_fits_by_angle(scene, (SkrovPoint){98, 50}, fits, 8), ==, 4);
    for (size_t i = 0; i < G_N_ELEMENTS(fits); i++)
        g_assert_cmpint(fits[i], ==, i % 2 == 0);
    g_assert_true(skrov_ship_fits(scene, (SkrovPoint){INT32_MAX, INT32_MIN}, 0));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/hull/figures-follow-the-threshold", test_figures_follow_the_threshold);
    g_test_add_func("/hull/warns-of-strays-and-of-no-transparency",
                    test_warns_of_strays_and_of_no_transparency);
    g_test_add_func("/hull/rounding-merges-points", test_rounding_merges_points);
    g_test_add_func("/hull/the-gaps-close-the-outline", test_the_gaps_close_the_outline);
    g_test_add_func("/hull/a-box-misses-and-claims-by-area", test_a_box_misses_and_claims_by_area);
    g_test_add_func("/hull/a-fitted-box-stays-centred", test_a_fitted_box_stays_centred);
    g_test_add_func("/hull/the-probe-counts-points-on-solid",
                    test_the_probe_counts_points_on_solid);
    return g_test_run();
}
