#include "terrain.h"

#include "pixel.h"

#include <stdlib.h>
#include <string.h>

static inline SkrovCell classify(const uint8_t *art, const uint8_t *mask)
{
    uint32_t colour = pixel_load(art);
    uint32_t wall = mask ? pixel_load(mask) : colour;
    bool pad_colour = colour == PIXEL_GREEN || colour == PIXEL_BLUE;
    bool solid = mask ? pixel_alpha(wall) > 0 : pad_colour || colour == PIXEL_BLACK;

    return (solid ? SKROV_CELL_SOLID : 0) | (wall == PIXEL_BLACK ? SKROV_CELL_HARMFUL : 0) |
           (solid && pad_colour ? SKROV_CELL_PAD : 0) |
           (solid && colour == PIXEL_BLUE ? SKROV_CELL_GOAL : 0) |
           (colour == PIXEL_RED ? SKROV_CELL_SPAWN : 0);
}

SkrovCell skrov_cell_from_pixels(const uint8_t *art, const uint8_t *mask)
{
    return classify(art, mask);
}

/* Gathers one flag from each of a row's cells. The product moves the low bits of eight bytes into
 * the top byte. */
static uint64_t pack_plane(const uint64_t cells[8], SkrovCell flag)
{
    uint64_t plane = 0;
    for (uint32_t i = 0; i < 8; i++) {
        uint64_t low_bits = (cells[i] >> __builtin_ctz(flag)) & 0x0101010101010101;
        plane |= (low_bits * 0x0102040810204080 >> 56) << 8 * i;
    }
    return plane;
}

void skrov_terrain_tile_init(SkrovTerrainTile *tile, const uint8_t *art, const uint8_t *mask,
                             SkrovPoint size, size_t stride)
{
    memset(tile, 0, sizeof *tile);
    for (size_t y = 0; y < (size_t)size.y; y++) {
        uint64_t cells[8] = {0};
        for (size_t x = 0; x < (size_t)size.x; x++) {
            size_t offset = y * stride + 4 * x;
            SkrovCell cell = classify(art + offset, mask ? mask + offset : NULL);
            cells[x / 8] |= (uint64_t)cell << 8 * (x % 8);
            tile->any |= cell;
        }
        tile->solid[y] = pack_plane(cells, SKROV_CELL_SOLID);
        tile->harmful[y] = pack_plane(cells, SKROV_CELL_HARMFUL);
        tile->pad[y] = pack_plane(cells, SKROV_CELL_PAD);
        tile->goal[y] = pack_plane(cells, SKROV_CELL_GOAL);
        tile->spawn[y] = pack_plane(cells, SKROV_CELL_SPAWN);
        for (size_t block = 0; block < 8; block++) {
            if ((tile->solid[y] >> 8 * block) & 0xFF)
                tile->solid_blocks |= UINT64_C(1) << (y / 8 * 8 + block);
        }
    }
}

SkrovCell skrov_terrain_tile_cell(const SkrovTerrainTile *tile, int32_t x, int32_t y)
{
    return (tile->solid[y] >> x & 1) * SKROV_CELL_SOLID |
           (tile->harmful[y] >> x & 1) * SKROV_CELL_HARMFUL |
           (tile->pad[y] >> x & 1) * SKROV_CELL_PAD | (tile->goal[y] >> x & 1) * SKROV_CELL_GOAL |
           (tile->spawn[y] >> x & 1) * SKROV_CELL_SPAWN;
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
