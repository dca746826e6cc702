/* What the web page's physics.js calls. It is compiled to WebAssembly with libskrov-physics. */
#include "flight/portable/touchdown.h"
#include "flight/portable/waypoint.h"
#include "physics/world.h"
#include "sound/listener.h"
#include "wasm-level.h"

#include <string.h>

enum {
    WARNING_TICKS = SKROV_TICKS_PER_SECOND, /* before a door shuts */
    MOST_CONTACTS = 1024,                   /* that are kept of one tick */
    NO_WAYPOINT = -2,
};

/* The page reads these as arrays of floats, but for the score. */
typedef struct {
    float x, y, rotation, alive;
    float done;   /* a door is open, a switch holds its doors, or anything else has counted */
    float ending; /* an open door is about to shut */
} Pose;

typedef struct {
    int32_t score;
    float outcome, ticks, fuel, shield, thrusting, touching, missing;
    SkrovVector velocity;
    float speed, speed_limit, tilt, tilt_limit, upright;
    float fault, fault_speed, fault_tilt; /* a SkrovTouchdown */
    float refused;                        /* the index of an object, or -1 */
    float waypoint;                       /* likewise; -1 is the goal */
    SkrovVector waypoint_place, contact_place;
    SkrovCues cues;
    Pose poses[]; /* the ship's, and then the objects' */
} Report;

/* Returns the level's survey. */
SKROV_API const uint8_t *web_load(const uint8_t *data);
SKROV_API void web_restart(void);
/* Returns the ship's pose, which is all that a ghost needs. */
SKROV_API const Pose *web_step(SkrovKeys keys);
/* Its cues are of what has happened since the last report. */
SKROV_API const Report *web_report(void);
/* Whether the ship would land, or find fuel, within so many ticks if no key were pressed. */
SKROV_API bool web_coasts_to_safety(uint32_t ticks);
SKROV_API size_t web_count_samples(SkrovSound sound);
SKROV_API const float *web_render_sound(SkrovSound sound);

static const SkrovWorld *world;
static SkrovFlight flight;
static SkrovObjectState *states, *spare_states;
static SkrovContact contacts[MOST_CONTACTS];
static size_t contact_count;
static SkrovListener listener;
static Report *report;

const uint8_t *web_load(const uint8_t *data)
{
    WebLevel level = web_read_level(data);
    world = level.world;
    states = web_allocate(world->object_count * sizeof *states);
    spare_states = web_allocate(world->object_count * sizeof *states);
    report = web_allocate(sizeof *report + (1 + world->object_count) * sizeof(Pose));
    return level.survey;
}

static Pose get_pose(size_t index)
{
    const SkrovObjectState *state = &states[index];
    const SkrovBehaviour *behaviour = world->objects[index].behaviour;
    Pose pose = {state->position.x, state->position.y, state->rotation, state->alive, state->done};
    if (behaviour && behaviour->role == SKROV_ROLE_DOOR) {
        bool is_open = skrov_door_is_open(world, states, index, flight.ticks);
        pose.done = is_open;
        pose.ending =
            is_open && !skrov_door_is_open(world, states, index, flight.ticks + WARNING_TICKS)
                ? 1.0F
                : 0.0F;
    } else if (behaviour && behaviour->role == SKROV_ROLE_SWITCH) {
        pose.done = switch_holds(behaviour, state, flight.ticks);
    }
    return pose;
}

static const Pose *report_ship(void)
{
    report->poses[0] = (Pose){flight.position.x, flight.position.y, flight.rotation, true};
    return report->poses;
}

const Report *web_report(void)
{
    SkrovLandingGauges gauges = skrov_read_landing_gauges(world, &flight);
    SkrovTouchdown touchdown = skrov_judge_touchdown(world, &flight, contacts, contact_count);
    SkrovWaypoint waypoint = {NO_WAYPOINT};
    skrov_find_waypoint(world, &flight, states, &waypoint);
    SkrovPoint contact = contacts[contact_count / 2].pixel;
    *report = (Report){flight.score,
                       (float)flight.outcome,
                       (float)flight.ticks,
                       flight.fuel,
                       flight.shield,
                       flight.thrusting,
                       flight.touching,
                       (float)flight.missing,
                       flight.velocity,
                       gauges.speed,
                       gauges.speed_limit,
                       gauges.tilt,
                       gauges.tilt_limit,
                       gauges.upright_enough,
                       (float)touchdown.fault,
                       touchdown.speed,
                       touchdown.tilt,
                       (float)skrov_find_refused_object(world, &flight, states),
                       (float)waypoint.object,
                       waypoint.place,
                       contact_count > 0 ? (SkrovVector){(float)contact.x, (float)contact.y}
                                         : flight.position,
                       skrov_listener_hear(&listener, world, &flight, states)};
    report_ship();
    for (size_t i = 0; i < world->object_count; i++)
        report->poses[i + 1] = get_pose(i);
    return report;
}

void web_restart(void)
{
    flight = skrov_flight_start(world);
    skrov_objects_start(states, world);
    listener = skrov_listener_start(world, &flight, states);
    contact_count = 0;
}

static void keep_contact(const SkrovContact *contact, void *data)
{
    if (contact_count < MOST_CONTACTS)
        contacts[contact_count++] = *contact;
}

const Pose *web_step(SkrovKeys keys)
{
    contact_count = 0;
    skrov_flight_step_full(&flight, world->object_count > 0 ? states : NULL, world, keys,
                           &(SkrovObserver){keep_contact});
    return report_ship();
}

bool web_coasts_to_safety(uint32_t ticks)
{
    SkrovFlight ahead = flight;
    memcpy(spare_states, states, world->object_count * sizeof *states);
    for (uint32_t i = 0; i < ticks && ahead.fuel <= 0; i++)
        skrov_flight_step_full(&ahead, spare_states, world, SKROV_KEY_NONE, NULL);
    return ahead.fuel > 0 || ahead.outcome == SKROV_OUTCOME_LANDED;
}

size_t web_count_samples(SkrovSound sound)
{
    return skrov_sound_count_samples(sound);
}

const float *web_render_sound(SkrovSound sound)
{
    float *samples = web_allocate(skrov_sound_count_samples(sound) * sizeof *samples);
    skrov_sound_render(sound, samples);
    return samples;
}
