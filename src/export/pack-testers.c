#include "pack-testers.h"

static SkrovLevel *load(const SkrovPackFlights *flights, const char *path, SkrovProgress *progress)
{
    if (flights->load)
        return skrov_pack_check_level(path, NULL) ? flights->load(path, flights->data) : NULL;
    g_autoptr(SkrovDiskState) disk = skrov_pack_load_level(path, NULL, progress, NULL);
    return disk ? skrov_level_copy(disk->level) : NULL;
}

bool skrov_pack_find_testers_pilot(const SkrovPackFlights *flights, SkrovPilot *pilot,
                                   SkrovProgress *progress, GError **error)
{
    const GPtrArray *paths = flights->pack->paths;
    g_autofree SkrovLikeness *likeness = g_new0(SkrovLikeness, 1);
    SkrovProgress part = skrov_progress_quiet(progress);
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(SkrovLevel) level = load(flights, paths->pdata[i], &part);
        g_autofree char *name = skrov_dup_recorded_name(paths->pdata[i]);
        if (level)
            skrov_likeness_add_level(likeness, level, name, flights->recordings, &part);
        if (!skrov_progress_report(progress, (float)(i + 1) / (float)paths->len, error))
            return false;
    }
    if (likeness->flights == 0)
        return skrov_fail(error, SKROV_ERROR_INVALID, NULL,
                          _("none of the flights is of a level of this pack as it is now"));
    *pilot = skrov_likeness_get_pilot(likeness);
    return true;
}
