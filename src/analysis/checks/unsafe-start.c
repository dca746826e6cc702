#include "common.h"

enum {
    TICKS = 10 * SKROV_TICKS_PER_SECOND
};

static SkrovFinding *new_on_the_way(const SkrovHull *hull, SkrovVector start, SkrovVector end)
{
    SkrovFinding *finding = skrov_finding_new(skrov_hull_bounds_at(hull, end));
    finding->bounds = skrov_rect_union(finding->bounds, skrov_hull_bounds_at(hull, start));
    return finding;
}

static bool is_in_sight(const SkrovScene *scene, SkrovVector position)
{
    SkrovRect sight =
        skrov_rect_grow(skrov_level_get_bounds(scene->level), skrov_hull_get_radius(scene->hull));
    return skrov_rect_contains(sight, (int32_t)position.x, (int32_t)position.y);
}

static SkrovFinding *find_unsafe_start(const SkrovAnalysis *analysis, const SkrovProgress *progress)
{
    const SkrovScene *scene = analysis->scene;
    g_autofree SkrovObjectState *objects = skrov_scene_start_objects(scene);
    SkrovFlight flight = skrov_flight_start(scene->world);
    SkrovVector start = flight.position;
    for (int32_t tick = 0; tick < TICKS && !skrov_progress_is_cancelled(progress); tick++) {
        SkrovVector before = flight.position;
        skrov_flight_step_full(&flight, objects, scene->world, SKROV_KEY_NONE, NULL);
        double seconds = (double)flight.ticks / SKROV_TICKS_PER_SECOND;
        if (flight.shield < 100)
            return skrov_finding_set_message(
                new_on_the_way(scene->hull, start, before),
                _("Left alone, the ship is damaged after %.1f s; start it on "
                  "a launch pad, clear of danger"),
                seconds);
        if (is_in_sight(scene, before) && !is_in_sight(scene, flight.position))
            return skrov_finding_set_message(
                new_on_the_way(scene->hull, start, before),
                _("Left alone, the ship falls out of the level after %.1f s; "
                  "start it on a launch pad"),
                seconds);
    }
    return NULL;
}

const SkrovCheck skrov_check_unsafe_start = {
    .id = "unsafe-start",
    .severity = SKROV_SEVERITY_WARNING,
    .title = N_("Unsafe start"),
    .remedy = N_("Put a launch pad under the spawn"),
    .needs = SKROV_NEEDS_START,
    .run = find_unsafe_start,
};
