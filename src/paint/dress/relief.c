#include "relief.h"

#include "level/game/standard.h"
#include "paint/marks.h"

#include <math.h>

enum {
    DIAGONAL = 7, /* in units of depth */
    SLOPE_SPAN = 3,
    MARGIN = SKROV_DEEPEST / SKROV_DEPTH_UNIT + SLOPE_SPAN + 1,
};

/* Each of the lowest eight bits becomes the lowest of a byte, in the order of memory. */
static inline uint64_t spread_bits(uint64_t bits)
{
    uint64_t bytes = ((bits & 0xFF) * 0x0101010101010101 & 0x8040201008040201) + 0x7F7F7F7F7F7F7F7F;
    return GUINT64_TO_LE(bytes >> 7 & 0x0101010101010101);
}

static void read_run(uint8_t *restrict cells, const SkrovTile *tile, SkrovRect run, bool needs_rims,
                     bool knows_insides)
{
    const SkrovTerrainTile *planes = &tile->cells;
    uint64_t solid = planes->solid[run.y] >> run.x;
    uint64_t pad = planes->pad[run.y] >> run.x;
    uint64_t goal = planes->goal[run.y] >> run.x;
    uint64_t wall = needs_rims ? planes->harmful[run.y] >> run.x & ~pad : 0;
    if (!solid) {
        memset(cells, 0, run.width);
        return;
    }
    uint64_t eights[SKROV_TILE_SIZE / 8];
    for (int32_t i = 0; i < SKROV_TILE_SIZE; i += 8)
        eights[i / 8] =
            spread_bits(solid >> i) * SKROV_CELL_SOLID |
            spread_bits(wall >> i) * SKROV_CELL_DRESSED_WALL |
            (pad ? spread_bits(pad >> i) * SKROV_CELL_PAD | spread_bits(goal >> i) * SKROV_CELL_GOAL
                 : 0);
    memcpy(cells, eights, run.width);
    const SkrovPixel *mask =
        skrov_tile_get_row(tile, skrov_form_last_layer(tile->form), run.y) + run.x;
    for (int32_t i = 0; knows_insides && i < run.width; i++) {
        bool is_inside = (mask[i] & SKROV_BLACK) == SKROV_RGBA(SKROV_WALL_INSIDE_ALPHA);
        cells[i] |= (is_inside & !(cells[i] & SKROV_CELL_PAD)) * SKROV_CELL_DRESSED_WALL;
    }
}

uint8_t skrov_kind_get_services(const SkrovGame *game, SkrovKind kind)
{
    const SkrovMaterial *material = &game->materials[kind];
    SkrovCell cell = game->kinds[kind].cell;
    if (!(cell & SKROV_CELL_PAD) && cell != SKROV_CELL_SOLID)
        return 0;
    return (material->refuel > 0 ? SKROV_CELL_REFUELS : 0) |
           (material->repair > 0 ? SKROV_CELL_REPAIRS : 0);
}

/* `run` is in the level's coordinates, and within one tile. `flags` has those of each kind. */
static void read_materials(SkrovRelief *relief, const SkrovLevel *level, SkrovRect run,
                           const uint8_t *flags)
{
    const SkrovTile *tile = skrov_level_get_tile(level, run.x >> 6, run.y >> 6);
    int32_t row = run.y & 63;
    uint64_t possible = tile->cells.pad[row] | ~tile->cells.harmful[row];
    for (int32_t x = run.x, end; x < run.x + run.width && possible >> (x & 63); x = end) {
        end = MIN((x & ~63) +
                      skrov_tile_find_run_end(tile, skrov_form_last_layer(tile->form), x & 63, row),
                  run.x + run.width);
        uint8_t flag = flags[skrov_level_get_kind(level, x, run.y)];
        uint8_t *cells = &relief->cells[skrov_relief_locate(relief, x, run.y)];
        for (int32_t i = 0; flag && i < end - x; i++)
            cells[i] |= flag;
        relief->has_liquid |= (flag & SKROV_CELL_LIQUID) != 0;
        if (flag & SKROV_CELL_SERVICES)
            relief->services =
                skrov_rect_union(relief->services, (SkrovRect){x, run.y, end - x, 1});
    }
}

/* A spawn that lies in a pad is drawn as part of it, and leaves no notch. */
static void fill_spawns(SkrovRelief *relief, const SkrovLevel *level, SkrovRect run)
{
    uint64_t spawns =
        skrov_level_get_tile(level, run.x >> 6, run.y >> 6)->cells.spawn[run.y & 63] >>
        (run.x & 63);
    for (spawns &= skrov_low_bits(run.width); spawns; spawns &= spawns - 1) {
        int32_t x = run.x + __builtin_ctzll(spawns);
        uint8_t *cell = &relief->cells[skrov_relief_locate(relief, x, run.y)];
        if (x > relief->window.x && !(*cell & SKROV_CELL_DRESSED_WALL) &&
            (skrov_level_get_cell(level, x - 1, run.y) & skrov_level_get_cell(level, x + 1, run.y) &
             SKROV_CELL_PAD))
            *cell = cell[-1];
    }
}

