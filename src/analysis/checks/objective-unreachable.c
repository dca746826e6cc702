#include "analysis/reach/objectives.h"
#include "common.h"

static bool is_objective(SkrovRole role)
{
    return role == SKROV_ROLE_PICKUP || role == SKROV_ROLE_CHECKPOINT ||
           role == SKROV_ROLE_SWITCH || role == SKROV_ROLE_BONUS;
}

static SkrovFinding *find_cut_off(const SkrovAnalysis *analysis, bool required)
{
    const SkrovScene *scene = analysis->scene;
    SkrovFinding *finding = NULL;
    int32_t first = SKROV_NO_OBJECT;
    for (size_t i = 0; scene->has_roles && i < scene->object_count; i++) {
        const SkrovBehaviour *behaviour = &scene->behaviours[i];
        if (!is_objective(behaviour->role) || analysis->reach->touchable[i] ||
            skrov_behaviour_is_required(behaviour) != required)
            continue;
        first = finding ? first : (int32_t)i;
        skrov_finding_add_object(&finding, &scene->objects[i]);
    }
    if (!finding)
        return NULL;

    SkrovCutOff cut_off = skrov_reach_explain(analysis->reach, first);
    if (cut_off.door != SKROV_NO_OBJECT)
        finding->remedy = N_("Link a switch that the ship can reach to the door");
    g_autofree char *cause = skrov_cut_off_describe(cut_off, scene);
    unsigned long others = skrov_finding_count(finding) - 1;
    if (others == 0)
        return skrov_finding_set_message(finding, "%s", cause);
    /* Translators: %s is a sentence about the first of them. */
    return skrov_finding_set_message(
        finding,
        ngettext("%s. %lu more is out of reach too", "%s. %lu more are out of reach too", others),
        cause, others);
}

static SkrovFinding *find_required(const SkrovAnalysis *analysis, const SkrovProgress *progress)
{
    return find_cut_off(analysis, true);
}

static SkrovFinding *find_optional(const SkrovAnalysis *analysis, const SkrovProgress *progress)
{
    return find_cut_off(analysis, false);
}

const SkrovCheck skrov_check_objective_unreachable = {
    .id = "objective-unreachable",
    .severity = SKROV_SEVERITY_ERROR,
    .title = N_("Objective out of reach"),
    .remedy = N_("Open a way to it, or move it"),
    .needs = SKROV_NEEDS_START | SKROV_NEEDS_REACH,
    .run = find_required,
};

const SkrovCheck skrov_check_extra_unreachable = {
    .id = "objective-unreachable",
    .severity = SKROV_SEVERITY_WARNING,
    .title = N_("Object out of reach"),
    .remedy = N_("Open a way to it, or move it"),
    .needs = SKROV_NEEDS_START | SKROV_NEEDS_REACH,
    .run = find_optional,
};
