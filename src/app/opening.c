#include "opening.h"

#include "app/actions/groups.h"
#include "app/actions/picture.h"
#include "app/dialogs/dialogs.h"
#include "io/pictures/picture-file.h"
#include "pack-opening.h"
#include "paint/reshape.h"
#include "recovery-offer.h"
#include "session/files/level-job.h"
#include "session/files/open-files.h"
#include "session/preferences.h"

static GSettings *get_preferences(SkrovWindow *window)
{
    return skrov_actions_get_preferences(skrov_window_get_actions(window));
}

/* What dialogs start from: the level's settings, or on the start page those of the latest game. */
static SkrovSettings *dup_model(SkrovWindow *window)
{
    if (!skrov_window_shows_start(window))
        return skrov_settings_ref(
            skrov_session_get_level(skrov_window_get_session(window))->settings);
    g_autoptr(SkrovGame) latest = skrov_preferences_load_game(get_preferences(window));
    return skrov_settings_new_for_game(latest);
}

static bool has_nothing_to_lose(SkrovWindow *window)
{
    SkrovSession *session = skrov_window_get_session(window);
    SkrovDocument *document = skrov_session_get_document(session);
    return !skrov_document_is_modified(document) && !skrov_document_is_editing(document) &&
           !skrov_document_peek(document, SKROV_REDO) &&
           !skrov_file_sync_get_save(skrov_session_get_file_sync(session));
}

static bool is_unused(SkrovWindow *window)
{
    return has_nothing_to_lose(window) && !skrov_document_get_disk_state(skrov_session_get_document(
                                              skrov_window_get_session(window)));
}

static SkrovWindow *replace_document(SkrovWindow *window, SkrovDocument *document,
                                     SkrovRecovery *recovery_or_null)
{
    skrov_session_set_document(skrov_window_get_session(window), document, recovery_or_null);
    skrov_window_focus_canvas(window);
    gtk_window_present(GTK_WINDOW(window));
    return window;
}

static SkrovWindow *show_document(SkrovWindow *window, SkrovDocument *document,
                                  SkrovRecovery *recovery_or_null)
{
    if (!is_unused(window))
        window = skrov_open_window(gtk_window_get_application(GTK_WINDOW(window)),
                                   get_preferences(window));
    return replace_document(window, document, recovery_or_null);
}

/* The window of `any`'s application in which a level is open, or NULL. */
static SkrovWindow *find_window_with(SkrovWindow *any, const char *path)
{
    const SkrovSession *session = skrov_session_find_level(skrov_window_get_session(any), path);
    GList *link = gtk_application_get_windows(gtk_window_get_application(GTK_WINDOW(any)));
    while (link &&
           !(SKROV_IS_WINDOW(link->data) && skrov_window_get_session(link->data) == session))
        link = link->next;
    return link ? link->data : NULL;
}

typedef struct {
    char *path;
    SkrovGame *game;
    SkrovSprite *ship;
    GPtrArray *known_games;
    GStrv next_levels;
    GPtrArray *testers; /* the SkrovRecordings that were loaded for its pack, or NULL */
    bool flies;         /* and then it takes the place of a level that is saved */
} Request;

static void request_free(gpointer data)
{
    Request *request = data;
    g_free(request->path);
    g_strfreev(request->next_levels);
    g_clear_pointer(&request->testers, g_ptr_array_unref);
    g_ptr_array_unref(request->known_games);
    g_clear_pointer(&request->game, skrov_game_unref);
    g_clear_pointer(&request->ship, skrov_sprite_unref);
    g_free(request);
}

static gpointer load_level(gpointer input, SkrovProgress *progress, GError **error)
{
    const Request *request = input;
    return request->game
               ? skrov_storage_load_as(request->path, request->game, progress, error)
               : skrov_storage_load_guessing(request->path, request->known_games, progress, error);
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
    const char *title = level->settings->title;
    SkrovDocument *document = skrov_document_new(
        level, title && skrov_path_is_builtin(disk->path) ? title : _("Untitled"));
    if (!skrov_path_is_builtin(disk->path))
        skrov_document_set_disk_state(document, disk, skrov_document_get_state(document));
    return document;
}

