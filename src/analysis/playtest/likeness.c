#include "likeness.h"

#define WIDEST_PACE 2.5 /* times the usual one, or a part of it */

#define USUAL_PACE_SPREAD 0.35 /* as a logarithm; it counts where pace makes little difference */

enum {
    FEW_FLIGHTS = 10,
    TRIES = 32, /* of each pilot that is flown; those between are interpolated */
    FLOWN_PACES = 5,
    STATIONS = 24,                            /* along the way, at which paths are compared */
    OTHER_ORDER = 4 * SKROV_POINTS_IN_A_UNIT, /* off the leg, when bound for another objective */
};

static const double flown_skills[] = {0, 12, 25, 50, 75, 100};
#define FLOWN_SKILLS G_N_ELEMENTS(flown_skills)

/* A try, as it passed each station. */
typedef struct {
    float ticks[STATIONS], across[STATIONS];
    int32_t count; /* of the stations that it got to */
    float astray;  /* its mean distance from the leg */
} Passage;

static Passage follow(const SkrovRun *run, const SkrovLeg *leg)
{
    Passage passage = {0};
    int32_t point = 0;
    /* From an objective the flight goes on, and may well come past here again. */
    int32_t last =
        leg->objective == SKROV_NO_OBJECT ? leg->count : leg->count - SKROV_APPROACH_POINTS;
    for (guint i = 0; i < run->poses->len && point < last; i++) {
        SkrovVector at = g_array_index(run->poses, SkrovRunPose, i).position;
        point = skrov_leg_find_nearest(leg, point, at);
        const SkrovLegPoint *nearest = &leg->points[point];
        SkrovVector off = vector_subtract(at, nearest->position);
        if (leg->objective != SKROV_NO_OBJECT && vector_length(off) > OTHER_ORDER * leg->spacing)
            return (Passage){.astray = vector_length(off)};
        passage.astray += vector_length(off) / (float)run->poses->len;
        for (; passage.count < point * (STATIONS + 1) / leg->count; passage.count++) {
            passage.ticks[passage.count] = (float)(i * SKROV_RUN_POSE_TICKS);
            passage.across[passage.count] =
                vector_dot(off, vector_normal(nearest->direction)) / nearest->room;
        }
    }
    return passage;
}

/* The share of a way's objectives that a run does not come to in that order. */
static float measure_disorder(const SkrovChart *chart, const SkrovWay *way, const SkrovRun *run)
{
    guint leg = 0;
    for (guint i = 0; i < run->poses->len && leg < way->legs->len; i++) {
        SkrovVector at = g_array_index(run->poses, SkrovRunPose, i).position;
        leg += vector_distance(at, skrov_leg_get_end(way->legs->pdata[leg])->position) <
               2 * chart->unit;
    }
    return 1 - (float)leg / (float)way->legs->len;
}

static guint find_way(const SkrovWays *ways, const SkrovRun *run)
{
    guint nearest = 0;
    float least = INFINITY;
    for (guint way = 0; way < ways->list->len; way++) {
        float astray = follow(run, skrov_ways_get_first_leg(ways, way)).astray;
        if (ways->chart->scene->has_roles)
            astray +=
                20 * ways->chart->unit * measure_disorder(ways->chart, ways->list->pdata[way], run);
        nearest = astray < least ? way : nearest;
        least = fminf(least, astray);
    }
    return nearest;
}

/* The runs that take the commonest way. The array borrows them. */
static GPtrArray *list_on_commonest_way(const SkrovWays *ways, const GPtrArray *runs,
                                        guint *commonest)
{
    g_autoptr(GPtrArray) groups = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    while (groups->len < ways->list->len)
        g_ptr_array_add(groups, g_ptr_array_new());
    *commonest = 0;
    for (guint i = 0; i < runs->len; i++) {
        guint way = find_way(ways, runs->pdata[i]);
        g_ptr_array_add(groups->pdata[way], runs->pdata[i]);
        if (((GPtrArray *)groups->pdata[way])->len > ((GPtrArray *)groups->pdata[*commonest])->len)
            *commonest = way;
    }
    return g_ptr_array_ref(groups->pdata[*commonest]);
}

typedef struct {
    double count, sum, squares;
} Tally;

static void tally_add(Tally *tally, double value)
{
    *tally = (Tally){tally->count + 1, tally->sum + value, tally->squares + value * value};
}

