#include "playtest-output.h"

#include "analysis/playtest/bonuses.h"
#include "output.h"

static void set_int_or_null(JsonObject *json, const char *key, bool known, int64_t value)
{
    if (known)
        json_object_set_int_member(json, key, value);
    else
        json_object_set_null_member(json, key);
}

static void set_float_or_null(JsonObject *json, const char *key, bool known, float value)
{
    if (known)
        skrov_json_set_float(json, key, value);
    else
        json_object_set_null_member(json, key);
}

static void add_results(JsonObject *json, const SkrovResults *results)
{
    json_object_set_int_member(json, "runs", results->runs->len);
    json_object_set_int_member(json, "landed", results->landed);
    set_int_or_null(json, "median_ticks", results->landed > 0, results->median_ticks);
    set_float_or_null(json, "median_fuel", results->landed > 0, results->median_fuel);
    set_float_or_null(json, "median_shield", results->landed > 0, results->median_shield);
}

static JsonArray *new_pilots(const SkrovResults results[SKROV_N_PILOTS])
{
    JsonArray *list = json_array_new();
    for (SkrovPilotKind pilot = 0; pilot < SKROV_N_PILOTS; pilot++) {
        JsonObject *json = json_object_new();
        json_object_set_string_member(json, "name", skrov_pilots[pilot].name);
        json_object_set_int_member(json, "skill", skrov_pilots[pilot].skill);
        add_results(json, &results[pilot]);
        json_array_add_object_element(list, json);
    }
    return list;
}

static JsonArray *new_hotspots(const GArray *hotspots)
{
    JsonArray *list = json_array_new();
    for (guint i = 0; i < hotspots->len; i++) {
        const SkrovHotspot *hotspot = &g_array_index(hotspots, SkrovHotspot, i);
        JsonObject *json = json_object_new();
        json_object_set_int_member(json, "x", hotspot->position.x);
        json_object_set_int_member(json, "y", hotspot->position.y);
        skrov_json_set_float(json, "share", hotspot->share);
        json_object_set_string_member(json, "cause", skrov_cause_name(hotspot->cause));
        if (hotspot->object_name)
            json_object_set_string_member(json, "object", hotspot->object_name);
        json_array_add_object_element(list, json);
    }
    return list;
}

static JsonArray *new_bonuses(const GArray *bonuses)
{
    JsonArray *list = json_array_new();
    for (guint i = 0; i < bonuses->len; i++) {
        const SkrovBonusRating *bonus = &g_array_index(bonuses, SkrovBonusRating, i);
        JsonObject *json = json_object_new();
        json_object_set_string_member(json, "id", bonus->name);
        json_object_set_int_member(json, "score", bonus->score);
        set_int_or_null(json, "difficulty", bonus->has_way, bonus->difficulty);
        json_array_add_object_element(list, json);
    }
    return list;
}

static JsonArray *new_path(const SkrovWay *way)
{
    JsonArray *path = json_array_new();
    for (guint i = 0; i < way->legs->len; i++) {
        const SkrovLeg *leg = way->legs->pdata[i];
        for (int32_t j = 0; j < leg->count + SKROV_POINTS_IN_A_UNIT - 1;
             j += SKROV_POINTS_IN_A_UNIT) {
            JsonArray *point = json_array_new();
            json_array_add_int_element(point, lroundf(skrov_leg_get(leg, j)->position.x));
            json_array_add_int_element(point, lroundf(skrov_leg_get(leg, j)->position.y));
            json_array_add_array_element(path, point);
        }
    }
    return path;
}

static JsonArray *new_ways(const GArray *reports)
{
    JsonArray *list = json_array_new();
    for (guint i = 0; i < reports->len; i++) {
        const SkrovWayReport *report = &g_array_index(reports, SkrovWayReport, i);
        JsonObject *json = json_object_new();
        JsonArray *takers = json_array_new();
        for (SkrovPilotKind pilot = 0; pilot < SKROV_N_PILOTS; pilot++) {
            if (report->is_taken[pilot])
                json_array_add_string_element(takers, skrov_pilots[pilot].name);
        }
        json_object_set_int_member(json, "length", lroundf(report->way->length));
        json_object_set_int_member(json, "stops", report->way->stops);
        json_object_set_array_member(json, "taken_by", takers);
        json_object_set_array_member(json, "pilots", new_pilots(report->pilots));
        json_object_set_array_member(json, "path", new_path(report->way));
        json_array_add_object_element(list, json);
    }
    return list;
}

void skrov_json_set_medals(JsonObject *json, const SkrovMedals *medals)
{
    JsonObject *times = json_object_new();
    for (const SkrovField *medal = skrov_medal_fields; medal->key; medal++)
        json_object_set_int_member(times, medal->key, (int64_t)skrov_field_get(medal, medals));
    json_object_set_object_member(json, "medals", times);
}

void skrov_json_set_testers(JsonObject *json, const SkrovPilot *pilot)
{
    if (!pilot) {
        json_object_set_null_member(json, "testers");
        return;
    }
    JsonObject *testers = json_object_new();
    json_object_set_int_member(testers, "skill", lroundf(pilot->skill));
    skrov_json_set_float(testers, "pace", pilot->pace);
    json_object_set_object_member(json, "testers", testers);
}

static void add_advice(JsonObject *json, const SkrovPlaytest *playtest)
{
    if (!playtest->has_landing) {
        json_object_set_null_member(json, "medals");
        json_object_set_null_member(json, "fair");
        return;
    }
    skrov_json_set_medals(json, &playtest->medals);
    JsonObject *fair = json_object_new();
    json_object_set_int_member(fair, "time_limit", playtest->fair.time_limit);
    skrov_json_set_float(fair, "fuel_burn", playtest->fair.fuel_burn);
    json_object_set_object_member(json, "fair", fair);
}