/* Takes a new level. */
static SkrovWindow *open_untitled(SkrovWindow *window, SkrovLevel *level, const char *title,
                                  bool modified)
{

    g_autoptr(SkrovDocument) document = skrov_document_new(level, title);
    if (modified)
        skrov_document_set_disk_state(document, NULL, SKROV_NO_STATE);
    return show_document(window, document, NULL);
}

static void on_imported(gpointer window, SkrovLevel *level, const char *title)
{
    open_untitled(window, level, title, true);
}

static void show_import_dialog(SkrovActions *actions, const SkrovLevel *picture, const char *path)
{
    GtkWindow *window = skrov_actions_get_window(actions);
    g_autoptr(SkrovSettings) model = dup_model(SKROV_WINDOW(window));
    skrov_show_import_dialog(window, skrov_actions_get_preferences(actions), model, picture, path,
                             on_imported, window);
}

static void import_picture(gpointer actions, const char *path)
{
    if (path)
        skrov_picture_load(actions, path, show_import_dialog);
}

static void on_import_answered(gpointer actions, SkrovAnswer answer, gpointer path)
{
    if (answer == SKROV_ANSWER_YES)
        import_picture(actions, path);
}

static void offer_import(SkrovWindow *window, const char *path)
{
    g_autofree char *name = skrov_printable_basename(path);
    g_autofree char *heading = g_strdup_printf(_("Import %s?"), name);
    skrov_actions_ask(
        skrov_window_get_actions(window),
        (SkrovQuestion){heading,
                        _("A level is a PNG image, and this picture is in another format. Import "
                          "makes a new level of it, and leaves the picture as it is."),
                        .yes = _("_Import…"), .answered = on_import_answered,
                        .data = g_strdup(path), .free_data = g_free});
}

static void follow_pack(SkrovWindow *window, const Request *request)
{
    if (request->next_levels)
        skrov_session_set_next_levels(skrov_window_get_session(window),
                                      (const char *const *)request->next_levels);
    if (request->testers && request->testers->len > 0)
        skrov_playtest_runner_add_testers(
            skrov_session_get_playtest_runner(skrov_window_get_session(window)), request->testers);
    if (request->flies)
        skrov_actions_activate(skrov_window_get_actions(window), "fly", NULL);
}

static void loaded(gpointer window, gpointer input, gpointer result, const GError *error)
{
    const Request *request = input;
    const SkrovDiskState *disk = result;
    if (!disk) {
        if (!skrov_error_is_cancelled(error) && skrov_picture_file_is_other_format(request->path))
            offer_import(window, request->path);
        else {
            gtk_window_present(window);
            skrov_report(window, _("The level could not be opened"), error);
        }
        /* So that a flight through a pack can go on past a broken level. */
        if (request->flies)
            skrov_session_set_next_levels(skrov_window_get_session(window),
                                          (const char *const *)request->next_levels);
        return;
    }
    SkrovWindow *open = find_window_with(window, disk->path);
    if (open) {
        if (request->game &&
            !skrov_game_equal(request->game, skrov_level_get_game(skrov_session_get_level(
                                                 skrov_window_get_session(open)))))
            skrov_session_reread_as_game(skrov_window_get_session(open), request->game);
        if (request->ship)
            skrov_use_ship(skrov_window_get_actions(open), request->ship);
        gtk_window_present(GTK_WINDOW(open));
        follow_pack(open, request);
        return;
    }
    skrov_preferences_add_recent(get_preferences(window), disk->path);
    g_autoptr(SkrovDocument) document = new_document(disk, request->ship);
    SkrovWindow *shown = request->flies && has_nothing_to_lose(window)
                             ? replace_document(window, document, NULL)
                             : show_document(window, document, NULL);
    follow_pack(shown, request);
    if (disk->given_game)
        skrov_session_show_notice(
            skrov_window_get_session(shown),
            _("Opened as a level of %s. Saving records that in its settings file"),
            disk->given_game->name);
    if (disk->notice)
        skrov_show_message(GTK_WINDOW(shown), _("A save of this level was interrupted"),
                           disk->notice);
}

