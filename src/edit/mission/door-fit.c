#include "door-fit.h"

#include "analysis/ways/geometry.h"
#include "level/settings/placement.h"

enum {
    WIDEST_CRACK = 12, /* pixels between a door and a wall that it counts as reaching */
    MOST_GROWTH = 240, /* pixels at each end */
};

/* How far it is from the middle of a door to the wall on each side; infinite if none is near. */
typedef struct {
    float sides[2];
} Gap;

static SkrovVector get_direction(bool is_upright, size_t side)
{
    float sign = side ? 1 : -1;
    return is_upright ? (SkrovVector){0, sign} : (SkrovVector){sign, 0};
}

static Gap measure_gap(const SkrovLevel *level, SkrovVector middle, bool is_upright, float farthest)
{
    Gap gap = {{INFINITY, INFINITY}};
    for (size_t side = 0; side < 2; side++) {
        for (int32_t gone = 0; isinf(gap.sides[side]) && (float)gone <= farthest; gone++) {
            SkrovVector at = vector_along(middle, get_direction(is_upright, side), (float)gone);
            if (skrov_level_is_solid(level, (int32_t)floorf(at.x), (int32_t)floorf(at.y)))
                gap.sides[side] = (float)gone;
        }
    }
    return gap;
}

static float get_width(Gap gap)
{
    return gap.sides[0] + gap.sides[1];
}

/* Returns whether it has changed, and is still longer than it is thick. */
static bool fit(SkrovObject *door, const SkrovLevel *level, const SkrovObject *old_door,
                const SkrovLevel *old)
{
    SkrovBody *body = &door->body;
    bool is_upright = body->height > body->width;
    float half = fmaxf(body->width, body->height) / 2;
    Gap before = measure_gap(old, old_door->position, is_upright, half + WIDEST_CRACK);
    Gap now = measure_gap(level, door->position, is_upright, half + MOST_GROWTH);
    Gap turned = measure_gap(level, door->position, !is_upright, half + MOST_GROWTH);
    /* Its middle is in the rock, so there is no passage to measure. */
    if (get_width(before) == 0 || get_width(now) == 0)
        return false;
    bool turns = get_width(now) > 1.2F * fmaxf(get_width(turned), get_width(before));
    if (turns) {
        *body = (SkrovBody){body->shape, body->height, body->width};
        is_upright = !is_upright;
        now = turned;
    }
    bool has_changed = turns;
    for (size_t side = 0; side < 2; side++) {
        float growth = now.sides[side] - before.sides[side];
        if (!isfinite(growth) || growth == 0)
            continue;
        has_changed = true;
        *(is_upright ? &body->height : &body->width) += growth;
        door->position = vector_along(door->position, get_direction(is_upright, side), growth / 2);
    }
    skrov_fields_clamp(skrov_box_fields, body);
    return has_changed && is_upright == (body->height > body->width);
}

/* Whether it stands still, square to the level, and has a body that can be stretched. */
static bool can_be_fitted(const SkrovLevelObject *door)
{
    const SkrovObject *physics = &door->physics;
    return !physics->path && physics->spin == 0 &&
           (physics->body.shape == SKROV_SHAPE_BOX ||
            skrov_level_object_get_picture(door) != SKROV_ROLE_HAZARD);
}

void skrov_settings_fit_doors(SkrovSettings *settings, const SkrovLevel *level,
                              const SkrovLevel *old)
{
    for (guint i = 0; i < settings->objects->len; i++) {
        SkrovLevelObject *object = skrov_settings_get_object(settings, i);
        if (object->behaviour.role != SKROV_ROLE_DOOR || !can_be_fitted(object))
            continue;
        SkrovObject door = object->physics;
        if (door.body.shape != SKROV_SHAPE_BOX) {
            SkrovVector size = skrov_level_object_get_size(object);
            door.body = (SkrovBody){SKROV_SHAPE_BOX, size.x, size.y};
        }
        if (fit(&door, level, &skrov_settings_get_object(old->settings, i)->physics, old))
            object->physics = door;
    }
}
