#include "common.h"

static SkrovFinding *find_stand_ins(const SkrovAnalysis *analysis, const SkrovProgress *progress)
{
    const SkrovScene *scene = analysis->scene;
    const SkrovSettings *settings = scene->level->settings;
    const char *problem = settings->ship->problem;
    SkrovFinding *finding = NULL;
    if (problem)
        finding = skrov_finding_new(
            skrov_hull_bounds_at(scene->hull, skrov_flight_start(scene->world).position));

    for (size_t i = 0; i < scene->object_count; i++) {
        const SkrovLevelObject *object = skrov_settings_get_object(settings, i);
        if (object->sprite->problem) {
            problem = problem ? problem : object->sprite->problem;
            skrov_finding_add_object(&finding, &object->physics);
        }
    }
    if (!finding)
        return NULL;
    unsigned long count = skrov_finding_count(finding);
    return skrov_finding_set_message(
        finding,
        ngettext("%lu sprite is replaced by a stand-in: %s",
                 "%lu sprites are replaced by stand-ins; the first: %s", count),
        count, problem);
}

const SkrovCheck skrov_check_missing_sprite = {
    .id = "missing-sprite",
    .severity = SKROV_SEVERITY_ERROR,
    .title = N_("Missing sprite"),
    .remedy = N_("Put the file back, or choose another sprite"),
    .run = find_stand_ins,
};
