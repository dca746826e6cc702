#include "pack-testers.h"

#include "level/settings/table.h"

static SkrovLevel *load(const SkrovPackFlights *flights, const char *path, SkrovProgress *progress)
{
    if (flights->load)
        return skrov_pack_check_level(path, NULL) ? flights->load(path, flights->data) : NULL;
    g_autoptr(SkrovDiskState) disk = skrov_pack_load_level(path, NULL, progress, NULL);
    return disk ? skrov_level_copy(disk->level) : NULL;
}

/* The level that fits a recording best so far. */
typedef struct {
    SkrovRecordingFit fit;
    guint level;
} Match;

static void match_level(const SkrovPackFlights *flights, guint index, Match *matches,
                        SkrovProgress *progress)
{
    const char *path = flights->pack->paths->pdata[index];
    g_autoptr(SkrovLevel) level = load(flights, path, progress);
    g_autofree char *hash = level ? skrov_level_dup_flight_hash(level) : NULL;
    g_autofree char *name = skrov_dup_recorded_name(path);
    for (guint i = 0; i < flights->recordings->len; i++) {
        SkrovRecordingFit fit = skrov_recording_get_fit(flights->recordings->pdata[i], name, hash);
        if (fit > matches[i].fit)
            matches[i] = (Match){fit, index};
    }
}

static bool sort_by_level(SkrovPackTesters *testers, const SkrovPackFlights *flights,
                          SkrovProgress *progress, GError **error)
{
    g_autofree Match *matches = g_new0(Match, flights->recordings->len);
    SkrovProgress part = skrov_progress_quiet(progress);
    for (guint i = 0; i < flights->pack->paths->len; i++) {
        match_level(flights, i, matches, &part);
        g_ptr_array_add(testers->by_level, skrov_recordings_new());
        if (!skrov_progress_check(progress, error))
            return false;
    }
    g_autoptr(GPtrArray) strays = g_ptr_array_new();
    for (guint i = 0; i < flights->recordings->len; i++) {
        SkrovRecording *recording = flights->recordings->pdata[i];
        if (matches[i].fit == SKROV_FIT_NONE)
            g_ptr_array_add(strays, recording);
        else
            g_ptr_array_add(testers->by_level->pdata[matches[i].level],
                            skrov_recording_ref(recording));
    }
    g_autoptr(GPtrArray) skipped = skrov_recordings_list_each_once(strays);
    testers->skipped = skipped->len;
    return true;
}

/* Each level is loaded again, since a whole pack need not fit in memory. */
bool skrov_pack_testers_find_pilot(SkrovPackTesters *testers, const SkrovPackFlights *flights,
                                   SkrovProgress *progress, GError **error)
{
    const GPtrArray *paths = flights->pack->paths;
    g_autofree SkrovLikeness *likeness = g_new0(SkrovLikeness, 1);
    SkrovProgress part = skrov_progress_quiet(progress);
    for (guint i = 0; i < paths->len; i++) {
        const GPtrArray *own = testers->by_level->pdata[i];
        g_autoptr(SkrovLevel) level = own->len > 0 ? load(flights, paths->pdata[i], &part) : NULL;
        g_autofree char *name = skrov_dup_recorded_name(paths->pdata[i]);
        if (level)
            skrov_likeness_add_level(likeness, level, name, own, &part);
        if (!skrov_progress_report(progress, (float)(i + 1) / (float)paths->len, error))
            return false;
    }
    testers->has_pilot = likeness->flights > 0;
    if (testers->has_pilot)
        testers->pilot = skrov_likeness_get_pilot(likeness);
    return true;
}

SkrovPackTesters *skrov_pack_testers_new_sorted(const SkrovPackFlights *flights,
                                                SkrovProgress *progress, GError **error)
{
    g_autoptr(SkrovPackTesters) testers = g_new0(SkrovPackTesters, 1);
    testers->by_level = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    return sort_by_level(testers, flights, progress, error) ? g_steal_pointer(&testers) : NULL;
}

SkrovPackTesters *skrov_pack_testers_new(const SkrovPackFlights *flights, SkrovProgress *progress,
                                         GError **error)
{
    g_autoptr(SkrovPackTesters) testers = skrov_pack_testers_new_sorted(flights, progress, error);
    return testers && skrov_pack_testers_find_pilot(testers, flights, progress, error)
               ? g_steal_pointer(&testers)
               : NULL;
}

void skrov_pack_testers_free(SkrovPackTesters *testers)
{
    g_ptr_array_unref(testers->by_level);
    g_free(testers);
}

bool skrov_pack_testers_check(const SkrovPackTesters *testers, GError **error)
{
    return testers->has_pilot ||
           skrov_fail(error, SKROV_ERROR_INVALID, NULL,
                      _("none of the flights is of a level of this pack as it is now"));
}
