#include "level/game/standard.h"
#include "support/levels.h"
#include "support/plain-flight.h"

#include <string.h>

static SkrovTerrain *terrain_from_whole_images(const SkrovLevel *level)
{
    size_t count = (size_t)level->width * level->height;
    /* One byte in, since a game's images need not be aligned. */
    g_autofree uint8_t *memory = g_malloc(1 + 2 * count * sizeof(SkrovPixel));
    uint8_t *art = memory + 1;
    uint8_t *mask = art + count * sizeof(SkrovPixel);
    g_autoptr(GBytes) bytes = dup_texels(level);
    const SkrovTexel *texels = g_bytes_get_data(bytes, NULL);
    for (size_t i = 0; i < count; i++) {
        memcpy(art + i * sizeof(SkrovPixel), &texels[i].art, sizeof(SkrovPixel));
        memcpy(mask + i * sizeof(SkrovPixel), &texels[i].mask, sizeof(SkrovPixel));
    }
    return skrov_terrain_new(art, level->form == SKROV_FORM_MASKED ? mask : NULL, level->width,
                             level->height);
}

static void check_terrain(const SkrovTerrain *terrain, const SkrovLevel *level)
{
    bool has_spawn = false;
    SkrovPoint first = {0, 0};
    for (int32_t x = -2; x < level->width + 70; x++) {
        for (int32_t y = -2; y < level->height + 2; y++) {
            SkrovCell cell = skrov_level_contains(level, x, y)
                                 ? plain_cell(skrov_level_get_texel(level, x, y), level->form)
                                 : SKROV_CELL_AIR;
            g_assert_cmphex(skrov_terrain_cell(terrain, x, y), ==, cell);
            if ((cell & SKROV_CELL_SPAWN) && !has_spawn) {
                has_spawn = true;
                first = (SkrovPoint){x, y};
            }
        }
    }
    SkrovPoint spawn = {-1, -1};
    g_assert_cmpint(skrov_terrain_find_spawn(terrain, &spawn), ==, has_spawn);
    g_assert_true(skrov_point_equal(spawn, first));
}

static void test_random_images(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int32_t i = 0; i < 60; i++) {
        SkrovPoint size = {1 + i * 37 % 200, 1 + i * 53 % 140};
        g_autoptr(SkrovLevel) level = random_level(random, size, i % 2);
        SkrovTerrain *terrain = terrain_from_whole_images(level);
        check_terrain(terrain, level);
        check_terrain(&level->terrain, level);
        skrov_terrain_free(terrain);
    }
}

static void test_single_pixels(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (int32_t i = 0; i < 5000; i++) {
        SkrovTexel texel = {.art = random_pixel(random)};
        texel.mask = random_pixel(random);
        g_assert_cmphex(skrov_texel_cell(texel, i % 2), ==, plain_cell(texel, i % 2));
    }
}

static void test_beyond_the_edge(void)
{
    SkrovPixel black[SKROV_TILE_PIXELS];
    for (size_t i = 0; i < G_N_ELEMENTS(black); i++)
        black[i] = SKROV_BLACK;
    SkrovTerrainTile tile;
    skrov_terrain_tile_init(&tile, (const uint8_t *)black, NULL, (SkrovPoint){9, 3},
                            SKROV_TILE_SIZE * sizeof *black);
    for (size_t y = 0; y < SKROV_TILE_SIZE; y++)
        g_assert_cmphex(tile.solid[y], ==, y < 3 ? 0x1FF : 0);
    g_assert_cmphex(tile.solid_blocks, ==, 3);
    g_assert_cmphex(tile.any, ==, SKROV_CELL_SOLID | SKROV_CELL_HARMFUL);
}

static void test_size_limits(void)
{
    const uint8_t pixel[4] = {0};
    g_assert_null(skrov_terrain_new(pixel, NULL, 0, 1));
    g_assert_null(skrov_terrain_new(pixel, NULL, 1, 16385));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/terrain/cells-and-spawn-follow-the-pixels", test_random_images);
    g_test_add_func("/terrain/one-pixel-means-what-the-rules-say", test_single_pixels);
    g_test_add_func("/terrain/a-tile-is-air-beyond-its-size", test_beyond_the_edge);
    g_test_add_func("/terrain/sizes-out-of-range-are-refused", test_size_limits);
    return g_test_run();
}
