/* Unlike the other checks this one flies, but only a level that has medals. */
#include "analysis/autopilot/solution.h"
#include "analysis/playtest/playtest.h"
#include "common.h"

/* A longer search finds a landing that is at best this share of the first one's time. */
#define BEST_GAIN 0.55
#define DOUBT 0.95 /* and one that is a little faster still may exist */

enum {
    TRIES = 40,
    SEARCH_SECONDS = 3,
};

static double to_seconds(double ticks)
{
    return ticks / SKROV_TICKS_PER_SECOND;
}

static SkrovFinding *new_finding(const SkrovAnalysis *analysis)
{
    SkrovFinding *finding = skrov_finding_new(skrov_level_get_bounds(analysis->scene->level));
    finding->is_fixable = finding->may_be_meant = true;
    return finding;
}

/* The time within which this share of a pilot's landings are made; 0 if it does not land. */
static uint32_t find_time(SkrovTrial trial, SkrovPilot pilot, double share)
{
    g_autoptr(SkrovPractice) practice = skrov_practice_new(trial, pilot);
    g_auto(SkrovResults) results = skrov_practice_fly(practice, TRIES);
    const SkrovRun *landing = skrov_results_find_landing(&results, share);
    return landing ? landing->end.ticks : 0;
}

/* 0 if none is found. */
static uint32_t search(const SkrovAnalysis *analysis, bool first, const SkrovProgress *progress)
{
    SkrovProgress quiet = skrov_progress_quiet(progress);
    SkrovAutopilotRequest request = {.scene = analysis->scene,
                                     .reach = analysis->reach,
                                     .preference = SKROV_PREFER_TIME,
                                     .first = first,
                                     .seconds = SEARCH_SECONDS,
                                     .progress = &quiet};
    g_autoptr(SkrovSolution) solution = skrov_autopilot_solve(&request, NULL);
    return solution && solution->verdict == SKROV_VERDICT_LANDED ? solution->keys->len : 0;
}

/* Searches only as long as it takes to tell whether `ticks` are enough. 0 if none is found. */
static uint32_t find_fastest(const SkrovAnalysis *analysis, double ticks,
                             const SkrovProgress *progress)
{
    uint32_t first = search(analysis, true, progress);
    uint32_t best =
        ticks < DOUBT * first && ticks > BEST_GAIN * first ? search(analysis, false, progress) : 0;
    return best ? MIN(best, first) : first;
}

static SkrovFinding *find_disorder(const SkrovAnalysis *analysis, const SkrovMedals *medals)
{
    for (const SkrovField *medal = skrov_medal_fields; medal->key; medal++) {
        double ticks = skrov_field_get(medal, medals);
        const SkrovField *earned = skrov_medals_find(medals, (uint32_t)ticks);
        if (ticks > 0 && earned != medal)
            return skrov_finding_set_message(
                new_finding(analysis),
                _("%s can never be won, since its time is no longer than that of %s"),
                _(medal->label), _(earned->label));
    }
    return NULL;
}

static SkrovFinding *find_unfit_medals(const SkrovAnalysis *analysis, const SkrovProgress *progress)
{
    const SkrovSettings *settings = analysis->scene->level->settings;
    const SkrovField *best = skrov_medals_find(&settings->medals, 1);
    SkrovFinding *disorder = best ? find_disorder(analysis, &settings->medals) : NULL;
    int32_t limit = settings->rules.time_limit;
    if (best && !disorder && limit > 0 && settings->medals.gold >= limit - 1)
        return skrov_finding_set_message(
            new_finding(analysis),
            _("Every landing wins gold: it allows %.1f s, and the time limit is %.1f s"),
            to_seconds(settings->medals.gold), to_seconds(limit));
    if (!best || disorder || !analysis->reach->goal_reachable)
        return disorder;
    g_autoptr(SkrovWays) ways = skrov_ways_new(analysis->reach, progress, NULL);
    if (!ways)
        return NULL;
    SkrovTrial trial = {ways, SKROV_PLAYTEST_SEED, progress};
    double ticks = skrov_field_get(best, &settings->medals);
    uint32_t expert =
        find_time(trial, (SkrovPilot){(float)skrov_pilots[SKROV_PILOT_EXPERT].skill, 1}, 0.5);
    if (expert == 0 || ticks < 0.8 * expert) {
        uint32_t fastest = find_fastest(analysis, ticks, progress);
        return ticks >= DOUBT * fastest
                   ? NULL
                   : skrov_finding_set_message(new_finding(analysis),
                                               _("%s needs a landing within %.1f s, but a quick "
                                                 "search found none faster than %.1f s"),
                                               _(best->label), to_seconds(ticks),
                                               to_seconds(fastest));
    }
    if (best != skrov_medal_fields || ticks < 1.4 * expert)
        return NULL;
    uint32_t novice =
        find_time(trial, (SkrovPilot){(float)skrov_pilots[SKROV_PILOT_NOVICE].skill, 1}, 0.9);
    return ticks < novice ? NULL
                          : skrov_finding_set_message(new_finding(analysis),
                                                      _("Nearly every landing wins gold: it allows "
                                                        "%.1f s, and the expert takes %.1f s"),
                                                      to_seconds(ticks), to_seconds(expert));
}

static void take_from_pilots(SkrovLevel *level, const SkrovFinding *finding)
{
    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    g_autoptr(SkrovReach) reach = skrov_reach_new(scene, NULL, NULL, NULL);
    g_autoptr(SkrovPlaytest) playtest =
        skrov_playtest_new(reach, SKROV_PLAYTEST_RUNS, SKROV_PLAYTEST_SEED, NULL, NULL);
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(level->settings);
    settings->medals = playtest->has_landing ? playtest->medals : settings->medals;
    skrov_level_set_settings(level, settings);
}

const SkrovCheck skrov_check_unfit_medals = {
    .id = "unfit-medals",
    .severity = SKROV_SEVERITY_WARNING,
    .title = N_("The medals do not fit the level"),
    .needs = SKROV_NEEDS_START | SKROV_NEEDS_REACH,
    .run = find_unfit_medals,
    .fix = take_from_pilots,
    .fix_label = N_("Take the pilots’ medals"),
};
