#include "widgets.h"

#include "accessible-names.h"

static void ignore_wheel(GtkWidget *widget)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_EVENT_CONTROLLER_SCROLL(controller))
            gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_NONE);
    }
}

/* `item` is NULL, or the one that is being bound, which may not be in its list yet. */
static void mend_choice(GtkWidget *widget, gpointer item)
{
    if (!GTK_IS_LABEL(widget) || !(item || gtk_widget_get_ancestor(widget, GTK_TYPE_LIST_VIEW)))
        return;
    gtk_label_set_max_width_chars(GTK_LABEL(widget), 48);
    gtk_accessible_update_property(
        GTK_ACCESSIBLE(gtk_widget_get_parent(gtk_widget_get_parent(widget))),
        GTK_ACCESSIBLE_PROPERTY_LABEL, gtk_label_get_text(GTK_LABEL(widget)), -1);
}

static void on_choice_bound(GtkListItemFactory *factory, GtkListItem *item)
{
    skrov_widgets_for_each(gtk_list_item_get_child(item), mend_choice, item);
}

/* libadwaita 1.2 cuts every choice at 20 letters, and names none for a screen reader. */
static void mend_choices(AdwComboRow *row)
{
    g_signal_connect_after(adw_combo_row_get_factory(row), "bind", G_CALLBACK(on_choice_bound),
                           NULL);
    skrov_widgets_for_each(GTK_WIDGET(row), mend_choice, NULL);
}

static void apply_defaults(GtkWidget *widget, gpointer data)
{
    skrov_widget_name_control(widget);
    if (GTK_IS_BUTTON(widget) || GTK_IS_CHECK_BUTTON(widget) || GTK_IS_SCALE(widget) ||
        GTK_IS_SWITCH(widget) || GTK_IS_LIST_BOX_ROW(widget))
        gtk_widget_set_focus_on_click(widget, FALSE);
    if (GTK_IS_SPIN_BUTTON(widget) || GTK_IS_SCALE(widget))
        ignore_wheel(widget);
    if (ADW_IS_COMBO_ROW(widget))
        mend_choices(ADW_COMBO_ROW(widget));
    /* Without a compositor, what lies round an arrow is painted black. */
    if (GTK_IS_POPOVER(widget) && !gdk_display_is_composited(gtk_widget_get_display(widget)))
        gtk_popover_set_has_arrow(GTK_POPOVER(widget), FALSE);
}

void skrov_widgets_apply_defaults(GtkWidget *root)
{
    skrov_widgets_for_each(root, apply_defaults, NULL);
}

void skrov_widgets_for_each(GtkWidget *root, SkrovWidgetFunc function, gpointer data)
{
    GQueue waiting = G_QUEUE_INIT;
    for (GtkWidget *widget = root; widget; widget = g_queue_pop_head(&waiting)) {
        function(widget, data);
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

GtkWidget *skrov_label_new_with_width(const char *text, const char *css_class_or_null,
                                      int32_t chars)
{
    GtkWidget *label = skrov_label_new(text, css_class_or_null);
    g_object_set(label, "width-chars", chars, "max-width-chars", chars, NULL);
    return label;
}

AdwActionRow *skrov_row_new(const char *title, const char *subtitle)
{
    AdwActionRow *row =
        g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "focus-on-click", FALSE, NULL);
    g_object_set(row, "title", title, "subtitle", subtitle ? subtitle : "", NULL);
    return row;
}

void skrov_row_keep_short(AdwActionRow *row)
{
    /* GTK warns of a label that may be cut, but is narrower than the dots that would end it. */
    const glong shortest = 8;
    const char *title = adw_preferences_row_get_title(ADW_PREFERENCES_ROW(row));
    const char *subtitle = adw_action_row_get_subtitle(row);
    adw_action_row_set_title_lines(row, g_utf8_strlen(title, -1) > shortest);
    adw_action_row_set_subtitle_lines(row, g_utf8_strlen(subtitle, -1) > shortest);
}

void skrov_widget_set_action(gpointer actionable, const char *action, int32_t target)
{
    gtk_actionable_set_action_target(actionable, "i", target);
    gtk_actionable_set_action_name(actionable, action);
    if (GTK_IS_LIST_BOX_ROW(actionable))
        gtk_list_box_row_set_activatable(actionable, TRUE);
}

void skrov_list_append(GtkListBox *list, gpointer row)
{
    skrov_widgets_apply_defaults(row);
    gtk_list_box_append(list, row);
    gtk_widget_show(GTK_WIDGET(list));
}

void skrov_list_clear(GtkListBox *list)
{
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(list, 0));)
        gtk_list_box_remove(list, GTK_WIDGET(row));
    gtk_widget_hide(GTK_WIDGET(list));
}

void skrov_image_show_mark(GtkImage *image, const char *mark)
{
    g_autofree char *name = g_strdup_printf("skrov-%s-symbolic", mark);
    if (g_strcmp0(gtk_image_get_icon_name(image), name) == 0)
        return;
    gtk_image_set_from_icon_name(image, name);
    gtk_widget_set_css_classes(GTK_WIDGET(image), (const char *[]){mark, NULL});
}

void skrov_inscription_take(GtkInscription *inscription, char *text)
{
    g_autoptr(GString) shown = g_string_new(text);
    g_free(text);
    g_string_replace(shown, " %", "\u00A0%", 0);
    if (g_strcmp0(gtk_inscription_get_text(inscription), shown->str) == 0)
        return;
    gtk_inscription_set_text(inscription, shown->str);
    gtk_widget_set_tooltip_text(GTK_WIDGET(inscription), shown->str);
    gtk_accessible_update_property(GTK_ACCESSIBLE(inscription), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   shown->str, -1);
}

