#include "terrain.h"

#include "pixel.h"

#include <stdlib.h>
#include <string.h>

#ifdef __SSE2__
#include <emmintrin.h>

/* match() for sixteen pixels. */
static inline uint64_t match_16(const uint8_t *rgba, uint32_t channels, uint32_t colour)
{
    __m128i kept = _mm_set1_epi32((int32_t)__builtin_bswap32(channels));
    __m128i wanted = _mm_set1_epi32((int32_t)__builtin_bswap32(colour));
    __m128i equal[4];
#pragma GCC unroll 4
    for (size_t i = 0; i < 4; i++) {
        __m128i pixels = _mm_loadu_si128((const __m128i_u *)rgba + i);
        equal[i] = _mm_cmpeq_epi32(_mm_and_si128(pixels, kept), wanted);
    }
    return (uint64_t)_mm_movemask_epi8(
        _mm_packs_epi16(_mm_packs_epi32(equal[0], equal[1]), _mm_packs_epi32(equal[2], equal[3])));
}
#endif

/* Sets bit x if these channels of pixel x are `colour`. */
static inline uint64_t match(const uint8_t *rgba, size_t width, uint32_t channels, uint32_t colour)
{
    uint64_t bits = 0;
    size_t x = 0;
#ifdef __SSE2__
    for (; x + 16 <= width; x += 16)
        bits |= match_16(rgba + 4 * x, channels, colour) << x;
#endif
    for (; x < width; x++)
        bits |= (uint64_t)((pixel_load(rgba + 4 * x) & channels) == colour) << x;
    return bits;
}

/* Up to 64 cells, a bit of each in every word. */
typedef struct {
    uint64_t solid, harmful, pad, goal, spawn;
} Row;

static inline Row classify(const uint8_t *art, const uint8_t *mask, size_t width)
{
    uint64_t green = match(art, width, PIXEL_ALL_CHANNELS, PIXEL_GREEN);
    uint64_t blue = match(art, width, PIXEL_ALL_CHANNELS, PIXEL_BLUE);
    uint64_t red = match(art, width, PIXEL_ALL_CHANNELS, PIXEL_RED);
    uint64_t black = match(mask ? mask : art, width, PIXEL_ALL_CHANNELS, PIXEL_BLACK);
    uint64_t solid = black | green | blue;
    if (mask) {
        uint64_t clear = match(mask, width, PIXEL_ALPHA_CHANNEL, 0) |
                         match(mask, width, PIXEL_ALL_CHANNELS, PIXEL_COLOUR_KEY);
        solid = ~clear & (width < 64 ? (UINT64_C(1) << width) - 1 : UINT64_MAX);
    }
    return (Row){solid, black, solid & (green | blue), solid & blue, red};
}

/* The union of the row's cells in these columns. */
static inline SkrovCell cells_in(Row row, uint64_t columns)
{
    return (row.solid & columns ? SKROV_CELL_SOLID : 0) |
           (row.harmful & columns ? SKROV_CELL_HARMFUL : 0) |
           (row.pad & columns ? SKROV_CELL_PAD : 0) | (row.goal & columns ? SKROV_CELL_GOAL : 0) |
           (row.spawn & columns ? SKROV_CELL_SPAWN : 0);
}

SkrovCell skrov_cell_from_pixels(const uint8_t *art, const uint8_t *mask)
{
    return cells_in(classify(art, mask, 1), 1);
}

void skrov_terrain_tile_init(SkrovTerrainTile *tile, const uint8_t *art, const uint8_t *mask,
                             SkrovPoint size, size_t stride)
{
    memset(tile, 0, sizeof *tile);
    for (size_t y = 0; y < (size_t)size.y; y++) {
        Row row = classify(art + y * stride, mask ? mask + y * stride : NULL, size.x);
        tile->solid[y] = row.solid;
        tile->harmful[y] = row.harmful;
        tile->pad[y] = row.pad;
        tile->goal[y] = row.goal;
        tile->spawn[y] = row.spawn;
        tile->any |= cells_in(row, UINT64_MAX);
        for (size_t block = y / 8 * 8; row.solid; row.solid >>= 8, block++)
            tile->solid_blocks |= (uint64_t)((row.solid & 0xFF) != 0) << block;
    }
}

