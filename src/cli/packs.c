#include "packs.h"

SkrovPack *skrov_call_load_pack(const SkrovCall *call, const char *path, GError **error)
{
    /* The options are tried here, so that a slip in one is not blamed on every level. */
    g_autoptr(SkrovLevel) model = skrov_level_new_model(NULL, SKROV_FORM_SINGLE);
    g_autoptr(SkrovPack) pack =
        skrov_call_apply_settings(call, model, error) ? skrov_pack_load(path, error) : NULL;
    if (pack && pack->paths->len == 0) {
        skrov_fail(error, SKROV_ERROR_INVALID, path, _("the pack has no levels"));
        return NULL;
    }
    return g_steal_pointer(&pack);
}

SkrovLevel *skrov_call_load_pack_level(const SkrovCall *call, const char *path, GError **error)
{
    return skrov_pack_check_level(path, error) ? skrov_call_load_level(call, path, error) : NULL;
}

static SkrovLevel *load_as_told(const char *path, gconstpointer call)
{
    return skrov_call_load_level(call, path, NULL);
}

SkrovPackFlights skrov_call_describe_flights(const SkrovCall *call, const SkrovPack *pack,
                                             const GPtrArray *recordings)
{
    return (SkrovPackFlights){pack, recordings, load_as_told, call};
}
