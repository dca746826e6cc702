/* Makes a game's profile from a terrain image, or edits one. */
#include "app/forms/file-chooser.h"
#include "app/forms/profile-rows.h"
#include "app/forms/prompt.h"
#include "app/forms/rows.h"
#include "app/widgets/import-preview.h"
#include "dialogs.h"
#include "io/pictures/sprite-file.h"
#include "io/profile/game-file.h"
#include "paint/form.h"
#include "session/files/open-files.h"

G_DECLARE_FINAL_TYPE(SkrovProfileDialog, skrov_profile_dialog, SKROV, PROFILE_DIALOG, SkrovDialog)

struct _SkrovProfileDialog {
    SkrovDialog parent;
    SkrovImportPreview *preview;
    GtkEditable *name, *terrain, *art;
    GtkWidget *choose_art, *comments;
    AdwActionRow *ship;
    AdwComboRow *rules;
    SkrovNumberRow *view_width, *view_height;
    SkrovSwitchRow *by_index;
    GtkListBox *rows;

    SkrovSession *session;
    SkrovGameDraft *draft;
    SkrovLevel *picture;
    char *picture_path; /* NULL when a profile is being edited */
    SkrovProfileFunc saved;
    gpointer owner;
};

G_DEFINE_FINAL_TYPE(SkrovProfileDialog, skrov_profile_dialog, SKROV_TYPE_DIALOG)

static void update_preview(gpointer data)
{
    SkrovProfileDialog *self = data;
    g_autoptr(GArray) rules = skrov_game_draft_list_rules(self->draft, self->picture);
    SkrovImport import = {(const SkrovColourRule *)rules->data, rules->len,
                          .form = SKROV_FORM_MASKED};
    skrov_import_preview_update(self->preview, self->picture, &import, false);
}

static void show_rows(SkrovProfileDialog *self)
{
    skrov_profile_rows_fill(self->rows, self->draft,
                            (uint64_t)self->picture->width * self->picture->height, update_preview,
                            self);
    update_preview(self);
}

static void on_reading_changed(SkrovProfileDialog *self)
{
    bool by_index = skrov_switch_row_get(self->by_index);
    if (!self->draft || by_index == self->draft->by_index)
        return;
    g_autoptr(SkrovGameDraft) old = self->draft;
    self->draft = skrov_game_draft_new(self->picture, self->picture_path, by_index);
    self->draft->ship = g_steal_pointer(&old->ship);
    show_rows(self);
}

static void show_patterns(SkrovProfileDialog *self)
{
    const char *art = self->draft->patterns[SKROV_LAYER_ART];
    gtk_editable_set_text(self->art, art ? art : "");
    gtk_editable_set_text(self->terrain, self->draft->patterns[SKROV_LAYER_MASK]);
}

static void show_ship(SkrovProfileDialog *self)
{
    g_autofree char *name = self->draft->ship ? skrov_printable_basename(self->draft->ship) : NULL;
    adw_action_row_set_subtitle(self->ship, name ? name : _("The built-in ship"));
}

static void choose_file(SkrovProfileDialog *self, SkrovFileQuestion question)
{
    question.owner = self;
    question.neighbour = self->picture_path ? self->picture_path : self->draft->path;
    skrov_choose_file(GTK_WINDOW(self), &question);
}

static void on_art_chosen(gpointer owner, const char *path)
{
    SkrovProfileDialog *self = owner;
    if (path && !skrov_paths_same_place(path, self->picture_path)) {
        skrov_game_draft_pair_files(self->draft, path, self->picture_path);
        show_patterns(self);
    }
}

static void on_choose_art(SkrovProfileDialog *self)
{
    choose_file(self,
                (SkrovFileQuestion){_("Choose the art"), SKROV_FILES_PNG, .chosen = on_art_chosen});
}

static void on_ship_chosen(gpointer owner, const char *path)
{
    SkrovProfileDialog *self = owner;
    g_autoptr(GError) error = NULL;
    g_autoptr(SkrovSprite) ship = path ? skrov_sprite_load(path, &error) : NULL;
    if (error)
        skrov_report(GTK_WINDOW(self), _("The sprite cannot be used"), error);
    if (!ship)
        return;
    g_free(self->draft->ship);
    self->draft->ship = g_strdup(ship->path);
    show_ship(self);
}

