#include "game-chooser.h"

#include "base/signals.h"
#include "file-chooser.h"
#include "io/profile/game-file.h"
#include "prompt.h"
#include "session/preferences.h"

struct _SkrovGameChooser {
    AdwComboRow parent;
    GPtrArray *games;
};

G_DEFINE_FINAL_TYPE(SkrovGameChooser, skrov_game_chooser, ADW_TYPE_COMBO_ROW)

const SkrovGame *skrov_game_chooser_get(SkrovGameChooser *self)
{
    guint index = adw_combo_row_get_selected(ADW_COMBO_ROW(self));
    return self->games && index < self->games->len ? self->games->pdata[index] : NULL;
}

static void on_selected(SkrovGameChooser *self)
{
    g_signal_emit_by_name(self, "changed");
}

void skrov_game_chooser_choose(SkrovGameChooser *self, const SkrovGame *game)
{
    guint index = 0;
    while (index < self->games->len &&
           g_strcmp0(((const SkrovGame *)self->games->pdata[index])->id, game->id) != 0)
        index++;
    if (index == self->games->len && game->problem) {
        index = self->games->len - 1; /* no game */
    } else if (index == self->games->len) {
        g_ptr_array_add(self->games, skrov_game_ref(game));
        gtk_string_list_append(GTK_STRING_LIST(adw_combo_row_get_model(ADW_COMBO_ROW(self))),
                               game->name);
    }
    adw_combo_row_set_selected(ADW_COMBO_ROW(self), index);
}

void skrov_game_chooser_fill(SkrovGameChooser *self, GSettings *preferences,
                             const SkrovGame *chosen)
{
    self->games = skrov_preferences_list_games(preferences);
    g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
    for (guint i = 0; i < self->games->len; i++)
        gtk_string_list_append(names, skrov_game_get_name(self->games->pdata[i]));
    g_object_freeze_notify(G_OBJECT(self));
    adw_combo_row_set_model(ADW_COMBO_ROW(self), G_LIST_MODEL(names));
    skrov_game_chooser_choose(self, chosen);
    g_object_thaw_notify(G_OBJECT(self));
}

static void on_profile_chosen(gpointer self, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(SkrovGame) game = path ? skrov_game_load(path, &error) : NULL;
    if (game)
        skrov_game_chooser_choose(self, game);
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

static void skrov_game_chooser_finalize(GObject *object)
{
    g_clear_pointer(&SKROV_GAME_CHOOSER(object)->games, g_ptr_array_unref);
    G_OBJECT_CLASS(skrov_game_chooser_parent_class)->finalize(object);
}

static void skrov_game_chooser_class_init(SkrovGameChooserClass *class)
{
    G_OBJECT_CLASS(class)->finalize = skrov_game_chooser_finalize;
    skrov_signal_new(class, "changed", G_TYPE_NONE);
}

static void skrov_game_chooser_init(SkrovGameChooser *self)
{
    g_object_set(self, "title", _("Game"), "tooltip-text",
                 _("The game decides which files make the level, and what their pixels mean"),
                 NULL);
    g_signal_connect(self, "notify::selected", G_CALLBACK(on_selected), NULL);
    GtkWidget *other = g_object_new(GTK_TYPE_BUTTON, "icon-name", "skrov-open-symbolic",
                                    "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, "tooltip-text",
                                    _("Choose the profile of another game"), NULL);
    g_signal_connect_swapped(other, "clicked", G_CALLBACK(on_other), self);
    adw_action_row_add_suffix(ADW_ACTION_ROW(self), other);
}
