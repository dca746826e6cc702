#include "push.h"

#include "kinds.h"

#include <math.h>

enum {
    MESH = 4 /* where a pixel came from is traced at every fourth, and the rest lie between those */
};

typedef struct {
    SkrovVector at, step; /* where the brush came to, and by how much */
} Dab;

struct SkrovPush {
    SkrovLevel *original;
    SkrovPoint at;
    int32_t radius;
    GArray *dabs;
};

SkrovPush *skrov_push_new(const SkrovLevel *level, SkrovPoint start, int32_t radius)
{
    SkrovPush *push = g_new(SkrovPush, 1);
    *push =
        (SkrovPush){skrov_level_copy(level), start, radius, g_array_new(FALSE, FALSE, sizeof(Dab))};
    return push;
}

void skrov_push_free(SkrovPush *push)
{
    skrov_level_free(push->original);
    g_array_unref(push->dabs);
    g_free(push);
}

/* Where what lies at a place now lay before the stroke. */
static SkrovVector trace_back(const SkrovPush *push, SkrovVector place)
{
    float scale = 1 / (float)(push->radius * push->radius);
    for (guint i = push->dabs->len; i-- > 0;) {
        const Dab *dab = &g_array_index(push->dabs, Dab, i);
        SkrovVector off = {place.x - dab->at.x, place.y - dab->at.y};
        float far = (off.x * off.x + off.y * off.y) * scale;
        if (far < 1) {
            float hold = 1 - far * far * (3 - 2 * far);
            place = (SkrovVector){place.x - hold * dab->step.x, place.y - hold * dab->step.y};
        }
    }
    return place;
}

static bool is_ground(const SkrovLevel *level, SkrovPoint at)
{
    return skrov_level_get_cell(level, at.x, at.y) & (SKROV_CELL_SOLID | SKROV_CELL_SPAWN);
}

/* The kind for a pixel that takes what lay at `from`. It changes only where the rock's edge passes.
 */
static SkrovKind find_kind(const SkrovLevel *original, SkrovPoint at, SkrovVector from)
{
    SkrovVector corner = {floorf(from.x), floorf(from.y)};
    SkrovPoint nearest[2] = {at, at}; /* air, and ground */
    float weights[2] = {0};
    for (int32_t i = 0; i < 4; i++) {
        SkrovPoint pixel = {CLAMP((int32_t)corner.x + i % 2, 0, original->width - 1),
                            CLAMP((int32_t)corner.y + i / 2, 0, original->height - 1)};
        bool ground = is_ground(original, pixel);
        weights[ground] += (i % 2 ? from.x - corner.x : 1 - from.x + corner.x) *
                           (i / 2 ? from.y - corner.y : 1 - from.y + corner.y);
        nearest[ground] = pixel;
    }
    bool ground = weights[1] > weights[0];
    SkrovPoint source = ground == is_ground(original, at) ? at : nearest[ground];
    return skrov_level_get_cell(original, source.x, source.y) & (SKROV_CELL_PAD | SKROV_CELL_SPAWN)
               ? skrov_level_find_wall_kind(original)
               : skrov_level_get_kind(original, source.x, source.y);
}

static SkrovVector blend(SkrovVector a, SkrovVector b, int32_t steps)
{
    float share = (float)steps / MESH;
    return (SkrovVector){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share};
}

/* `area` begins on the mesh. */
static void plan_area(const SkrovPush *push, SkrovRect area, const SkrovLevel *level,
                      SkrovRepainting *repainting)
{
    SkrovPoint nodes = {area.width / MESH + 2, area.height / MESH + 2};
    g_autofree SkrovVector *origins = g_new0(SkrovVector, (size_t)nodes.x * nodes.y);
    for (int32_t y = 0; y < nodes.y; y++) {
        for (int32_t x = 0; x < nodes.x; x++)
            origins[y * nodes.x + x] = trace_back(
                push, (SkrovVector){(float)(area.x + MESH * x), (float)(area.y + MESH * y)});
    }
    for (int32_t y = 0; y < area.height; y++) {
        for (int32_t x = 0; x < area.width; x++) {
            SkrovPoint at = {area.x + x, area.y + y};
            if (skrov_level_get_cell(level, at.x, at.y) & (SKROV_CELL_PAD | SKROV_CELL_SPAWN))
                continue;
            const SkrovVector *node = &origins[y / MESH * nodes.x + x / MESH];
            SkrovVector from = blend(blend(node[0], node[1], x % MESH),
                                     blend(node[nodes.x], node[nodes.x + 1], x % MESH), y % MESH);
            SkrovKind kind = find_kind(push->original, at, from);
            if (kind != skrov_level_get_kind(level, at.x, at.y))
                skrov_repainting_add(repainting, level, kind, at);
        }
    }
}

void skrov_push_move(SkrovPush *push, SkrovPoint to, const SkrovLevel *level,
                     SkrovRepainting *repainting)
{
    SkrovVector from = {(float)push->at.x, (float)push->at.y};
    SkrovVector way = {(float)to.x - from.x, (float)to.y - from.y};
    /* A longer step would fold the terrain over itself. */
    int32_t steps = (int32_t)ceilf(hypotf(way.x, way.y) * 5 / (float)push->radius);
    for (int32_t i = 1; i <= steps; i++) {
        SkrovVector step = {way.x / (float)steps, way.y / (float)steps};
        Dab dab = {{from.x + step.x * (float)i, from.y + step.y * (float)i}, step};
        g_array_append_val(push->dabs, dab);
    }
    SkrovRect area =
        skrov_rect_intersect(skrov_rect_grow(skrov_rect_between(push->at, to), push->radius + MESH),
                             skrov_level_get_bounds(level));
    push->at = to;
    if (steps > 0 && !skrov_rect_is_empty(area))
        plan_area(push,
                  skrov_rect_union(
                      area, (SkrovRect){area.x - area.x % MESH, area.y - area.y % MESH, 1, 1}),
                  level, repainting);
}
