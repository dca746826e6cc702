/* The designer's own type and fields of an object, which Skrov only keeps and exports. */
#include "app/panels/text-field.h"
#include "edit/mission/own-fields.h"
#include "edit/mission/properties.h"
#include "parts.h"

enum {
    NAME_COLUMN,
    VALUE_COLUMN,
    REMOVE_COLUMN,
    N_COLUMNS
};

struct _SkrovOwnForm {
    SkrovObjectPart parent;
    AdwActionRow *type_row;
    SkrovTextField *type;
    GtkGrid *grid;
    GtkWidget *add;
};

G_DEFINE_FINAL_TYPE(SkrovOwnForm, skrov_own_form, SKROV_TYPE_OBJECT_PART)

static bool set_type(SkrovEditor *editor, const char *text, guint nth, GError **error)
{
    skrov_objects_set_type(editor, text);
    return true;
}

static bool set_name(SkrovEditor *editor, const char *text, guint nth, GError **error)
{
    return skrov_objects_change_own_field(editor, nth, text, NULL, error);
}

static bool set_value(SkrovEditor *editor, const char *text, guint nth, GError **error)
{
    return skrov_objects_change_own_field(editor, nth, NULL, text, error);
}

/* The page scrolls to the focus, but a new row has no place until it has been laid out. */
static gboolean focus_once_placed(GtkWidget *field, GdkFrameClock *clock, gpointer data)
{
    if (gtk_widget_get_height(field) == 0)
        return G_SOURCE_CONTINUE;
    gtk_root_set_focus(gtk_widget_get_root(field), NULL);
    gtk_widget_grab_focus(field);
    return G_SOURCE_REMOVE;
}

static void on_add(SkrovOwnForm *self)
{
    skrov_objects_add_own_field(skrov_object_part_get_editor(self));
    GtkWidget *last = NULL;
    for (int row = 0; gtk_grid_get_child_at(self->grid, NAME_COLUMN, row); row++) {
        GtkWidget *name = gtk_grid_get_child_at(self->grid, NAME_COLUMN, row);
        last = gtk_widget_get_visible(name) ? name : last;
    }
    if (!last)
        return;
    gtk_widget_grab_focus(last);
    gtk_widget_add_tick_callback(last, focus_once_placed, NULL, NULL);
}

static void on_remove(SkrovOwnForm *self, GtkWidget *button)
{
    int row;
    gtk_grid_query_child(self->grid, button, NULL, &row, NULL, NULL);
    skrov_objects_remove_own_field(skrov_object_part_get_editor(self), row);
}

static void add_row(SkrovOwnForm *self, int row)
{
    GtkWidget *remove =
        g_object_new(GTK_TYPE_BUTTON, "icon-name", "skrov-trash-symbolic", "has-frame", FALSE,
                     "tooltip-text", _("Remove the field"), NULL);
    g_signal_connect_swapped(remove, "clicked", G_CALLBACK(on_remove), self);
    skrov_widgets_apply_defaults(remove);
    gpointer cells[] = {
        skrov_text_field_new(_("Field name"), _("Field name"), set_name, row),
        skrov_text_field_new(_("Field value"),
                             _("A number, true, false or a text. Quotes make a text of a number"),
                             set_value, row),
        remove};
    for (int column = 0; column < N_COLUMNS; column++)
        gtk_grid_attach(self->grid, cells[column], column, row, 1, 1);
}

static void show(SkrovObjectPart *part, const SkrovEditor *editor, const SkrovLevelObject *object)
{
    SkrovOwnForm *self = SKROV_OWN_FORM(part);
    skrov_text_field_show(self->type, object->type);
    g_auto(GStrv) texts = skrov_own_fields_list(object);
    int count = editor->chosen->len == 1 ? (int)g_strv_length(texts) / 2 : 0;
    gtk_widget_set_sensitive(self->add, editor->chosen->len == 1);
    gtk_widget_set_visible(GTK_WIDGET(self->grid), count > 0);
    /* Rows are kept and used again, so that the one with the keyboard keeps it. */
    for (int row = 0; row < count || gtk_grid_get_child_at(self->grid, 0, row); row++) {
        if (!gtk_grid_get_child_at(self->grid, 0, row))
            add_row(self, row);
        for (int column = 0; column < N_COLUMNS; column++) {
            GtkWidget *cell = gtk_grid_get_child_at(self->grid, column, row);
            gtk_widget_set_visible(cell, row < count);
            if (row < count && column != REMOVE_COLUMN)
                skrov_text_field_show(SKROV_TEXT_FIELD(cell), texts[2 * row + column]);
        }
    }
}

static void skrov_own_form_class_init(SkrovOwnFormClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    SKROV_OBJECT_PART_CLASS(class)->show = show;

    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("objects/own-form"));
    gtk_widget_class_bind_template_child(widget_class, SkrovOwnForm, type_row);
    gtk_widget_class_bind_template_child(widget_class, SkrovOwnForm, grid);
    gtk_widget_class_bind_template_child(widget_class, SkrovOwnForm, add);
    gtk_widget_class_bind_template_callback(widget_class, on_add);
}

static void skrov_own_form_init(SkrovOwnForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->type = skrov_text_field_new(
        _("Type"), _("Your own word for it, such as “turret”. Skrov only keeps and exports it"),
        set_type, 0);
    g_object_set(self->type, "width-chars", 18, "hexpand", FALSE, NULL);
    adw_action_row_add_suffix(self->type_row, GTK_WIDGET(self->type));
}
