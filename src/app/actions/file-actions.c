#include "actions.h"
#include "app/dialogs/dialogs.h"
#include "app/dialogs/file-chooser.h"
#include "app/dialogs/prompt.h"
#include "app/opening.h"
#include "app/preferences.h"

typedef struct {
    char *path; /* of the save that is being asked about */
    SkrovSaveEffects effects;
    bool close_when_saved;
    bool asking_to_close;
} Saver;

static Saver *get_saver(SkrovWindow *window)
{
    return g_object_get_data(G_OBJECT(window), "skrov-saver");
}

static void on_save_agreed(SkrovWindow *window, SkrovAnswer answer, gpointer data)
{
    Saver *saver = get_saver(window);
    saver->close_when_saved &= answer == SKROV_ANSWER_YES;
    if (answer == SKROV_ANSWER_YES && !skrov_file_sync_get_save(skrov_window_get_file_sync(window)))
        skrov_file_sync_save(skrov_window_get_file_sync(window), saver->path,
                             saver->effects & SKROV_SAVE_LOSES_CHANGES);
}

static char *describe_effects(SkrovSaveEffects effects)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    if (effects & SKROV_SAVE_LOSES_CHANGES)
        g_strv_builder_add(
            builder, _("Another program has changed the level on disk. Its changes will be lost."));
    if (effects & SKROV_SAVE_REMOVES_MASK)
        g_strv_builder_add(
            builder,
            _("The mask of that name will be removed, since this level is in the single form."));
    if (effects & SKROV_SAVE_REPLACES_OTHER)
        g_strv_builder_add(builder, _("The files of another level of that name will be replaced."));
    if (effects & SKROV_SAVE_LOSES_DEPTH)
        g_strv_builder_add(builder, _("The file has 16 bits a channel, and will be saved with 8."));
    if (effects & SKROV_SAVE_LOSES_FRAMES)
        g_strv_builder_add(builder,
                           _("The image is animated, and will be saved as a still picture."));
    if (effects & SKROV_SAVE_LOSES_COMMENTS)
        g_strv_builder_add(builder, _("The comments in the settings file will be dropped."));
    g_auto(GStrv) sentences = g_strv_builder_end(builder);
    return g_strjoinv("\n\n", sentences);
}

static void save_to(SkrovWindow *window, const char *path, SkrovSaveEffects known_effects)
{
    Saver *saver = get_saver(window);
    SkrovDocument *document = skrov_window_get_document(window);
    g_autofree char *old_path = saver->path;
    saver->path = g_strdup(path);
    g_autoptr(SkrovOutputGuard) guard = skrov_guard_open_files(window);
    SkrovSaveRequest request = {saver->path, skrov_document_get_disk_state(document),
                                .guard = guard};
    g_autoptr(GError) error = NULL;
    if (!skrov_storage_check(skrov_document_get_level(document), &request, &error)) {
        saver->close_when_saved = false;
        skrov_report(window, _("The level could not be saved"), error);
        return;
    }
    saver->effects =
        known_effects | skrov_storage_preview(skrov_document_get_level(document), &request);
    if (!saver->effects) {
        on_save_agreed(window, SKROV_ANSWER_YES, NULL);
        return;
    }
    g_autofree char *name = skrov_printable_basename(saver->path);
    g_autofree char *heading = g_strdup_printf(_("Save over %s?"), name);
    g_autofree char *body = describe_effects(saver->effects);
    skrov_ask(window, &(SkrovQuestion){heading, body, .yes = _("_Save"), .yes_destroys = true,
                                       .answered = on_save_agreed});
}

static void on_name_chosen(SkrovWindow *window, const char *path)
{
    if (!path) {
        get_saver(window)->close_when_saved = false;
        return;
    }
    /* The chooser has asked about the name as it was typed, but not with the ending. */
    bool complete = skrov_path_is_png(path);
    g_autofree char *png = g_strconcat(path, complete ? "" : ".png", NULL);
    SkrovWindow *other = skrov_find_window_with(window, png);
    if (other && other != window) {
        get_saver(window)->close_when_saved = false;
        skrov_show_message(
            window, _("The level could not be saved"),
            _("That level is open in another window. Close it first, or choose another name."));
        return;
    }
    save_to(window, png, !complete && skrov_file_exists(png) ? SKROV_SAVE_REPLACES_OTHER : 0);
}

