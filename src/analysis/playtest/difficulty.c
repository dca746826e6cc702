#include "difficulty.h"

#define WISHED_ERROR 1.7 /* points, as a standard deviation at the usual number of tries */
#define NEAR 22.0        /* points within which the rate is taken to rise evenly */

enum {
    USUAL_TRIES = 200,
    MOST_EXTRA_SCORES = 6,
};

SkrovScore skrov_score_new(double skill, const SkrovPractice *practice, const SkrovResults *results)
{
    return (SkrovScore){skill, results->runs->len, results->landed,
                        skrov_practice_get_limit(practice), skrov_practice_get_way(practice)};
}

static double get_rate(SkrovScore score)
{
    return (double)score.landed / score.tries;
}

/* Each has luck of its own, so that their errors cancel. */
static SkrovScore add_score(GArray *scores, SkrovTrial trial, double skill, uint32_t tries)
{
    trial.seed += 7919 * scores->len;
    g_autoptr(SkrovPractice) practice = skrov_practice_new(trial, (SkrovPilot){(float)skill, 1});
    g_auto(SkrovResults) results = skrov_practice_fly(practice, tries);
    SkrovScore score = skrov_score_new(skill, practice, &results);
    g_array_append_val(scores, score);
    return score;
}

static double get_log_odds(SkrovScore score)
{
    return log((score.landed + 0.5) / (score.tries - score.landed + 0.5));
}

typedef struct {
    double skill, error;
} Estimate;

/* Fits a straight line to the log odds of the scores near a guess. */
static Estimate fit(const GArray *scores, double guess, double least_slope)
{
    double total = 0;
    double x = 0;
    double y = 0;
    double xx = 0;
    double xy = 0;
    for (guint i = 0; i < scores->len; i++) {
        SkrovScore score = g_array_index(scores, SkrovScore, i);
        double off = score.skill - guess;
        double weight = (score.landed + 0.5) * (score.tries - score.landed + 0.5) /
                        (score.tries + 1) * exp(-off * off / (NEAR * NEAR));
        total += weight;
        x += weight * off;
        y += weight * get_log_odds(score);
        xx += weight * off * off;
        xy += weight * off * get_log_odds(score);
    }
    double slope = fmax((xy - x * y / total) / (xx - x * x / total + 1e-9), least_slope);
    return (Estimate){guess + (x - y / slope) / total, 1 / (slope * sqrt(total))};
}

static double close_in(GArray *scores, SkrovTrial trial, SkrovScore low, SkrovScore high,
                       uint32_t tries)
{
    double slope = (get_log_odds(high) - get_log_odds(low)) / (high.skill - low.skill);
    Estimate estimate = {low.skill - get_log_odds(low) / slope, INFINITY};
    for (int32_t i = 0;
         i < MOST_EXTRA_SCORES && estimate.error > WISHED_ERROR * sqrt((double)USUAL_TRIES / tries);
         i++) {
        add_score(scores, trial, estimate.skill, (tries + 1) / 2);
        estimate = fit(scores, estimate.skill, slope / 2);
        estimate.skill = CLAMP(estimate.skill, fmax(low.skill - 5, 0), fmin(high.skill + 5, 99));
    }
    return estimate.skill;
}

/* Where luck decides, every pilot may land just over half of its tries. Such a level is not easy:
 * from the expert's failing one try in five, it is at least moderate. */
static double find_least_difficulty(SkrovScore expert)
{
    double rate = get_rate(expert);
    double moderate = skrov_difficulty_bands[1].most + 1;
    return rate > 0.8 ? moderate * (0.9 - rate) / 0.1
                      : moderate + (expert.skill - moderate) * (0.8 - fmax(rate, 0.5)) / 0.3;
}

/* Of the best pilot who has any, up to a little above a skill. */
static SkrovLimit find_nearest_limit(const GArray *scores, double skill)
{
    SkrovScore nearest = {-1, .limit = SKROV_LIMIT_WALLS};
    for (guint i = 0; i < scores->len; i++) {
        SkrovScore score = g_array_index(scores, SkrovScore, i);
        if (score.limit && score.skill > nearest.skill && score.skill < skill + NEAR)
            nearest = score;
    }
    return nearest.limit;
}

SkrovRating skrov_difficulty_find(SkrovTrial trial, const SkrovScore *scores, size_t count)
{
    g_autoptr(GArray) all =
        g_array_append_vals(g_array_new(FALSE, FALSE, sizeof *scores), scores, count);
    uint32_t tries = scores->tries;
    size_t able = 0;
    while (able < count && get_rate(scores[able]) < 0.5)
        able++;
    /* A pilot between two others takes one of their ways, and a clumsier one may need the first. */
    trial.only_ways =
        1U << scores[MIN(able, count - 1)].way | 1U << (able > 0 ? scores[able - 1].way : 0);
    SkrovScore low = able > 0 ? scores[able - 1] : add_score(all, trial, 0, (tries + 2) / 3);
    SkrovScore high = able < count ? scores[able] : add_score(all, trial, 100, tries);
    double skill = get_rate(low) >= 0.5   ? 0
                   : get_rate(high) < 0.5 ? 100
                                          : close_in(all, trial, low, high, tries);
    int32_t value = (int32_t)lround(fmax(skill, find_least_difficulty(scores[count - 1])));
    /* The clumsiest pilots fail in all sorts of ways, which says little of the level. */
    SkrovScore deciding = scores[able > 0 ? able - 1 : 0];
    if (able == 0 && !deciding.limit && value > skrov_difficulty_bands[0].most)
        deciding.limit = find_nearest_limit(all, skill);
    return (SkrovRating){value, deciding.limit, deciding.way};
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