void skrov_json_add_playtest(JsonObject *json, const SkrovPlaytest *playtest,
                             const SkrovPeople *people)
{
    set_int_or_null(json, "difficulty", playtest->is_rated, playtest->difficulty);
    json_object_set_array_member(json, "pilots", new_pilots(playtest->pilots));
    json_object_set_string_member(json, "limited_by",
                                  playtest->is_rated && playtest->ways->list->len > 0
                                      ? skrov_limit_name(playtest->limit)
                                      : NULL);
    json_object_set_array_member(json, "ways", new_ways(playtest->reports));
    json_object_set_array_member(json, "hotspots", new_hotspots(playtest->hotspots));
    json_object_set_array_member(json, "bonuses", new_bonuses(playtest->bonuses));
    add_advice(json, playtest);
    if (people) {
        JsonObject *theirs = json_object_new();
        add_results(theirs, &people->results);
        set_int_or_null(theirs, "skill", people->has_pilot, lroundf(people->pilot.skill));
        set_float_or_null(theirs, "pace", people->has_pilot, people->pilot.pace);
        if (people->has_pilot) {
            JsonObject *pilot = json_object_new();
            add_results(pilot, &people->alike);
            json_object_set_object_member(theirs, "pilot", pilot);
        } else {
            json_object_set_null_member(theirs, "pilot");
        }
        json_object_set_int_member(theirs, "flagged", people->flagged);
        json_object_set_int_member(theirs, "skipped", people->skipped);
        json_object_set_object_member(json, "people", theirs);
    }
}

static double to_seconds(double ticks)
{
    return ticks / SKROV_TICKS_PER_SECOND;
}

static void print_results(const char *indent, const char *who, const SkrovResults *results)
{
    g_autofree char *text = skrov_results_describe(results, who);
    skrov_print("%s%s", indent, text);
}

static void print_ways(const SkrovPlaytest *playtest)
{
    for (guint i = 0; playtest->reports->len > 1 && i < playtest->reports->len; i++) {
        const SkrovWayReport *report = &g_array_index(playtest->reports, SkrovWayReport, i);
        g_autofree char *title = skrov_playtest_describe_way(playtest, i);
        skrov_print("%s", title);
        for (SkrovPilotKind pilot = 0; pilot < SKROV_N_PILOTS; pilot++) {
            g_autofree char *taker =
                g_strdup_printf(_("%s, who takes it"), _(skrov_pilots[pilot].label));
            if (report->pilots[pilot].runs->len > 0)
                print_results("  ", report->is_taken[pilot] ? taker : _(skrov_pilots[pilot].label),
                              &report->pilots[pilot]);
        }
        if (report->runs->len == 0)
            skrov_print("  %s", _("No pilot needs it"));
    }
}

static void print_bonuses(const GArray *bonuses)
{
    for (guint i = 0; i < bonuses->len; i++) {
        const SkrovBonusRating *bonus = &g_array_index(bonuses, SkrovBonusRating, i);
        g_autofree char *title = skrov_bonus_dup_title(bonus);
        g_autofree char *rating = skrov_bonus_describe(bonus);
        skrov_print(_("Bonus %s. %s"), title, rating);
    }
}

static void print_people(const SkrovPeople *people)
{
    print_results("", _("Testers"), &people->results);
    if (people->skipped > 0)
        skrov_print(_("Made on other levels: %u"), people->skipped);
    if (people->has_pilot) {
        g_autofree char *likeness = skrov_pilot_describe(people->pilot);
        skrov_print("%s", likeness);
    }
    if (people->has_pilot && !people->pilot.is_guess)
        print_results("", _("Like your testers"), &people->alike);
}

void skrov_print_playtest(const SkrovPlaytest *playtest, const SkrovPeople *people)
{
    g_autofree char *rating = skrov_difficulty_format(playtest->difficulty);
    bool has_goal = skrov_level_has_ending(playtest->scene->level);
    skrov_print("%s", playtest->is_rated ? rating
                      : has_goal         ? _("A level with no spawn has no difficulty")
                                         : _("A level with no goal has no difficulty"));
    if (playtest->is_rated && playtest->ways->list->len == 0)
        skrov_print("%s", _("The pilots find no way from the start to the goal"));
    else if (playtest->is_rated)
        skrov_print("%s", skrov_limit_describe(playtest->limit));
    for (SkrovPilotKind pilot = 0; pilot < SKROV_N_PILOTS; pilot++)
        print_results("", _(skrov_pilots[pilot].label), &playtest->pilots[pilot]);
    if (people)
        print_people(people);
    print_ways(playtest);
    print_bonuses(playtest->bonuses);
    for (guint i = 0; i < playtest->hotspots->len; i++) {
        const SkrovHotspot *hotspot = &g_array_index(playtest->hotspots, SkrovHotspot, i);
        skrov_print(_("%s at %d, %d: %.0f %% of flights"), skrov_hotspot_get_title(hotspot),
                    hotspot->position.x, hotspot->position.y, 100 * hotspot->share);
    }
    if (playtest->has_landing) {
        skrov_print(_("Medals: gold %.2f s, silver %.2f s, bronze %.2f s"),
                    to_seconds(playtest->medals.gold), to_seconds(playtest->medals.silver),
                    to_seconds(playtest->medals.bronze));
        skrov_print(_("Fair limits: %.1f s, and a fuel burn of %g"),
                    to_seconds(playtest->fair.time_limit), playtest->fair.fuel_burn);
    }
}
