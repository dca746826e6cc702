/* Asks for a new level's game, and offers only the sizes and forms which that loads. */
#include "dialogs.h"
#include "game-chooser.h"
#include "paint/reshape.h"
#include "prompt.h"
#include "session/preferences.h"

G_DECLARE_FINAL_TYPE(SkrovNewDialog, skrov_new_dialog, SKROV, NEW_DIALOG, GtkWindow)

struct _SkrovNewDialog {
    GtkWindow parent;
    SkrovGameChooser *game;
    GtkSpinButton *width, *height;
    GtkDropDown *form;
    GtkCheckButton *border;
    GSettings *preferences;
    SkrovNewFunc chosen;
    gpointer owner;
};

G_DEFINE_FINAL_TYPE(SkrovNewDialog, skrov_new_dialog, GTK_TYPE_WINDOW)

static void limit_side(GtkSpinButton *side, int32_t least, int32_t most)
{
    most = MIN(most, SKROV_MAX_LEVEL_SIDE);
    gtk_spin_button_set_range(side, MIN(MAX(least, SKROV_SMALLEST_NEW_LEVEL), most), most);
}

static void on_game_changed(SkrovNewDialog *self)
{
    const SkrovGame *game = skrov_game_chooser_get(self->game);
    limit_side(self->width, game->min_size.x, game->max_size.x);
    limit_side(self->height, game->min_size.y, game->max_size.y);
    SkrovForm wanted =
        skrov_game_is_standard(game) ? gtk_drop_down_get_selected(self->form) : SKROV_FORM_MASKED;
    gtk_drop_down_set_selected(self->form, skrov_game_choose_form(game, wanted));
    gtk_widget_set_sensitive(GTK_WIDGET(self->form), game->forms == SKROV_ANY_FORM);
}

static void choose(SkrovNewDialog *self, bool generates)
{
    gtk_spin_button_update(self->width);
    gtk_spin_button_update(self->height);
    SkrovNewChoice choice = {
        skrov_game_chooser_get(self->game),
        {gtk_spin_button_get_value_as_int(self->width),
         gtk_spin_button_get_value_as_int(self->height)},
        gtk_drop_down_get_selected(self->form),
        gtk_check_button_get_active(self->border),
        generates,
    };
    skrov_preferences_remember_game(self->preferences, choice.game);
    /* First out of the way of a dialog that may follow. */
    gtk_widget_hide(GTK_WIDGET(self));
    self->chosen(self->owner, &choice);
    gtk_window_destroy(GTK_WINDOW(self));
}

static void on_accept(SkrovNewDialog *self)
{
    choose(self, false);
}

static void on_generate(SkrovNewDialog *self)
{
    choose(self, true);
}

void skrov_show_new_dialog(GtkWindow *window, GSettings *preferences, const SkrovLevel *level,
                           SkrovNewFunc chosen, gpointer owner)
{
    SkrovNewDialog *self = g_object_new(skrov_new_dialog_get_type(), NULL);
    self->preferences = preferences;
    self->chosen = chosen;
    self->owner = owner;
    gtk_spin_button_set_value(self->width, level->width);
    gtk_spin_button_set_value(self->height, level->height);
    gtk_drop_down_set_selected(self->form, level->form);
    const SkrovGame *own = skrov_level_get_game(level);
    g_autoptr(SkrovGame) latest = skrov_preferences_load_game(preferences);
    skrov_game_chooser_fill(self->game, preferences, own->id ? own : latest);
    gtk_widget_grab_focus(GTK_WIDGET(self->width));
    skrov_present_dialog(window, self);
}

static void skrov_new_dialog_class_init(SkrovNewDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(SKROV_TYPE_GAME_CHOOSER);
    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("dialogs/new-dialog"));
    gtk_widget_class_bind_template_child(widget_class, SkrovNewDialog, game);
    gtk_widget_class_bind_template_child(widget_class, SkrovNewDialog, width);
    gtk_widget_class_bind_template_child(widget_class, SkrovNewDialog, height);
    gtk_widget_class_bind_template_child(widget_class, SkrovNewDialog, form);
    gtk_widget_class_bind_template_child(widget_class, SkrovNewDialog, border);
    gtk_widget_class_bind_template_callback(widget_class, on_game_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_accept);
    gtk_widget_class_bind_template_callback(widget_class, on_generate);
}

static void skrov_new_dialog_init(SkrovNewDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    skrov_spin_accept_on_enter(self->width);
    skrov_spin_accept_on_enter(self->height);
}
