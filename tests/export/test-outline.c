/* Seeded properties of outlines, judged by GEOS against the union of the pixels' squares. */
#include "export/outline/outline.h"
#include "paint/noise.h"
#include "paint/paint.h"
#include "support/fixtures.h"
#include "support/levels.h"

#include <geos_c.h>
#include <math.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(GEOSGeometry, GEOSGeom_destroy)

static size_t count_vertices(const GPtrArray *shapes)
{
    size_t count = 0;
    for (guint i = 0; i < shapes->len; i++) {
        const GPtrArray *shape = shapes->pdata[i];
        for (guint ring = 0; ring < shape->len; ring++)
            count += ((const GArray *)shape->pdata[ring])->len;
    }
    return count;
}

static GEOSGeometry *new_ring(const GArray *ring)
{
    GEOSCoordSequence *points = GEOSCoordSeq_create(ring->len + 1, 2);
    for (guint i = 0; i <= ring->len; i++)
        GEOSCoordSeq_setXY(points, i, skrov_ring_get(ring, i).x, skrov_ring_get(ring, i).y);
    return GEOSGeom_createLinearRing(points);
}

static GEOSGeometry *new_polygon(const GPtrArray *shape)
{
    g_autoptr(GPtrArray) rings = g_ptr_array_new();
    for (guint i = 0; i < shape->len; i++) {
        char is_positive = 0;
        g_ptr_array_add(rings, new_ring(shape->pdata[i]));
        GEOSCoordSeq_isCCW(GEOSGeom_getCoordSeq(rings->pdata[i]), &is_positive);
        g_assert_cmpint(is_positive, ==, i == 0);
    }
    return GEOSGeom_createPolygon(rings->pdata[0], (GEOSGeometry **)rings->pdata + 1,
                                  rings->len - 1);
}

/* Takes the array and its geometries. */
static GEOSGeometry *collect(int type, GPtrArray *parts)
{
    GEOSGeometry *collection =
        GEOSGeom_createCollection(type, (GEOSGeometry **)parts->pdata, parts->len);
    g_ptr_array_unref(parts);
    return collection;
}

static GEOSGeometry *new_truth(const SkrovStencil *pixels)
{
    SkrovPoint size = skrov_stencil_get_size(pixels);
    GPtrArray *runs = g_ptr_array_new();
    for (int32_t y = 0; y < size.y; y++) {
        for (int32_t x = 0, start = 0; x <= size.x; x++) {
            if (x < size.x && skrov_stencil_contains(pixels, x, y))
                continue;
            if (x > start)
                g_ptr_array_add(runs, GEOSGeom_createRectangle(start, y, x, y + 1));
            start = x + 1;
        }
    }
    g_autoptr(GEOSGeometry) all = collect(GEOS_GEOMETRYCOLLECTION, runs);
    return GEOSUnaryUnion(all);
}

static void assert_valid(const GEOSGeometry *geometry)
{
    char *reason = GEOSisValidReason(geometry);
    g_assert_cmpstr(reason, ==, "Valid Geometry");
    GEOSFree(reason);
}

static double get_area(const GEOSGeometry *geometry)
{
    double area = 0;
    GEOSArea(geometry, &area);
    return area;
}

static int count_rings(const GEOSGeometry *polygons)
{
    int count = 0;
    for (int i = 0; i < GEOSGetNumGeometries(polygons); i++)
        count += 1 + GEOSGetNumInteriorRings(GEOSGetGeometryN(polygons, i));
    return count;
}

static void assert_edge_is_near(const GEOSGeometry *from, const GEOSGeometry *to, double tolerance)
{
    g_autoptr(GEOSGeometry) edge = GEOSBoundary(from);
    g_autoptr(GEOSGeometry) dense = GEOSDensify(edge, 0.6);
    g_autoptr(GEOSGeometry) points = GEOSGeom_extractUniquePoints(dense);
    g_autoptr(GEOSGeometry) other = GEOSBoundary(to);
    const GEOSPreparedGeometry *prepared = GEOSPrepare(other);
    for (int i = 0; i < GEOSGetNumGeometries(points); i++) {
        double distance = INFINITY;
        GEOSPreparedDistance(prepared, GEOSGetGeometryN(points, i), &distance);
        g_assert_cmpfloat(distance, <=, tolerance + 1e-9);
    }
    GEOSPreparedGeom_destroy(prepared);
}

static void assert_pieces_tile(const GPtrArray *shape, const GEOSGeometry *polygon)
{
    g_autoptr(GPtrArray) pieces = skrov_shape_split(shape);
    GPtrArray *parts = g_ptr_array_new();
    for (guint i = 0; i < pieces->len; i++) {
        const GArray *piece = pieces->pdata[i];
        g_assert_true(piece->len >= 3 && piece->len <= 8);
        for (guint corner = 0; corner < piece->len; corner++)
            g_assert_cmpint(skrov_turn(skrov_ring_get(piece, corner),
                                       skrov_ring_get(piece, corner + 1),
                                       skrov_ring_get(piece, corner + 2)),
                            >, 0);
        g_ptr_array_add(parts, GEOSGeom_createPolygon(new_ring(piece), NULL, 0));
        g_autoptr(GEOSGeometry) across = GEOSMinimumWidth(parts->pdata[i]);
        double width = 0;
        GEOSLength(across, &width);
        g_assert_cmpfloat(width, >=, 0.32);
    }
    g_autoptr(GEOSGeometry) all = collect(GEOS_GEOMETRYCOLLECTION, parts);
    g_autoptr(GEOSGeometry) joined = GEOSUnaryUnion(all);
    g_assert_cmpfloat(get_area(all), ==, get_area(polygon));
    g_assert_true(GEOSEquals(joined, polygon) == 1);
}

