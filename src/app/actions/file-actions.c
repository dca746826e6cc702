#include "groups.h"
#include "io/formats/format.h"
#include "session/files/open-files.h"
#include "session/preferences.h"

typedef struct {
    char *path; /* of the save that is being asked about */
    SkrovSaveEffects effects;
    bool unpacks;
    bool close_when_saved;
    bool asking_to_close;
} Saver;

static Saver *get_saver(SkrovActions *actions)
{
    return g_object_get_data(G_OBJECT(actions), "skrov-saver");
}

/* The window stays, and so does the program if it was about to quit. */
static void give_up_closing(SkrovActions *actions)
{
    get_saver(actions)->close_when_saved = false;
    gtk_widget_activate_action(GTK_WIDGET(skrov_actions_get_window(actions)), "app.cancel-quit",
                               NULL);
}

static void on_save_agreed(gpointer actions, SkrovAnswer answer, gpointer data)
{
    Saver *saver = get_saver(actions);
    if (answer != SKROV_ANSWER_YES)
        give_up_closing(actions);
    if (answer == SKROV_ANSWER_YES &&
        !skrov_file_sync_get_save(skrov_actions_get_file_sync(actions)))
        skrov_file_sync_save(
            skrov_actions_get_file_sync(actions),
            (SkrovSaveRequest){saver->path,
                               .overwrite_changes = saver->effects & SKROV_SAVE_LOSES_CHANGES,
                               .write_outside = saver->effects & SKROV_SAVE_WRITES_OUTSIDE,
                               .unpack = saver->unpacks});
}

static void save_to(SkrovActions *actions, const char *path, SkrovSaveEffects known_effects)
{
    Saver *saver = get_saver(actions);
    SkrovDocument *document = skrov_actions_get_document(actions);
    g_autofree char *old_path = saver->path;
    saver->path = g_strdup(path);
    g_autoptr(SkrovOutputGuard) guard = skrov_session_new_guard(skrov_actions_get_session(actions));
    SkrovSaveRequest request = {saver->path, skrov_document_get_disk_state(document),
                                .guard = guard, .unpack = saver->unpacks};
    g_autoptr(GError) error = NULL;
    if (!skrov_storage_check(skrov_document_get_level(document), &request, &error)) {
        give_up_closing(actions);
        skrov_actions_report(actions, _("The level could not be saved"), error);
        return;
    }
    saver->effects =
        known_effects | skrov_storage_preview(skrov_document_get_level(document), &request);
    if (!saver->effects && !saver->unpacks) {
        on_save_agreed(actions, SKROV_ANSWER_YES, NULL);
        return;
    }
    g_autofree char *name = skrov_printable_basename(saver->path);
    g_autofree char *heading = g_strdup_printf(_("Save over %s?"), name);
    g_auto(GStrv) sentences = skrov_storage_describe_effects(
        saver->effects, skrov_document_get_level(document), &request);
    g_autofree char *body = g_strjoinv("\n\n", sentences);
    skrov_actions_ask(actions, (SkrovQuestion){heading, body, .yes = _("_Save"),
                                               .yes_destroys = true, .answered = on_save_agreed});
}

static const SkrovGame *get_game(SkrovActions *actions)
{
    return skrov_level_get_game(skrov_document_get_level(skrov_actions_get_document(actions)));
}

static void on_name_chosen(gpointer actions, const char *path)
{
    if (!path) {
        give_up_closing(actions);
        return;
    }
    /* The chooser has asked about the name as it was typed, but not with the ending. */
    const SkrovGame *game = get_game(actions);
    bool complete = skrov_path_is_png(path) || skrov_format_find_by_ending(path) ||
                    !skrov_game_get_format(game)->ending;
    g_autofree char *whole = complete ? g_strdup(path) : skrov_game_dup_file_name(game, path);
    g_autoptr(SkrovFileSet) files = skrov_file_set_new_for_game(whole, game);
    SkrovSession *other = skrov_session_find_level(skrov_actions_get_session(actions),
                                                   skrov_file_set_get_main(files));
    if (other && other != skrov_actions_get_session(actions)) {
        give_up_closing(actions);
        skrov_show_message(
            skrov_actions_get_window(actions), _("The level could not be saved"),
            _("That level is open in another window. Close it first, or choose another name."));
        return;
    }
    save_to(actions, whole, !complete && skrov_file_exists(whole) ? SKROV_SAVE_REPLACES_OTHER : 0);
}

/* Not after the level has been given a game that stores its levels in another way. */
static bool fits_its_files(SkrovActions *actions)
{
    const SkrovDiskState *disk = skrov_document_get_disk_state(skrov_actions_get_document(actions));
    const SkrovGame *game = get_game(actions);
    return disk && disk->files->layout == game->layout &&
           (!disk->files->game || skrov_games_store_alike(disk->files->game, game));
}

