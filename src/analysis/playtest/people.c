#include "people.h"

#include "base/path.h"
#include "io/storage/file-set.h"
#include "level/settings/table.h"

SkrovRecordingFit skrov_recording_get_fit(const SkrovRecording *recording, const char *name,
                                          const char *hash)
{
    bool has_name = recording->level && skrov_names_match(recording->level, name);
    if (hash && recording->hash && g_ascii_strcasecmp(recording->hash, hash) == 0)
        return has_name ? SKROV_FIT_BOTH : SKROV_FIT_HASH;
    return has_name ? SKROV_FIT_NAME : SKROV_FIT_NONE;
}

static bool is_of_level(const SkrovRecording *recording, const char *name, const char *hash)
{
    return !recording->level || skrov_recording_get_fit(recording, name, hash) != SKROV_FIT_NONE;
}

static bool ends_as_recorded(const SkrovRecording *recording, const SkrovFlight *end)
{
    return (!recording->outcome ||
            g_ascii_strcasecmp(recording->outcome, skrov_outcome_name(end->outcome)) == 0) &&
           (!recording->ticks || g_ascii_strtoull(recording->ticks, NULL, 10) == end->ticks);
}

SkrovPeople *skrov_people_replay(const SkrovScene *scene, const GPtrArray *recordings,
                                 const char *name, const SkrovProgress *progress)
{

    g_autofree char *hash = skrov_level_dup_flight_hash(scene->level);
    g_autoptr(GPtrArray) own = g_ptr_array_new();
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    for (guint i = 0; i < recordings->len; i++)
        g_ptr_array_add(is_of_level(recordings->pdata[i], name, hash) ? own : others,
                        recordings->pdata[i]);
    g_autoptr(GPtrArray) flights = skrov_recordings_list_each_once(own);
    g_autoptr(GPtrArray) skipped = skrov_recordings_list_each_once(others);

    GPtrArray *kept = skrov_recordings_new();
    GArray *statuses = g_array_new(FALSE, FALSE, sizeof(SkrovRecordingStatus));
    GPtrArray *runs = g_ptr_array_new();

    for (guint i = 0; i < flights->len; i++) {
        const SkrovRecording *recording = flights->pdata[i];
        g_autoptr(SkrovRun) run = skrov_run_replay(scene, recording->keys, progress);
        SkrovRecordingStatus status = run && ends_as_recorded(recording, &run->end)
                                          ? SKROV_RECORDING_COUNTS
                                          : SKROV_RECORDING_ENDS_OTHERWISE;
        if (status == SKROV_RECORDING_COUNTS)
            g_ptr_array_add(runs, g_steal_pointer(&run));
        g_ptr_array_add(kept, skrov_recording_ref(recording));
        g_array_append_val(statuses, status);
    }
    uint32_t flagged = flights->len - runs->len;
    SkrovPeople *people = g_new(SkrovPeople, 1);
    *people = (SkrovPeople){kept, statuses, .skipped = skipped->len, .flagged = flagged,
                            .results = skrov_results_new(runs)};

    return people;
}

SkrovPeople *skrov_people_new(const SkrovPlaytest *playtest, const GPtrArray *recordings,
                              const char *name, SkrovProgress *progress, GError **error)
{
    g_autoptr(SkrovPeople) people =
        skrov_people_replay(playtest->scene, recordings, name, progress);
    g_autofree SkrovLikeness *likeness = g_new0(SkrovLikeness, 1);
    SkrovTrial trial = {playtest->ways, playtest->seed, progress};
    if (playtest->is_rated)
        skrov_likeness_add(likeness, trial, people->results.runs);
    people->has_pilot = likeness->flights > 0;
    if (people->has_pilot) {
        people->pilot = skrov_likeness_get_pilot(likeness);
        people->alike = skrov_playtest_fly(playtest, people->pilot, progress);
    }
    return skrov_progress_check(progress, error) ? g_steal_pointer(&people) : NULL;
}

void skrov_likeness_add_level(SkrovLikeness *likeness, const SkrovLevel *level, const char *name,
                              const GPtrArray *recordings, SkrovProgress *progress)
{
    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    g_autoptr(SkrovPeople) people = skrov_people_replay(scene, recordings, name, progress);
    g_autoptr(SkrovReach) reach =
        people->results.runs->len > 0 ? skrov_reach_new(scene, NULL, progress, NULL) : NULL;
    g_autoptr(SkrovWays) ways = reach ? skrov_ways_new(reach, progress, NULL) : NULL;
    if (ways)
        skrov_likeness_add(likeness, (SkrovTrial){ways, SKROV_PLAYTEST_SEED, progress},
                           people->results.runs);
}

void skrov_people_free(SkrovPeople *people)
{
    g_ptr_array_unref(people->recordings);
    g_array_unref(people->statuses);
    skrov_results_clear(&people->results);
    skrov_results_clear(&people->alike);
    g_free(people);
}

char *skrov_dup_recorded_name(const char *path)
{
    g_autoptr(SkrovFileSet) files = skrov_file_set_new(path);
    g_autofree char *name = skrov_file_set_dup_level_name(files);
    return skrov_printable(name);
}

const char *skrov_recording_status_describe(SkrovRecordingStatus status)
{
    return status == SKROV_RECORDING_COUNTS ? NULL : _("No longer ends as it did");
}

const char *skrov_flier_describe(SkrovFlier flier)
{
    return flier == SKROV_FLIER_DESIGNER ? _("You") : _("Testers");
}