/* Returns the number of vertices. */
static size_t assert_faithful(const SkrovStencil *pixels, const GEOSGeometry *truth,
                              double tolerance)
{
    g_autoptr(GPtrArray) shapes = skrov_outline_new(pixels, tolerance, NULL, NULL);
    GPtrArray *polygons = g_ptr_array_new();
    for (guint i = 0; i < shapes->len; i++) {
        g_ptr_array_add(polygons, new_polygon(shapes->pdata[i]));
        assert_valid(polygons->pdata[i]);
        assert_pieces_tile(shapes->pdata[i], polygons->pdata[i]);
    }
    g_autoptr(GEOSGeometry) outline = collect(GEOS_MULTIPOLYGON, polygons);
    assert_valid(outline);
    g_assert_cmpint(GEOSGetNumGeometries(outline), ==, GEOSGetNumGeometries(truth));
    g_assert_cmpint(count_rings(outline), ==, count_rings(truth));
    assert_edge_is_near(outline, truth, tolerance);
    assert_edge_is_near(truth, outline, tolerance);
    return count_vertices(shapes);
}

typedef bool (*Pattern)(uint32_t seed, int32_t x, int32_t y);

static void try_pattern(Pattern is_set)
{
    static const double tolerances[] = {0, 0.5, 1, 2, 5, 64};
    for (uint32_t seed = 1; seed <= (g_test_thorough() ? 300 : 4); seed++) {
        SkrovPoint size = {seed % 2 ? 64 : 70, 10 + (int32_t)(seed % 4) * 8};
        g_autoptr(SkrovStencil) pixels = skrov_stencil_new_rect(size, (SkrovRect){0, 0, 1, 1});
        for (int32_t i = 0; i < size.x * size.y; i++) {
            if (is_set(seed, i % size.x, i / size.x))
                skrov_stencil_add_point(pixels, i % size.x, i / size.x);
        }
        g_autoptr(GEOSGeometry) truth = new_truth(pixels);
        for (size_t i = 0; i < G_N_ELEMENTS(tolerances); i++)
            assert_faithful(pixels, truth, tolerances[i]);
    }
}

static bool is_lace(uint32_t seed, int32_t x, int32_t y)
{
    return skrov_noise_at(seed, x, y) < 0.25F + 0.15F * (float)(seed % 5);
}

static bool is_chequer(uint32_t seed, int32_t x, int32_t y)
{
    int32_t side = 1 + (int32_t)(seed % 3);
    return (x / side + y / side) % 2 != (skrov_noise_at(seed, x / side, y / side) < 0.1F);
}

/* Contours of a landscape, which nest, with a few specks. */
static bool is_contour(uint32_t seed, int32_t x, int32_t y)
{
    float height = skrov_noise_get(&(SkrovNoise){seed, {70, 40}, {3, 2}, 2}, (float)x, (float)y);
    return (int32_t)(height * (float)(4 + seed % 4 * 4)) % 2 !=
           (skrov_noise_at(seed, x, y) < 0.02F);
}

static void test_lace_stays_whole(void)
{
    try_pattern(is_lace);
}

static void test_pixels_may_touch_by_corners(void)
{
    try_pattern(is_chequer);
}

static void test_islands_may_lie_in_holes(void)
{
    try_pattern(is_contour);
}

static void test_real_levels_need_few_vertices(void)
{
    static const struct {
        const char *name;
        size_t most[2];
    } levels[] = {{"level01.png", {700, 290}}, {"level02.png", {300, 165}}};
    for (size_t i = 0; i < G_N_ELEMENTS(levels); i++) {
        g_autofree char *path = test_data_path_or_skip("spacerace", levels[i].name);
        if (!path)
            return;
        g_autoptr(SkrovLevel) level = load_level(path);
        g_autoptr(SkrovStencil) solid = skrov_level_find_cells(level, SKROV_CELL_SOLID);
        g_autoptr(GEOSGeometry) truth = new_truth(solid);
        assert_faithful(solid, truth, 0);
        for (int32_t tolerance = 1; tolerance <= 2; tolerance++)
            g_assert_cmpuint(assert_faithful(solid, truth, tolerance), <=,
                             levels[i].most[tolerance - 1]);
    }
}

static void test_an_octagon_is_one_piece(void)
{
    static const SkrovPoint corners[] = {{2, 0}, {5, 0}, {7, 2}, {7, 5},
                                         {5, 7}, {2, 7}, {0, 5}, {0, 2}};
    g_autoptr(GPtrArray) shape = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_ptr_array_add(shape, g_array_append_vals(skrov_ring_new(), corners, G_N_ELEMENTS(corners)));
    g_autoptr(GPtrArray) pieces = skrov_shape_split(shape);
    g_assert_cmpuint(pieces->len, ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    initGEOS(NULL, NULL);
    g_test_add_func("/outline/lace-stays-whole", test_lace_stays_whole);
    g_test_add_func("/outline/pixels-may-touch-by-corners", test_pixels_may_touch_by_corners);
    g_test_add_func("/outline/islands-may-lie-in-holes", test_islands_may_lie_in_holes);
    g_test_add_func("/outline/real-levels-need-few-vertices", test_real_levels_need_few_vertices);
    g_test_add_func("/outline/an-octagon-is-one-piece", test_an_octagon_is_one_piece);
    return g_test_run();
}
