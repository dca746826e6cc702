/* How much room a probe has, among the terrain and the objects. */
#pragma once

#include "probe.h"

enum {
    SKROV_PROBE_RANGE = 100 /* pixels; the nearest thing is not looked for further off */
};

typedef struct {
    uint32_t objects; /* that the ship's body overlaps */
    int32_t gap; /* pixels of air to the nearest thing; SKROV_PROBE_RANGE if it has that or more */
    SkrovPoint ends[2]; /* of a shorter gap: on the hull, and on that thing */
} SkrovProbeRoom;

/* `states` has one for each of the scene's objects, or is NULL for their start. */
SkrovProbeRoom skrov_probe_measure(const SkrovProbe *probe, const SkrovScene *scene,
                                   const SkrovObjectState *states);

/* Like skrov_ship_fits_by_angle(), but objects are in the way too. */
void skrov_probe_fits_by_angle(const SkrovProbe *probe, const SkrovScene *scene,
                               const SkrovObjectState *states, bool *fits, size_t count);

/* A translated phrase, such as "45°: clear by 12 px". */
char *skrov_probe_describe(const SkrovProbe *probe, const SkrovProbeRoom *room, double degrees);
