#include "sculpt.h"

#include "kinds.h"
#include "level/pixels/plane.h"

#include <math.h>

enum {
    SIDE = SKROV_TILE_SIZE + 2 * SKROV_MOST_SCULPTING
};

/* The rows of a tile of the pixels whose edge is moved. */
typedef void (*ReadFunc)(SkrovPoint tile, SkrovPlane *plane, gconstpointer data);

typedef struct {
    SkrovPoint size;
    ReadFunc read;
    gconstpointer data;
    SkrovSculpt how;
    int32_t amount;
} Sculpting;

/* For each row of a tile and its surroundings, how many pixels are set left of each column. Beyond
 * the level its last row or column goes on. */
typedef struct {
    int16_t sums[SIDE][SIDE + 1];
} Window;

/* Returns how many are set. */
static int32_t read_window(Window *window, const Sculpting *job, SkrovPoint tile)
{
    SkrovRect near = skrov_rect_grow(skrov_tile_rect(tile), job->amount);
    SkrovRect tiles =
        skrov_tiles_under(skrov_rect_intersect(near, (SkrovRect){0, 0, job->size.x, job->size.y}));
    SkrovPlane planes[3][3] = {0};
    int32_t count = 0;
    for (int32_t y = 0; y < tiles.height; y++) {
        for (int32_t x = 0; x < tiles.width; x++) {
            job->read((SkrovPoint){tiles.x + x, tiles.y + y}, &planes[y][x], job->data);
            count += skrov_plane_count(&planes[y][x]);
        }
    }
    if (count == 0 || count == tiles.width * tiles.height * SKROV_TILE_PIXELS)
        return count ? near.width * near.height : 0;
    count = 0;
    for (int32_t row = 0; row < near.height; row++) {
        int32_t y = CLAMP(near.y + row, 0, job->size.y - 1);
        int16_t *sums = window->sums[row];
        sums[0] = 0;
        for (int32_t i = 0; i < near.width; i++) {
            int32_t x = CLAMP(near.x + i, 0, job->size.x - 1);
            sums[i + 1] =
                (int16_t)(sums[i] +
                          skrov_plane_get(&planes[(y >> 6) - tiles.y][(x >> 6) - tiles.x], x, y));
        }
        count += sums[near.width];
    }
    return count;
}

/* Each pixel goes by how much of a disc round it is set. */
static SkrovStencilTile sculpt_tile(const Sculpting *job, SkrovPoint place)
{
    SkrovStencilTile tile = {place.x, place.y};
    int32_t radius = job->amount;
    int32_t side = SKROV_TILE_SIZE + 2 * radius;
    Window window;
    int32_t count = read_window(&window, job, place);
    if (count == 0 || count == side * side) {
        memset(tile.rows, count ? 0xFF : 0, sizeof tile.rows);
        return tile;
    }
    for (int32_t y = 0; y < SKROV_TILE_SIZE; y++) {
        int16_t set[SKROV_TILE_SIZE] = {0};
        int32_t all = 0;
        for (int32_t dy = -radius; dy <= radius; dy++) {
            int32_t half = (int32_t)sqrtf((float)(radius * (radius + 1) - dy * dy));
            const int16_t *sums = window.sums[y + radius + dy] + radius;
            for (int32_t x = 0; x < SKROV_TILE_SIZE; x++)
                set[x] = (int16_t)(set[x] + sums[x + half + 1] - sums[x - half]);
            all += 2 * half + 1;
        }
        int32_t least = job->how == SKROV_SCULPT_GROW     ? 1
                        : job->how == SKROV_SCULPT_SHRINK ? all
                                                          : all / 2 + 1;
        for (int32_t x = 0; x < SKROV_TILE_SIZE; x++)
            tile.rows[y] |= (uint64_t)(set[x] >= least) << x;
    }
    return tile;
}

static void read_stencil(SkrovPoint place, SkrovPlane *plane, gconstpointer stencil)
{
    const SkrovStencilTile *tile = skrov_stencil_find_tile(stencil, place.x, place.y);
    if (tile)
        memcpy(plane->rows, tile->rows, sizeof plane->rows);
}

SkrovStencil *skrov_stencil_new_sculpted(const SkrovStencil *stencil, SkrovSculpt how,
                                         int32_t amount)
{
    Sculpting job = {skrov_stencil_get_size(stencil), read_stencil, stencil, how, amount};
    SkrovStencil *result = skrov_stencil_new(job.size);
    SkrovRect bounds = skrov_stencil_get_bounds(stencil);
    SkrovRect tiles = skrov_tiles_under(skrov_rect_intersect(
        skrov_rect_grow(bounds, amount), (SkrovRect){0, 0, job.size.x, job.size.y}));
    for (int32_t i = 0; !skrov_rect_is_empty(bounds) && i < tiles.width * tiles.height; i++) {
        SkrovStencilTile tile =
            sculpt_tile(&job, (SkrovPoint){tiles.x + i % tiles.width, tiles.y + i / tiles.width});
        skrov_stencil_add_tile(result, &tile);
    }
    return result;
}

