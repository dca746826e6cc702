#include "mission-map.h"

#include "analysis/navigation/march.h"
#include "base/parallel.h"
#include "places.h"

static void clear_node(gpointer node)
{
    g_array_unref(((SkrovMissionNode *)node)->places);
}

static GArray *new_nodes(void)
{
    GArray *nodes = g_array_new(FALSE, FALSE, sizeof(SkrovMissionNode));
    g_array_set_clear_func(nodes, clear_node);
    return nodes;
}

static void add_node(GArray *nodes, SkrovMissionNode node)
{
    g_array_append_val(nodes, node);
}

/* The last wanted object with a role, if it is a finish where that is a checkpoint. */
static int32_t find_last(const SkrovScene *scene, SkrovRole role)
{
    for (size_t i = scene->has_roles ? scene->object_count : 0; i-- > 0;) {
        const SkrovBehaviour *behaviour = &scene->behaviours[i];
        if (scene->wanted[i] && behaviour->role == role &&
            (role != SKROV_ROLE_CHECKPOINT || behaviour->finish))
            return (int32_t)i;
    }
    return SKROV_NO_OBJECT;
}

static void add_ending(SkrovMissionMap *map)
{
    int32_t finish = find_last(map->scene, SKROV_ROLE_CHECKPOINT);
    int32_t bonus = find_last(map->scene, SKROV_ROLE_BONUS);
    g_autoptr(GArray) landings = skrov_places_new_landing(map->scene, map->grid);
    bool lands = finish == SKROV_NO_OBJECT || (bonus != SKROV_NO_OBJECT && landings->len > 0);
    map->ending = lands ? SKROV_STAGE_LAND : SKROV_STAGE_FINISH;
    add_node(map->nodes, lands ? (SkrovMissionNode){bonus, g_steal_pointer(&landings)}
                               : (SkrovMissionNode){finish, skrov_places_new_touching(
                                                                map->scene, map->grid, finish)});
}

static bool is_followed_by_checkpoint(const SkrovScene *scene, size_t object)
{
    for (size_t i = object + 1; i < scene->object_count; i++) {
        if (scene->behaviours[i].role == SKROV_ROLE_CHECKPOINT)
            return true;
    }
    return false;
}

static void add_objectives(SkrovMissionMap *map)
{
    const SkrovScene *scene = map->scene;
    int32_t ending = skrov_mission_map_get_node(map, SKROV_NODE_ENDING)->object;
    for (size_t i = 0; scene->has_roles && i < scene->object_count; i++) {
        const SkrovBehaviour *behaviour = &scene->behaviours[i];
        bool is_objective = behaviour->role == SKROV_ROLE_SWITCH
                                ? (behaviour->channels & map->locked) != 0
                                : scene->wanted[i] && behaviour->role != SKROV_ROLE_BONUS &&
                                      ((int32_t)i != ending || is_followed_by_checkpoint(scene, i));
        bool is_can = behaviour->role == SKROV_ROLE_PICKUP && behaviour->fuel > 0 &&
                      scene->rules->fuel_burn > 0;
        if (is_objective || is_can)
            add_node(
                is_objective ? map->nodes : map->cans,
                (SkrovMissionNode){(int32_t)i, skrov_places_new_touching(scene, map->grid, i)});
    }
}

/* Floods the cells that the same doors block as this one. */
static GArray *take_gate(const SkrovNavGrid *grid, bool *taken, int32_t first)
{
    const int32_t steps[] = {-1, 1, -grid->columns, grid->columns};
    GArray *places = g_array_new(FALSE, FALSE, sizeof(SkrovLanding));
    g_array_append_vals(places, &(SkrovLanding){first}, 1);
    taken[first] = true;
    for (guint i = 0; i < places->len; i++) {
        for (size_t j = 0; j < G_N_ELEMENTS(steps); j++) {
            int32_t next = g_array_index(places, SkrovLanding, i).cell + steps[j];
            if (!taken[next] && grid->angles[next] && grid->doors[next] == grid->doors[first]) {
                taken[next] = true;
                g_array_append_vals(places, &(SkrovLanding){next}, 1);
            }
        }
    }
    return places;
}

static GArray *new_gates(const SkrovNavGrid *grid)
{
    GArray *gates = g_array_new(FALSE, FALSE, sizeof(SkrovMissionNode));
    int32_t count = grid->doors ? skrov_nav_grid_get_cell_count(grid) : 0;
    g_autofree bool *taken = g_new0(bool, count);
    for (int32_t cell = 0; cell < count; cell++) {
        if (grid->doors[cell] && grid->angles[cell] && !taken[cell])
            add_node(gates, (SkrovMissionNode){SKROV_NO_OBJECT, take_gate(grid, taken, cell),
                                               grid->doors[cell]});
    }
    return gates;
}

