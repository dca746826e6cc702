#include "app/dialogs/export-dialog.h"
#include "app/dialogs/export-run.h"
#include "groups.h"
#include "session/files/open-files.h"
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
    SkrovPlaytestRunner *runner =
        skrov_session_get_playtest_runner(skrov_actions_get_session(actions));
    skrov_recordings_add_all(request->page.attempts,
                             skrov_playtest_runner_get_recordings(runner, SKROV_FLIER_DESIGNER));
    skrov_session_lend_to_export(skrov_actions_get_session(actions), request);
    return request;
}

static void export(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    skrov_actions_focus_canvas(actions);
    skrov_show_export_dialog(skrov_actions_get_window(actions),
                             skrov_actions_get_preferences(actions),
                             skrov_actions_get_session(actions), new_request, actions);
}

static void start_export(gpointer actions, const SkrovJobKind *kind, gpointer input)
{
    skrov_session_run(skrov_actions_get_session(actions), _("Exporting"), kind, input, actions);
}

static void exported(gpointer actions, const SkrovExportRequest *request,
                     const SkrovExportPlan *plan)
{
    g_autofree char *name = skrov_printable_basename(request->output);
    if (plan && !skrov_show_export_warnings(skrov_actions_get_window(actions), plan))
        skrov_session_show_notice(skrov_actions_get_session(actions), _("Exported to %s"), name);
}

static void export_again(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    skrov_actions_focus_canvas(actions);
    g_autoptr(SkrovExportRequest) request = new_request(actions);
    if (skrov_preferences_recall_export(skrov_actions_get_preferences(actions), request))
        skrov_run_export(
            (SkrovExportHost){skrov_actions_get_window(actions), actions, start_export, exported},
            g_steal_pointer(&request));
    else
        export(action, parameter, actions);
}

void skrov_export_actions_install(SkrovActions *actions)
{
    static const GActionEntry entries[] = {{"export", export}, {"export-again", export_again}};
    skrov_actions_add(actions, entries, G_N_ELEMENTS(entries));
}