/* Takes what the request holds. */
static void start_opening(SkrovWindow *window, const char *path, Request request)
{
    static const SkrovJobKind kind = {load_level, loaded, request_free,
                                      (GDestroyNotify)skrov_disk_state_unref};
    request.path = g_strdup(path);
    /* A level of a pack is read as the pack's window has read it. */
    request.known_games = request.next_levels
                              ? g_ptr_array_new()
                              : skrov_preferences_list_games(get_preferences(window));
    g_autofree char *name = skrov_printable_basename(path);
    g_autofree char *label = g_strdup_printf(_("Opening %s…"), name);
    skrov_session_run(skrov_window_get_session(window), label, &kind,
                      g_memdup2(&request, sizeof request), window);
}

static void open_from_pack(GtkWindow *pack_window, GSettings *preferences,
                           SkrovPackDocument *document, guint index, bool flies)
{
    const SkrovPack *pack = skrov_pack_document_get_pack(document);
    GtkApplication *application = gtk_window_get_application(pack_window);
    SkrovWindow *window = skrov_window_find_latest(application);
    if (!window) {
        window = skrov_open_window(application, preferences);
        gtk_window_present(GTK_WINDOW(window));
    }
    g_autoptr(GStrvBuilder) rest = g_strv_builder_new();
    for (guint i = index + 1; i < pack->paths->len; i++)
        g_strv_builder_add(rest, pack->paths->pdata[i]);
    start_opening(
        window, pack->paths->pdata[index],
        (Request){.next_levels = g_strv_builder_end(rest),
                  skrov_pack_document_list_flights_of(document, pack->paths->pdata[index]),
                  .flies = flies});
}

void skrov_open_level(SkrovWindow *window, const char *path, const SkrovGame *game,
                      const SkrovSprite *ship)
{
    g_autoptr(SkrovSettings) model = dup_model(window);
    if (skrov_path_is_pack(path))
        skrov_open_pack(window, model, path, open_from_pack);
    else
        start_opening(window, path,
                      (Request){.game = game ? skrov_game_ref(game) : NULL,
                                .ship = ship ? skrov_sprite_ref(ship) : NULL});
}

/* A level, or by its name a replay, or testers' flights. */
static void open_file(SkrovWindow *window, GFile *file)
{
    g_autofree char *path = skrov_dup_local_path(GTK_WINDOW(window), file);
    bool is_replay = path && skrov_path_ends_with(path, ".keys");
    bool is_flights = path && skrov_path_ends_with(path, ".flights");
    if ((is_replay || is_flights) && skrov_window_shows_start(window))
        skrov_session_show_notice(
            skrov_window_get_session(window),
            _("Open the level or the pack first, and drop the flights on that"));
    else if (is_replay)
        skrov_play_replay(skrov_window_get_actions(window), path);
    else if (is_flights)
        skrov_load_flights(skrov_window_get_actions(window), path);
    else if (path)
        skrov_open_level(window, path, NULL, NULL);
}

void skrov_open_recovered(SkrovWindow *window, SkrovDocument *document, SkrovRecovery *recovery)
{
    const SkrovDiskState *disk = skrov_document_get_disk_state(document);
    /* After a crash one tends to start again with the same file, whose window then serves. */
    SkrovWindow *open = disk ? find_window_with(window, disk->path) : NULL;
    SkrovSession *session = open ? skrov_window_get_session(open) : NULL;
    if (session && !skrov_document_is_modified(skrov_session_get_document(session)))
        skrov_session_set_document(session, document, recovery);
    else
        show_document(window, document, recovery);
}

/* ---- The actions that open something ---- */

typedef struct {
    SkrovNewChoice choice;
    SkrovSettings *settings;
} Starter;

static void starter_free(gpointer data)
{
    skrov_settings_unref(((Starter *)data)->settings);
    g_free(data);
}

static gpointer make_starter(gpointer input, SkrovProgress *progress, GError **error)
{
    const Starter *starter = input;
    const SkrovNewChoice *choice = &starter->choice;
    return choice->ground == SKROV_GROUND_SOLID
               ? skrov_level_new_solid_starter(choice->size, choice->form, starter->settings)
               : skrov_level_new_starter(choice->size, choice->form,
                                         choice->ground == SKROV_GROUND_WALLED, starter->settings);
}

