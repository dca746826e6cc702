/* Between a pilot's mind and the keys: each press comes a little early or late, and is held a
 * little too short or too long. */
#pragma once

#include "look-ahead.h"
#include "luck.h"

enum {
    SKROV_FINGER_MEMORY = 64 /* ticks; more than any delay with its timing error */
};

/* Start from all zeros. */
typedef struct {
    int8_t meant[SKROV_N_HANDS][SKROV_FINGER_MEMORY];  /* by tick, as SkrovSituation's `held` */
    int8_t coming[SKROV_N_HANDS][SKROV_FINGER_MEMORY]; /* what the fingers will make of it */
    uint32_t changed[SKROV_N_HANDS];                   /* the last tick at which `meant` changes */
    uint32_t due[SKROV_N_HANDS];                       /* and at which `coming` does */
    float lag[SKROV_N_HANDS];
    SkrovKeys keys;
    uint32_t keys_since;
} SkrovFingers;

/* Says what a hand is to hold at the tick `now` + the skill's delay. Call it on every tick. */
void skrov_fingers_tell(SkrovFingers *fingers, const SkrovSkill *skill, SkrovHand hand,
                        int32_t held, uint32_t now, SkrovLuck *luck);

/* The keys that are down at the tick `now`. */
SkrovKeys skrov_fingers_press(SkrovFingers *fingers, const SkrovSkill *skill, uint32_t now);

static inline int32_t skrov_fingers_get_meant(const SkrovFingers *fingers, SkrovHand hand,
                                              uint32_t tick)
{
    return fingers->meant[hand][tick % SKROV_FINGER_MEMORY];
}
