#include "field-list.h"

#include "app/widgets/widgets.h"
#include "rows.h"

#include <math.h>

typedef struct {
    SkrovFieldList *list;
    const SkrovField *field;
    GtkWidget *row;
    SkrovSwitchRow *kills; /* NULL for most */
    bool has_number;       /* its row shows one that does not kill */
} Entry;

struct _SkrovFieldList {
    AdwPreferencesGroup parent;
    Entry *entries; /* ends with one that has no field */
    bool is_showing;
};

G_DEFINE_FINAL_TYPE(SkrovFieldList, skrov_field_list, ADW_TYPE_PREFERENCES_GROUP)

static guint edited_signal;

static void emit_edit(const Entry *entry, double value)
{
    if (!entry->list->is_showing)
        g_signal_emit(entry->list, edited_signal, 0, entry->field, value);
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
static int on_input(GtkSpinButton *spin, double *value)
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
    g_autofree char *refusal = g_strdup_printf(
        _("“%s” was not taken: it must be a number from %.7g to %.7g"), text, least, most);
    if (touched && !is_fit)
        gtk_widget_activate_action(GTK_WIDGET(spin), "win.notice", "s", refusal);
    return TRUE;
}

static void on_number_edited(const Entry *entry)
{
    /* Steps add up with an error that the display hides, and so should the level. */
    g_autofree char *shown = format_value(skrov_number_row_get_field(SKROV_NUMBER_ROW(entry->row)));
    if (entry->kills && skrov_switch_row_get(entry->kills))
        emit_edit(entry, -1);
    else
        emit_edit(entry, skrov_field_from_shown(entry->field, g_strtod(shown, NULL)));
}

static void on_chosen(const Entry *entry)
{
    emit_edit(entry, adw_combo_row_get_selected(ADW_COMBO_ROW(entry->row)));
}

static GtkWidget *new_choice(Entry *entry)
{
    g_autoptr(GtkStringList) labels = skrov_string_list_new_translated(entry->field->labels);
    GtkWidget *row = g_object_new(ADW_TYPE_COMBO_ROW, "model", labels, "tooltip-text",
                                  _(entry->field->help), NULL);
    g_signal_connect_swapped(row, "notify::selected", G_CALLBACK(on_chosen), entry);
    return row;
}

static GtkWidget *new_number(Entry *entry)
{
    const SkrovField *field = entry->field;
    /* The switch stands for −1. */
    double least =
        field->kill_label && field->min == -1 ? 0 : skrov_field_to_shown(field, field->min);
    double most = skrov_field_to_shown(field, field->max);
    double step = skrov_field_to_shown(field, field->step);
    g_autofree char *help =
        g_strdup_printf(_("%s (from %.0f to %.0f)"), _(field->help), least, floor(most + 1e-6));
    GtkWidget *row =
        g_object_new(SKROV_TYPE_NUMBER_ROW, "subtitle", _(field->unit), "tooltip-text", help, NULL);
    GtkSpinButton *spin = skrov_number_row_get_field(SKROV_NUMBER_ROW(row));
    g_object_set(spin, "width-chars", 8, "max-width-chars", 8, "name", field->key, NULL);
    gtk_adjustment_configure(gtk_spin_button_get_adjustment(spin), 0, least, most, step, 10 * step,
                             0);
    g_signal_connect(spin, "output", G_CALLBACK(on_output), NULL);
    g_signal_connect(spin, "input", G_CALLBACK(on_input), NULL);
    g_signal_connect_swapped(row, "notify::value", G_CALLBACK(on_number_edited), entry);
    on_output(spin);
    return row;
}

/* GTK never tells a field that has become insensitive that it lost the focus. */
static void on_kill_switched(const Entry *entry)
{
    bool kills = skrov_switch_row_get(entry->kills);
    GtkRoot *root = gtk_widget_get_root(entry->row);
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
    if (kills && focus && gtk_widget_is_ancestor(focus, entry->row))
        gtk_widget_grab_focus(GTK_WIDGET(entry->kills));
    gtk_widget_set_sensitive(entry->row, !kills);
    on_number_edited(entry);
}

