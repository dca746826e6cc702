/* The reach map straight from its definition, with a byte for each pose. */
#pragma once

#include "level/scene.h"

typedef enum {
    PLAIN_FREE,
    PLAIN_BLOCKED,
    PLAIN_REACHED,
} PlainPose;

typedef struct {
    SkrovRect area;
    int32_t angle_count;
    uint8_t *poses;
    uint64_t blocked_inside;
    bool goal_reachable, leaves_level;
} PlainReach;

PlainReach *plain_reach_new(const SkrovScene *scene);
void plain_reach_free(PlainReach *reach);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PlainReach, plain_reach_free)

static inline uint8_t *plain_reach_at(const PlainReach *reach, int32_t x, int32_t y, int32_t angle)
{
    SkrovRect area = reach->area;
    return &reach->poses[(angle * area.height + y - area.y) * area.width + x - area.x];
}
