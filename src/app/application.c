#include "application.h"

#include "base/os/process.h"
#include "io/pictures/sprite-file.h"
#include "io/profile/game-file.h"
#include "level/game/games.h"
#include "opening.h"
#include "recovery-offer.h"
#include "session/preferences.h"
#include "skrov-config.h"

struct _SkrovApplication {
    AdwApplication parent;
    GSettings *preferences;
    GtkWindow *closing; /* the window that a Quit is waiting for, or NULL */
    SkrovEndingWatch *ending_watch;
};

G_DEFINE_FINAL_TYPE(SkrovApplication, skrov_application, ADW_TYPE_APPLICATION)

/* One window at a time, since a second question would hide behind the first and take its keys. */
static void quit(GSimpleAction *action, GVariant *parameter, gpointer application)
{
    SkrovApplication *self = application;
    GList *windows = gtk_application_get_windows(application);
    self->closing = self->closing ? self->closing : windows ? windows->data : NULL;
    if (!self->closing)
        return;
    gtk_window_present(self->closing);
    gtk_window_close(self->closing);
}

static void cancel_quit(GSimpleAction *action, GVariant *parameter, gpointer application)
{
    SKROV_APPLICATION(application)->closing = NULL;
}

static void on_window_removed(SkrovApplication *self, GtkWindow *window)
{
    if (window != self->closing)
        return;
    self->closing = NULL;
    quit(NULL, NULL, self);
}

/* Nobody may be there to ask, as at a logout, so unsaved work is left for the next start. */
static gboolean on_ending(gpointer application)
{
    for (GList *window = gtk_application_get_windows(application); window; window = window->next) {
        if (!SKROV_IS_WINDOW(window->data))
            continue;
        SkrovSession *session = skrov_window_get_session(window->data);
        SkrovEditor *editor = skrov_session_get_editor(session);
        if (skrov_document_is_editing(editor->document))
            skrov_editor_release(editor, editor->pointer);
        g_autoptr(GError) error = NULL;
        if (!skrov_autosave_write_now(
                skrov_file_sync_get_autosave(skrov_session_get_file_sync(session)), &error))
            g_printerr("skrov: %s\n", error->message);
    }
    g_application_quit(application);
    return G_SOURCE_CONTINUE;
}

/* Otherwise it is as the desktop prefers. */
static void apply_style(SkrovApplication *self)
{
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       g_settings_get_boolean(self->preferences, "dark")
                                           ? ADW_COLOR_SCHEME_FORCE_DARK
                                           : ADW_COLOR_SCHEME_DEFAULT);
}

static void skrov_application_startup(GApplication *application)
{
    static const GActionEntry actions[] = {{"quit", quit}, {"cancel-quit", cancel_quit}};
    SkrovApplication *self = SKROV_APPLICATION(application);
    G_APPLICATION_CLASS(skrov_application_parent_class)->startup(application);
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
    g_signal_connect_after(self, "window-removed", G_CALLBACK(on_window_removed), NULL);
    gtk_window_set_default_icon_name(SKROV_APP_ID);
    self->ending_watch = skrov_ending_watch_new(on_ending, self);

    self->preferences = skrov_preferences_new(g_application_get_dbus_connection(application));
    if (self->preferences) {
        g_signal_connect_swapped(self->preferences, "changed::dark", G_CALLBACK(apply_style), self);
        apply_style(self);
    }
}

/* A second `skrov` hands its arguments to the first, which may be in another folder. */
static char *resolve(GApplicationCommandLine *command_line, const char *argument)
{
    if (skrov_path_is_builtin(argument))
        return g_strdup(argument);
    g_autoptr(GFile) file =
        g_str_has_prefix(argument, "file://") ? g_file_new_for_uri(argument) : NULL;
    if (file && g_file_peek_path(file))
        return skrov_os_import_path(g_file_peek_path(file));
    const char *folder = g_application_command_line_get_cwd(command_line);
    g_autofree char *path = folder && !g_path_is_absolute(argument)
                                ? skrov_path_join(folder, argument)
                                : g_strdup(argument);
    return skrov_os_import_path(path);
}

static SkrovGame *load_game(GApplicationCommandLine *command_line, GError **error)
{
    const char *name = NULL;
    if (!g_variant_dict_lookup(g_application_command_line_get_options_dict(command_line), "game",
                               "^&ay", &name))
        return NULL;
    g_autofree char *path = resolve(command_line, name);
    g_autoptr(SkrovGame) builtin = skrov_game_new_builtin(name);
    return skrov_game_load(
        builtin || !(skrov_file_exists(path) || strpbrk(name, "./")) ? name : path, error);
}

