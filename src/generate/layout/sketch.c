#include "sketch.h"

#include "base/hash.h"
#include "level/shapes/spans.h"
#include "paint/kinds.h"

void skrov_sketch_begin(SkrovSketch *sketch)
{
    sketch->random = g_rand_new_with_seed((guint32)sketch->seed);
    sketch->shapes = skrov_shapes_new();
    sketch->lanes = g_array_new(FALSE, FALSE, sizeof(SkrovLane));
}

void skrov_sketch_clear(SkrovSketch *sketch)
{
    g_rand_free(sketch->random);
    g_ptr_array_unref(sketch->shapes);
    g_array_unref(sketch->lanes);
}

/* ---- Choosing ---- */

void skrov_sketch_turn_to(SkrovSketch *sketch, const char *subject, int32_t number)
{
    uint64_t hash = skrov_hash_mix(sketch->seed, (uint64_t)number);
    for (; *subject; subject++)
        hash = skrov_hash_mix(hash, (uint8_t)*subject);
    g_rand_set_seed(sketch->random, (guint32)hash);
}

float skrov_sketch_pick(SkrovSketch *sketch, float least, float most)
{
    return least + (most - least) * (float)g_rand_double(sketch->random);
}

SkrovVector skrov_sketch_pick_vector(SkrovSketch *sketch, float least, float most)
{
    float x = skrov_sketch_pick(sketch, least, most);
    return (SkrovVector){x, skrov_sketch_pick(sketch, least, most)};
}

int32_t skrov_sketch_pick_index(SkrovSketch *sketch, size_t count)
{
    return g_rand_int_range(sketch->random, 0, (int32_t)count);
}

bool skrov_sketch_chance(SkrovSketch *sketch, float chance)
{
    return skrov_sketch_pick(sketch, 0, 1) < chance;
}

float skrov_sketch_pick_side(SkrovSketch *sketch)
{
    return g_rand_boolean(sketch->random) ? 1 : -1;
}

bool skrov_sketch_wants(SkrovSketch *sketch, SkrovExtra extra, float chance)
{
    bool is_lucky = skrov_sketch_chance(sketch, chance);
    return (sketch->extras.featured & extra) || (is_lucky && !(sketch->extras.withheld & extra));
}

/* ---- Drawing ---- */

void skrov_polyline_add(SkrovPolyline *line, SkrovVector at, float width)
{
    SkrovShapePoint point = {(int32_t)lroundf(at.x), (int32_t)lroundf(at.y),
                             (int32_t)lroundf(width)};
    const SkrovShapePoint *last = line->count > 0 ? &line->points[line->count - 1] : NULL;
    if (line->count < G_N_ELEMENTS(line->points) &&
        !(last && last->x == point.x && last->y == point.y))
        line->points[line->count++] = point;
}

SkrovPolyline skrov_sketch_fit(SkrovSketch *sketch, const SkrovSilhouette *silhouette, SkrovBox box)
{
    SkrovPolyline line = {0};
    float side = skrov_sketch_pick_side(sketch);
    for (size_t i = 0; i < G_N_ELEMENTS(silhouette->corners); i++) {
        const int8_t *corner = silhouette->corners[i];
        if (!corner[0] && !corner[1])
            break;
        SkrovVector share = skrov_sketch_pick_vector(sketch, sketch->is_built ? 1 : 0.86F, 1);
        skrov_polyline_add(&line,
                           skrov_box_get_point(box, side * share.x * (float)corner[0] / 100,
                                               share.y * (float)corner[1] / 100),
                           0);
    }
    return line;
}

const char *skrov_sketch_get_kind(const SkrovSketch *sketch, SkrovCell cell)
{
    const SkrovGame *game = skrov_level_get_game(sketch->model);
    SkrovKind kind = cell == SKROV_CELL_ROCK
                         ? skrov_level_find_wall_kind(sketch->model)
                         : skrov_game_find_likest(game, sketch->model->form, cell);
    return game->kinds[kind].id;
}

