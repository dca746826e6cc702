#include "opening.h"

#include "app/actions/actions.h"
#include "app/dialogs/dialogs.h"
#include "app/dialogs/file-chooser.h"
#include "app/dialogs/prompt.h"
#include "app/widgets/picture.h"
#include "io/picture-file.h"
#include "preferences.h"

static bool is_unused(SkrovWindow *window)
{
    SkrovSession *session = skrov_window_get_session(window);
    SkrovDocument *document = skrov_session_get_document(session);
    return !skrov_document_get_disk_state(document) && !skrov_document_is_modified(document) &&
           !skrov_document_is_editing(document) && !skrov_document_peek(document, SKROV_REDO) &&
           !skrov_file_sync_get_save(skrov_session_get_file_sync(session));
}

static SkrovWindow *show_document(SkrovWindow *window, SkrovDocument *document,
                                  SkrovRecovery *recovery_or_null)
{
    if (!is_unused(window))
        window = skrov_window_new(gtk_window_get_application(GTK_WINDOW(window)),
                                  skrov_window_get_preferences(window));
    skrov_session_set_document(skrov_window_get_session(window), document, recovery_or_null);
    skrov_window_focus_canvas(window);
    gtk_window_present(GTK_WINDOW(window));
    return window;
}

SkrovWindow *skrov_find_window_with(SkrovWindow *any, const char *path)
{
    GtkApplication *application = gtk_window_get_application(GTK_WINDOW(any));
    for (GList *link = gtk_application_get_windows(application); link; link = link->next) {
        SkrovSession *session = skrov_window_get_session(link->data);
        const SkrovDiskState *disk =
            skrov_document_get_disk_state(skrov_session_get_document(session));
        if (disk && skrov_paths_same_level(disk->path, path))
            return link->data;
    }
    return NULL;
}

SkrovOutputGuard *skrov_guard_open_files(SkrovWindow *any)
{
    SkrovOutputGuard *guard = skrov_output_guard_new();
    GtkApplication *application = gtk_window_get_application(GTK_WINDOW(any));
    for (GList *link = gtk_application_get_windows(application); link; link = link->next)
        skrov_session_guard_inputs(skrov_window_get_session(link->data), guard);
    return guard;
}

typedef struct {
    char *path;
    SkrovSprite *ship;
} Request;

static void request_free(gpointer data)
{
    Request *request = data;
    g_free(request->path);
    g_clear_pointer(&request->ship, skrov_sprite_unref);
    g_free(request);
}

static gpointer load_level(gpointer input, SkrovProgress *progress, GError **error)
{
    return skrov_storage_load(((Request *)input)->path, progress, error);
}

/* A ship from the command line is no edit, but the next save keeps it. */
static SkrovDocument *new_document(const SkrovDiskState *disk, const SkrovSprite *ship)
{
    SkrovLevel *level = skrov_level_copy(disk->level);
    if (ship) {
        g_autoptr(SkrovSettings) settings = skrov_settings_copy(level->settings);
        skrov_settings_set_ship(settings, ship);
        skrov_level_set_settings(level, settings);
    }
    SkrovDocument *document = skrov_document_new(level, _("Untitled"));
    if (!skrov_path_is_builtin(disk->path))
        skrov_document_set_disk_state(document, disk, skrov_document_get_state(document));
    return document;
}

static void on_import_answered(SkrovWindow *window, SkrovAnswer answer, gpointer path)
{
    if (answer == SKROV_ANSWER_YES)
        skrov_picture_load(window, path, skrov_show_import_dialog);
}

static void offer_import(SkrovWindow *window, const char *path)
{
    g_autofree char *name = skrov_printable_basename(path);
    g_autofree char *heading = g_strdup_printf(_("Import %s?"), name);
    skrov_ask(window, &(SkrovQuestion){
                          heading,
                          _("A level is a PNG image, and this picture is in another format. Import "
                            "makes a new level of it, and leaves the picture as it is."),
                          .yes = _("_Import…"), .answered = on_import_answered,
                          .data = g_strdup(path), .free_data = g_free});
}

