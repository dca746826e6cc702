#include "mission.h"

#include "names.h"
#include "path.h"
#include "snap.h"

/* The settings to edit, with the current object in them; NULL if there is none. */
static SkrovSettings *copy_with_current(SkrovEditor *editor, SkrovLevelObject **object)
{
    SkrovSettings *settings = skrov_objects_edit(editor);
    *object = settings
                  ? skrov_settings_get_object(settings, skrov_objects_get_current_index(editor))
                  : NULL;
    return settings;
}

void skrov_mission_set_role(SkrovEditor *editor, SkrovRole role)
{
    g_autoptr(SkrovSettings) settings = skrov_objects_edit(editor);
    if (!settings)
        return;
    skrov_settings_set_role(settings, editor->chosen, role);
    skrov_objects_commit(editor, _("Change the role"), settings, NULL);
}

void skrov_mission_link(SkrovEditor *editor, guint door, bool linked)
{
    SkrovLevelObject *object;
    g_autoptr(SkrovSettings) settings = copy_with_current(editor, &object);
    if (!settings)
        return;
    g_autoptr(GError) error = NULL;
    skrov_settings_name_object(settings, door);
    skrov_switch_set_link(object, skrov_settings_get_object(settings, door)->id, linked, &error);
    skrov_objects_commit(editor, linked ? _("Link a door") : _("Unlink a door"), settings, error);
}

void skrov_mission_drop_link(SkrovEditor *editor, const char *id)
{
    SkrovLevelObject *object;
    g_autoptr(SkrovSettings) settings = copy_with_current(editor, &object);
    if (settings && skrov_switch_set_link(object, id, false, NULL))
        skrov_objects_commit(editor, _("Unlink a door"), settings, NULL);
}

static bool is_checkpoint(const SkrovSettings *settings, guint index)
{
    return skrov_settings_get_object(settings, index)->behaviour.role == SKROV_ROLE_CHECKPOINT;
}

guint skrov_settings_count_checkpoints(const SkrovSettings *settings, guint before)
{
    guint count = 0;
    for (guint i = 0; i < before; i++)
        count += is_checkpoint(settings, i);
    return count;
}

void skrov_mission_set_turn(SkrovEditor *editor, guint turn)
{
    SkrovLevelObject *object;
    g_autoptr(SkrovSettings) settings = copy_with_current(editor, &object);
    if (!settings)
        return;
    guint index = skrov_objects_get_current_index(editor);
    guint now = skrov_settings_count_checkpoints(settings, index);
    int32_t step = turn > now ? 1 : -1;
    /* It changes places with one checkpoint after another, so that no other object moves. */
    for (guint i = index + step; now != turn && i < settings->objects->len; i += step) {
        if (!is_checkpoint(settings, i))
            continue;
        SkrovLevelObject moved = *object;
        *object = *skrov_settings_get_object(settings, i);
        object = skrov_settings_get_object(settings, i);
        *object = moved;
        index = i;
        now += step;
    }
    g_object_freeze_notify(G_OBJECT(editor));
    skrov_objects_choose_none(editor);
    skrov_objects_choose(editor, index);
    skrov_objects_commit(editor, _("Reorder checkpoints"), settings, NULL);
    g_object_thaw_notify(G_OBJECT(editor));
}

void skrov_mission_snap(SkrovEditor *editor)
{
    SkrovLevelObject *object;
    g_autoptr(SkrovSettings) settings = copy_with_current(editor, &object);
    if (!settings)
        return;
    const SkrovLevel *level = skrov_editor_get_level(editor);
    SkrovPoint at = {(int32_t)object->physics.position.x, (int32_t)object->physics.position.y};
    bool is_door = object->behaviour.role == SKROV_ROLE_DOOR;
    g_autoptr(GError) error = NULL;
    SkrovRect box;
    if (is_door ? skrov_snap_door(level, at, &box) : skrov_snap_bonus(level, at, &box))
        skrov_level_object_fill(object, box);
    else
        skrov_fail(&error, SKROV_ERROR_INVALID, NULL, "%s",
                   is_door ? _("the middle of the door is not in a passage")
                           : _("there is no pad just under the bonus"));
    skrov_objects_commit(editor, _("Fit to the terrain"), settings, error);
}

void skrov_mission_add_point(SkrovEditor *editor, size_t after)
{
    SkrovLevelObject *object;
    g_autoptr(SkrovSettings) settings = copy_with_current(editor, &object);
    if (!settings)
        return;
    g_autoptr(GError) error = NULL;
    size_t index = MIN(after + 1, skrov_path_count_points(object));
    skrov_settings_name_object(settings, skrov_objects_get_current_index(editor));
    skrov_path_insert_point(object, index, skrov_path_suggest_point(object, index), &error);
    if (skrov_objects_commit(editor, _("Add a point"), settings, error))
        skrov_mission_choose_point(editor, (int32_t)index);
}

void skrov_mission_remove_point(SkrovEditor *editor, size_t index)
{
    SkrovLevelObject *object;
    g_autoptr(SkrovSettings) settings = copy_with_current(editor, &object);
    if (!settings)
        return;
    skrov_path_remove_point(object, index);
    skrov_objects_commit(editor, _("Remove a point"), settings, NULL);
    skrov_mission_choose_point(editor, object->physics.path ? (int32_t)MAX(index, 1) - 1 : -1);
}

void skrov_mission_remove_path(SkrovEditor *editor)
{
    g_autoptr(SkrovSettings) settings = skrov_objects_edit(editor);
    if (!settings)
        return;
    for (guint i = 0; i < editor->chosen->len; i++)
        skrov_level_object_set_path(skrov_objects_get_chosen(editor, settings, i), NULL);
    skrov_objects_commit(editor, _("Remove the path"), settings, NULL);
}

void skrov_mission_choose_point(SkrovEditor *editor, int32_t index)
{
    editor->chosen_point = index;
    g_object_notify(G_OBJECT(editor), "chosen-objects");
}

void skrov_mission_draw_path(SkrovEditor *editor, bool draws)
{
    editor->draws_path = draws && editor->chosen->len > 0;
    skrov_mission_choose_point(editor, -1);
}