static void starter_made(gpointer window, gpointer input, gpointer level, const GError *error)
{
    if (level)
        open_untitled(window, skrov_level_copy(level), _("Untitled"), false);
}

static void on_generated(gpointer window, const SkrovGenerated *generated)
{
    SkrovWindow *shown =
        open_untitled(window, skrov_level_copy(generated->level), _("Untitled"), true);
    if (generated->proof)
        skrov_analysis_runner_offer_landing(
            skrov_session_get_analysis_runner(skrov_window_get_session(shown)), generated->proof);
}

static void generate(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    g_autoptr(SkrovSettings) model = dup_model(window);
    skrov_show_generate_dialog(window, get_preferences(window), model,
                               skrov_order_get_sizes(model).usual, on_generated, window);
}

static void new_pack(GSimpleAction *action, GVariant *generates, gpointer window)
{
    g_autoptr(SkrovSettings) model = dup_model(window);
    skrov_new_pack(window, model, g_variant_get_boolean(generates), open_from_pack);
}

/* Those that an open pack has for a level, or else those that were loaded in this window. */
static GPtrArray *list_flights_of(SkrovWindow *window, const char *path)
{
    for (GList *link = gtk_application_get_windows(gtk_window_get_application(GTK_WINDOW(window)));
         link; link = link->next) {
        SkrovPackDocument *pack = SKROV_IS_PACK_WINDOW(link->data)
                                      ? skrov_pack_window_get_actions(link->data)->document
                                      : NULL;
        if (pack && skrov_pack_document_get_flights(pack)->len > 0 &&
            g_ptr_array_find_with_equal_func(skrov_pack_document_get_pack(pack)->paths, path,
                                             g_str_equal, NULL))
            return skrov_pack_document_list_flights_of(pack, path);
    }
    GPtrArray *flights = skrov_recordings_new();
    skrov_recordings_add_all(
        flights, skrov_playtest_runner_get_recordings(
                     skrov_session_get_playtest_runner(skrov_window_get_session(window)),
                     SKROV_FLIER_TESTERS));
    return flights;
}

static void next_level(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    const char *const *levels = skrov_session_get_next_levels(skrov_window_get_session(window));
    start_opening(window, levels[0],
                  (Request){.next_levels = g_strdupv((char **)levels + 1),
                            list_flights_of(window, levels[0]),
                            .flies = true});
}

static void update_actions(gpointer window)
{
    skrov_actions_enable(skrov_window_get_actions(window), "next-level",
                         skrov_session_get_next_levels(skrov_window_get_session(window)));
}

static void on_new_chosen(gpointer window, const SkrovNewChoice *choice)
{
    static const SkrovJobKind kind = {make_starter, starter_made, starter_free,
                                      (GDestroyNotify)skrov_level_free};
    SkrovSession *session = skrov_window_get_session(window);
    g_autoptr(SkrovSettings) model = dup_model(window);
    g_autoptr(SkrovSettings) settings = skrov_settings_new_like(model, choice->game);
    if (choice->generates)
        skrov_show_generate_dialog(window, get_preferences(window), settings, choice->size,
                                   on_generated, window);
    else
        skrov_session_run(
            session, _("New level"), &kind,
            g_memdup2(&(Starter){*choice, skrov_settings_ref(settings)}, sizeof(Starter)), window);
}

/* It is like the open one, or else of the latest game. */
static void new_level(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    const SkrovLevel *level = skrov_session_get_level(skrov_window_get_session(window));
    g_autoptr(SkrovSettings) model = dup_model(window);
    g_autoptr(SkrovGame) latest = skrov_preferences_load_game(get_preferences(window));
    SkrovNewChoice first = {model->game->id ? model->game : latest,
                            skrov_window_shows_start(window) ? skrov_order_get_sizes(model).usual
                                                             : skrov_level_get_size(level),
                            level->form};
    skrov_show_new_dialog(window, get_preferences(window), &first, on_new_chosen, window);
}

static void on_level_chosen(gpointer actions, const char *path)
{
    if (path)
        skrov_open_level(SKROV_WINDOW(skrov_actions_get_window(actions)), path, NULL, NULL);
}

