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
    return !skrov_moment_is_final(moment) && has_mission(moment->scene) &&
           skrov_find_waypoint(moment->scene->world, &moment->flight, moment->objects, next);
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

char *skrov_describe_refused_touch(const SkrovMoment *moment)
{
    const SkrovFlight *flight = &moment->flight;
    int32_t index = skrov_find_refused_object(moment->scene->world, flight, moment->objects);
    if (index < 0)
        return NULL;
    const SkrovBehaviour *behaviour = &moment->scene->behaviours[index];
    if (behaviour->role == SKROV_ROLE_PICKUP) {
        g_autofree char *name = skrov_moment_dup_name(moment, index);
        return g_strdup_printf(_("Too fast for %s: %.0f px/s, limit %.0f"), name,
                               ceilf(vector_length(flight->velocity) * SKROV_TICKS_PER_SECOND),
                               behaviour->max_speed * SKROV_TICKS_PER_SECOND);
    }
    if (behaviour->number > flight->checkpoints)
        return g_strdup_printf(_("Out of turn: checkpoint %u comes first"),
                               flight->checkpoints + 1);
    g_autofree char *missing = skrov_moment_dup_missing(moment);
    return missing ? g_strdup_printf(_("Not finished. Still to do: %s"), missing) : NULL;
}
