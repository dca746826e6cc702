/* What of a mission the ship gets to, and what keeps it from the rest. */
#pragma once

#include "reach.h"

enum {
    SKROV_NO_OBJECT = -1
};

/* Where an object comes during a flight, as SkrovVectors about `spacing` pixels apart. None if it
 * vanishes at once. */
GArray *skrov_scene_list_places(const SkrovScene *scene, size_t object, float spacing);

/* The body of an object at a place. One that spins is a square with a corner towards the ship. */
SkrovPlacedBody skrov_object_place_near(const SkrovObject *object, SkrovVector at,
                                        SkrovVector ship);

/* Whether the ship at a place overlaps a body, at one of the pose map's `angles`. */
bool skrov_ship_overlaps(const SkrovScene *scene, SkrovVector ship, uint64_t angles,
                         SkrovPlacedBody body);

/* Sets `touchable` and `goal_reachable` in a reach map that has been flooded. */
void skrov_reach_find_objectives(SkrovReach *reach, const SkrovProgress *progress);

/* Whether the ship gets to the goal or to a finish, whatever else it must do. */
bool skrov_reach_has_ending(const SkrovReach *reach);

/* Something that the ship cannot get to. Each member is an object, or SKROV_NO_OBJECT. */
typedef struct {
    int32_t object; /* none stands for the goal */
    int32_t door;   /* that stays shut, if it could get there with all doors open */
    int32_t rival;  /* a wanted bonus, if each can be landed on, but not both */
} SkrovCutOff;

/* Why the ship cannot get to an object, or with SKROV_NO_OBJECT to the goal. */
SkrovCutOff skrov_reach_explain(const SkrovReach *reach, int32_t object);

/* The first reason why `goal_reachable` is false. */
SkrovCutOff skrov_reach_find_cut_off(const SkrovReach *reach);

/* A translated sentence; NULL if it is the goal that the terrain cuts off. */
char *skrov_cut_off_describe(SkrovCutOff cut_off, const SkrovScene *scene);