void skrov_repainting_add(SkrovRepainting *repainting, const SkrovLevel *level, SkrovKind kind,
                          SkrovPoint at)
{
    if (!repainting->by_kind[kind])
        repainting->by_kind[kind] = skrov_stencil_new(skrov_level_get_size(level));
    skrov_stencil_add_point(repainting->by_kind[kind], at.x, at.y);
}

void skrov_repainting_clear(SkrovRepainting *repainting)
{
    for (SkrovKind kind = 0; kind < SKROV_MAX_KINDS; kind++)
        g_clear_pointer(&repainting->by_kind[kind], skrov_stencil_free);
}

static void read_rock(SkrovPoint place, SkrovPlane *plane, gconstpointer level)
{
    const SkrovTerrainTile *cells = &skrov_level_get_tile(level, place.x, place.y)->cells;
    for (size_t y = 0; y < SKROV_TILE_SIZE; y++)
        plane->rows[y] = cells->solid[y] & ~cells->pad[y] & ~cells->spawn[y];
}

static void read_ground(SkrovPoint place, SkrovPlane *plane, gconstpointer level)
{
    const SkrovTerrainTile *cells = &skrov_level_get_tile(level, place.x, place.y)->cells;
    for (size_t y = 0; y < SKROV_TILE_SIZE; y++)
        plane->rows[y] = cells->solid[y] | cells->spawn[y];
}

/* The nearest in eight directions that is rock, or with no `solid` flag, air or water. */
static SkrovKind find_nearest_kind(const SkrovLevel *level, SkrovPoint at, SkrovCell solid,
                                   int32_t reach)
{
    static const SkrovPoint ways[] = {{1, 0},  {-1, 0},  {0, -1}, {0, 1},
                                      {1, -1}, {-1, -1}, {1, 1},  {-1, 1}};
    for (int32_t far = 1; far <= 2 * reach; far++) {
        for (size_t i = 0; i < G_N_ELEMENTS(ways); i++) {
            int32_t steps = ways[i].x && ways[i].y ? far * 7 / 10 : far;
            SkrovPoint other = {at.x + ways[i].x * steps, at.y + ways[i].y * steps};
            if (skrov_level_contains(level, other.x, other.y) &&
                (skrov_level_get_cell(level, other.x, other.y) & ~SKROV_CELL_HARMFUL) == solid)
                return skrov_level_get_kind(level, other.x, other.y);
        }
    }
    return solid ? skrov_level_find_wall_kind(level) : SKROV_KIND_AIR;
}

/* Rock that would lie on a pad's top is left out, so that the pad can still be landed on. */
static bool is_over_pad(const SkrovLevel *level, SkrovPoint at, int32_t reach)
{
    int32_t y = at.y + 1;
    while (y < at.y + reach && !skrov_level_get_cell(level, at.x, y))
        y++;
    return skrov_level_get_cell(level, at.x, y) & (SKROV_CELL_PAD | SKROV_CELL_SPAWN);
}

void skrov_level_plan_sculpting(const SkrovLevel *level, const SkrovStencil *area, SkrovSculpt how,
                                int32_t amount, SkrovRepainting *repainting)
{
    Sculpting job = {skrov_level_get_size(level),
                     how == SKROV_SCULPT_GROW ? read_rock : read_ground, level, how, amount};
    for (size_t i = 0; i < skrov_stencil_get_tile_count(area); i++) {
        const SkrovStencilTile *part = skrov_stencil_get_tile(area, i);
        const SkrovTerrainTile *cells =
            &skrov_level_get_tile(level, part->column, part->row)->cells;
        SkrovStencilTile solid = sculpt_tile(&job, (SkrovPoint){part->column, part->row});
        for (int32_t y = 0; y < SKROV_TILE_SIZE; y++) {
            uint64_t bits = (solid.rows[y] ^ cells->solid[y]) & part->rows[y] & ~cells->pad[y] &
                            ~cells->spawn[y];
            for (; bits; bits &= bits - 1) {
                int32_t x = __builtin_ctzll(bits);
                SkrovPoint at = {part->column * SKROV_TILE_SIZE + x,
                                 part->row * SKROV_TILE_SIZE + y};
                SkrovCell cell = solid.rows[y] >> x & 1 ? SKROV_CELL_SOLID : SKROV_CELL_AIR;
                if (!cell || !is_over_pad(level, at, amount))
                    skrov_repainting_add(repainting, level,
                                         find_nearest_kind(level, at, cell, amount), at);
            }
        }
    }
}
