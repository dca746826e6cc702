#include "tops.h"

#include "level/pixels/plane.h"
#include "level/shapes/spans.h"
#include "paint/kinds.h"
#include "paint/paint.h"

typedef struct {
    const SkrovLevel *level;
    SkrovRect area;
    SkrovTop *tops;
} Tile;

/* Some rows of a shape, all of one kind. */
typedef struct {
    int32_t top, bottom;
    SkrovKind kind;
    SkrovShapeFill fills;
} Band;

SkrovKind skrov_level_find_shape_kind(const SkrovLevel *level, const char *id)
{
    const SkrovGame *game = skrov_level_get_game(level);
    SkrovKind kind = skrov_game_find_kind(game, id);
    return skrov_game_can_paint(game, level->form, kind) &&
                   !(game->kinds[kind].cell & SKROV_CELL_SPAWN)
               ? kind
               : SKROV_NO_KIND;
}

bool skrov_level_is_hollow_shape(const SkrovLevel *level, const SkrovLevelShape *shape)
{
    SkrovKind kind = skrov_level_find_shape_kind(level, shape->kind);
    return kind != SKROV_NO_KIND &&
           !(skrov_level_get_game(level)->kinds[kind].cell & SKROV_CELL_SOLID);
}

static uint16_t fill(const SkrovGame *game, Band band, uint16_t top, bool on_rock)
{
    SkrovCell ground = on_rock ? SKROV_CELL_SOLID : SKROV_CELL_AIR;
    SkrovCell below = top ? game->kinds[top - 1].cell : ground;
    bool fits = band.fills == SKROV_FILLS_AIR
                    ? !(below & SKROV_CELL_SOLID)
                    : (below & SKROV_CELL_SOLID) && !(below & SKROV_CELL_PAD);
    return fits ? (uint16_t)(band.kind + 1) : top;
}

static void add_run(const Tile *tile, Band band, SkrovTop *tops, int32_t count)
{
    const SkrovGame *game = skrov_level_get_game(tile->level);
    uint16_t own = (uint16_t)(band.kind + 1);
    for (int32_t i = 0; band.fills == SKROV_FILLS_ALL && i < count; i++)
        tops[i] = (SkrovTop){own, own};
    for (int32_t i = 0; band.fills != SKROV_FILLS_ALL && i < count; i++)
        tops[i] = (SkrovTop){fill(game, band, tops[i].on_air, false),
                             fill(game, band, tops[i].on_rock, true)};
}

static void add_band(const Tile *tile, const SkrovSpans *spans, Band band)
{
    SkrovRect area = tile->area;
    int32_t bottom = band.kind == SKROV_NO_KIND ? 0 : MIN(band.bottom, area.y + area.height);
    for (int32_t y = MAX(band.top, area.y); y < bottom; y++) {
        size_t count;
        const SkrovSpan *runs = skrov_spans_get_row(spans, y, &count);
        for (size_t i = 0; i < count && runs[i].start < area.x + area.width; i++) {
            int32_t start = MAX(runs[i].start - area.x, 0);
            int32_t end = MIN(runs[i].end - area.x, area.width);
            if (end > start)
                add_run(tile, band, &tile->tops[(y - area.y) * SKROV_TILE_SIZE + start],
                        end - start);
        }
    }
}

static void add_shape(const Tile *tile, const SkrovLevelShape *shape)
{
    const SkrovSpans *spans = skrov_shape_get_spans(shape);
    Band own = {INT32_MIN, INT32_MAX, skrov_level_find_shape_kind(tile->level, shape->kind),
                shape->fills};
    if (shape->type == SKROV_SHAPE_TYPE_PAD) {
        own.top = shape->points[0].y;
        own.bottom = own.top + shape->thickness;
        SkrovKind rock = shape->base_kind
                             ? skrov_level_find_shape_kind(tile->level, shape->base_kind)
                             : skrov_level_find_wall_kind(tile->level);
        add_band(tile, spans, (Band){INT32_MIN, own.top, SKROV_KIND_AIR, SKROV_FILLS_ROCK});
        add_band(tile, spans, (Band){own.bottom, INT32_MAX, rock, SKROV_FILLS_AIR});
    }
    add_band(tile, spans, own);
}

void skrov_shapes_find_tops(const GPtrArray *shapes, const SkrovLevel *level, SkrovPoint tile,
                            SkrovTop tops[SKROV_TILE_PIXELS])
{
    Tile job = {level, skrov_tile_rect(tile), memset(tops, 0, SKROV_TILE_PIXELS * sizeof *tops)};
    SkrovPoint spawn = {-1, -1};
    for (guint i = 0; i < shapes->len; i++) {
        const SkrovLevelShape *shape = skrov_shapes_get(shapes, i);
        if (skrov_rect_is_empty(skrov_rect_intersect(skrov_shape_get_bounds(shape), job.area)))
            continue;
        add_shape(&job, shape);
        spawn = shape->spawn ? skrov_shape_get_point(shape, 0) : spawn;
    }
    /* It is one pixel, and would too easily be buried unnoticed, so it lies above all shapes. */
    if (skrov_rect_contains(job.area, spawn.x, spawn.y) &&
        skrov_level_find_spawn_kind(level) != SKROV_NO_KIND) {
        SkrovTop *top = &tops[(spawn.y & 63) * SKROV_TILE_SIZE + (spawn.x & 63)];
        *top = (SkrovTop){top->on_air | SKROV_TOP_SPAWN, top->on_rock | SKROV_TOP_SPAWN};
    }
}