static double tally_get_mean(Tally tally)
{
    return tally.sum / fmax(tally.count, 1);
}

/* What a group of tries is like. */
enum {
    LANDING,  /* 1 for a landing, and otherwise 0 */
    SLOWNESS, /* the logarithm of the ticks from one station to the next */
    SCATTER,  /* the logarithm of how far it is from the group's mean path */
    N_TRAITS,
};

typedef struct {
    Tally traits[N_TRAITS];
} Style;

/* The logarithm of the ticks for a pixel, which does not depend on the order of the objectives. */
static void add_slowness_of_mission(Tally *slowness, const SkrovRun *run, float least_length)
{
    float length = 0;
    guint moving = 0;
    for (guint i = 1; i < run->poses->len; i++) {
        length += vector_distance(g_array_index(run->poses, SkrovRunPose, i).position,
                                  g_array_index(run->poses, SkrovRunPose, i - 1).position);
        moving += length > least_length / 4;
    }
    if (length > least_length)
        tally_add(slowness, log((double)moving * SKROV_RUN_POSE_TICKS / length));
}

static Style measure_style(const GPtrArray *runs, const SkrovLeg *leg)
{
    g_autofree Passage *passages = g_new(Passage, runs->len);
    Tally mean_path[STATIONS] = {0};
    for (guint i = 0; i < runs->len; i++) {
        passages[i] = follow(runs->pdata[i], leg);
        for (int32_t station = 0; station < passages[i].count; station++)
            tally_add(&mean_path[station], passages[i].across[station]);
    }
    Style style = {0};
    for (guint i = 0; i < runs->len; i++) {
        const Passage *passage = &passages[i];
        Tally off = {0};
        for (int32_t station = 0; station < passage->count; station++) {
            double count = mean_path[station].count;
            if (count > 2)
                tally_add(&off,
                          fabs(passage->across[station] - tally_get_mean(mean_path[station])) *
                              sqrt(count / (count - 1)));
        }
        tally_add(&style.traits[LANDING], skrov_run_has_landed(runs->pdata[i]));
        /* From the first station, since people may wait before they take off. */
        if (leg->objective != SKROV_NO_OBJECT)
            add_slowness_of_mission(&style.traits[SLOWNESS], runs->pdata[i],
                                    3 * SKROV_POINTS_IN_A_UNIT * leg->spacing);
        else if (passage->count > 3)
            tally_add(&style.traits[SLOWNESS],
                      log((passage->ticks[passage->count - 1] - passage->ticks[0] + 1) /
                          (double)(passage->count - 1)));
        if (off.count > 3)
            tally_add(&style.traits[SCATTER], log(tally_get_mean(off) + 1e-3));
    }
    return style;
}

/* `share` runs from the slowest pace at 0 to the fastest at 1. */
static double get_pace(double share)
{
    return pow(WIDEST_PACE, 2 * share - 1);
}

/* Between the pilots that were flown, a trait's tally is a mix of the nearest four, for one try. */
static Tally mix(Style flown[FLOWN_SKILLS][FLOWN_PACES], int32_t trait, double skill,
                 double pace_share)
{
    size_t row = 0;
    while (row + 2 < FLOWN_SKILLS && flown_skills[row + 1] <= skill)
        row++;
    size_t column = MIN((size_t)(pace_share * (FLOWN_PACES - 1)), FLOWN_PACES - 2);
    double down = (skill - flown_skills[row]) / (flown_skills[row + 1] - flown_skills[row]);
    double right = pace_share * (FLOWN_PACES - 1) - (double)column;
    Tally mixed = {0};
    for (size_t i = 0; i < 4; i++) {
        Tally corner = flown[row + i / 2][column + i % 2].traits[trait];
        double weight =
            (i / 2 ? down : 1 - down) * (i % 2 ? right : 1 - right) / fmax(corner.count, 1);
        double variance = corner.squares - corner.sum * tally_get_mean(corner);
        mixed = (Tally){mixed.count + weight * corner.count, mixed.sum + weight * corner.sum,
                        mixed.squares + weight * variance};
    }
    return mixed;
}

