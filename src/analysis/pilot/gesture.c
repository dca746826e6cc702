#include "gesture.h"

enum {
    LENGTHS = SKROV_OPTIONS / 2 - 1
};

static bool turns(const SkrovSituation *situation, SkrovHand hand)
{
    return hand == SKROV_HAND_TURN && situation->course->turn_ticks > 0;
}

static bool is_new(const SkrovSituation *situation, SkrovHand hand, SkrovPress press)
{
    return press.ticks != 0 &&
           !(press.start == 0 && press.ticks * (float)situation->held[hand] > 0);
}

/* The nearest thing to a press that the hand can do. */
static SkrovPress make_press(const SkrovSituation *situation, SkrovHand hand, float start,
                             float ticks)
{
    const SkrovCourse *course = situation->course;
    float length = (float)(int32_t)(fabsf(ticks) + 0.5F);
    if (is_new(situation, hand, (SkrovPress){start, ticks})) {
        start = (float)(int32_t)MAX(start, situation->rested[hand]);
        length = MAX(length, (float)course->skill.shortest_hold);
    }
    float pause = (float)course->skill.glance + (turns(situation, hand) ? 72 : 3.6F) +
                  (course->is_weightless ? 2 * course->turn_ticks : 0);
    return (SkrovPress){start, copysignf(length, ticks),
                        MAX(start + length + (float)course->skill.rest, pause)};
}

/* Going on, letting go, and presses from a tap to the longest that could be of use. Each length is
 * tried with both keys, or if the hand has only one, now and a moment later. */
static void list_presses(SkrovPress presses[SKROV_OPTIONS], const SkrovSituation *situation,
                         SkrovHand hand, SkrovPress present, float luck)
{
    const SkrovCourse *course = situation->course;
    float speed = course->points[situation->point].speed + vector_length(situation->ship.velocity);
    float longest = turns(situation, hand)
                        ? 2 * course->turn_ticks
                        : MIN(9 * speed / situation->thrust, 1.6F * course->horizon);
    float length = (float)course->skill.shortest_hold - 1;
    float ratio = powf(MAX(longest / length, 3), 1.0F / LENGTHS);
    bool has_two_keys = hand == SKROV_HAND_TURN || course->turn_ticks == 0;
    *presses++ = make_press(situation, hand, present.start, present.ticks);
    *presses++ = make_press(situation, hand, 0, 0);
    length *= 1 + (ratio - 1) * luck;
    for (int32_t i = 0; i < LENGTHS; i++) {
        *presses++ = make_press(situation, hand, 0, length);
        *presses++ = has_two_keys
                         ? make_press(situation, hand, 0, -length)
                         : make_press(situation, hand, 2.1F * (float)course->skill.glance, length);
        length *= ratio;
    }
}

static SkrovLookAhead *get_look_ahead(void)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2"))
        return skrov_look_ahead_avx2;
#endif
    return skrov_look_ahead_portable;
}

void skrov_gesture_choose(SkrovGesture *gesture, SkrovHand hand, const SkrovSituation *situation,
                          float luck)
{
    SkrovPress presses[SKROV_OPTIONS];
    list_presses(presses, situation, hand, gesture->hands[hand], luck);
    /* It chooses a tilt as if the engine would then do whatever is needed. */
    SkrovGesture rest = *gesture;
    SkrovPress *burn = &rest.hands[SKROV_HAND_BURN];
    burn->until = burn->start + fabsf(burn->ticks);
    SkrovGesture options[SKROV_OPTIONS];
    for (int32_t i = 0; i < SKROV_OPTIONS; i++) {
        options[i] = rest;
        options[i].hands[hand] = presses[i];
    }
    float costs[SKROV_OPTIONS];
    get_look_ahead()(situation, options, costs);

    /* Pressing a key is a bother, and so is a long turn. Each must gain some ticks. */
    float bother = turns(situation, hand) ? 4.4F : 6.1F;
    int32_t best = 0;
    for (int32_t i = 0; i < SKROV_OPTIONS; i++) {
        costs[i] += (is_new(situation, hand, presses[i]) ? bother : 0) +
                    (turns(situation, hand) ? 0.073F * fabsf(presses[i].ticks) : 0);
        best = costs[i] < costs[best] ? i : best;
    }
    gesture->hands[hand] = presses[best];
}
