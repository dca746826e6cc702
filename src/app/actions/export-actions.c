#include "app/dialogs/export-dialog.h"
#include "groups.h"
#include "session/open-files.h"
#include "session/preferences.h"

/* Of the level as it is in the window, saved or not. */
static SkrovExportRequest *new_request(gpointer actions)
{
    SkrovDocument *document = skrov_actions_get_document(actions);
    const SkrovDiskState *disk = skrov_document_get_disk_state(document);
    SkrovExportRequest *request = skrov_export_request_new();
    request->level = skrov_document_dup_committed(document);
    request->path = disk ? g_strdup(disk->path) : NULL;
    request->name = skrov_level_file_dup_stem(skrov_document_get_title(document));
    skrov_output_guard_free(request->guard);
    request->guard = skrov_session_new_guard(skrov_actions_get_session(actions));
    return request;
}

static void export(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    skrov_actions_focus_canvas(actions);
    skrov_show_export_dialog(skrov_actions_get_window(actions),
                             skrov_actions_get_preferences(actions),
                             skrov_actions_get_session(actions), new_request, actions);
}

static void exported(gpointer actions, gpointer request, gpointer plan, const GError *error)
{
    g_autofree char *name = skrov_printable_basename(((const SkrovExportRequest *)request)->output);
    if (skrov_report_export(skrov_actions_get_window(actions), plan, error))
        skrov_session_show_notice(skrov_actions_get_session(actions), _("Exported to %s"), name);
}

static void export_again(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    /* It counts as an edit, so that a second one, or closing the window, waits for it. */
    static const SkrovJobKind kind = {skrov_export_work, exported,
                                      (GDestroyNotify)skrov_export_request_free,
                                      (GDestroyNotify)skrov_export_plan_free, .is_edit = true};
    skrov_actions_focus_canvas(actions);
    g_autoptr(SkrovExportRequest) request = new_request(actions);
    if (skrov_preferences_recall_export(skrov_actions_get_preferences(actions), request))
        skrov_session_run(skrov_actions_get_session(actions), _("Exporting"), &kind,
                          g_steal_pointer(&request), actions);
    else
        export(action, parameter, actions);
}

void skrov_export_actions_install(SkrovActions *actions)
{
    static const GActionEntry entries[] = {{"export", export}, {"export-again", export_again}};
    skrov_actions_add(actions, entries, G_N_ELEMENTS(entries));
}
