#include "landing.h"

#include "objectives.h"

#include <math.h>

SkrovLandingGauges skrov_landing_gauges(const SkrovScene *scene, const SkrovFlight *flight)
{
    return skrov_read_landing_gauges(scene->world, flight);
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

char *skrov_describe_failed_landing(const SkrovMoment *moment)
{
    const SkrovContact *contacts = (const SkrovContact *)moment->contacts->data;
    SkrovTouchdown touch = skrov_judge_touchdown(moment->scene->world, &moment->flight, contacts,
                                                 moment->contacts->len);
    if (touch.fault == SKROV_TOUCHDOWN_NONE)
        return NULL;
    if (touch.fault == SKROV_TOUCHDOWN_NOT_GOAL)
        return g_strdup(_("Not a landing: this is a launch pad, not the goal"));
    g_autofree char *missing = skrov_moment_dup_missing(moment);
    if (missing)
        return g_strdup_printf(_("The goal does not count yet. Still to do: %s"), missing);

    const SkrovRules *rules = moment->scene->rules;
    float speed = SKROV_TICKS_PER_SECOND * touch.speed;
    float limit =
        SKROV_TICKS_PER_SECOND * skrov_landing_gauges(moment->scene, &moment->flight).speed_limit;
    float tilt = touch.tilt;
    int speed_digits = decimals_to_tell_apart(speed, limit, 1);
    int tilt_digits = decimals_to_tell_apart(tilt, rules->landing_tilt, 0);
    if (touch.fault == SKROV_TOUCHDOWN_TILTED)
        return g_strdup_printf(_("Not a landing: tilt %.*f°, limit %g°"), tilt_digits, tilt,
                               rules->landing_tilt);
    if (touch.fault == SKROV_TOUCHDOWN_FAST)
        return g_strdup_printf(_("Not a landing: too fast at %.*f px/s, limit %.*f"), speed_digits,
                               speed, speed_digits, limit);
    return g_strdup_printf(
        _("Not a landing: too fast at %.*f px/s, limit %.*f; tilt %.*f°, limit %g°"), speed_digits,
        speed, speed_digits, limit, tilt_digits, tilt, rules->landing_tilt);
}
