/* Some of a level's objects, on their way somewhere else. Immutable, and shared between threads. */
#pragma once

#include "level/level.h"
#include "level/pixels/stencil.h"
#include "level/settings/placement.h"

typedef struct {
    SkrovSettings *source;
    GArray *indices; /* guint, rising, among the source's objects */
    SkrovAffine map; /* from the source's places to the group's own */
} SkrovObjectGroup;

SkrovObjectGroup *skrov_object_group_new(const SkrovSettings *source, const GArray *indices);

/* The objects that start within the stencil, or every one if that covers the level. */
SkrovObjectGroup *skrov_object_group_new_within(const SkrovLevel *level,
                                                const SkrovStencil *stencil);
SkrovObjectGroup *skrov_object_group_new_mapped(const SkrovObjectGroup *group, SkrovAffine map);
SkrovObjectGroup *skrov_object_group_ref(const SkrovObjectGroup *group);
void skrov_object_group_unref(SkrovObjectGroup *group);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovObjectGroup, skrov_object_group_unref)

/* Of the rectangle round their places in the source. */
SkrovPoint skrov_object_group_get_middle(const SkrovObjectGroup *group);

/* Gives the settings all the source's objects, with the group's moved by `offset`. */
void skrov_object_group_put(const SkrovObjectGroup *group, SkrovSettings *settings,
                            SkrovPoint offset);

/* Appends copies with ids of their own, and returns them as a group. They link among themselves,
 * and to any door or switch of the source that is still there. A checkpoint that was cut goes back
 * to its place in the order. NULL if the level would then
 * be past a limit, and the settings are of no further use. */
SkrovObjectGroup *skrov_object_group_add_copies(const SkrovObjectGroup *group,
                                                SkrovSettings *settings, GError **error);

/* Deletes them, and the links to them, from a copy of the source. */
void skrov_object_group_remove(const SkrovObjectGroup *group, SkrovSettings *settings);

/* Fails unless the settings can take so many objects more. */
bool skrov_settings_check_room(const SkrovSettings *settings, guint count, GError **error);
