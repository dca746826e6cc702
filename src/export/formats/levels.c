/* Hands an exporter the levels of its request. */
#include "format.h"

guint skrov_export_count_levels(const SkrovExport *export)
{
    return export->request->pack ? export->request->pack->paths->len : 1;
}

static SkrovLevel *load_level(const SkrovExport *export, const char *path, GError **error)
{
    const SkrovExportRequest *request = export->request;
    const SkrovLevel *open =
        request->pack ? g_hash_table_lookup(request->unsaved, path) : request->level;
    if (open)
        return skrov_level_copy(open);
    g_autoptr(SkrovDiskState) disk =
        skrov_pack_load_level(path, request->game, export->progress, error);
    if (!disk)
        return NULL;
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(disk->level->settings);
    if (request->ship)
        skrov_settings_set_ship(settings, request->ship);
    if (request->preset >= 0)
        skrov_settings_set_preset(settings, (SkrovPreset)request->preset);
    skrov_level_set_settings(disk->level, settings);
    return g_steal_pointer(&disk->level);
}

/* `given` is NULL unless the level is one of a pack. */
static bool visit_level(SkrovExport *export, guint index, const SkrovLevelName *given,
                        SkrovExportLevelFunc visit, gpointer data, GError **error)
{
    const SkrovExportRequest *request = export->request;
    const char *path = request->pack ? request->pack->paths->pdata[index] : request->path;
    g_autoptr(SkrovLevel) level = load_level(export, path, error);
    if (!level)
        return false;
    const char *label = path ? path : request->name;
    const SkrovGame *game = skrov_level_get_game(level);
    if (game->problem)
        return skrov_fail(error, SKROV_ERROR_INVALID, label,
                          _("What the pixels mean is not known without the game’s profile. %s"),
                          game->problem);
    g_autoptr(SkrovFileSet) files =
        path ? skrov_file_set_new_for_game(path, game->id ? game : NULL) : NULL;
    if (!export->files && files)
        skrov_output_guard_add_level(request->guard, files);
    if (!export->files)
        skrov_output_guard_add_settings(request->guard, level->settings);
    g_autofree char *own_name =
        files ? skrov_file_set_dup_level_name(files) : g_strdup(request->name);
    g_autofree char *printable = skrov_printable(own_name);
    if (request->pack && !export->files && g_hash_table_contains(request->unsaved, path))
        skrov_export_warn(
            export, _("%s goes with its unsaved edits, which the pack’s list has not checked"),
            printable);
    SkrovExportLevel source = {export,
                               index,
                               level,
                               files,
                               printable,
                               given ? given->name : printable,
                               given ? given->source : NULL,
                               label};
    g_autofree char *file = g_strconcat(source.name, request->exporter->suffix, NULL);
    g_autofree char *output =
        request->pack ? skrov_path_join(request->output, file) : g_strdup(request->output);
    source.output = output;
    return visit(&source, data, error);
}

bool skrov_export_each_level(SkrovExport *export, SkrovExportLevelFunc visit, gpointer data,
                             GError **error)
{
    const float listing = 0.2F; /* of the work */
    guint count = skrov_export_count_levels(export);
    const SkrovExportRequest *request = export->request;
    g_autoptr(GArray) earlier =
        skrov_output_record_list(export->record, skrov_export_get_kind(export));
    g_autoptr(GArray) names =
        request->pack ? skrov_pack_name_levels(request->pack, request->game, earlier) : NULL;
    for (guint i = 0; i < count; i++) {
        float share = (float)i / (float)count;
        if (!skrov_progress_report(
                export->shown_progress,
                export->files ? listing + (1 - listing) * share : listing * share, error) ||
            !visit_level(export, i, names ? &g_array_index(names, SkrovLevelName, i) : NULL, visit,
                         data, error))
            return false;
    }
    return true;
}
