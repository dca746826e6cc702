/* The shortcuts window and About. */
#include "app/input/commands.h"
#include "dialogs.h"
#include "edit/tool.h"
#include "prompt.h"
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

static void add_shortcut(GtkBox *column, const char *title, const char *accelerator)
{
    add_row(column, title, gtk_shortcut_label_new(accelerator));
}

static void add_commands(GtkBox *column, SkrovTopic topic)
{
    for (const SkrovCommand *command = skrov_commands; command->action; command++) {
        g_autofree char *accelerator = skrov_command_dup_accelerator(command);
        if (command->topic == topic && accelerator)
            add_shortcut(column, _(command->label), accelerator);
    }
}

static void list_flying(GtkBox *column)
{
    add_heading(column, _("Flight"));
    add_shortcut(column, _("Thrust"), "w Up");
    add_shortcut(column, _("Turn left"), "a Left");
    add_shortcut(column, _("Turn right"), "d Right");
    add_shortcut(column, _("Thrust down (drift rules only)"), "s Down");
    add_commands(column, SKROV_TOPIC_FLYING);
    add_heading(column, _("Files"));
    add_commands(column, SKROV_TOPIC_FILES);
}

static void list_tools(GtkBox *column)
{
    add_heading(column, _("Tools"));
    for (const SkrovTool *const *tool = skrov_tools; *tool; tool++)
        add_shortcut(column, _((*tool)->label), (char[]){(*tool)->key, '\0'});
    add_heading(column, _("Palette"));
    add_shortcut(column, _("The first nine kinds of terrain"), "1...9");
    add_shortcut(column, _("The start, in a game that has no spawn"), "0");
    add_heading(column, _("On the canvas"));
    add_row(column, _("Erase"), gtk_label_new(_("right button")));
    add_row(column, _("Zoom"), gtk_label_new(_("Ctrl and the wheel")));
    add_shortcut(column, _("Pan, while dragging"), "space");
    add_shortcut(column, _("Move by one pixel, or by ten with Shift"), "Left Right");
    add_shortcut(column, _("Move the pointer"), "<Alt>Left");
    add_shortcut(column, _("Press or release the pointer’s button"), "Return");
}

static void list_editing(GtkBox *column)
{
    add_heading(column, _("Editing"));
    add_commands(column, SKROV_TOPIC_EDITING);
    add_heading(column, _("View"));
    add_commands(column, SKROV_TOPIC_VIEW);
}

/* A GtkShortcutsWindow cannot scroll, and is taller than a small screen, so this is a plain one. */
void skrov_show_shortcuts(GtkWindow *window)
{
    static void (*const lists[])(GtkBox *) = {list_flying, list_tools, list_editing};
    GtkWidget *columns = g_object_new(GTK_TYPE_BOX, "spacing", 28, "homogeneous", TRUE, NULL);
    gtk_widget_add_css_class(columns, "shortcuts");
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
        GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 3);
        lists[i](GTK_BOX(column));
        gtk_box_append(GTK_BOX(columns), column);
    }
    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                     "overlay-scrolling", FALSE, "child", columns, NULL);
    skrov_present_dialog(window,
                         g_object_new(GTK_TYPE_WINDOW, "title", _("Keyboard shortcuts"), "titlebar",
                                      gtk_header_bar_new(), "modal", TRUE, "default-width", 1120,
                                      "default-height", 640, "child", scroller, NULL));
}

void skrov_show_about(GtkWindow *window)
{
    skrov_present_dialog(
        window, g_object_new(GTK_TYPE_ABOUT_DIALOG, "modal", TRUE, "program-name", "Skrov",
                             "logo-icon-name", SKROV_APP_ID, "version", SKROV_VERSION, "comments",
                             _("A level editor for lander and cave-flyer games"), "copyright",
                             _("© The Skrov authors"), "license-type", GTK_LICENSE_MIT_X11, NULL));
}
