/* The style, and the list of every command with its keys. */
#include "app/forms/prompt.h"
#include "app/forms/rows.h"
#include "dialogs.h"

G_DECLARE_FINAL_TYPE(SkrovPreferencesDialog, skrov_preferences_dialog, SKROV, PREFERENCES_DIALOG,
                     AdwPreferencesWindow)

typedef struct {
    const SkrovCommand *command;
    AdwActionRow *row;
    GtkWidget *reset;
} Row;

struct _SkrovPreferencesDialog {
    AdwPreferencesWindow parent;
    GtkWidget *dark, *welcome, *minimap, *sound, *reset_all;
    AdwPreferencesPage *keys;
    SkrovKeymap *keymap;
    GArray *rows; /* Row, in the order of the commands */
};

G_DEFINE_FINAL_TYPE(SkrovPreferencesDialog, skrov_preferences_dialog, ADW_TYPE_PREFERENCES_WINDOW)

static const SkrovCommand *get_command(GtkWidget *row_or_part)
{
    return skrov_command_find(
        gtk_widget_get_name(gtk_widget_get_ancestor(row_or_part, ADW_TYPE_ACTION_ROW)));
}

/* NULL if there is none. */
static char *describe_conflict(SkrovKeymap *keymap, const SkrovCommand *command)
{
    for (const SkrovShortcut *key = skrov_keymap_get_keys(keymap, command); key->symbol; key++) {
        const SkrovCommand *other = skrov_keymap_find_conflict(keymap, command, *key);
        if (!other)
            continue;
        g_autofree char *label =
            skrov_shortcut_dup_label(skrov_keymap_get_shown(keymap, command, *key));
        g_autofree char *name = skrov_command_dup_label(other);
        return g_strdup_printf(_("%s is also the key for “%s”"), label, name);
    }
    return NULL;
}

static void show_keys(gpointer observer)
{
    SkrovPreferencesDialog *self = observer;
    bool any_changed = false;
    for (guint i = 0; i < self->rows->len; i++) {
        const Row *row = &g_array_index(self->rows, Row, i);
        g_autofree char *keys = skrov_keymap_dup_labels(self->keymap, row->command);
        bool changed = skrov_keymap_is_changed(self->keymap, row->command);
        g_autofree char *conflict = describe_conflict(self->keymap, row->command);
        /* As the subtitle, the keys can be searched for. */
        g_autofree char *subtitle = g_strjoin("\n", keys ? keys : _("No key"), conflict, NULL);
        adw_action_row_set_subtitle(row->row, subtitle);
        skrov_widget_set_class(GTK_WIDGET(row->row), "warning", conflict);
        gtk_widget_set_visible(row->reset, changed);
        any_changed |= changed;
    }
    gtk_widget_set_sensitive(self->reset_all, any_changed);
}

static void on_row_activated(SkrovPreferencesDialog *self, GtkWidget *row)
{
    skrov_show_key_dialog(GTK_WINDOW(self), self->keymap, get_command(row));
}

static void on_reset(SkrovPreferencesDialog *self, GtkWidget *button)
{
    gtk_widget_grab_focus(gtk_widget_get_ancestor(button, ADW_TYPE_ACTION_ROW));
    skrov_keymap_reset(self->keymap, get_command(button));
}

static void on_reset_answered(gpointer keymap, SkrovAnswer answer, gpointer data)
{
    if (answer == SKROV_ANSWER_YES)
        skrov_keymap_reset_all(keymap);
}

static void on_reset_all(SkrovPreferencesDialog *self)
{
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    skrov_ask(GTK_WINDOW(self),
              &(SkrovQuestion){_("Reset all keys?"), _("Every command gets its default keys back."),
                               .yes = _("_Reset"), .yes_destroys = true,
                               .answered = on_reset_answered, .owner = self->keymap});
}