static void on_choose_ship(SkrovProfileDialog *self)
{
    choose_file(
        self, (SkrovFileQuestion){_("Choose the ship"), SKROV_FILES_PNG, .chosen = on_ship_chosen});
}

static void read_text(GtkEditable *entry, char **text)
{
    g_free(*text);
    *text = g_strstrip(g_strdup(gtk_editable_get_text(entry)));
}

static void read_controls(SkrovProfileDialog *self)
{
    SkrovGameDraft *draft = self->draft;
    read_text(self->name, &draft->name);
    read_text(self->art, &draft->patterns[SKROV_LAYER_ART]);
    read_text(self->terrain, &draft->patterns[SKROV_LAYER_MASK]);
    guint preset = adw_combo_row_get_selected(self->rules);
    draft->preset = skrov_preset_names[preset] ? (int32_t)preset : -1;
    draft->view = (SkrovPoint){skrov_number_row_get_int(self->view_width),
                               skrov_number_row_get_int(self->view_height)};
}

static bool check_new_name(SkrovProfileDialog *self, const char *chosen, const char *path,
                           GError **error)
{
    /* The chooser has asked about the name as it was typed, but not with the ending. */
    if (!g_str_equal(chosen, path) && skrov_file_exists(path))
        return skrov_fail(error, SKROV_ERROR_INVALID, path,
                          _("there is such a file already; choose another name"));
    g_autoptr(SkrovOutputGuard) guard = skrov_session_new_guard(self->session);
    return skrov_check_chosen_output(guard, path, SKROV_FILE_ROLE_PROFILE, error);
}

/* The level that is open must not be left without its images. */
static bool check_patterns(SkrovProfileDialog *self, GError **error)
{
    const SkrovDiskState *disk =
        skrov_document_get_disk_state(skrov_session_get_document(self->session));
    g_autofree char *text = skrov_game_draft_format(self->draft, self->draft->path);
    g_autoptr(SkrovGame) game = skrov_game_parse(text, self->draft->path, error);
    if (!game || !disk || !disk->files->game || skrov_games_store_alike(game, disk->files->game))
        return game != NULL;
    g_autoptr(SkrovFileSet) files = skrov_file_set_new_for_game(disk->path, game);
    return skrov_file_set_has_images(files) ||
           skrov_fail(error, SKROV_ERROR_INVALID, disk->path,
                      _("with those file names this level would lack an image; copy its files to "
                        "the new names first"));
}

