/* Gives a level another game, by converting it or by reading its files anew. */
#include "app/forms/game-chooser.h"
#include "app/forms/prompt.h"
#include "dialogs.h"
#include "paint/form.h"
#include "session/files/level-job.h"
#include "session/preferences.h"

G_DECLARE_FINAL_TYPE(SkrovGameDialog, skrov_game_dialog, SKROV, GAME_DIALOG, SkrovDialog)

struct _SkrovGameDialog {
    SkrovDialog parent;
    SkrovGameChooser *game;
    GtkCheckButton *repaint, *reread;
    GtkLabel *effects;
    GSettings *preferences;
    SkrovSession *session;
};

G_DEFINE_FINAL_TYPE(SkrovGameDialog, skrov_game_dialog, SKROV_TYPE_DIALOG)

static bool has_files(const SkrovDiskState *disk, const SkrovGame *game)
{
    g_autoptr(SkrovFileSet) files = skrov_file_set_new_for_game(disk->path, game);
    return (!files->game || skrov_file_set_has_images(files)) &&
           skrov_file_set_find_part(files, disk->path) != SKROV_N_PARTS;
}

static void on_game_changed(SkrovGameDialog *self)
{
    const SkrovGame *game = skrov_game_chooser_get(self->game);
    const SkrovLevel *level = skrov_session_get_level(self->session);
    const SkrovGame *own = skrov_level_get_game(level);
    const SkrovDiskState *disk =
        skrov_document_get_disk_state(skrov_session_get_document(self->session));
    bool can_reread =
        disk && has_files(disk, game) && (own->meaning != game->meaning || own->problem);
    bool seems_foreign =
        !own->id && !(level->has_spawn && skrov_level_has_cell(level, SKROV_CELL_GOAL));
    gtk_widget_set_sensitive(GTK_WIDGET(self->reread), can_reread);
    gtk_widget_set_sensitive(GTK_WIDGET(self->repaint), !own->problem || !can_reread);
    gtk_check_button_set_active(
        can_reread && (own->problem || seems_foreign) ? self->reread : self->repaint, TRUE);

    g_auto(GStrv) effects =
        skrov_level_preview_game(level, game, skrov_level_choose_form_for_game(level, game));
    skrov_label_take(self->effects, *effects && !own->problem ? g_strjoinv("\n", effects) : NULL);
}

static void on_accept(SkrovGameDialog *self)
{
    const SkrovGame *game = skrov_game_chooser_get(self->game);
    const SkrovGame *own = skrov_level_get_game(skrov_session_get_level(self->session));
    skrov_preferences_remember_game(self->preferences, game);
    if (gtk_check_button_get_active(self->reread))
        skrov_session_reread_as_game(self->session, game);
    else if (own->problem)
        skrov_session_show_notice(self->session,
                                  _("The level cannot be converted without its game’s profile"));
    else if (g_strcmp0(game->id, own->id) != 0)
        skrov_session_repaint_for_game(self->session, game);
    gtk_window_destroy(GTK_WINDOW(self));
}

void skrov_show_game_dialog(GtkWindow *window, GSettings *preferences, SkrovSession *session)
{
    SkrovGameDialog *self = g_object_new(skrov_game_dialog_get_type(), NULL);
    self->preferences = preferences;
    self->session = session;
    skrov_game_chooser_fill(self->game, preferences,
                            skrov_level_get_game(skrov_session_get_level(session)));
    skrov_present_dialog(window, self);
}

static void skrov_game_dialog_class_init(SkrovGameDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(SKROV_TYPE_GAME_CHOOSER);
    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("dialogs/game-dialog"));
    gtk_widget_class_bind_template_child(widget_class, SkrovGameDialog, game);
    gtk_widget_class_bind_template_child(widget_class, SkrovGameDialog, repaint);
    gtk_widget_class_bind_template_child(widget_class, SkrovGameDialog, reread);
    gtk_widget_class_bind_template_child(widget_class, SkrovGameDialog, effects);
    gtk_widget_class_bind_template_callback(widget_class, on_game_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_accept);
}

static void skrov_game_dialog_init(SkrovGameDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
