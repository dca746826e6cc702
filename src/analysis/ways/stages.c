#include "stages.h"

#include "analysis/navigation/march.h"
#include "bodies.h"

/* In units. */
#define SHIP_CORE 0.35F /* the radius that the ship covers at any tilt */
#define AMPLE_OVERLAP 0.8F

/* Where the next leg begins. */
typedef struct {
    SkrovChart chart; /* with the stage's shut doors */
    float *costs;
    SkrovVector start;
    float ticks; /* by which even a slow pilot is there */
    const SkrovProgress *progress;
} Planner;

typedef struct {
    const SkrovStage *stage;
    const SkrovObject *object; /* NULL if it has none */
    SkrovVector place;         /* at which to meet that */
    bool lands;
} Aim;

static float estimate_ticks(const SkrovChart *chart, float length)
{
    float thrust = fmaxf(chart->scene->rules->thrust, 1e-4F);
    float speed = fminf(sqrtf(thrust * chart->unit), chart->unit / SKROV_TICKS_PER_SECOND);
    return (length + 2 * chart->unit) / speed;
}

/* One waits for an object that moves, at the first place with room that one can get to before it.
 */
static SkrovVector choose_meeting_place(const Planner *planner, const SkrovStage *stage,
                                        const SkrovObject *object)
{
    const int32_t moments = 128;
    const SkrovChart *chart = &planner->chart;
    SkrovObjectState start = skrov_object_start(object);
    float longest = estimate_ticks(chart, 2 * stage->length + 8 * chart->unit);
    float span = longest + (object->path ? (float)skrov_path_get_period(object->path) : 0);
    SkrovVector best = start.position;
    float least = INFINITY;
    for (int32_t i = 0; skrov_object_moves(object) && i < moments; i++) {
        float ticks = span * (float)i / (float)moments;
        SkrovVector place = skrov_object_predict(object, &start, planner->ticks + ticks);
        float needed =
            estimate_ticks(chart, fmaxf(vector_distance(place, planner->start), stage->length));
        float cost = ticks + (ticks < needed ? span + 2 * (needed - ticks) : 0) +
                     2 * span * fmaxf(1 - skrov_chart_get_room(chart, place) / chart->unit, 0);
        if (!skrov_nav_target_find(stage->target, skrov_nav_grid_find_cell(chart->grid, place)))
            cost += 4 * span;
        best = cost < least ? place : best;
        least = fminf(least, cost);
    }
    return best;
}

/* How far the ship could be off a spot, and still touch the object. */
static float measure_overlap(const SkrovChart *chart, const Aim *aim, SkrovVector spot)
{
    SkrovVector half_size = skrov_object_get_half_size(aim->object);
    SkrovVector off = vector_subtract(spot, aim->place);
    if (aim->object->spin != 0)
        half_size.x = half_size.y = fminf(half_size.x, half_size.y);
    /* On a pad only the distance along it is the pilot's choice. */
    if (aim->lands && skrov_chart_find_approach(chart, spot).x == 0)
        return SHIP_CORE * chart->unit + half_size.x - fabsf(off.x);
    return SHIP_CORE * chart->unit - skrov_box_measure_distance(half_size, off);
}

static float rate_spot(const SkrovChart *chart, const Aim *aim, SkrovVector spot)
{
    float unit = chart->unit;
    float shallow =
        aim->object ? fmaxf(1 - measure_overlap(chart, aim, spot) / (AMPLE_OVERLAP * unit), 0) : 0;
    if (aim->lands)
        return skrov_chart_rate_landing(chart, spot) + 60 * unit * shallow;
    float cramped = fmaxf(1 - skrov_chart_get_room(chart, spot) / unit, 0);
    return unit * (20 * shallow * shallow + 10 * cramped * cramped * cramped);
}

