/* Modules in open space, joined by straight corridors and shafts with bulkheads in them. */
#include "base/error.h"
#include "generate/style.h"
#include "maze.h"

enum {
    MARGIN = 26,
    HULL = 16,    /* the outer wall's thickness */
    BULKHEAD = 9, /* half of one's */
    BEVEL = 22,
};

typedef struct {
    SkrovVector centre, half;
} Box;

static Box grow(Box box, float by)
{
    return (Box){box.centre, {box.half.x + by, box.half.y + by}};
}

static void fill(SkrovSketch *sketch, SkrovFill what, Box box, float bevel)
{
    skrov_sketch_box(sketch, what, box.centre, box.half, bevel);
}

/* Half the width of a shaft, and half the height of a corridor. */
static SkrovVector get_bore(const SkrovSketch *sketch, const SkrovMazePlace *place)
{
    float room = place->step >= 0 ? fminf(18 + sketch->room, fmaxf(46, sketch->room)) : 14;
    return (SkrovVector){sketch->ship.x + room, sketch->ship.y + room};
}

static Box get_corridor(const SkrovSketch *sketch, const SkrovMaze *maze,
                        const SkrovMazePlace *place)
{
    SkrovVector half_way =
        vector_scale(vector_subtract(maze->places[place->parent].centre, place->centre), 0.5F);
    return (Box){
        vector_add(place->centre, half_way),
        vector_add((SkrovVector){fabsf(half_way.x), fabsf(half_way.y)}, get_bore(sketch, place))};
}

/* It has no size where corridors only meet. */
static Box pick_module(SkrovSketch *sketch, const SkrovMaze *maze, int32_t index)
{
    const SkrovMazePlace *place = &maze->places[index];
    bool is_end = index == maze->start || (place->used && place->children == 0);
    if (!is_end && !(place->used && skrov_sketch_chance(sketch, 0.5F)))
        return (Box){place->centre};
    float least = place->step >= 0 ? 0.85F : 0.6F;
    Box module = {place->centre, {0.5F * maze->cell.x - HULL - 6, 0.5F * maze->cell.y - HULL - 6}};
    module.half.x *= skrov_sketch_pick(sketch, least, 1);
    module.half.y *= skrov_sketch_pick(sketch, least, 1);
    return module;
}

static void add_mast(SkrovSketch *sketch, SkrovVector foot, float up)
{
    float height = skrov_sketch_pick(sketch, 26, 48);
    fill(sketch, SKROV_FILL_ROCK, (Box){{foot.x, foot.y + up * height / 2}, {3, height / 2}}, 0);
    fill(sketch, SKROV_FILL_ROCK,
         (Box){{foot.x, foot.y + up * height}, {skrov_sketch_pick(sketch, 8, 26), 4}}, 2);
}

/* Solar panels on a boom, in a place that the station does not use. */
static void add_wing(SkrovSketch *sketch, const SkrovMaze *maze, int32_t index)
{
    int32_t column = index % maze->columns;
    int32_t side = column > 0 && maze->places[index - 1].used ? -1 : 1;
    if (column + side >= maze->columns || !maze->places[index + side].used)
        return;
    SkrovVector at = maze->places[index].centre;
    float reach = 0.3F * maze->cell.x;
    fill(sketch, SKROV_FILL_ROCK,
         (Box){{at.x + (float)side * 0.35F * maze->cell.x, at.y}, {0.65F * maze->cell.x, 5}}, 0);
    for (int32_t panel = -1; panel <= 1; panel++)
        fill(sketch, SKROV_FILL_ROCK,
             (Box){{at.x + (float)panel * 0.75F * reach, at.y},
                   {0.27F * reach, 0.3F * maze->cell.y}},
             4);
}

static bool are_joined(const SkrovMaze *maze, int32_t place, int32_t other)
{
    return other >= 0 && other < maze->count &&
           (maze->places[place].parent == other || maze->places[other].parent == place);
}

