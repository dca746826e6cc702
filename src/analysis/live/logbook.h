/* The earlier flights that are kept to compare with: the fastest landing, and the last keys as
 * they flew before and after an edit. */
#pragma once

#include "analysis/lab/timeline.h"

typedef struct SkrovLogbook SkrovLogbook;

/* Called when a comparison has been flown. */
typedef void (*SkrovComparedFunc)(gpointer owner);

SkrovLogbook *skrov_logbook_new(SkrovComparedFunc compared, gpointer owner);
void skrov_logbook_free(SkrovLogbook *logbook);

/* Keeps a flight that has just landed, if it is the fastest. */
void skrov_logbook_add_landing(SkrovLogbook *logbook, const SkrovTimeline *flight);

/* Flies the fastest landing in an edited level, and forgets it unless it still lands. */
void skrov_logbook_recheck_best(SkrovLogbook *logbook, const SkrovScene *scene);

/* NULL if there is none. */
const SkrovTrack *skrov_logbook_get_best(const SkrovLogbook *logbook);

/* Flies a flight's keys in an edited level, in the background. The earlier track stays the same
 * over further edits, until the comparison is forgotten. */
void skrov_logbook_compare(SkrovLogbook *logbook, const SkrovTimeline *flight,
                           const SkrovScene *scene);
void skrov_logbook_forget_comparison(SkrovLogbook *logbook);

/* False until there is a later track. */
bool skrov_logbook_get_comparison(const SkrovLogbook *logbook, const SkrovTrack **earlier,
                                  const SkrovTrack **later);
