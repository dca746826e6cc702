/* Hands an exporter the levels of its request. */
#include "format.h"
#include "io/game-file.h"

GHashTable *skrov_taken_names_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

char *skrov_take_free_name(GHashTable *taken, const char *name, const char *ending)
{
    g_autofree char *stem = skrov_printable(name);
    if (skrov_path_ends_with(stem, ending))
        stem[strlen(stem) - strlen(ending)] = '\0';
    /* So that it is a name on Windows too, and cannot be taken for a built-in file. */
    g_strdelimit(stem, "/\\:*?\"<>|", '_');
    for (guint number = 1;; number++) {
        g_autofree char *free_name = number == 1 ? g_strconcat(stem, ending, NULL)
                                                 : g_strdup_printf("%s-%u%s", stem, number, ending);
        if (g_hash_table_add(taken, g_utf8_casefold(free_name, -1)))
            return g_steal_pointer(&free_name);
    }
}

guint skrov_export_count_levels(const SkrovExport *export)
{
    return export->request->pack ? export->request->pack->paths->len : 1;
}

static char *dup_level_name(const SkrovFileSet *files)
{
    const char *main = skrov_file_set_get_main(files);
    if (skrov_path_is_builtin(main))
        return g_strdup(main + strlen(SKROV_BUILTIN_PREFIX));
    if (!files->game) {
        g_autofree char *name = g_path_get_basename(main);
        return skrov_level_file_dup_stem(name);
    }
    if (!strstr(files->game->patterns[SKROV_LAYER_ART], SKROV_NAME_FIELD)) {
        g_autofree char *folder = skrov_path_resolve(files->folder);
        return g_path_get_basename(folder);
    }
    char *name = g_path_get_basename(files->paths[SKROV_PART_SETTINGS]);
    name[strlen(name) - strlen(SKROV_SETTINGS_ENDING)] = '\0';
    return name;
}

static SkrovLevel *load_level(const SkrovExport *export, const char *path, GError **error)
{
    const SkrovExportRequest *request = export->request;
    if (!request->pack)
        return skrov_level_copy(request->level);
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

static bool visit_level(SkrovExport *export, guint index, SkrovExportLevelFunc visit, gpointer data,
                        GError **error)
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
    if (!export->writes && files)
        skrov_output_guard_add_level(request->guard, files);
    if (!export->writes)
        skrov_output_guard_add_settings(request->guard, level->settings);
    g_autofree char *own_name = files ? dup_level_name(files) : g_strdup(request->name);
    g_autofree char *name = skrov_take_free_name(export->names, own_name, "");
    g_autofree char *file = g_strconcat(name, request->exporter->suffix, NULL);
    g_autofree char *output =
        request->pack ? g_build_filename(request->output, file, NULL) : g_strdup(request->output);
    return visit(&(SkrovExportLevel){export, index, level, files, name, label, output}, data,
                 error);
}

bool skrov_export_each_level(SkrovExport *export, SkrovExportLevelFunc visit, gpointer data,
                             GError **error)
{
    const float listing = 0.2F; /* of the work */
    guint count = skrov_export_count_levels(export);
    g_hash_table_remove_all(export->names);
    for (guint i = 0; i < count; i++) {
        float share = (float)i / (float)count;
        if (!skrov_progress_report(
                export->shown_progress,
                export->writes ? listing + (1 - listing) * share : listing * share, error) ||
            !visit_level(export, i, visit, data, error))
            return false;
    }
    return true;
}