static void save_as(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    skrov_actions_focus_canvas(actions);
    get_saver(actions)->unpacks = false;
    const SkrovGame *game = get_game(actions);
    const char *title = skrov_document_get_title(skrov_actions_get_document(actions));
    g_autofree char *stem = skrov_level_file_dup_stem(title);
    g_autofree char *name =
        fits_its_files(actions) ? g_strdup(title) : skrov_game_dup_file_name(game, stem);
    skrov_actions_choose_file(actions, (SkrovFileQuestion){_("Save the level"), SKROV_FILES_PNG,
                                                           .format = skrov_game_get_format(game),
                                                           .saves = true, .chosen = on_name_chosen,
                                                           .name = name});
}

static void save(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    skrov_actions_focus_canvas(actions);
    const SkrovDiskState *disk = skrov_document_get_disk_state(skrov_actions_get_document(actions));
    get_saver(actions)->unpacks =
        action && g_str_equal(g_action_get_name(G_ACTION(action)), "unpack");
    if (fits_its_files(actions))
        save_to(actions, disk->path, 0);
    else
        save_as(NULL, NULL, actions);
}

static void on_saved(gpointer actions, const GError *error)
{
    Saver *saver = get_saver(actions);
    if (g_error_matches(error, SKROV_ERROR, SKROV_ERROR_CHANGED_ON_DISK)) {
        save_to(actions, saver->path, SKROV_SAVE_LOSES_CHANGES);
        return;
    }
    bool closes = saver->close_when_saved && !error;
    saver->close_when_saved = false;
    if (error)
        skrov_actions_report(actions, _("The level could not be saved"), error);
    else
        skrov_preferences_add_recent(
            skrov_actions_get_preferences(actions),
            skrov_document_get_disk_state(skrov_actions_get_document(actions))->path);
    if (closes)
        gtk_window_close(skrov_actions_get_window(actions));
    else
        give_up_closing(actions);
}

static void on_close_answered(gpointer actions, SkrovAnswer answer, gpointer data)
{
    get_saver(actions)->asking_to_close = false;
    get_saver(actions)->close_when_saved = answer == SKROV_ANSWER_YES;
    if (answer == SKROV_ANSWER_YES)
        save(NULL, NULL, actions);
    else if (answer == SKROV_ANSWER_NO)
        skrov_session_close(skrov_actions_get_session(actions));
    else
        give_up_closing(actions);
}

static gboolean on_close_request(gpointer actions)
{
    skrov_actions_focus_canvas(actions);
    Saver *saver = get_saver(actions);
    SkrovDocument *document = skrov_actions_get_document(actions);
    if (skrov_session_has_pending_edit(skrov_actions_get_session(actions))) {
        skrov_actions_activate(actions, "close", NULL);
    } else if (skrov_file_sync_get_save(skrov_actions_get_file_sync(actions))) {
        saver->close_when_saved = true;
    } else if (!skrov_document_is_modified(document)) {
        skrov_session_close(skrov_actions_get_session(actions));
    } else if (!saver->asking_to_close) {
        saver->asking_to_close = true;
        g_autofree char *heading =
            g_strdup_printf(_("Save the changes to %s?"), skrov_document_get_title(document));
        skrov_actions_ask(actions,
                          (SkrovQuestion){heading, _("Changes that are not saved will be lost."),
                                          .yes = _("_Save"), .no = _("_Discard"),
                                          .answered = on_close_answered});
    }
    return TRUE;
}

static void close_window(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    gtk_window_close(skrov_actions_get_window(actions));
}

static void resolve_conflict(GSimpleAction *action, GVariant *reload, gpointer actions)
{
    skrov_file_sync_resolve_conflict(skrov_actions_get_file_sync(actions),
                                     g_variant_get_boolean(reload));
}

static void update(gpointer actions)
{
    bool idle = !skrov_file_sync_get_save(skrov_actions_get_file_sync(actions));
    skrov_actions_enable(actions, "save save-as", idle);
    const SkrovDiskState *disk = skrov_document_get_disk_state(skrov_actions_get_document(actions));
    bool is_archive = fits_its_files(actions) && disk->files->paths[SKROV_PART_OWN_FILE] &&
                      !disk->files->paths[SKROV_PART_ART];
    skrov_actions_enable(actions, "unpack", idle && is_archive);
}

static void saver_free(gpointer data)
{
    g_free(((Saver *)data)->path);
    g_free(data);
}

void skrov_file_actions_install(SkrovActions *actions)
{
    static const GActionEntry entries[] = {
        {"save", save},          {"save-as", save_as},
        {"unpack", save},        {"resolve-conflict", resolve_conflict, "b"},
        {"close", close_window},
    };
    SkrovSession *session = skrov_actions_get_session(actions);
    g_object_set_data_full(G_OBJECT(actions), "skrov-saver", g_new0(Saver, 1), saver_free);
    skrov_actions_add(actions, entries, G_N_ELEMENTS(entries));
    g_signal_connect_swapped(skrov_actions_get_window(actions), "close-request",
                             G_CALLBACK(on_close_request), actions);
    g_signal_connect_object(session, "saved", G_CALLBACK(on_saved), actions, G_CONNECT_SWAPPED);
    skrov_object_watch(skrov_actions_get_session(actions), "saving settings title", update,
                       actions);
    update(actions);
}
