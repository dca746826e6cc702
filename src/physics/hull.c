#include "hull.h"

#include "pixel.h"

#include <stdlib.h>

enum {
    GROUP_SIDE = 12
};

float skrov_radians(double degrees)
{
    return (float)(degrees * PI / 180);
}

static bool has(const SkrovHull *hull, int32_t x, int32_t y, HullFlags flag)
{
    return *hull_flags_at(hull, x, y) & flag;
}

static void mark_opaque(SkrovHull *hull, const uint8_t *rgba, uint8_t threshold)
{
    for (int32_t y = 0; y < hull->height; y++) {
        for (int32_t x = 0; x < hull->width; x++, rgba += 4) {
            if (pixel_alpha(pixel_load(rgba)) > threshold)
                *hull_flags_at(hull, x, y) = HULL_OPAQUE;
        }
    }
}

static void mark_body(SkrovHull *hull, int32_t x, int32_t y)
{
    *hull_flags_at(hull, x, y) |= HULL_BODY;
    for (int32_t i = 0; i < 9; i++)
        *hull_flags_at(hull, x + i % 3 - 1, y + i / 3 - 1) |= HULL_NEAR_BODY;
}

static bool is_edge(const SkrovHull *hull, int32_t x, int32_t y)
{
    return has(hull, x, y, HULL_OPAQUE) &&
           !(has(hull, x - 1, y, HULL_OPAQUE) && has(hull, x + 1, y, HULL_OPAQUE) &&
             has(hull, x, y - 1, HULL_OPAQUE) && has(hull, x, y + 1, HULL_OPAQUE));
}

/* A clear pixel whose upper and side neighbours touch each other only by a corner. */
static bool is_joint(const SkrovHull *hull, int32_t x, int32_t y)
{
    if (has(hull, x, y, HULL_OPAQUE) || !has(hull, x, y - 1, HULL_OPAQUE))
        return false;
    return (has(hull, x - 1, y, HULL_OPAQUE) && !has(hull, x - 1, y - 1, HULL_OPAQUE)) ||
           (has(hull, x + 1, y, HULL_OPAQUE) && !has(hull, x + 1, y - 1, HULL_OPAQUE));
}

/* Returns the number of outline pixels. */
static size_t mark_outline(SkrovHull *hull)
{
    size_t outline = 0;
    for (int32_t y = 0; y < hull->height; y++) {
        for (int32_t x = 0; x < hull->width; x++) {
            bool edge = is_edge(hull, x, y);
            bool joint = is_joint(hull, x, y);
            if (edge)
                *hull_flags_at(hull, x, y) |= HULL_EDGE;
            if (joint || has(hull, x, y, HULL_OPAQUE))
                mark_body(hull, x, y);
            outline += edge || joint;
        }
    }
    return outline;
}

static SkrovPoint from_centre(const SkrovHull *hull, int32_t x, int32_t y)
{
    return (SkrovPoint){x - hull->width / 2, y - hull->height / 2};
}

static void list_points(SkrovHull *hull)
{
    for (int32_t x = 0; x < hull->width; x++) {
        for (int32_t y = 0; y < hull->height; y++) {
            if (!has(hull, x, y, HULL_EDGE))
                continue;
            SkrovPoint point = from_centre(hull, x, y);
            int32_t radius = (int32_t)ceilf(vector_length(vector_from_point(point)));
            hull->radius = radius > hull->radius ? radius : hull->radius;
            hull->points[hull->count++] = point;
        }
    }
}

static HullGroup enclose(const SkrovPoint *points, size_t count)
{
    SkrovVector low = vector_from_point(points[0]);
    SkrovVector high = low;
    for (size_t i = 1; i < count; i++) {
        SkrovVector point = vector_from_point(points[i]);
        low = (SkrovVector){fminf(low.x, point.x), fminf(low.y, point.y)};
        high = (SkrovVector){fmaxf(high.x, point.x), fmaxf(high.y, point.y)};
    }
    return (HullGroup){
        .centre = vector_scale(vector_add(low, high), 0.5F),
        .half_size = vector_scale(vector_subtract(high, low), 0.5F),
        .radius = vector_length(vector_subtract(high, low)) / 2,
        .points = points,
        .count = count,
    };
}

