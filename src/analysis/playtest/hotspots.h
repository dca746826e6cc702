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
} SkrovHotspot;

/* From an array of SkrovRun, an array of SkrovHotspot with the worst first. */
GArray *skrov_hotspots_find(const GPtrArray *runs);
