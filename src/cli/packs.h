/* Loading a pack and its levels, for the commands that go through all of them. */
#pragma once

#include "call.h"
#include "export/pack-testers.h"

/* Fails for a pack with no levels, and for a --ship or --rules that no level could take. */
SkrovPack *skrov_call_load_pack(const SkrovCall *call, const char *path, GError **error);

/* Loads one of a pack's levels, and applies the settings from the command line to it. */
SkrovLevel *skrov_call_load_pack_level(const SkrovCall *call, const char *path, GError **error);

/* Testers' flights of a pack whose levels have the settings from the command line. */
SkrovPackFlights skrov_call_describe_flights(const SkrovCall *call, const SkrovPack *pack,
                                             const GPtrArray *recordings);
