#include "leg.h"

#define WIDEST 3.0F /* units to each side */
/* How fast a span may widen along the leg. It makes a funnel before each narrow place. */
#define FUNNEL_SLOPE 0.7F

enum {
    ALL_TILTS = (1 << SKROV_TILTS) - 1,
    SQUARE_TILTS = 0x1111, /* whole quarter turns */
};

typedef struct {
    const SkrovChart *chart;
    GHashTable *planes; /* SKROV_TILTS of them for each SkrovPoseTile that has been asked about */
} Gauge;

static uint32_t get_tilts_by_walls(const Gauge *gauge, SkrovVector place)
{
    const SkrovPoseMap *poses = gauge->chart->poses;

    SkrovPoint at = skrov_chart_locate(gauge->chart, place);
    SkrovRoom room = skrov_pose_map_get_room(poses, at.x, at.y);
    if (room != SKROV_ROOM_SOME_ANGLES)
        return room == SKROV_ROOM_NONE ? 0 : ALL_TILTS;
    gconstpointer tile = skrov_tile_table_get(&poses->tiles, skrov_tile_at(at));
    SkrovPlane *planes = g_hash_table_lookup(gauge->planes, tile);
    if (!planes) {
        planes = g_new(SkrovPlane, SKROV_TILTS);
        skrov_pose_map_make_planes(poses, skrov_tile_at(at), SKROV_ANGLES / SKROV_TILTS, planes);
        g_hash_table_insert(gauge->planes, (gpointer)tile, planes);
    }
    uint32_t tilts = 0;
    for (int32_t tilt = 0; tilt < SKROV_TILTS; tilt++)
        tilts |= (uint32_t)skrov_plane_get(&planes[tilt], at.x, at.y) << tilt;
    return tilts;
}

/* A bit for each tilt at which the ship fits. Its corners must keep well clear of a door, since one
 * touch of that is the end. */
static uint32_t get_tilts(const Gauge *gauge, SkrovVector place)
{
    const SkrovChart *chart = gauge->chart;
    float room = chart->shut ? skrov_chart_get_room_by_doors(chart, place) : INFINITY;
    return get_tilts_by_walls(gauge, place) & (room > chart->unit / 4 ? ALL_TILTS
                                               : room > 0             ? SQUARE_TILTS
                                                                      : 0);
}

/* Widens the spans toward one side. A tilt that does not fit on the line may fit beside it. */
static void measure_side(const Gauge *gauge, SkrovLegPoint *point, float side)
{
    SkrovVector outward = vector_scale(vector_normal(point->direction), side);
    uint32_t on_line = get_tilts(gauge, point->position);
    uint32_t open = ALL_TILTS;
    uint32_t begun = 0;
    float unit = gauge->chart->unit;
    /* Half of the last step is taken to be free. */
    float step = unit / 64;
    float rest_of_step = fmaxf(step / 2 - gauge->chart->offset, -0.45F);
    for (int32_t i = 0; open && (float)i * step <= WIDEST * unit; i += i < 64 ? 1 : 4) {
        float off = (float)i * step;
        uint32_t tilts = get_tilts(gauge, vector_along(point->position, outward, off));
        open &= tilts || off < 2 ? tilts | ~begun : 0;
        begun |= tilts & open;
        for (uint32_t rest = tilts & open; rest; rest &= rest - 1) {
            int32_t tilt = __builtin_ctz(rest);
            SkrovSpan *span = &point->spans[tilt];
            /* Two spans on opposite sides of a blocked line must not be joined. */
            if (!(on_line >> tilt & 1) && side * span->most < 0 && isfinite(span->most))
                continue;
            span->least = fminf(span->least, side * off - rest_of_step);
            span->most = fmaxf(span->most, side * off + rest_of_step);
        }
    }
}

static bool is_empty(SkrovSpan span)
{
    return !isfinite(span.least);
}