SkrovCell skrov_terrain_tile_cell(const SkrovTerrainTile *tile, int32_t x, int32_t y)
{
    Row row = {tile->solid[y], tile->harmful[y], tile->pad[y], tile->goal[y], tile->spawn[y]};
    return cells_in(row, UINT64_C(1) << x);
}

static int32_t tiles_across(int32_t pixels)
{
    return (pixels + SKROV_TILE_SIZE - 1) / SKROV_TILE_SIZE;
}

static int32_t up_to_a_tile(int32_t pixels)
{
    return pixels < SKROV_TILE_SIZE ? pixels : SKROV_TILE_SIZE;
}

/* One allocation: the terrain, its tiles, and after them the pointers to the tiles. */
typedef struct {
    SkrovTerrain terrain;
    SkrovTerrainTile tiles[];
} OwnedTerrain;

SkrovTerrain *skrov_terrain_new(const uint8_t *art, const uint8_t *mask, int32_t width,
                                int32_t height)
{
    if (width < 1 || height < 1 || width > SKROV_MAX_LEVEL_SIDE || height > SKROV_MAX_LEVEL_SIDE)
        return NULL;

    size_t count = (size_t)tiles_across(width) * tiles_across(height);
    OwnedTerrain *owned = malloc(sizeof *owned + count * (sizeof *owned->tiles + sizeof(void *)));
    if (!owned)
        return NULL;
    const SkrovTerrainTile **pointers = (const SkrovTerrainTile **)(owned->tiles + count);
    owned->terrain = (SkrovTerrain){width, height, tiles_across(width), pointers};

    size_t stride = (size_t)width * 4;
    SkrovTerrainTile *tile = owned->tiles;
    for (int32_t y = 0; y < height; y += SKROV_TILE_SIZE) {
        for (int32_t x = 0; x < width; x += SKROV_TILE_SIZE) {
            size_t offset = y * stride + (size_t)x * 4;
            SkrovPoint size = {up_to_a_tile(width - x), up_to_a_tile(height - y)};
            skrov_terrain_tile_init(tile, art + offset, mask ? mask + offset : NULL, size, stride);
            *pointers++ = tile++;
        }
    }
    return &owned->terrain;
}

void skrov_terrain_free(SkrovTerrain *terrain)
{
    free(terrain);
}

SkrovCell skrov_terrain_cell(const SkrovTerrain *terrain, int32_t x, int32_t y)
{
    if (x < 0 || y < 0 || x >= terrain->width || y >= terrain->height)
        return SKROV_CELL_AIR;
    const SkrovTerrainTile *tile = terrain->tiles[(y >> 6) * terrain->columns + (x >> 6)];
    return skrov_terrain_tile_cell(tile, x & 63, y & 63);
}

bool skrov_terrain_find_spawn(const SkrovTerrain *terrain, SkrovPoint *spawn)
{
    bool found = false;
    *spawn = (SkrovPoint){0, 0};
    for (int32_t column = 0; column < terrain->columns && !found; column++) {
        for (int32_t row = 0; row < tiles_across(terrain->height); row++) {
            const SkrovTerrainTile *tile = terrain->tiles[row * terrain->columns + column];
            if (!(tile->any & SKROV_CELL_SPAWN))
                continue;
            for (int32_t y = 0; y < SKROV_TILE_SIZE; y++) {
                if (!tile->spawn[y])
                    continue;
                int32_t x = column * SKROV_TILE_SIZE + __builtin_ctzll(tile->spawn[y]);
                if (!found || x < spawn->x)
                    *spawn = (SkrovPoint){x, row * SKROV_TILE_SIZE + y};
                found = true;
            }
        }
    }
    return found;
}
