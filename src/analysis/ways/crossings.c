#include "crossings.h"

#include "bodies.h"

/* In units, from the ship's centre. A pilot strays from the line, but a door spans it. */
#define DOOR_REACH 0.65F
#define PATROL_REACH 0.9F

enum {
    WAITING_ROOM = 2 * SKROV_POINTS_IN_A_UNIT
};

/* An object through one period. */
typedef struct {
    const SkrovObject *object;
    float period, reach;
    SkrovVector places[SKROV_PHASES];
    bool is_harmful[SKROV_PHASES];
    SkrovVector centre; /* the ship is safe further than `radius` from here */
    float radius;
} Round;

static void watch_patrol(Round *round, const SkrovChart *chart)
{
    const SkrovPath *path = round->object->path;
    round->period = (float)skrov_path_get_period(path);
    round->reach = PATROL_REACH * chart->unit;
    for (int32_t phase = 0; phase < SKROV_PHASES; phase++) {
        round->places[phase] =
            skrov_path_get_place(path, (phase + 0.5) * round->period / SKROV_PHASES);
        round->is_harmful[phase] = true;
        round->radius = fmaxf(round->radius, vector_distance(round->places[phase], round->centre));
    }
}

static void watch_door(Round *round, const SkrovChart *chart)
{
    const SkrovBehaviour *door = round->object->behaviour;
    double period = (double)door->open + door->shut;
    round->period = door->open > 0 ? (float)period : 0;
    round->reach = DOOR_REACH * chart->unit;
    for (int32_t phase = 0; phase < SKROV_PHASES; phase++) {
        double tick = (phase + 0.5) * period / SKROV_PHASES + door->phase;
        round->places[phase] = round->centre;
        round->is_harmful[phase] =
            door->open <= 0 || tick - floor(tick / period) * period >= door->open;
    }
}

/* Returns whether the object ever harms a ship at a place. */
static bool find_dangers(const Round *round, SkrovVector at, bool dangers[SKROV_PHASES])
{
    if (vector_distance(at, round->centre) > round->radius)
        return false;
    bool any = false;
    for (int32_t phase = 0; phase < SKROV_PHASES; phase++) {
        dangers[phase] =
            round->is_harmful[phase] &&
            skrov_object_measure_gap(round->object, vector_subtract(at, round->places[phase])) <
                round->reach;
        any |= dangers[phase];
    }
    return any;
}

/* Where the danger never ends, waiting is of no use, and the slack stays infinite. */
static void measure_slacks(const bool dangers[SKROV_PHASES], float period,
                           float slacks[SKROV_PHASES])
{
    for (int32_t phase = 0; phase < SKROV_PHASES; phase++)
        slacks[phase] = INFINITY;
    for (int32_t way = -1; way <= 1; way += 2) {
        float since = INFINITY;
        for (int32_t i = 1; i <= 2 * SKROV_PHASES; i++) {
            int32_t phase = (2 * SKROV_PHASES + way * i) % SKROV_PHASES;
            bool changes = dangers[phase] != dangers[(phase + SKROV_PHASES - way) % SKROV_PHASES];
            since = changes ? 0.5F : since + 1;
            slacks[phase] = fminf(slacks[phase], since * period / SKROV_PHASES);
        }
    }
    for (int32_t phase = 0; phase < SKROV_PHASES; phase++)
        slacks[phase] *= dangers[phase] && isfinite(slacks[phase]) ? -1 : 1;
}

static void clear_crossing(gpointer crossing)
{
    g_free(((SkrovCrossing *)crossing)->slacks);
}