/* A tilt that fits nowhere gets a span that leads toward the nearest one that does. */
static void fill_blocked_tilts(SkrovLegPoint *point, float unit)
{
    const SkrovLegPoint measured = *point;
    for (int32_t tilt = 0; tilt < SKROV_TILTS; tilt++) {
        int32_t turn = 0;
        while (turn < SKROV_TILTS / 2 && is_empty(measured.spans[(tilt + turn) % SKROV_TILTS]) &&
               is_empty(measured.spans[(tilt + SKROV_TILTS - turn) % SKROV_TILTS]))
            turn++;
        float overlap = 0.08F * unit * (float)turn;
        if (turn > 0)
            point->spans[tilt] = (SkrovSpan){overlap, -overlap};
    }
}

/* On the ground a tilted ship only stands higher, and bumps are no walls. So there the room above
 * it counts. */
static void lift_from_ground(SkrovLegPoint *point, const SkrovLegPoint *above, bool is_on_ground)
{
    for (int32_t tilt = 0; tilt < SKROV_TILTS; tilt++) {
        if (is_on_ground || is_empty(point->spans[tilt]))
            point->spans[tilt] = above->spans[tilt];
    }
}

static void narrow_like(SkrovLegPoint *point, const SkrovLegPoint *next, float widening)
{
    for (int32_t tilt = 0; tilt < SKROV_TILTS; tilt++) {
        SkrovSpan *span = &point->spans[tilt];
        span->least = fmaxf(span->least, next->spans[tilt].least - widening);
        span->most = fminf(span->most, next->spans[tilt].most + widening);
    }
}

static float find_room(const SkrovLegPoint *point)
{
    float widest = point->spans[0].most - point->spans[0].least;
    bool must_lean = widest <= 0;
    for (int32_t tilt = 1; must_lean && tilt < SKROV_TILTS; tilt++)
        widest = fmaxf(widest, point->spans[tilt].most - point->spans[tilt].least);
    return fmaxf(widest / 2, 0.5F);
}

/* The channels of the doors that the line comes near, but does not go through. */
static uint64_t find_doors_beside(const SkrovChart *chart, const GArray *line)
{
    uint64_t beside = 0;
    SkrovChart one = *chart;
    for (int32_t door = 0; door < SKROV_MAX_DOORS; door++) {
        float room = INFINITY;
        one.shut = UINT64_C(1) << door;
        for (guint i = 0; chart->doors[door] && i < line->len; i++)
            room = fminf(room, skrov_chart_get_room_by_doors(&one, *skrov_line_get(line, i)));
        beside |= room > 0 && room < WIDEST * chart->unit ? one.shut : 0;
    }
    return beside;
}

SkrovLeg *skrov_leg_new(const SkrovChart *chart, const GArray *line, int32_t objective)
{
    int32_t last = (int32_t)line->len - 1;
    g_assert(last > 0);
    SkrovLeg *leg = g_new(SkrovLeg, 1);
    SkrovVector approach = skrov_chart_find_approach(chart, *skrov_line_get(line, last));
    *leg = (SkrovLeg){fmaxf(vector_distance(*skrov_line_get(line, 0), *skrov_line_get(line, 1)),
                            chart->unit / (2 * SKROV_POINTS_IN_A_UNIT)),
                      vector_length(approach) > 0 && objective == SKROV_NO_OBJECT, last + 1,
                      g_new(SkrovLegPoint, line->len), .objective = objective};
    SkrovChart walls = *chart;
    walls.shut = find_doors_beside(chart, line);
    SkrovLegPoint *points = leg->points;
    g_autoptr(GHashTable) planes = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    for (int32_t i = 0; i <= last; i++) {
        bool lands = i == last && leg->ends_on_pad;
        points[i] = (SkrovLegPoint){*skrov_line_get(line, i),
                                    lands ? approach : skrov_line_get_direction(line, i)};
        if (vector_length(points[i].direction) == 0)
            points[i].direction.y = 1;
        for (int32_t tilt = 0; tilt < SKROV_TILTS; tilt++)
            points[i].spans[tilt] = (SkrovSpan){INFINITY, -INFINITY};
        measure_side(&(Gauge){&walls, planes}, &points[i], 1);
        measure_side(&(Gauge){&walls, planes}, &points[i], -1);
    }
    for (int32_t i = MIN(SKROV_APPROACH_POINTS, last); i-- > 0;) {
        if (i < 2)
            lift_from_ground(&points[i], &points[i + 1], true);
        lift_from_ground(&points[last - i], &points[last - i - 1], i < 2);
    }
    for (int32_t i = 0; i <= last; i++)
        fill_blocked_tilts(&points[i], chart->unit);
    leg->pad_reach =
        fmaxf(skrov_chart_measure_goal(chart, points[last].position) - 0.5F * chart->unit,
              0.3F * chart->unit);
    for (int32_t i = 1; i <= last; i++)
        narrow_like(&points[i], &points[i - 1], FUNNEL_SLOPE * leg->spacing);
    for (int32_t i = last; i >= 0; i--) {
        narrow_like(&points[i], &points[MIN(i + 1, last)], FUNNEL_SLOPE * leg->spacing);
        points[i].spans[SKROV_TILTS] = points[i].spans[0];
        points[i].room = find_room(&points[i]);
    }
    return leg;
}

