#include "maze.h"

enum {
    WALKS = 24,
    LONGEST_WALK = 12, /* places */
};

typedef struct {
    int32_t places[LONGEST_WALK];
    int32_t count;
} Walk;

/* -1 if the grid ends there, or if the way there is one that a pad stands in. */
static int32_t pick_neighbour(SkrovSketch *sketch, const SkrovMaze *maze, int32_t from)
{
    static const SkrovPoint steps[] = {{1, 0}, {-1, 0}, {0, -1}, {0, 1}};
    SkrovPoint step = steps[g_rand_int_range(sketch->random, 0, from == maze->start ? 3 : 4)];
    int32_t column = from % maze->columns + step.x;
    int32_t to = from + step.x + step.y * maze->columns;
    return column >= 0 && column < maze->columns && to >= 0 && to < maze->count ? to : -1;
}

static bool has_passed(const Walk *walk, int32_t place)
{
    for (int32_t i = 0; i < walk->count; i++) {
        if (walk->places[i] == place)
            return true;
    }
    return false;
}

static Walk take_walk(SkrovSketch *sketch, SkrovMaze *maze, int32_t length)
{
    maze->start = g_rand_int_range(sketch->random, 0, maze->count);
    Walk walk = {{maze->start}, 1};
    for (int32_t tries = 0; walk.count < length && tries < 8 * length; tries++) {
        int32_t next = pick_neighbour(sketch, maze, walk.places[walk.count - 1]);
        if (next >= 0 && !has_passed(&walk, next))
            walk.places[walk.count++] = next;
    }
    while (walk.count > 1 &&
           walk.places[walk.count - 2] == walk.places[walk.count - 1] + maze->columns)
        walk.count--;
    return walk;
}

/* A good way is long, bends, and ends well off its start. */
static float judge_walk(const SkrovMaze *maze, const Walk *walk)
{
    const int32_t *at = walk->places;
    int32_t bends = 0;
    for (int32_t i = 2; i < walk->count; i++)
        bends += at[i] - at[i - 1] != at[i - 1] - at[i - 2];
    float apart =
        vector_distance(maze->places[at[0]].centre, maze->places[at[walk->count - 1]].centre);
    return (float)(2 * walk->count + MIN(bends, 3)) + apart / maze->cell.x;
}

static void join(SkrovMaze *maze, int32_t parent, int32_t child)
{
    maze->places[child].used = true;
    maze->places[child].parent = parent;
    maze->places[parent].children++;
}

static void lay_way(SkrovSketch *sketch, SkrovMaze *maze)
{
    int32_t length = (int32_t)lroundf(2 * sketch->distance / (maze->cell.x + maze->cell.y)) + 1;
    length = CLAMP(length, 2, MIN(LONGEST_WALK, maze->count / 2 + 1));
    Walk best = {{0, 1}, 2};
    for (int32_t i = 0; i < WALKS; i++) {
        Walk walk = take_walk(sketch, maze, length);
        if (judge_walk(maze, &walk) >= judge_walk(maze, &best))
            best = walk;
    }
    maze->start = best.places[0];
    maze->goal = best.places[best.count - 1];
    maze->places[maze->start].used = true;
    for (int32_t i = 0; i < best.count; i++) {
        maze->places[best.places[i]].step = i;
        if (i > 0)
            join(maze, best.places[i - 1], best.places[i]);
    }
}

static void grow_dead_ends(SkrovSketch *sketch, SkrovMaze *maze)
{
    int32_t wanted = (int32_t)((float)maze->count * skrov_sketch_pick(sketch, 0.8F, 0.95F)) -
                     maze->places[maze->goal].step - 1;
    for (int32_t tries = 0; wanted > 0 && tries < 200 * maze->count; tries++) {
        int32_t from = g_rand_int_range(sketch->random, 0, maze->count);
        int32_t to = pick_neighbour(sketch, maze, from);
        if (to >= 0 && from != maze->goal && maze->places[from].used && !maze->places[to].used) {
            join(maze, from, to);
            wanted--;
        }
    }
}

SkrovMaze *skrov_maze_new(SkrovSketch *sketch, float margin)
{
    SkrovVector area = {sketch->size.x - 2 * margin, sketch->size.y - 2 * margin};
    float side = 130 + 2.2F * sketch->unit;
    int32_t columns =
        MAX((int32_t)lroundf(area.x / side * skrov_sketch_pick(sketch, 0.8F, 1.05F)), 2);
    int32_t rows = MAX((int32_t)(area.y / side + 0.3F), 1);
    SkrovMaze *maze = g_malloc(sizeof *maze + sizeof(SkrovMazePlace) * columns * rows);
    *maze = (SkrovMaze){{area.x / (float)columns, area.y / (float)rows}, columns, columns * rows};
    for (int32_t i = 0; i < maze->count; i++) {
        int32_t row = i / columns;
        SkrovVector centre = {margin + ((float)(i % columns) + 0.5F) * maze->cell.x,
                              margin + ((float)row + 0.5F) * maze->cell.y};
        maze->places[i] = (SkrovMazePlace){centre, .parent = -1, .step = -1};
    }
    lay_way(sketch, maze);
    grow_dead_ends(sketch, maze);
    return maze;
}
