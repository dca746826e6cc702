#include "base/deflate.h"
#include "export/web/level-encoding.h"
#include "export/web/runs.h"

static size_t assert_round_trip(const uint8_t *pixels, SkrovPoint size)
{
    size_t count = (size_t)size.x * size.y;
    GByteArray *data = g_byte_array_new();
    skrov_runs_encode(data, pixels, size);
    g_autofree uint8_t *decoded = g_malloc(count);
    g_autofree uint16_t *ends = g_new(uint16_t, size.x);
    g_assert_true(skrov_runs_decode(data->data, size, decoded, ends) == data->data + data->len);
    g_assert_cmpmem(decoded, count, pixels, count);
    g_autoptr(GBytes) plain = g_byte_array_free_to_bytes(data);
    g_autoptr(GBytes) packed =
        skrov_deflate(plain, G_ZLIB_COMPRESSOR_FORMAT_ZLIB, SKROV_DEFLATE_SMALLEST);
    return g_bytes_get_size(packed);
}

static void test_any_pixels_come_back(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int32_t round = 0; round < 300; round++) {
        SkrovPoint size = {g_rand_int_range(random, 1, round % 2 ? 5 : 8193),
                           g_rand_int_range(random, 1, 8)};
        int32_t usual_length = 1 << g_rand_int_range(random, 0, 12);
        g_autofree uint8_t *pixels = g_malloc_n(size.y, size.x);
        uint8_t value = 0;
        for (int32_t i = 0; i < size.x * size.y; i++) {
            if (g_rand_int_range(random, 0, usual_length) == 0)
                value = (uint8_t)(85 * g_rand_int_range(random, 0, 4));
            pixels[i] = value;
        }
        assert_round_trip(pixels, size);
    }
}

static void test_a_ragged_wall_takes_few_bits(void)
{
    enum {
        SIDE = 1000,
        WALLS = 8
    };
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    g_autofree uint8_t *pixels = g_malloc0_n(SIDE, SIDE);
    for (int32_t wall = 0; wall < WALLS; wall++) {
        for (int32_t y = 0, x = 60 + 120 * wall; y < SIDE; y++) {
            x += g_rand_int_range(random, -1, 2);
            memset(&pixels[y * SIDE + x], wall % 2 == 0, SIDE - x);
        }
    }
    /* A choice of three is 1.6 bits. */
    g_assert_cmpuint(8 * assert_round_trip(pixels, (SkrovPoint){SIDE, SIDE}), <, 3 * WALLS * SIDE);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/runs/any-pixels-come-back", test_any_pixels_come_back);
    g_test_add_func("/runs/a-ragged-wall-takes-few-bits", test_a_ragged_wall_takes_few_bits);
    return g_test_run();
}
