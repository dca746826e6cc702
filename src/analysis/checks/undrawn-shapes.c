#include "common.h"
#include "paint/shapes/draw.h"
#include "paint/shapes/tops.h"

static SkrovFinding *find_undrawn(const SkrovAnalysis *analysis, const SkrovProgress *progress)
{
    const SkrovLevel *level = analysis->scene->level;
    const GPtrArray *shapes = level->settings->shapes;
    if (skrov_level_get_game(level)->problem)
        return NULL;
    for (guint i = 0; i < shapes->len; i++) {
        const SkrovLevelShape *shape = skrov_shapes_get(shapes, i);
        if (skrov_level_find_shape_kind(level, shape->kind) != SKROV_NO_KIND)
            continue;
        g_autofree char *kind = skrov_printable(shape->kind);
        SkrovFinding *finding = skrov_finding_new(skrov_shape_get_bounds(shape));
        finding->remedy = N_("Give the shape another kind");
        return skrov_finding_set_message(
            finding, _("Shape %u is not drawn, since this level cannot have the kind “%s”"), i + 1,
            kind);
    }
    if (skrov_level_shows_its_shapes(level))
        return NULL;

    SkrovFinding *finding = skrov_finding_new(skrov_level_get_bounds(level));
    finding->is_fixable = true;
    /* The settings file may merely be lost, and the fix would then wipe out the whole design. */
    finding->may_be_meant = shapes->len == 0;
    return skrov_finding_set_message(
        finding, "%s",
        skrov_level_get_layers(level)
            ? _("The shapes in the settings file are not those that the images were last saved "
                "with")
            : _("The level has shapes but no usable .skrov.layers file, so the images may not show "
                "them, and what lay under them is not known"));
}

static void draw_shapes(SkrovLevel *level, const SkrovFinding *finding)
{
    skrov_level_set_shapes(level, level->settings->shapes, NULL);
}

const SkrovCheck skrov_check_undrawn_shapes = {
    .id = "undrawn-shapes",
    .severity = SKROV_SEVERITY_WARNING,
    .title = N_("Shapes not drawn"),
    .run = find_undrawn,
    .fix = draw_shapes,
    .fix_label = N_("Draw the shapes"),
};
