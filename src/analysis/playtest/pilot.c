#include "pilot.h"

enum {
    STOP_PATIENCE = 4 * SKROV_TICKS_PER_SECOND,
    MEMORY = 64,      /* ticks of its own keys; more than any delay and timing error */
    ERROR_TICKS = 70, /* for which a misjudgement lasts */
    GIVE_UP_TICKS = 20 * SKROV_TICKS_PER_SECOND, /* without getting further */
    STRANDED_TICKS = 4 * SKROV_TICKS_PER_SECOND, /* the same, with no fuel */
};

/* What the pilot expects its keys to do in one tick. */
typedef struct {
    SkrovVector push;
    float turn;
} Effect;

typedef struct {
    uint32_t tick;
    SkrovKeys keys;
} KeyChange;

typedef struct {
    SkrovSteeringState steering;
    const SkrovRules *rules;
    GRand *random;
    SkrovBelief error;

    /* Its plans run `delay` ticks ahead of the flight. */
    Effect effects[MEMORY]; /* by tick */
    uint32_t planned_until;
    KeyChange changes[MEMORY]; /* on their way to the fingers */
    uint32_t changes_made, changes_done;
    SkrovKeys held;

    const GPtrArray *legs; /* may be NULL */
    guint leg;
    float fuel;         /* a tick ago */
    uint32_t dry_ticks; /* at a stop, without getting any */
} Pilot;

/* Close to a standard normal distribution, and never beyond ±3. */
static float draw_normal(GRand *random)
{
    uint32_t bits = g_rand_int(random);
    return ((float)((bits & 1023) + (bits >> 10 & 1023) + (bits >> 20 & 1023)) - 1534.5F) / 512;
}

/* Errors drift instead of flickering, so that they cannot be averaged away. */
static void drift_errors(Pilot *pilot, float memory)
{
    const SkrovSkill *skill = &pilot->steering.skill;
    SkrovBelief *error = &pilot->error;
    float fresh = sqrtf(1 - memory * memory);
    float *const values[] = {&error->position.x, &error->position.y, &error->velocity.x,
                             &error->velocity.y, &error->rotation};
    const float sizes[] = {skill->position_error, skill->position_error, skill->speed_error,
                           skill->speed_error, skill->angle_error};
    for (size_t i = 0; i < G_N_ELEMENTS(values); i++)
        *values[i] = *values[i] * memory + sizes[i] * fresh * draw_normal(pilot->random);
}

/* Where the ship will be when the next keys take effect, to judge by what is seen now. */
static SkrovBelief form_belief(const Pilot *pilot, const SkrovFlight *flight)
{
    /* A slow ship is easier to judge than a fast one, and so is a ship that is right by the pad. */
    const SkrovRoute *route = pilot->steering.route;
    float from_goal =
        vector_distance(skrov_route_get(route, route->count)->position, flight->position);
    /* With no gravity it stands almost still there, and the least drift shows. */
    float at_rest = pilot->rules->gravity == 0 && from_goal < 30 ? 0.1F : 0.5F;
    SkrovBelief belief = {
        vector_along(flight->position, pilot->error.position, CLAMP(from_goal / 60, 0.2F, 1)),
        vector_along(flight->velocity, pilot->error.velocity,
                     at_rest + fminf(vector_length(flight->velocity), 2)),
        flight->rotation + pilot->error.rotation, flight->touching};
    /* Something that the ship rests on holds it up. */
    const SkrovMaterial *medium =
        skrov_world_get_material(route->sense->scene->world, flight->position);
    SkrovVector pull = flight->touching
                           ? (SkrovVector){0, 0}
                           : (SkrovVector){medium->push.x, medium->push.y + pilot->rules->gravity *
                                                                                medium->gravity};
    for (uint32_t tick = flight->ticks; tick < pilot->planned_until; tick++) {
        const Effect *effect = &pilot->effects[tick % MEMORY];
        belief.velocity = vector_scale(vector_add(belief.velocity, vector_add(effect->push, pull)),
                                       1 - medium->drag);
        belief.position = vector_add(belief.position, belief.velocity);
        belief.rotation += effect->turn;
    }
    belief.rotation = remainderf(belief.rotation, 2 * (float)G_PI);
    return belief;
}

static float get_axis(SkrovKeys keys, SkrovKeys negative, SkrovKeys positive)
{
    return (float)((keys & positive) != 0) - (float)((keys & negative) != 0);
}

