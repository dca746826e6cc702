/* A level as it was at one moment, made ready to fly. Immutable, and shared between threads. */
#pragma once

#include "level.h"

typedef struct {
    const SkrovLevel *level;
    const SkrovWorld *world;
    const SkrovHull *hull; /* the ship's */
    const SkrovRules *rules;
    const SkrovObject *objects;
    size_t object_count;
} SkrovScene;

/* Takes a snapshot, so the level may go on changing. */
SkrovScene *skrov_scene_new(const SkrovLevel *level);
SkrovScene *skrov_scene_ref(const SkrovScene *scene);
void skrov_scene_unref(SkrovScene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovScene, skrov_scene_unref)

/* The objects' states at the start of a flight; NULL if there are none. Free with g_free(). */
SkrovObjectState *skrov_scene_start_objects(const SkrovScene *scene);
