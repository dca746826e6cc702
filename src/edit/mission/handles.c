#include "handles.h"

#include "edit/objects.h"
#include "edit/tool.h"
#include "path.h"

#include <math.h>

static void add(GArray *handles, SkrovHandle handle)
{
    g_array_append_val(handles, handle);
}

static void add_own(GArray *handles, const SkrovLevelObject *object)
{
    const float link_gap = 18;
    const SkrovObject *physics = &object->physics;
    for (size_t i = 0; physics->path && i < physics->path->count; i++) {
        add(handles, (SkrovHandle){SKROV_HANDLE_POINT, physics->path->points[i], i});
        add(handles,
            (SkrovHandle){SKROV_HANDLE_NEW_POINT, skrov_path_suggest_point(object, i + 1), i + 1});
    }
    if (!physics->path && (object->behaviour.role == SKROV_ROLE_HAZARD ||
                           physics->velocity.x != 0 || physics->velocity.y != 0))
        add(handles, (SkrovHandle){SKROV_HANDLE_VELOCITY, skrov_object_get_arrow_tip(physics)});
    if (object->behaviour.role == SKROV_ROLE_SWITCH)
        add(handles, (SkrovHandle){SKROV_HANDLE_LINK,
                                   {physics->position.x +
                                        skrov_level_object_get_size(object).x / 2 + link_gap,
                                    physics->position.y}});
}

GArray *skrov_handles_list(const SkrovEditor *editor)
{
    GArray *handles = g_array_new(FALSE, FALSE, sizeof(SkrovHandle));
    SkrovPlacedBody box;
    bool has_box = skrov_objects_get_current_box(editor, &box);
    for (uint32_t corner = 0; has_box && corner < 4; corner++)
        add(handles,
            (SkrovHandle){SKROV_HANDLE_CORNER,
                          {box.position.x + box.body.width * (corner & 1 ? 0.5F : -0.5F),
                           box.position.y + box.body.height * (corner & 2 ? 0.5F : -0.5F)}});
    if (skrov_objects_get_current(editor))
        add_own(handles, skrov_objects_get_current(editor));
    return handles;
}

static double measure(const SkrovPointer *pointer, SkrovVector to)
{
    return hypot(pointer->x - to.x, pointer->y - to.y) * pointer->zoom;
}

bool skrov_handles_find(const SkrovEditor *editor, const SkrovPointer *pointer, SkrovHandle *found)
{
    const SkrovLevelObject *object = skrov_objects_get_current(editor);
    double to_middle = object ? measure(pointer, object->physics.position) : INFINITY;
    double nearest = INFINITY;
    g_autoptr(GArray) handles = skrov_handles_list(editor);
    for (guint i = 0; i < handles->len; i++) {
        SkrovHandle handle = g_array_index(handles, SkrovHandle, i);
        /* A path's first point lies on the object, of which it must leave enough to hold. */
        bool is_start = handle.kind == SKROV_HANDLE_POINT && handle.index == 0;
        double distance = measure(pointer, handle.at);
        if (distance < nearest && distance <= (is_start ? SKROV_HANDLE_REACH / 2.0
                                                        : fmin(SKROV_HANDLE_REACH, to_middle))) {
            nearest = distance;
            *found = handle;
        }
    }
    return nearest < INFINITY;
}
