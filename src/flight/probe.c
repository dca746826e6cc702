#include "probe.h"

#include "turned-hull.h"

SkrovProbe *skrov_probe_new(const SkrovScene *scene, SkrovPoint position, float rotation)
{
    SkrovProbe *probe = g_new(SkrovProbe, 1);
    *probe = (SkrovProbe){
        .position = position,
        .rotation = rotation,
        .points = skrov_hull_dup_turned_points(scene->collider, rotation),
        .touching = g_array_new(FALSE, FALSE, sizeof(SkrovPoint)),
    };
    for (guint i = 0; i < probe->points->len; i++) {
        SkrovPoint *point = &g_array_index(probe->points, SkrovPoint, i);
        point->x += position.x;
        point->y += position.y;
        if (skrov_level_is_solid(scene->level, point->x, point->y))
            g_array_append_vals(probe->touching, point, 1);
    }
    return probe;
}

void skrov_probe_free(SkrovProbe *probe)
{
    g_array_unref(probe->points);
    g_array_unref(probe->touching);
    g_free(probe);
}

bool skrov_points_touch_solid(const GArray *points, const SkrovLevel *level, SkrovPoint position)
{
    /* A flight may be so far away that adding a point would overflow. */
    SkrovRect near = skrov_rect_grow(skrov_level_get_bounds(level), SKROV_MAX_SPRITE_SIDE);
    if (!skrov_rect_contains(near, position.x, position.y))
        return false;
    for (guint i = 0; i < points->len; i++) {
        SkrovPoint point = g_array_index(points, SkrovPoint, i);
        if (skrov_level_is_solid(level, position.x + point.x, position.y + point.y))
            return true;
    }
    return false;
}

bool skrov_ship_fits(const SkrovScene *scene, SkrovPoint position, float rotation)
{
    g_autoptr(GArray) points = skrov_hull_dup_turned_points(scene->collider, rotation);
    return !skrov_points_touch_solid(points, scene->level, position);
}

size_t skrov_ship_fits_by_angle(const SkrovScene *scene, SkrovPoint position, bool *fits,
                                size_t count)
{
    size_t fitting = 0;
    for (size_t i = 0; i < count; i++) {
        fits[i] =
            skrov_ship_fits(scene, position, skrov_radians(360.0 * (double)i / (double)count));
        fitting += fits[i];
    }
    return fitting;
}
