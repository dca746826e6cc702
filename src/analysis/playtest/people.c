#include "people.h"

#include "level/flight-hash.h"

enum {
    SKILL_STEP = 10,
    SAMPLED_SKILLS = 100 / SKILL_STEP + 1,
    SAMPLE_RUNS = 60,
};

typedef struct {
    double rate;
    double log_ticks; /* of the median landing; NAN with none */
} Sample;

/* The negative log-likelihood of the results, had a pilot like this flown them. */
static double measure_mismatch(const SkrovResults *results, Sample pilot)
{
    const double time_spread = 0.15; /* of one pilot's landings, as a share of their time */
    double rate = CLAMP(pilot.rate, 0.01, 0.99);
    double off = isnan(pilot.log_ticks)
                     ? 3
                     : (log(MAX(results->median_ticks, 1)) - pilot.log_ticks) / time_spread;
    /* Heavy-tailed, since people may be far slower or faster than any pilot. */
    return results->landed * (2 * log1p(off * off / 3) - log(rate)) -
           (results->runs->len - results->landed) * log(1 - rate);
}

static int32_t find_likest_skill(const SkrovPlaytest *playtest, const SkrovResults *results,
                                 SkrovProgress *progress)
{
    Sample samples[SAMPLED_SKILLS + 1] = {0};
    for (int32_t i = 0; i < SAMPLED_SKILLS; i++) {
        g_auto(SkrovResults) flown = skrov_results_fly(
            (SkrovBatch){playtest->route, playtest->seed, 0, SAMPLE_RUNS, progress},
            (float)(i * SKILL_STEP));
        samples[i] =
            (Sample){skrov_results_get_rate(&flown), flown.landed ? log(flown.median_ticks) : NAN};
    }
    int32_t likest = 0;
    double least = INFINITY;
    for (int32_t skill = 0; skill <= 100; skill++) {
        const Sample *low = &samples[skill / SKILL_STEP];
        double share = (double)(skill % SKILL_STEP) / SKILL_STEP;
        Sample between = {low->rate + (low[1].rate - low->rate) * share,
                          low->log_ticks + (low[1].log_ticks - low->log_ticks) * share};
        double mismatch = measure_mismatch(results, between);
        /* Someone who lands where no pilot does is at least as good as the best of them. */
        if (mismatch < least || (mismatch == least && results->landed > 0)) {
            least = mismatch;
            likest = skill;
        }
    }
    return likest;
}

static SkrovRecordingStatus judge_origin(const SkrovRecording *recording, const char *name,
                                         const char *hash)
{
    if (recording->hash && g_ascii_strcasecmp(recording->hash, hash) == 0)
        return SKROV_RECORDING_COUNTS;
    if (recording->level && !skrov_names_match(recording->level, name))
        return SKROV_RECORDING_OTHER_LEVEL;
    return recording->hash ? SKROV_RECORDING_OLDER_LEVEL : SKROV_RECORDING_COUNTS;
}

static bool ends_as_recorded(const SkrovRecording *recording, const SkrovFlight *end)
{
    return (!recording->outcome ||
            g_ascii_strcasecmp(recording->outcome, skrov_outcome_name(end->outcome)) == 0) &&
           (!recording->ticks || g_ascii_strtoull(recording->ticks, NULL, 10) == end->ticks);
}

SkrovPeople *skrov_people_new(const SkrovPlaytest *playtest, const GPtrArray *recordings,
                              const char *name, SkrovProgress *progress, GError **error)
{
    g_autoptr(SkrovPeople) people = g_new(SkrovPeople, 1);
    *people = (SkrovPeople){skrov_recordings_new(),
                            g_array_new(FALSE, FALSE, sizeof(SkrovRecordingStatus))};
    g_autofree char *hash = skrov_level_dup_flight_hash(playtest->scene->level);
    GPtrArray *runs = g_ptr_array_new();
    for (guint i = 0; i < recordings->len; i++) {
        const SkrovRecording *recording = recordings->pdata[i];
        SkrovRecordingStatus status = judge_origin(recording, name, hash);
        g_autoptr(SkrovRun) run = status == SKROV_RECORDING_COUNTS
                                      ? skrov_run_replay(playtest->scene, recording->keys, progress)
                                      : NULL;
        if (run && ends_as_recorded(recording, &run->end))
            g_ptr_array_add(runs, g_steal_pointer(&run));
        else if (run)
            status = SKROV_RECORDING_ENDS_OTHERWISE;
        people->skipped += status == SKROV_RECORDING_OTHER_LEVEL;
        g_ptr_array_add(people->recordings, skrov_recording_ref(recording));
        g_array_append_val(people->statuses, status);
    }
    people->flagged = recordings->len - runs->len - people->skipped;
    people->results = skrov_results_new(runs);
    people->skill = runs->len > 0 && playtest->has_goal
                        ? find_likest_skill(playtest, &people->results, progress)
                        : -1;
    return skrov_progress_check(progress, error) ? g_steal_pointer(&people) : NULL;
}

void skrov_people_free(SkrovPeople *people)
{
    g_ptr_array_unref(people->recordings);
    g_array_unref(people->statuses);
    skrov_results_clear(&people->results);
    g_free(people);
}

const char *skrov_recording_status_describe(SkrovRecordingStatus status)
{
    static const char *const texts[] = {
        [SKROV_RECORDING_OLDER_LEVEL] = N_("Made on another version of the level"),
        [SKROV_RECORDING_ENDS_OTHERWISE] = N_("No longer ends as it did"),
        [SKROV_RECORDING_OTHER_LEVEL] = N_("Made on another level"),
    };
    return texts[status] ? _(texts[status]) : NULL;
}

const char *skrov_flier_describe(SkrovFlier flier)
{
    return flier == SKROV_FLIER_DESIGNER ? _("You") : _("Testers");
}
