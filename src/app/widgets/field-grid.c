#include "field-grid.h"

#include "widgets.h"

#include <math.h>

struct _SkrovFieldGrid {
    GtkGrid parent;
    const SkrovField *fields;
    GtkLabel *refusal; /* below the row that it is about */
};

G_DEFINE_FINAL_TYPE(SkrovFieldGrid, skrov_field_grid, GTK_TYPE_GRID)

static guint edited_signal;

/* Every other row is left for the refusal. */
static GtkWidget *get_cell(SkrovFieldGrid *self, int32_t column, const SkrovField *field)
{
    return gtk_grid_get_child_at(GTK_GRID(self), column, 2 * (int32_t)(field - self->fields));
}

static const SkrovField *get_field(SkrovFieldGrid *self, gpointer control)
{
    int row;
    gtk_grid_query_child(GTK_GRID(self), control, NULL, &row, NULL, NULL);
    return &self->fields[row / 2];
}

static void refuse(SkrovFieldGrid *self, const SkrovField *field, const char *typed)
{
    GtkLayoutChild *place = gtk_layout_manager_get_layout_child(
        gtk_widget_get_layout_manager(GTK_WIDGET(self)), GTK_WIDGET(self->refusal));
    gtk_grid_layout_child_set_row(GTK_GRID_LAYOUT_CHILD(place),
                                  2 * (int32_t)(field - self->fields) + 1);
    skrov_label_printf(
        self->refusal, _("“%s” was not taken: it must be a number from %.7g to %.7g"), typed,
        skrov_field_to_shown(field, field->min), skrov_field_to_shown(field, field->max));
    gtk_widget_show(GTK_WIDGET(self->refusal));
}

static char *format_value(GtkSpinButton *spin)
{
    return g_strdup_printf("%.7g", gtk_spin_button_get_value(spin));
}

static gboolean on_output(GtkSpinButton *spin)
{
    g_autofree char *text = format_value(spin);
    if (!g_str_equal(text, gtk_editable_get_text(GTK_EDITABLE(spin))))
        gtk_editable_set_text(GTK_EDITABLE(spin), text);
    return TRUE;
}

/* Text that was not touched, or is refused, leaves the value exactly as it was. A point and a
 * comma are both taken as the decimal sign. */
static int on_input(GtkSpinButton *spin, double *value, SkrovFieldGrid *self)
{
    const char *text = gtk_editable_get_text(GTK_EDITABLE(spin));
    g_autofree char *shown = format_value(spin);
    g_autofree char *typed = g_strdelimit(g_strdup(text), ",", '.');
    char *end = NULL;
    double number = g_ascii_strtod(g_strstrip(typed), &end);
    double least;
    double most;
    gtk_spin_button_get_range(spin, &least, &most);
    /* The limits are shown rounded. */
    bool is_fit = end != typed && !*end && number >= least - 1e-6 * fabs(least) &&
                  number <= most + 1e-6 * fabs(most);
    bool touched = !g_str_equal(text, shown);
    *value = touched && is_fit ? number : gtk_spin_button_get_value(spin);
    if (touched && !is_fit)
        refuse(self, get_field(self, spin), text);
    return TRUE;
}

static void on_value_changed(GtkWidget *control, SkrovFieldGrid *self)
{
    const SkrovField *field = get_field(self, control);
    /* Steps add up with an error that the display hides, and so should the level. */
    g_autofree char *shown = format_value(GTK_SPIN_BUTTON(control));
    gtk_widget_hide(GTK_WIDGET(self->refusal));
    g_signal_emit(self, edited_signal, 0, field,
                  skrov_field_from_shown(field, g_strtod(shown, NULL)));
}

static void on_chosen(GtkDropDown *list, GParamSpec *property, SkrovFieldGrid *self)
{
    g_signal_emit(self, edited_signal, 0, get_field(self, list),
                  (double)gtk_drop_down_get_selected(list));
}

static GtkWidget *new_list(SkrovFieldGrid *self, const SkrovField *field)
{
    GtkStringList *labels = gtk_string_list_new(NULL);
    for (const char *const *label = field->labels; *label; label++)
        gtk_string_list_append(labels, _(*label));
    GtkWidget *list = gtk_drop_down_new(G_LIST_MODEL(labels), NULL);
    gtk_widget_set_tooltip_text(list, _(field->help));
    g_signal_connect(list, "notify::selected", G_CALLBACK(on_chosen), self);
    return list;
}

