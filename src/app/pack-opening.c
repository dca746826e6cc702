#include "pack-opening.h"

#include "app/dialogs/dialogs.h"
#include "session/preferences.h"

typedef struct {
    SkrovWindow *window;
    SkrovSettings *model;
    SkrovPackOpenFunc open;
    SkrovOrderList *orders; /* of levels to generate in it, or NULL */
    char *path;
} Request;

static Request *request_copy(Request request)
{
    request.model = skrov_settings_ref(request.model);
    request.orders = request.orders ? skrov_order_list_copy(request.orders) : NULL;
    request.path = g_strdup(request.path);
    return g_memdup2(&request, sizeof request);
}

static void request_free(gpointer data)
{
    Request *request = data;
    skrov_settings_unref(request->model);
    g_clear_pointer(&request->orders, skrov_order_list_free);
    g_free(request->path);
    g_free(request);
}

static SkrovPackWindow *find_window_with(GtkApplication *application, const char *path)
{
    for (GList *link = gtk_application_get_windows(application); link; link = link->next) {
        const char *open =
            SKROV_IS_PACK_WINDOW(link->data)
                ? skrov_pack_document_get_pack(skrov_pack_window_get_actions(link->data)->document)
                      ->path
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
        window =
            skrov_pack_window_new(application, preferences, pack, request->model, request->open);
    skrov_preferences_add_recent(preferences, pack->path);
    gtk_window_present(GTK_WINDOW(window));
    if (request->orders)
        skrov_pack_actions_generate(skrov_pack_window_get_actions(window), request->orders);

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
    request.path = (char *)path;
    skrov_session_run(skrov_window_get_session(request.window), label, &kind, request_copy(request),
                      request.window);
}

void skrov_open_pack(SkrovWindow *window, SkrovSettings *model, const char *path,
                     SkrovPackOpenFunc open)
{
    start((Request){window, model, open}, path);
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

static void on_ordered(gpointer owner, const SkrovOrderList *orders, const char *typed)
{
    Request request = *(Request *)owner;
    request.orders = (SkrovOrderList *)orders;
    request.model = (SkrovSettings *)orders->first.settings;
    on_named(&request, typed);
}

void skrov_new_pack(SkrovWindow *window, SkrovSettings *model, bool generates,
                    SkrovPackOpenFunc open)
{
    Request *request = request_copy((Request){window, model, open});
    g_object_set_data_full(G_OBJECT(window), "skrov-new-pack", request, request_free);
    SkrovActions *actions = skrov_window_get_actions(window);
    g_autofree char *neighbour = skrov_actions_dup_neighbour(actions);
    if (generates)
        skrov_show_generate_pack_dialog(GTK_WINDOW(window), skrov_actions_get_preferences(actions),
                                        model, neighbour ? neighbour : "", on_ordered, request);
    else
        skrov_choose_new_pack(GTK_WINDOW(window), neighbour ? neighbour : "", on_named, request);
}
