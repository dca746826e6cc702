/* A way is as wide as its clearance. Both ends first climb away from the ground, which would
 * otherwise be the narrowest place of every way. If the goal is cut off, the way may go through
 * solid too, where it is the narrower the deeper it is: it then finds the thinnest wall. */
#include "passage-map.h"

#include "bottleneck.h"
#include "clearance.h"
#include "level/pixels/stencil.h"
#include "paint/paint.h"

enum {
    MIN_RANGE = 48,
    MAX_RANGE = 400,
    KEPT_BLOCKS = 8,    /* each way */
    LONGEST_WALK = 256, /* pixels to each side, in search of a stretch's middle */
};

G_STATIC_ASSERT(MAX_RANGE *SKROV_CLEARANCE_UNIT <= SKROV_MOST_WIDTH);

struct SkrovPassageMap {
    const SkrovReach *reach;
    int32_t range; /* pixels of clearance that count as wide open */
    SkrovPoint source;
    GArray *targets;              /* SkrovPoint, by their blocks */
    SkrovTileTable blocks, links; /* empty if there is no start or no goal */
    SkrovPassage passage;
};

typedef struct {
    bool is_measured;
    SkrovPoint place;
    int16_t values[SKROV_BLOCK_PIXELS];
} KeptBlock;

/* Measures the blocks that it is asked about, and keeps the latest. */
typedef struct {
    const SkrovPassageMap *map;
    KeptBlock blocks[KEPT_BLOCKS][KEPT_BLOCKS];
} Reader;

static const SkrovScene *get_scene(const SkrovPassageMap *map)
{
    return map->reach->poses->scene;
}

static SkrovRect get_area(const SkrovPassageMap *map)
{
    return skrov_rect_grow(skrov_level_get_bounds(get_scene(map)->level), map->range + 1);
}

static SkrovRect measure_block(const SkrovPassageMap *map, SkrovPoint place, int16_t *values)
{
    SkrovRect area = skrov_tile_grid_get_pixels((SkrovTileGrid){.shift = SKROV_BLOCK_SHIFT}, place);
    skrov_clearance_measure(get_scene(map), area, map->range, !map->reach->has_landings, values);
    return area;
}

static int32_t read_clearance(Reader *reader, int32_t x, int32_t y)
{
    SkrovPoint place = {x >> SKROV_BLOCK_SHIFT, y >> SKROV_BLOCK_SHIFT};
    KeptBlock *block = &reader->blocks[place.y & (KEPT_BLOCKS - 1)][place.x & (KEPT_BLOCKS - 1)];
    if (!block->is_measured || !skrov_point_equal(block->place, place))
        measure_block(reader->map, place, block->values);
    block->is_measured = true;
    block->place = place;
    return block
        ->values[(y & (SKROV_BLOCK_SIDE - 1)) * SKROV_BLOCK_SIDE + (x & (SKROV_BLOCK_SIDE - 1))];
}

static SkrovPoint climb(Reader *reader, SkrovPoint from)
{
    SkrovRect area = get_area(reader->map);
    SkrovPoint best = from;
    int32_t height = read_clearance(reader, from.x, from.y);
    do {
        from = best;
        for (int32_t i = 0; i < 9 && height < reader->map->range * SKROV_CLEARANCE_UNIT; i++) {
            SkrovPoint next = {from.x + i % 3 - 1, from.y + i / 3 - 1};
            int32_t value = skrov_rect_contains(area, next.x, next.y)
                                ? read_clearance(reader, next.x, next.y)
                                : 0;
            if (value > MAX(height, 0)) {
                best = next;
                height = value;
            }
        }
    } while (!skrov_point_equal(best, from));
    return best;
}

static bool touches_air(const SkrovScene *scene, SkrovPoint at)
{
    for (int32_t i = 0; i < 9; i++) {
        if (!skrov_scene_is_solid(scene, at.x + i % 3 - 1, at.y + i / 3 - 1))
            return true;
    }
    return false;
}

static int compare_blocks(SkrovPoint a, SkrovPoint b)
{
    int32_t rows = (a.y >> SKROV_BLOCK_SHIFT) - (b.y >> SKROV_BLOCK_SHIFT);
    return rows ? rows : (a.x >> SKROV_BLOCK_SHIFT) - (b.x >> SKROV_BLOCK_SHIFT);
}

static int compare_targets(gconstpointer a, gconstpointer b)
{
    return compare_blocks(*(const SkrovPoint *)a, *(const SkrovPoint *)b);
}

