#include "plain-reach.h"

typedef struct {
    int32_t x, y, angle;
} Pose;

typedef struct {
    const SkrovScene *scene;
    SkrovPoint *points[64];
    size_t counts[64];
} Ship;

static float rotation(int32_t angle)
{
    return (float)(angle * 5.625 * G_PI / 180);
}

static bool touches(const Ship *ship, Pose pose, SkrovCell kind)
{
    for (size_t i = 0; i < ship->counts[pose.angle]; i++) {
        SkrovPoint point = ship->points[pose.angle][i];
        if (skrov_level_get_cell(ship->scene->level, pose.x + point.x, pose.y + point.y) & kind)
            return true;
    }
    return false;
}

static void block(PlainReach *reach, const Ship *ship, int32_t angle)
{
    SkrovRect area = reach->area;
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            if (touches(ship, (Pose){x, y, angle}, SKROV_CELL_SOLID)) {
                *plain_reach_at(reach, x, y, angle) = PLAIN_BLOCKED;
                reach->blocked_inside += skrov_level_contains(ship->scene->level, x, y);
            }
        }
    }
}

static void enter(PlainReach *reach, GArray *stack, Pose pose)
{
    if (!skrov_rect_contains(reach->area, pose.x, pose.y))
        return;
    uint8_t *state = plain_reach_at(reach, pose.x, pose.y, pose.angle);
    if (*state == PLAIN_FREE) {
        *state = PLAIN_REACHED;
        g_array_append_val(stack, pose);
    }
}

static void flood(PlainReach *reach, const Ship *ship, Pose start)
{
    g_autoptr(GArray) stack = g_array_new(FALSE, FALSE, sizeof(Pose));
    enter(reach, stack, start);
    while (stack->len > 0) {
        Pose pose = g_array_index(stack, Pose, --stack->len);
        reach->leaves_level |= !skrov_level_contains(ship->scene->level, pose.x, pose.y);
        bool upright = skrov_world_allows_tilt(ship->scene->world, rotation(pose.angle));
        for (int32_t step = -1; step <= 1; step += 2) {
            Pose across = {pose.x + step, pose.y, pose.angle};
            Pose down = {pose.x, pose.y + step, pose.angle};
            reach->goal_reachable |= upright && (touches(ship, across, SKROV_CELL_GOAL) ||
                                                 touches(ship, down, SKROV_CELL_GOAL));
            enter(reach, stack, across);
            enter(reach, stack, down);
            enter(reach, stack,
                  (Pose){pose.x, pose.y, (pose.angle + step + 64) % reach->angle_count});
        }
    }
}

PlainReach *plain_reach_new(const SkrovScene *scene)
{
    SkrovVector position = skrov_flight_start(scene->world).position;
    Pose start = {(int32_t)position.x, (int32_t)position.y};
    PlainReach *reach = g_new0(PlainReach, 1);
    reach->area = skrov_rect_union(skrov_rect_grow(skrov_level_get_bounds(scene->level),
                                                   skrov_hull_get_radius(scene->hull) + 3),
                                   (SkrovRect){start.x, start.y, 1, 1});
    reach->angle_count = scene->rules->steering == SKROV_STEERING_DRIFT ? 1 : 64;
    reach->poses = g_new0(uint8_t, reach->area.width * reach->area.height * reach->angle_count);

    Ship ship = {scene};
    for (int32_t angle = 0; angle < reach->angle_count; angle++) {
        ship.points[angle] = g_new(SkrovPoint, skrov_hull_get_count(scene->hull));
        ship.counts[angle] = skrov_hull_rotate(scene->hull, rotation(angle), ship.points[angle]);
        block(reach, &ship, angle);
    }
    flood(reach, &ship, start);
    for (int32_t angle = 0; angle < reach->angle_count; angle++)
        g_free(ship.points[angle]);
    return reach;
}

void plain_reach_free(PlainReach *reach)
{
    g_free(reach->poses);
    g_free(reach);
}
