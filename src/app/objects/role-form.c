/* An object's name and role, the fields of that role, and its place. */
#include "app/forms/field-list.h"
#include "app/panels/text-field.h"
#include "edit/mission/mission.h"
#include "edit/mission/properties.h"
#include "parts.h"

struct _SkrovRoleForm {
    SkrovObjectPart parent;
    AdwActionRow *name_row;
    SkrovTextField *name;
    AdwComboRow *role;
    SkrovNumberRow *turn;
    SkrovSwitchRow *required, *finish, *repel;
    GtkWidget *snap, *links;
    SkrovFieldList *role_fields[SKROV_N_ROLES], *motion;
    GtkBox *role_box;
    guint drifter; /* 1 more than the index of the last object whose drift was shown */
};

G_DEFINE_FINAL_TYPE(SkrovRoleForm, skrov_role_form, SKROV_TYPE_OBJECT_PART)

static bool rename_object(SkrovEditor *editor, const char *text, guint nth, GError **error)
{
    return skrov_objects_rename(editor, text, error);
}

static void on_role_chosen(SkrovRoleForm *self)
{
    SkrovEditor *editor = skrov_object_part_get_editor(self);
    if (!editor)
        return;
    skrov_mission_set_role(editor, adw_combo_row_get_selected(self->role));
    skrov_panel_refresh(self);
}

static void on_turn_changed(SkrovRoleForm *self)
{
    SkrovEditor *editor = skrov_object_part_get_editor(self);
    if (editor)
        skrov_mission_set_turn(editor, skrov_number_row_get_int(self->turn) - 1);
}

static void on_flag_toggled(SkrovRoleForm *self, GParamSpec *property, SkrovSwitchRow *row)
{
    SkrovEditor *editor = skrov_object_part_get_editor(self);
    if (!editor)
        return;
    SkrovObjectFlag flag = row == self->required ? SKROV_FLAG_REQUIRED
                           : row == self->finish ? SKROV_FLAG_FINISH
                                                 : SKROV_FLAG_REPELS;
    skrov_objects_set_flag(editor, flag, skrov_switch_row_get(row));
    skrov_panel_refresh(self);
}

static void on_snap(SkrovRoleForm *self)
{
    skrov_mission_snap(skrov_object_part_get_editor(self));
}

static void show_flag(SkrovSwitchRow *row, bool applies, bool value)
{
    gtk_widget_set_visible(GTK_WIDGET(row), applies);
    skrov_switch_row_set(row, value);
}

/* Only hazards are meant to drift, but a file may say otherwise. Those rows then stay even at 0. */
static void show_motion(SkrovRoleForm *self, guint index, const SkrovLevelObject *object)
{
    const SkrovObject *physics = &object->physics;
    bool is_hazard = object->behaviour.role == SKROV_ROLE_HAZARD;
    bool drifts = physics->velocity.x != 0 || physics->velocity.y != 0 || physics->spin != 0 ||
                  self->drifter == index + 1;
    self->drifter = drifts && !is_hazard ? index + 1 : 0;
    skrov_field_list_show(self->motion, physics, NULL);
    for (const SkrovField *field = skrov_object_fields; field->key; field++) {
        bool is_speed = g_str_equal(field->key, "vx") || g_str_equal(field->key, "vy");
        bool is_drift = is_speed || g_str_equal(field->key, "spin");
        skrov_field_list_set_visible(self->motion, field,
                                     (field->is_position || is_hazard || (is_drift && drifts)) &&
                                         !(is_speed && physics->path));
    }
}

