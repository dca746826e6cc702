#include "verdict.h"

#include "flight/landing.h"
#include "level/settings/ignored-mission.h"

#include <glib/gi18n.h>

static double get_seconds(const SkrovSolution *solution)
{
    return (double)solution->flight.ticks / SKROV_TICKS_PER_SECOND;
}

/* The proof is a stunt, and the landing that is shown is mostly a slower one. */
static char *describe_landing(SkrovAnalysisStatus status, const char *ship)
{
    const SkrovSolution *proof = status.solution;
    GString *text = g_string_new(NULL);
    bool is_race = skrov_settings_have_finish(status.analysis->scene->level->settings);
    g_string_printf(text,
                    is_race ? _("Flown as a stunt, %s finishes in %.1f s on %d %% of its fuel.")
                            : _("Flown as a stunt, %s lands in %.1f s on %d %% of its fuel."),
                    ship, get_seconds(proof), 100 - skrov_fuel_percent(&proof->flight));
    int damage = 100 - skrov_shield_percent(&proof->flight);
    if (damage > 0)
        g_string_append_printf(g_string_append_c(text, ' '), _("It loses %d %% of its shield."),
                               damage);
    g_string_append_c(text, ' ');
    if (status.shown == proof)
        g_string_append(text, _("{win.watch} shows that flight."));
    else
        g_string_append_printf(text,
                               is_race
                                   ? _("{win.watch} shows a gentle flight, which takes %.1f s.")
                                   : _("{win.watch} shows a gentle landing, which takes %.1f s."),
                               get_seconds(status.shown));
    return g_string_free(text, FALSE);
}

char *skrov_verdict_describe_extras(SkrovAnalysisStatus status)
{
    const SkrovSolution *all = status.with_all;
    if (!all)
        return NULL;
    if (all->verdict == SKROV_VERDICT_LANDED)
        return g_strdup_printf(all->scene->rules->fuel_burn > 0
                                   ? _("Everything can be collected on this tank, in %.1f s")
                                   : _("Everything can be collected, in %.1f s"),
                               get_seconds(all));
    g_autofree char *name =
        all->objective.object == SKROV_NO_OBJECT
            ? NULL
            : skrov_settings_dup_object_name(all->scene->level->settings, all->objective.object);
    if (all->verdict == SKROV_VERDICT_NO_ROUTE && name)
        return g_strdup_printf(_("Not everything can be collected: “%s” is out of reach"), name);
    return g_strdup(all->obstacle == SKROV_OBSTACLE_FUEL
                        ? _("No flight was found that collects everything on this tank")
                        : _("No flight was found that collects everything"));
}

/* What a finding says is not said twice. */
static char *dup_reason(SkrovAnalysisStatus status)
{
    const SkrovFinding *worst =
        status.analysis->findings->len > 0 ? status.analysis->findings->pdata[0] : NULL;
    return g_strdup(worst && g_str_equal(worst->message, status.verdict)
                        ? _("The finding below says why.")
                        : status.verdict);
}

SkrovVerdictText skrov_verdict_text_new(SkrovAnalysisStatus status)
{
    if (!status.verdict || !status.analysis)
        return (SkrovVerdictText){"autopilot", status.working ? _("Checking…") : _("Not checked"),
                                  g_strdup("")};
    const SkrovSolution *solution = status.solution;
    const SkrovSettings *settings = status.analysis->scene->level->settings;
    const char *ship = settings->ship->name;
    bool has_errors = skrov_analysis_count(status.analysis, SKROV_SEVERITY_ERROR) > 0;
    bool has_warnings = skrov_analysis_count(status.analysis, SKROV_SEVERITY_WARNING) > 0;
    const char *worst = has_errors ? "error" : has_warnings ? "warning" : NULL;

    if (!solution)
        return (SkrovVerdictText){worst ? worst : "note",
                                  has_errors ? _("Not ready to fly") : _("Not flown"),
                                  dup_reason(status)};
    if (solution->verdict == SKROV_VERDICT_NO_ROUTE)
        return (SkrovVerdictText){"error", _("Not beatable"), dup_reason(status)};
    if (solution->verdict == SKROV_VERDICT_NOT_FOUND)
        return (SkrovVerdictText){
            has_errors ? "error" : "warning", _("No landing found"),
            skrov_settings_qualify_verdict(
                settings, g_strdup_printf(
                              _("The autopilot got %d %% of the way with %s, though a landing may "
                                "still be possible. {win.watch} shows its best try."),
                              (int)(solution->fraction * 100), ship))};
    return (SkrovVerdictText){
        worst ? worst : "ok", has_errors ? _("Beatable, but faulty") : _("Beatable"),
        solution->first_flight_only
            ? g_strdup(status.verdict)
            : skrov_settings_qualify_verdict(settings, describe_landing(status, ship))};
}

void skrov_verdict_text_clear(SkrovVerdictText *text)
{
    g_free(text->detail);
}
