/* A level as it was at one moment, made ready to fly. Immutable, and shared between threads. */
#pragma once

#include "level.h"

#include <math.h>

typedef struct {
    const SkrovLevel *level;
    const SkrovWorld *world;
    const SkrovHull *hull;     /* the ship's */
    const SkrovHull *collider; /* what of it meets the terrain: the same, or a single pixel */
    const SkrovRules *rules;
    const SkrovMaterial *materials; /* by kind; NULL if none is anything special */
    const SkrovObject *objects;
    size_t object_count;
    const SkrovBehaviour *behaviours; /* of the objects, the hazards' too */
    bool has_roles;                   /* some object is no hazard */
    /* For each object, whether a proof or a pilot must do it: the required ones, and any others
     * that were asked for. The physics knows nothing of those. */
    const bool *wanted;
} SkrovScene;

/* Takes a snapshot, so the level may go on changing. */
SkrovScene *skrov_scene_new(const SkrovLevel *level);

/* A scene in which more is wanted: optional pickups and bonuses by their ids, or with "all" every
 * one. Fails for an id that is neither those nor required. */
SkrovScene *skrov_scene_new_wanting(const SkrovLevel *level, const char *const *ids,
                                    GError **error);

/* A scene of the same level that wants every pickup; NULL if this one does already. */
SkrovScene *skrov_scene_new_wanting_pickups(const SkrovScene *scene);

SkrovScene *skrov_scene_ref(const SkrovScene *scene);
void skrov_scene_unref(SkrovScene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovScene, skrov_scene_unref)

static inline bool skrov_scene_is_swept(const SkrovScene *scene)
{
    return scene->level->settings->preset == SKROV_PRESET_SWEPT;
}

/* Whether its game has a goal, or a checkpoint of its own can end a flight. */
static inline bool skrov_settings_allow_ending(const SkrovSettings *settings)
{
    return (settings->game->cells & SKROV_CELL_GOAL) || skrov_settings_have_finish(settings);
}

/* Whether it has a goal, or a checkpoint that ends a flight. */
static inline bool skrov_level_has_ending(const SkrovLevel *level)
{
    return skrov_level_has_cell(level, SKROV_CELL_GOAL) ||
           skrov_settings_have_finish(level->settings);
}

/* The level's own. With none it is the corner, unless the edge is solid: then it is such that the
 * ship starts in the open, near the middle. */
SkrovPoint skrov_level_choose_spawn(const SkrovLevel *level);

/* Like the scene's own, but with no objects. It must not outlast the scene. */
SkrovWorld *skrov_scene_new_empty_world(const SkrovScene *scene);

/* The objects' states at the start of a flight; NULL if there are none. Free with g_free(). */
SkrovObjectState *skrov_scene_start_objects(const SkrovScene *scene);

/* Whether a flight has landed with all that is wanted done. */
bool skrov_scene_is_won(const SkrovScene *scene, const SkrovFlight *flight,
                        const SkrovObjectState *objects);

/* Whether the ship must keep clear of an object for being pushed or harmed by it. A door is no such
 * one. */
static inline bool skrov_object_hinders(const SkrovObject *object)
{
    return !object->behaviour &&
           (object->repel || object->damage_to_ship > 0 || object->damage_to_ship == -1);
}

static inline bool skrov_object_moves(const SkrovObject *object)
{
    SkrovObjectState start = skrov_object_start(object);
    return skrov_object_get_top_speed(object, &start) > 0;
}

/* At no rotation does a body reach further than this from its centre. */
static inline float skrov_body_get_radius(const SkrovHull *hull, SkrovBody body)
{
    return body.shape == SKROV_SHAPE_BOX ? hypotf(body.width, body.height) / 2
                                         : (float)skrov_hull_get_radius(hull) + 2;
}

/* Half the width and the height of a body that is not turned. */
static inline SkrovVector skrov_body_get_half_size(const SkrovHull *hull, SkrovBody body)
{
    SkrovPoint size = skrov_hull_get_size(hull);
    return body.shape == SKROV_SHAPE_BOX ? (SkrovVector){body.width / 2, body.height / 2}
                                         : (SkrovVector){(float)size.x / 2, (float)size.y / 2};
}

/* The acceleration from gravity and from a medium's current. */
static inline SkrovVector skrov_scene_get_pull(const SkrovScene *scene, const SkrovMaterial *medium)
{
    return (SkrovVector){medium->push.x, medium->push.y + scene->rules->gravity * medium->gravity};
}
