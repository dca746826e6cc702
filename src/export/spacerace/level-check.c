#include "level-check.h"

#include "analysis/assessment.h"
#include "analysis/checks/common.h"

enum {
    /* The game reads both images back from the graphics card on every tick. Past this, that is more
     * than five times as much as for its own largest level. */
    MOST_QUICK_PIXELS = 2000 * 2000,
    PROOF_SECONDS = 5,
};

static SkrovLevel *new_without_objects(const SkrovLevel *level)
{
    SkrovLevel *bare = skrov_level_copy(level);
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(level->settings);
    g_array_set_size(settings->objects, 0);
    skrov_level_set_settings(bare, settings);
    return bare;
}

/* With the game's rules, and its ship if that is there. */
static SkrovLevel *new_as_played(const SkrovLevel *level)
{
    SkrovLevel *played = new_without_objects(level);
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(played->settings);
    if (settings->ship_beside && !settings->ship_beside->problem)
        skrov_settings_set_ship(settings, settings->ship_beside);
    skrov_settings_set_preset(settings, SKROV_PRESET_SPACERACE);
    skrov_level_set_settings(played, settings);
    return played;
}

/* What the designer has been told so far may rest on the mission, for better or for worse. */
static bool give_games_verdict(const SkrovExportLevel *source, const SkrovLevel *level,
                               GError **error)
{
    g_autoptr(SkrovLevel) played = new_as_played(level);
    g_autoptr(SkrovAssessment) assessment =
        skrov_assess(played,
                     (SkrovAssessmentRequest){SKROV_ASSESS_PROOF,
                                              .search = {.seconds = PROOF_SECONDS, .first = true}},
                     source->export->progress, error);
    if (!assessment)
        return false;
    g_autofree char *verdict = skrov_solution_describe(assessment->solution, assessment->scene);
    /* Translators: the last %s is a verdict, such as “Beatable by skiff in 6.2 s…”. */
    skrov_export_warn(
        source->export,
        _("%s: SpaceRace has no objects, so the mission is left out. As the game plays it: %s"),
        source->label, verdict);
    return true;
}

/* A level made for a smaller ship may have no way at all for the game's own. */
static bool shuts_out_games_ship(const SkrovLevel *level, SkrovProgress *progress)
{
    const SkrovSprite *ship = level->settings->ship_beside;
    if (!ship || ship->problem || skrov_sprites_look_alike(ship, level->settings->ship) ||
        !skrov_level_has_cell(level, SKROV_CELL_GOAL))
        return false;
    g_autoptr(SkrovLevel) played = new_as_played(level);
    g_autoptr(SkrovScene) scene = skrov_scene_new(played);
    SkrovProgress quiet = skrov_progress_quiet(progress);
    g_autoptr(SkrovReach) reach = skrov_reach_new(scene, NULL, &quiet, NULL);
    return reach && !reach->goal_reachable;
}

static bool repeat_findings(const SkrovExportLevel *source, const SkrovLevel *level, GError **error)
{
    g_autoptr(SkrovAssessment) assessment = skrov_assess(
        level, (SkrovAssessmentRequest){SKROV_ASSESS_CHECKS}, source->export->progress, error);
    const SkrovAnalysis *analysis = assessment ? assessment->analysis : NULL;
    for (guint i = 0; analysis && i < analysis->findings->len; i++) {
        const SkrovFinding *finding = analysis->findings->pdata[i];
        if (finding->check->severity != SKROV_SEVERITY_NOTE)
            skrov_export_warn(source->export, "%s: %s [%s]", source->label, finding->message,
                              finding->check->id);
    }
    return analysis != NULL;
}

static void warn_of_the_game(const SkrovExportLevel *source, const SkrovLevel *level)
{
    SkrovExport *export = source->export;
    if (shuts_out_games_ship(level, export->progress))
        skrov_export_warn(export,
                          _("%s: the game’s own ship has no room to get to the goal; choose its "
                            "ship.png as the level’s ship, and widen the way"),
                          source->label);
    if (!skrov_level_has_cell(level, SKROV_CELL_GOAL))
        skrov_export_warn(export,
                          _("%s has no goal, so the game will not get to the levels after it"),
                          source->label);

    int32_t pixels = level->width * level->height;
    if (pixels > MOST_QUICK_PIXELS)
        skrov_export_warn(
            export,
            _("%s is %d×%d, so the game will copy %d MB on every tick, and is likely "
              "to be very slow; make the level smaller"),
            source->label, level->width, level->height,
            (int32_t)((double)pixels * SKROV_N_LAYERS * sizeof(SkrovPixel) / 1e6 + 0.5));
}

bool skrov_spacerace_check_level(const SkrovExportLevel *source, const SkrovLevel *level,
                                 GError **error)
{
    g_autofree char *refusal = skrov_check_describe_alone(&skrov_check_game_cannot_load, level);
    if (refusal || !level->has_spawn)
        return skrov_fail(
            error, SKROV_ERROR_INVALID, source->label, "%s",
            refusal ? refusal
                    : _("the level has no spawn, so the game has nowhere to start the ship"));
    /* The warnings have been found by the time that the files are written. */
    if (source->export->files)
        return true;
    g_autoptr(SkrovLevel) bare =
        skrov_settings_have_mission(level->settings) ? new_without_objects(level) : NULL;
    if ((bare && !give_games_verdict(source, bare, error)) ||
        !repeat_findings(source, bare ? bare : level, error))
        return false;
    warn_of_the_game(source, level);
    return true;
}