static GtkWidget *new_spin(SkrovFieldGrid *self, const SkrovField *field)
{
    double least = skrov_field_to_shown(field, field->min);
    double most = skrov_field_to_shown(field, field->max);
    double step = skrov_field_to_shown(field, field->step);
    GtkWidget *spin =
        gtk_spin_button_new(gtk_adjustment_new(0, least, most, step, 10 * step, 0), 0, 0);
    gtk_editable_set_width_chars(GTK_EDITABLE(spin), 9);
    gtk_editable_set_max_width_chars(GTK_EDITABLE(spin), 9);
    g_autofree char *help =
        g_strdup_printf(_("%s (from %.0f to %.0f)"), _(field->help), least, floor(most + 1e-6));
    gtk_widget_set_tooltip_text(spin, help);
    g_signal_connect(spin, "output", G_CALLBACK(on_output), self);
    g_signal_connect(spin, "input", G_CALLBACK(on_input), self);
    g_signal_connect(spin, "value-changed", G_CALLBACK(on_value_changed), self);
    on_output(GTK_SPIN_BUTTON(spin));
    return spin;
}

void skrov_field_grid_set_fields(SkrovFieldGrid *self, const SkrovField *fields)
{
    self->fields = fields;
    for (int32_t row = 0; fields[row].key; row++) {
        const SkrovField *field = &fields[row];
        GtkWidget *control = field->names ? new_list(self, field) : new_spin(self, field);
        gtk_widget_set_name(control, field->key);
        GtkWidget *label = skrov_grid_add_row(GTK_GRID(self), 2 * row, _(field->label), control);
        if (!field->unit)
            continue;
        g_autofree char *markup = g_markup_printf_escaped(
            "%s\n<span size='smaller' weight='normal' alpha='70%%'>%s</span>", _(field->label),
            _(field->unit));
        gtk_label_set_markup(GTK_LABEL(label), markup);
    }
}

/* A whole number of ticks is told apart by hundredths of a second. */
static double round_shown(const SkrovField *field, double value)
{
    double shown = skrov_field_to_shown(field, value);
    return field->type == SKROV_FIELD_INTEGER && field->scale > 0.01 ? round(100 * shown) / 100
                                                                     : shown;
}

void skrov_field_grid_show(SkrovFieldGrid *self, gconstpointer record, gconstpointer defaults)
{
    gtk_widget_hide(GTK_WIDGET(self->refusal));
    for (const SkrovField *field = self->fields; field->key; field++) {
        GtkWidget *control = get_cell(self, 1, field);
        gpointer handler = field->names ? (gpointer)on_chosen : (gpointer)on_value_changed;
        double value = skrov_field_get(field, record);
        g_signal_handlers_block_by_func(control, handler, self);
        if (field->names)
            gtk_drop_down_set_selected(GTK_DROP_DOWN(control), (guint)value);
        else
            gtk_spin_button_set_value(GTK_SPIN_BUTTON(control), round_shown(field, value));
        g_signal_handlers_unblock_by_func(control, handler, self);
        skrov_widget_set_class(get_cell(self, 0, field), "heading",
                               defaults && !skrov_field_equal(field, record, defaults));
    }
}

static void skrov_field_grid_class_init(SkrovFieldGridClass *class)
{
    edited_signal = g_signal_new("edited", SKROV_TYPE_FIELD_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_DOUBLE);
}

static void skrov_field_grid_init(SkrovFieldGrid *self)
{
    gtk_grid_set_row_spacing(GTK_GRID(self), 3);
    gtk_grid_set_column_spacing(GTK_GRID(self), 6);
    self->refusal = g_object_new(GTK_TYPE_LABEL, "visible", FALSE, "wrap", TRUE, "wrap-mode",
                                 PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, "xalign", 0.0,
                                 "accessible-role", GTK_ACCESSIBLE_ROLE_ALERT, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->refusal), "caution");
    gtk_grid_attach(GTK_GRID(self), GTK_WIDGET(self->refusal), 0, 1, 2, 1);
}
