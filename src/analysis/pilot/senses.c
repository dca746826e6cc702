#include "senses.h"

#define ERROR_TICKS 70.0F /* for which a misjudgement lasts */

void skrov_eyes_drift(SkrovEyes *eyes, uint32_t ticks, SkrovLuck *luck)
{
    float kept = fmaxf(1 - (float)ticks / ERROR_TICKS, 0);
    float *const errors[] = {&eyes->position.x, &eyes->position.y, &eyes->velocity.x,
                             &eyes->velocity.y, &eyes->rotation};
    for (size_t i = 0; i < G_N_ELEMENTS(errors); i++)
        *errors[i] = *errors[i] * kept + sqrtf(1 - kept * kept) * skrov_luck_draw_normal(luck);
}

SkrovBelief skrov_eyes_see(const SkrovEyes *eyes, const SkrovSituation *situation,
                           const SkrovFlight *flight)
{
    const SkrovCourse *course = situation->course;
    const SkrovLeg *leg = course->leg;
    const SkrovScene *scene = course->chart->scene;
    float unit = course->chart->unit;
    /* A gap to a wall or a pad is easier to judge the smaller it is. */
    float from_end = vector_distance(skrov_leg_get_end(leg)->position, flight->position);
    float gap = MIN(from_end, 0.6F * unit + leg->points[situation->point].room) / 2;
    /* So is a speed, unless gravity keeps changing it. */
    float speed = vector_length(flight->velocity) +
                  0.7F * sqrtf((fabsf(scene->rules->gravity) + 0.01F * course->thrust) * unit);
    bool spins = !skrov_scene_is_swept(scene) && !(flight->keys & (SKROV_KEY_A | SKROV_KEY_D));
    return (SkrovBelief){
        vector_along(flight->position, eyes->position,
                     course->skill.position_error * CLAMP(gap, 0.2F * unit, unit)),
        vector_along(flight->velocity, eyes->velocity, course->skill.speed_error * speed),
        flight->rotation + eyes->rotation * course->skill.angle_error,
        spins ? flight->turn_rate : 0};
}

SkrovBelief skrov_belief_foresee(SkrovBelief ship, const SkrovSituation *situation,
                                 const SkrovFingers *fingers, SkrovStretch stretch)
{
    const SkrovScene *scene = situation->course->chart->scene;
    const SkrovMaterial *medium = skrov_world_get_material(scene->world, ship.position);
    SkrovVector pull = skrov_scene_get_pull(scene, medium);
    SkrovVector nose = {sinf(ship.rotation), -cosf(ship.rotation)};
    for (uint32_t tick = stretch.from; tick < stretch.to; tick++) {
        float turn = (float)skrov_fingers_get_meant(fingers, SKROV_HAND_TURN, tick);
        float burn = (float)skrov_fingers_get_meant(fingers, SKROV_HAND_BURN, tick);
        SkrovVector push = {turn, -burn};
        if (scene->rules->steering == SKROV_STEERING_TURN) {
            push = vector_scale(nose, burn);
            ship.spin = turn != 0 ? 0 : ship.spin;
            float angle = turn * scene->rules->turn_step + ship.spin;
            nose = rotor_apply((Rotor){1 - angle * angle / 2, angle}, nose);
            ship.rotation += angle;
        }
        stretch.is_resting &= burn == 0;
        push =
            vector_along(stretch.is_resting ? (SkrovVector){0, 0} : pull, push, situation->thrust);
        ship.velocity = vector_scale(vector_add(ship.velocity, push), 1 - medium->drag);
        ship.position = vector_add(ship.position, ship.velocity);
    }
    return ship;
}

static SkrovHazard foresee_hazard(const SkrovSituation *situation, const SkrovObject *object,
                                  const SkrovObjectState *state)
{
    const SkrovCourse *course = situation->course;
    const SkrovScene *scene = course->chart->scene;
    float radii = skrov_body_get_radius(object->hull, object->body) +
                  skrov_body_get_radius(scene->hull, scene->level->settings->ship_body);
    SkrovHazard hazard = {.radius = 0.9F * radii, .least_gap = INFINITY};
    for (int32_t step = 0; step < SKROV_LOOK_STEPS; step++) {
        float ticks = skrov_look_ahead_get_time(step) * course->horizon;
        SkrovVector coasted =
            vector_along(situation->ship.position, situation->ship.velocity, ticks);
        hazard.places[step] =
            skrov_object_predict(object, state, ticks + (float)course->skill.delay);
        hazard.least_gap =
            fminf(hazard.least_gap, vector_distance(hazard.places[step], coasted) - hazard.radius);
    }
    return hazard;
}

/* The list is in order, the nearest first. */
static void add_hazard(SkrovSituation *situation, SkrovHazard hazard)
{
    int32_t place = situation->hazard_count;
    for (; place > 0 && situation->hazards[place - 1].least_gap > hazard.least_gap; place--) {
        if (place < SKROV_MOST_HAZARDS)
            situation->hazards[place] = situation->hazards[place - 1];
    }
    if (place < SKROV_MOST_HAZARDS)
        situation->hazards[place] = hazard;
    situation->hazard_count = MIN(situation->hazard_count + 1, SKROV_MOST_HAZARDS);
}

void skrov_situation_notice_hazards(SkrovSituation *situation, const SkrovNearObjects *near,
                                    bool pushes)
{
    situation->hazard_count = 0;
    for (guint i = 0; i < near->objects->len; i++) {
        const SkrovObject *object = &g_array_index(near->objects, SkrovObject, i);
        const SkrovObjectState *state = &g_array_index(near->states, SkrovObjectState, i);
        SkrovPoint view = skrov_level_get_game(near->scene->level)->view;
        SkrovVector off = vector_subtract(state->position, situation->ship.position);
        bool matters = skrov_object_hinders(object) &&
                       (object->damage_to_ship > 0 || object->damage_to_ship == -1 || !pushes);
        if (!state->alive || !matters || 2 * fabsf(off.x) > (float)view.x ||
            2 * fabsf(off.y) > (float)view.y)
            continue;
        SkrovHazard hazard = foresee_hazard(situation, object, state);
        if (hazard.least_gap < 4 * situation->course->chart->unit)
            add_hazard(situation, hazard);
    }
}
