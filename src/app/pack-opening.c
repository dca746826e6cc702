#include "pack-opening.h"

#include "session/preferences.h"

typedef struct {
    SkrovWindow *window;
    SkrovPackOpenFunc open;
    bool generates;
    char *path;
} Request;

static void request_free(gpointer request)
{
    g_free(((Request *)request)->path);
    g_free(request);
}

static SkrovPackWindow *find_window_with(GtkApplication *application, const char *path)
{
    for (GList *link = gtk_application_get_windows(application); link; link = link->next) {
        const char *open =
            SKROV_IS_PACK_WINDOW(link->data)
                ? skrov_pack_document_get_pack(skrov_pack_window_get_document(link->data))->path
                : NULL;
        if (open && (g_str_equal(open, path) || skrov_paths_same_file(open, path)))
            return link->data;
    }
    return NULL;
}

static gpointer load(gpointer request, SkrovProgress *progress, GError **error)
{
    return skrov_pack_load(((const Request *)request)->path, error);
}

static void loaded(gpointer owner, gpointer input, gpointer result, const GError *error)
{
    const Request *request = input;
    const SkrovPack *pack = result;
    if (!pack) {
        gtk_window_present(owner);
        skrov_report(owner, _("The pack could not be opened"), error);
        return;
    }
    GtkApplication *application = gtk_window_get_application(owner);
    GSettings *preferences = skrov_actions_get_preferences(skrov_window_get_actions(owner));
    SkrovPackWindow *window = find_window_with(application, pack->path);
    if (!window)
        window = skrov_pack_window_new(
            application, preferences, pack,
            skrov_session_get_level(skrov_window_get_session(owner))->settings, request->open);
    skrov_preferences_add_recent(preferences, pack->path);
    gtk_window_present(GTK_WINDOW(window));
    if (request->generates)
        g_action_group_activate_action(G_ACTION_GROUP(window), "generate", NULL);

    const char *label;
    SkrovSession *session = skrov_window_get_session(owner);
    if (!gtk_widget_get_visible(owner) && !skrov_session_get_job(session, &label))
        skrov_session_close(session);
}

static void start(Request request, const char *path)
{
    static const SkrovJobKind kind = {load, loaded, request_free, (GDestroyNotify)skrov_pack_free};
    g_autofree char *name = skrov_printable_basename(path);
    g_autofree char *label = g_strdup_printf(_("Opening %s…"), name);
    request.path = g_strdup(path);
    skrov_session_run(skrov_window_get_session(request.window), label, &kind,
                      g_memdup2(&request, sizeof request), request.window);
}

void skrov_open_pack(SkrovWindow *window, const char *path, SkrovPackOpenFunc open)
{
    start((Request){window, open}, path);
}

/* A pack that is there already is opened, and never emptied. */
static void on_named(gpointer owner, const char *typed)
{
    const Request *request = owner;
    if (!typed)
        return;
    /* What is typed over the suggested name leaves its ".json" standing. */
    g_autofree char *stem = g_strndup(
        typed, strlen(typed) - (skrov_path_ends_with(typed, ".json") ? strlen(".json") : 0));
    g_autofree char *path =
        skrov_path_is_pack(typed) ? g_strdup(typed) : g_strconcat(stem, SKROV_PACK_ENDING, NULL);
    g_autoptr(SkrovPack) pack = skrov_pack_new(path);
    g_autoptr(GError) error = NULL;
    if (skrov_file_exists(path) || skrov_pack_save(pack, &error))
        start(*request, path);
    else
        skrov_report(GTK_WINDOW(request->window), _("The pack could not be made"), error);
}

void skrov_new_pack(SkrovWindow *window, bool generates, SkrovPackOpenFunc open)
{
    Request *request = g_memdup2(&(Request){window, open, generates}, sizeof *request);
    g_object_set_data_full(G_OBJECT(window), "skrov-new-pack", request, g_free);
    g_autofree char *neighbour = skrov_actions_dup_neighbour(skrov_window_get_actions(window));
    /* Translators: the name of a new pack's file, without its ending. */
    skrov_choose_file(GTK_WINDOW(window),
                      &(SkrovFileQuestion){_("Name the new pack"), SKROV_FILES_PACK, .saves = true,
                                           on_named, request, neighbour, _("game")});
}
