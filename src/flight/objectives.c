#include "objectives.h"

#include "physics/vector.h"

SkrovTally skrov_moment_get_tally(const SkrovMoment *moment)
{
    SkrovTally tally = {0};
    for (size_t i = 0; i < moment->scene->object_count; i++) {
        const SkrovBehaviour *behaviour = &moment->scene->behaviours[i];
        tally.has_score |= behaviour->score != 0;
        if (behaviour->role != SKROV_ROLE_PICKUP && behaviour->role != SKROV_ROLE_CHECKPOINT)
            continue;
        SkrovCount *pickups = behaviour->required ? &tally.required : &tally.optional;
        SkrovCount *count = behaviour->role == SKROV_ROLE_PICKUP ? pickups : &tally.checkpoints;
        count->done += moment->objects[i].done;
        count->total++;
    }
    return tally;
}

uint32_t skrov_moment_get_ticks_held(const SkrovMoment *moment, size_t index)
{
    const SkrovObjectState *state = &moment->objects[index];
    uint32_t ticks = (uint32_t)moment->scene->behaviours[index].ticks;
    if (!state->done)
        return 0;
    return ticks == 0 ? UINT32_MAX
                      : ticks + 1 - MIN(moment->flight.ticks - state->last_touch, ticks + 1);
}

typedef struct {
    SkrovVector from;
    float distance;
    SkrovWaypoint nearest;
} Search;

static void offer(Search *search, int32_t object, SkrovVector place)
{
    float distance = vector_length(vector_subtract(place, search->from));
    if (distance < search->distance)
        *search = (Search){search->from, distance, {object, place}};
}

/* The middle of each tile's topmost row of goal. */
static void offer_goals(Search *search, const SkrovLevel *level)
{
    for (int32_t i = 0; i < level->columns * level->rows; i++) {
        const SkrovTerrainTile *cells = &level->tiles[i]->cells;
        if (!(cells->any & SKROV_CELL_GOAL))
            continue;
        int32_t row = 0;
        while (!cells->goal[row])
            row++;
        int32_t x =
            i % level->columns * SKROV_TILE_SIZE +
            (__builtin_ctzll(cells->goal[row]) + 64 - __builtin_clzll(cells->goal[row])) / 2;
        int32_t y = i / level->columns * SKROV_TILE_SIZE + row;
        offer(search, -1, (SkrovVector){(float)x, (float)y});
    }
}

static bool is_due(const SkrovMoment *moment, size_t index)
{
    const SkrovBehaviour *behaviour = &moment->scene->behaviours[index];
    const SkrovObjectState *state = &moment->objects[index];
    if (state->done || !state->alive)
        return false;
    if (behaviour->role == SKROV_ROLE_CHECKPOINT)
        return behaviour->number == moment->flight.checkpoints && !behaviour->finish;
    return skrov_behaviour_is_required(behaviour) ||
           (behaviour->role == SKROV_ROLE_SWITCH && behaviour->channels);
}

/* A finish is left until nothing else is due, and may have to be flown through again. */
static bool is_last(const SkrovMoment *moment, size_t index)
{
    const SkrovBehaviour *behaviour = &moment->scene->behaviours[index];
    return behaviour->finish &&
           (moment->flight.missing == 0 || behaviour->number == moment->flight.checkpoints);
}

static void offer_objects(Search *search, const SkrovMoment *moment,
                          bool (*counts)(const SkrovMoment *, size_t))
{
    for (size_t i = 0; i < moment->scene->object_count; i++) {
        if (counts(moment, i))
            offer(search, (int32_t)i, moment->objects[i].position);
    }
}

static bool overlaps(const SkrovMoment *moment, size_t index, const SkrovPlacedBody *body)
{
    const SkrovObject *object = &moment->scene->objects[index];
    const SkrovObjectState *state = &moment->objects[index];
    return skrov_bodies_overlap(
        body, &(SkrovPlacedBody){object->hull, object->body, state->position, state->rotation});
}

/* The channels of the shut doors on the straight line from the ship to a place. */
static uint64_t find_barred(const SkrovMoment *moment, SkrovVector to)
{
    const SkrovScene *scene = moment->scene;
    SkrovVector way = vector_subtract(to, moment->flight.position);
    SkrovPlacedBody line = {NULL,
                            {SKROV_SHAPE_BOX, vector_length(way) + 1, 1},
                            vector_add(moment->flight.position, vector_scale(way, 0.5F)),
                            atan2f(way.y, way.x)};
    uint64_t channels = 0;
    for (size_t i = 0; i < scene->object_count; i++) {
        if (scene->behaviours[i].role == SKROV_ROLE_DOOR && overlaps(moment, i, &line) &&
            !skrov_door_is_open(scene->world, moment->objects, i, moment->flight.ticks))
            channels |= scene->behaviours[i].channels;
    }
    return channels;
}

