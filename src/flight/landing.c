#include "landing.h"

#include "objectives.h"

#include <math.h>

static float length(SkrovVector v)
{
    return sqrtf(v.x * v.x + v.y * v.y);
}

static float tilt_in_degrees(float rotation)
{
    return (float)(remainder(rotation, 2 * G_PI) * 180 / G_PI);
}

static float approach_limit(const SkrovScene *scene)
{
    const SkrovRules *rules = scene->rules;
    if (skrov_scene_is_swept(scene))
        return rules->landing_speed;
    if (rules->pad_damping > 0)
        return rules->landing_speed / rules->pad_damping;
    return rules->landing_speed > 0 ? INFINITY : 0;
}

SkrovLandingGauges skrov_landing_gauges(const SkrovScene *scene, const SkrovFlight *flight)
{
    float speed = length(flight->velocity);
    return (SkrovLandingGauges){
        .speed = speed,
        .speed_limit = approach_limit(scene),
        .tilt = tilt_in_degrees(flight->rotation),
        .tilt_limit = scene->rules->landing_tilt,
        .slow_enough = speed < approach_limit(scene),
        .upright_enough = skrov_world_allows_tilt(scene->world, flight->rotation),
    };
}

int skrov_fuel_percent(const SkrovFlight *flight)
{
    return 100 - (int)lroundf(100 - flight->fuel);
}

int skrov_shield_percent(const SkrovFlight *flight)
{
    return (int)floorf(flight->shield);
}

char *skrov_describe_outcome(const SkrovFlight *flight)
{
    double seconds = (double)flight->ticks / SKROV_TICKS_PER_SECOND;
    switch (flight->outcome) {
    case SKROV_OUTCOME_LANDED:
        return g_strdup_printf(_("Landed after %.2f s with %d %% fuel and %d %% shield left"),
                               seconds, skrov_fuel_percent(flight), skrov_shield_percent(flight));
    case SKROV_OUTCOME_CRASHED:
        return g_strdup_printf(_("Crashed after %.1f s"), seconds);
    case SKROV_OUTCOME_TIMEOUT:
        return g_strdup_printf(_("Out of time after %.1f s"), seconds);
    case SKROV_OUTCOME_LOST:
        return g_strdup_printf(_("Lost after %.1f s: the game’s arithmetic breaks down here"),
                               seconds);
    case SKROV_OUTCOME_FLYING:
        break;
    }
    return g_strdup_printf(_("Still flying after %.1f s"), seconds);
}

char *skrov_describe_end(const SkrovMoment *moment)
{
    const SkrovFlight *flight = &moment->flight;
    if (moment->hit_door >= 0) {
        g_autofree char *name = skrov_moment_dup_name(moment, moment->hit_door);
        return g_strdup_printf(_("Crashed after %.1f s: %s was shut"),
                               (double)flight->ticks / SKROV_TICKS_PER_SECOND, name);
    }
    g_autofree char *outcome = skrov_describe_outcome(flight);
    if (flight->outcome != SKROV_OUTCOME_LANDED || !skrov_moment_get_tally(moment).has_score)
        return g_steal_pointer(&outcome);
    g_autofree char *score = g_strdup_printf(_("Score: %d"), flight->score);
    return g_strjoin("\n", outcome, score, NULL);
}

/* Enough decimals for a value not to read the same as the limit that it broke. */
static int decimals_to_tell_apart(double value, double limit, int fewest)
{
    const int most = 5;
    int decimals = fewest;
    while (decimals < most && rint(value * pow(10, decimals)) == rint(limit * pow(10, decimals)))
        decimals++;
    return decimals;
}

/* Of the tick's contacts with such a cell, the one that came nearest to a landing. */
static const SkrovContact *find_gentlest(const GArray *contacts, SkrovCell cell)
{
    const SkrovContact *gentlest = NULL;
    for (guint i = 0; i < contacts->len; i++) {
        const SkrovContact *contact = &g_array_index(contacts, SkrovContact, i);
        if ((contact->cell & cell) &&
            (!gentlest || length(contact->velocity_after) < length(gentlest->velocity_after)))
            gentlest = contact;
    }
    return gentlest;
}

char *skrov_describe_failed_landing(const SkrovMoment *moment)
{
    if (skrov_moment_is_final(moment) || !find_gentlest(moment->contacts, SKROV_CELL_PAD))
        return NULL;
    const SkrovContact *touch = find_gentlest(moment->contacts, SKROV_CELL_GOAL);
    if (!touch)
        return g_strdup(_("Not a landing: this is a launch pad, not the goal"));

    g_autofree char *missing = skrov_moment_dup_missing(moment);
    if (missing)
        return g_strdup_printf(_("The goal does not count yet. Still to do: %s"), missing);

    const SkrovRules *rules = moment->scene->rules;
    /* The landing was judged before the contacts' spin turned the ship. */
    bool is_swept = skrov_scene_is_swept(moment->scene);
    float rotation = moment->flight.rotation - (is_swept ? 0 : moment->flight.turn_rate);
    bool fast = is_swept ? length(touch->velocity_before) > rules->landing_speed
                         : length(touch->velocity_after) >= rules->landing_speed;
    bool tilted = !fast || !skrov_world_allows_tilt(moment->scene->world, rotation);
    float speed = SKROV_TICKS_PER_SECOND * length(touch->velocity_before);
    float limit = SKROV_TICKS_PER_SECOND * approach_limit(moment->scene);
    float tilt = fabsf(tilt_in_degrees(rotation));
    int speed_digits = decimals_to_tell_apart(speed, limit, 1);
    int tilt_digits = decimals_to_tell_apart(tilt, rules->landing_tilt, 0);
    if (!fast)
        return g_strdup_printf(_("Not a landing: tilt %.*f°, limit %g°"), tilt_digits, tilt,
                               rules->landing_tilt);
    if (!tilted)
        return g_strdup_printf(_("Not a landing: too fast at %.*f px/s, limit %.*f"), speed_digits,
                               speed, speed_digits, limit);
    return g_strdup_printf(
        _("Not a landing: too fast at %.*f px/s, limit %.*f; tilt %.*f°, limit %g°"), speed_digits,
        speed, speed_digits, limit, tilt_digits, tilt, rules->landing_tilt);
}
