/* A ship is as good as the best place on the stretch that it needs in order to stop. What is left
 * of that stretch beyond the place counts against it, and more so if it runs into a wall. */
#include "heuristic.h"

#include <math.h>

enum {
    MAX_SAMPLES = 20,
    OFF_NAV_GRID = 1000000, /* the distance from where the nav grid knows no way */
};

static const float turn = 2 * (float)G_PI;

typedef struct {
    float distance;
    uint64_t angles;
} Sample;

/* Beyond the nav grid is open air, from which the way leads straight back. */
static Sample sample_at(const SkrovHeuristic *heuristic, float x, float y)
{
    const SkrovNavGrid *grid = heuristic->grid;
    float side = (float)(1 << grid->shift);
    float column = (x - (float)grid->origin.x) / side;
    float row = (y - (float)grid->origin.y) / side;
    float on_column = CLAMP(column, 1, (float)grid->columns - 1.5F);
    float on_row = CLAMP(row, 1, (float)grid->rows - 1.5F);
    int32_t cell = (int32_t)on_row * grid->columns + (int32_t)on_column;
    if (heuristic->distances[cell] == 0) {
        /* A cell is too coarse to land by: the ship would be content to hover in it. */
        SkrovVector spot = skrov_nav_target_find(heuristic->stage->target, cell)->spot;
        return (Sample){fabsf(x - spot.x) / 4 + fabsf(y - spot.y), grid->angles[cell]};
    }
    float beyond = (fabsf(column - on_column) + fabsf(row - on_row)) * side;
    return (Sample){heuristic->distances[cell] + side / 2 + beyond, grid->angles[cell]};
}

/* Between the nav grid's angles, or pressed against a wall, a ship can be just off the nav grid. */
static float distance_near(const SkrovHeuristic *heuristic, SkrovVector at)
{
    float distance = sample_at(heuristic, at.x, at.y).distance;
    if (distance < INFINITY)
        return distance;
    float side = (float)(1 << heuristic->grid->shift);
    for (int32_t dy = -2; dy <= 2; dy++) {
        for (int32_t dx = -2; dx <= 2; dx++) {
            Sample near = sample_at(heuristic, at.x + (float)dx * side, at.y + (float)dy * side);
            distance = fminf(distance, near.distance + side * (float)(ABS(dx) + ABS(dy)));
        }
    }
    return fminf(distance, OFF_NAV_GRID);
}

/* Into -π to π. */
static float wrap(float rotation)
{
    return rotation - turn * rintf(rotation / turn);
}

static float ticks_to_turn(const SkrovRules *rules, float radians)
{
    bool turns = rules->steering == SKROV_STEERING_TURN && rules->turn_step > 0;
    return turns && radians > 0 ? radians / rules->turn_step : 0;
}

/* The least turn from `angle` to one of `angles`, of which there must be some. */
static float turn_to_fit(uint64_t angles, uint32_t angle)
{
    uint64_t relative = angles >> angle | angles << (-angle & 63);
    int32_t steps = MIN(__builtin_ctzll(relative), __builtin_clzll(relative) + 1);
    return (float)steps * turn / SKROV_ANGLES;
}

/* The stretch that the ship needs in order to stop. */
typedef struct {
    SkrovVector direction;
    float speed, length;
} Run;

