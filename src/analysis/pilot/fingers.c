#include "fingers.h"

void skrov_fingers_tell(SkrovFingers *fingers, const SkrovSkill *skill, SkrovHand hand,
                        int32_t held, uint32_t now, SkrovLuck *luck)
{
    uint32_t tick = now + skill->delay;
    int8_t *coming = fingers->coming[hand];
    int32_t before = skrov_fingers_get_meant(fingers, hand, tick - 1);
    fingers->meant[hand][tick % SKROV_FINGER_MEMORY] = (int8_t)held;
    coming[(now - 1) % SKROV_FINGER_MEMORY] = (int8_t)held;
    if (held == before)
        return;

    /* The length of a tap is more exact than its moment, and that of a long press is not. */
    float error = skill->timing_error * skrov_luck_draw_normal(luck);
    float doubt = fminf(0.25F + (float)(tick - fingers->changed[hand]) / 40, 1);
    fingers->lag[hand] = before ? fingers->lag[hand] + doubt * error : error;
    long due = (long)tick + lroundf(fingers->lag[hand]);
    due = CLAMP(due,
                (long)MAX(now + SKROV_QUICKEST_REACTION, fingers->due[hand] + skill->shortest_hold),
                (long)now + SKROV_FINGER_MEMORY - 2);
    fingers->changed[hand] = tick;
    fingers->due[hand] = (uint32_t)due;
    for (uint32_t later = fingers->due[hand]; later < now + SKROV_FINGER_MEMORY; later++)
        coming[later % SKROV_FINGER_MEMORY] = (int8_t)held;
}

static SkrovKeys get_coming(const SkrovFingers *fingers, uint32_t tick)
{
    int8_t turn = fingers->coming[SKROV_HAND_TURN][tick % SKROV_FINGER_MEMORY];
    int8_t burn = fingers->coming[SKROV_HAND_BURN][tick % SKROV_FINGER_MEMORY];
    return (turn > 0 ? SKROV_KEY_D : 0) | (turn < 0 ? SKROV_KEY_A : 0) |
           (burn > 0 ? SKROV_KEY_W : 0) | (burn < 0 ? SKROV_KEY_S : 0);
}

SkrovKeys skrov_fingers_press(SkrovFingers *fingers, const SkrovSkill *skill, uint32_t now)
{
    if (get_coming(fingers, now) != fingers->keys &&
        now >= fingers->keys_since + skill->shortest_hold) {
        /* Two hands that move almost at once move together. */
        fingers->keys = get_coming(fingers, now + 1);
        fingers->keys_since = now;
    }
    return fingers->keys;
}
