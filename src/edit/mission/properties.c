#include "properties.h"

#include "analysis/hull/box-fit.h"
#include "names.h"
#include "own-fields.h"
#include "path.h"

static SkrovLevelObject *get_current(const SkrovEditor *editor, const SkrovSettings *settings)
{
    return skrov_settings_get_object(settings, skrov_objects_get_current_index(editor));
}

static bool is_among(const SkrovField *field, const SkrovField *fields)
{
    while (fields->key && fields != field)
        fields++;
    return fields == field;
}

static void set_number(SkrovLevelObject *object, const SkrovField *field, double value)
{
    SkrovObject *physics = &object->physics;
    if (is_among(field, skrov_object_fields)) {
        skrov_field_set(field, physics, value);
    } else if (is_among(field, skrov_roles[object->behaviour.role].fields)) {
        skrov_field_set(field, &object->behaviour, value);
    } else if (is_among(field, skrov_box_fields) && physics->body.shape == SKROV_SHAPE_BOX) {
        skrov_field_set(field, &physics->body, value);
    } else if (is_among(field, skrov_path_fields) && physics->path) {
        SkrovPath path = *physics->path;
        skrov_field_set(field, &path, value);
        skrov_level_object_set_path(object, &path);
    }
}

void skrov_objects_set_number(SkrovEditor *editor, const SkrovField *field, double value)
{
    g_autoptr(SkrovSettings) settings = skrov_objects_edit(editor);
    if (!settings)
        return;
    SkrovVector from = get_current(editor, settings)->physics.position;
    SkrovObject moved = {.position = from};
    if (field->is_position)
        skrov_field_set(field, &moved, value);
    for (guint i = 0; i < editor->chosen->len; i++) {
        SkrovLevelObject *object = skrov_objects_get_chosen(editor, settings, i);
        if (field->is_position)
            skrov_level_object_transform(object,
                                         skrov_affine_shift((double)moved.position.x - from.x,
                                                            (double)moved.position.y - from.y));
        else
            set_number(object, field, value);
    }
    skrov_document_change_settings(editor->document, _(field->label), settings);
}

static SkrovBody fit_box(const SkrovLevelObject *object)
{
    return skrov_level_object_get_picture(object) == SKROV_ROLE_HAZARD
               ? skrov_box_fit_to_hull(object->physics.hull)
               : (SkrovBody){SKROV_SHAPE_BOX, (float)object->sprite->width,
                             (float)object->sprite->height};
}

static void set_flag(SkrovLevelObject *object, SkrovObjectFlag flag, bool value)
{
    SkrovRole role = object->behaviour.role;
    if (flag == SKROV_FLAG_REPELS && role == SKROV_ROLE_HAZARD) {
        object->physics.repel = value;
    } else if (flag == SKROV_FLAG_REQUIRED && role == SKROV_ROLE_PICKUP) {
        object->behaviour.required = value;
    } else if (flag == SKROV_FLAG_FINISH && role == SKROV_ROLE_CHECKPOINT) {
        object->behaviour.finish = value;
    } else if (flag == SKROV_FLAG_BOX) {
        object->physics.body = value ? fit_box(object) : (SkrovBody){SKROV_SHAPE_HULL};
    } else if (flag == SKROV_FLAG_LOOPS && object->physics.path) {
        SkrovPath path = *object->physics.path;
        path.loops = value;
        skrov_level_object_set_path(object, &path);
    }
}

void skrov_objects_set_flag(SkrovEditor *editor, SkrovObjectFlag flag, bool value)
{
    static const char *const labels[] = {[SKROV_FLAG_REPELS] = N_("Repulsion"),
                                         [SKROV_FLAG_REQUIRED] = N_("Required"),
                                         [SKROV_FLAG_FINISH] = N_("Finish"),
                                         [SKROV_FLAG_LOOPS] = N_("Loop"),
                                         [SKROV_FLAG_BOX] = N_("Body")};
    g_autoptr(SkrovSettings) settings = skrov_objects_edit(editor);
    if (!settings)
        return;
    for (guint i = 0; i < editor->chosen->len; i++)
        set_flag(skrov_objects_get_chosen(editor, settings, i), flag, value);
    skrov_objects_commit(editor, _(labels[flag]), settings, NULL);
}

void skrov_objects_set_type(SkrovEditor *editor, const char *type)
{
    g_autoptr(SkrovSettings) settings = skrov_objects_edit(editor);
    if (!settings)
        return;
    for (guint i = 0; i < editor->chosen->len; i++)
        skrov_text_set(&skrov_objects_get_chosen(editor, settings, i)->type, *type ? type : NULL);
    skrov_document_change_settings(editor->document, _("Type"), settings);
}

bool skrov_objects_rename(SkrovEditor *editor, const char *id, GError **error)
{
    g_autoptr(SkrovSettings) settings = skrov_objects_edit(editor);
    if (!settings)
        return true;
    g_autofree char *bare = g_strstrip(g_strdup(id));
    if (!skrov_settings_rename_object(settings, skrov_objects_get_current_index(editor), bare,
                                      error))
        return false;
    skrov_document_change_settings(editor->document, _("Rename"), settings);
    return true;
}

void skrov_objects_move_point(SkrovEditor *editor, size_t index, SkrovVector to)
{
    g_autoptr(SkrovSettings) settings = skrov_objects_edit(editor);
    if (!settings)
        return;
    skrov_path_move_point(get_current(editor, settings), index, to);
    skrov_document_change_settings(editor->document, _("Move a point"), settings);
}

bool skrov_objects_change_own_field(SkrovEditor *editor, guint nth, const char *name,
                                    const char *value, GError **error)
{
    g_autoptr(SkrovSettings) settings = skrov_objects_edit(editor);
    if (!settings)
        return true;
    if (!skrov_own_fields_change(get_current(editor, settings), nth, name, value, error))
        return false;
    skrov_document_change_settings(editor->document, _("Change a field"), settings);
    return true;
}

void skrov_objects_add_own_field(SkrovEditor *editor)
{
    g_autoptr(SkrovSettings) settings = skrov_objects_edit(editor);
    if (!settings)
        return;
    skrov_own_fields_add(get_current(editor, settings));
    skrov_objects_commit(editor, _("Add a field"), settings, NULL);
}

void skrov_objects_remove_own_field(SkrovEditor *editor, guint nth)
{
    g_autoptr(SkrovSettings) settings = skrov_objects_edit(editor);
    if (!settings)
        return;
    skrov_own_fields_remove(get_current(editor, settings), nth);
    skrov_objects_commit(editor, _("Remove a field"), settings, NULL);
}
