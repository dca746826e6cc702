/* Chambers in solid rock, joined by winding tunnels. */
#include "base/error.h"
#include "generate/style.h"
#include "maze.h"

enum {
    BORDER = 12
};

static bool has_pad(const SkrovMaze *maze, int32_t place)
{
    return place == maze->start || place == maze->goal;
}

static void add_teeth(SkrovSketch *sketch, SkrovVector centre, SkrovVector half, bool on_floor)
{
    for (int32_t count = g_rand_int_range(sketch->random, 2, 6); count > 0; count--) {
        float across = skrov_sketch_pick(sketch, -0.75F, 0.75F);
        float side = skrov_sketch_chance(sketch, 0.35F) && on_floor ? 1 : -1;
        SkrovVector root = {centre.x + across * half.x,
                            centre.y + side * half.y * sqrtf(1 - across * across)};
        skrov_sketch_tooth(sketch, root, -side * half.y * skrov_sketch_pick(sketch, 0.35F, 0.7F));
    }
}

/* Half its size; nothing where the tunnel only bends. */
static SkrovVector pick_chamber(SkrovSketch *sketch, const SkrovMaze *maze, int32_t index)
{
    const SkrovMazePlace *place = &maze->places[index];
    int32_t last = maze->places[maze->goal].step;
    SkrovVector half = {maze->cell.x * skrov_sketch_pick(sketch, 0.4F, 0.56F), 0};
    half.y = maze->cell.y * skrov_sketch_pick(sketch, 0.3F, 0.42F);
    if (has_pad(maze, index))
        return (SkrovVector){0.4F * maze->cell.x, fminf(0.36F * maze->cell.y, 0.4F * maze->cell.x)};
    if (place->step >= 0)
        return place->step % 2 == 0 && place->step < last - 1 ? vector_scale(half, 1.3F)
                                                              : (SkrovVector){0};
    float scale = skrov_sketch_pick(sketch, 0.55F, 0.9F);
    return skrov_sketch_chance(sketch, place->children == 0 ? 0.6F : 0.3F)
               ? vector_scale(half, scale)
               : (SkrovVector){0};
}

static void dig_tunnel(SkrovSketch *sketch, const SkrovMaze *maze, int32_t index, bool to_chamber)
{
    const SkrovMazePlace *place = &maze->places[index];
    float wide = CLAMP(16 + sketch->room, 20, 38);
    SkrovTunnel tunnel = {
        maze->places[place->parent].centre, place->centre, {wide, wide, wide}, 0.2F};
    if (place->step >= 0) {
        tunnel.rooms[1] = skrov_sketch_chance(sketch, 0.5F) || index == maze->goal
                              ? sketch->room
                              : 1.3F * sketch->room + 6;
    } else {
        tunnel.rooms[0] = 10;
        tunnel.rooms[1] = skrov_sketch_pick(sketch, 0, 16);
        tunnel.rooms[2] = place->children == 0 && !to_chamber ? -0.8F * sketch->ship.x : 10;
    }
    skrov_sketch_tunnel(sketch, tunnel);
    float joint = fmaxf(sketch->ship.x, sketch->ship.y) + 1.5F * tunnel.rooms[2] + 6;
    skrov_sketch_blob(sketch, SKROV_FILL_AIR, place->centre,
                      (SkrovVector){fmaxf(joint, 4), fmaxf(joint, 4)});
}

/* Keeps a place far enough in for the rock round it. */
static float shift_place(SkrovSketch *sketch, float at, float cell, float half, float size)
{
    float margin = fminf(BORDER + fmaxf(1.2F * half, 0.4F * cell), size / 2);
    at += cell * skrov_sketch_pick(sketch, -0.2F, 0.2F);
    return CLAMP(at, margin, size - margin);
}

static void close_edges(SkrovSketch *sketch)
{
    SkrovPoint size = skrov_stencil_get_size(sketch->rock);
    skrov_stencil_add_rect(sketch->rock, (SkrovRect){0, 0, size.x, BORDER});
    skrov_stencil_add_rect(sketch->rock, (SkrovRect){0, size.y - BORDER, size.x, BORDER});
    skrov_stencil_add_rect(sketch->rock, (SkrovRect){0, 0, BORDER, size.y});
    skrov_stencil_add_rect(sketch->rock, (SkrovRect){size.x - BORDER, 0, BORDER, size.y});
}

static SkrovVector build_floor(SkrovSketch *sketch, SkrovVector centre, SkrovVector half)
{
    float depth = fmaxf(0.65F * half.y, sketch->ship.y + 20);
    skrov_sketch_blob(sketch, SKROV_FILL_ROCK,
                      (SkrovVector){centre.x, centre.y + depth + 0.45F * half.y},
                      (SkrovVector){0.8F * half.x, 0.4F * half.y});
    return (SkrovVector){centre.x, centre.y + depth};
}

static void draw_cave(SkrovSketch *sketch)
{
    SkrovVector middle = vector_scale(sketch->size, 0.5F);
    skrov_sketch_box(sketch, SKROV_FILL_ROCK, middle, middle, 0);
    g_autofree SkrovMaze *maze = skrov_maze_new(sketch, BORDER);
    g_autofree SkrovVector *chambers = g_new0(SkrovVector, maze->count);
    for (int32_t i = 0; i < maze->count; i++) {
        SkrovVector *centre = &maze->places[i].centre;
        chambers[i] = maze->places[i].used ? pick_chamber(sketch, maze, i) : (SkrovVector){0};
        centre->x = shift_place(sketch, centre->x, maze->cell.x, chambers[i].x, sketch->size.x);
        centre->y = shift_place(sketch, centre->y, maze->cell.y, chambers[i].y, sketch->size.y);
        if (chambers[i].x > 0) {
            skrov_sketch_blob(sketch, SKROV_FILL_AIR, *centre, chambers[i]);
            add_teeth(sketch, *centre, chambers[i], !has_pad(maze, i));
        }
    }
    for (int32_t i = 0; i < maze->count; i++) {
        if (maze->places[i].parent >= 0)
            dig_tunnel(sketch, maze, i, chambers[i].x > 0);
    }
    skrov_sketch_launch_pad(
        sketch, build_floor(sketch, maze->places[maze->start].centre, chambers[maze->start]));
    skrov_sketch_goal_pad(
        sketch, build_floor(sketch, maze->places[maze->goal].centre, chambers[maze->goal]));
    close_edges(sketch);
}

const SkrovStyle skrov_style_cave = {"cave", N_("Cave"), "ice", draw_cave};
