/* A simulated pilot. It sees the ship a little wrong and acts a moment late. It plans a few
 * gestures, and keeps to them until the ship has strayed from what it expected. It never tries out
 * keys in the real physics. */
#pragma once

#include "analysis/ways/ways.h"
#include "course.h"
#include "run.h"

/* A SkrovCourse for each leg of a way. They borrow the way and the chart. */
GPtrArray *skrov_pilot_plan_courses(const SkrovChart *chart, const SkrovWay *way, SkrovSkill skill,
                                    SkrovManner manner);

/* One try. The same seed gives the same flight. */
SkrovRun *skrov_pilot_fly(const GPtrArray *courses, uint32_t seed, const SkrovProgress *progress);
