#include "backdrop.h"

#include "level/pixels/plane.h"

enum {
    SAMPLES = 9,  /* enough to see past a star, or the soft edge of a wall */
    ROW_BIAS = 8, /* how many times further away the air in the same row may be */
    ROW_MARGIN = 32,
    SURROUNDINGS = 24, /* pixels round a stroke whose air says what its backdrop is */
    FARTHEST_IN_COLUMN = 256,
    NO_AIR = 1 << 20, /* a place far outside any level */
};

static bool is_air(const SkrovLevel *level, int32_t x, int32_t y)
{
    return skrov_level_contains(level, x, y) && skrov_level_get_cell(level, x, y) == SKROV_CELL_AIR;
}

static int32_t difference(SkrovPixel first, SkrovPixel second)
{
    SkrovChannels a = skrov_pixel_channels(first);
    SkrovChannels b = skrov_pixel_channels(second);
    return ABS(a.red - b.red) + ABS(a.green - b.green) + ABS(a.blue - b.blue) +
           ABS(a.alpha - b.alpha);
}

/* The most typical of the first few colours from `at` on. A mean could be a marker's colour. */
static SkrovPixel sample(const SkrovLevel *level, SkrovPoint at, SkrovPoint step)
{
    SkrovPixel colours[SAMPLES] = {0};
    size_t count = 0;
    for (; count < SAMPLES && is_air(level, at.x, at.y); at.x += step.x, at.y += step.y)
        colours[count++] = skrov_level_get_texel(level, at.x, at.y).art;
    size_t best = 0;
    int32_t least = INT32_MAX;
    for (size_t i = 0; i < count && least > 0; i++) {
        int32_t sum = 0;
        for (size_t j = 0; j < count; j++)
            sum += difference(colours[i], colours[j]);
        if (sum < least) {
            least = sum;
            best = i;
        }
    }
    return colours[best];
}

static int32_t find_air_in_row(const SkrovLevel *level, int32_t x, int32_t y, int32_t direction)
{
    uint64_t ahead = direction < 0 ? skrov_low_bits(x & 63) : ~skrov_low_bits(x & 63);
    for (int32_t column = x >> 6; column >= 0 && column < level->columns; column += direction) {
        const SkrovTile *tile = skrov_level_get_tile(level, column, y >> 6);
        uint64_t air = ~(tile->cells.solid[y & 63] | tile->cells.spawn[y & 63]) &
                       skrov_low_bits(tile->size.x) & ahead;
        if (air)
            return column * SKROV_TILE_SIZE +
                   (direction < 0 ? 63 - __builtin_clzll(air) : __builtin_ctzll(air));
        ahead = UINT64_MAX;
    }
    return direction * NO_AIR;
}

static int32_t find_air_in_column(const SkrovLevel *level, int32_t x, int32_t y, int32_t direction)
{
    for (; y >= 0 && y < level->height; y += direction) {
        const SkrovTile *tile = skrov_level_get_tile(level, x >> 6, y >> 6);
        if (!((tile->cells.solid[y & 63] | tile->cells.spawn[y & 63]) >> (x & 63) & 1))
            return y;
        if (tile->uniform)
            y = direction < 0 ? y & ~63 : y | 63;
    }
    return direction * NO_AIR;
}

static bool covers(const SkrovBackdropSpan *span, int32_t line, int32_t place)
{
    return span->line == line && span->before < place && place < span->after;
}

/* Returns the distance to the nearer end. */
static int32_t take_nearer(const SkrovBackdropSpan *span, int32_t place, SkrovPixel *colour)
{
    *colour = span->colours[span->after - place < place - span->before];
    return MIN(place - span->before, span->after - place);
}

SkrovPixel skrov_backdrop_get(SkrovBackdrop *backdrop, int32_t x, int32_t y)
{
    const SkrovLevel *level = backdrop->level;
    SkrovBackdropSpan *row = &backdrop->row;
    if (!covers(row, y, x)) {
        if (is_air(level, x, y))
            return skrov_level_get_texel(level, x, y).art;
        *row = (SkrovBackdropSpan){y, find_air_in_row(level, x, y, -1),
                                   find_air_in_row(level, x, y, 1)};
        row->colours[0] = sample(level, (SkrovPoint){row->before, y}, (SkrovPoint){-1, 0});
        row->colours[1] = sample(level, (SkrovPoint){row->after, y}, (SkrovPoint){1, 0});
    }
    SkrovPixel beside;
    int32_t sideways = take_nearer(row, x, &beside);
    if (sideways <= ROW_MARGIN)
        return beside;

    SkrovBackdropSpan *column = &backdrop->columns[x & 63];
    if (!covers(column, x, y)) {
        *column = (SkrovBackdropSpan){x, find_air_in_column(level, x, y, -1),
                                      find_air_in_column(level, x, y, 1)};
        column->colours[0] = sample(level, (SkrovPoint){x, column->before}, (SkrovPoint){0, -1});
        column->colours[1] = sample(level, (SkrovPoint){x, column->after}, (SkrovPoint){0, 1});
    }
    SkrovPixel above;
    int32_t upright = take_nearer(column, y, &above);
    if (upright <= FARTHEST_IN_COLUMN && sideways > ROW_MARGIN + ROW_BIAS * upright)
        return above;
    return sideways <= SKROV_MAX_LEVEL_SIDE ? beside : backdrop->fallback;
}

bool skrov_backdrop_is_by_hand(const SkrovLevel *level, const SkrovStencil *stencil)
{
    SkrovRect near =
        skrov_rect_intersect(skrov_rect_grow(skrov_stencil_get_bounds(stencil), SURROUNDINGS),
                             skrov_level_get_bounds(level));
    if (!skrov_level_is_dressed(level) || skrov_rect_is_empty(near))
        return false;
    int64_t air = 0;
    int64_t by_hand = 0;
    SkrovRect tiles = skrov_tiles_under(near);
    for (int32_t i = 0; i < tiles.width * tiles.height; i++) {
        SkrovPoint place = {tiles.x + i % tiles.width, tiles.y + i / tiles.width};
        const SkrovTile *tile = skrov_level_get_tile(level, place.x, place.y);
        SkrovRect part = skrov_rect_intersect(near, skrov_tile_rect(place));
        uint64_t columns = skrov_bits_between(part.x & 63, (part.x & 63) + part.width);
        for (int32_t y = part.y & 63; y < (part.y & 63) + part.height; y++) {
            uint64_t bits = ~tile->cells.solid[y] & columns;
            air += __builtin_popcountll(bits);
            for (; tile->has_indices && bits; bits &= bits - 1)
                by_hand += skrov_tile_get_index_row(tile, SKROV_LAYER_ART,
                                                    y)[__builtin_ctzll(bits)] == SKROV_BY_HAND;
        }
    }
    return 3 * by_hand > 2 * air;
}
