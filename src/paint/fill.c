#include "fill.h"

#include "level/game/standard.h"
#include "level/pixels/plane.h"

typedef struct {
    const SkrovLevel *level;
    SkrovMatch match;
    SkrovCell cell;
    SkrovKind kind;
    SkrovPixel colour;
} Sample;

/* A colour that cannot be seen is no different from another. */
static SkrovPixel visible_colour(const SkrovLevel *level, SkrovTexel texel)
{
    SkrovPixel colour = skrov_game_get_picture(skrov_level_get_game(level), texel);
    return skrov_pixel_channels(colour).alpha == 0 ? SKROV_CLEAR : colour;
}

static Sample take_sample(const SkrovLevel *level, SkrovPoint seed, SkrovMatch match)
{
    return (Sample){level, match, skrov_level_get_cell(level, seed.x, seed.y),
                    skrov_level_get_kind(level, seed.x, seed.y),
                    visible_colour(level, skrov_level_get_texel(level, seed.x, seed.y))};
}

static uint64_t match_plane(uint64_t plane, SkrovCell cell, SkrovCell flag)
{
    return cell & flag ? plane : ~plane;
}

static bool is_rock_or_wall(const Sample *sample)
{
    return skrov_level_has_rims(sample->level) &&
           (sample->kind == SKROV_KIND_WALL || sample->kind == SKROV_KIND_SOLID);
}

/* The inside of a wall has the cell of rock, but goes with its rim. */
static uint64_t match_dressed_row(const Sample *sample, const SkrovTile *tile, int32_t y)
{
    uint64_t bits = 0;
    for (uint64_t left = tile->cells.solid[y]; left; left &= left - 1) {
        int32_t x = __builtin_ctzll(left);
        bits |= (uint64_t)(skrov_level_classify(sample->level, skrov_tile_get_texel(tile, x, y)) ==
                           sample->kind)
                << x;
    }
    return bits;
}

static uint64_t match_row(const Sample *sample, const SkrovTile *tile, int32_t y)
{
    const SkrovTerrainTile *cells = &tile->cells;
    uint64_t bits = skrov_low_bits(tile->size.x) &
                    match_plane(cells->solid[y], sample->cell, SKROV_CELL_SOLID) &
                    match_plane(cells->harmful[y], sample->cell, SKROV_CELL_HARMFUL) &
                    match_plane(cells->pad[y], sample->cell, SKROV_CELL_PAD) &
                    match_plane(cells->goal[y], sample->cell, SKROV_CELL_GOAL) &
                    match_plane(cells->spawn[y], sample->cell, SKROV_CELL_SPAWN);
    if (is_rock_or_wall(sample))
        bits = match_dressed_row(sample, tile, y);
    if (bits && !skrov_level_is_standard(sample->level))
        bits = skrov_tile_match_kind(tile, skrov_level_get_game(sample->level), sample->kind, y);
    if (sample->match == SKROV_MATCH_CELL)
        return bits;
    if (tile->uniform)
        return visible_colour(sample->level, skrov_tile_get_texel(tile, 0, 0)) == sample->colour
                   ? bits
                   : 0;
    for (uint64_t left = bits; left; left &= left - 1) {
        int32_t x = __builtin_ctzll(left);
        if (visible_colour(sample->level, skrov_tile_get_texel(tile, x, y)) != sample->colour)
            bits ^= UINT64_C(1) << x;
    }
    return bits;
}

static SkrovStencilTile match_tile(const Sample *sample, int32_t index)
{
    const SkrovTile *tile = sample->level->tiles[index];
    SkrovStencilTile like = {index % sample->level->columns, index / sample->level->columns};
    for (int32_t y = 0; y < tile->size.y; y++)
        like.rows[y] = match_row(sample, tile, y);
    return like;
}

SkrovStencil *skrov_match_everywhere(const SkrovLevel *level, SkrovPoint seed, SkrovMatch match)
{
    Sample sample = take_sample(level, seed, match);
    SkrovStencil *stencil = skrov_stencil_new(skrov_level_get_size(level));
    for (int32_t i = 0; i < level->columns * level->rows; i++) {
        SkrovStencilTile like = match_tile(&sample, i);
        skrov_stencil_add_tile(stencil, &like);
    }
    return stencil;
}

/* The flood works a tile at a time, from a queue and without recursion. */
typedef struct {
    SkrovPoint place; /* the column and the row */
    SkrovPlane matching, filled;
    bool queued;
} FloodTile;

typedef struct {
    Sample sample;
    FloodTile **tiles; /* made when the flood first gets there */
    GQueue queue;
} Flood;

static void add_seeds(Flood *flood, int32_t column, int32_t y, uint64_t bits)
{
    const SkrovLevel *level = flood->sample.level;
    if (!bits || column < 0 || column >= level->columns || y < 0 || y >= level->height)
        return;
    int32_t index = (y >> 6) * level->columns + column;
    FloodTile *tile = flood->tiles[index];
    if (!tile) {
        SkrovStencilTile matching = match_tile(&flood->sample, index);
        tile = flood->tiles[index] = g_new0(FloodTile, 1);
        tile->place = (SkrovPoint){column, y >> 6};
        memcpy(tile->matching.rows, matching.rows, sizeof matching.rows);
    }
    bits &= tile->matching.rows[y & 63] & ~tile->filled.rows[y & 63];
    tile->filled.rows[y & 63] |= bits;
    if (bits && !tile->queued) {
        tile->queued = true;
        g_queue_push_tail(&flood->queue, tile);
    }
}

static void seed_neighbours(Flood *flood, const FloodTile *tile)
{
    const uint64_t *rows = tile->filled.rows;
    int32_t column = tile->place.x;
    int32_t top = tile->place.y * SKROV_TILE_SIZE;
    add_seeds(flood, column, top - 1, rows[0]);
    add_seeds(flood, column, top + SKROV_TILE_SIZE, rows[SKROV_TILE_SIZE - 1]);
    for (int32_t y = 0; y < SKROV_TILE_SIZE; y++) {
        add_seeds(flood, column - 1, top + y, rows[y] << 63);
        add_seeds(flood, column + 1, top + y, rows[y] >> 63);
    }
}

SkrovStencil *skrov_match_joined(const SkrovLevel *level, SkrovPoint seed, SkrovMatch match)
{
    g_autofree FloodTile **tiles = g_new0(FloodTile *, skrov_level_get_tile_count(level));
    Flood flood = {take_sample(level, seed, match), tiles, G_QUEUE_INIT};
    add_seeds(&flood, seed.x >> 6, seed.y, UINT64_C(1) << (seed.x & 63));
    for (FloodTile *tile; (tile = g_queue_pop_head(&flood.queue));) {
        tile->queued = false;
        skrov_plane_flood(&tile->filled, &tile->matching);
        seed_neighbours(&flood, tile);
    }

    SkrovStencil *stencil = skrov_stencil_new(skrov_level_get_size(level));
    for (size_t i = 0; i < skrov_level_get_tile_count(level); i++) {
        g_autofree FloodTile *tile = tiles[i];
        if (tile) {
            SkrovStencilTile filled = {tile->place.x, tile->place.y};
            memcpy(filled.rows, tile->filled.rows, sizeof filled.rows);
            skrov_stencil_add_tile(stencil, &filled);
        }
    }
    return stencil;
}