static void read_cells(SkrovRelief *relief, const SkrovLevel *level, bool knows_insides)
{
    const SkrovGame *game = skrov_level_get_game(level);
    bool needs_rims = skrov_level_has_rims(level);
    bool is_first_edition = level->settings->look.is_first_edition;
    uint8_t flags[SKROV_MAX_KINDS];
    for (SkrovKind kind = 0; kind < game->kind_count; kind++) {
        uint8_t services = skrov_kind_get_services(game, kind);
        flags[kind] =
            (services ? services | SKROV_CELL_PAD : 0) |
            (kind != SKROV_KIND_AIR && skrov_kind_is_liquid(game, kind) ? SKROV_CELL_LIQUID : 0);
    }
    SkrovRect window = relief->window;
    for (int32_t y = window.y; y < window.y + window.height; y++) {
        for (int32_t x = window.x, end; x < window.x + window.width; x = end) {
            end = MIN((x | 63) + 1, window.x + window.width);
            read_run(&relief->cells[skrov_relief_locate(relief, x, y)],
                     skrov_level_get_tile(level, x >> 6, y >> 6),
                     (SkrovRect){x & 63, y & 63, end - x, 1}, needs_rims,
                     needs_rims && knows_insides);
            if (game->material_hash && !is_first_edition)
                read_materials(relief, level, (SkrovRect){x, y, end - x, 1}, flags);
            if (!is_first_edition)
                fill_spawns(relief, level, (SkrovRect){x, y, end - x, 1});
        }
    }
}

static inline uint8_t nearer(uint8_t depth, uint8_t other)
{
    return MIN(depth, other);
}

/* Lowers a row to what its neighbour above or below allows. */
static void relax_row(uint8_t *restrict row, const uint8_t *restrict before, int32_t width)
{
    for (int32_t x = 0; x < width; x++)
        row[x] = nearer(row[x], before[x] + SKROV_DEPTH_UNIT);
    for (int32_t x = 1; x < width; x++)
        row[x] = nearer(row[x], before[x - 1] + DIAGONAL);
    for (int32_t x = 1; x < width; x++)
        row[x - 1] = nearer(row[x - 1], before[x] + DIAGONAL);
}

/* Lowers a row, in which only the edges are marked, to the distance along it to the nearest. */
static void spread_sideways(uint8_t *row, int32_t width)
{
    const int32_t farthest = SKROV_DEEPEST / SKROV_DEPTH_UNIT - 1;
    for (int32_t gap = 0, end; gap < width; gap = end + 1) {
        const uint8_t *edge = row[gap] == SKROV_DEPTH_UNIT
                                  ? row + gap
                                  : memchr(row + gap, SKROV_DEPTH_UNIT, width - gap);
        end = edge ? (int32_t)(edge - row) : width;
        int32_t count = MIN(end - gap, farthest);
        for (int32_t i = 0; gap > 0 && i < count; i++)
            row[gap + i] = (uint8_t)((i + 2) * SKROV_DEPTH_UNIT);
        for (int32_t i = 0; edge && i < count; i++)
            row[end - 1 - i] = nearer(row[end - 1 - i], (uint8_t)((i + 2) * SKROV_DEPTH_UNIT));
    }
}

static void mark_edges(uint8_t *restrict depths, const uint8_t *restrict cells,
                       const uint8_t *restrict neighbours, int32_t count, uint8_t flag)
{
    for (int32_t x = 0; x < count; x++)
        depths[x] =
            nearer(depths[x],
                   (uint8_t)((cells[x] ^ neighbours[x]) & flag) ? SKROV_DEPTH_UNIT : SKROV_DEEPEST);
}

/* A chamfer distance to the nearest pixel that differs in `flag`. */
static uint8_t *measure_depths(const SkrovRelief *relief, uint8_t flag)
{
    int32_t width = relief->window.width;
    int32_t height = relief->window.height;
    uint8_t *depths =
        memset(g_malloc((size_t)width * height), SKROV_DEEPEST, (size_t)width * height);
    for (int32_t y = 0; y < height; y++) {
        uint8_t *row = depths + (size_t)y * width;
        const uint8_t *cells = relief->cells + (size_t)y * width;
        mark_edges(row, cells, cells + 1, width - 1, flag);
        mark_edges(row + 1, cells + 1, cells, width - 1, flag);
        mark_edges(row, cells, y > 0 ? cells - width : cells, width, flag);
        mark_edges(row, cells, y + 1 < height ? cells + width : cells, width, flag);
        spread_sideways(row, width);
        if (y > 0)
            relax_row(row, row - width, width);
    }
    for (int32_t y = height - 1; y-- > 0;)
        relax_row(depths + (size_t)y * width, depths + (size_t)(y + 1) * width, width);
    return depths;
}

