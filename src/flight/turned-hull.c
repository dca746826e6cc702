#include "turned-hull.h"

#include "level/game/sprite.h"

/* A set of points within a hull's radius. */
typedef struct {
    int32_t radius;
    bool *cells;
} Grid;

static bool *grid_at(Grid grid, SkrovPoint point)
{
    return &grid.cells[(point.y + grid.radius) * (2 * grid.radius + 1) + point.x + grid.radius];
}

static bool are_neighbours(SkrovPoint a, SkrovPoint b)
{
    return ABS(a.x - b.x) <= 1 && ABS(a.y - b.y) <= 1;
}

/* Whether a point of the grid touches both. */
static bool are_joined(Grid grid, SkrovPoint a, SkrovPoint b)
{
    for (int32_t i = 0; i < 9; i++) {
        SkrovPoint link = {a.x + i % 3 - 1, a.y + i / 3 - 1};
        if (*grid_at(grid, link) && are_neighbours(link, b))
            return true;
    }
    return false;
}

/* Rotation parts neighbours by at most two pixels, so one pixel between them closes the gap. It is
 * entered in the grid, and so is not found again from another pair. */
static void find_gaps(SkrovTurnedHull *turned, const SkrovHull *hull, const SkrovPoint *images,
                      Grid grid)
{
    static const SkrovPoint later_neighbours[] = {{0, 1}, {1, -1}, {1, 0}, {1, 1}};
    const SkrovPoint *points = skrov_hull_get_points(hull);
    for (size_t i = 0; i < skrov_hull_get_count(hull); i++) {
        for (size_t n = 0; n < G_N_ELEMENTS(later_neighbours); n++) {
            SkrovPoint neighbour = {points[i].x + later_neighbours[n].x,
                                    points[i].y + later_neighbours[n].y};
            size_t j;
            if (!skrov_hull_find_place(hull, neighbour, &j) ||
                are_joined(grid, images[i], images[j]))
                continue;
            SkrovPoint gap = {(images[i].x + images[j].x) / 2, (images[i].y + images[j].y) / 2};
            *grid_at(grid, gap) = true;
            g_array_append_val(turned->gaps, gap);
        }
    }
}

SkrovTurnedHull *skrov_turned_hull_new(const SkrovHull *hull, float rotation)
{
    SkrovTurnedHull *turned = g_new0(SkrovTurnedHull, 1);
    turned->rotation = rotation;
    turned->points = skrov_hull_dup_turned_points(hull, rotation);
    turned->merged = g_array_new(FALSE, FALSE, sizeof(size_t));
    turned->gaps = g_array_new(FALSE, FALSE, sizeof(SkrovPoint));
    turned->extent = skrov_points_get_extent(turned->points);
    if (turned->points->len == 0)
        return turned;

    /* With a margin, so that every point has all its neighbours in the grid. */
    int32_t radius = skrov_hull_get_radius(hull) + 1;
    size_t side = 2 * (size_t)radius + 1;
    g_autofree bool *cells = g_malloc0_n(side * side, sizeof *cells);
    g_autofree SkrovPoint *images = g_new0(SkrovPoint, skrov_hull_get_count(hull));
    Grid grid = {radius, cells};
    for (size_t i = 0; i < skrov_hull_get_count(hull); i++) {
        images[i] = skrov_rotate_point(skrov_hull_get_points(hull)[i], rotation);
        if (*grid_at(grid, images[i]))
            g_array_append_val(turned->merged, i);
        *grid_at(grid, images[i]) = true;
    }
    find_gaps(turned, hull, images, grid);
    return turned;
}

void skrov_turned_hull_free(SkrovTurnedHull *turned)
{
    g_array_unref(turned->points);
    g_array_unref(turned->merged);
    g_array_unref(turned->gaps);
    g_free(turned);
}

GArray *skrov_hull_dup_turned_points(const SkrovHull *hull, float rotation)
{
    GArray *points = g_array_new(FALSE, FALSE, sizeof(SkrovPoint));
    g_array_set_size(points, skrov_hull_get_count(hull));
    return g_array_set_size(points, skrov_hull_rotate(hull, rotation, (SkrovPoint *)points->data));
}

SkrovRect skrov_points_get_extent(const GArray *points)
{
    SkrovRect extent = {0};
    for (guint i = 0; i < points->len; i++) {
        SkrovPoint point = g_array_index(points, SkrovPoint, i);
        extent = skrov_rect_union(extent, skrov_rect_between(point, point));
    }
    return extent;
}

void skrov_hull_measure_sizes(const SkrovHull *hull, SkrovPoint *sizes, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        float rotation = skrov_radians(360.0 * (double)i / (double)count);
        g_autoptr(GArray) points = skrov_hull_dup_turned_points(hull, rotation);
        SkrovRect extent = skrov_points_get_extent(points);
        sizes[i] = (SkrovPoint){extent.width, extent.height};
    }
}
