/* What `playtest` does when it is given a pack. */
#pragma once

#include "call.h"

typedef struct {
    const char *path;
    int32_t runs, seed;
    GStrv replays; /* NULL without testers */
} SkrovPackPlaytestRequest;

/* Play-tests every level and prints the results. A level that cannot be read is reported in its
 * place, and makes the call's status negative. */
bool skrov_call_playtest_pack(SkrovCall *call, const SkrovPackPlaytestRequest *request,
                              GError **error);
