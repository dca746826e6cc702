/* The ways to begin: a new level, a recent one or a sample. */
#include "app/input/key-events.h"
#include "app/widgets/sample-grid.h"
#include "dialogs.h"
#include "prompt.h"

enum {
    MOST_RECENT = 5
};

G_DECLARE_FINAL_TYPE(SkrovWelcome, skrov_welcome, SKROV, WELCOME, GtkWindow)

struct _SkrovWelcome {
    GtkWindow parent;
    GtkBox *recent, *samples;
    GtkWidget *recent_heading, *at_start;
    GtkLabel *introduction;
    SkrovKeymap *keymap;
    SkrovPathFunc chosen;
    gpointer owner;
};

G_DEFINE_FINAL_TYPE(SkrovWelcome, skrov_welcome, GTK_TYPE_WINDOW)

static void on_path_chosen(GtkWidget *button, const char *path)
{
    SkrovWelcome *self = SKROV_WELCOME(gtk_widget_get_root(button));
    self->chosen(self->owner, path);
    gtk_window_destroy(GTK_WINDOW(self));
}

/* First out of the way of a dialog that may follow. */
static void give_way_to(SkrovWelcome *self, const SkrovCommand *command)
{
    GtkWindow *window = gtk_window_get_transient_for(GTK_WINDOW(self));
    gtk_window_destroy(GTK_WINDOW(self));
    skrov_activate_command(GTK_WIDGET(window), command);
}

/* The button's name is the command's id. */
static void on_command(SkrovWelcome *self, GtkWidget *button)
{
    give_way_to(self, skrov_command_find(gtk_widget_get_name(button)));
}

/* One who knows the keys need not close this first. */
static gboolean on_key_pressed(SkrovWelcome *self, guint keyval, guint keycode,
                               GdkModifierType modifiers)
{
    const SkrovCommand *command =
        skrov_keymap_find(self->keymap, SKROV_SCOPE_EDITOR,
                          skrov_key_press_read(GTK_WIDGET(self), keyval, keycode, modifiers));
    if (!command)
        return FALSE;
    give_way_to(self, command == skrov_command_find("win.close") ? NULL : command);
    return TRUE;
}

/* Takes the path. */
static void add_recent(SkrovWelcome *self, char *path)
{
    g_autofree char *name = skrov_printable_basename(path);
    g_autofree char *place = skrov_printable(path);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "ellipsize",
                                    PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 1, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", label, "has-frame", FALSE,
                                     "tooltip-text", place, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    g_object_set_data_full(G_OBJECT(button), "skrov-path", path, g_free);
    g_signal_connect(button, "clicked", G_CALLBACK(on_path_chosen), path);
    gtk_box_append(self->recent, button);
}

static void list_recent(SkrovWelcome *self, GSettings *preferences)
{
    g_auto(GStrv) uris = g_settings_get_strv(preferences, "recent-files");
    for (size_t i = 0; uris[i] && i < MOST_RECENT; i++) {
        char *path = g_filename_from_uri(uris[i], NULL, NULL);
        if (path)
            add_recent(self, path);
    }
    gtk_widget_set_visible(self->recent_heading,
                           gtk_widget_get_first_child(GTK_WIDGET(self->recent)) != NULL);
}

void skrov_show_welcome(GtkWindow *window, SkrovKeymap *keymap, SkrovPathFunc chosen,
                        gpointer owner)
{
    SkrovWelcome *self = g_object_new(skrov_welcome_get_type(), NULL);
    self->keymap = keymap;
    self->chosen = chosen;
    self->owner = owner;
    GSettings *preferences = skrov_keymap_get_preferences(keymap);
    g_settings_bind(preferences, "welcome", self->at_start, "active", G_SETTINGS_BIND_DEFAULT);
    skrov_label_take(self->introduction,
                     skrov_keymap_expand(keymap, _("Paint a level, and press {win.fly} to fly it. "
                                                   "Skrov tells you whether it can be beaten.")));
    list_recent(self, preferences);
    gtk_box_append(self->samples,
                   skrov_sample_grid_new((SkrovPoint){190, 100},
                                         gtk_widget_get_scale_factor(GTK_WIDGET(window)),
                                         on_path_chosen));
    skrov_present_dialog(window, self);
}

static void skrov_welcome_class_init(SkrovWelcomeClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("dialogs/welcome"));
    gtk_widget_class_bind_template_child(widget_class, SkrovWelcome, recent);
    gtk_widget_class_bind_template_child(widget_class, SkrovWelcome, samples);
    gtk_widget_class_bind_template_child(widget_class, SkrovWelcome, recent_heading);
    gtk_widget_class_bind_template_child(widget_class, SkrovWelcome, at_start);
    gtk_widget_class_bind_template_child(widget_class, SkrovWelcome, introduction);
    gtk_widget_class_bind_template_callback(widget_class, on_command);
    gtk_widget_class_bind_template_callback(widget_class, on_key_pressed);
}

static void skrov_welcome_init(SkrovWelcome *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
