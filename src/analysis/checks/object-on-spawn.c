#include "common.h"

static SkrovFinding *find_objects_on_ship(const SkrovAnalysis *analysis,
                                          const SkrovProgress *progress)
{
    const SkrovScene *scene = analysis->scene;
    SkrovPlacedBody ship = {scene->hull, scene->level->settings->ship_body,
                            skrov_flight_start(scene->world).position};
    SkrovFinding *finding = NULL;
    for (size_t i = 0; i < scene->object_count; i++) {
        const SkrovObject *object = &scene->objects[i];
        SkrovPlacedBody body = {object->hull, object->body, object->position};
        bool is_in_the_way =
            object->behaviour ? object->behaviour->role == SKROV_ROLE_DOOR : object->health > 0;
        if (is_in_the_way && skrov_bodies_overlap(&ship, &body))
            skrov_finding_add_object(&finding, object);
    }
    if (!finding)
        return NULL;
    unsigned long count = skrov_finding_count(finding);
    return skrov_finding_set_message(
        finding,
        ngettext("%lu object overlaps the ship at the start; move it or the spawn",
                 "%lu objects overlap the ship at the start; move them or the spawn", count),
        count);
}

const SkrovCheck skrov_check_object_on_spawn = {
    .id = "object-on-spawn",
    .severity = SKROV_SEVERITY_WARNING,
    .title = N_("Object on the spawn"),
    .remedy = N_("Move the object or the spawn"),
    .needs = SKROV_NEEDS_START,
    .run = find_objects_on_ship,
};