static void save_to(gpointer owner, const char *chosen)
{
    g_autoptr(SkrovProfileDialog) self = g_object_ref(owner);
    if (!chosen)
        return;
    bool is_whole = self->draft->path || skrov_path_ends_with(chosen, SKROV_GAME_ENDING);
    /* Typing over the name that is suggested leaves its ".json" standing. */
    g_autofree char *stem = g_strndup(
        chosen, strlen(chosen) - (skrov_path_ends_with(chosen, ".json") ? strlen(".json") : 0));
    g_autofree char *path =
        is_whole ? g_strdup(chosen) : g_strconcat(stem, SKROV_GAME_ENDING, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(SkrovGame) game = (self->draft->path ? check_patterns(self, &error)
                                                   : check_new_name(self, chosen, path, &error))
                                    ? skrov_game_draft_save(self->draft, path, &error)
                                    : NULL;
    if (!game) {
        skrov_report(GTK_WINDOW(self), _("The profile could not be saved"), error);
        return;
    }
    if (self->saved)
        self->saved(self->owner, game, self->picture_path);
    gtk_window_close(GTK_WINDOW(self));
}

static void on_accept(SkrovProfileDialog *self)
{
    read_controls(self);
    g_autofree char *stem = g_strdelimit(
        g_utf8_strdown(*self->draft->name ? self->draft->name : "game", -1), " /", '-');
    if (self->draft->path)
        save_to(self, self->draft->path);
    else
        choose_file(self, (SkrovFileQuestion){_("Save the profile"), SKROV_FILES_PROFILE, true,
                                              save_to, .stem = stem});
}

/* Takes the draft and the picture. */
static SkrovProfileDialog *show_draft(GtkWindow *window, SkrovSession *session,
                                      SkrovGameDraft *draft, SkrovLevel *picture)
{
    SkrovProfileDialog *self = g_object_new(skrov_profile_dialog_get_type(), NULL);
    skrov_switch_row_set(self->by_index, draft->by_index);
    self->session = session;
    self->draft = draft;
    self->picture = picture;
    g_autoptr(GtkStringList) presets = skrov_string_list_new_translated(skrov_preset_labels);
    if (draft->path) {
        gtk_string_list_append(presets, _("As they are"));
        gtk_window_set_title(GTK_WINDOW(self), _("The game’s profile"));
    }
    adw_combo_row_set_model(self->rules, G_LIST_MODEL(presets));
    adw_combo_row_set_selected(
        self->rules, draft->path ? g_list_model_get_n_items(G_LIST_MODEL(presets)) - 1 : 0);
    gtk_editable_set_text(self->name, draft->name);
    skrov_number_row_set(self->view_width, draft->view.x);
    skrov_number_row_set(self->view_height, draft->view.y);
    gtk_widget_set_visible(GTK_WIDGET(self->by_index),
                           !draft->path && skrov_level_get_palette(picture, SKROV_LAYER_ART));
    gtk_widget_set_visible(self->choose_art, !draft->path);
    gtk_widget_set_visible(self->comments, draft->has_comments);
    show_patterns(self);
    show_ship(self);
    show_rows(self);
    skrov_import_preview_set_source(self->preview, picture);
    skrov_present_dialog(window, self);
    return self;
}

void skrov_show_profile_dialog(GtkWindow *window, SkrovSession *session, const SkrovLevel *picture,
                               const char *path, SkrovProfileFunc saved, gpointer owner)
{
    SkrovGameDraft *draft = skrov_game_draft_new(
        picture, path, skrov_level_get_palette(picture, SKROV_LAYER_ART) != NULL);
    SkrovProfileDialog *self = show_draft(window, session, draft, skrov_level_copy(picture));
    self->picture_path = g_strdup(path);
    self->saved = saved;
    self->owner = owner;
}

void skrov_edit_profile(GtkWindow *window, SkrovSession *session)
{
    const SkrovLevel *level = skrov_session_get_level(session);
    g_autoptr(SkrovLevel) picture = skrov_level_new_terrain_picture(level);
    g_autoptr(GError) error = NULL;
    SkrovGameDraft *draft = skrov_game_draft_load(skrov_level_get_game(level)->id, picture, &error);
    if (draft)
        show_draft(window, session, draft, g_steal_pointer(&picture));
    else
        skrov_report(window, _("The profile cannot be used"), error);
}

static void skrov_profile_dialog_finalize(GObject *object)
{
    SkrovProfileDialog *self = SKROV_PROFILE_DIALOG(object);
    skrov_game_draft_free(self->draft);
    skrov_level_free(self->picture);
    g_free(self->picture_path);
    G_OBJECT_CLASS(skrov_profile_dialog_parent_class)->finalize(object);
}

static void skrov_profile_dialog_class_init(SkrovProfileDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = skrov_profile_dialog_finalize;
    g_type_ensure(SKROV_TYPE_IMPORT_PREVIEW);
    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("dialogs/profile-dialog"));
    gtk_widget_class_bind_template_child(widget_class, SkrovProfileDialog, preview);
    gtk_widget_class_bind_template_child(widget_class, SkrovProfileDialog, name);
    gtk_widget_class_bind_template_child(widget_class, SkrovProfileDialog, terrain);
    gtk_widget_class_bind_template_child(widget_class, SkrovProfileDialog, art);
    gtk_widget_class_bind_template_child(widget_class, SkrovProfileDialog, choose_art);
    gtk_widget_class_bind_template_child(widget_class, SkrovProfileDialog, comments);
    gtk_widget_class_bind_template_child(widget_class, SkrovProfileDialog, ship);
    gtk_widget_class_bind_template_child(widget_class, SkrovProfileDialog, rules);
    gtk_widget_class_bind_template_child(widget_class, SkrovProfileDialog, view_width);
    gtk_widget_class_bind_template_child(widget_class, SkrovProfileDialog, view_height);
    gtk_widget_class_bind_template_child(widget_class, SkrovProfileDialog, by_index);
    gtk_widget_class_bind_template_child(widget_class, SkrovProfileDialog, rows);
    gtk_widget_class_bind_template_callback(widget_class, on_reading_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_choose_art);
    gtk_widget_class_bind_template_callback(widget_class, on_choose_ship);
    gtk_widget_class_bind_template_callback(widget_class, on_accept);
}

static void skrov_profile_dialog_init(SkrovProfileDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