/* Sixteen pixels of a row at a time. A comparison gives all ones where it holds. */
typedef uint8_t Bytes __attribute__((vector_size(16)));

static inline Bytes load(const uint8_t *bytes)
{
    Bytes loaded;
    memcpy(&loaded, bytes, sizeof loaded);
    return loaded;
}

/* One row of `roofs` or `floors`, from the row that lies towards them. It reads past their ends. */
static void extend_gaps(uint8_t *gaps, const uint8_t *earlier, const uint8_t *cells,
                        const uint8_t *earlier_cells, size_t width)
{
    for (size_t x = 0; x < width; x += sizeof(Bytes)) {
        Bytes solid = load(cells + x) & SKROV_CELL_SOLID;
        Bytes sought = (Bytes)(solid != 0) & SKROV_CELL_PAD;
        sought |= solid ^ SKROV_CELL_SOLID;
        Bytes ends = (Bytes)(solid != (load(earlier_cells + x) & SKROV_CELL_SOLID)) |
                     (Bytes)(load(earlier + x) >= SKROV_MAX_TRIM_HEIGHT);
        Bytes found = (Bytes)((load(earlier_cells + x) & sought) != 0);
        Bytes gap = (((load(earlier + x) + 1) | ends) & ~found) | (found & 1);
        if (x + sizeof gap <= width)
            memcpy(gaps + x, &gap, sizeof gap);
        else
            memcpy(gaps + x, &gap, width - x);
    }
}

static uint8_t *measure_gaps(const SkrovRelief *relief, bool upward)
{
    int32_t width = relief->window.width;
    int32_t height = relief->window.height;
    uint8_t *gaps = g_malloc((size_t)width * height + sizeof(Bytes));
    ptrdiff_t step = upward ? width : -width;
    ptrdiff_t row = upward ? 0 : (ptrdiff_t)(height - 1) * width;
    memset(gaps + row, SKROV_NO_GAP, width);
    for (int32_t i = 1; i < height; i++, row += step)
        extend_gaps(gaps + row + step, gaps + row, relief->cells + row + step, relief->cells + row,
                    width);
    return gaps;
}

static uint8_t *measure_wall_depths(const SkrovRelief *relief)
{
    size_t count = (size_t)relief->window.width * relief->window.height;
    uint8_t other_solid = 0;
    for (size_t i = 0; i < count; i++)
        other_solid |=
            (relief->cells[i] & SKROV_CELL_SOLID) ^ (relief->cells[i] / SKROV_CELL_DRESSED_WALL);
    return other_solid ? measure_depths(relief, SKROV_CELL_DRESSED_WALL)
                       : g_memdup2(relief->depths, count);
}

void skrov_relief_init(SkrovRelief *relief, const SkrovLevel *level, SkrovRect area,
                       bool knows_insides)
{
    SkrovRect window =
        skrov_rect_intersect(skrov_rect_grow(area, MARGIN), skrov_level_get_bounds(level));
    *relief = (SkrovRelief){window, g_malloc((size_t)window.width * window.height + sizeof(Bytes))};
    read_cells(relief, level, knows_insides);
    relief->depths = measure_depths(relief, SKROV_CELL_SOLID);
    relief->wall_depths = skrov_level_has_rims(level) ? measure_wall_depths(relief) : NULL;
    relief->roofs = measure_gaps(relief, true);
    relief->floors = measure_gaps(relief, false);
}

void skrov_relief_clear(SkrovRelief *relief)
{
    g_free(relief->cells);
    g_free(relief->depths);
    g_free(relief->wall_depths);
    g_free(relief->roofs);
    g_free(relief->floors);
}

/* Positive in the air. */
static int32_t get_height(const SkrovRelief *relief, int32_t x, int32_t y)
{
    SkrovRect window = relief->window;
    size_t i = skrov_relief_locate(relief, CLAMP(x, window.x, window.x + window.width - 1),
                                   CLAMP(y, window.y, window.y + window.height - 1));
    int32_t height = 2 * relief->depths[i] - SKROV_DEPTH_UNIT;
    return relief->cells[i] & SKROV_CELL_SOLID ? -height : height;
}

SkrovPoint skrov_relief_get_normal(const SkrovRelief *relief, int32_t x, int32_t y)
{
    int32_t across = get_height(relief, x + SLOPE_SPAN, y) - get_height(relief, x - SLOPE_SPAN, y);
    int32_t down = get_height(relief, x, y + SLOPE_SPAN) - get_height(relief, x, y - SLOPE_SPAN);
    /* Where two surfaces meet, the slopes cancel and so does the normal. */
    float length =
        fmaxf(sqrtf((float)(across * across + down * down)), 3 * SLOPE_SPAN * SKROV_DEPTH_UNIT);
    return (SkrovPoint){(int32_t)((float)across * 256 / length),
                        (int32_t)((float)down * 256 / length)};
}
