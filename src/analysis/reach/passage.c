/* A flood that always goes on from its roomiest pixel gets to the goal by the widest way. Both ends
 * first climb away from the ground, which would otherwise be the narrowest place of every way. */
#include "passage.h"

#include "base/parallel.h"
#include "clearance.h"

#include <math.h>

enum {
    MIN_RANGE = 48,
    MAX_RANGE = 400,
    DIRECTIONS = 4,
    PIXELS_BETWEEN_CHECKS = 1 << 16,
};

/* What the flood knows of a pixel. */
typedef enum {
    MARK_DIRECTION = DIRECTIONS - 1, /* in which it was entered */
    MARK_SEEN = 1 << 2,
    MARK_SOURCE = 1 << 3,
    MARK_TARGET = 1 << 4,
} Mark;

typedef struct {
    GArray *pixels; /* int32_t */
    guint taken;
} Bucket;

typedef struct {
    const SkrovLevel *level;
    const SkrovClearance *map;
    int32_t steps[DIRECTIONS];
    uint8_t *marks;
    Bucket *buckets; /* a queue for each clearance */
    int32_t top;     /* no bucket above this has anything */
} Flood;

static void push(Flood *flood, int32_t pixel, Mark mark)
{
    if (flood->marks[pixel] & MARK_SEEN)
        return;
    flood->marks[pixel] |= MARK_SEEN | mark;
    int32_t clearance = flood->map->values[pixel];
    g_array_append_val(flood->buckets[clearance].pixels, pixel);
    flood->top = MAX(flood->top, clearance);
}

/* -1 if there is none left. */
static int32_t pop(Flood *flood)
{
    for (; flood->top >= 0; flood->top--) {
        Bucket *bucket = &flood->buckets[flood->top];
        if (bucket->taken < bucket->pixels->len)
            return g_array_index(bucket->pixels, int32_t, bucket->taken++);
        bucket->taken = bucket->pixels->len = 0;
    }
    return -1;
}

static int32_t climb(const SkrovClearance *map, SkrovPoint from)
{
    int32_t best = skrov_clearance_index(map, from);
    for (int32_t pixel = -1; best != pixel && map->values[best] < map->most;) {
        pixel = best;
        for (int32_t i = 0; i < 9; i++) {
            int32_t next = pixel + (i / 3 - 1) * map->area.width + i % 3 - 1;
            if (map->values[next] > map->values[best])
                best = next;
        }
    }
    return best;
}

static void close_border(Flood *flood)
{
    SkrovRect area = flood->map->area;
    for (int32_t y = 0; y < area.height; y++) {
        bool whole_row = y == 0 || y == area.height - 1;
        for (int32_t x = 0; x < area.width; x += whole_row ? 1 : area.width - 1)
            flood->marks[y * area.width + x] = MARK_SEEN;
    }
}

/* Marks the air above the goal, or failing that the goal itself. Returns whether there is one. */
static bool mark_targets(Flood *flood, bool buried_too)
{
    const SkrovLevel *level = flood->level;
    bool found = false;
    for (int32_t i = 0; i < level->columns * level->rows; i++) {
        const SkrovTerrainTile *cells = &level->tiles[i]->cells;
        SkrovRect tile = skrov_tile_rect((SkrovPoint){i % level->columns, i / level->columns});
        for (int32_t y = 0; (cells->any & SKROV_CELL_GOAL) && y < SKROV_TILE_SIZE; y++) {
            for (uint64_t bits = cells->goal[y]; bits; bits &= bits - 1) {
                SkrovPoint at = {tile.x + __builtin_ctzll(bits), tile.y + y};
                int32_t summit = climb(flood->map, at);
                if (buried_too || flood->map->values[summit] > 0) {
                    flood->marks[summit] |= MARK_TARGET;
                    found = true;
                }
            }
        }
    }
    return found;
}