static float *new_costs(const SkrovMissionMap *map, uint64_t shut)
{
    const SkrovNavGrid *grid = map->grid;
    float *costs = g_new(float, skrov_nav_grid_get_cell_count(grid));
    for (int32_t i = 0; i < skrov_nav_grid_get_cell_count(grid); i++)
        costs[i] = (float)(1 << grid->shift) * (grid->efforts ? fminf(grid->efforts[i], 3) : 1);
    skrov_stage_shut_doors(&(SkrovStage){.shut = shut}, grid, costs);
    return costs;
}

/* A gate's own cells are the only blocked ones that a way may start in. */
static float *march_from(const SkrovMissionMap *map, SkrovNavTarget target, const float *costs,
                         bool is_gate, const SkrovProgress *progress)
{
    g_autoptr(GArray) sources = g_array_new(FALSE, FALSE, sizeof(SkrovMarchSource));
    for (guint i = 0; i < target.count; i++) {
        int32_t cell = target.places[i].cell;
        if (map->grid->angles[cell] && (is_gate || costs[cell] < INFINITY))
            g_array_append_vals(sources, &(SkrovMarchSource){0, cell}, 1);
    }
    return skrov_march(map->grid, costs, sources, progress);
}

float *skrov_mission_map_march(const SkrovMissionMap *map, SkrovNavTarget target, uint64_t shut,
                               const SkrovProgress *progress)
{
    g_autofree float *costs = new_costs(map, shut);
    return march_from(map, target, costs, false, progress);
}

float skrov_nav_target_measure(SkrovNavTarget target, const float *distances)
{
    float least = INFINITY;
    for (guint i = 0; i < target.count; i++)
        least = fminf(least, distances[target.places[i].cell]);
    return least;
}

/* No way enters a gate, so it is as far as the cells beside it. */
static float measure_to_gate(const SkrovNavGrid *grid, SkrovNavTarget gate, const float *distances)
{
    float least = INFINITY;
    for (guint i = 0; i < gate.count; i++) {
        const float *here = &distances[gate.places[i].cell];
        least = fminf(least, fminf(fminf(here[-1], here[1]),
                                   fminf(here[-grid->columns], here[grid->columns])));
    }
    return least + (float)(1 << grid->shift);
}

typedef struct {
    SkrovMissionMap *map;
    const float *costs;
    const SkrovProgress *progress;
} Survey;

static void measure_from(size_t from, gpointer data)
{
    const Survey *survey = data;
    SkrovMissionMap *map = survey->map;
    guint count = map->nodes->len;
    g_autofree float *distances =
        march_from(map, skrov_mission_node_get_target(skrov_mission_map_get_node(map, from)),
                   survey->costs, from >= map->first_gate, survey->progress);
    for (guint to = 0; to < count; to++) {
        SkrovNavTarget target = skrov_mission_node_get_target(skrov_mission_map_get_node(map, to));
        map->lengths[from * count + to] = to >= map->first_gate
                                              ? measure_to_gate(map->grid, target, distances)
                                              : skrov_nav_target_measure(target, distances);
    }
}

static void measure_lengths(SkrovMissionMap *map, const SkrovProgress *progress)
{
    size_t count = map->nodes->len;
    map->lengths = g_new(float, count *count);
    g_autofree float *costs = new_costs(map, map->locked);
    skrov_loop_run(&(SkrovLoop){measure_from, &(Survey){map, costs, progress}, count, 1}, NULL,
                   NULL);
    /* What lies within a gate is found only from there. */
    for (size_t a = 0; a < count; a++) {
        for (size_t b = 0; b < a; b++)
            map->lengths[a * count + b] = map->lengths[b * count + a] =
                fminf(map->lengths[a * count + b], map->lengths[b * count + a]);
    }
}

SkrovMissionMap *skrov_mission_map_new(const SkrovScene *scene, const SkrovNavGrid *grid,
                                       const SkrovProgress *progress)
{
    SkrovMissionMap *map = g_new(SkrovMissionMap, 1);
    *map = (SkrovMissionMap){scene, grid, .nodes = new_nodes(), .cans = new_nodes()};
    g_autoptr(GArray) gates = new_gates(grid);
    for (guint i = 0; i < gates->len; i++)
        map->locked |= g_array_index(gates, SkrovMissionNode, i).doors;

    add_node(map->nodes, (SkrovMissionNode){SKROV_NO_OBJECT, skrov_places_new_start(scene, grid)});
    add_ending(map);
    add_objectives(map);
    map->first_gate = map->nodes->len;
    g_array_append_vals(map->nodes, gates->data, gates->len);
    if (scene->has_roles)
        measure_lengths(map, progress);
    return map;
}

void skrov_mission_map_free(SkrovMissionMap *map)
{
    g_array_unref(map->nodes);
    g_array_unref(map->cans);
    g_free(map->lengths);
    g_free(map);
}