static GtkWidget *new_row(SkrovPreferencesDialog *self, const SkrovCommand *command)
{
    g_autofree char *name = skrov_command_dup_label(command);
    Row row = {command, skrov_row_new(name, NULL),
               g_object_new(GTK_TYPE_BUTTON, "icon-name", "skrov-reset-symbolic", "has-frame",
                            FALSE, "valign", GTK_ALIGN_CENTER, "tooltip-text",
                            _("Back to the default key"), NULL)};
    g_object_set(row.row, "name", command->id, "activatable", TRUE, "tooltip-text",
                 _("Change the key"), NULL);
    g_signal_connect_swapped(row.row, "activated", G_CALLBACK(on_row_activated), self);
    g_signal_connect_swapped(row.reset, "clicked", G_CALLBACK(on_reset), self);
    adw_action_row_add_suffix(row.row, row.reset);
    g_array_append_val(self->rows, row);
    return GTK_WIDGET(row.row);
}

static void add_topic(SkrovPreferencesDialog *self, SkrovTopic topic)
{
    AdwPreferencesGroup *group =
        g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", skrov_topic_get_label(topic), NULL);
    for (const SkrovCommand *command = skrov_commands; command->id; command++) {
        if (command->topic == topic)
            adw_preferences_group_add(group, new_row(self, command));
    }
    adw_preferences_page_add(self->keys, group);
}

void skrov_show_preferences(GtkWindow *window, SkrovKeymap *keymap, const char *page)
{
    SkrovPreferencesDialog *self = g_object_new(skrov_preferences_dialog_get_type(), NULL);
    self->keymap = g_object_ref(keymap);
    GSettings *preferences = skrov_keymap_get_preferences(keymap);
    g_settings_bind(preferences, "dark", self->dark, "active", G_SETTINGS_BIND_DEFAULT);
    g_settings_bind(preferences, "welcome", self->welcome, "active", G_SETTINGS_BIND_DEFAULT);
    g_settings_bind(preferences, "minimap", self->minimap, "active", G_SETTINGS_BIND_DEFAULT);
    g_settings_bind(preferences, "sound", self->sound, "active", G_SETTINGS_BIND_DEFAULT);
    for (SkrovTopic topic = 0; topic < SKROV_N_TOPICS; topic++)
        add_topic(self, topic);
    show_keys(self);
    skrov_object_watch(keymap, "bindings layout", show_keys, self);
    adw_preferences_window_set_visible_page_name(ADW_PREFERENCES_WINDOW(self), page);
    skrov_present_dialog(window, self);
}

static void skrov_preferences_dialog_finalize(GObject *object)
{
    SkrovPreferencesDialog *self = SKROV_PREFERENCES_DIALOG(object);
    g_array_unref(self->rows);
    g_object_unref(self->keymap);
    G_OBJECT_CLASS(skrov_preferences_dialog_parent_class)->finalize(object);
}

static void skrov_preferences_dialog_class_init(SkrovPreferencesDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = skrov_preferences_dialog_finalize;
    g_type_ensure(SKROV_TYPE_SWITCH_ROW);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                SKROV_UI("dialogs/preferences-dialog"));
    gtk_widget_class_bind_template_child(widget_class, SkrovPreferencesDialog, dark);
    gtk_widget_class_bind_template_child(widget_class, SkrovPreferencesDialog, welcome);
    gtk_widget_class_bind_template_child(widget_class, SkrovPreferencesDialog, minimap);
    gtk_widget_class_bind_template_child(widget_class, SkrovPreferencesDialog, sound);
    gtk_widget_class_bind_template_child(widget_class, SkrovPreferencesDialog, reset_all);
    gtk_widget_class_bind_template_child(widget_class, SkrovPreferencesDialog, keys);
    gtk_widget_class_bind_template_callback(widget_class, on_reset_all);
}

static void skrov_preferences_dialog_init(SkrovPreferencesDialog *self)
{
    self->rows = g_array_new(FALSE, FALSE, sizeof(Row));
    gtk_widget_init_template(GTK_WIDGET(self));
}
