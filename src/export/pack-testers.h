/* Finding the pilot who flies like a pack's testers. */
#pragma once

#include "analysis/playtest/people.h"
#include "io/pack-file.h"

/* Gives a level of the pack, or NULL if it cannot be read. */
typedef SkrovLevel *(*SkrovLevelLoader)(const char *path, gconstpointer data);

typedef struct {
    const SkrovPack *pack;
    const GPtrArray *recordings; /* only those count that say which level they are of */
    SkrovLevelLoader load;       /* NULL to load each level as it is */
    gconstpointer data;
} SkrovPackFlights;

/* Fails if no flight counts, or when cancelled. */
bool skrov_pack_find_testers_pilot(const SkrovPackFlights *flights, SkrovPilot *pilot,
                                   SkrovProgress *progress, GError **error);