static void save_as(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    skrov_window_focus_canvas(window);
    skrov_choose_file(window, &(SkrovFileQuestion){_("Save the level"), SKROV_FILES_PNG,
                                                   .saves = true, .chosen = on_name_chosen});
}

static void save(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    skrov_window_focus_canvas(window);
    const SkrovDiskState *disk = skrov_document_get_disk_state(skrov_window_get_document(window));
    if (disk)
        save_to(window, disk->path, 0);
    else
        save_as(NULL, NULL, window);
}

static void on_saved(SkrovWindow *window, const GError *error)
{
    Saver *saver = get_saver(window);
    if (g_error_matches(error, SKROV_ERROR, SKROV_ERROR_CHANGED_ON_DISK)) {
        save_to(window, saver->path, SKROV_SAVE_LOSES_CHANGES);
        return;
    }
    bool closes = saver->close_when_saved && !error;
    saver->close_when_saved = false;
    if (error)
        skrov_report(window, _("The level could not be saved"), error);
    else
        skrov_preferences_add_recent(skrov_window_get_preferences(window), saver->path);
    if (closes)
        gtk_window_close(GTK_WINDOW(window));
}

static void on_close_answered(SkrovWindow *window, SkrovAnswer answer, gpointer data)
{
    get_saver(window)->asking_to_close = false;
    get_saver(window)->close_when_saved = answer == SKROV_ANSWER_YES;
    if (answer == SKROV_ANSWER_YES)
        save(NULL, NULL, window);
    else if (answer == SKROV_ANSWER_NO)
        skrov_window_discard(window);
}

static gboolean on_close_request(SkrovWindow *window)
{
    skrov_window_focus_canvas(window);
    Saver *saver = get_saver(window);
    SkrovDocument *document = skrov_window_get_document(window);
    if (skrov_file_sync_get_save(skrov_window_get_file_sync(window))) {
        saver->close_when_saved = true;
    } else if (!skrov_document_is_modified(document)) {
        skrov_window_discard(window);
    } else if (!saver->asking_to_close) {
        saver->asking_to_close = true;
        g_autofree char *heading =
            g_strdup_printf(_("Save the changes to %s?"), skrov_document_get_title(document));
        skrov_ask(window, &(SkrovQuestion){heading, _("Changes that are not saved will be lost."),
                                           .yes = _("_Save"), .no = _("_Discard"),
                                           .answered = on_close_answered});
    }
    return TRUE;
}

static void close_window(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    gtk_window_close(window);
}

static void new_level(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    skrov_show_new_dialog(window);
}

static void on_level_chosen(SkrovWindow *window, const char *path)
{
    if (path)
        skrov_open_level(window, path, NULL);
}

static void open_level(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    skrov_choose_file(window, &(SkrovFileQuestion){_("Open a level"), SKROV_FILES_PICTURES,
                                                   .chosen = on_level_chosen});
}

static void open_uri(GSimpleAction *action, GVariant *uri, gpointer window)
{
    g_autoptr(GFile) file = g_file_new_for_uri(g_variant_get_string(uri, NULL));
    skrov_open_file(window, file);
}

static void samples(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    skrov_show_samples(window);
}

static void resolve_conflict(GSimpleAction *action, GVariant *reload, gpointer window)
{
    skrov_file_sync_resolve_conflict(skrov_window_get_file_sync(window),
                                     g_variant_get_boolean(reload));
}

static void update(gpointer window, SkrovNews news)
{
    bool idle = !skrov_file_sync_get_save(skrov_window_get_file_sync(window));
    skrov_action_enable(window, "save save-as", idle);
}

static void saver_free(gpointer data)
{
    g_free(((Saver *)data)->path);
    g_free(data);
}

void skrov_file_actions_install(SkrovWindow *window)
{
    static const GActionEntry actions[] = {
        {"new", new_level},
        {"open", open_level},
        {"open-uri", open_uri, "s"},
        {"samples", samples},
        {"save", save},
        {"save-as", save_as},
        {"resolve-conflict", resolve_conflict, "b"},
        {"close", close_window},
    };
    SkrovSession *session = skrov_window_get_session(window);
    g_object_set_data_full(G_OBJECT(window), "skrov-saver", g_new0(Saver, 1), saver_free);
    g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), window);
    g_signal_connect(window, "close-request", G_CALLBACK(on_close_request), NULL);
    g_signal_connect_object(session, "saved", G_CALLBACK(on_saved), window, G_CONNECT_SWAPPED);
    skrov_session_observe(session, SKROV_NEWS_FILE, update, window);
}