static Effect expect(const SkrovRules *rules, SkrovKeys keys, float rotation, uint32_t ticks)
{
    float sideways = get_axis(keys, SKROV_KEY_A, SKROV_KEY_D);
    if (rules->steering == SKROV_STEERING_DRIFT)
        return (Effect){vector_scale(
            (SkrovVector){sideways, get_axis(keys, SKROV_KEY_W, SKROV_KEY_S)}, rules->thrust)};
    Effect effect = {.turn = sideways * rules->turn_step};
    float midway = rotation + effect.turn * (float)ticks / 2;
    if (keys & SKROV_KEY_W)
        effect.push = vector_scale((SkrovVector){sinf(midway), -cosf(midway)}, rules->thrust);
    return effect;
}

static void send_keys(Pilot *pilot, SkrovKeys keys, uint32_t now)
{
    KeyChange last = pilot->changes[(pilot->changes_made + MEMORY - 1) % MEMORY];
    if (keys == last.keys)
        return;
    long tick = (long)pilot->planned_until +
                lroundf(pilot->steering.skill.timing_error * draw_normal(pilot->random));
    tick = MAX(tick, (long)MAX(now + SKROV_QUICKEST_REACTION,
                               last.tick + pilot->steering.skill.shortest_hold));
    pilot->changes[pilot->changes_made++ % MEMORY] = (KeyChange){(uint32_t)tick, keys};
}

static void decide(Pilot *pilot, const SkrovFlight *flight, const SkrovObjectState *objects)
{
    drift_errors(pilot, 1 - (float)pilot->steering.skill.hold / ERROR_TICKS);
    SkrovBelief belief = form_belief(pilot, flight);
    uint32_t ticks;
    SkrovKeys keys = skrov_steer(&pilot->steering, &belief, objects, &ticks);
    send_keys(pilot, keys, flight->ticks);
    Effect effect = expect(pilot->rules, keys, belief.rotation, ticks);
    while (ticks-- > 0)
        pilot->effects[pilot->planned_until++ % MEMORY] = effect;
}

static void wait_for_fuel(Pilot *pilot, const SkrovFlight *flight)
{
    SkrovSteeringState *steering = &pilot->steering;
    bool refuels = flight->fuel > pilot->fuel;
    pilot->fuel = flight->fuel;
    if (steering->point + 4 < steering->route->count)
        return;
    steering->idle_ticks = steering->scraped_ticks = 0;
    pilot->dry_ticks = refuels ? 0 : pilot->dry_ticks + 1;
    if (flight->fuel > 97 || pilot->dry_ticks > STOP_PATIENCE) {
        *steering = (SkrovSteeringState){pilot->legs->pdata[++pilot->leg], steering->skill};
        pilot->dry_ticks = 0;
    }
}

static bool next_keys(gpointer data, const SkrovFlight *flight, const SkrovObjectState *objects,
                      SkrovKeys *keys)
{
    Pilot *pilot = data;
    if (pilot->legs && pilot->leg + 1 < pilot->legs->len)
        wait_for_fuel(pilot, flight);
    if (pilot->steering.route->count == 0)
        return false;
    if (flight->ticks + pilot->steering.skill.delay >= pilot->planned_until)
        decide(pilot, flight, objects);
    const KeyChange *change = &pilot->changes[pilot->changes_done % MEMORY];
    if (pilot->changes_done < pilot->changes_made && change->tick <= flight->ticks) {
        pilot->held = change->keys;
        pilot->changes_done++;
    }
    *keys = pilot->held;

    bool out_of_time = pilot->rules->time_limit == 0 && flight->ticks >= SKROV_LONGEST_TRY;
    return !out_of_time &&
           pilot->steering.idle_ticks < (flight->fuel > 0 ? GIVE_UP_TICKS : STRANDED_TICKS);
}

SkrovRun *skrov_pilot_fly(const SkrovRoute *route, SkrovSkill skill, uint32_t seed,
                          const SkrovProgress *progress)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    skill.pace *= expf(skill.pace_spread * draw_normal(random));
    Pilot pilot = {{route->legs ? route->legs->pdata[0] : route, skill},
                   route->sense->scene->rules,
                   random,
                   .planned_until = skill.delay,
                   .legs = route->legs};
    drift_errors(&pilot, 0);
    return skrov_run_record(route->sense->scene, next_keys, &pilot, progress);
}
