/* Overlap, against a brute force that clips every pair of pixels as polygons. */
#include "support/drawing.h"

#include <math.h>

/* Nearer than this to touching, either answer is right. */
static const double doubt = 0.01;

typedef struct {
    double x, y;
} Corner;

typedef struct {
    Corner corners[16];
    size_t count;
} Polygon;

static Polygon place(const SkrovPlacedBody *body, Corner middle, Corner half)
{
    static const Corner signs[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    double c = cos((double)body->rotation);
    double s = sin((double)body->rotation);
    Polygon polygon = {.count = 4};
    for (size_t i = 0; i < 4; i++) {
        Corner at = {middle.x + signs[i].x * half.x, middle.y + signs[i].y * half.y};
        polygon.corners[i] = (Corner){body->position.x + at.x * c - at.y * s,
                                      body->position.y + at.y * c + at.x * s};
    }
    return polygon;
}

static double side(Corner from, Corner to, Corner point)
{
    return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}

static bool polygons_meet(Polygon subject, const Polygon *window)
{
    for (size_t edge = 0; edge < 4 && subject.count > 0; edge++) {
        Corner from = window->corners[edge];
        Corner to = window->corners[(edge + 1) % 4];
        Polygon kept = {0};
        for (size_t i = 0; i < subject.count; i++) {
            Corner a = subject.corners[i];
            Corner b = subject.corners[(i + 1) % subject.count];
            if (side(from, to, a) > 0)
                kept.corners[kept.count++] = a;
            if ((side(from, to, a) > 0) != (side(from, to, b) > 0)) {
                double t = side(from, to, a) / (side(from, to, a) - side(from, to, b));
                kept.corners[kept.count++] = (Corner){a.x + t * (b.x - a.x), a.y + t * (b.y - a.y)};
            }
        }
        subject = kept;
    }
    return subject.count > 0;
}

/* A clear pixel beside two opaque ones that meet only by a corner. */
static bool may_be_joint(const SkrovHull *hull, int32_t x, int32_t y)
{
    for (int32_t i = 0; i < 4; i++) {
        int32_t dx = i % 2 ? 1 : -1;
        int32_t dy = i / 2 ? 1 : -1;
        if (skrov_hull_is_opaque(hull, x + dx, y) && skrov_hull_is_opaque(hull, x, y + dy) &&
            !skrov_hull_is_opaque(hull, x + dx, y + dy))
            return true;
    }
    return false;
}

/* With `grow` above 0 the most that a body may cover, and below 0 the least. */
static GArray *list_polygons(const SkrovPlacedBody *body, double grow)
{
    GArray *polygons = g_array_new(FALSE, FALSE, sizeof(Polygon));
    if (body->body.shape == SKROV_SHAPE_BOX) {
        Polygon box = place(body, (Corner){0, 0},
                            (Corner){body->body.width / 2 + grow, body->body.height / 2 + grow});
        return g_array_append_val(polygons, box);
    }
    SkrovPoint size = skrov_hull_get_size(body->hull);
    for (int32_t y = 0; y < size.y; y++) {
        for (int32_t x = 0; x < size.x; x++) {
            if (!skrov_hull_is_opaque(body->hull, x, y) &&
                !(grow > 0 && may_be_joint(body->hull, x, y)))
                continue;
            Polygon pixel = place(body, (Corner){x + 0.5 - size.x / 2.0, y + 0.5 - size.y / 2.0},
                                  (Corner){0.5 + grow, 0.5 + grow});
            g_array_append_val(polygons, pixel);
        }
    }
    return polygons;
}

static bool brute_force(const SkrovPlacedBody *a, const SkrovPlacedBody *b, double grow)
{
    g_autoptr(GArray) first = list_polygons(a, grow);
    g_autoptr(GArray) second = list_polygons(b, grow);
    bool pixels = a->body.shape == SKROV_SHAPE_HULL && b->body.shape == SKROV_SHAPE_HULL;
    for (size_t i = 0; i < first->len; i++) {
        const Polygon *one = &g_array_index(first, Polygon, i);
        for (size_t j = 0; j < second->len; j++) {
            const Polygon *other = &g_array_index(second, Polygon, j);
            bool far = pixels && (fabs(one->corners[0].x - other->corners[0].x) > 3 ||
                                  fabs(one->corners[0].y - other->corners[0].y) > 3);
            if (!far && polygons_meet(*one, other))
                return true;
        }
    }
    return false;
}

static bool overlap(SkrovPlacedBody a, SkrovPlacedBody b)
{
    bool result = skrov_bodies_overlap(&a, &b);
    g_assert_cmpint(skrov_bodies_overlap(&b, &a), ==, result);
    return result;
}

static SkrovPlacedBody random_body(GRand *random, const Drawing *drawing, SkrovShape shape)
{
    SkrovPlacedBody body = {drawing->hull, {shape}};
    body.body.width = (float)g_rand_double_range(random, 1, 30);
    body.body.height = (float)g_rand_double_range(random, 1, 30);
    body.position.x = (float)g_rand_double_range(random, 100, 130);
    body.position.y = (float)g_rand_double_range(random, 100, 130);
    body.rotation = g_rand_int_range(random, 0, 4) ? (float)g_rand_double_range(random, -7, 7) : 0;
    return body;
}

static void check_random_poses(SkrovShape first, SkrovShape second)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    const uint32_t poses = 2000;
    uint32_t hits = 0;
    uint32_t misses = 0;
    for (uint32_t i = 0; i < poses; i++) {
        g_autoptr(Drawing) one = drawing_new_random(random, 34);
        g_autoptr(Drawing) other = drawing_new_random(random, 34);
        SkrovPlacedBody a = random_body(random, one, first);
        SkrovPlacedBody b = random_body(random, other, second);
        if (brute_force(&a, &b, -doubt)) {
            g_assert_true(overlap(a, b));
            hits++;
        } else if (!brute_force(&a, &b, doubt)) {
            g_assert_false(overlap(a, b));
            misses++;
        }
    }
    g_assert_cmpuint(MIN(hits, misses), >, poses / 5);
    g_assert_cmpuint(hits + misses, >, poses * 97 / 100);
}

