/* The order of a mission's objectives: nearest first, and then improved by small changes. */
#pragma once

#include "mission-map.h"

typedef struct {
    guint node;
    float length;  /* of the way there */
    uint64_t shut; /* the doors that this way neither passes nor has opened for good */
} SkrovVisit;

/* SkrovVisits, ending with the map's ending; NULL if something is out of reach. See
 * SkrovItineraryStyle for `variation` and `shuns_haste`. */
GArray *skrov_mission_map_find_order(const SkrovMissionMap *map, uint32_t variation,
                                     bool shuns_haste, const SkrovProgress *progress);