/* If the goal is cut off, whatever the ship does get through is of no interest. */
static void add_sources(Flood *flood, const SkrovReach *reach, const SkrovProgress *progress)
{
    const SkrovClearance *map = flood->map;
    SkrovRect inner = skrov_rect_grow(map->area, -1);
    SkrovPoint start = {CLAMP(reach->start.x, inner.x, inner.x + inner.width - 1),
                        CLAMP(reach->start.y, inner.y, inner.y + inner.height - 1)};
    push(flood, climb(map, start), MARK_SOURCE);
    if (reach->goal_reachable)
        return;

    for (int32_t y = 0; y < flood->level->height && !skrov_progress_is_cancelled(progress); y++) {
        for (int32_t x = 0; x < flood->level->width; x++) {
            int32_t pixel = skrov_clearance_index(map, (SkrovPoint){x, y});
            if (map->values[pixel] > 0 && skrov_reach_contains(reach, x, y))
                push(flood, pixel, MARK_SOURCE);
        }
    }
}

/* Returns the target that it got to, or -1. */
static int32_t run(Flood *flood, const SkrovProgress *progress)
{
    const SkrovClearance *map = flood->map;
    for (uint32_t count = 1;; count++) {
        int32_t pixel = pop(flood);
        if (pixel < 0 || (flood->marks[pixel] & MARK_TARGET))
            return pixel;
        if (count % PIXELS_BETWEEN_CHECKS == 0 && skrov_progress_is_cancelled(progress))
            return -1;
        for (int32_t direction = 0; direction < DIRECTIONS; direction++) {
            int32_t next = pixel + flood->steps[direction];
            /* Out through the level's frame and in again is not the cure that anyone looks for. */
            if (map->values[pixel] == 0) {
                SkrovPoint at = skrov_clearance_locate(map, next);
                if (!skrov_level_contains(flood->level, at.x, at.y))
                    continue;
            }
            push(flood, next, direction);
        }
    }
}

/* The ends of the first stretch of the way that has the least clearance, and its middle. */
typedef struct {
    SkrovPoint first, middle, last;
    int32_t length;
    uint16_t clearance;
} Stretch;

static Stretch find_narrowest(const Flood *flood, int32_t target)
{
    const SkrovClearance *map = flood->map;
    g_autoptr(GArray) way = g_array_new(FALSE, FALSE, sizeof(int32_t));
    for (int32_t pixel = target;; pixel -= flood->steps[flood->marks[pixel] & MARK_DIRECTION]) {
        g_array_append_val(way, pixel);
        if (flood->marks[pixel] & MARK_SOURCE)
            break;
    }

    const int32_t *pixels = (const int32_t *)(gconstpointer)way->data;
    guint first = 0;
    for (guint i = 0; i < way->len; i++) {
        if (map->values[pixels[i]] <= map->values[pixels[first]])
            first = i;
    }
    guint last = first;
    while (last > 0 && map->values[pixels[last - 1]] == map->values[pixels[first]])
        last--;
    return (Stretch){
        .first = skrov_clearance_locate(map, pixels[first]),
        .middle = skrov_clearance_locate(map, pixels[(first + last) / 2]),
        .last = skrov_clearance_locate(map, pixels[last]),
        .length = (int32_t)(first - last + 1),
        .clearance = map->values[pixels[first]],
    };
}

/* The nearest solid pixel within `range` that lies on the far side from `away`, which may be the
 * centre itself to allow any side. */
static bool find_side(const SkrovLevel *level, SkrovPoint centre, SkrovPoint away, int32_t range,
                      SkrovPoint *side)
{
    SkrovPoint back = {centre.x - away.x, centre.y - away.y};
    double back_length = hypot(back.x, back.y);
    int32_t nearest = INT32_MAX;
    for (int32_t dy = -range; dy <= range; dy++) {
        for (int32_t dx = -range; dx <= range; dx++) {
            int32_t square = dx * dx + dy * dy;
            if (square < nearest && skrov_level_is_solid(level, centre.x + dx, centre.y + dy) &&
                2 * (dx * back.x + dy * back.y) >= back_length * sqrt(square)) {
                nearest = square;
                *side = (SkrovPoint){centre.x + dx, centre.y + dy};
            }
        }
    }
    return nearest < INT32_MAX;
}

