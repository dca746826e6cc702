#include "rows.h"

#include "app/widgets/widgets.h"
#include "base/properties.h"

static void name_control(AdwPreferencesRow *row, GParamSpec *property, GtkAccessible *control)
{
    gtk_accessible_update_property(control, GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   adw_preferences_row_get_title(row), -1);
}

static void add_control(gpointer row, gpointer control)
{
    adw_preferences_row_set_use_markup(row, FALSE);
    adw_action_row_add_suffix(row, control);
    adw_action_row_set_activatable_widget(row, control);
    gtk_accessible_reset_relation(control, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    g_signal_connect_object(row, "notify::title", G_CALLBACK(name_control), control, 0);
    g_object_bind_property(row, "tooltip-text", control, "tooltip-text", G_BINDING_DEFAULT);
}

/* The control takes the row's turn, so that one Tab leads from field to field. */
static gboolean move_focus(GtkWidget *row, GtkDirectionType direction)
{
    return gtk_widget_child_focus(adw_action_row_get_activatable_widget(ADW_ACTION_ROW(row)),
                                  direction);
}

static gboolean grab_focus(GtkWidget *row)
{
    return gtk_widget_grab_focus(adw_action_row_get_activatable_widget(ADW_ACTION_ROW(row)));
}

/* ---- A number ---- */

struct _SkrovNumberRow {
    AdwActionRow parent;
    GtkSpinButton *field;
};

G_DEFINE_FINAL_TYPE(SkrovNumberRow, skrov_number_row, ADW_TYPE_ACTION_ROW)

static const char *const number_properties[] = {"lower", "upper", "step-increment", "value"};

GtkSpinButton *skrov_number_row_get_field(SkrovNumberRow *self)
{
    return self->field;
}

int32_t skrov_number_row_get_int(SkrovNumberRow *self)
{
    return gtk_spin_button_get_value_as_int(self->field);
}

void skrov_number_row_set(SkrovNumberRow *self, double value)
{
    gtk_spin_button_set_value(self->field, value);
}

static GObject *get_adjustment(GObject *row)
{
    return G_OBJECT(gtk_spin_button_get_adjustment(SKROV_NUMBER_ROW(row)->field));
}

static void get_number(GObject *row, guint id, GValue *value, GParamSpec *spec)
{
    g_object_get_property(get_adjustment(row), spec->name, value);
}

static void set_number(GObject *row, guint id, const GValue *value, GParamSpec *spec)
{
    g_object_set_property(get_adjustment(row), spec->name, value);
}

static void on_value_changed(SkrovNumberRow *self)
{
    g_object_notify(G_OBJECT(self), "value");
}

static void skrov_number_row_class_init(SkrovNumberRowClass *class)
{
    G_OBJECT_CLASS(class)->get_property = get_number;
    G_OBJECT_CLASS(class)->set_property = set_number;
    GTK_WIDGET_CLASS(class)->focus = move_focus;
    GTK_WIDGET_CLASS(class)->grab_focus = grab_focus;
    for (guint i = 0; i < G_N_ELEMENTS(number_properties); i++)
        g_object_class_install_property(G_OBJECT_CLASS(class), i + 1,
                                        g_param_spec_double(number_properties[i], NULL, NULL,
                                                            -G_MAXDOUBLE, G_MAXDOUBLE, 0,
                                                            SKROV_PARAM_READWRITE));
}

static void skrov_number_row_init(SkrovNumberRow *self)
{
    self->field = skrov_number_field_new(gtk_adjustment_new(0, 0, 100, 1, 10, 0));
    g_signal_connect_swapped(self->field, "value-changed", G_CALLBACK(on_value_changed), self);
    add_control(self, self->field);
}

/* ---- A switch ---- */

struct _SkrovSwitchRow {
    AdwActionRow parent;
    GtkSwitch *control;
};

G_DEFINE_FINAL_TYPE(SkrovSwitchRow, skrov_switch_row, ADW_TYPE_ACTION_ROW)

enum {
    PROP_ACTIVE = 1,
    PROP_TOGGLES,
};

gboolean skrov_switch_row_get(SkrovSwitchRow *self)
{
    return gtk_switch_get_active(self->control);
}

void skrov_switch_row_set(SkrovSwitchRow *self, gboolean active)
{
    gtk_switch_set_active(self->control, active);
}

static void get_switch(GObject *row, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_boolean(value, skrov_switch_row_get(SKROV_SWITCH_ROW(row)));
}

static void set_switch(GObject *row, guint id, const GValue *value, GParamSpec *spec)
{
    g_object_set_property(G_OBJECT(SKROV_SWITCH_ROW(row)->control),
                          id == PROP_ACTIVE ? "active" : "action-name", value);
}

static void on_switched(SkrovSwitchRow *self)
{
    g_object_notify(G_OBJECT(self), "active");
}

static void skrov_switch_row_class_init(SkrovSwitchRowClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = get_switch;
    object_class->set_property = set_switch;
    GTK_WIDGET_CLASS(class)->focus = move_focus;
    GTK_WIDGET_CLASS(class)->grab_focus = grab_focus;
    g_object_class_install_property(
        object_class, PROP_ACTIVE,
        g_param_spec_boolean("active", NULL, NULL, FALSE, SKROV_PARAM_READWRITE));
    g_object_class_install_property(object_class, PROP_TOGGLES,
                                    g_param_spec_string("toggles", NULL, NULL, NULL,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void skrov_switch_row_init(SkrovSwitchRow *self)
{
    self->control = g_object_new(GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
    g_signal_connect_swapped(self->control, "notify::active", G_CALLBACK(on_switched), self);
    add_control(self, self->control);
}
