#include "game-chooser.h"

#include "base/signals.h"
#include "file-chooser.h"
#include "io/profile/game-file.h"
#include "prompt.h"
#include "session/preferences.h"

struct _SkrovGameChooser {
    GtkBox parent;
    GtkDropDown *list;
    GPtrArray *games;
};

G_DEFINE_FINAL_TYPE(SkrovGameChooser, skrov_game_chooser, GTK_TYPE_BOX)

const SkrovGame *skrov_game_chooser_get(SkrovGameChooser *self)
{
    guint index = gtk_drop_down_get_selected(self->list);
    return self->games && index < self->games->len ? self->games->pdata[index] : NULL;
}

static void on_selected(SkrovGameChooser *self)
{
    g_signal_emit_by_name(self, "changed");
}

static void choose(SkrovGameChooser *self, const SkrovGame *game)
{
    guint index = 0;
    while (index < self->games->len &&
           g_strcmp0(((const SkrovGame *)self->games->pdata[index])->id, game->id) != 0)
        index++;
    if (index == self->games->len && game->problem) {
        index = 0;
    } else if (index == self->games->len) {
        g_ptr_array_add(self->games, skrov_game_ref(game));
        gtk_string_list_append(GTK_STRING_LIST(gtk_drop_down_get_model(self->list)), game->name);
    }
    gtk_drop_down_set_selected(self->list, index);
}

void skrov_game_chooser_fill(SkrovGameChooser *self, GSettings *preferences,
                             const SkrovGame *chosen)
{
    self->games = skrov_preferences_list_games(preferences);
    g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
    for (guint i = 0; i < self->games->len; i++)
        gtk_string_list_append(names, skrov_game_get_name(self->games->pdata[i]));
    g_object_freeze_notify(G_OBJECT(self->list));
    gtk_drop_down_set_model(self->list, G_LIST_MODEL(names));
    choose(self, chosen);
    g_object_thaw_notify(G_OBJECT(self->list));
}

static void on_profile_chosen(gpointer self, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(SkrovGame) game = path ? skrov_game_load(path, &error) : NULL;
    if (game)
        choose(self, game);
    else if (error)
        skrov_report(GTK_WINDOW(gtk_widget_get_root(self)), _("The profile cannot be used"), error);
}

static void on_other(SkrovGameChooser *self)
{
    const SkrovGame *game = skrov_game_chooser_get(self);
    skrov_choose_file(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))),
                      &(SkrovFileQuestion){_("Choose a game’s profile"), SKROV_FILES_PROFILE,
                                           .chosen = on_profile_chosen, self,
                                           game->built_in ? NULL : game->id});
}

static gboolean skrov_game_chooser_mnemonic_activate(GtkWidget *widget, gboolean cycling)
{
    return gtk_widget_grab_focus(GTK_WIDGET(SKROV_GAME_CHOOSER(widget)->list));
}

static void skrov_game_chooser_finalize(GObject *object)
{
    g_clear_pointer(&SKROV_GAME_CHOOSER(object)->games, g_ptr_array_unref);
    G_OBJECT_CLASS(skrov_game_chooser_parent_class)->finalize(object);
}

static void skrov_game_chooser_class_init(SkrovGameChooserClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = skrov_game_chooser_finalize;
    widget_class->mnemonic_activate = skrov_game_chooser_mnemonic_activate;
    skrov_signal_new(class, "changed", G_TYPE_NONE);
    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("dialogs/game-chooser"));
    gtk_widget_class_bind_template_child(widget_class, SkrovGameChooser, list);
    gtk_widget_class_bind_template_callback(widget_class, on_selected);
    gtk_widget_class_bind_template_callback(widget_class, on_other);
}

static void skrov_game_chooser_init(SkrovGameChooser *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
