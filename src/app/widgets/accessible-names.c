#include "accessible-names.h"

#include <glib/gi18n.h>
#include <stdbool.h>

static void set_name(GtkWidget *widget, const char *name)
{
    if (name && *name)
        gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                       -1);
}

static void on_text_changed(GtkWidget *widget, GParamSpec *property, GtkLabel *label)
{
    set_name(widget, gtk_label_get_text(label));
}

/* The content itself, or the first label directly in it. */
static GtkWidget *find_label(GtkWidget *content)
{
    GtkWidget *label =
        !content || GTK_IS_LABEL(content) ? content : gtk_widget_get_first_child(content);
    while (label && !GTK_IS_LABEL(label))
        label = gtk_widget_get_next_sibling(label);
    return label;
}

/* NULL for a plain label, which GTK takes as the name. It would read out a mnemonic's underscore.
 */
static GtkWidget *get_content(GtkWidget *widget)
{
    if (GTK_IS_BUTTON(widget)) {
        GtkButton *button = GTK_BUTTON(widget);
        bool is_plain = gtk_button_get_label(button) && !gtk_button_get_use_underline(button);
        return is_plain ? NULL : gtk_button_get_child(button);
    }
    return GTK_IS_CHECK_BUTTON(widget) ? gtk_widget_get_last_child(widget) : NULL;
}

static bool has_only_a_tooltip(GtkWidget *widget)
{
    return (GTK_IS_BUTTON(widget) && gtk_button_get_icon_name(GTK_BUTTON(widget))) ||
           GTK_IS_MENU_BUTTON(widget) || GTK_IS_SCALE(widget) || GTK_IS_DRAWING_AREA(widget);
}

/* The parts that libadwaita makes itself. */
static void add_missing_tooltip(GtkWidget *widget)
{
    GtkWidget *parent = gtk_widget_get_parent(widget);
    if (gtk_widget_get_tooltip_text(widget))
        return;
    if (ADW_IS_SPLIT_BUTTON(parent)) {
        g_object_bind_property(parent, "tooltip-text", widget, "tooltip-text",
                               G_BINDING_SYNC_CREATE);
    } else if (ADW_IS_VIEW_SWITCHER(parent)) {
        g_object_bind_property(widget, "label", widget, "tooltip-text", G_BINDING_SYNC_CREATE);
    } else if (GTK_IS_SEARCH_ENTRY(widget)) {
        gtk_widget_set_tooltip_text(widget, _("Find a command or a key"));
        set_name(widget, _("Find a command or a key"));
    }
}

void skrov_widget_name_control(GtkWidget *widget)
{
    add_missing_tooltip(widget);
    GtkWidget *label = find_label(get_content(widget));
    g_autoptr(GList) beside = gtk_widget_list_mnemonic_labels(widget);
    if (label) {
        /* GTK would join the two. */
        gtk_accessible_reset_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
        g_signal_connect_object(label, "notify::label", G_CALLBACK(on_text_changed), widget,
                                G_CONNECT_SWAPPED);
        on_text_changed(widget, NULL, GTK_LABEL(label));
    } else if (GTK_IS_DROP_DOWN(widget) || GTK_IS_COLOR_BUTTON(widget)) {
        /* The focus goes to a button inside it. */
        GtkWidget *button = gtk_widget_get_first_child(widget);
        g_object_bind_property(widget, "tooltip-text", button, "tooltip-text",
                               G_BINDING_SYNC_CREATE);
        gtk_accessible_update_relation(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                       beside ? beside->data : widget, NULL, -1);
    } else if (ADW_IS_EXPANDER_ROW(widget)) {
        set_name(widget, adw_preferences_row_get_title(ADW_PREFERENCES_ROW(widget)));
    } else if (!beside && has_only_a_tooltip(widget)) {
        set_name(widget, gtk_widget_get_tooltip_text(widget));
    }
}