static void show(SkrovObjectPart *part, const SkrovEditor *editor, const SkrovLevelObject *object)
{
    SkrovRoleForm *self = SKROV_ROLE_FORM(part);
    const SkrovSettings *settings = skrov_editor_get_level(editor)->settings;
    guint index = skrov_objects_get_current_index(editor);
    SkrovRole role = object->behaviour.role;
    bool is_alone = editor->chosen->len == 1;
    gtk_widget_set_sensitive(GTK_WIDGET(self->name_row), is_alone);
    skrov_text_field_show(self->name, is_alone ? object->id : NULL);
    adw_combo_row_set_selected(self->role, role);
    gtk_widget_set_visible(GTK_WIDGET(self->turn), is_alone && role == SKROV_ROLE_CHECKPOINT);
    g_object_set(self->turn, "upper",
                 (double)MAX(skrov_settings_count_checkpoints(settings, settings->objects->len), 1),
                 NULL);
    skrov_number_row_set(self->turn, skrov_settings_count_checkpoints(settings, index) + 1);
    show_flag(self->required, role == SKROV_ROLE_PICKUP, object->behaviour.required);
    show_flag(self->finish, role == SKROV_ROLE_CHECKPOINT, object->behaviour.finish);
    show_flag(self->repel, role == SKROV_ROLE_HAZARD, object->physics.repel);
    gtk_widget_set_visible(self->snap,
                           is_alone && (role == SKROV_ROLE_DOOR || role == SKROV_ROLE_BONUS));
    gtk_widget_set_visible(self->links, is_alone && role == SKROV_ROLE_SWITCH);
    gtk_widget_set_visible(GTK_WIDGET(self->role_box), skrov_roles[role].fields->key != NULL);
    for (SkrovRole other = 0; (int)other < SKROV_N_ROLES; other++)
        gtk_widget_set_visible(GTK_WIDGET(self->role_fields[other]), other == role);
    skrov_field_list_show(self->role_fields[role], &object->behaviour, NULL);
    show_motion(self, index, object);
}

static void skrov_role_form_class_init(SkrovRoleFormClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    SKROV_OBJECT_PART_CLASS(class)->show = show;
    g_type_ensure(skrov_link_list_get_type());
    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("objects/role-form"));
    gtk_widget_class_bind_template_child(widget_class, SkrovRoleForm, name_row);
    gtk_widget_class_bind_template_child(widget_class, SkrovRoleForm, role);
    gtk_widget_class_bind_template_child(widget_class, SkrovRoleForm, turn);
    gtk_widget_class_bind_template_child(widget_class, SkrovRoleForm, required);
    gtk_widget_class_bind_template_child(widget_class, SkrovRoleForm, finish);
    gtk_widget_class_bind_template_child(widget_class, SkrovRoleForm, repel);
    gtk_widget_class_bind_template_child(widget_class, SkrovRoleForm, snap);
    gtk_widget_class_bind_template_child(widget_class, SkrovRoleForm, links);
    gtk_widget_class_bind_template_child(widget_class, SkrovRoleForm, role_box);
    gtk_widget_class_bind_template_child(widget_class, SkrovRoleForm, motion);
    gtk_widget_class_bind_template_callback(widget_class, on_role_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_turn_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_flag_toggled);
    gtk_widget_class_bind_template_callback(widget_class, on_snap);
    gtk_widget_class_bind_template_callback(widget_class, skrov_object_part_set_number);
}

static void skrov_role_form_init(SkrovRoleForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->name = skrov_text_field_new(
        _("Name"), _("The id by which switches, exports and the command line know it"),
        rename_object, 0);
    g_object_set(self->name, "width-chars", 18, "hexpand", FALSE, NULL);
    adw_action_row_add_suffix(self->name_row, GTK_WIDGET(self->name));
    g_autoptr(GtkStringList) labels = gtk_string_list_new(NULL);
    for (SkrovRole role = 0; (int)role < SKROV_N_ROLES; role++) {
        gtk_string_list_append(labels, _(skrov_roles[role].label));
        SkrovFieldList *list = g_object_new(SKROV_TYPE_FIELD_LIST, NULL);
        skrov_field_list_set_fields(list, skrov_roles[role].fields);
        g_signal_connect_swapped(list, "edited", G_CALLBACK(skrov_object_part_set_number), self);
        gtk_box_append(self->role_box, GTK_WIDGET(list));
        self->role_fields[role] = list;
    }
    adw_combo_row_set_model(self->role, G_LIST_MODEL(labels));
    skrov_field_list_set_fields(self->motion, skrov_object_fields);
}
