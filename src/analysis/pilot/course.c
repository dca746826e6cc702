/* The factors here and in the look-ahead were fitted together, for most landings over many levels
 * and rules at a skilled person's pace. See docs/internals.md. */
#include "course.h"

#include "analysis/ways/bodies.h"
#include "analysis/ways/crossings.h"

/* Its idea of a speed that is neither fast nor slow. */
static float get_usual_speed(const SkrovCourse *course)
{
    float unit = course->chart->unit;
    return fminf(sqrtf(course->thrust * unit), unit / SKROV_TICKS_PER_SECOND);
}

/* From something going wrong to its having been mended. */
static float get_mending_ticks(const SkrovCourse *course)
{
    return (float)(course->skill.delay + course->skill.glance) +
           course->turn_ticks * (course->is_weightless ? 1.1F : 2);
}

/* The acceleration in a direction that the pilot counts on, while it holds the ship up. */
static float find_acceleration(const SkrovCourse *course, const SkrovCoursePoint *point,
                               SkrovVector direction)
{
    float across = vector_dot(point->pull, vector_normal(direction));
    float most = vector_dot(point->pull, direction) +
                 sqrtf(fmaxf(course->thrust * course->thrust - across * across, 0));
    float pace = course->manner.pace;
    float share = fminf(1.2F * pace * pace / (1 + 6 * course->skill.speed_error), 0.9F);
    return share * fmaxf(most, 0.1F * course->thrust);
}

static float find_braking(const SkrovCourse *course, const SkrovCoursePoint *point)
{
    return find_acceleration(course, point, vector_scale(point->direction, -1));
}

/* The speed from which it can stop within what the screen shows. */
static float limit_by_sight(const SkrovCourse *course, const SkrovCoursePoint *point)
{
    SkrovPoint view = skrov_level_get_game(course->chart->scene->level)->view;
    float across = fminf((float)view.x / fmaxf(fabsf(point->direction.x), 0.01F),
                         (float)view.y / fmaxf(fabsf(point->direction.y), 0.01F));
    float sight = fmaxf(across / 2, 2 * course->chart->unit) * course->manner.pace;
    float braking = find_braking(course, point);
    float waited = braking * get_mending_ticks(course);
    return sqrtf(waited * waited + 2 * braking * sight) - waited;
}

/* The speed at which a misjudged heading uses up a fair share of the room. */
static float limit_by_room(const SkrovCourse *course, float room)
{
    float stray = course->skill.speed_error * get_mending_ticks(course);
    return course->manner.pace * (get_usual_speed(course) / 2 + room / (3.2F * stray));
}

/* `turn` is the change of direction over so many pixels. */
static float limit_by_turn(const SkrovCourse *course, const SkrovCoursePoint *point,
                           SkrovVector turn, float length)
{
    float radius = length / fmaxf(vector_length(turn), 1e-3F);
    float by_engine = sqrtf(0.15F * radius * find_acceleration(course, point, vector_unit(turn)));
    float by_hand = 2 * course->manner.pace * radius / get_mending_ticks(course);
    return fmaxf(fminf(by_engine, by_hand), 0.1F * get_usual_speed(course));
}

/* A bend can be cut, the more the wider it is. */
static float limit_by_bend(const SkrovCourse *course, int32_t index)
{
    const SkrovLeg *leg = course->leg;
    int32_t half = 2 + (int32_t)(leg->points[index].room / leg->spacing);
    SkrovVector turn = vector_subtract(skrov_leg_get(leg, index + half)->direction,
                                       skrov_leg_get(leg, index - half)->direction);
    return limit_by_turn(course, &course->points[index], turn, 2 * (float)half * leg->spacing);
}

static float limit_by_engine(const SkrovCourse *course, const SkrovCoursePoint *point)
{
    float most = course->chart->scene->rules->max_speed;
    float drive =
        fmaxf(course->thrust + vector_dot(point->pull, point->direction), 0.1F * course->thrust);
    return fminf(drive / fmaxf(point->drag, 1e-6F), most > 0 ? most : INFINITY);
}

/* However strong the engine is, a person brakes by looking and then pressing. */
static float limit_by_next(const SkrovCourse *course, const SkrovCoursePoint *point, float next)
{
    float spacing = course->leg->spacing;
    float braking = find_braking(course, point) + point->drag * next;
    return fminf(sqrtf(next * next + 2 * braking * spacing),
                 next + 0.36F * course->manner.pace * spacing / get_mending_ticks(course));
}

/* The exact model asks for the speed after a bounce, which is much less. A ship that is pressed to
 * the pad may bounce until it is slow enough. */
static float limit_by_landing(const SkrovCourse *course, const SkrovCoursePoint *end)
{
    const SkrovScene *scene = course->chart->scene;
    float factor = skrov_scene_is_swept(scene) ? 0.45F : course->turn_ticks > 0 ? 10 : 5.6F;
    float pressure = fmaxf(vector_dot(end->pull, end->direction), 0);
    float settling = 0.29F * course->manner.pace * sqrtf(pressure * course->chart->unit);
    return fmaxf(fmaxf(factor * scene->rules->landing_speed, settling),
                 0.02F * get_usual_speed(course));
}