static bool has_mission(const SkrovScene *scene)
{
    for (size_t i = 0; scene->has_roles && i < scene->object_count; i++) {
        if (scene->behaviours[i].role != SKROV_ROLE_HAZARD &&
            scene->behaviours[i].role != SKROV_ROLE_MARKER)
            return true;
    }
    return false;
}

bool skrov_moment_find_next(const SkrovMoment *moment, SkrovWaypoint *next)
{
    const SkrovScene *scene = moment->scene;
    if (skrov_moment_is_final(moment) || !has_mission(scene))
        return false;
    Search search = {moment->flight.position, INFINITY};
    offer_objects(&search, moment, is_due);
    if (search.distance == INFINITY) {
        offer_objects(&search, moment, is_last);
        if (moment->flight.missing == 0)
            offer_goals(&search, scene->level);
    }
    if (search.distance == INFINITY)
        return false;

    uint64_t barred = find_barred(moment, search.nearest.place);
    search.distance = INFINITY;
    for (size_t i = 0; barred && i < scene->object_count; i++) {
        if (scene->behaviours[i].role == SKROV_ROLE_SWITCH &&
            (scene->behaviours[i].channels & barred))
            offer(&search, (int32_t)i, moment->objects[i].position);
    }
    *next = search.nearest;
    return true;
}

char *skrov_moment_dup_name(const SkrovMoment *moment, int32_t object)
{
    const glong longest = 32;
    if (object < 0)
        return g_strdup(_("the goal"));
    g_autofree char *name = skrov_settings_dup_object_name(moment->scene->level->settings, object);
    g_autofree char *line = skrov_printable(name);
    if (g_utf8_strlen(line, -1) <= longest)
        return g_steal_pointer(&line);
    *g_utf8_offset_to_pointer(line, longest) = '\0';
    return g_strconcat(line, "…", NULL);
}

char *skrov_moment_dup_missing(const SkrovMoment *moment)
{
    const uint32_t most_named = 3;
    g_autoptr(GString) names = g_string_new(NULL);
    uint32_t count = 0;
    for (size_t i = 0; i < moment->scene->object_count; i++) {
        if (moment->objects[i].done ||
            !skrov_behaviour_is_required(&moment->scene->behaviours[i]) || ++count > most_named)
            continue;
        g_autofree char *name = skrov_moment_dup_name(moment, (int32_t)i);
        g_string_append_printf(names, "%s%s", count > 1 ? ", " : "", name);
    }
    if (count <= most_named)
        return count > 0 ? g_strdup(names->str) : NULL;
    return g_strdup_printf(ngettext("%s and %u more", "%s and %u more", count - most_named),
                           names->str, count - most_named);
}

static char *describe_refusal(const SkrovMoment *moment, size_t index)
{
    const SkrovBehaviour *behaviour = &moment->scene->behaviours[index];
    const SkrovFlight *flight = &moment->flight;
    float speed = vector_length(flight->velocity);
    if (behaviour->role == SKROV_ROLE_PICKUP && behaviour->max_speed > 0 &&
        speed > behaviour->max_speed) {
        g_autofree char *name = skrov_moment_dup_name(moment, (int32_t)index);
        return g_strdup_printf(_("Too fast for %s: %.0f px/s, limit %.0f"), name,
                               ceilf(speed * SKROV_TICKS_PER_SECOND),
                               behaviour->max_speed * SKROV_TICKS_PER_SECOND);
    }
    if (behaviour->role == SKROV_ROLE_CHECKPOINT && behaviour->number > flight->checkpoints)
        return g_strdup_printf(_("Out of turn: checkpoint %u comes first"),
                               flight->checkpoints + 1);
    g_autofree char *missing = behaviour->finish ? skrov_moment_dup_missing(moment) : NULL;
    return missing ? g_strdup_printf(_("Not finished. Still to do: %s"), missing) : NULL;
}

char *skrov_describe_refused_touch(const SkrovMoment *moment)
{
    const SkrovScene *scene = moment->scene;
    SkrovPlacedBody ship = {scene->hull, scene->level->settings->ship_body, moment->flight.position,
                            moment->flight.rotation};
    char *refusal = NULL;
    for (size_t i = 0; !refusal && i < scene->object_count; i++) {
        if (scene->objects[i].behaviour && moment->objects[i].alive && overlaps(moment, i, &ship))
            refusal = describe_refusal(moment, i);
    }
    return refusal;
}
