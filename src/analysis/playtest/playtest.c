#include "playtest.h"

#include "bonuses.h"

const SkrovPilotInfo skrov_pilots[] = {
    [SKROV_PILOT_NOVICE] = {"novice", N_("Novice"), 25},
    [SKROV_PILOT_AVERAGE] = {"average", N_("Average"), 50},
    [SKROV_PILOT_EXPERT] = {"expert", N_("Expert"), 75},
};

/* A pilot who never lands is replaced by the next better, or failing that by the best who does. */
static SkrovPilotKind find_lander(const SkrovPlaytest *playtest, SkrovPilotKind pilot)
{
    while (pilot < SKROV_PILOT_EXPERT && playtest->pilots[pilot].landed == 0)
        pilot++;
    while (pilot > SKROV_PILOT_NOVICE && playtest->pilots[pilot].landed == 0)
        pilot--;
    return pilot;
}

static int32_t find_time(const SkrovResults *results, double share)
{
    return (int32_t)skrov_results_find_landing(results, share)->end.ticks;
}

/* For a medal, a pilot takes any way on which it lands half of its tries. */
static int32_t find_daring_time(const SkrovPlaytest *playtest, SkrovPilotKind pilot, double share)
{
    pilot = find_lander(playtest, pilot);
    int32_t ticks = find_time(&playtest->pilots[pilot], share);
    for (guint i = 0; i < playtest->reports->len; i++) {
        const SkrovWayReport *report = &g_array_index(playtest->reports, SkrovWayReport, i);
        if (!report->is_taken[pilot] && skrov_results_get_rate(&report->pilots[pilot]) >= 0.5)
            ticks = MIN(ticks, find_time(&report->pilots[pilot], share));
    }
    return ticks;
}

static SkrovMedals find_medals(const SkrovPlaytest *playtest)
{
    SkrovMedals medals = {
        find_daring_time(playtest, SKROV_PILOT_EXPERT, 0.25),
        find_daring_time(playtest, SKROV_PILOT_AVERAGE, 0.5),
        find_time(&playtest->pilots[find_lander(playtest, SKROV_PILOT_NOVICE)], 0.75)};
    /* On a short or plain level the pilots differ little, but the medals should still. */
    medals.bronze = MAX(medals.bronze, (int32_t)ceil(1.45 * medals.gold) + 1);
    int32_t step = MAX((medals.bronze - medals.gold) / 4, 1);
    medals.silver = CLAMP(medals.silver, medals.gold + step, medals.bronze - step);
    return medals;
}

static void add_to_reports(SkrovPlaytest *playtest, SkrovPilotKind pilot,
                           const SkrovPractice *practice)
{
    for (guint way = 0; way < playtest->reports->len; way++) {
        SkrovWayReport *report = &g_array_index(playtest->reports, SkrovWayReport, way);
        report->way = playtest->ways->list->pdata[way];
        report->is_taken[pilot] = skrov_practice_get_way(practice) == way;
        report->pilots[pilot] = skrov_practice_get_results(practice, way);
        report->runs = report->runs ? report->runs : g_ptr_array_new();
        g_ptr_array_extend(report->runs, report->pilots[pilot].runs, NULL, NULL);
    }
}

static bool fly_pilots(SkrovPlaytest *playtest, uint32_t runs, SkrovProgress *progress,
                       GError **error)
{
    const float steps = SKROV_N_PILOTS + 2;
    SkrovTrial trial = {playtest->ways, playtest->seed, progress};
    SkrovScore scores[SKROV_N_PILOTS];
    g_array_set_size(playtest->reports, playtest->ways->list->len);
    for (SkrovPilotKind pilot = 0; pilot < SKROV_N_PILOTS; pilot++) {
        float skill = (float)skrov_pilots[pilot].skill;
        g_autoptr(SkrovPractice) practice = skrov_practice_new(trial, (SkrovPilot){skill, 1});
        SkrovResults *results = &playtest->pilots[pilot];
        *results = skrov_practice_fly(practice, runs);
        scores[pilot] = skrov_score_new(skill, practice, results);
        g_ptr_array_extend(playtest->runs, results->runs, NULL, NULL);
        add_to_reports(playtest, pilot, practice);
        if (results->landed > 0 && !playtest->has_landing)
            playtest->fair = skrov_fair_limits_find(practice, runs);
        playtest->has_landing |= results->landed > 0;
        if (!skrov_progress_report(progress, (float)(pilot + 1) / steps, error))
            return false;
    }
    playtest->hotspots = skrov_hotspots_find(playtest->scene, playtest->runs);
    SkrovRating rating = skrov_difficulty_find(trial, scores, SKROV_N_PILOTS);
    playtest->difficulty = rating.value;
    playtest->limit = rating.limit;
    playtest->deciding_way = rating.way;
    if (playtest->has_landing)
        playtest->medals = find_medals(playtest);
    playtest->bonuses = skrov_bonuses_rate(playtest, progress);
    return skrov_progress_check(progress, error);
}

