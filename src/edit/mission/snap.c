#include "snap.h"

#include "level/settings/placement.h"

enum {
    LONGEST_DOOR = 640,
    SEAT = 2,          /* how far a door reaches into its walls */
    DEEPEST_DENT = 24, /* of a wall, that a door still fills */
    BONUS_HEIGHT = 40,
    FURTHEST_PAD = 64,
};

/* The pixels of air from `at` on, up to a wall or the level's edge, and at most `most`. */
static int32_t measure_air(const SkrovLevel *level, SkrovPoint at, SkrovPoint step, int32_t most)
{
    int32_t length = 0;
    while (length < most && skrov_level_contains(level, at.x, at.y) &&
           !skrov_level_is_solid(level, at.x, at.y)) {
        at = (SkrovPoint){at.x + step.x, at.y + step.y};
        length++;
    }
    return length;
}

/* On a sloping wall, the deepest place under the door's thickness counts. */
static int32_t measure_half(const SkrovLevel *level, SkrovPoint at, SkrovPoint step)
{
    int32_t middle = measure_air(level, at, step, LONGEST_DOOR);
    int32_t length = middle;
    for (int32_t side = -SKROV_DOOR_THICKNESS / 2; side < SKROV_DOOR_THICKNESS / 2; side++) {
        SkrovPoint from = {at.x + side * ABS(step.y), at.y + side * ABS(step.x)};
        int32_t air = measure_air(level, from, step, middle + DEEPEST_DENT);
        length = air < middle + DEEPEST_DENT ? MAX(length, air) : length;
    }
    return length + SEAT;
}

bool skrov_snap_door(const SkrovLevel *level, SkrovPoint at, SkrovRect *box)
{
    if (!skrov_level_contains(level, at.x, at.y) || skrov_level_is_solid(level, at.x, at.y))
        return false;
    /* The point itself is counted downward and to the right. */
    int32_t up = measure_half(level, at, (SkrovPoint){0, -1}) - 1;
    int32_t left = measure_half(level, at, (SkrovPoint){-1, 0}) - 1;
    int32_t height = up + measure_half(level, at, (SkrovPoint){0, 1});
    int32_t width = left + measure_half(level, at, (SkrovPoint){1, 0});
    *box = height <= width ? (SkrovRect){at.x - SKROV_DOOR_THICKNESS / 2, at.y - up,
                                         SKROV_DOOR_THICKNESS, height}
                           : (SkrovRect){at.x - left, at.y - SKROV_DOOR_THICKNESS / 2, width,
                                         SKROV_DOOR_THICKNESS};
    return MIN(width, height) <= LONGEST_DOOR;
}

static bool is_pad(const SkrovLevel *level, int32_t x, int32_t y)
{
    return skrov_terrain_cell(&level->terrain, x, y) & SKROV_CELL_PAD;
}

bool skrov_snap_bonus(const SkrovLevel *level, SkrovPoint at, SkrovRect *box)
{
    int32_t top = at.y + measure_air(level, at, (SkrovPoint){0, 1}, FURTHEST_PAD);
    if (!is_pad(level, at.x, top))
        return false;
    while (is_pad(level, at.x, top - 1))
        top--;
    int32_t left = at.x;
    int32_t right = at.x;
    while (is_pad(level, left - 1, top))
        left--;
    while (is_pad(level, right, top))
        right++;
    *box = (SkrovRect){left, top - BONUS_HEIGHT, right - left, BONUS_HEIGHT};
    return true;
}

void skrov_level_object_fill(SkrovLevelObject *object, SkrovRect box)
{
    SkrovVector from = object->physics.position;
    skrov_level_object_transform(object, skrov_affine_shift(box.x + box.width / 2.0 - from.x,
                                                            box.y + box.height / 2.0 - from.y));
    object->physics.body = (SkrovBody){SKROV_SHAPE_BOX, (float)box.width, (float)box.height};
    skrov_fields_clamp(skrov_box_fields, &object->physics.body);
}