static void add_crossing(SkrovLeg *leg, const Round *round, SkrovCrossing crossing)
{
    if (crossing.period > 0)
        crossing.slacks = g_malloc_n(crossing.last - crossing.first + 1, sizeof *crossing.slacks);
    for (int32_t i = crossing.first; crossing.slacks && i <= crossing.last; i++) {
        bool dangers[SKROV_PHASES] = {0};
        find_dangers(round, leg->points[i].position, dangers);
        measure_slacks(dangers, crossing.period, crossing.slacks[i - crossing.first]);
    }
    if (!leg->crossings) {
        leg->crossings = g_array_new(FALSE, FALSE, sizeof crossing);
        g_array_set_clear_func(leg->crossings, clear_crossing);
    }
    g_array_append_val(leg->crossings, crossing);
}

/* `crossing` has all but its points. */
static void add_crossings(SkrovLeg *leg, const Round *round, SkrovCrossing crossing)
{
    bool dangers[SKROV_PHASES];
    for (int32_t i = 0; i < leg->count; i++) {
        crossing.first = i;
        while (i < leg->count && find_dangers(round, leg->points[i].position, dangers))
            i++;
        crossing.last = i - 1;
        if (crossing.last >= crossing.first)
            add_crossing(leg, round, crossing);
    }
}

static void follow_object(GPtrArray *legs, const SkrovChart *chart, int32_t number)
{
    const SkrovScene *scene = chart->scene;
    const SkrovObject *object = &scene->objects[number];
    Round round = {object, .centre = object->position};
    if (skrov_object_patrols(object))
        watch_patrol(&round, chart);
    else if (scene->behaviours[number].role == SKROV_ROLE_DOOR && !skrov_object_moves(object))
        watch_door(&round, chart);
    else
        return;
    round.radius += vector_length(skrov_object_get_half_size(object)) + round.reach;

    SkrovCrossing crossing = {number, .switch_leg = SKROV_NO_LEG, .period = round.period};
    for (guint i = 0; i < legs->len; i++) {
        SkrovLeg *leg = legs->pdata[i];
        /* A door that nothing has opened yet is a wall, which the leg only comes near. */
        if (crossing.period > 0 || crossing.switch_leg != SKROV_NO_LEG)
            add_crossings(leg, &round, crossing);
        const SkrovBehaviour *end =
            leg->objective == SKROV_NO_OBJECT ? NULL : &scene->behaviours[leg->objective];
        if (!end || !(end->channels & scene->behaviours[number].channels))
            continue;
        if (end->ticks <= 0)
            return;
        crossing.switch_leg = (int32_t)i;
    }
}

static int compare_crossings(gconstpointer a, gconstpointer b)
{
    return ((const SkrovCrossing *)a)->first - ((const SkrovCrossing *)b)->first;
}

static void find_entries(GArray *crossings)
{
    g_array_sort(crossings, compare_crossings);
    int32_t entry = 0;
    int32_t last = -WAITING_ROOM;
    for (guint i = 0; i < crossings->len; i++) {
        SkrovCrossing *crossing = &g_array_index(crossings, SkrovCrossing, i);
        entry = crossing->first >= last + WAITING_ROOM ? crossing->first : entry;
        crossing->entry = entry;
        last = MAX(last, crossing->last);
    }
}

void skrov_legs_find_crossings(GPtrArray *legs, const SkrovChart *chart)
{
    for (size_t i = 0; i < chart->scene->object_count; i++) {
        if (chart->scene->objects[i].path || chart->scene->objects[i].behaviour)
            follow_object(legs, chart, (int32_t)i);
    }
    for (guint i = 0; i < legs->len; i++) {
        SkrovLeg *leg = legs->pdata[i];
        if (leg->crossings)
            find_entries(leg->crossings);
    }
}

float skrov_crossing_get_slack(const SkrovCrossing *crossing, int32_t point, float tick)
{
    if (!crossing->slacks)
        return -INFINITY;
    int64_t phase = (int64_t)(MAX(tick, 0) * (SKROV_PHASES / MAX(crossing->period, 1)));
    return crossing->slacks[MIN(point, crossing->last) - crossing->first][phase % SKROV_PHASES];
}
