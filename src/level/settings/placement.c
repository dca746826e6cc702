#include "placement.h"

#include <math.h>

SkrovAffine skrov_affine_then(SkrovAffine first, SkrovAffine second)
{
    return (SkrovAffine){second.xx * first.xx + second.xy * first.yx,
                         second.xx * first.xy + second.xy * first.yy,
                         second.yx * first.xx + second.yy * first.yx,
                         second.yx * first.xy + second.yy * first.yy,
                         second.xx * first.dx + second.xy * first.dy + second.dx,
                         second.yx * first.dx + second.yy * first.dy + second.dy};
}

static SkrovVector apply(SkrovAffine map, SkrovVector point)
{
    const SkrovField *range = &skrov_object_fields[0];
    double x = map.xx * point.x + map.xy * point.y + map.dx;
    double y = map.yx * point.x + map.yy * point.y + map.dy;
    return (SkrovVector){(float)CLAMP(x, range->min, range->max),
                         (float)CLAMP(y, range->min, range->max)};
}

static double get_sign(double value)
{
    return (value > 0) - (value < 0);
}

static void transform_body(SkrovLevelObject *object, SkrovAffine map, SkrovAffine turn)
{
    SkrovBody *body = &object->physics.body;
    SkrovRole role = object->behaviour.role;
    bool fits_terrain = role == SKROV_ROLE_DOOR || role == SKROV_ROLE_BONUS;
    SkrovAffine by = fits_terrain ? map : turn;
    if (fabs(by.xx) == 1 && fabs(by.yy) == 1)
        return;
    if (fits_terrain && skrov_level_object_get_picture(object) != SKROV_ROLE_HAZARD) {
        SkrovVector size = skrov_level_object_get_size(object);
        *body = (SkrovBody){SKROV_SHAPE_BOX, size.x, size.y};
    }
    if (body->shape != SKROV_SHAPE_BOX)
        return;
    by.dx = by.dy = 0;
    SkrovVector size = apply(by, (SkrovVector){body->width, body->height});
    *body = (SkrovBody){SKROV_SHAPE_BOX, fabsf(size.x), fabsf(size.y)};
    skrov_fields_clamp(skrov_box_fields, body);
}

void skrov_level_object_transform(SkrovLevelObject *object, SkrovAffine map)
{
    SkrovObject *physics = &object->physics;
    SkrovAffine turn = {get_sign(map.xx), get_sign(map.xy), get_sign(map.yx), get_sign(map.yy)};
    physics->position = apply(map, physics->position);
    if (turn.xx != 1 || turn.yy != 1)
        physics->velocity = apply(turn, physics->velocity);
    if (turn.xx * turn.yy < turn.xy * turn.yx)
        physics->spin = 0 - physics->spin;
    transform_body(object, map, turn);
    if (!physics->path)
        return;
    SkrovPath path = *physics->path;
    SkrovVector points[SKROV_MAX_PATH_POINTS];
    for (size_t i = 0; i < path.count; i++)
        points[i] = apply(map, path.points[i]);
    path.points = points;
    skrov_level_object_set_path(object, &path);
}

SkrovRole skrov_level_object_get_picture(const SkrovLevelObject *object)
{
    SkrovRole role = SKROV_N_ROLES - 1;
    while (role != SKROV_ROLE_HAZARD &&
           !g_str_equal(object->sprite->path, skrov_roles[role].sprite))
        role--;
    return role;
}

SkrovVector skrov_level_object_get_size(const SkrovLevelObject *object)
{
    SkrovBody body = object->physics.body;
    return body.shape == SKROV_SHAPE_BOX &&
                   skrov_level_object_get_picture(object) != SKROV_ROLE_HAZARD
               ? (SkrovVector){body.width, body.height}
               : (SkrovVector){(float)object->sprite->width, (float)object->sprite->height};
}
