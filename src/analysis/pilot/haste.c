/* Planning the courses of a way, with as much haste as its timed doors call for. */
#include "pilot.h"
#include "timing.h"

enum {
    HASTE_ROUNDS = 5
};

static const SkrovCourse *get_course(const GPtrArray *courses, guint leg)
{
    return courses->pdata[leg];
}

/* The ticks from a door's switch to the far side of the door. */
static float estimate_ticks(const GPtrArray *courses, guint leg, const SkrovCrossing *door)
{
    float ticks = skrov_timing_estimate_ticks(get_course(courses, leg), door->last);
    for (guint i = door->switch_leg + 1; i < leg; i++)
        ticks += get_course(courses, i)->points[0].ticks_left;
    return ticks;
}

/* Raises the haste from each timed switch to its door, where the courses leave too little time. */
static bool hurry(const GPtrArray *courses, SkrovHaste *hastes, float gain)
{
    bool hurries = false;
    for (guint leg = 0; leg < courses->len; leg++) {
        const SkrovCourse *course = get_course(courses, leg);
        for (guint i = 0; i < skrov_leg_count_crossings(course->leg); i++) {
            const SkrovCrossing *door = skrov_leg_get_crossing(course->leg, i);
            if (door->period > 0)
                continue;
            int32_t lever = get_course(courses, door->switch_leg)->leg->objective;
            if (estimate_ticks(courses, leg, door) <
                0.75F * (float)course->chart->scene->behaviours[lever].ticks)
                continue;
            hurries = true;
            for (guint j = door->switch_leg + 1; j <= leg; j++)
                hastes[j] =
                    (SkrovHaste){gain, j < leg ? INT32_MAX : MAX(hastes[j].points, door->last + 1)};
        }
    }
    return hurries;
}

GPtrArray *skrov_pilot_plan_courses(const SkrovChart *chart, const SkrovWay *way, SkrovSkill skill,
                                    SkrovManner manner)
{
    const GPtrArray *legs = way->legs;
    GPtrArray *courses = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_set_size(courses, (gint)legs->len);
    g_autofree SkrovHaste *hastes = g_new0(SkrovHaste, legs->len);
    for (int32_t round = 1;; round++) {
        for (guint i = legs->len; i-- > 0;) {
            SkrovCourseContext context = {i + 1 < legs->len ? courses->pdata[i + 1] : NULL,
                                          hastes[i]};
            g_free(courses->pdata[i]);
            courses->pdata[i] = skrov_course_new(chart, legs->pdata[i], skill, manner, context);
        }
        if (round > HASTE_ROUNDS || !hurry(courses, hastes, 0.25F * (float)round))
            return courses;
    }
}
