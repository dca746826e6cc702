#include "doors.h"

#include "physics/vector.h"

#include <string.h>

uint64_t skrov_scene_find_locked_doors(const SkrovScene *scene)
{
    uint64_t locked = 0;
    for (size_t i = 0; scene->has_roles && i < scene->object_count; i++) {
        const SkrovObject *object = &scene->objects[i];

        if (skrov_scene_is_door(scene, i, UINT64_MAX) && object->behaviour->open <= 0 &&
            object->spin == 0 && !skrov_object_moves(object))
            locked |= object->behaviour->channels;
    }
    return locked;
}

/* The whole pixels within it, but at least one each way. */
static void add_box(SkrovStencil *walls, SkrovVector centre, SkrovVector half)
{
    SkrovPoint size = skrov_stencil_get_size(walls);
    SkrovPoint first = {
        (int32_t)CLAMP(fminf(ceilf(centre.x - half.x), floorf(centre.x)), 0, (float)size.x),
        (int32_t)CLAMP(fminf(ceilf(centre.y - half.y), floorf(centre.y)), 0, (float)size.y)};
    SkrovPoint end = {
        (int32_t)CLAMP(fmaxf(floorf(centre.x + half.x), floorf(centre.x) + 1), 0, (float)size.x),
        (int32_t)CLAMP(fmaxf(floorf(centre.y + half.y), floorf(centre.y) + 1), 0, (float)size.y)};
    if (end.x > first.x && end.y > first.y)
        skrov_stencil_add_rect(walls,
                               (SkrovRect){first.x, first.y, end.x - first.x, end.y - first.y});
}

static void add_outline(SkrovStencil *walls, const SkrovHull *hull, SkrovVector centre)
{
    const SkrovPoint *points = skrov_hull_get_points(hull);
    for (size_t i = 0; vector_fits_int(centre) && i < skrov_hull_get_count(hull); i++)
        skrov_stencil_add_rect(walls, (SkrovRect){(int32_t)centre.x + points[i].x,
                                                  (int32_t)centre.y + points[i].y, 1, 1});
}

SkrovStencil *skrov_scene_new_door_walls(const SkrovScene *scene, uint64_t channels)
{
    if (!channels)
        return NULL;
    SkrovStencil *walls = skrov_stencil_new(skrov_level_get_size(scene->level));

    for (size_t i = 0; i < scene->object_count; i++) {
        if (!skrov_scene_is_door(scene, i, channels))
            continue;
        const SkrovObject *door = &scene->objects[i];
        SkrovVector centre = skrov_object_start(door).position;
        SkrovVector half = skrov_body_get_half_size(door->hull, door->body);
        if (door->body.shape == SKROV_SHAPE_BOX)
            add_box(walls, centre, half);
        else
            add_outline(walls, door->hull, centre);
    }
    return walls;
}

SkrovHull *skrov_scene_new_body_hull(const SkrovScene *scene)
{
    SkrovBody body = scene->level->settings->ship_body;
    if (body.shape != SKROV_SHAPE_BOX)
        return NULL;
    SkrovPoint size = {(int32_t)CLAMP(body.width, 1, SKROV_MAX_SPRITE_SIDE),
                       (int32_t)CLAMP(body.height, 1, SKROV_MAX_SPRITE_SIDE)};
    size_t bytes = (size_t)size.x * size.y * 4;
    g_autofree uint8_t *pixels = memset(g_malloc(bytes), UINT8_MAX, bytes);
    return skrov_hull_new(pixels, size.x, size.y);
}