static void clear_report(gpointer data)
{
    SkrovWayReport *report = data;
    for (SkrovPilotKind pilot = 0; pilot < SKROV_N_PILOTS; pilot++)
        skrov_results_clear(&report->pilots[pilot]);
    g_clear_pointer(&report->runs, g_ptr_array_unref);
}

SkrovPlaytest *skrov_playtest_new(const SkrovReach *reach, uint32_t runs, uint32_t seed,
                                  SkrovProgress *progress, GError **error)
{
    g_autoptr(SkrovPlaytest) playtest = g_atomic_rc_box_new0(SkrovPlaytest);
    playtest->scene = reach->poses->scene;
    playtest->seed = seed;
    playtest->runs = g_ptr_array_new();
    playtest->reports = g_array_new(FALSE, TRUE, sizeof(SkrovWayReport));
    g_array_set_clear_func(playtest->reports, clear_report);
    const SkrovLevel *level = playtest->scene->level;
    playtest->is_rated =
        skrov_level_has_ending(level) &&
        (level->has_spawn || !(skrov_level_get_game(level)->cells & SKROV_CELL_SPAWN));
    playtest->reach = reach->start_blocked
                          ? skrov_reach_new_past_blocked_start(reach, progress, error)
                          : skrov_reach_ref(reach);
    playtest->ways = playtest->reach ? skrov_ways_new(playtest->reach, progress, error) : NULL;
    if (!playtest->ways || !fly_pilots(playtest, runs, progress, error))
        return NULL;
    return g_steal_pointer(&playtest);
}

SkrovPlaytest *skrov_playtest_ref(const SkrovPlaytest *playtest)
{
    return g_atomic_rc_box_acquire((SkrovPlaytest *)playtest);
}

static void clear_playtest(gpointer data)
{
    SkrovPlaytest *playtest = data;
    for (SkrovPilotKind pilot = 0; pilot < SKROV_N_PILOTS; pilot++)
        skrov_results_clear(&playtest->pilots[pilot]);
    g_ptr_array_unref(playtest->runs);
    g_clear_pointer(&playtest->hotspots, g_array_unref);
    g_clear_pointer(&playtest->bonuses, g_array_unref);
    g_array_unref(playtest->reports);
    g_clear_pointer(&playtest->ways, skrov_ways_free);
    g_clear_pointer(&playtest->reach, skrov_reach_unref);
}

void skrov_playtest_unref(SkrovPlaytest *playtest)
{
    g_atomic_rc_box_release_full(playtest, clear_playtest);
}

char *skrov_playtest_describe_way(const SkrovPlaytest *playtest, guint index)
{
    const GPtrArray *ways = playtest->ways->list;
    const SkrovWay *way = ways->pdata[index];
    guint stops = way->stops;
    bool is_shortest = true;
    for (guint i = 0; i < ways->len; i++)
        is_shortest &= ((const SkrovWay *)ways->pdata[i])->length >= way->length;
    if (stops > 0)
        return g_strdup_printf(ngettext("Way %u, with %u stop for fuel: %.0f px",
                                        "Way %u, with %u stops for fuel: %.0f px", stops),
                               index + 1, stops, way->length);
    return g_strdup_printf(is_shortest ? _("Way %u, the shortest: %.0f px") : _("Way %u: %.0f px"),
                           index + 1, way->length);
}

SkrovResults skrov_playtest_fly(const SkrovPlaytest *playtest, SkrovPilot pilot,
                                const SkrovProgress *progress)
{
    g_autoptr(SkrovPractice) practice =
        skrov_practice_new((SkrovTrial){playtest->ways, playtest->seed, progress}, pilot);
    return skrov_practice_fly(practice, playtest->pilots[0].runs->len);
}

SkrovMedals skrov_medals_from_best(uint32_t ticks)
{
    return (SkrovMedals){(int32_t)ticks, (int32_t)(ticks + ticks / 5 + 1),
                         (int32_t)(ticks + ticks / 2 + 2)};
}

bool skrov_playtest_has_fair_limits(const SkrovPlaytest *playtest)
{
    const SkrovRules *rules = playtest->scene->rules;
    if (!playtest->has_landing || playtest->fair.is_pressed)
        return playtest->has_landing;
    return rules->time_limit > 0 && playtest->fair.time_limit >= 0.9 * rules->time_limit &&
           rules->fuel_burn >= 0.88 * playtest->fair.fuel_burn;
}