static SkrovPassage measure(const Flood *flood, Stretch stretch, bool passable)
{
    SkrovPoint centre = stretch.middle;
    if (stretch.clearance == 0 && !passable)
        return (SkrovPassage){
            SKROV_PASSAGE_WALL, centre, {stretch.first, stretch.last}, stretch.length};

    SkrovPassage passage = {passable ? SKROV_PASSAGE_TIGHTEST : SKROV_PASSAGE_GAP, centre};
    SkrovPoint *ends = passage.ends;
    int32_t range = 2 * stretch.clearance / SKROV_CLEARANCE_UNIT + 2;
    if (stretch.clearance == 0 || stretch.clearance == flood->map->most ||
        !find_side(flood->level, centre, centre, range, &ends[0]) ||
        !find_side(flood->level, centre, ends[0], range, &ends[1]))
        return (SkrovPassage){SKROV_PASSAGE_NONE};
    passage.width = (int32_t)lround(hypot(ends[0].x - ends[1].x, ends[0].y - ends[1].y)) - 1;
    return passage;
}

bool skrov_passage_find(const SkrovReach *reach, SkrovPassage *passage, SkrovProgress *progress,
                        GError **error)
{
    *passage = (SkrovPassage){SKROV_PASSAGE_NONE};
    const SkrovScene *scene = reach->poses->scene;
    if (!scene->level->has_spawn || !skrov_reach_contains(reach, reach->start.x, reach->start.y))
        return true;
    int32_t range = CLAMP(3 * skrov_hull_get_radius(scene->collider), MIN_RANGE, MAX_RANGE);
    g_autofree SkrovClearance *map = skrov_clearance_new(scene->level, range, progress, error);
    if (!map)
        return false;

    int32_t width = map->area.width;
    g_autofree uint8_t *marks = g_new0(uint8_t, (size_t)width * map->area.height);
    g_autofree Bucket *buckets = g_new(Bucket, map->most + 1);
    for (int32_t i = 0; i <= map->most; i++)
        buckets[i] = (Bucket){g_array_new(FALSE, FALSE, sizeof(int32_t))};
    Flood flood = {scene->level, map, {1, -1, width, -width}, marks, buckets};

    close_border(&flood);
    if (mark_targets(&flood, false) || mark_targets(&flood, true)) {
        add_sources(&flood, reach, progress);
        int32_t target = run(&flood, progress);
        if (target >= 0)
            *passage = measure(&flood, find_narrowest(&flood, target), reach->goal_reachable);
    }
    for (int32_t i = 0; i <= map->most; i++)
        g_array_unref(buckets[i].pixels);
    return skrov_progress_check(progress, error);
}

char *skrov_passage_describe(const SkrovPassage *passage)
{
    SkrovPoint at = passage->centre;
    int32_t width = passage->width;
    switch (passage->kind) {
    case SKROV_PASSAGE_TIGHTEST:
        return g_strdup_printf(ngettext("The tightest place, at %d, %d, is %d pixel wide",
                                        "The tightest place, at %d, %d, is %d pixels wide", width),
                               at.x, at.y, width);
    case SKROV_PASSAGE_GAP:
        return g_strdup_printf(ngettext("The gap that comes closest, at %d, %d, is %d pixel wide",
                                        "The gap that comes closest, at %d, %d, is %d pixels wide",
                                        width),
                               at.x, at.y, width);
    case SKROV_PASSAGE_WALL:
        return g_strdup_printf(ngettext("The wall at %d, %d is %d pixel thick",
                                        "The wall at %d, %d is %d pixels thick", width),
                               at.x, at.y, width);
    case SKROV_PASSAGE_NONE:
        break;
    }
    return NULL;
}
