/* Reshaping the path of an object in settings that are being edited. */
#pragma once

#include "level/settings/object.h"

/* An object with no path has one point: its place. */
size_t skrov_path_count_points(const SkrovLevelObject *object);
SkrovVector skrov_path_get_point(const SkrovLevelObject *object, size_t index);

/* The new point gets this index, from 1 on. An object with no path gets one that starts where it
 * is. Fails if the path is full. */
bool skrov_path_insert_point(SkrovLevelObject *object, size_t index, SkrovVector at,
                             GError **error);
void skrov_path_move_point(SkrovLevelObject *object, size_t index, SkrovVector to);

/* A path that would be left with one point is removed. */
void skrov_path_remove_point(SkrovLevelObject *object, size_t index);

/* Where a point that is inserted at this index goes unless it is dragged: halfway between its
 * neighbours, or a little past the end. */
SkrovVector skrov_path_suggest_point(const SkrovLevelObject *object, size_t index);