static void add_shape(SkrovSketch *sketch, SkrovShapeType type, SkrovPen pen,
                      const SkrovPolyline *line)
{
    int32_t seed = (skrov_sketch_pick_index(sketch, 900) + 100 * sketch->grain) % 1000;
    int32_t rough = sketch->is_built ? 0 : pen.rough;
    if (line->count < skrov_shape_type_get_fewest_points(type))
        return;
    skrov_shapes_add(
        sketch->shapes,
        skrov_shape_new(&(SkrovLevelShape){
            type, skrov_sketch_get_kind(sketch, pen.cell), line->points, line->count,
            .smooth = pen.smooth && !sketch->is_built, .rough = rough, .seed = rough ? seed : 0}));
}

void skrov_sketch_area(SkrovSketch *sketch, SkrovPen pen, const SkrovPolyline *line)
{
    add_shape(sketch, SKROV_SHAPE_TYPE_AREA, pen, line);
}

void skrov_sketch_tunnel(SkrovSketch *sketch, SkrovPen pen, const SkrovPolyline *line)
{
    add_shape(sketch, SKROV_SHAPE_TYPE_TUNNEL, pen, line);
}

/* ---- Looking ---- */

bool skrov_sketch_is_rock(const SkrovSketch *sketch, SkrovVector at)
{
    if (at.x < 0 || at.y < 0 || at.x >= sketch->size.x || at.y >= sketch->size.y)
        return true;
    const SkrovGame *game = skrov_level_get_game(sketch->model);
    for (guint i = sketch->shapes->len; i > 0; i--) {
        const SkrovLevelShape *shape = skrov_shapes_get(sketch->shapes, i - 1);
        if (shape->fills != SKROV_FILLS_ALL ||
            !skrov_shape_contains(shape, (int32_t)at.x, (int32_t)at.y))
            continue;
        if (shape->type == SKROV_SHAPE_TYPE_PAD)
            return (int32_t)at.y >= shape->points[0].y;
        return game->kinds[skrov_game_find_kind(game, shape->kind)].cell & SKROV_CELL_SOLID;
    }
    return sketch->is_underground;
}

float skrov_sketch_look(const SkrovSketch *sketch, SkrovVector from, SkrovVector direction,
                        float most)
{
    int32_t gone = 0;
    while ((float)gone < most &&
           !skrov_sketch_is_rock(sketch, vector_along(from, direction, (float)gone)))
        gone += 3;
    return fminf((float)gone, most);
}

float skrov_sketch_look_round(const SkrovSketch *sketch, SkrovVector from, float most)
{
    SkrovVector directions[] = {{1, 0}, {0.866F, 0.5F}, {0.5F, 0.866F}};
    for (size_t i = 0; i < 4 * G_N_ELEMENTS(directions); i++) {
        SkrovVector *direction = &directions[i % G_N_ELEMENTS(directions)];
        most = skrov_sketch_look(sketch, from, *direction, most);
        *direction = vector_normal(*direction);
    }
    return most;
}

void skrov_sketch_reserve(SkrovSketch *sketch, SkrovLane lane)
{
    g_array_append_val(sketch->lanes, lane);
}

static float measure_from_lane(SkrovLane lane, SkrovVector at)
{
    SkrovVector way = vector_subtract(lane.to, lane.from);
    float share = vector_dot(vector_subtract(at, lane.from), way) / fmaxf(vector_dot(way, way), 1);
    return vector_distance(at, vector_along(lane.from, way, CLAMP(share, 0, 1))) - lane.radius;
}

bool skrov_sketch_is_free(const SkrovSketch *sketch, SkrovLane lane)
{
    SkrovVector way = vector_subtract(lane.to, lane.from);
    int32_t steps = 1 + (int32_t)(vector_length(way) / 12);
    for (int32_t step = 0; step <= steps; step++) {
        SkrovVector at = vector_along(lane.from, way, (float)step / (float)steps);
        for (guint i = 0; i < sketch->lanes->len; i++) {
            if (measure_from_lane(g_array_index(sketch->lanes, SkrovLane, i), at) < lane.radius)
                return false;
        }
    }
    return true;
}