static void set_text(GtkLabel *label, const char *text)
{
    g_autoptr(GString) shown = g_string_new(text);
    /* A line must not break between a number and its per cent sign. */
    if (gtk_label_get_wrap(label))
        g_string_replace(shown, " %", "\u00A0%", 0);
    /* Setting the same text again would still lay the window out anew, sixty times a second. */
    if (!g_str_equal(gtk_label_get_text(label), shown->str))
        gtk_label_set_text(label, shown->str);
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

static void free_slot(gpointer slot, GClosure *closure)
{
    g_free(slot);
}

void skrov_widget_run_job(GtkWidget *widget, const SkrovJobKind *kind, gpointer input)
{
    SkrovJob **slot = g_new0(SkrovJob *, 1);
    g_signal_connect_data(widget, "destroy", G_CALLBACK(skrov_job_abandon), slot, free_slot,
                          G_CONNECT_SWAPPED);
    skrov_job_start(slot, kind, input, widget);
}

SkrovPlace skrov_widget_get_size(GtkWidget *widget)
{
    return (SkrovPlace){gtk_widget_get_width(widget), gtk_widget_get_height(widget)};
}

GdkTexture *skrov_gdk_texture_new(uint32_t *pixels, int32_t width, int32_t height)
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

static void draw_chip(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer colour)
{
    skrov_path_rounded(cr, (SkrovPlace){0.5, 0.5}, (SkrovPlace){width - 1, height - 1}, 3);
    skrov_colour_use(cr, SKROV_RGBA(GPOINTER_TO_UINT(colour)));
    cairo_fill_preserve(cr);
    skrov_colour_stroke(cr, 0x909090FF, 1);
}

GtkWidget *skrov_chip_new(SkrovPixel colour, int32_t side)
{
    GtkWidget *chip =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", side, "content-height", side, "halign",
                     GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(chip), draw_chip, GUINT_TO_POINTER(colour),
                                   NULL);
    return chip;
}

GtkSpinButton *skrov_number_field_new(GtkAdjustment *adjustment)
{
    GtkSpinButton *field =
        g_object_new(GTK_TYPE_SPIN_BUTTON, "adjustment", adjustment, "valign", GTK_ALIGN_CENTER,
                     "xalign", 1.0, "width-chars", 5, "max-width-chars", 5, NULL);
    for (GtkWidget *part = gtk_widget_get_first_child(GTK_WIDGET(field)); part;
         part = gtk_widget_get_next_sibling(part))
        gtk_widget_set_visible(part, !GTK_IS_BUTTON(part));
    g_object_set(gtk_editable_get_delegate(GTK_EDITABLE(field)), "activates-default", TRUE, NULL);
    return field;
}

void skrov_grid_clear(GtkGrid *grid)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(grid)));)
        gtk_grid_remove(grid, child);
}

/* The label must outlast a new binding, which may come while it is being clicked. */
static void set_up_short_label(GtkListItemFactory *factory, GtkListItem *item)
{
    gtk_list_item_set_child(item,
                            g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                         PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 48, NULL));
}

static void bind_short_label(GtkListItemFactory *factory, GtkListItem *item)
{
    gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)),
                       gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

void skrov_drop_down_make_narrow(GtkDropDown *list)
{

    g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", G_CALLBACK(set_up_short_label), NULL);
    g_signal_connect(factory, "bind", G_CALLBACK(bind_short_label), NULL);
    gtk_drop_down_set_factory(list, factory);
}

SkrovColour skrov_widget_get_ink(GtkWidget *widget)
{
    GdkRGBA text;
    gtk_style_context_get_color(gtk_widget_get_style_context(widget), &text);
    return (uint32_t)(text.red * 255) << 24 | (uint32_t)(text.green * 255) << 16 |
           (uint32_t)(text.blue * 255) << 8 | 0xFF;
}

GtkStringList *skrov_string_list_new_translated(const char *const *labels)
{
    GtkStringList *list = gtk_string_list_new(NULL);
    for (const char *const *label = labels; *label; label++)
        gtk_string_list_append(list, _(*label));
    return list;
}

void skrov_toast_show(AdwToastOverlay *overlay, const char *text)
{
    const guint least_seconds = 5;
    const guint letters_a_second = 20;
    int length = (int)g_utf8_strlen(text, -1);
    AdwToast *earlier = g_object_get_data(G_OBJECT(overlay), "skrov-toast");
    if (earlier)
        adw_toast_dismiss(earlier);
    /* A toast's own title is markup, and is cut short instead of being wrapped. */
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                     "width-chars", MIN(length, 40), "max-width-chars", 70, "accessible-role",
                     GTK_ACCESSIBLE_ROLE_ALERT, NULL);
    AdwToast *toast = g_object_new(ADW_TYPE_TOAST, "custom-title", label, "timeout",
                                   MAX(least_seconds, (guint)length / letters_a_second), NULL);
    g_object_set_data_full(G_OBJECT(overlay), "skrov-toast", g_object_ref(toast), g_object_unref);
    adw_toast_overlay_add_toast(overlay, toast);
}

GtkWidget *skrov_labelled_row_new(const char *label, GtkWidget *field)
{
    GtkWidget *name = skrov_label_new(label, NULL);
    gtk_label_set_mnemonic_widget(GTK_LABEL(name), field);
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_box_append(GTK_BOX(row), name);
    gtk_box_append(GTK_BOX(row), field);
    return row;
}
