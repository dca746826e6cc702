/* Every operation is done to a stencil and to a plain bitmap, and the two are compared. */
#include "level/pixels/stencil.h"

enum {
    LONGEST_SIDE = 200
};

typedef struct {
    SkrovPoint size;
    bool at[LONGEST_SIDE][LONGEST_SIDE];
} Bitmap;

typedef struct {
    SkrovStencil *stencil;
    Bitmap bitmap;
} Pair;

static bool inside(const Bitmap *bitmap, int32_t x, int32_t y)
{
    return x >= 0 && y >= 0 && x < bitmap->size.x && y < bitmap->size.y;
}

static bool get(const Bitmap *bitmap, int32_t x, int32_t y)
{
    return inside(bitmap, x, y) && bitmap->at[y][x];
}

static void set(Bitmap *bitmap, int32_t x, int32_t y)
{
    if (inside(bitmap, x, y))
        bitmap->at[y][x] = true;
}

static void compare(const SkrovStencil *stencil, const Bitmap *bitmap)
{
    uint64_t count = 0;
    SkrovRect bounds = {0};
    for (int32_t y = -1; y <= bitmap->size.y; y++) {
        for (int32_t x = -1; x <= bitmap->size.x; x++) {
            g_assert_true(skrov_stencil_contains(stencil, x, y) == get(bitmap, x, y));
            count += get(bitmap, x, y);
            if (get(bitmap, x, y))
                bounds = skrov_rect_union(bounds, (SkrovRect){x, y, 1, 1});
        }
    }
    g_assert_cmpuint(skrov_stencil_count(stencil), ==, count);
    SkrovRect actual = skrov_stencil_get_bounds(stencil);
    g_assert_cmpmem(&actual, sizeof actual, &bounds, sizeof bounds);
}

static SkrovPoint random_point(GRand *random, int32_t low, int32_t high)
{
    int32_t x = g_rand_int_range(random, low, high);
    return (SkrovPoint){x, g_rand_int_range(random, low, high)};
}

static void scribble(GRand *random, Pair *pair)
{
    SkrovPoint at = random_point(random, -70, LONGEST_SIDE);
    SkrovPoint size = random_point(random, -5, 140);
    skrov_stencil_add_rect(pair->stencil, (SkrovRect){at.x, at.y, size.x, size.y});
    for (int32_t y = 0; y < size.y; y++) {
        for (int32_t x = 0; x < size.x; x++)
            set(&pair->bitmap, at.x + x, at.y + y);
    }
    for (int32_t i = 0; i < 10; i++) {
        at = random_point(random, -70, LONGEST_SIDE);
        uint64_t bits = g_rand_int(random) * UINT64_C(0x100000003);
        skrov_stencil_add_bits(pair->stencil, at.x, at.y, bits);
        for (int32_t bit = 0; bit < 64; bit++) {
            if (bits >> bit & 1)
                set(&pair->bitmap, at.x + bit, at.y);
        }
        skrov_stencil_add_point(pair->stencil, at.y, at.x);
        set(&pair->bitmap, at.y, at.x);
    }
}

typedef enum {
    SHIFT,
    SUBTRACT,
    INTERSECT,
    MIRROR_LEFT_RIGHT,
    MIRROR_TOP_BOTTOM,
    MIRROR_BOTH,
    N_OPERATIONS,
} Operation;

static bool expect(Operation operation, const Bitmap *a, const Bitmap *b, SkrovPoint at,
                   SkrovPoint shift)
{
    bool here = get(a, at.x, at.y);
    SkrovPoint opposite = {a->size.x - 1 - at.x, a->size.y - 1 - at.y};
    switch (operation) {
    case SHIFT:
        return here || get(b, at.x - shift.x, at.y - shift.y);
    case SUBTRACT:
        return here && !get(b, at.x, at.y);
    case INTERSECT:
        return here && get(b, at.x, at.y);
    case MIRROR_LEFT_RIGHT:
        return here || get(a, opposite.x, at.y);
    case MIRROR_TOP_BOTTOM:
        return here || get(a, at.x, opposite.y);
    default:
        return here || get(a, opposite.x, at.y) || get(a, at.x, opposite.y) ||
               get(a, opposite.x, opposite.y);
    }
}

static void check(Operation operation, const Pair *a, const Pair *b, SkrovPoint shift)
{
    g_autoptr(SkrovStencil) result = skrov_stencil_copy(a->stencil);
    if (operation == SHIFT)
        skrov_stencil_add_shifted(result, b->stencil, shift);
    else if (operation == SUBTRACT)
        skrov_stencil_subtract(result, b->stencil);
    else if (operation == INTERSECT)
        skrov_stencil_intersect(result, b->stencil);
    else
        skrov_stencil_mirror(result, operation != MIRROR_TOP_BOTTOM,
                             operation != MIRROR_LEFT_RIGHT);

    Bitmap expected = {a->bitmap.size};
    for (int32_t y = 0; y < expected.size.y; y++) {
        for (int32_t x = 0; x < expected.size.x; x++)
            expected.at[y][x] =
                expect(operation, &a->bitmap, &b->bitmap, (SkrovPoint){x, y}, shift);
    }
    compare(result, &expected);
}

static void test_operations(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int32_t i = 0; i < 80; i++) {
        SkrovPoint size = i % 8 ? random_point(random, 1, LONGEST_SIDE + 1) : (SkrovPoint){128, 64};
        Pair a = {skrov_stencil_new(size), {size}};
        Pair b = {skrov_stencil_new(size), {size}};
        scribble(random, &a);
        scribble(random, &b);
        for (Operation operation = 0; operation < N_OPERATIONS; operation++)
            check(operation, &a, &b, random_point(random, -100, 100));
        compare(a.stencil, &a.bitmap);
        skrov_stencil_free(a.stencil);
        skrov_stencil_free(b.stencil);
    }
}

static void test_far_outside(void)
{
    SkrovPoint size = {16384, 16384};
    g_autoptr(SkrovStencil) stencil = skrov_stencil_new_rect(size, (SkrovRect){0, 0, 1, 128});
    g_assert_cmpuint(skrov_stencil_get_tile_count(stencil), ==, 2);
    g_assert_false(skrov_stencil_contains(stencil, 16384, 0));
    g_assert_false(skrov_stencil_contains(stencil, 0, 1 << 30));
    g_assert_false(skrov_stencil_contains(stencil, INT32_MIN, INT32_MAX));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/stencil/operations-agree-with-a-plain-bitmap", test_operations);
    g_test_add_func("/stencil/far-places-do-not-wrap-round", test_far_outside);
    return g_test_run();
}
