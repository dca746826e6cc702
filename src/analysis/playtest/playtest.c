#include "playtest.h"

enum {
    HALVINGS = 2 /* of the 25 points between two pilots, before a straight line is drawn */
};

const SkrovPilotInfo skrov_pilots[] = {
    [SKROV_PILOT_NOVICE] = {"novice", N_("Novice"), 25},
    [SKROV_PILOT_AVERAGE] = {"average", N_("Average"), 50},
    [SKROV_PILOT_EXPERT] = {"expert", N_("Expert"), 75},
};

typedef struct {
    double skill, rate;
} Rating;

static Rating rate_skill(SkrovBatch batch, double skill)
{
    g_auto(SkrovResults) results = skrov_results_fly(batch, (float)skill);
    return (Rating){skill, skrov_results_get_rate(&results)};
}

static Rating get_rating(const SkrovPlaytest *playtest, int32_t pilot)
{
    return (Rating){skrov_pilots[pilot].skill, skrov_results_get_rate(&playtest->pilots[pilot])};
}

static int32_t find_difficulty(const SkrovPlaytest *playtest, SkrovBatch batch)
{
    int32_t able = 0;
    while (able < SKROV_N_PILOTS && get_rating(playtest, able).rate < 0.5)
        able++;
    Rating low = able > 0 ? get_rating(playtest, able - 1) : rate_skill(batch, 0);
    Rating high = able < SKROV_N_PILOTS ? get_rating(playtest, able) : rate_skill(batch, 100);
    if (low.rate >= 0.5 || high.rate < 0.5)
        return low.rate >= 0.5 ? 0 : 100;
    for (int32_t i = 0; i < HALVINGS; i++) {
        Rating middle = rate_skill(batch, (low.skill + high.skill) / 2);
        *(middle.rate < 0.5 ? &low : &high) = middle;
    }
    return (int32_t)lround(low.skill +
                           (high.skill - low.skill) * (0.5 - low.rate) / (high.rate - low.rate));
}

/* A pilot who never lands is replaced by the next better, or failing that by the best who does. */
static SkrovPilotKind find_lander(const SkrovPlaytest *playtest, SkrovPilotKind pilot)
{
    while (pilot < SKROV_PILOT_EXPERT && playtest->pilots[pilot].landed == 0)
        pilot++;
    while (pilot > SKROV_PILOT_NOVICE && playtest->pilots[pilot].landed == 0)
        pilot--;
    return pilot;
}

static int32_t find_time(const SkrovPlaytest *playtest, SkrovPilotKind pilot, double share)
{
    return (int32_t)skrov_results_find_landing(&playtest->pilots[find_lander(playtest, pilot)],
                                               share)
        ->end.ticks;
}

static SkrovMedals find_medals(const SkrovPlaytest *playtest)
{
    SkrovMedals medals = {find_time(playtest, SKROV_PILOT_EXPERT, 0.25),
                          find_time(playtest, SKROV_PILOT_AVERAGE, 0.5),
                          find_time(playtest, SKROV_PILOT_NOVICE, 0.75)};
    medals.silver = MAX(medals.silver, medals.gold + 1);
    medals.bronze = MAX(medals.bronze, medals.silver + 1);
    return medals;
}

static bool fly_pilots(SkrovPlaytest *playtest, SkrovBatch batch, GError **error)
{
    const float steps = SKROV_N_PILOTS + HALVINGS + 1;
    for (SkrovPilotKind pilot = 0; pilot < SKROV_N_PILOTS; pilot++) {
        playtest->pilots[pilot] = skrov_results_fly(batch, (float)skrov_pilots[pilot].skill);
        g_ptr_array_extend(playtest->runs, playtest->pilots[pilot].runs, NULL, NULL);
        playtest->has_landing |= playtest->pilots[pilot].landed > 0;
        if (!skrov_progress_report(batch.progress, (float)(pilot + 1) / steps, error))
            return false;
    }
    playtest->hotspots = skrov_hotspots_find(playtest->runs);
    playtest->difficulty = find_difficulty(playtest, batch);
    if (playtest->has_landing) {
        SkrovPilotKind weakest = find_lander(playtest, SKROV_PILOT_NOVICE);
        playtest->medals = find_medals(playtest);
        playtest->fair = skrov_fair_limits_find(&playtest->pilots[weakest], batch,
                                                (float)skrov_pilots[weakest].skill);
    }
    return skrov_progress_check(batch.progress, error);
}

SkrovPlaytest *skrov_playtest_new(const SkrovReach *reach, uint32_t runs, uint32_t seed,
                                  SkrovProgress *progress, GError **error)
{
    g_autoptr(SkrovPlaytest) playtest = g_atomic_rc_box_new0(SkrovPlaytest);
    playtest->scene = reach->poses->scene;
    playtest->seed = seed;
    playtest->runs = g_ptr_array_new();
    playtest->has_goal = skrov_level_has_cell(playtest->scene->level, SKROV_CELL_GOAL);
    playtest->reach = reach->start_blocked
                          ? skrov_reach_new_past_blocked_start(reach, progress, error)
                          : skrov_reach_ref(reach);
    playtest->route = playtest->reach ? skrov_route_new(playtest->reach, progress, error) : NULL;
    if (!playtest->route ||
        !fly_pilots(playtest, (SkrovBatch){playtest->route, seed, 0, runs, progress}, error))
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
    g_clear_pointer(&playtest->route, skrov_route_free);
    g_clear_pointer(&playtest->reach, skrov_reach_unref);
}

void skrov_playtest_unref(SkrovPlaytest *playtest)
{
    g_atomic_rc_box_release_full(playtest, clear_playtest);
}

bool skrov_playtest_has_fair_limits(const SkrovPlaytest *playtest)
{
    const SkrovRules *rules = playtest->scene->rules;
    return playtest->has_landing && rules->time_limit > 0 &&
           playtest->fair.time_limit >= 0.9 * rules->time_limit &&
           rules->fuel_burn >= 0.88 * playtest->fair.fuel_burn;
}

const SkrovDifficultyBand skrov_difficulty_bands[] = {{10, N_("Very easy")}, {30, N_("Easy")},
                                                      {55, N_("Moderate")},  {75, N_("Hard")},
                                                      {99, N_("Very hard")}, {100, N_("Extreme")}};

const char *skrov_difficulty_describe(int32_t difficulty)
{
    const SkrovDifficultyBand *band = skrov_difficulty_bands;
    while (band->most < MIN(difficulty, 100))
        band++;
    return _(band->word);
}

char *skrov_difficulty_format(int32_t difficulty)
{
    return g_strdup_printf(_("Difficulty: %d of 100 (%s)"), difficulty,
                           skrov_difficulty_describe(difficulty));
}
