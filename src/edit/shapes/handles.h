/* The places at which the chosen shape can be taken hold of. */
#pragma once

#include "edit/editor.h"
#include "level/shapes/shape.h"

typedef enum {
    SKROV_SHAPE_HANDLE_POINT,
    SKROV_SHAPE_HANDLE_WIDTH,     /* on either side of a point */
    SKROV_SHAPE_HANDLE_NEW_POINT, /* halfway from a point to the next */
} SkrovShapeHandleKind;

typedef struct {
    SkrovShapeHandleKind kind;
    size_t index; /* of the point */
    SkrovVector at;
} SkrovShapeHandle;

/* SkrovShapeHandles. Those for new points are left out where the others would crowd them. */
GArray *skrov_shape_list_handles(const SkrovLevelShape *shape, double zoom);

/* The nearest within the pointer's reach. */
bool skrov_shape_find_handle(const SkrovLevelShape *shape, const SkrovPointer *pointer,
                             SkrovShapeHandle *handle);

/* The unit vector across a tunnel or a pad, at one of its points. */
SkrovVector skrov_shape_get_across(const SkrovLevelShape *shape, size_t index);

/* The index of the shape to choose at a place, or -1. Among several it is the smallest, since that
 * is the one which is hardest to hit elsewhere. But a room goes before the tunnels that lead into
 * it. */
int32_t skrov_level_find_shape_at(const SkrovLevel *level, const SkrovPointer *pointer);

/* How the ship fits at a point of a tunnel, or on a pad. */
typedef struct {
    SkrovVector ship; /* its centre */
    int32_t spare; /* on each side while it is upright, at the least; below 0 if it does not fit */
    bool can_turn;
} SkrovShapeRoom;

SkrovShapeRoom skrov_shape_measure_room(const SkrovLevel *level, const SkrovLevelShape *shape,
                                        size_t index);

/* A translated phrase, such as "84 px: 20 px to spare on each side". */
char *skrov_shape_room_describe(SkrovShapeRoom room, int32_t width);