bool skrov_course_ends_hovering(const SkrovCourse *course)
{
    const SkrovObject *objective = &course->chart->scene->objects[course->leg->objective];
    return objective->behaviour->max_speed > 0 || skrov_object_moves(objective);
}

static SkrovVector get_first_direction(const SkrovCourse *course)
{
    return skrov_leg_get(course->leg, 2)->direction;
}

/* It must hit the objective, and then get on to the next leg in the room that there is. */
static float limit_by_objective(const SkrovCourse *course, const SkrovCoursePoint *end,
                                const SkrovCourse *next)
{
    const SkrovChart *chart = course->chart;
    float usual = get_usual_speed(course);
    float slowest = chart->scene->behaviours[course->leg->objective].max_speed;
    if (skrov_course_ends_hovering(course))
        return CLAMP(slowest > 0 ? 0.8F * slowest : usual, 0.15F * usual, 0.6F * usual);
    float speed = limit_by_room(course, course->leg->pad_reach);
    if (!next)
        return speed;

    SkrovChart walls = *chart;
    walls.shut = UINT64_MAX;
    float room =
        fminf(skrov_leg_get_end(course->leg)->room,
              skrov_chart_measure_run(&walls, end->position, end->direction, 3 * chart->unit));
    SkrovVector turn = vector_subtract(get_first_direction(next), end->direction);
    speed = fminf(fminf(speed, next->points[0].speed),
                  limit_by_turn(course, end, turn, 1.2F * (room + chart->unit / 3)));
    /* It may have to wait soon after. */
    const SkrovCrossing *crossing =
        next->leg->crossings ? skrov_leg_get_crossing(next->leg, 0) : NULL;
    if (crossing && crossing->period > 0 && crossing->entry > 0)
        speed = fminf(speed, 0.3F * usual + (float)crossing->entry * next->leg->spacing /
                                                get_mending_ticks(course));
    return speed;
}

static float limit_by_end(const SkrovCourse *course, const SkrovCoursePoint *end,
                          const SkrovCourse *next)
{
    return course->leg->objective == SKROV_NO_OBJECT ? limit_by_landing(course, end)
                                                     : limit_by_objective(course, end, next);
}

static void plan_point(SkrovCourse *course, int32_t index, const SkrovCourse *next_course)
{
    const SkrovLegPoint *place = &course->leg->points[index];
    const SkrovScene *scene = course->chart->scene;
    const SkrovMaterial *medium = skrov_world_get_material(scene->world, place->position);
    SkrovCoursePoint *point = &course->points[index];
    const SkrovCoursePoint *next = index + 1 < course->leg->count ? point + 1 : NULL;
    *point = (SkrovCoursePoint){place->position, place->direction,
                                .pull = skrov_scene_get_pull(scene, medium), .drag = medium->drag};

    const float limits[] = {limit_by_sight(course, point), limit_by_room(course, place->room),
                            limit_by_bend(course, index), limit_by_engine(course, point),
                            next ? limit_by_next(course, point, next->speed)
                                 : limit_by_end(course, point, next_course)};
    point->speed = INFINITY;
    for (size_t i = 0; i < G_N_ELEMENTS(limits); i++)
        point->speed = fminf(point->speed, limits[i]);
    point->per_speed = 1 / (point->speed + 0.26F * get_usual_speed(course));
    point->ticks_left =
        next ? next->ticks_left + 2 * course->leg->spacing / (point->speed + next->speed) : 0;
    point->margin = 0.2F * place->room;
    point->per_margin = 1 / fmaxf(point->margin, course->chart->unit / 20);
}

SkrovCourse *skrov_course_new(const SkrovChart *chart, const SkrovLeg *leg, SkrovSkill skill,
                              SkrovManner manner, SkrovCourseContext context)
{
    const float quickest_response = 25;
    const SkrovRules *rules = chart->scene->rules;
    SkrovCourse *course = g_malloc(sizeof *course + leg->count * sizeof *course->points);
    *course =
        (SkrovCourse){chart,
                      leg,
                      skill,
                      manner,
                      .thrust = fmaxf(rules->thrust, 1e-4F),
                      .caution = manner.is_gentle ? 8 : powf(skill.speed_error / 0.04F, 0.75F),
                      .haste = context.haste};
    if (rules->steering == SKROV_STEERING_TURN) {
        course->turn_ticks = fminf((float)G_PI_2 / fmaxf(fabsf(rules->turn_step), 1e-4F), 300);
        course->is_weightless =
            fabsf(rules->gravity) * course->turn_ticks <= 0.1F * get_usual_speed(course);
    }
    course->horizon = fmaxf(45 + course->turn_ticks, 66) +
                      (course->is_weightless ? 2.5F * course->turn_ticks : 0);
    /* A ship that hovers changes its height at once, but must tilt before it can move sideways. */
    float sideways = quickest_response + course->turn_ticks;
    course->response =
        (SkrovVector){sideways, course->is_weightless ? sideways : quickest_response};
    course->onward = context.next ? fmaxf(vector_dot(skrov_leg_get_end(leg)->direction,
                                                     get_first_direction(context.next)),
                                          0)
                                  : 1;
    for (int32_t i = leg->count; i-- > 0;) {
        course->manner.pace = manner.pace * (i < context.haste.points ? 1 + context.haste.gain : 1);
        plan_point(course, i, context.next);
    }
    course->manner = manner;
    return course;
}
