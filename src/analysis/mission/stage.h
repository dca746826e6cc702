/* One step of a mission: the way to an objective, a stop or the ending. */
#pragma once

#include "analysis/navigation/nav-grid.h"
#include "analysis/reach/objectives.h"

typedef enum {
    SKROV_STAGE_TOUCH,  /* a pickup, a checkpoint or a switch */
    SKROV_STAGE_REFUEL, /* at one of the grid's stops, until the tank is full */
    SKROV_STAGE_FINISH, /* the checkpoint that ends the flight */
    SKROV_STAGE_LAND,   /* on the goal; `object` is the bonus that is wanted there, if one is */
} SkrovStageKind;

typedef struct {
    SkrovStageKind kind;
    int32_t object;
    SkrovNavTarget target; /* for an object that moves, all along its way */
    uint64_t shut;         /* the channels of the doors that it must go round */
    float length;          /* in pixels, from the stage before */
    bool is_for_fuel;      /* the mission can be done without it */
} SkrovStage;

/* Whether a flight is through with a stage that it began `since` some tick, given the state of the
 * stage's object, if it has one. */
bool skrov_stage_is_done(const SkrovStage *stage, const SkrovScene *scene, uint32_t since,
                         const SkrovFlight *flight, const SkrovObjectState *object);

/* Makes the cells that the stage's shut doors block impassable, in costs for skrov_march(). */
void skrov_stage_shut_doors(const SkrovStage *stage, const SkrovNavGrid *grid, float *costs);

/* The speed that a ship keeps on average in no hurry, in pixels a tick. */
float skrov_scene_estimate_speed(const SkrovScene *scene);

/* The pixels of the way that a full tank lasts at that speed; 0 if no fuel is used. */
float skrov_scene_estimate_range(const SkrovScene *scene);
