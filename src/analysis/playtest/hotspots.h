/* The places where flights come to harm or to an end. */
#pragma once

#include "analysis/pilot/run.h"

typedef struct {
    SkrovPoint position;
    float share; /* of all the flights */
    SkrovCause cause;
    /* One of those flights, which ended there if any did. It is borrowed. */
    const SkrovRun *example;
    uint32_t example_tick;
    /* The scene's door, patrol or objective that is mostly to blame; all three NULL with none. */
    const SkrovObject *object;
    char *object_name, *title;
} SkrovHotspot;

/* From an array of SkrovRun, an array of SkrovHotspot with the worst first. */
GArray *skrov_hotspots_find(const SkrovScene *scene, const GPtrArray *runs);

/* Translated, such as "Hitting the wall" or "Meeting the shut door “gate”". */
const char *skrov_hotspot_get_title(const SkrovHotspot *hotspot);
