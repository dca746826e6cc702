#include "common.h"

static SkrovFinding *find_objects_outside(const SkrovAnalysis *analysis,
                                          const SkrovProgress *progress)
{
    const SkrovScene *scene = analysis->scene;
    g_autofree SkrovObjectState *states = skrov_scene_start_objects(scene);
    skrov_objects_step(states, scene->world);
    SkrovFinding *finding = NULL;
    for (size_t i = 0; i < scene->object_count; i++) {
        if (!states[i].alive && (scene->objects[i].behaviour || states[i].health > 0))
            skrov_finding_add_object(&finding, &scene->objects[i]);
    }
    if (!finding)
        return NULL;
    unsigned long count = skrov_finding_count(finding);
    return skrov_finding_set_message(
        finding,
        ngettext("%lu object is outside the level on the first tick, and vanishes",
                 "%lu objects are outside the level on the first tick, and vanish", count),
        count);
}

const SkrovCheck skrov_check_object_outside = {
    .id = "object-outside",
    .severity = SKROV_SEVERITY_WARNING,
    .title = N_("Object outside"),
    .remedy = N_("Move the object into the level, or delete it"),
    .run = find_objects_outside,
};