/* The negative log-likelihood of a trait, had such a pilot flown the tries. */
static double measure_mismatch(int32_t trait, Tally people, Tally pilot)
{
    if (people.count == 0)
        return 0;
    double mean = pilot.sum / fmax(pilot.count, 1e-9);
    if (trait == LANDING) {
        /* The pilot's own rate is known only from its few tries. */
        double rate = CLAMP(mean, 0.01, 0.99);
        return -(people.sum * log(rate) + (people.count - people.sum) * log(1 - rate)) * TRIES /
               (TRIES + people.count / 2);
    }
    double variance =
        (pilot.squares / fmax(pilot.count, 1e-9) + 0.003) * (1 / people.count + 0.5 / TRIES);
    double off = tally_get_mean(people) - mean;
    /* Heavy-tailed, since people may be unlike any pilot in some way. */
    return pilot.count < 0.01 ? 20 : 4 * log1p(off * off / variance / 7) + log(variance) / 2;
}

void skrov_likeness_add(SkrovLikeness *likeness, SkrovTrial trial, const GPtrArray *runs)
{
    if (runs->len == 0 || trial.ways->list->len == 0)
        return;
    guint way;
    g_autoptr(GPtrArray) alike = list_on_commonest_way(trial.ways, runs, &way);
    const SkrovLeg *leg = skrov_ways_get_first_leg(trial.ways, way);
    Style people = measure_style(alike, leg);
    Style flown[FLOWN_SKILLS][FLOWN_PACES];
    trial.only_ways = 1U << way;
    for (size_t i = 0; i < FLOWN_SKILLS * FLOWN_PACES; i++, trial.seed++) {
        SkrovPilot pilot = {(float)flown_skills[i / FLOWN_PACES],
                            (float)get_pace((double)(i % FLOWN_PACES) / (FLOWN_PACES - 1))};
        g_autoptr(SkrovPractice) practice = skrov_practice_new(trial, pilot);
        g_auto(SkrovResults) results = skrov_practice_fly(practice, TRIES);
        flown[i / FLOWN_PACES][i % FLOWN_PACES] = measure_style(results.runs, leg);
    }
    for (int32_t i = 0; i < SKROV_LIKENESS_SKILLS; i++) {
        for (int32_t j = 0; j < SKROV_LIKENESS_PACES; j++) {
            for (int32_t trait = 0; trait < N_TRAITS; trait++)
                likeness->mismatches[i][j] += (float)measure_mismatch(
                    trait, people.traits[trait],
                    mix(flown, trait, 100.0 * i / (SKROV_LIKENESS_SKILLS - 1),
                        (double)j / (SKROV_LIKENESS_PACES - 1)));
        }
    }
    likeness->flights += alike->len;
}

/* The mean of all pilots, each by its likelihood. What the flights cannot tell comes out as usual.
 */
SkrovPilot skrov_likeness_get_pilot(const SkrovLikeness *likeness)
{
    float least = INFINITY;
    for (int32_t i = 0; i < SKROV_LIKENESS_SKILLS; i++) {
        for (int32_t j = 0; j < SKROV_LIKENESS_PACES; j++)
            least = fminf(least, likeness->mismatches[i][j]);
    }
    double total = 0;
    double skill = 0;
    double pace = 0;
    for (int32_t i = 0; i < SKROV_LIKENESS_SKILLS; i++) {
        for (int32_t j = 0; j < SKROV_LIKENESS_PACES; j++) {
            double unusual =
                log(get_pace((double)j / (SKROV_LIKENESS_PACES - 1))) / USUAL_PACE_SPREAD;
            double weight = exp(least - likeness->mismatches[i][j] - unusual * unusual / 2);
            total += weight;
            skill += weight * 100 * i / (SKROV_LIKENESS_SKILLS - 1);
            pace += weight * j / (SKROV_LIKENESS_PACES - 1);
        }
    }
    return (SkrovPilot){(float)round(skill / total),
                        (float)(round(100 * get_pace(pace / total)) / 100),
                        likeness->flights < FEW_FLIGHTS};
}

char *skrov_pilot_describe(SkrovPilot pilot)
{
    return g_strdup_printf(pilot.is_guess
                               ? _("Perhaps like a pilot of skill %.0f, at %.0f %% of its usual "
                                   "pace; it takes more flights to tell")
                               : _("Like a pilot of skill %.0f, at %.0f %% of its usual pace"),
                           pilot.skill, 100 * pilot.pace);
}
