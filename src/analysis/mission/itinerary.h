/* An order in which to do a level's mission, to judge by the lengths of the ways. The autopilot and
 * the pilots both fly by one. Immutable. */
#pragma once

#include "mission-map.h"

typedef struct {
    SkrovStage *stages; /* the last one ends the flight */
    guint count;
} SkrovItinerary;

/* How far a flight has come in an itinerary. It starts as zeros. */
typedef struct {
    uint32_t stage;
    uint32_t since; /* the flight's ticks when that began */
} SkrovStageCursor;

typedef struct {
    float range;        /* pixels of the way that a full tank lasts; 0 takes no fuel */
    uint32_t variation; /* 0 is the shortest order that is found, and others are other good ones */
    bool shuns_haste;   /* it goes far to leave itself little to do while a timed door is open */
} SkrovItineraryStyle;

/* Does all that the scene wants, with the switches that this takes. With no mission and no fuel it
 * has the one stage, to land. It borrows from the map. NULL if there is no way to something. */
SkrovItinerary *skrov_itinerary_new(const SkrovMissionMap *map, SkrovItineraryStyle style,
                                    const SkrovProgress *progress);
void skrov_itinerary_free(SkrovItinerary *itinerary);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovItinerary, skrov_itinerary_free)

/* Moves the cursor past the stages that are done, but never past the last. */
void skrov_itinerary_follow(const SkrovItinerary *itinerary, const SkrovScene *scene,
                            SkrovStageCursor *cursor, const SkrovFlight *flight,
                            const SkrovObjectState *objects);