static void test_boxes(void)
{
    check_random_poses(SKROV_SHAPE_BOX, SKROV_SHAPE_BOX);
}

static void test_hulls(void)
{
    check_random_poses(SKROV_SHAPE_HULL, SKROV_SHAPE_HULL);
}

static void test_hull_and_box(void)
{
    check_random_poses(SKROV_SHAPE_HULL, SKROV_SHAPE_BOX);
}

static void test_thin_outlines(void)
{
    g_autoptr(Drawing) falling = drawing_new("#..... .#.... ..#... ...#.. ....#. .....#");
    g_autoptr(Drawing) rising = drawing_new(".....# ....#. ...#.. ..#... .#.... #.....");
    /* Upright and in one place, these two cross without sharing a pixel. */
    g_assert_true(overlap((SkrovPlacedBody){falling->hull}, (SkrovPlacedBody){rising->hull}));

    g_autoptr(Drawing) ring = drawing_new_ring(40, 19);
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    for (int32_t i = 0; i < 2000; i++) {
        SkrovPlacedBody a = random_body(random, ring, SKROV_SHAPE_HULL);
        SkrovPlacedBody b = random_body(random, ring, SKROV_SHAPE_HULL);
        if (hypotf(a.position.x - b.position.x, a.position.y - b.position.y) < 36)
            g_assert_true(overlap(a, b));
    }
}

static void test_containment(void)
{
    g_autoptr(Drawing) disc = drawing_new_ring(64, 0);
    g_autoptr(Drawing) ring = drawing_new_ring(64, 25);
    g_autoptr(Drawing) small = drawing_new_block(5, 4);
    SkrovBody big_box = {SKROV_SHAPE_BOX, 64, 64};
    for (SkrovShape shape = SKROV_SHAPE_HULL; shape <= SKROV_SHAPE_BOX; shape++) {
        SkrovPlacedBody inner = {small->hull, {shape, 5, 4}, {7, -9}, 1};
        g_assert_true(overlap(inner, (SkrovPlacedBody){disc->hull, .rotation = 2}));
        g_assert_true(overlap(inner, (SkrovPlacedBody){NULL, big_box, .rotation = 2}));
        g_assert_false(overlap(inner, (SkrovPlacedBody){ring->hull, .rotation = 2}));
    }
}

static void test_touching(void)
{
    g_autoptr(Drawing) block = drawing_new_block(10, 7);
    for (uint32_t shapes = 0; shapes < 4; shapes++) {
        SkrovPlacedBody a = {block->hull, {shapes % 2, 10, 7}, {50, 50}};
        SkrovPlacedBody b = {block->hull, {shapes / 2, 10, 7}, {60, 50}};
        g_assert_false(overlap(a, b));
        b.position.x = 59.9F;
        g_assert_true(overlap(a, b));
        b.position = (SkrovVector){50, 57};
        g_assert_false(overlap(a, b));
        b.rotation = NAN;
        g_assert_false(overlap(a, b));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/bodies/box-and-box-agree-with-brute-force", test_boxes);
    g_test_add_func("/bodies/hull-and-hull-agree-with-brute-force", test_hulls);
    g_test_add_func("/bodies/hull-and-box-agree-with-brute-force", test_hull_and_box);
    g_test_add_func("/bodies/thin-outlines-cannot-cross-unnoticed", test_thin_outlines);
    g_test_add_func("/bodies/inside-counts-but-not-in-a-hole", test_containment);
    g_test_add_func("/bodies/touching-is-not-overlapping", test_touching);
    return g_test_run();
}
