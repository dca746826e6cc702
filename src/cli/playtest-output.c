#include "playtest-output.h"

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

static JsonArray *new_pilots(const SkrovPlaytest *playtest)
{
    JsonArray *list = json_array_new();
    for (SkrovPilotKind pilot = 0; pilot < SKROV_N_PILOTS; pilot++) {
        JsonObject *json = json_object_new();
        json_object_set_string_member(json, "name", skrov_pilots[pilot].name);
        json_object_set_int_member(json, "skill", skrov_pilots[pilot].skill);
        add_results(json, &playtest->pilots[pilot]);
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

static void print_json(const SkrovPlaytest *playtest, const SkrovPeople *people)
{
    g_autoptr(JsonObject) json = json_object_new();
    set_int_or_null(json, "difficulty", playtest->has_goal, playtest->difficulty);
    json_object_set_array_member(json, "pilots", new_pilots(playtest));
    json_object_set_array_member(json, "hotspots", new_hotspots(playtest->hotspots));
    add_advice(json, playtest);
    if (people) {
        JsonObject *theirs = json_object_new();
        add_results(theirs, &people->results);
        set_int_or_null(theirs, "skill", people->skill >= 0, people->skill);
        json_object_set_int_member(theirs, "flagged", people->flagged);
        json_object_set_int_member(theirs, "skipped", people->skipped);
        json_object_set_object_member(json, "people", theirs);
    }
    skrov_print_json(json);
}

static double to_seconds(double ticks)
{
    return ticks / SKROV_TICKS_PER_SECOND;
}

static void print_results(const char *who, const SkrovResults *results)
{
    if (results->landed > 0)
        skrov_print(
            _("%s: %u of %u landed, typically in %.1f s with %.0f %% fuel and %.0f %% shield left"),
            who, results->landed, results->runs->len, to_seconds(results->median_ticks),
            results->median_fuel, results->median_shield);
    else
        skrov_print(_("%s: none of %u landed"), who, results->runs->len);
}

static void print_text(const SkrovPlaytest *playtest, const SkrovPeople *people)
{
    g_autofree char *rating = skrov_difficulty_format(playtest->difficulty);
    skrov_print("%s", playtest->has_goal ? rating : _("A level with no goal has no difficulty"));
    if (playtest->has_goal && playtest->route->count == 0)
        skrov_print("%s", _("The pilots find no way from the start to the goal"));
    for (SkrovPilotKind pilot = 0; pilot < SKROV_N_PILOTS; pilot++)
        print_results(_(skrov_pilots[pilot].label), &playtest->pilots[pilot]);
    if (people)
        print_results(_("Testers"), &people->results);
    if (people && people->skipped > 0)
        skrov_print(_("Made on other levels: %u"), people->skipped);
    if (people && people->skill >= 0)
        skrov_print(_("Their results are most like those of skill %d"), people->skill);
    for (guint i = 0; i < playtest->hotspots->len; i++) {
        const SkrovHotspot *hotspot = &g_array_index(playtest->hotspots, SkrovHotspot, i);
        skrov_print(_("%s at %d, %d: %.0f %% of flights"), skrov_cause_describe(hotspot->cause),
                    hotspot->position.x, hotspot->position.y, 100 * hotspot->share);
    }
    if (playtest->has_landing) {
        skrov_print(_("Medals: gold %.1f s, silver %.1f s, bronze %.1f s"),
                    to_seconds(playtest->medals.gold), to_seconds(playtest->medals.silver),
                    to_seconds(playtest->medals.bronze));
        skrov_print(_("Fair limits: %.1f s, and a fuel burn of %g"),
                    to_seconds(playtest->fair.time_limit), playtest->fair.fuel_burn);
    }
}

void skrov_print_playtest(const SkrovPlaytest *playtest, const SkrovPeople *people, bool as_json)
{
    if (as_json)
        print_json(playtest, people);
    else
        print_text(playtest, people);
}
