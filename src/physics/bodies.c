/* Overlap of boxes and hulls. Everything comes down to two rectangles and a separating axis. */
#include "hull.h"
#include "world.h"

/* Where one body's centre and axes are, as seen from another's. */
typedef struct {
    SkrovVector offset;
    Rotor rotor;
} Frame;

static const SkrovVector half_pixel = {0.5F, 0.5F};

/* Bodies that only touch do not overlap, whichever way the rounding goes. */
static const float slack = 1.0F / 1024;

static Frame frame_between(const SkrovPlacedBody *body, const SkrovPlacedBody *viewer,
                           RotorFunc rotor)
{
    SkrovVector apart = vector_subtract(body->position, viewer->position);
    return (Frame){rotor_apply(rotor(-viewer->rotation), apart),
                   rotor(body->rotation - viewer->rotation)};
}

static Frame frame_inverse(Frame frame)
{
    Rotor back = rotor_inverse(frame.rotor);
    return (Frame){rotor_apply(back, vector_scale(frame.offset, -1)), back};
}

/* An upright rectangle at the origin, against one that `frame` places. */
static bool rectangles_overlap(SkrovVector upright_half, Frame frame, SkrovVector half)
{
    float c = fabsf(frame.rotor.cos);
    float s = fabsf(frame.rotor.sin);
    SkrovVector seen_back = rotor_apply(rotor_inverse(frame.rotor), frame.offset);
    return fabsf(frame.offset.x) + slack < upright_half.x + half.x * c + half.y * s &&
           fabsf(frame.offset.y) + slack < upright_half.y + half.x * s + half.y * c &&
           fabsf(seen_back.x) + slack < half.x + upright_half.x * c + upright_half.y * s &&
           fabsf(seen_back.y) + slack < half.y + upright_half.x * s + upright_half.y * c;
}

static SkrovVector half_sprite(const SkrovHull *hull)
{
    return (SkrovVector){(float)hull->width / 2, (float)hull->height / 2};
}

static SkrovVector half_size(const SkrovPlacedBody *placed)
{
    if (placed->body.shape == SKROV_SHAPE_BOX)
        return (SkrovVector){placed->body.width / 2, placed->body.height / 2};
    return half_sprite(placed->hull);
}

float skrov_body_reach(const SkrovHull *hull, SkrovBody body)
{
    SkrovVector half = half_size(&(SkrovPlacedBody){hull, body});
    return half.x + half.y;
}

/* Moves a frame so that it takes a hull point to the middle of that point's pixel. */
static Frame frame_for_points(Frame frame, const SkrovHull *hull)
{
    SkrovVector middle = {hull->width % 2 ? 0 : 0.5F, hull->height % 2 ? 0 : 0.5F};
    frame.offset = vector_add(frame.offset, rotor_apply(frame.rotor, middle));
    return frame;
}

static SkrovVector frame_apply(Frame frame, SkrovVector v)
{
    return vector_add(frame.offset, rotor_apply(frame.rotor, v));
}

/* Whether a square pixel, placed relative to the hull's centre, overlaps the hull's body. */
static inline bool pixel_meets_hull(Frame pixel, const SkrovHull *hull)
{
    SkrovVector at = vector_add(pixel.offset, half_sprite(hull));
    if (at.x <= -1 || at.y <= -1 || at.x >= (float)hull->width + 1 ||
        at.y >= (float)hull->height + 1)
        return false;
    SkrovPoint cell = {(int32_t)(at.x + 1) - 1, (int32_t)(at.y + 1) - 1};
    if (cell.x > hull->width || cell.y > hull->height ||
        !(*hull_flags_at(hull, cell.x, cell.y) & HULL_NEAR_BODY))
        return false;

    for (int32_t i = 0; i < 9; i++) {
        SkrovPoint near = {cell.x + i % 3 - 1, cell.y + i / 3 - 1};
        pixel.offset = vector_subtract(at, vector_add(vector_from_point(near), half_pixel));
        if ((*hull_flags_at(hull, near.x, near.y) & HULL_BODY) &&
            rectangles_overlap(half_pixel, pixel, half_pixel))
            return true;
    }
    return false;
}

static bool outline_meets(const SkrovHull *hull, Frame frame, const SkrovPlacedBody *other)
{
    SkrovVector half = half_size(other);
    frame = frame_for_points(frame, hull);
    for (const HullGroup *group = hull->groups; group < hull->groups + hull->group_count; group++) {
        SkrovVector centre = frame_apply(frame, group->centre);
        float reach = group->radius + 1;
        if (fabsf(centre.x) > half.x + reach || fabsf(centre.y) > half.y + reach)
            continue;
        for (size_t i = 0; i < group->count; i++) {
            Frame pixel = {frame_apply(frame, vector_from_point(group->points[i])), frame.rotor};
            if (other->body.shape == SKROV_SHAPE_BOX ? rectangles_overlap(half, pixel, half_pixel)
                                                     : pixel_meets_hull(pixel, other->hull))
                return true;
        }
    }
    return false;
}

static bool hull_contains(const SkrovHull *hull, SkrovVector from_centre)
{
    SkrovVector at = vector_add(from_centre, half_sprite(hull));
    return at.x >= 0 && at.y >= 0 && at.x < (float)hull->width && at.y < (float)hull->height &&
           (*hull_flags_at(hull, (int32_t)at.x, (int32_t)at.y) & HULL_BODY);
}

/* Whether `body`, which `frame` places relative to `other`, reaches into it. A box that meets no
 * outline is wholly inside or wholly outside, so its centre speaks for it. */
static bool reaches_into(const SkrovPlacedBody *body, Frame frame, const SkrovPlacedBody *other)
{
    if (body->body.shape == SKROV_SHAPE_HULL)
        return outline_meets(body->hull, frame, other);
    return other->body.shape == SKROV_SHAPE_BOX || hull_contains(other->hull, frame.offset);
}

bool skrov_bodies_overlap_by(const SkrovPlacedBody *a, const SkrovPlacedBody *b, RotorFunc rotor)
{
    SkrovVector apart = vector_subtract(a->position, b->position);
    float reach = skrov_body_reach(a->hull, a->body) + skrov_body_reach(b->hull, b->body);
    if (!(fabsf(apart.x) < reach && fabsf(apart.y) < reach))
        return false;

    Frame frame = frame_between(a, b, rotor);
    return rectangles_overlap(half_size(b), frame, half_size(a)) &&
           (reaches_into(a, frame, b) || reaches_into(b, frame_inverse(frame), a));
}

bool skrov_bodies_overlap(const SkrovPlacedBody *a, const SkrovPlacedBody *b)
{
    return skrov_bodies_overlap_by(a, b, rotor_from_angle);
}
