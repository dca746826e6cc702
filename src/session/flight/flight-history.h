/* The earlier flights that are kept to compare with: the fastest landing, and the last keys as
 * they flew before and after an edit. */
#pragma once

#include "flight/timeline.h"

typedef struct SkrovFlightHistory SkrovFlightHistory;

/* Called when a comparison has been flown. */
typedef void (*SkrovComparedFunc)(gpointer owner);

SkrovFlightHistory *skrov_flight_history_new(SkrovComparedFunc compared, gpointer owner);
void skrov_flight_history_free(SkrovFlightHistory *history);

/* Keeps a flight that has just landed, if it is the fastest. */
void skrov_flight_history_add_landing(SkrovFlightHistory *history, const SkrovTimeline *flight);

/* Flies the fastest landing in an edited level, and forgets it unless it still lands. */
void skrov_flight_history_recheck_best(SkrovFlightHistory *history, const SkrovScene *scene);

/* NULL if there is none. */
const SkrovTrack *skrov_flight_history_get_best(const SkrovFlightHistory *history);

/* Flies a flight's keys in an edited level, in the background. The earlier track stays the same
 * over further edits, until the comparison is forgotten. */
void skrov_flight_history_compare(SkrovFlightHistory *history, const SkrovTimeline *flight,
                                  const SkrovScene *scene);
void skrov_flight_history_forget_comparison(SkrovFlightHistory *history);

/* False until there is a later track. */
bool skrov_flight_history_get_comparison(const SkrovFlightHistory *history,
                                         const SkrovTrack **earlier, const SkrovTrack **later);
