#include "formats/format.h"
#include "io/flights/recording.h"
#include "io/journal/export-journal.h"

SkrovExportRequest *skrov_export_request_new(void)
{
    SkrovExportRequest *request = g_new(SkrovExportRequest, 1);
    *request =
        (SkrovExportRequest){.tolerance = SKROV_USUAL_TOLERANCE,
                             .page.attempts = skrov_recordings_new(),
                             .unsaved = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                                              (GDestroyNotify)skrov_level_free),
                             .preset = -1,
                             .guard = skrov_output_guard_new()};
    return request;
}

void skrov_export_request_free(SkrovExportRequest *request)
{
    g_free(request->output);
    g_ptr_array_unref(request->page.attempts);
    g_free(request->page.flights);
    g_clear_pointer(&request->pack, skrov_pack_free);
    g_clear_pointer(&request->level, skrov_level_free);
    g_free(request->path);
    g_free(request->name);
    g_hash_table_unref(request->unsaved);
    g_clear_pointer(&request->game, skrov_game_unref);
    g_clear_pointer(&request->ship, skrov_sprite_unref);
    skrov_output_guard_free(request->guard);
    g_free(request);
}

void skrov_export_plan_free(SkrovExportPlan *plan)
{
    g_ptr_array_unref(plan->written);
    g_ptr_array_unref(plan->removed);
    g_ptr_array_unref(plan->foreign);
    g_ptr_array_unref(plan->warnings);
    g_free(plan);
}

bool skrov_export_goes_to_folder(const SkrovExporter *exporter, bool is_pack)
{
    return exporter->output == SKROV_OUTPUT_FOLDER ||
           (exporter->output == SKROV_OUTPUT_FILE_EACH && is_pack);
}

const char *skrov_export_get_kind(const SkrovExport *export)
{
    const SkrovExportRequest *request = export->request;
    if (request->exporter != &skrov_exporter_folder)
        return request->exporter->id;
    /* A folder's files belong together, so one pack's copy is not another's to replace. */
    const char *source = skrov_export_request_get_source(request);
    g_autofree char *name = g_path_get_basename(source ? source : request->name);
    g_autofree char *kind = g_strconcat(request->exporter->id, ":", name, NULL);
    return g_intern_string(kind);
}

static void add_to_plan(SkrovExport *export, GPtrArray *paths, SkrovOutput output)
{
    g_ptr_array_add(paths, g_strdup(output.path));
    output.path = paths->pdata[paths->len - 1];
    output.source = NULL;
    output.has_its_level = export->request->exporter->output == SKROV_OUTPUT_FOLDER;
    g_array_append_val(export->outputs, output);
}

bool skrov_export_put(SkrovExport *export, SkrovOutput output, SkrovWriteFunc write,
                      gconstpointer data, GError **error)
{
    if (!skrov_progress_check(export->progress, error) ||
        (export->files && !skrov_output_set_put(export->files, output, write, data, error)))
        return false;
    add_to_plan(export, export->plan->written, output);
    return true;
}

static bool write_copy(FILE *file, const char *path, gconstpointer source, GError **error)
{
    g_autoptr(GBytes) bytes = skrov_file_read(source, G_MAXINT, _("the file is too large"), error);
    return bytes && skrov_write_bytes(file, path, bytes, error);
}

bool skrov_export_copy(SkrovExport *export, SkrovOutput output, const char *original,
                       GError **error)
{
    return skrov_export_put(export, output, write_copy, original, error);
}

bool skrov_export_writes(const SkrovExport *export, const char *path)
{
    const GPtrArray *written = export->plan->written;
    g_autofree char *name = g_path_get_basename(path);
    for (guint i = 0; i < written->len; i++) {
        g_autofree char *other = g_path_get_basename(written->pdata[i]);
        if (skrov_names_match(other, name) && skrov_os_same_file(written->pdata[i], path))
            return true;
    }
    return false;
}

void skrov_export_remove(SkrovExport *export, SkrovOutput output)
{
    if (!skrov_file_exists(output.path) || skrov_export_writes(export, output.path))
        return;
    if (export->files)
        skrov_output_set_remove(export->files, output.path);
    add_to_plan(export, export->plan->removed, output);
}

void skrov_export_warn(SkrovExport *export, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_ptr_array_add(export->plan->warnings, skrov_printable(text));
}