static void choose_level(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    skrov_actions_choose_file(
        skrov_window_get_actions(window),
        (SkrovFileQuestion){_("Open a level"), SKROV_FILES_OPENABLE, .chosen = on_level_chosen});
}

static void open_sample(GSimpleAction *action, GVariant *path, gpointer window)
{
    skrov_open_level(window, g_variant_get_string(path, NULL), NULL, NULL);
}

/* A window that shows it already serves, or else one with nothing to lose, or else a new one. */
static void show_start(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    GtkApplication *application = gtk_window_get_application(window);
    GList *link = gtk_application_get_windows(application);
    while (link && !(SKROV_IS_WINDOW(link->data) && skrov_window_shows_start(link->data)))
        link = link->next;
    SkrovWindow *shown = link ? link->data
                         : is_unused(window)
                             ? window
                             : skrov_open_window(application, get_preferences(window));
    skrov_window_show_start(shown);
    gtk_window_present(GTK_WINDOW(shown));
}

static void recover(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    if (!skrov_offer_recovery(window, skrov_open_recovered))
        skrov_session_show_notice(skrov_window_get_session(window),
                                  _("There is no unsaved work to recover"));
}

static void choose_picture(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    skrov_actions_choose_file(
        skrov_window_get_actions(window),
        (SkrovFileQuestion){_("Import a picture"), SKROV_FILES_PICTURES, .chosen = import_picture});
}

static void on_profile_made(gpointer window, const SkrovGame *game, const char *terrain)
{
    skrov_preferences_remember_game(get_preferences(window), game);
    skrov_open_level(window, terrain, game, NULL);
}

static void show_profile_dialog(SkrovActions *actions, const SkrovLevel *picture, const char *path)
{
    GtkWindow *window = skrov_actions_get_window(actions);
    skrov_show_profile_dialog(window, skrov_actions_get_session(actions), picture, path,
                              on_profile_made, window);
}

static void on_terrain_chosen(gpointer actions, const char *path)
{
    if (path)
        skrov_picture_load(actions, path, show_profile_dialog);
}

static void new_game(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    skrov_actions_choose_file(skrov_window_get_actions(window),
                              (SkrovFileQuestion){_("Choose a terrain image of the game"),
                                                  SKROV_FILES_PNG, .chosen = on_terrain_chosen});
}

static void open_uri(GSimpleAction *action, GVariant *uri, gpointer window)
{
    g_autoptr(GFile) file = g_file_new_for_uri(g_variant_get_string(uri, NULL));
    open_file(window, file);
}

static gboolean on_drop(SkrovWindow *window, const GValue *value)
{
    g_autoptr(GSList) files = gdk_file_list_get_files(g_value_get_boxed(value));
    for (const GSList *file = files; file; file = file->next)
        open_file(window, file->data);
    return TRUE;
}

SkrovWindow *skrov_open_window(GtkApplication *application, GSettings *preferences)
{
    static const GActionEntry entries[] = {
        {"new", new_level},
        {"open", choose_level},
        {"open-uri", open_uri, "s"},
        {"samples", show_start},
        {"open-sample", open_sample, "s"},
        {"import", choose_picture},
        {"new-game", new_game},
        {"generate", generate},
        {"new-pack", new_pack, "b"},
        {"next-level", next_level},
        {"welcome", show_start},
        {"recover", recover},
    };
    SkrovWindow *other = skrov_window_find_latest(application);
    SkrovWindow *window = skrov_window_new(application, preferences);
    if (other)
        skrov_session_join(skrov_window_get_session(window), skrov_window_get_session(other));
    g_action_map_add_action_entries(G_ACTION_MAP(window), entries, G_N_ELEMENTS(entries), window);
    skrov_object_watch(skrov_window_get_session(window), "flight", update_actions, window);
    update_actions(window);

    GtkDropTarget *drop = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
    g_signal_connect_swapped(drop, "drop", G_CALLBACK(on_drop), window);
    gtk_widget_add_controller(GTK_WIDGET(window), GTK_EVENT_CONTROLLER(drop));
    return window;
}