static Run plan_run(const SkrovHeuristic *heuristic, const SkrovFlight *flight)
{
    const SkrovRules *rules = heuristic->rules;
    const SkrovSearchWeights *weights = heuristic->weights;
    float thrust = rules->thrust;
    const SkrovMaterial *medium =
        heuristic->swept ? skrov_world_get_material(heuristic->swept, flight->position) : NULL;
    float gravity = medium ? rules->gravity * medium->gravity + medium->push.y : rules->gravity;
    SkrovVector velocity = flight->velocity;
    SkrovVector heading = {0, 0};
    if (rules->steering == SKROV_STEERING_TURN) {
        heading = (SkrovVector){sinf(flight->rotation), -cosf(flight->rotation)};
        /* The engine can be on or off, so half of it is a fair guess. */
        velocity.x += weights->lead * thrust / 2 * heading.x;
        velocity.y += weights->lead * (thrust / 2 * heading.y + gravity);
    }
    float speed = sqrtf(velocity.x * velocity.x + velocity.y * velocity.y) + 1e-6F;
    SkrovVector direction = {velocity.x / speed, velocity.y / speed};

    /* What is left of the thrust for braking, once it has cancelled gravity. */
    float falling = gravity * direction.y;
    float spare = falling * falling + thrust * thrust - gravity * gravity;
    float deceleration = MAX(sqrtf(MAX(spare, 0)) - falling, thrust / 8 + 1e-4F);

    if (medium)
        deceleration = MAX(deceleration + medium->drag * speed / 2 - medium->push.x * direction.x,
                           thrust / 8 + 1e-4F);
    SkrovVector brake = {-direction.x * deceleration, -direction.y * deceleration - gravity};
    float cosine = (brake.x * heading.x + brake.y * heading.y) /
                   (sqrtf(brake.x * brake.x + brake.y * brake.y) + 1e-9F);
    float coasting =
        weights->reaction + weights->turning * ticks_to_turn(rules, acosf(CLAMP(cosine, -1, 1)));
    return (Run){direction, speed,
                 speed * (coasting + weights->braking * speed / 2 / deceleration)};
}

static float look_ahead(const SkrovHeuristic *heuristic, const SkrovFlight *flight, float distance)
{
    const SkrovSearchWeights *weights = heuristic->weights;
    Run run = plan_run(heuristic, flight);
    float cells = run.length / (float)(1 << heuristic->grid->shift);
    int32_t count = (int32_t)MIN(cells / 2 + 1, MAX_SAMPLES);
    float step = run.length / (float)count;
    uint32_t angle = (int32_t)rintf(wrap(flight->rotation) * SKROV_ANGLES / turn) & 63;

    float best = distance + weights->overshoot * run.length;
    float misfit = 0;
    for (int32_t i = 1; i <= count; i++) {
        float along = step * (float)i;
        Sample sample = sample_at(heuristic, flight->position.x + run.direction.x * along,
                                  flight->position.y + run.direction.y * along);
        /* A sudden drop means that the step went through a wall. */
        if (sample.distance == INFINITY || sample.distance < distance - 8 * step - 64)
            return best + weights->impact * (run.length - along + step);
        distance = sample.distance;
        if (!(sample.angles >> angle & 1)) {
            float late =
                ticks_to_turn(heuristic->rules, turn_to_fit(sample.angles, angle)) * run.speed;
            misfit = MAX(misfit, late - along);
        }
        float value = distance + misfit + weights->overshoot * (run.length - along);
        best = MIN(best, value);
    }
    return best;
}

SkrovEstimate skrov_heuristic_estimate(const SkrovHeuristic *heuristic, const SkrovFlight *flight)
{
    const SkrovRules *rules = heuristic->rules;
    const SkrovSearchWeights *weights = heuristic->weights;
    float distance = distance_near(heuristic, flight->position);
    float score = weights->presence * distance +
                  (1 - weights->presence) * look_ahead(heuristic, flight, distance);

    float tilt = fabsf(wrap(flight->rotation)) - rules->landing_tilt * turn / 360;
    float righting = weights->righting * ticks_to_turn(rules, tilt);
    if (heuristic->stage->kind == SKROV_STAGE_LAND || heuristic->stage->kind == SKROV_STAGE_REFUEL)
        score += MAX(righting - distance, 0);
    if (heuristic->max_speed > 0) {
        float excess =
            fmaxf(hypotf(flight->velocity.x, flight->velocity.y) - heuristic->max_speed / 2, 0);
        score += fmaxf(weights->righting * weights->reaction * 3 * excess - distance / 2, 0);
    }

    /* The game charges for a contact one tick late. */
    float owed = flight->harmed && !heuristic->swept
                     ? rules->damage * hypotf(flight->velocity.x, flight->velocity.y)
                     : 0;
    float burnt =
        rules->fuel_burn > 0 ? (100 - flight->fuel) / rules->fuel_burn * rules->thrust : 0;
    score += weights->shield * (100 - flight->shield + owed) + weights->fuel * burnt;
    return (SkrovEstimate){distance, score};
}
