#include "path.h"

#include "level/settings/placement.h"

#include <math.h>

size_t skrov_path_count_points(const SkrovLevelObject *object)
{
    return object->physics.path ? object->physics.path->count : 1;
}

SkrovVector skrov_path_get_point(const SkrovLevelObject *object, size_t index)
{
    return object->physics.path ? object->physics.path->points[index] : object->physics.position;
}

/* Takes `removed` points out at an index, and puts `added` in, unless that is NULL. */
static void splice(SkrovLevelObject *object, size_t index, size_t removed, const SkrovVector *added)
{
    SkrovPath path = object->physics.path ? *object->physics.path : (SkrovPath){.speed = 1};
    SkrovVector points[SKROV_MAX_PATH_POINTS];
    size_t count = skrov_path_count_points(object);
    path.points = points;
    path.count = 0;
    for (size_t i = 0; i <= count; i++) {
        if (i == index && added)
            points[path.count++] = *added;
        if (i < count && (i < index || i >= index + removed))
            points[path.count++] = skrov_path_get_point(object, i);
    }
    if (path.count > 0)
        skrov_level_object_set_path(object, &path);
    if (path.count < 2)
        skrov_level_object_set_path(object, NULL);
    /* Which brings the points within what a file can hold. */
    skrov_level_object_transform(object, skrov_affine_shift(0, 0));
}

bool skrov_path_insert_point(SkrovLevelObject *object, size_t index, SkrovVector at, GError **error)
{
    if (skrov_path_count_points(object) == SKROV_MAX_PATH_POINTS)
        return skrov_fail(error, SKROV_ERROR_TOO_LARGE, NULL,
                          _("a path may have at most %d points"), SKROV_MAX_PATH_POINTS);
    splice(object, index, 0, &at);
    return true;
}

void skrov_path_move_point(SkrovLevelObject *object, size_t index, SkrovVector to)
{
    splice(object, index, 1, &to);
}

void skrov_path_remove_point(SkrovLevelObject *object, size_t index)
{
    splice(object, index, 1, NULL);
}

SkrovVector skrov_path_suggest_point(const SkrovLevelObject *object, size_t index)
{
    const float beyond = 48;
    SkrovVector before = skrov_path_get_point(object, index - 1);
    if (index < skrov_path_count_points(object)) {
        SkrovVector after = skrov_path_get_point(object, index);
        return (SkrovVector){roundf((before.x + after.x) / 2), roundf((before.y + after.y) / 2)};
    }
    SkrovVector from = skrov_path_get_point(object, MAX(index, 2) - 2);
    float angle = atan2f(before.y - from.y, before.x - from.x);
    return (SkrovVector){roundf(before.x + beyond * cosf(angle)),
                         roundf(before.y + beyond * sinf(angle))};
}
