#include "formats/format.h"
#include "io/game-file.h"

#include <errno.h>
#include <glib/gstdio.h>

SkrovExportRequest *skrov_export_request_new(void)
{
    SkrovExportRequest *request = g_new(SkrovExportRequest, 1);
    *request = (SkrovExportRequest){
        .tolerance = SKROV_USUAL_TOLERANCE, .preset = -1, .guard = skrov_output_guard_new()};
    return request;
}

void skrov_export_request_free(SkrovExportRequest *request)
{
    g_free(request->output);
    g_clear_pointer(&request->pack, skrov_pack_free);
    g_clear_pointer(&request->level, skrov_level_free);
    g_free(request->path);
    g_free(request->name);
    g_clear_pointer(&request->game, skrov_game_unref);
    g_clear_pointer(&request->ship, skrov_sprite_unref);
    skrov_output_guard_free(request->guard);
    g_free(request);
}

void skrov_export_plan_free(SkrovExportPlan *plan)
{
    g_ptr_array_unref(plan->written);
    g_ptr_array_unref(plan->removed);
    g_ptr_array_unref(plan->warnings);
    g_free(plan);
}

bool skrov_export_goes_to_folder(const SkrovExporter *exporter, bool is_pack)
{
    return exporter->output == SKROV_OUTPUT_FOLDER ||
           (exporter->output == SKROV_OUTPUT_FILE_EACH && is_pack);
}

static bool make_folders(SkrovExport *export, const char *file, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(file);
    guint outermost = export->new_folders->len;
    for (char *missing = folder; !skrov_file_exists(missing);
         missing = export->new_folders->pdata[outermost]) {
        char *parent = g_path_get_dirname(missing);
        g_ptr_array_insert(export->new_folders, (gint)outermost, parent);
    }
    if (outermost == export->new_folders->len)
        return true;
    /* The first is the one that is there already. */
    g_ptr_array_remove_index(export->new_folders, outermost);
    g_ptr_array_add(export->new_folders, g_strdup(folder));
    return g_mkdir_with_parents(folder, 0777) == 0 ||
           skrov_fail_errno(error, folder, _("cannot write"), errno);
}

bool skrov_export_put(SkrovExport *export, const char *path, SkrovWriteFunc write,
                      gconstpointer data, GError **error)
{
    if (!skrov_progress_check(export->progress, error))
        return false;
    if (export->writes) {
        g_autoptr(SkrovDraft) draft = make_folders(export, path, error)
                                          ? skrov_draft_new(path, path, export->progress, error)
                                          : NULL;
        if (!draft || !skrov_draft_write(draft, write, data, error))
            return false;
        /* A pack has more files than a process may keep open. */
        skrov_draft_keep(draft);
    }
    g_ptr_array_add(export->plan->written, g_strdup(path));
    return true;
}

static bool write_copy(FILE *file, const char *path, gconstpointer source, GError **error)
{
    g_autoptr(GBytes) bytes = skrov_file_read(source, G_MAXINT, _("the file is too large"), error);
    return bytes && skrov_write_bytes(file, path, bytes, error);
}

bool skrov_export_copy(SkrovExport *export, const char *path, const char *source, GError **error)
{
    return skrov_export_put(export, path, write_copy, source, error);
}

void skrov_export_remove(SkrovExport *export, const char *path)
{
    if (skrov_file_exists(path))
        g_ptr_array_add(export->plan->removed, g_strdup(path));
}

void skrov_export_warn(SkrovExport *export, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_ptr_array_add(export->plan->warnings, skrov_printable(text));
}

static bool check_outputs(const SkrovExportRequest *request, const GPtrArray *paths, GError **error)
{
    for (guint i = 0; i < paths->len; i++) {
        if (!skrov_output_guard_check(request->guard, paths->pdata[i], SKROV_ROLE_OTHER, error) ||
            !skrov_file_check_replaceable(paths->pdata[i], error))
            return false;
    }
    return true;
}

static bool publish(const SkrovExportPlan *plan, GError **error)
{
    for (guint i = 0; i < plan->written->len; i++) {
        if (!skrov_draft_publish_abandoned(plan->written->pdata[i], error))
            return false;
    }
    for (guint i = 0; i < plan->removed->len; i++) {
        if (!skrov_file_remove(plan->removed->pdata[i], error))
            return false;
    }
    return true;
}

static SkrovExportPlan *run(const SkrovExportRequest *request, bool writes, SkrovProgress *progress,
                            GError **error)
{
    g_autoptr(SkrovExportPlan) plan = g_new(SkrovExportPlan, 1);
    *plan = (SkrovExportPlan){g_ptr_array_new_with_free_func(g_free),
                              g_ptr_array_new_with_free_func(g_free),
                              g_ptr_array_new_with_free_func(g_free)};
    g_autoptr(GHashTable) names = skrov_taken_names_new();
    g_autoptr(GPtrArray) new_folders = g_ptr_array_new_with_free_func(g_free);
    SkrovProgress part = skrov_progress_quiet(progress);
    SkrovExport export = {request, &part, progress, plan, writes, names, new_folders};
    if (request->exporter->run(&export, error) && check_outputs(request, plan->written, error) &&
        check_outputs(request, plan->removed, error) && skrov_progress_check(progress, error) &&
        (!writes || publish(plan, error)))
        return g_steal_pointer(&plan);
    for (guint i = 0; writes && i < plan->written->len; i++)
        skrov_draft_remove_abandoned(plan->written->pdata[i]);
    for (guint i = new_folders->len; i-- > 0;)
        g_rmdir(new_folders->pdata[i]);
    return NULL;
}

/* Any file with such a name is someone's work, whether or not this export reads it. */
static bool is_level_file(const char *path)
{
    static const char *const endings[] = {
        ".png",           ".lev", ".keys", ".flights", SKROV_SETTINGS_ENDING, SKROV_PACK_ENDING,
        SKROV_GAME_ENDING};
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++) {
        if (skrov_path_ends_with(path, endings[i]))
            return skrov_file_exists(path);
    }
    return false;
}

SkrovExportPlan *skrov_export_preview(const SkrovExportRequest *request, SkrovProgress *progress,
                                      GError **error)
{
    if (request->pack && request->pack->paths->len == 0) {
        skrov_fail(error, SKROV_ERROR_INVALID, request->pack->path, _("the pack has no levels"));
        return NULL;
    }
    if (skrov_export_goes_to_folder(request->exporter, request->pack) &&
        skrov_file_exists(request->output) && !g_file_test(request->output, G_FILE_TEST_IS_DIR)) {
        skrov_fail(error, SKROV_ERROR_INVALID, request->output,
                   _("this is a file, but the export needs a folder"));
        return NULL;
    }
    skrov_output_guard_add_file(request->guard, request->pack ? request->pack->path : NULL,
                                SKROV_ROLE_OTHER);
    g_autoptr(SkrovExportPlan) plan = run(request, false, progress, error);
    if (!plan || !is_level_file(request->output) ||
        g_file_test(request->output, G_FILE_TEST_IS_DIR))
        return g_steal_pointer(&plan);
    skrov_fail(error, SKROV_ERROR_INVALID, request->output,
               _("an export does not replace a level, a pack or a replay; choose another name"));
    return NULL;
}

SkrovExportPlan *skrov_export_write(const SkrovExportRequest *request, SkrovProgress *progress,
                                    GError **error)
{
    g_autoptr(SkrovExportPlan) preview = skrov_export_preview(request, progress, error);
    return preview ? run(request, true, progress, error) : NULL;
}