void skrov_leg_free(SkrovLeg *leg)
{
    g_free(leg->points);
    g_free(leg->nearest);
    g_clear_pointer(&leg->crossings, g_array_unref);
    g_free(leg);
}

int32_t skrov_leg_find_nearest(const SkrovLeg *leg, int32_t point, SkrovVector at)
{
    float least = vector_distance_squared(leg->points[point].position, at);
    for (int32_t step = -1; step <= 1; step += 2) {
        for (float next; (next = vector_distance_squared(skrov_leg_get(leg, point + step)->position,
                                                         at)) < least;
             point += step)
            least = next;
    }
    return point;
}

/* Keeps only the cells round those that have a point, since a mission has many short legs. */
static void crop_surroundings(SkrovLeg *leg, const SkrovNavGrid *grid, const int32_t *cells,
                              int32_t count)
{
    SkrovRect area = {0};
    for (int32_t i = 0; i < count; i++)
        area = skrov_rect_union(
            area, (SkrovRect){cells[i] % grid->columns, cells[i] / grid->columns, 1, 1});
    area = skrov_rect_intersect(skrov_rect_grow(area, 1),
                                (SkrovRect){0, 0, grid->columns, grid->rows});
    for (ptrdiff_t row = 0; row < area.height; row++)
        memmove(&leg->nearest[row * area.width],
                &leg->nearest[(area.y + row) * grid->columns + area.x],
                area.width * sizeof *leg->nearest);
    leg->nearest = g_renew(int32_t, leg->nearest, (size_t)area.width * area.height);
    leg->cells = area;
}

void skrov_leg_map_surroundings(SkrovLeg *leg, const SkrovChart *chart)
{
    const SkrovNavGrid *grid = chart->grid;
    const int32_t steps[] = {-1, 1, -grid->columns, grid->columns};
    const float range = 2 * WIDEST * chart->unit;
    int32_t count = skrov_nav_grid_get_cell_count(grid);
    g_autofree int32_t *queue = g_new(int32_t, count);
    int32_t queued = 0;
    leg->nearest = memset(g_new(int32_t, count), -1, count * sizeof *leg->nearest);
    for (int32_t i = 0; i < leg->count; i++) {
        int32_t cell = skrov_nav_grid_find_cell(grid, leg->points[i].position);
        if (leg->nearest[cell] < 0)
            queue[queued++] = cell;
        leg->nearest[cell] = i;
    }
    for (int32_t done = 0; done < queued; done++) {
        int32_t cell = queue[done];
        SkrovVector centre = skrov_nav_grid_get_centre(grid, cell);
        int32_t point = skrov_leg_find_nearest(leg, leg->nearest[cell], centre);
        leg->nearest[cell] = point;
        bool is_near = vector_distance_squared(leg->points[point].position, centre) < range * range;
        for (size_t i = 0; is_near && grid->angles[cell] && i < G_N_ELEMENTS(steps); i++) {
            if (leg->nearest[cell + steps[i]] < 0) {
                leg->nearest[cell + steps[i]] = point;
                queue[queued++] = cell + steps[i];
            }
        }
    }
    crop_surroundings(leg, grid, queue, queued);
}
