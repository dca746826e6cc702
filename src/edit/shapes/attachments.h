/* What goes with a shape when it is moved or reshaped. No link is stored: things belong together
 * because of where they lie, so it works for shapes from anywhere.
 *
 * A chamber is an area that is not solid. It holds the pads, the objects, the spawn and the smaller
 * shapes inside it, and the points of the tunnels that lead into it. A tunnel holds what lies in it
 * and in no chamber. Rock holds the pads that stand on it. When a tunnel bends, the objects in it
 * keep their places along it. */
#pragma once

#include "level/level.h"
#include "level/shapes/shape-list.h"

/* A level's parts as they would be after a move. */
typedef struct {
    SkrovSettings *settings; /* with the objects moved, but the shapes as they were */
    GPtrArray *shapes;
    bool moves_spawn; /* one that no pad carries, and which is for the caller to move */
} SkrovShapeMove;

/* A tunnel's ends stay in their chambers, however far the rest of it goes. */
SkrovShapeMove skrov_shape_move_new(const SkrovLevel *level, size_t index, SkrovPoint offset);
void skrov_shape_move_clear(SkrovShapeMove *move);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SkrovShapeMove, skrov_shape_move_clear)

/* With one shape replaced, whose reference it takes. The ends of tunnels that led into the old one
 * follow its edge where that has left them behind. */
SkrovShapeMove skrov_shape_move_new_reshaped(const SkrovLevel *level, size_t index,
                                             const SkrovLevelShape *shape);
