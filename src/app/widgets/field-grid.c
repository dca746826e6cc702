#include "field-grid.h"

#include "widgets.h"

#include <math.h>

struct _SkrovFieldGrid {
    GtkGrid parent;
    const SkrovField *fields;
};

G_DEFINE_FINAL_TYPE(SkrovFieldGrid, skrov_field_grid, GTK_TYPE_GRID)

static guint edited_signal;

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

/* Text that was not touched, or is no number, leaves the value exactly as it was. A point and a
 * comma are both taken as the decimal sign. */
static int on_input(GtkSpinButton *spin, double *value)
{
    g_autofree char *shown = format_value(spin);
    g_autofree char *typed = g_strdup(gtk_editable_get_text(GTK_EDITABLE(spin)));
    bool touched = !g_str_equal(typed, shown);
    char *end = NULL;
    double number = g_ascii_strtod(g_strstrip(g_strdelimit(typed, ",", '.')), &end);
    *value = touched && end != typed && !*end && isfinite(number) ? number
                                                                  : gtk_spin_button_get_value(spin);
    return TRUE;
}

static void on_value_changed(GtkSpinButton *spin, SkrovFieldGrid *self)
{
    int row;
    gtk_grid_query_child(GTK_GRID(self), GTK_WIDGET(spin), NULL, &row, NULL, NULL);
    /* Steps add up with an error that the display hides, and so should the level. */
    g_autofree char *shown = format_value(spin);
    g_signal_emit(self, edited_signal, 0, &self->fields[row], g_strtod(shown, NULL));
}

void skrov_field_grid_set_fields(SkrovFieldGrid *self, const SkrovField *fields)
{
    self->fields = fields;
    for (int32_t row = 0; fields[row].key; row++) {
        const SkrovField *field = &fields[row];
        GtkWidget *spin = gtk_spin_button_new(
            gtk_adjustment_new(0, field->min, field->max, field->step, 10 * field->step, 0), 0, 0);
        gtk_editable_set_width_chars(GTK_EDITABLE(spin), 9);
        gtk_editable_set_max_width_chars(GTK_EDITABLE(spin), 9);
        g_autofree char *help =
            g_strdup_printf(_("%s (from %.0f to %.0f)"), _(field->help), field->min, field->max);
        gtk_widget_set_tooltip_text(spin, help);
        g_signal_connect(spin, "output", G_CALLBACK(on_output), NULL);
        g_signal_connect(spin, "input", G_CALLBACK(on_input), NULL);
        g_signal_connect(spin, "value-changed", G_CALLBACK(on_value_changed), self);

        GtkWidget *label = skrov_grid_add_row(GTK_GRID(self), row, _(field->label), spin);
        g_autofree char *markup = g_markup_printf_escaped(
            "%s\n<span size='smaller' weight='normal' alpha='70%%'>%s</span>", _(field->label),
            _(field->unit));
        gtk_label_set_markup(GTK_LABEL(label), markup);
    }
}

void skrov_field_grid_show(SkrovFieldGrid *self, gconstpointer record, gconstpointer defaults)
{
    for (int32_t row = 0; self->fields[row].key; row++) {
        const SkrovField *field = &self->fields[row];
        GtkWidget *spin = gtk_grid_get_child_at(GTK_GRID(self), 1, row);
        g_signal_handlers_block_by_func(spin, on_value_changed, self);
        gtk_spin_button_set_value(GTK_SPIN_BUTTON(spin), skrov_field_get(field, record));
        g_signal_handlers_unblock_by_func(spin, on_value_changed, self);
        skrov_widget_set_class(gtk_grid_get_child_at(GTK_GRID(self), 0, row), "heading",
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
}