/* The air above the goal, or failing that the goal's first pixel. */
static GArray *list_targets(Reader *reader, const SkrovProgress *progress)
{
    const SkrovScene *scene = get_scene(reader->map);
    g_autoptr(SkrovStencil) goal = skrov_level_find_cells(scene->level, SKROV_CELL_GOAL);
    GArray *targets = g_array_new(FALSE, FALSE, sizeof(SkrovPoint));
    SkrovPoint first = {-1, -1};
    for (size_t i = 0;
         i < skrov_stencil_get_tile_count(goal) && !skrov_progress_is_cancelled(progress); i++) {
        const SkrovStencilTile *tile = skrov_stencil_get_tile(goal, i);
        for (int32_t y = 0; y < SKROV_TILE_SIZE; y++) {
            for (uint64_t bits = tile->rows[y]; bits; bits &= bits - 1) {
                SkrovPoint at = {tile->column * SKROV_TILE_SIZE + __builtin_ctzll(bits),
                                 tile->row * SKROV_TILE_SIZE + y};
                first = first.x < 0 ? at : first;
                if (touches_air(scene, at))
                    g_array_append_vals(targets, (SkrovPoint[]){climb(reader, at)}, 1);
            }
        }
    }
    if (targets->len == 0)
        g_array_append_val(targets, first);
    g_array_sort(targets, compare_targets);
    return targets;
}

static void mark_ends(const SkrovPassageMap *map, SkrovRect block, uint8_t *ends)
{
    SkrovPoint corner = {block.x, block.y};
    const SkrovPoint *first = &g_array_index(map->targets, SkrovPoint, 0);
    const SkrovPoint *at =
        bsearch(&corner, first, map->targets->len, sizeof *first, compare_targets);
    while (at && at > first && compare_blocks(at[-1], corner) == 0)
        at--;
    for (; at && at < first + map->targets->len && compare_blocks(*at, corner) == 0; at++)
        ends[(at->y - block.y) * SKROV_BLOCK_SIDE + at->x - block.x] |= SKROV_END_TARGET;
    if (skrov_rect_contains(block, map->source.x, map->source.y))
        ends[(map->source.y - block.y) * SKROV_BLOCK_SIDE + map->source.x - block.x] |=
            SKROV_END_SOURCE;
}

static gconstpointer make_block(SkrovPoint place, gconstpointer data)
{
    const SkrovPassageMap *map = data;
    const SkrovLevel *level = get_scene(map)->level;
    g_autofree SkrovBlockPixels *pixels = g_new0(SkrovBlockPixels, 1);
    SkrovRect block = measure_block(map, place, pixels->widths);
    mark_ends(map, block, pixels->ends);
    bool is_cut_off = !map->reach->has_landings;
    /* Out through the level's frame and in again is not the fix that anyone looks for. */
    SkrovRect may_dig =
        is_cut_off ? skrov_rect_grow(skrov_level_get_bounds(level), -1) : (SkrovRect){0};
    for (int32_t i = 0; i < SKROV_BLOCK_PIXELS; i++) {
        SkrovPoint at = {block.x + i % SKROV_BLOCK_SIDE, block.y + i / SKROV_BLOCK_SIDE};
        if (pixels->widths[i] <= 0 && !skrov_rect_contains(may_dig, at.x, at.y))
            pixels->widths[i] = SKROV_IMPASSABLE;
        /* Whatever the ship does get through is then of no interest. */
        if (is_cut_off && pixels->widths[i] > 0 && skrov_level_contains(level, at.x, at.y) &&
            skrov_reach_contains(map->reach, at.x, at.y))
            pixels->ends[i] |= SKROV_END_SOURCE;
    }
    return skrov_bottleneck_reduce(pixels);
}

static void add_ends(SkrovTileSet *stale, const SkrovPassageMap *map)
{
    skrov_tile_set_add(stale, skrov_rect_between(map->source, map->source));
    for (guint i = 0; i < map->targets->len; i++) {
        SkrovPoint at = g_array_index(map->targets, SkrovPoint, i);
        skrov_tile_set_add(stale, skrov_rect_between(at, at));
    }
}

static bool has_same_ends(const SkrovPassageMap *a, const SkrovPassageMap *b)
{
    return skrov_point_equal(a->source, b->source) && a->targets->len == b->targets->len &&
           memcmp(a->targets->data, b->targets->data, a->targets->len * sizeof(SkrovPoint)) == 0;
}

static bool find_joins(SkrovPassageMap *map, const SkrovPassageMap *previous,
                       SkrovProgress *progress, GError **error)
{
    const SkrovReach *reach = map->reach;
    if (previous &&
        (!previous->targets || !skrov_pose_map_is_related(reach->poses, previous->reach->poses) ||
         reach->has_landings != previous->reach->has_landings))
        previous = NULL;
    g_autofree SkrovTileSet *stale =
        skrov_tile_set_new(skrov_tile_grid_over(get_area(map), SKROV_BLOCK_SHIFT));
    if (previous)
        skrov_tile_set_add_changed(stale, get_scene(map)->level, get_scene(previous)->level,
                                   SKROV_CELL_SOLID, map->range);
    if (previous && !reach->has_landings)
        skrov_tile_set_add_redone(stale, &reach->tiles, &previous->reach->tiles, 0);
    if (previous && !has_same_ends(map, previous)) {
        add_ends(stale, map);
        add_ends(stale, previous);
    }
    SkrovTileUpdate blocks = {make_block, map, stale, previous ? &previous->blocks : NULL};
    if (!skrov_tile_table_init(&map->blocks, &blocks, progress, error))
        return false;

    if (previous)
        skrov_tile_set_add_redone(stale, &map->blocks, &previous->blocks, 1);
    SkrovTileUpdate links = {skrov_bottleneck_link, &map->blocks, stale,
                             previous ? &previous->links : NULL};
    SkrovProgress quiet = skrov_progress_quiet(progress);
    return skrov_tile_table_init(&map->links, &links, &quiet, error);
}

