#include "opening.h"

#include "actions/actions.h"
#include "dialogs/dialogs.h"
#include "dialogs/file-chooser.h"
#include "dialogs/prompt.h"
#include "level/picture-file.h"
#include "picture.h"
#include "preferences.h"

static bool is_unused(SkrovWindow *window)
{
    SkrovSession *session = skrov_window_get_session(window);
    SkrovDocument *document = skrov_session_get_document(session);
    return !skrov_document_get_stored(document) && !skrov_document_is_modified(document) &&
           !skrov_document_is_editing(document) && !skrov_document_peek(document, SKROV_REDO) &&
           !skrov_keeper_get_save(skrov_session_get_keeper(session));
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
        const SkrovStored *stored = skrov_document_get_stored(skrov_session_get_document(session));
        if (stored && skrov_paths_same_level(stored->path, path))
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

static gpointer load(gpointer input, SkrovProgress *progress, GError **error)
{
    return skrov_storage_load(((Request *)input)->path, progress, error);
}

/* A ship from the command line is no edit, but the next save keeps it. */
static SkrovDocument *new_document(const SkrovStored *stored, const SkrovSprite *ship)
{
    SkrovLevel *level = skrov_level_copy(stored->level);
    if (ship) {
        g_autoptr(SkrovSettings) settings = skrov_settings_copy(level->settings);
        skrov_settings_set_ship(settings, ship);
        skrov_level_set_settings(level, settings);
    }
    SkrovDocument *document = skrov_document_new(level, _("Untitled"));
    if (!skrov_path_is_builtin(stored->path))
        skrov_document_set_stored(document, stored, skrov_document_get_state(document));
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
    const SkrovStored *stored = result;
    if (!stored) {
        if (!skrov_error_is_cancelled(error) && skrov_picture_file_is_other_format(request->path))
            offer_import(window, request->path);
        else
            skrov_report(window, _("The level could not be opened"), error);
        return;
    }
    SkrovWindow *open = skrov_find_window_with(window, stored->path);
    if (open) {
        if (request->ship)
            skrov_use_ship(open, request->ship);
        gtk_window_present(GTK_WINDOW(open));
        return;
    }
    skrov_preferences_add_recent(skrov_window_get_preferences(window), stored->path);
    g_autoptr(SkrovDocument) document = new_document(stored, request->ship);
    SkrovWindow *shown = show_document(window, document, NULL);
    if (stored->notice)
        skrov_tell(shown, _("A save of this level was interrupted"), stored->notice);
}

void skrov_open_level(SkrovWindow *window, const char *path, const SkrovSprite *ship)
{
    static const SkrovJobKind kind = {load, loaded, request_free,
                                      (GDestroyNotify)skrov_stored_unref};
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
    SkrovStored *stored;
} Rescue;

static void rescue_free(gpointer data)
{
    Rescue *rescue = data;
    skrov_recovery_unref(rescue->recovery);
    g_clear_pointer(&rescue->stored, skrov_stored_unref);
    g_free(rescue);
}

static gpointer load_recovery(gpointer input, SkrovProgress *progress, GError **error)
{
    Rescue *rescue = input;
    return skrov_recovery_load(rescue->recovery, &rescue->stored, progress, error);
}

static void recovery_loaded(gpointer window, gpointer input, gpointer level, const GError *error)
{
    const Rescue *rescue = input;
    if (!level) {
        skrov_report(window, _("The work could not be recovered"), error);
        return;
    }
    g_autoptr(SkrovDocument) document =
        skrov_document_new(skrov_level_copy(level), skrov_recovery_get_title(rescue->recovery));
    skrov_document_set_stored(document, rescue->stored, SKROV_NO_STATE);

    /* After a crash one tends to start again with the same file, whose window then serves. */
    SkrovWindow *open =
        rescue->stored ? skrov_find_window_with(window, rescue->stored->path) : NULL;
    SkrovSession *session = open ? skrov_window_get_session(open) : NULL;
    if (session && !skrov_document_is_modified(skrov_session_get_document(session)))
        skrov_session_set_document(session, document, rescue->recovery);
    else
        show_document(window, document, rescue->recovery);
}

void skrov_open_recovery(SkrovWindow *window, SkrovRecovery *recovery)
{
    static const SkrovJobKind kind = {load_recovery, recovery_loaded, rescue_free,
                                      (GDestroyNotify)skrov_level_free};
    Rescue *rescue = g_new(Rescue, 1);
    *rescue = (Rescue){skrov_recovery_ref(recovery)};
    skrov_session_run(skrov_window_get_session(window), _("Recovering…"), &kind, rescue, window);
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
        skrov_document_set_stored(document, NULL, SKROV_NO_STATE);
    show_document(window, document, NULL);
}