static void loaded(gpointer window, gpointer input, gpointer result, const GError *error)
{
    const Request *request = input;
    const SkrovDiskState *disk = result;
    if (!disk) {
        if (!skrov_error_is_cancelled(error) && skrov_picture_file_is_other_format(request->path))
            offer_import(window, request->path);
        else
            skrov_report(window, _("The level could not be opened"), error);
        return;
    }
    SkrovWindow *open = skrov_find_window_with(window, disk->path);
    if (open) {
        if (request->ship)
            skrov_use_ship(open, request->ship);
        gtk_window_present(GTK_WINDOW(open));
        return;
    }
    skrov_preferences_add_recent(skrov_window_get_preferences(window), disk->path);
    g_autoptr(SkrovDocument) document = new_document(disk, request->ship);
    SkrovWindow *shown = show_document(window, document, NULL);
    if (disk->notice)
        skrov_show_message(shown, _("A save of this level was interrupted"), disk->notice);
}

void skrov_open_level(SkrovWindow *window, const char *path, const SkrovSprite *ship)
{
    static const SkrovJobKind kind = {load_level, loaded, request_free,
                                      (GDestroyNotify)skrov_disk_state_unref};
    Request *request = g_new(Request, 1);
    *request = (Request){g_strdup(path), ship ? skrov_sprite_ref(ship) : NULL};
    g_autofree char *name = skrov_printable_basename(path);
    g_autofree char *label = g_strdup_printf(_("Opening %s…"), name);
    skrov_session_run(skrov_window_get_session(window), label, &kind, request, window);
}

void skrov_open_file(SkrovWindow *window, GFile *file)
{
    g_autofree char *path = skrov_dup_local_path(window, file);
    if (path && g_regex_match_simple("\\.keys$", path, G_REGEX_CASELESS | G_REGEX_RAW, 0))
        skrov_play_replay(window, path);
    else if (path)
        skrov_open_level(window, path, NULL);
}

typedef struct {
    SkrovRecovery *recovery;
    SkrovDiskState *disk;
} RecoveryLoad;

static void recovery_load_free(gpointer data)
{
    RecoveryLoad *load = data;
    skrov_recovery_unref(load->recovery);
    g_clear_pointer(&load->disk, skrov_disk_state_unref);
    g_free(load);
}

static gpointer load_recovery(gpointer input, SkrovProgress *progress, GError **error)
{
    RecoveryLoad *load = input;
    return skrov_recovery_load(load->recovery, &load->disk, progress, error);
}

static void recovery_loaded(gpointer window, gpointer input, gpointer level, const GError *error)
{
    const RecoveryLoad *load = input;
    if (!level) {
        skrov_report(window, _("The work could not be recovered"), error);
        return;
    }
    g_autoptr(SkrovDocument) document =
        skrov_document_new(skrov_level_copy(level), skrov_recovery_get_title(load->recovery));
    skrov_document_set_disk_state(document, load->disk, SKROV_NO_STATE);

    /* After a crash one tends to start again with the same file, whose window then serves. */
    SkrovWindow *open = load->disk ? skrov_find_window_with(window, load->disk->path) : NULL;
    SkrovSession *session = open ? skrov_window_get_session(open) : NULL;
    if (session && !skrov_document_is_modified(skrov_session_get_document(session)))
        skrov_session_set_document(session, document, load->recovery);
    else
        show_document(window, document, load->recovery);
}

void skrov_open_recovery(SkrovWindow *window, SkrovRecovery *recovery)
{
    static const SkrovJobKind kind = {load_recovery, recovery_loaded, recovery_load_free,
                                      (GDestroyNotify)skrov_level_free};
    RecoveryLoad *load = g_new(RecoveryLoad, 1);
    *load = (RecoveryLoad){skrov_recovery_ref(recovery)};
    skrov_session_run(skrov_window_get_session(window), _("Recovering…"), &kind, load, window);
}

void skrov_open_untitled(SkrovWindow *window, SkrovLevel *level, const char *title, bool modified)
{
    /* A designer makes level after level for one game, and so for one ship and its rules. */
    const SkrovSettings *model =
        skrov_session_get_level(skrov_window_get_session(window))->settings;
    g_autoptr(SkrovSettings) settings = skrov_settings_new();
    skrov_settings_set_ship(settings, model->ship);
    settings->ship_body = model->ship_body;
    settings->preset = model->preset;
    settings->rules = model->rules;
    skrov_level_set_settings(level, settings);
    g_autoptr(SkrovDocument) document = skrov_document_new(level, title);
    if (modified)
        skrov_document_set_disk_state(document, NULL, SKROV_NO_STATE);
    show_document(window, document, NULL);
}