/* In the middle of a corridor, and not at the same distance along one wall or in a corner. */
static bool is_between_walls(Reader *reader, SkrovPoint at, SkrovPoint across)
{
    int32_t here = read_clearance(reader, at.x, at.y);
    for (int32_t i = -2; here > 0 && i <= 2; i++) {
        /* A corridor may have two middle pixels. */
        if (read_clearance(reader, at.x + i * across.x, at.y + i * across.y) + ABS(i) / 2 > here)
            return false;
    }
    return true;
}

/* Moves to the middle of the nearest straight stretch that is equally narrow throughout. */
static SkrovPoint centre_along(Reader *reader, SkrovPoint from, SkrovPoint step)
{
    int32_t width = read_clearance(reader, from.x, from.y);
    int32_t least = INT32_MAX;
    int32_t most = INT32_MIN;
    for (int32_t sign = -1; sign <= 1; sign += 2) {
        for (int32_t i = 0; ABS(i) <= LONGEST_WALK; i += sign) {
            SkrovPoint at = {from.x + i * step.x, from.y + i * step.y};
            bool is_level = read_clearance(reader, at.x, at.y) == width;
            if (is_level && is_between_walls(reader, at, (SkrovPoint){step.y, step.x})) {
                least = MIN(least, i);
                most = MAX(most, i);
            } else if (!is_level || least <= most) {
                break;
            }
        }
    }
    int32_t middle = least <= most ? (least + most) / 2 : 0;
    return (SkrovPoint){from.x + middle * step.x, from.y + middle * step.y};
}

static SkrovPassage measure(Reader *reader)
{
    const SkrovPassageMap *map = reader->map;
    SkrovBottleneck place = skrov_bottleneck_find(&map->blocks, &map->links);
    int32_t most = map->range * SKROV_CLEARANCE_UNIT;
    SkrovPassage passage = {SKROV_PASSAGE_NONE};
    if (ABS(place.width) < most) {
        SkrovPoint centre = centre_along(reader, centre_along(reader, place.at, (SkrovPoint){1, 0}),
                                         (SkrovPoint){0, 1});
        passage =
            skrov_passage_measure(map->reach, centre, ABS(place.width) / SKROV_CLEARANCE_UNIT);
    }
    if (passage.kind == SKROV_PASSAGE_NONE && place.width < 0 && !map->reach->has_landings)
        passage =
            skrov_passage_find_thick_wall(map->reach, g_array_index(map->targets, SkrovPoint, 0));
    return passage;
}

SkrovPassageMap *skrov_passage_map_new(const SkrovReach *reach, const SkrovPassageMap *previous,
                                       SkrovProgress *progress, GError **error)
{
    /* It measures the terrain, which knows nothing of doors. */
    reach = skrov_reach_get_unlocked(reach);
    g_autoptr(SkrovPassageMap) map = g_atomic_rc_box_new0(SkrovPassageMap);
    map->reach = skrov_reach_ref(reach);
    const SkrovScene *scene = get_scene(map);
    if (!scene->level->has_spawn || !skrov_level_has_cell(scene->level, SKROV_CELL_GOAL) ||
        !skrov_reach_contains(reach, reach->start.x, reach->start.y))
        return g_steal_pointer(&map);

    map->range = CLAMP(3 * skrov_hull_get_radius(scene->collider), MIN_RANGE, MAX_RANGE);
    g_autofree Reader *reader = g_new(Reader, 1);
    reader->map = map;
    for (size_t i = 0; i < (size_t)KEPT_BLOCKS * KEPT_BLOCKS; i++)
        reader->blocks[i / KEPT_BLOCKS][i % KEPT_BLOCKS].is_measured = false;
    SkrovRect area = get_area(map);
    map->source =
        climb(reader, (SkrovPoint){CLAMP(reach->start.x, area.x, area.x + area.width - 1),
                                   CLAMP(reach->start.y, area.y, area.y + area.height - 1)});
    map->targets = list_targets(reader, progress);
    if (!skrov_progress_check(progress, error) || !find_joins(map, previous, progress, error))
        return NULL;
    map->passage = measure(reader);
    return g_steal_pointer(&map);
}

SkrovPassageMap *skrov_passage_map_ref(const SkrovPassageMap *map)
{
    return g_atomic_rc_box_acquire((SkrovPassageMap *)map);
}

static void clear_map(gpointer data)
{
    SkrovPassageMap *map = data;
    skrov_tile_table_clear(&map->links);
    skrov_tile_table_clear(&map->blocks);
    g_clear_pointer(&map->targets, g_array_unref);
    skrov_reach_unref((SkrovReach *)map->reach);
}

void skrov_passage_map_unref(SkrovPassageMap *map)
{
    g_atomic_rc_box_release_full(map, clear_map);
}

SkrovPassage skrov_passage_map_get(const SkrovPassageMap *map)
{
    return map->passage;
}
