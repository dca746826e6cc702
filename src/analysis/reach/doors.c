#include "doors.h"

#include "physics/vector.h"

uint64_t skrov_scene_find_locked_doors(const SkrovScene *scene)
{
    uint64_t locked = 0;
    for (size_t i = 0; scene->has_roles && i < scene->object_count; i++) {
        const SkrovObject *object = &scene->objects[i];
        SkrovObjectState start = skrov_object_start(object);
        if (skrov_scene_is_door(scene, i, UINT64_MAX) && object->behaviour->open <= 0 &&
            object->spin == 0 && skrov_object_get_top_speed(object, &start) == 0)
            locked |= object->behaviour->channels;
    }
    return locked;
}

/* A door meets the ship's body, which may be smaller than what meets the walls. */
static float measure_slack(const SkrovScene *scene)
{
    SkrovVector body = skrov_body_get_half_size(scene->hull, scene->level->settings->ship_body);
    SkrovVector collider = skrov_body_get_half_size(scene->collider, (SkrovBody){0});
    return fmaxf(fmaxf(collider.x - body.x, collider.y - body.y), 0);
}

static void add_box(SkrovStencil *walls, SkrovVector centre, SkrovVector half)
{
    SkrovPoint size = skrov_stencil_get_size(walls);
    SkrovPoint first = {(int32_t)CLAMP(ceilf(centre.x - half.x), 0, (float)size.x),
                        (int32_t)CLAMP(ceilf(centre.y - half.y), 0, (float)size.y)};
    SkrovPoint end = {(int32_t)CLAMP(floorf(centre.x + half.x), 0, (float)size.x),
                      (int32_t)CLAMP(floorf(centre.y + half.y), 0, (float)size.y)};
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
    float slack = measure_slack(scene);
    for (size_t i = 0; i < scene->object_count; i++) {
        if (!skrov_scene_is_door(scene, i, channels))
            continue;
        const SkrovObject *door = &scene->objects[i];
        SkrovVector centre = skrov_object_start(door).position;
        SkrovVector half = skrov_body_get_half_size(door->hull, door->body);
        /* A wall that is less than two pixels thick lets an outline slip through. */
        const float thinnest = 1.5F;
        if (door->body.shape == SKROV_SHAPE_BOX || slack > 0)
            add_box(
                walls, centre,
                (SkrovVector){fmaxf(half.x - slack, thinnest), fmaxf(half.y - slack, thinnest)});
        else
            add_outline(walls, door->hull, centre);
    }
    return walls;
}
