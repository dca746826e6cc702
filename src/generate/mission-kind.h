/* What a generated level asks of a flight, and what it may hold besides. */
#pragma once

#include "level/game/game.h"

typedef enum {
    SKROV_MISSION_LAND,
    SKROV_MISSION_COLLECT,
    SKROV_MISSION_RETURN,
    SKROV_MISSION_RACE,
    SKROV_MISSION_DOORS,
    SKROV_N_MISSION_KINDS,
} SkrovMissionKind;

/* By kind: as commands name them, ending with NULL; and for people, to be translated. */
extern const char *const skrov_mission_kind_ids[], *const skrov_mission_kind_labels[];

/* What some levels have and others do not. */
typedef enum {
    SKROV_EXTRA_SHORT_CUT = 1 << 0,
    SKROV_EXTRA_PATROL = 1 << 1,
    SKROV_EXTRA_TIMED_DOOR = 1 << 2,
} SkrovExtra;

/* Sets of SkrovExtra. The seed decides about those that are in neither. */
typedef struct {
    uint32_t featured, withheld;
} SkrovExtras;

static inline bool skrov_game_can_fly_mission(const SkrovGame *game, SkrovMissionKind mission)
{
    return mission == SKROV_MISSION_LAND || game->reads_settings;
}
