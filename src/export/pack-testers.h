/* Testers' flights of a whole pack: which level each is of, and the pilot who flies like them. */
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

typedef struct {
    GPtrArray *by_level; /* for each level, an array of the SkrovRecordings made on it */
    uint32_t skipped;    /* the flights that are of none of its levels, each counted once */
    bool has_pilot;      /* not unless a flight counts on a level that has a way to its goal */
    SkrovPilot pilot;    /* who flies most like the testers, over all the levels */
} SkrovPackTesters;

/* Gives each flight to the one level that it fits best, and finds the pilot. Fails only when
 * cancelled. */
SkrovPackTesters *skrov_pack_testers_new(const SkrovPackFlights *flights, SkrovProgress *progress,
                                         GError **error);
/* The first and quick half of that: it gives each flight to its level, and finds no pilot. */
SkrovPackTesters *skrov_pack_testers_new_sorted(const SkrovPackFlights *flights,
                                                SkrovProgress *progress, GError **error);
/* Finds the pilot for testers that were sorted from these flights. Fails only when cancelled. */
bool skrov_pack_testers_find_pilot(SkrovPackTesters *testers, const SkrovPackFlights *flights,
                                   SkrovProgress *progress, GError **error);
void skrov_pack_testers_free(SkrovPackTesters *testers);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovPackTesters, skrov_pack_testers_free)

/* Fails if no flight counts. */
bool skrov_pack_testers_check(const SkrovPackTesters *testers, GError **error);
