/* The style, and the list of every command with its keys. */
#include "dialogs.h"
#include "prompt.h"

G_DECLARE_FINAL_TYPE(SkrovPreferencesDialog, skrov_preferences_dialog, SKROV, PREFERENCES_DIALOG,
                     GtkWindow)

typedef struct {
    const SkrovCommand *command;
    GtkListBoxRow *row;
    GtkLabel *name, *conflict, *keys;
    GtkWidget *reset;
} Row;

struct _SkrovPreferencesDialog {
    GtkWindow parent;
    GtkWidget *dark, *reset_all;
    GtkEditable *search;
    GtkListBox *list;
    SkrovKeymap *keymap;
    GArray *rows; /* Row, in the list's order */
};

G_DEFINE_FINAL_TYPE(SkrovPreferencesDialog, skrov_preferences_dialog, GTK_TYPE_WINDOW)

static const Row *get_row(SkrovPreferencesDialog *self, GtkListBoxRow *row)
{
    return &g_array_index(self->rows, Row, gtk_list_box_row_get_index(row));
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
        skrov_label_printf(row->keys, "%s", keys ? keys : _("No key"));
        skrov_widget_set_class(GTK_WIDGET(row->keys), "dim-label", !keys);
        skrov_widget_set_class(GTK_WIDGET(row->keys), "heading", changed);
        skrov_label_take(row->conflict, describe_conflict(self->keymap, row->command));
        gtk_widget_set_visible(row->reset, changed);
        g_autofree char *summary =
            g_strjoin(" ", gtk_label_get_text(row->name), gtk_label_get_text(row->keys), NULL);
        gtk_accessible_update_property(GTK_ACCESSIBLE(row->row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       summary, -1);
        any_changed |= changed;
    }
    gtk_widget_set_sensitive(self->reset_all, any_changed);
}

static gboolean is_found(GtkListBoxRow *list_row, gpointer data)
{
    SkrovPreferencesDialog *self = data;
    const Row *row = get_row(self, list_row);
    g_autofree char *text =
        g_strjoin("\n", gtk_label_get_text(row->name), gtk_label_get_text(row->keys),
                  skrov_topic_get_label(row->command->topic), NULL);
    g_autofree char *folded = g_utf8_casefold(text, -1);
    g_autofree char *wanted = g_utf8_casefold(gtk_editable_get_text(self->search), -1);
    return strstr(folded, wanted) != NULL;
}

static void head_topic(GtkListBoxRow *row, GtkListBoxRow *before, gpointer self)
{
    SkrovTopic topic = get_row(self, row)->command->topic;
    bool is_first = !before || get_row(self, before)->command->topic != topic;
    gtk_list_box_row_set_header(
        row, is_first ? skrov_label_new(skrov_topic_get_label(topic), "heading") : NULL);
}

static void on_search_changed(SkrovPreferencesDialog *self)
{
    gtk_list_box_invalidate_filter(self->list);
}

static void on_row_activated(SkrovPreferencesDialog *self, GtkListBoxRow *row)
{
    skrov_show_key_dialog(GTK_WINDOW(self), self->keymap, get_row(self, row)->command);
}

static void on_reset(SkrovPreferencesDialog *self, GtkWidget *button)
{
    GtkWidget *row = gtk_widget_get_ancestor(button, GTK_TYPE_LIST_BOX_ROW);
    gtk_widget_grab_focus(row);
    skrov_keymap_reset(self->keymap, get_row(self, GTK_LIST_BOX_ROW(row))->command);
}

static void on_reset_answered(gpointer keymap, SkrovAnswer answer, gpointer data)
{
    if (answer == SKROV_ANSWER_YES)
        skrov_keymap_reset_all(keymap);
}

static void on_reset_all(SkrovPreferencesDialog *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->search));
    skrov_ask(GTK_WINDOW(self),
              &(SkrovQuestion){_("Reset all keys?"), _("Every command gets its default keys back."),
                               .yes = _("_Reset"), .yes_destroys = true,
                               .answered = on_reset_answered, .owner = self->keymap});
}

static void add_row(SkrovPreferencesDialog *self, const SkrovCommand *command)
{
    g_autofree char *name = skrov_command_dup_label(command);
    GtkBox *line = g_object_new(GTK_TYPE_BOX, "spacing", 8, NULL);
    GtkBox *lines = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                 GTK_ALIGN_CENTER, NULL);
    Row row = {
        command,
        g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", lines, "tooltip-text", _("Change the key"),
                     NULL),
        GTK_LABEL(skrov_label_new(name, NULL)),
        GTK_LABEL(skrov_label_new(NULL, "caution")),
        g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "max-width-chars", 30, "xalign", 1.0, NULL),
        g_object_new(GTK_TYPE_BUTTON, "icon-name", "skrov-reset-symbolic", "has-frame", FALSE,
                     "tooltip-text", _("Back to the default key"), NULL),
    };
    g_signal_connect_swapped(row.reset, "clicked", G_CALLBACK(on_reset), self);
    gtk_box_append(line, GTK_WIDGET(row.name));
    gtk_box_append(line, GTK_WIDGET(row.keys));
    gtk_box_append(line, row.reset);
    gtk_box_append(lines, GTK_WIDGET(line));
    gtk_box_append(lines, GTK_WIDGET(row.conflict));
    g_array_append_val(self->rows, row);
    gtk_list_box_append(self->list, GTK_WIDGET(row.row));
}

void skrov_show_preferences(GtkWindow *window, SkrovKeymap *keymap)
{
    SkrovPreferencesDialog *self = g_object_new(skrov_preferences_dialog_get_type(), NULL);
    self->keymap = g_object_ref(keymap);
    g_settings_bind(skrov_keymap_get_preferences(keymap), "dark", self->dark, "active",
                    G_SETTINGS_BIND_DEFAULT);
    for (SkrovTopic topic = 0; topic < SKROV_N_TOPICS; topic++) {
        for (const SkrovCommand *command = skrov_commands; command->id; command++) {
            if (command->topic == topic)
                add_row(self, command);
        }
    }
    show_keys(self);
    gtk_list_box_set_filter_func(self->list, is_found, self, NULL);
    gtk_list_box_set_header_func(self->list, head_topic, self, NULL);
    skrov_object_watch(keymap, "bindings layout", show_keys, self);
    gtk_widget_grab_focus(GTK_WIDGET(self->search));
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
    gtk_widget_class_set_template_from_resource(widget_class,
                                                SKROV_UI("dialogs/preferences-dialog"));
    gtk_widget_class_bind_template_child(widget_class, SkrovPreferencesDialog, dark);
    gtk_widget_class_bind_template_child(widget_class, SkrovPreferencesDialog, reset_all);
    gtk_widget_class_bind_template_child(widget_class, SkrovPreferencesDialog, search);
    gtk_widget_class_bind_template_child(widget_class, SkrovPreferencesDialog, list);
    gtk_widget_class_bind_template_callback(widget_class, on_search_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
    gtk_widget_class_bind_template_callback(widget_class, on_reset_all);
    gtk_widget_class_bind_template_callback(widget_class, gtk_window_close);
}

static void skrov_preferences_dialog_init(SkrovPreferencesDialog *self)
{
    self->rows = g_array_new(FALSE, FALSE, sizeof(Row));
    gtk_widget_init_template(GTK_WIDGET(self));
}
