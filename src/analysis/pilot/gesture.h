/* Choosing a pilot's next gesture, one hand at a time, and carrying it out. */
#pragma once

#include "look-ahead.h"

/* Weighs some presses for one hand in the look-ahead, and keeps the best. `luck`, from 0 to 1,
 * varies which it thinks of. */
void skrov_gesture_choose(SkrovGesture *gesture, SkrovHand hand, const SkrovSituation *situation,
                          float luck);

/* Takes the first tick off a press. Returns which of the hand's keys is down in it: 1, -1 or 0. */
static inline int32_t skrov_press_advance(SkrovPress *press)
{
    press->until = MAX(press->until - 1, 0);
    if (press->start > 0) {
        press->start--;
        return 0;
    }
    int32_t held = (press->ticks > 0) - (press->ticks < 0);
    press->ticks -= (float)held;
    return held;
}
