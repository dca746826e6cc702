#include "fill.h"

typedef struct {
    const SkrovLevel *level;
    SkrovMatch match;
    SkrovCell cell;
    SkrovPixel colour;
} Sample;

/* A colour that cannot be seen is no different from another. */
static SkrovPixel visible_colour(SkrovTexel texel)
{
    SkrovPixel colour = skrov_texel_flatten(texel);
    return skrov_pixel_channels(colour).alpha == 0 ? SKROV_CLEAR : colour;
}

static Sample take_sample(const SkrovLevel *level, SkrovPoint seed, SkrovMatch match)
{
    return (Sample){level, match, skrov_level_get_cell(level, seed.x, seed.y),
                    visible_colour(skrov_level_get_texel(level, seed.x, seed.y))};
}

static uint64_t match_plane(uint64_t plane, SkrovCell cell, SkrovCell flag)
{
    return cell & flag ? plane : ~plane;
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
    if (sample->match == SKROV_MATCH_CELL)
        return bits;
    if (tile->uniform)
        return visible_colour(skrov_tile_get_texel(tile, 0, 0)) == sample->colour ? bits : 0;
    for (uint64_t left = bits; left; left &= left - 1) {
        int32_t x = __builtin_ctzll(left);
        if (visible_colour(skrov_tile_get_texel(tile, x, y)) != sample->colour)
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

/* The flood works a tile at a time, 64 pixels to a word, from a queue and without recursion. */
typedef struct {
    SkrovStencilTile like;
    uint64_t wet[SKROV_TILE_SIZE];
    bool queued;
} Pond;

typedef struct {
    Sample sample;
    Pond **ponds; /* by tile, made when the flood first gets there */
    GQueue queue;
} Flood;

static void pour(Flood *flood, int32_t column, int32_t y, uint64_t bits)
{
    const SkrovLevel *level = flood->sample.level;
    if (!bits || column < 0 || column >= level->columns || y < 0 || y >= level->height)
        return;
    int32_t index = (y >> 6) * level->columns + column;
    if (!flood->ponds[index]) {
        flood->ponds[index] = g_new0(Pond, 1);
        flood->ponds[index]->like = match_tile(&flood->sample, index);
    }
    Pond *pond = flood->ponds[index];
    bits &= pond->like.rows[y & 63] & ~pond->wet[y & 63];
    pond->wet[y & 63] |= bits;
    if (bits && !pond->queued) {
        pond->queued = true;
        g_queue_push_tail(&flood->queue, pond);
    }
}

/* Spreads the wet bits along the runs of `open` that they lie in, doubling the stride. */
static uint64_t spread_in_row(uint64_t wet, uint64_t open)
{
    uint64_t up = open;
    uint64_t down = open;
    for (uint32_t stride = 1; stride < 64; stride *= 2) {
        wet |= (up & wet << stride) | (down & wet >> stride);
        up &= up << stride;
        down &= down >> stride;
    }
    return wet;
}

static void spread_in_pond(Pond *pond)
{
    for (bool grew = true; grew;) {
        grew = false;
        for (int32_t i = 0; i < 2 * SKROV_TILE_SIZE; i++) {
            int32_t y = i < SKROV_TILE_SIZE ? i : 2 * SKROV_TILE_SIZE - 1 - i;
            uint64_t open = pond->like.rows[y];
            if (pond->wet[y] == open)
                continue;
            uint64_t near = pond->wet[y] | pond->wet[MAX(y - 1, 0)] | pond->wet[MIN(y + 1, 63)];
            uint64_t wet = spread_in_row(near & open, open);
            grew |= wet != pond->wet[y];
            pond->wet[y] = wet;
        }
    }
}

static void overflow(Flood *flood, const Pond *pond)
{
    int32_t column = pond->like.column;
    int32_t top = pond->like.row * SKROV_TILE_SIZE;
    pour(flood, column, top - 1, pond->wet[0]);
    pour(flood, column, top + SKROV_TILE_SIZE, pond->wet[SKROV_TILE_SIZE - 1]);
    for (int32_t y = 0; y < SKROV_TILE_SIZE; y++) {
        pour(flood, column - 1, top + y, pond->wet[y] << 63);
        pour(flood, column + 1, top + y, pond->wet[y] >> 63);
    }
}

SkrovStencil *skrov_match_joined(const SkrovLevel *level, SkrovPoint seed, SkrovMatch match)
{
    g_autofree Pond **ponds = g_new0(Pond *, skrov_level_get_tile_count(level));
    Flood flood = {take_sample(level, seed, match), ponds, G_QUEUE_INIT};
    pour(&flood, seed.x >> 6, seed.y, UINT64_C(1) << (seed.x & 63));
    for (Pond *pond; (pond = g_queue_pop_head(&flood.queue));) {
        pond->queued = false;
        spread_in_pond(pond);
        overflow(&flood, pond);
    }

    SkrovStencil *stencil = skrov_stencil_new(skrov_level_get_size(level));
    for (size_t i = 0; i < skrov_level_get_tile_count(level); i++) {
        g_autofree Pond *pond = ponds[i];
        if (pond) {
            memcpy(pond->like.rows, pond->wet, sizeof pond->wet);
            skrov_stencil_add_tile(stencil, &pond->like);
        }
    }
    return stencil;
}