static void list_groups(SkrovHull *hull)
{
    SkrovPoint *next = hull->outline;
    for (int32_t top = 0; top < hull->height; top += GROUP_SIDE) {
        for (int32_t left = 0; left < hull->width; left += GROUP_SIDE) {
            const SkrovPoint *first = next;
            for (int32_t y = top; y < top + GROUP_SIDE && y < hull->height; y++) {
                for (int32_t x = left; x < left + GROUP_SIDE && x < hull->width; x++) {
                    if (has(hull, x, y, HULL_EDGE) || is_joint(hull, x, y))
                        *next++ = from_centre(hull, x, y);
                }
            }
            if (next > first)
                hull->groups[hull->group_count++] = enclose(first, next - first);
        }
    }
}

SkrovHull *skrov_hull_new_with_threshold(const uint8_t *rgba, int32_t width, int32_t height,
                                         uint8_t threshold)
{
    if (width < 1 || height < 1 || width > SKROV_MAX_SPRITE_SIDE || height > SKROV_MAX_SPRITE_SIDE)
        return NULL;
    SkrovHull *hull = calloc(1, sizeof *hull);
    if (!hull)
        return NULL;
    hull->width = width;
    hull->height = height;
    hull->grid = calloc(width + 2 * HULL_MARGIN, height + 2 * HULL_MARGIN);
    if (!hull->grid) {
        skrov_hull_free(hull);
        return NULL;
    }

    mark_opaque(hull, rgba, threshold);
    size_t room = mark_outline(hull) + 1;
    size_t most_groups = (size_t)(width / GROUP_SIDE + 1) * (height / GROUP_SIDE + 1);
    hull->points = calloc(room, sizeof *hull->points);
    hull->outline = calloc(room, sizeof *hull->outline);
    hull->groups = calloc(most_groups, sizeof *hull->groups);
    if (!hull->points || !hull->outline || !hull->groups) {
        skrov_hull_free(hull);
        return NULL;
    }
    list_points(hull);
    list_groups(hull);
    return hull;
}

SkrovHull *skrov_hull_new(const uint8_t *rgba, int32_t width, int32_t height)
{
    return skrov_hull_new_with_threshold(rgba, width, height, SKROV_ALPHA_THRESHOLD);
}

void skrov_hull_free(SkrovHull *hull)
{
    if (!hull)
        return;
    free(hull->grid);
    free(hull->points);
    free(hull->outline);
    free(hull->groups);
    free(hull);
}

SkrovPoint skrov_hull_get_size(const SkrovHull *hull)
{
    return (SkrovPoint){hull->width, hull->height};
}

bool skrov_hull_is_opaque(const SkrovHull *hull, int32_t x, int32_t y)
{
    return x >= 0 && y >= 0 && x < hull->width && y < hull->height && has(hull, x, y, HULL_OPAQUE);
}

size_t skrov_hull_get_count(const SkrovHull *hull)
{
    return hull->count;
}

const SkrovPoint *skrov_hull_get_points(const SkrovHull *hull)
{
    return hull->points;
}

int32_t skrov_hull_get_radius(const SkrovHull *hull)
{
    return hull->radius;
}

SkrovPoint skrov_rotate_point(SkrovPoint point, float rotation)
{
    return rotor_apply_to_point(rotor_from_angle(rotation), point);
}

/* Truncation toward zero gathers at most a 2×2 square into one pixel, so only the twelve earlier
 * points within two pixels can have got there first. That spares a tick any scratch memory. */
bool skrov_hull_point_is_merged(const SkrovHull *hull, Rotor rotor, SkrovPoint point,
                                SkrovPoint turned)
{
    for (int32_t i = 0; i < 12; i++) {
        SkrovPoint earlier = {point.x + i / 5 - 2, point.y + i % 5 - 2};
        if (!has(hull, earlier.x + hull->width / 2, earlier.y + hull->height / 2, HULL_EDGE))
            continue;
        SkrovPoint other = rotor_apply_to_point(rotor, earlier);
        if (other.x == turned.x && other.y == turned.y)
            return true;
    }
    return false;
}

size_t skrov_hull_rotate(const SkrovHull *hull, float rotation, SkrovPoint *points)
{
    if (!isfinite(rotation))
        return 0;
    Rotor rotor = rotor_from_angle(rotation);
    size_t count = 0;
    for (size_t i = 0; i < hull->count; i++) {
        SkrovPoint turned = rotor_apply_to_point(rotor, hull->points[i]);
        if (!skrov_hull_point_is_merged(hull, rotor, hull->points[i], turned))
            points[count++] = turned;
    }
    return count;
}
