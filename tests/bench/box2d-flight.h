/* A flight in Box2D, for C. */
#pragma once

#include "physics/skrov-physics.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct Box2dFlight Box2dFlight;

Box2dFlight *box2d_flight_new(void);
void box2d_flight_free(Box2dFlight *flight);
void box2d_flight_add_loop(Box2dFlight *flight, const SkrovPoint *points, size_t count);
/* A convex piece of the ship, whose centre is at `centre`. */
void box2d_flight_add_piece(Box2dFlight *flight, const SkrovPoint *points, size_t count,
                            SkrovVector centre);
/* Returns where the ship ends up. */
SkrovVector box2d_flight_fly(Box2dFlight *flight, SkrovVector start, const SkrovRules *rules,
                             const uint8_t *keys, size_t ticks);

#ifdef __cplusplus
}
#endif