/* Ribs under the ceiling and crates on the floor, where no shaft or pad is in the way. */
static void furnish(SkrovSketch *sketch, const SkrovMaze *maze, int32_t index, Box module)
{
    bool has_ceiling = !are_joined(maze, index, index - maze->columns);
    bool has_floor = !are_joined(maze, index, index + maze->columns) && index != maze->start &&
                     index != maze->goal;
    int32_t ribs = (int32_t)((module.half.x - BEVEL) / 30);
    for (int32_t i = -ribs; i <= ribs && has_ceiling; i++)
        fill(sketch, SKROV_FILL_ROCK,
             (Box){{module.centre.x + 30 * (float)i, module.centre.y - module.half.y}, {6, 9}}, 4);
    for (int32_t count = has_floor ? g_rand_int_range(sketch->random, 1, 4) : 0; count > 0;
         count--) {
        float side = skrov_sketch_pick(sketch, 9, 16);
        float x = module.centre.x + module.half.x * skrov_sketch_pick(sketch, -0.7F, 0.7F);
        fill(sketch, SKROV_FILL_ROCK,
             (Box){{x, module.centre.y + module.half.y - side}, {side, side + 1}}, 2);
    }
}

static void add_bulkhead(SkrovSketch *sketch, const SkrovMaze *maze, int32_t index)
{
    const SkrovMazePlace *place = &maze->places[index];
    Box wall = get_corridor(sketch, maze, place);
    SkrovVector bore = get_bore(sketch, place);
    bool is_tight = skrov_sketch_chance(sketch, 0.5F) || index == maze->goal;
    float room = place->step < 0 ? 6 : is_tight ? sketch->room : 1.3F * sketch->room + 6;
    float aside = skrov_sketch_pick(sketch, -0.8F, 0.8F) * fmaxf(bore.x - sketch->ship.x - room, 0);
    Box door;
    if (ABS(place->parent - index) == 1) {
        wall.half.x = BULKHEAD;
        door = (Box){{wall.centre.x, wall.centre.y + aside}, {BULKHEAD + 1, sketch->ship.y + room}};
    } else {
        wall.half.y = BULKHEAD;
        door = (Box){{wall.centre.x + aside, wall.centre.y}, {sketch->ship.x + room, BULKHEAD + 1}};
    }
    fill(sketch, SKROV_FILL_ROCK, wall, 0);
    fill(sketch, SKROV_FILL_AIR, door, 0);
}

static void build_hull(SkrovSketch *sketch, const SkrovMaze *maze, const Box *modules)
{
    for (int32_t i = 0; i < maze->count; i++) {
        const SkrovMazePlace *place = &maze->places[i];
        if (!place->used)
            add_wing(sketch, maze, i);
        if (place->parent >= 0)
            fill(sketch, SKROV_FILL_ROCK, grow(get_corridor(sketch, maze, place), HULL),
                 BEVEL + 0.6F * HULL);
        if (modules[i].half.x == 0)
            continue;
        Box outside = grow(modules[i], HULL);
        fill(sketch, SKROV_FILL_ROCK, outside, BEVEL + 0.6F * HULL);
        float up = i < maze->columns ? -1 : 1;
        float x = outside.centre.x + outside.half.x * skrov_sketch_pick(sketch, -0.5F, 0.5F);
        if (i < maze->columns || i + maze->columns >= maze->count)
            add_mast(sketch, (SkrovVector){x, outside.centre.y + up * modules[i].half.y}, up);
    }
}

static SkrovVector find_floor(Box module)
{
    return (SkrovVector){module.centre.x, module.centre.y + module.half.y - 10};
}

static void draw_station(SkrovSketch *sketch)
{
    g_autofree SkrovMaze *maze = skrov_maze_new(sketch, MARGIN);
    g_autofree Box *modules = g_new0(Box, maze->count);
    for (int32_t i = 0; i < maze->count; i++)
        modules[i] = pick_module(sketch, maze, i);
    build_hull(sketch, maze, modules);
    for (int32_t i = 0; i < maze->count; i++) {
        if (modules[i].half.x > 0) {
            fill(sketch, SKROV_FILL_AIR, modules[i], BEVEL);
            furnish(sketch, maze, i, modules[i]);
        }
    }
    for (int32_t i = 0; i < maze->count; i++) {
        if (maze->places[i].parent >= 0)
            fill(sketch, SKROV_FILL_AIR, get_corridor(sketch, maze, &maze->places[i]), BEVEL);
    }
    for (int32_t i = 0; i < maze->count; i++) {
        if (maze->places[i].parent >= 0)
            add_bulkhead(sketch, maze, i);
    }
    skrov_sketch_launch_pad(sketch, find_floor(modules[maze->start]));
    skrov_sketch_goal_pad(sketch, find_floor(modules[maze->goal]));
}

const SkrovStyle skrov_style_station = {"station", N_("Station"), "station", draw_station};