static void open_arguments(SkrovApplication *self, GApplicationCommandLine *command_line,
                           const SkrovGame *game, const SkrovSprite *ship)
{
    g_autofree const char **levels = NULL;
    g_variant_dict_lookup(g_application_command_line_get_options_dict(command_line),
                          G_OPTION_REMAINING, "^a&ay", &levels);
    bool first = !gtk_application_get_windows(GTK_APPLICATION(self));
    SkrovWindow *window = levels ? skrov_window_find_latest(GTK_APPLICATION(self)) : NULL;
    if (!window)
        window = skrov_open_window(GTK_APPLICATION(self), self->preferences);
    if (!levels)
        skrov_window_show_start(window);
    bool only_packs = levels != NULL;
    for (const char **level = levels; level && *level; level++) {
        g_autofree char *path = resolve(command_line, *level);
        skrov_open_level(window, path, game, ship);
        only_packs &= skrov_path_is_pack(path);
    }
    if (!only_packs)
        gtk_window_present(GTK_WINDOW(window));
    bool recovers = first && skrov_offer_recovery(window, skrov_open_recovered);
    if (!levels && !recovers && (ship || !g_settings_get_boolean(self->preferences, "welcome")))
        skrov_open_level(window, SKROV_BUILTIN_PREFIX "meadow", NULL, ship);
}

static int skrov_application_command_line(GApplication *application,
                                          GApplicationCommandLine *command_line)
{
    const int bad_input = 2;
    SkrovApplication *self = SKROV_APPLICATION(application);
    if (!self->preferences) {
        g_application_command_line_printerr(
            command_line, "skrov: %s\n", _("the settings schema is missing; install Skrov again"));
        return bad_input;
    }
    GVariantDict *options = g_application_command_line_get_options_dict(command_line);
    const char *ship_argument = NULL;
    g_variant_dict_lookup(options, "ship", "^&ay", &ship_argument);

    g_autofree char *ship_path = ship_argument ? resolve(command_line, ship_argument) : NULL;
    g_autoptr(GError) error = NULL;
    g_autoptr(SkrovSprite) ship = ship_path ? skrov_sprite_load(ship_path, &error) : NULL;
    g_autoptr(SkrovGame) game = error ? NULL : load_game(command_line, &error);
    if (error) {
        g_application_command_line_printerr(command_line, "skrov: %s\n", error->message);
        return bad_input;
    }

    open_arguments(self, command_line, game, ship);
    return 0;
}

static int skrov_application_handle_local_options(GApplication *application, GVariantDict *options)
{
    if (!g_variant_dict_contains(options, "version"))
        return -1;
    g_print("skrov %s\n", SKROV_VERSION);
    return 0;
}

static void skrov_application_shutdown(GApplication *application)
{
    SkrovApplication *self = SKROV_APPLICATION(application);
    g_clear_pointer(&self->ending_watch, skrov_ending_watch_free);
    g_settings_sync();
    if (self->preferences)
        g_signal_handlers_disconnect_by_data(self->preferences, self);
    g_clear_object(&self->preferences);
    G_APPLICATION_CLASS(skrov_application_parent_class)->shutdown(application);
}

static void skrov_application_class_init(SkrovApplicationClass *class)
{
    GApplicationClass *application_class = G_APPLICATION_CLASS(class);
    application_class->startup = skrov_application_startup;
    application_class->command_line = skrov_application_command_line;
    application_class->handle_local_options = skrov_application_handle_local_options;
    application_class->shutdown = skrov_application_shutdown;
}

static void skrov_application_init(SkrovApplication *self)
{
    const GOptionEntry options[] = {
        {"ship", 0, 0, G_OPTION_ARG_FILENAME, NULL,
         _("Fly this sprite instead of the level’s ship"), _("FILE")},
        {"game", 0, 0, G_OPTION_ARG_FILENAME, NULL,
         _("Open the levels as those of this game or profile"), _("NAME|FILE")},
        {"version", 0, 0, G_OPTION_ARG_NONE, NULL, _("Print the version")},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, _("[LEVEL…]")},
        G_OPTION_ENTRY_NULL,
    };
    g_application_add_main_option_entries(G_APPLICATION(self), options);
    g_application_set_option_context_summary(
        G_APPLICATION(self), _("Paint a level, see the ship’s hull on it, and fly it."));
}

SkrovApplication *skrov_application_new(void)
{
    return g_object_new(SKROV_TYPE_APPLICATION, "application-id", SKROV_APP_ID, "flags",
                        G_APPLICATION_HANDLES_COMMAND_LINE, NULL);
}
