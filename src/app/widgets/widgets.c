#include "widgets.h"

static void ignore_wheel(GtkWidget *widget)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_EVENT_CONTROLLER_SCROLL(controller))
            gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_NONE);
    }
}

static void apply_defaults(GtkWidget *widget)
{
    const char *tooltip = gtk_widget_get_tooltip_text(widget);
    bool nameless = (GTK_IS_BUTTON(widget) && gtk_button_get_icon_name(GTK_BUTTON(widget))) ||
                    GTK_IS_MENU_BUTTON(widget) || GTK_IS_SCALE(widget) ||
                    GTK_IS_DRAWING_AREA(widget);
    if (tooltip && nameless)
        gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       tooltip, -1);
    if (GTK_IS_BUTTON(widget) || GTK_IS_CHECK_BUTTON(widget) || GTK_IS_SCALE(widget))
        gtk_widget_set_focus_on_click(widget, FALSE);
    if (GTK_IS_SPIN_BUTTON(widget) || GTK_IS_SCALE(widget))
        ignore_wheel(widget);
}

void skrov_widgets_apply_defaults(GtkWidget *root)
{
    GQueue waiting = G_QUEUE_INIT;
    for (GtkWidget *widget = root; widget; widget = g_queue_pop_head(&waiting)) {
        apply_defaults(widget);
        for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
             child = gtk_widget_get_next_sibling(child))
            g_queue_push_tail(&waiting, child);
    }
}

GtkWidget *skrov_label_new(const char *text, const char *css_class_or_null)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                     PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, "hexpand", TRUE, NULL);
    if (css_class_or_null)
        gtk_widget_add_css_class(label, css_class_or_null);
    return label;
}

GtkWidget *skrov_grid_add_row(GtkGrid *grid, int32_t row, const char *label, GtkWidget *control)
{
    GtkWidget *name = skrov_label_new(label, NULL);
    gtk_label_set_wrap_mode(GTK_LABEL(name), PANGO_WRAP_WORD);
    gtk_label_set_mnemonic_widget(GTK_LABEL(name), control);
    gtk_accessible_update_property(GTK_ACCESSIBLE(control), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                   -1);
    gtk_widget_set_valign(control, GTK_ALIGN_CENTER);
    g_object_bind_property(control, "visible", name, "visible", G_BINDING_SYNC_CREATE);
    g_object_bind_property(control, "tooltip-text", name, "tooltip-text", G_BINDING_SYNC_CREATE);
    gtk_grid_attach(grid, name, 0, row, 1, 1);
    gtk_grid_attach(grid, control, 1, row, 1, 1);
    return name;
}

/* Setting the same text again would still lay the window out anew, sixty times a second. */
static void set_text(GtkLabel *label, const char *text)
{
    if (!g_str_equal(gtk_label_get_text(label), text))
        gtk_label_set_text(label, text);
}

void skrov_label_printf(GtkLabel *label, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    set_text(label, text);
}

void skrov_label_take(GtkLabel *label, char *text)
{
    set_text(label, text ? text : "");
    gtk_widget_set_visible(GTK_WIDGET(label), text && *text);
    g_free(text);
}

void skrov_widget_set_class(GtkWidget *widget, const char *css_class, bool wanted)
{
    if (wanted)
        gtk_widget_add_css_class(widget, css_class);
    else
        gtk_widget_remove_css_class(widget, css_class);
}

void skrov_box_clear(GtkBox *box)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(box)));)
        gtk_box_remove(box, child);
}

SkrovPlace skrov_widget_get_size(GtkWidget *widget)
{
    return (SkrovPlace){gtk_widget_get_width(widget), gtk_widget_get_height(widget)};
}

GdkTexture *skrov_texture_new(uint32_t *pixels, int32_t width, int32_t height)
{
    size_t stride = width * sizeof *pixels;
    g_autoptr(GBytes) bytes = g_bytes_new_take(pixels, stride * height);
    return gdk_memory_texture_new(width, height, GDK_MEMORY_DEFAULT, bytes, stride);
}

GtkSpinButton *skrov_get_focused_field(GtkWindow *window)
{
    GtkWidget *focus = gtk_window_get_focus(window);
    return focus ? GTK_SPIN_BUTTON(gtk_widget_get_ancestor(focus, GTK_TYPE_SPIN_BUTTON)) : NULL;
}