static void add_kill_switch(Entry *entry)
{
    entry->kills =
        g_object_new(SKROV_TYPE_SWITCH_ROW, "title", _(entry->field->kill_label), "tooltip-text",
                     _("One harmful hit is the end, whatever the damage"), NULL);
    g_signal_connect_swapped(entry->kills, "notify::active", G_CALLBACK(on_kill_switched), entry);
    adw_preferences_group_add(ADW_PREFERENCES_GROUP(entry->list), GTK_WIDGET(entry->kills));
}

void skrov_field_list_set_fields(SkrovFieldList *self, const SkrovField *fields)
{
    size_t count = 0;
    while (fields[count].key)
        count++;
    self->entries = g_new0(Entry, count + 1);
    AdwExpanderRow *more = NULL;
    for (size_t i = 0; i < count; i++) {
        Entry *entry = &self->entries[i];
        *entry = (Entry){self, &fields[i]};
        entry->row = fields[i].names ? new_choice(entry) : new_number(entry);
        adw_preferences_row_set_title(ADW_PREFERENCES_ROW(entry->row), _(fields[i].label));
        if (fields[i].kill_label)
            add_kill_switch(entry);
        if (fields[i].is_expert && !more)
            more = g_object_new(ADW_TYPE_EXPANDER_ROW, "title", _("For experts"), NULL);
        if (fields[i].is_expert)
            adw_expander_row_add_row(more, entry->row);
        else
            adw_preferences_group_add(ADW_PREFERENCES_GROUP(self), entry->row);
    }
    if (more)
        adw_preferences_group_add(ADW_PREFERENCES_GROUP(self), GTK_WIDGET(more));
}

/* A whole number of ticks is told apart by hundredths of a second, and so is a large number. */
static double round_shown(const SkrovField *field, double value)
{
    double shown = skrov_field_to_shown(field, value);
    return fabs(shown) >= 100 || (field->type == SKROV_FIELD_INTEGER && field->scale > 0.01)
               ? round(100 * shown) / 100
               : shown;
}

/* The number for when the switch is turned off: the last one, or else the usual one. */
static void keep_harmless_number(Entry *entry, gconstpointer defaults)
{
    SkrovNumberRow *row = SKROV_NUMBER_ROW(entry->row);
    const SkrovField *field = entry->field;
    if (entry->has_number && gtk_spin_button_get_value(skrov_number_row_get_field(row)) != -1)
        return;
    bool has_usual = defaults && !skrov_field_kills(field, defaults);
    skrov_number_row_set(row, round_shown(field, has_usual ? skrov_field_get(field, defaults) : 0));
}

static void show_entry(Entry *entry, gconstpointer record, gconstpointer defaults)
{
    const SkrovField *field = entry->field;
    bool kills = skrov_field_kills(field, record);

    if (field->names)
        adw_combo_row_set_selected(ADW_COMBO_ROW(entry->row),
                                   (guint)skrov_field_get(field, record));
    else if (!kills)
        skrov_number_row_set(SKROV_NUMBER_ROW(entry->row),
                             round_shown(field, skrov_field_get(field, record)));
    else
        keep_harmless_number(entry, defaults);
    entry->has_number |= !kills;
    if (entry->kills)
        skrov_switch_row_set(entry->kills, kills);
    skrov_widget_set_class(entry->row, "changed",
                           defaults && !skrov_field_equal(field, record, defaults));
}

void skrov_field_list_show(SkrovFieldList *self, gconstpointer record, gconstpointer defaults)
{
    self->is_showing = true;
    for (Entry *entry = self->entries; entry->field; entry++)
        show_entry(entry, record, defaults);
    self->is_showing = false;
}

void skrov_field_list_set_visible(SkrovFieldList *self, const SkrovField *field, bool visible)
{
    const Entry *entry = &self->entries[field - self->entries->field];
    gtk_widget_set_visible(entry->row, visible);
    if (entry->kills)
        gtk_widget_set_visible(GTK_WIDGET(entry->kills), visible);
}

static void skrov_field_list_finalize(GObject *object)
{
    g_free(SKROV_FIELD_LIST(object)->entries);
    G_OBJECT_CLASS(skrov_field_list_parent_class)->finalize(object);
}

static void skrov_field_list_class_init(SkrovFieldListClass *class)
{
    G_OBJECT_CLASS(class)->finalize = skrov_field_list_finalize;
    edited_signal = g_signal_new("edited", SKROV_TYPE_FIELD_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_DOUBLE);
}

static void skrov_field_list_init(SkrovFieldList *self)
{
}
