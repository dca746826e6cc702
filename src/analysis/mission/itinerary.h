/* An order in which to do a level's mission, to judge by the lengths of the ways. The autopilot and
 * the pilots both fly by one. Immutable. */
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

typedef struct {
    SkrovStage *stages; /* the last one ends the flight */
    guint count;
} SkrovItinerary;

/* How far a flight has come in an itinerary. It starts as zeros. */
typedef struct {
    uint32_t stage;
    uint32_t since; /* the flight's ticks when that began */
} SkrovStageCursor;

/* The places of a level's objectives, and the lengths of the ways between them. Immutable. */
typedef struct SkrovMissionMap SkrovMissionMap;

/* Borrows the scene and its grid. A level with no mission costs nothing. */
SkrovMissionMap *skrov_mission_map_new(const SkrovScene *scene, const SkrovNavGrid *grid,
                                       const SkrovProgress *progress);
void skrov_mission_map_free(SkrovMissionMap *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovMissionMap, skrov_mission_map_free)

/* The speed that a ship keeps on average in no hurry, in pixels a tick. */
float skrov_scene_estimate_speed(const SkrovScene *scene);

/* The pixels of the way that a full tank lasts at that speed; 0 if no fuel is used. */
float skrov_scene_estimate_range(const SkrovScene *scene);

typedef struct {
    float range;        /* pixels of the way that a full tank lasts; 0 takes no fuel */
    uint32_t variation; /* 0 is the shortest order that is found, and others are other good ones */
} SkrovItineraryStyle;

/* Does all that the scene wants, with the switches that this takes. With no mission and no fuel it
 * has the one stage, to land. It borrows from the map. NULL if there is no way to something. */
SkrovItinerary *skrov_itinerary_new(const SkrovMissionMap *map, SkrovItineraryStyle style,
                                    const SkrovProgress *progress);
void skrov_itinerary_free(SkrovItinerary *itinerary);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovItinerary, skrov_itinerary_free)

/* Whether a flight is through with a stage that it began `since` some tick, given the state of the
 * stage's object, if it has one. */
bool skrov_stage_is_done(const SkrovStage *stage, const SkrovScene *scene, uint32_t since,
                         const SkrovFlight *flight, const SkrovObjectState *object);

/* Moves the cursor past the stages that are done, but never past the last. */
void skrov_itinerary_follow(const SkrovItinerary *itinerary, const SkrovScene *scene,
                            SkrovStageCursor *cursor, const SkrovFlight *flight,
                            const SkrovObjectState *objects);

/* Makes the cells that the stage's shut doors block impassable, in costs for skrov_march(). */
void skrov_stage_shut_doors(const SkrovStage *stage, const SkrovNavGrid *grid, float *costs);
