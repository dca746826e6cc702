#include "file-chooser.h"

#include "base/path.h"
#include "dialog.h"
#include "prompt.h"

char *skrov_dup_local_path(GtkWindow *window, GFile *file)
{
    const char *path = g_file_peek_path(file);
    if (!path) {
        g_autofree char *name = g_file_get_parse_name(file);
        skrov_show_message(window, _("Skrov works only with files on a disk that is mounted"),
                           name);
    }
    return path ? skrov_os_import_path(path) : NULL;
}

static const struct {
    const char *name, *suffix;
} file_kinds[] = {
    [SKROV_FILES_PNG] = {N_("PNG images"), "png"},
    [SKROV_FILES_PICTURES] = {N_("Pictures"), "png"},
    [SKROV_FILES_LEVELS] = {N_("Levels"), "png"},
    [SKROV_FILES_OPENABLE] = {N_("Levels, packs and pictures"), "skrov-pack.json"},
    [SKROV_FILES_PACK] = {N_("Packs"), "skrov-pack.json"},

    [SKROV_FILES_PROFILE] = {N_("Game profiles"), "skrov-game.json"},
    [SKROV_FILES_REPLAY] = {N_("Replays"), "keys"},
    [SKROV_FILES_TRACE] = {N_("CSV tables"), "csv"},
    [SKROV_FILES_FLIGHTS] = {N_("Flights"), "flights"},
};

static void add_filters(GtkFileChooser *chooser, const SkrovFileQuestion *question)
{
    SkrovFileKind kind = question->kind;
    const SkrovOwnFile *own_file = question->format ? question->format->own_file : NULL;
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, _(own_file ? own_file->label : file_kinds[kind].name));
    gtk_file_filter_add_suffix(filter,
                               own_file ? question->format->ending + 1 : file_kinds[kind].suffix);
    if (kind == SKROV_FILES_FLIGHTS)
        gtk_file_filter_add_suffix(filter, file_kinds[SKROV_FILES_REPLAY].suffix);
    for (SkrovLayout layout = 0; layout < SKROV_N_LAYOUTS; layout++) {
        if ((kind == SKROV_FILES_LEVELS || kind == SKROV_FILES_OPENABLE) &&
            skrov_level_formats[layout]->own_file)
            gtk_file_filter_add_suffix(filter, skrov_level_formats[layout]->ending + 1);
    }
    if (kind == SKROV_FILES_PICTURES || kind == SKROV_FILES_OPENABLE)
        gtk_file_filter_add_pixbuf_formats(filter);
    gtk_file_chooser_add_filter(chooser, filter);

    g_autoptr(GtkFileFilter) all = gtk_file_filter_new();
    gtk_file_filter_set_name(all, _("All files"));
    gtk_file_filter_add_pattern(all, "*");
    gtk_file_chooser_add_filter(chooser, all);
}

static void suggest_place(GtkFileChooser *chooser, const SkrovFileQuestion *question)
{
    g_autofree char *folder_path =
        question->neighbour ? g_path_get_dirname(question->neighbour) : g_get_current_dir();
    g_autoptr(GFile) folder = g_file_new_for_path(folder_path);
    if (skrov_path_is_folder(folder_path))
        gtk_file_chooser_set_current_folder(chooser, folder, NULL);
    if (question->saves) {
        g_autofree char *name =
            question->name
                ? g_strdup(question->name)
                : g_strconcat(question->stem, ".", file_kinds[question->kind].suffix, NULL);
        gtk_file_chooser_set_current_name(chooser, name);
    }
}

static GPtrArray *list_chosen(GtkFileChooser *chooser, GtkWindow *window)
{
    GPtrArray *paths = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    g_autoptr(GListModel) files = gtk_file_chooser_get_files(chooser);
    for (guint i = 0; i < g_list_model_get_n_items(files); i++) {
        g_autoptr(GFile) file = g_list_model_get_item(files, i);
        char *path = skrov_dup_local_path(window, file);
        if (!path)
            break;
        g_ptr_array_add(paths, path);
    }
    return paths;
}

static void on_file_response(GtkNativeDialog *chooser, int response,
                             const SkrovFileQuestion *question)
{
    GtkWindow *window = gtk_native_dialog_get_transient_for(chooser);
    g_autoptr(GPtrArray) paths = response == GTK_RESPONSE_ACCEPT
                                     ? list_chosen(GTK_FILE_CHOOSER(chooser), window)
                                     : g_ptr_array_new();
    skrov_set_covered(window, false);
    if (!question->chosen_many)
        question->chosen(question->owner, paths->len > 0 ? paths->pdata[0] : NULL);
    else if (paths->len > 0)
        question->chosen_many(question->owner, (const char *const *)paths->pdata);
}

static void drop_chooser(gpointer chooser)
{
    gtk_native_dialog_destroy(chooser);
    g_object_unref(chooser);
}

void skrov_choose_file(GtkWindow *window, const SkrovFileQuestion *question)
{
    GtkFileChooserNative *chooser = gtk_file_chooser_native_new(
        question->title, window,
        question->saves ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
    if (question->kind == SKROV_FILES_FOLDER)
        gtk_file_chooser_set_action(GTK_FILE_CHOOSER(chooser),
                                    GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER);
    else if (question->kind != SKROV_FILES_ANY)
        add_filters(GTK_FILE_CHOOSER(chooser), question);
    suggest_place(GTK_FILE_CHOOSER(chooser), question);
    gtk_file_chooser_set_select_multiple(GTK_FILE_CHOOSER(chooser), question->chosen_many != NULL);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);

    SkrovFileQuestion *kept = g_memdup2(question, sizeof *question);
    g_object_set_data_full(G_OBJECT(chooser), "skrov-question", kept, g_free);
    g_signal_connect(chooser, "response", G_CALLBACK(on_file_response), kept);
    /* GTK does not keep a native dialog alive, so the window does, until the next one. */
    g_object_set_data_full(G_OBJECT(window), "skrov-chooser", chooser, drop_chooser);
    skrov_set_covered(window, true);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

void skrov_choose_new_pack(GtkWindow *window, const char *neighbour,
                           void (*chosen)(gpointer owner, const char *path_or_null), gpointer owner)
{
    skrov_choose_file(
        window,
        &(SkrovFileQuestion){_("Name the new pack"), SKROV_FILES_PACK, .saves = true, chosen, owner,
                             *neighbour ? neighbour : NULL,
                             /* Translators: the name of a new pack's file, without its ending. */
                             _("game")});
}
