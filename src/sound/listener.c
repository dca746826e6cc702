#include "listener.h"

#include "physics/world.h"

enum {
    REPEAT_TICKS = 8, /* a ship that scrapes along a wall meets it on every tick */
    LOW_FUEL = 20,
    EARSHOT = 500, /* pixels */
};

static float play_if(bool happened)
{
    return happened ? 1 : 0;
}

static void hear_objects(SkrovListener *listener, const SkrovWorld *world,
                         const SkrovFlight *flight, const SkrovObjectState *objects, float *volumes)
{
    uint32_t pickups = 0;
    uint32_t switched = 0;
    uint64_t door = 1;
    for (size_t i = 0; i < world->object_count; i++) {
        SkrovRole role = object_get_role(&world->objects[i]);
        pickups += role == SKROV_ROLE_PICKUP && objects[i].done;
        if (role == SKROV_ROLE_SWITCH && objects[i].done && objects[i].last_touch > switched)
            switched = objects[i].last_touch;
        if (role != SKROV_ROLE_DOOR)
            continue;
        if (skrov_door_is_open(world, objects, i, flight->ticks) !=
            ((listener->open_doors & door) != 0)) {
            float distance = vector_length(vector_subtract(objects[i].position, flight->position));
            volumes[SKROV_SOUND_DOOR] = fmaxf(volumes[SKROV_SOUND_DOOR], 1 - distance / EARSHOT);
            listener->open_doors ^= door;
        }
        door <<= 1;
    }
    volumes[SKROV_SOUND_PICKUP] = play_if(pickups > listener->pickups);
    volumes[SKROV_SOUND_SWITCH] = play_if(
        switched > 0 && (listener->switched == 0 || switched > listener->switched + REPEAT_TICKS));
    listener->pickups = pickups;
    listener->switched = switched;
}

static void hear_ship(const SkrovFlight *before, const SkrovFlight *flight, const SkrovRules *rules,
                      float *volumes)
{
    /* The change of speed that neither the engine nor gravity explains. In the open it must be
     * large, since drag and currents cause some too, and then it is an object's doing. */
    float jolt = vector_length(vector_subtract(flight->velocity, before->velocity)) -
                 (1.5F * fabsf(rules->thrust) + fabsf(rules->gravity)) *
                     (float)(flight->ticks - before->ticks);
    bool has_met = jolt > (flight->touching || before->touching ? 0.08F : 0.4F);
    float damage = before->shield - flight->shield;
    volumes[SKROV_SOUND_ENGINE] =
        play_if(flight->thrusting && flight->outcome == SKROV_OUTCOME_FLYING);
    volumes[SKROV_SOUND_CONTACT] = has_met ? fminf(0.2F + jolt / 2, 1) : 0;
    volumes[SKROV_SOUND_DAMAGE] = damage > 0 ? fminf(0.25F + damage / 25, 1) : 0;
    volumes[SKROV_SOUND_SUPPLY] = play_if(flight->fuel > before->fuel || damage < 0);
    volumes[SKROV_SOUND_LOW_FUEL] = play_if(flight->fuel < LOW_FUEL && before->fuel >= LOW_FUEL);
    volumes[SKROV_SOUND_CHECKPOINT] = play_if(flight->checkpoints > before->checkpoints);
    if (flight->outcome != before->outcome)
        volumes[flight->outcome == SKROV_OUTCOME_LANDED    ? SKROV_SOUND_LANDING
                : flight->outcome == SKROV_OUTCOME_CRASHED ? SKROV_SOUND_CRASH
                                                           : SKROV_SOUND_FAILURE] = 1;
}

SkrovListener skrov_listener_start(const SkrovWorld *world, const SkrovFlight *flight,
                                   const SkrovObjectState *objects)
{
    SkrovListener listener = {*flight};
    SkrovCues unheard = {0};
    hear_objects(&listener, world, flight, objects, unheard.volumes);
    return listener;
}

SkrovCues skrov_listener_hear(SkrovListener *listener, const SkrovWorld *world,
                              const SkrovFlight *flight, const SkrovObjectState *objects)
{
    static const SkrovSound repeating[] = {SKROV_SOUND_CONTACT, SKROV_SOUND_DAMAGE,
                                           SKROV_SOUND_SUPPLY};
    SkrovCues cues = {0};
    hear_objects(listener, world, flight, objects, cues.volumes);
    hear_ship(&listener->flight, flight, &world->rules, cues.volumes);
    listener->flight = *flight;
    for (size_t i = 0; i < sizeof repeating / sizeof *repeating; i++) {
        SkrovSound sound = repeating[i];
        if (flight->ticks < listener->quiet_until[sound])
            cues.volumes[sound] = 0;
        else if (cues.volumes[sound] > 0)
            listener->quiet_until[sound] = flight->ticks + REPEAT_TICKS;
    }
    return cues;
}
