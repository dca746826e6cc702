/* The manual, the shortcuts window and About. */
#include "app/forms/prompt.h"
#include "base/startup.h"
#include "dialogs.h"
#include "skrov-config.h"

static void add_heading(GtkBox *column, const char *title)
{
    GtkWidget *label = skrov_label_new(title, "heading");
    gtk_widget_set_margin_top(label, 10);
    gtk_box_append(column, label);
}

static void add_row(GtkBox *column, const char *title, GtkWidget *keys)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
    gtk_widget_set_valign(keys, GTK_ALIGN_CENTER);
    gtk_box_append(GTK_BOX(row), skrov_label_new(title, NULL));
    gtk_box_append(GTK_BOX(row), keys);
    gtk_box_append(column, row);
}

static void list_topic(GtkBox *column, SkrovKeymap *keymap, SkrovTopic topic)
{
    add_heading(column, skrov_topic_get_label(topic));
    for (const SkrovCommand *command = skrov_commands; command->id; command++) {
        if (command->topic != topic || !skrov_keymap_get_keys(keymap, command)->symbol)
            continue;
        g_autofree char *label = skrov_command_dup_label(command);
        /* A player takes one set of steering keys or the other, so both are shown. */
        g_autofree char *keys = topic == SKROV_TOPIC_STEERING
                                    ? skrov_keymap_dup_labels(keymap, command)
                                    : skrov_keymap_dup_label(keymap, command);
        GtkWidget *keycap = gtk_label_new(keys);
        gtk_widget_add_css_class(keycap, "keycap");
        add_row(column, label, keycap);
    }
    if (topic != SKROV_TOPIC_CANVAS)
        return;
    add_row(column, _("Move by ten pixels"), gtk_label_new(_("with Shift")));
    add_row(column, _("Move only the pointer"), gtk_label_new(_("with Alt")));
    add_row(column, _("Erase"), gtk_label_new(_("right button")));
    add_row(column, _("Zoom"), gtk_label_new(_("Ctrl and the wheel")));
}

static void on_change_keys(GtkWidget *button, SkrovKeymap *keymap)
{
    GtkWindow *dialog = GTK_WINDOW(gtk_widget_get_root(button));
    GtkWindow *window = gtk_window_get_transient_for(dialog);
    gtk_window_destroy(dialog);
    skrov_show_preferences(window, keymap, "keys");
}

/* A GtkShortcutsWindow cannot scroll, and is taller than a small screen, so this is a plain one. */
void skrov_show_shortcuts(GtkWindow *window, SkrovKeymap *keymap)
{
    GtkWidget *columns = g_object_new(GTK_TYPE_BOX, "spacing", 28, "homogeneous", TRUE, NULL);
    gtk_widget_set_margin_end(columns, 18);
    for (SkrovTopic topic = 0; topic < SKROV_N_TOPICS; topic++) {
        if (topic == 0 || topic == SKROV_TOPIC_TOOLS || topic == SKROV_TOPIC_EDITING)
            gtk_box_append(GTK_BOX(columns), gtk_box_new(GTK_ORIENTATION_VERTICAL, 3));
        list_topic(GTK_BOX(gtk_widget_get_last_child(columns)), keymap, topic);
    }
    GtkWidget *change = gtk_button_new_with_mnemonic(_("_Change keys…"));
    gtk_widget_set_tooltip_text(change, _("Open the preferences"));
    g_signal_connect(change, "clicked", G_CALLBACK(on_change_keys), keymap);
    gtk_widget_set_halign(change, GTK_ALIGN_CENTER);
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                       GTK_POLICY_NEVER, "vexpand", TRUE, "child", columns, NULL);
    SkrovDialog *dialog = g_object_new(SKROV_TYPE_DIALOG, "title", _("Keyboard shortcuts"),
                                       "default-width", 1120, "default-height", 660, NULL);
    skrov_dialog_append(dialog, scroller);
    skrov_dialog_append(dialog, change);
    gtk_window_set_focus(GTK_WINDOW(dialog), scroller);
    skrov_present_dialog(window, dialog);
}

static char *dup_manual_path(void)
{
    return skrov_find_data("data/manual.html", SKROV_DATADIR "/skrov/manual.html");
}

static void report_manual(GtkWindow *window, const char *reason)
{
    g_autofree char *path = dup_manual_path();
    g_autofree char *place = skrov_printable(path);
    g_autofree char *advice =
        g_strdup_printf(_("The manual is %s, and any web browser shows it."), place);
    g_autofree char *body = g_strjoin("\n\n", reason, advice, NULL);
    skrov_show_message(window, _("The manual could not be opened"), body);
}

static void on_manual_shown(GObject *window, GAsyncResult *result, gpointer data)
{
    g_autoptr(GError) error = NULL;
    if (!gtk_show_uri_full_finish(GTK_WINDOW(window), result, &error) &&
        !skrov_error_is_cancelled(error) && gtk_widget_get_visible(GTK_WIDGET(window)))
        report_manual(GTK_WINDOW(window), error->message);
}

void skrov_show_manual(GtkWindow *window)
{
    g_autofree char *path = dup_manual_path();
    g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
    gtk_show_uri_full(window, uri, GDK_CURRENT_TIME, NULL, on_manual_shown, NULL);
}

void skrov_show_about(GtkWindow *window)
{
    skrov_present_dialog(
        window,
        g_object_new(ADW_TYPE_ABOUT_WINDOW, "title", _("About Skrov"), "application-name", "Skrov",
                     "application-icon", SKROV_APP_ID, "version", SKROV_VERSION, "developer-name",
                     _("A level editor for lander and cave-flyer games"), "copyright",
                     _("© The Skrov authors"), "license-type", GTK_LICENSE_MIT_X11, NULL));
}