static bool check_outputs(const SkrovExport *export, GError **error)
{
    SkrovOutputGuard *guard = export->request->guard;
    skrov_output_guard_begin(guard, export->folder);
    for (guint i = 0; i < export->outputs->len; i++) {
        SkrovOutput output = g_array_index(export->outputs, SkrovOutput, i);
        if (!skrov_output_guard_add_output(guard, output, SKROV_FILE_ROLE_OTHER, error) ||
            !skrov_file_check_replaceable(output.path, error))
            return false;
    }
    const GPtrArray *foreign = skrov_output_guard_get_foreign(guard);
    for (guint i = 0; i < foreign->len; i++)
        g_ptr_array_add(export->plan->foreign, g_strdup(foreign->pdata[i]));
    return true;
}

/* Without `files` nothing is written. */
static SkrovExportPlan *run(const SkrovExportRequest *request, const char *folder,
                            SkrovOutputSet *files, SkrovProgress *progress, GError **error)
{
    g_autoptr(SkrovExportPlan) plan = g_new(SkrovExportPlan, 1);
    *plan = (SkrovExportPlan){
        g_ptr_array_new_with_free_func(g_free), g_ptr_array_new_with_free_func(g_free),
        g_ptr_array_new_with_free_func(g_free), g_ptr_array_new_with_free_func(g_free)};
    g_autoptr(SkrovOutputRecord) record = skrov_output_record_read(folder);
    g_autoptr(GArray) outputs = g_array_new(FALSE, FALSE, sizeof(SkrovOutput));
    SkrovProgress part = skrov_progress_quiet(progress);
    SkrovExport export = {request, &part, progress, plan, folder, record, files, outputs};
    return request->exporter->run(&export, error) && check_outputs(&export, error) &&
                   skrov_progress_check(progress, error)
               ? g_steal_pointer(&plan)
               : NULL;
}

static char *find_folder(const SkrovExportRequest *request, GError **error)
{
    const SkrovExporter *exporter = request->exporter;
    if (!skrov_export_goes_to_folder(exporter, request->pack))
        return g_path_get_dirname(request->output);
    if (skrov_file_exists(request->output) && !skrov_path_is_folder(request->output)) {
        skrov_fail(error, SKROV_ERROR_INVALID, request->output,
                   _("this is a file, but the export needs a folder"));
        return NULL;
    }
    return exporter->find_folder ? exporter->find_folder(request->output, error)
                                 : g_strdup(request->output);
}

SkrovExportPlan *skrov_export_preview(const SkrovExportRequest *request, SkrovProgress *progress,
                                      GError **error)
{
    if (request->pack && request->pack->paths->len == 0) {
        skrov_fail(error, SKROV_ERROR_INVALID, request->pack->path, _("the pack has no levels"));
        return NULL;
    }
    skrov_output_guard_add_file(request->guard, request->pack ? request->pack->path : NULL,
                                SKROV_FILE_ROLE_OTHER);
    g_autofree char *folder = find_folder(request, error);
    g_autoptr(GPtrArray) notices = g_ptr_array_new_with_free_func(g_free);
    SkrovExportPlan *plan = folder && skrov_export_journal_finish(folder, notices, progress, error)
                                ? run(request, folder, NULL, progress, error)
                                : NULL;
    if (plan)
        g_ptr_array_extend_and_steal(plan->warnings, g_steal_pointer(&notices));
    return plan;
}

SkrovExportPlan *skrov_export_write(const SkrovExportRequest *request, SkrovProgress *progress,
                                    GError **error)
{
    g_autoptr(SkrovExportPlan) preview = skrov_export_preview(request, progress, error);
    g_autofree char *folder = preview && skrov_output_guard_end(request->guard, error)
                                  ? find_folder(request, error)
                                  : NULL;
    g_autoptr(SkrovOutputSet) files = folder ? skrov_output_set_new(folder, progress, error) : NULL;
    g_autoptr(SkrovExportPlan) plan = files ? run(request, folder, files, progress, error) : NULL;
    if (!plan || !skrov_output_guard_end(request->guard, error) ||
        !skrov_output_set_commit(files, error))
        return NULL;
    /* Only the preview looks for what to warn of. */
    g_ptr_array_unref(plan->warnings);
    plan->warnings = g_ptr_array_ref(preview->warnings);
    return g_steal_pointer(&plan);
}
