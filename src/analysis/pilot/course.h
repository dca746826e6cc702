/* A leg as one pilot means to fly it: how far from the walls, and how fast. The speed follows from
 * how wrong the pilot can be before it has time to put things right. Immutable. */
#pragma once

#include "analysis/ways/leg.h"
#include "skill.h"

typedef struct {
    float pace;     /* a factor on the speed that its skill allows */
    float thrift;   /* the ticks that it would give to save one tick of thrust */
    bool is_gentle; /* it keeps strictly to its speeds */
} SkrovManner;

/* To get through a door before it shuts. */
typedef struct {
    float gain;     /* the share by which the pace is raised */
    int32_t points; /* from the start of the leg, for which it is */
} SkrovHaste;

/* The look-ahead reads each group of four floats at once. */
typedef struct {
    SkrovVector position, direction;

    float speed;      /* the most that it dares */
    float ticks_left; /* at those speeds */
    float margin;     /* that it keeps to the walls */
    float per_margin; /* about 1 over that */

    SkrovVector pull; /* of gravity and currents */
    float drag;
    float per_speed; /* 1 over what counts as far too fast */
} SkrovCoursePoint;

typedef struct {
    const SkrovChart *chart;
    const SkrovLeg *leg;
    SkrovSkill skill;
    SkrovManner manner;
    float thrust;         /* never 0 */
    float turn_ticks;     /* that a quarter turn takes; 0 for a ship that drifts */
    bool is_weightless;   /* so that it must turn round for every change of course */
    float horizon;        /* ticks that it looks ahead */
    SkrovVector response; /* ticks in which it can change its velocity along each axis */
    float caution;        /* how much it minds going too fast; more the less precise it is */
    SkrovHaste haste;
    float onward; /* the share of its speed through the objective that is of use on the next leg */
    SkrovCoursePoint points[];
} SkrovCourse;

/* What the rest of a way asks of one leg. */
typedef struct {
    const SkrovCourse *next; /* NULL for the last */
    SkrovHaste haste;
} SkrovCourseContext;

/* Borrows the chart and the leg. Free with g_free(). */
SkrovCourse *skrov_course_new(const SkrovChart *chart, const SkrovLeg *leg, SkrovSkill skill,
                              SkrovManner manner, SkrovCourseContext context);

/* Whether the leg's objective is one to hover at: it must be met slowly, or waited for. */
bool skrov_course_ends_hovering(const SkrovCourse *course);

/* How many pixels of the leg lie behind a place that is nearest to one of its points. */
static inline float skrov_course_measure_gone(const SkrovCourse *course, int32_t point,
                                              SkrovVector at)
{
    const SkrovCoursePoint *here = &course->points[point];
    return (float)point * course->leg->spacing +
           vector_dot(vector_subtract(at, here->position), here->direction);
}