/* Only through the cells within `range` of the start. */
static float *march(const Planner *planner, const Aim *aim, float range)
{
    const SkrovNavGrid *whole = planner->chart.grid;
    SkrovNavGrid grid = *whole;
    g_autofree uint64_t *angles = grid.angles =
        g_new0(uint64_t, skrov_nav_grid_get_cell_count(whole));
    SkrovRect cells = skrov_nav_grid_find_cells(whole, planner->start, (SkrovVector){range, range});
    for (int32_t row = cells.y; row < cells.y + cells.height; row++) {
        int32_t first = row * grid.columns + cells.x;
        memcpy(&angles[first], &whole->angles[first], cells.width * sizeof *angles);
    }

    g_autoptr(GArray) sources = g_array_new(FALSE, FALSE, sizeof(SkrovMarchSource));
    for (guint i = 0; i < aim->stage->target.count; i++) {
        const SkrovLanding *place = &aim->stage->target.places[i];
        if (angles[place->cell] && isfinite(planner->costs[place->cell]))
            g_array_append_vals(
                sources,
                &(SkrovMarchSource){rate_spot(&planner->chart, aim, place->spot), place->cell}, 1);
    }
    return skrov_march(&grid, planner->costs, sources, planner->progress);
}

static GArray *new_line(const Planner *planner, const Aim *aim, float range)
{
    g_autofree float *distances = march(planner, aim, range);
    SkrovLineEnd end = !aim->lands   ? SKROV_LINE_IN_FLIGHT
                       : aim->object ? SKROV_LINE_TO_SPOT
                                     : SKROV_LINE_TO_PAD;
    return skrov_line_new(&planner->chart, distances, aim->stage->target, planner->start, end);
}

static SkrovLeg *new_leg(const Planner *planner, const SkrovStage *stage, bool may_go_far)
{
    const SkrovChart *chart = &planner->chart;
    Aim aim = {stage,
               .lands = stage->kind == SKROV_STAGE_LAND || stage->kind == SKROV_STAGE_REFUEL};
    float length = stage->length;
    if (stage->object != SKROV_NO_OBJECT && stage->kind != SKROV_STAGE_REFUEL) {
        aim.object = &chart->scene->objects[stage->object];
        aim.place = choose_meeting_place(planner, stage, aim.object);
        length = fmaxf(length, vector_distance(aim.place, planner->start));
    }
    g_autoptr(GArray) line =
        may_go_far ? NULL : new_line(planner, &aim, 1.5F * length + 4 * chart->unit);
    line = line ? line : new_line(planner, &aim, 4 * SKROV_MAX_LEVEL_SIDE);
    if (!line)
        return NULL;
    SkrovLeg *leg = skrov_leg_new(chart, line, aim.lands ? SKROV_NO_OBJECT : stage->object);
    leg->is_for_fuel = stage->is_for_fuel;
    if (aim.object) {
        float overlap = fmaxf(measure_overlap(chart, &aim, skrov_leg_get_end(leg)->position),
                              0.2F * chart->unit);
        leg->pad_reach = fminf(overlap, aim.lands ? leg->pad_reach : chart->unit);
    }
    return leg;
}

GPtrArray *skrov_stages_plan_legs(const SkrovChart *chart, const SkrovItinerary *itinerary,
                                  float wariness, const SkrovProgress *progress)
{
    g_autoptr(GPtrArray) legs = g_ptr_array_new_with_free_func((GDestroyNotify)skrov_leg_free);
    g_autofree float *costs = NULL;
    Planner planner = {*chart, .start = skrov_flight_start(chart->scene->world).position,
                       .progress = progress};
    bool is_in_flight = false;
    for (guint i = 0; i < itinerary->count; i++) {
        const SkrovStage *stage = &itinerary->stages[i];
        if (!costs || stage->shut != planner.chart.shut) {
            planner.chart.shut = stage->shut;
            g_free(costs);
            planner.costs = costs = skrov_chart_new_costs(&planner.chart, wariness);
        }
        SkrovLeg *leg =
            skrov_progress_is_cancelled(progress) ? NULL : new_leg(&planner, stage, wariness > 1);
        if (!leg)
            return NULL;
        g_ptr_array_add(legs, leg);
        leg->starts_in_flight = is_in_flight;
        is_in_flight = !leg->ends_on_pad;
        planner.start = skrov_leg_get_end(leg)->position;
        planner.ticks += estimate_ticks(chart, skrov_leg_get_length(leg));
    }
    return g_steal_pointer(&legs);
}
