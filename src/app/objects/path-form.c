/* An object's path: how it is followed, and one point at a time. */
#include "app/forms/field-list.h"
#include "edit/mission/mission.h"
#include "edit/mission/path.h"
#include "edit/mission/properties.h"
#include "parts.h"

struct _SkrovPathForm {
    SkrovObjectPart parent;
    GtkWidget *remove;
    SkrovFieldList *fields, *place;
    SkrovSwitchRow *loops;
    SkrovNumberRow *point;
};

G_DEFINE_FINAL_TYPE(SkrovPathForm, skrov_path_form, SKROV_TYPE_OBJECT_PART)

static const SkrovField point_fields[] = {
    {"point_x", N_("X"), N_("px"), N_("The point, from the left"), offsetof(SkrovVector, x), -1e6,
     1e6, 1},
    {"point_y", N_("Y"), N_("px"), N_("The point, from the top"), offsetof(SkrovVector, y), -1e6,
     1e6, 1},
    {0},
};

/* The chosen one, or else the last. */
static size_t get_point(const SkrovEditor *editor)
{
    return editor->chosen_point >= 0
               ? (size_t)editor->chosen_point
               : skrov_path_count_points(skrov_objects_get_current(editor)) - 1;
}

static void on_loops_toggled(SkrovPathForm *self)
{
    SkrovEditor *editor = skrov_object_part_get_editor(self);
    if (editor)
        skrov_objects_set_flag(editor, SKROV_FLAG_LOOPS, skrov_switch_row_get(self->loops));
}

static void on_point_chosen(SkrovPathForm *self)
{
    SkrovEditor *editor = skrov_object_part_get_editor(self);
    const SkrovLevelObject *object = editor ? skrov_objects_get_current(editor) : NULL;
    if (object && object->physics.path)
        skrov_mission_choose_point(editor, skrov_number_row_get_int(self->point) - 1);
}

static void on_point_moved(SkrovPathForm *self, const SkrovField *field, double value)
{
    SkrovEditor *editor = skrov_object_part_get_editor(self);
    if (!editor || editor->chosen->len == 0)
        return;
    SkrovVector at = skrov_path_get_point(skrov_objects_get_current(editor), get_point(editor));
    skrov_field_set(field, &at, value);
    skrov_objects_move_point(editor, get_point(editor), at);
}

static void on_add_point(SkrovPathForm *self)
{
    SkrovEditor *editor = skrov_object_part_get_editor(self);
    if (editor->chosen->len > 0)
        skrov_mission_add_point(editor, get_point(editor));
}

static void on_remove_point(SkrovPathForm *self)
{
    SkrovEditor *editor = skrov_object_part_get_editor(self);
    if (editor->chosen->len > 0)
        skrov_mission_remove_point(editor, get_point(editor));
}

static void on_remove(SkrovPathForm *self)
{
    skrov_mission_remove_path(skrov_object_part_get_editor(self));
}

static void show(SkrovObjectPart *part, const SkrovEditor *editor, const SkrovLevelObject *object)
{
    SkrovPathForm *self = SKROV_PATH_FORM(part);
    const SkrovPath *path = object->physics.path;
    gtk_widget_set_sensitive(self->remove, path != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->fields), path != NULL);
    if (!path)
        return;
    skrov_field_list_show(self->fields, path, NULL);
    skrov_switch_row_set(self->loops, path->loops);
    g_object_set(self->point, "upper", (double)path->count, NULL);
    skrov_number_row_set(self->point, (double)get_point(editor) + 1);
    skrov_field_list_show(self->place, &path->points[get_point(editor)], NULL);
}

static void skrov_path_form_class_init(SkrovPathFormClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    SKROV_OBJECT_PART_CLASS(class)->show = show;

    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("objects/path-form"));
    gtk_widget_class_bind_template_child(widget_class, SkrovPathForm, remove);
    gtk_widget_class_bind_template_child(widget_class, SkrovPathForm, fields);
    gtk_widget_class_bind_template_child(widget_class, SkrovPathForm, place);
    gtk_widget_class_bind_template_child(widget_class, SkrovPathForm, loops);
    gtk_widget_class_bind_template_child(widget_class, SkrovPathForm, point);
    gtk_widget_class_bind_template_callback(widget_class, on_loops_toggled);
    gtk_widget_class_bind_template_callback(widget_class, on_point_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_point_moved);
    gtk_widget_class_bind_template_callback(widget_class, on_add_point);
    gtk_widget_class_bind_template_callback(widget_class, on_remove_point);
    gtk_widget_class_bind_template_callback(widget_class, on_remove);
    gtk_widget_class_bind_template_callback(widget_class, skrov_object_part_set_number);
}

static void skrov_path_form_init(SkrovPathForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    skrov_field_list_set_fields(self->fields, skrov_path_fields);
    skrov_field_list_set_fields(self->place, point_fields);
}
