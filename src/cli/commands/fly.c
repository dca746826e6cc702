#include "cli/call.h"
#include "cli/output.h"
#include "cli/work.h"
#include "io/flights/replay.h"
#include "io/flights/trace.h"
#include "level/scene.h"

typedef struct {
    const SkrovScene *scene;
    const SkrovReplay *replay;
    SkrovFlight flight;
    SkrovObjectState *objects;
    GString *trace; /* may be NULL */
    GArray *done;   /* size_t: objects, as they came to count */
} Run;

static void note_event(const SkrovEvent *event, void *data)
{
    Run *run = data;
    if (event->is_first)
        g_array_append_val(run->done, event->object);
}

/* The names of the objects that have counted, in that order. */
static GStrv list_done(const Run *run)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (guint i = 0; i < run->done->len; i++) {
        g_autofree char *name = skrov_settings_dup_object_name(run->scene->level->settings,
                                                               g_array_index(run->done, size_t, i));
        g_strv_builder_add(names, name);
    }
    return g_strv_builder_end(names);
}

/* The names of the required objects that are not done. */
static GStrv list_missing(const Run *run)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (size_t i = 0; i < run->scene->object_count; i++) {
        if (!skrov_behaviour_is_required(&run->scene->behaviours[i]) || run->objects[i].done)
            continue;
        g_autofree char *name = skrov_settings_dup_object_name(run->scene->level->settings, i);
        g_strv_builder_add(names, name);
    }
    return g_strv_builder_end(names);
}

static void set_names(JsonObject *json, const char *key, GStrv names)
{
    JsonArray *array = json_array_new();
    for (char **name = names; *name; name++)
        json_array_add_string_element(array, *name);
    json_object_set_array_member(json, key, array);
}

static bool fly(gpointer data, SkrovProgress *progress, GError **error)
{
    Run *run = data;
    const SkrovReplay *replay = run->replay;
    for (guint i = 0; i < replay->len && run->flight.outcome == SKROV_OUTCOME_FLYING; i++) {
        if (!skrov_progress_report(progress, (float)i / (float)replay->len, error))
            return false;
        skrov_flight_step_full(&run->flight, run->objects, run->scene->world, replay->data[i],
                               &(SkrovObserver){.event = note_event, .data = run});
        if (run->trace && run->flight.ticks > i)
            skrov_trace_append(run->trace, &run->flight);
    }
    return true;
}

static void set_motion(JsonObject *json, SkrovVector position, SkrovVector velocity)
{
    skrov_json_set_float(json, "x", position.x);
    skrov_json_set_float(json, "y", position.y);
    skrov_json_set_float(json, "vx", velocity.x);
    skrov_json_set_float(json, "vy", velocity.y);
}

static void print_json(const Run *run)
{
    const SkrovFlight *flight = &run->flight;
    g_autoptr(JsonObject) json = json_object_new();
    json_object_set_string_member(json, "outcome", skrov_outcome_name(flight->outcome));
    json_object_set_int_member(json, "ticks", flight->ticks);
    set_motion(json, flight->position, flight->velocity);
    skrov_json_set_float(json, "fuel", flight->fuel);
    skrov_json_set_float(json, "shield", flight->shield);

    json_object_set_int_member(json, "score", flight->score);
    g_auto(GStrv) done = list_done(run);
    g_auto(GStrv) missing = list_missing(run);
    set_names(json, "done", done);
    set_names(json, "missing", missing);

    JsonArray *objects = json_array_new();
    for (size_t i = 0; i < run->scene->object_count; i++) {
        const SkrovObjectState *state = &run->objects[i];
        JsonObject *object = json_object_new();
        set_motion(object, state->position, state->velocity);
        skrov_json_set_float(object, "health",
                             run->scene->objects[i].behaviour ? run->scene->objects[i].health
                                                              : state->health);
        json_object_set_boolean_member(object, "alive", state->alive);
        json_array_add_object_element(objects, object);
    }
    json_object_set_array_member(json, "objects", objects);
    skrov_print_json(json);
}

static void print_mission(const Run *run)
{
    g_auto(GStrv) done = list_done(run);
    g_auto(GStrv) missing = list_missing(run);
    g_autofree char *done_text = g_strjoinv(", ", done);
    g_autofree char *missing_text = g_strjoinv(", ", missing);
    skrov_print(_("Score: %d"), run->flight.score);
    if (done[0])
        skrov_print(_("Done: %s"), done_text);
    if (missing[0])
        skrov_print(_("Missing: %s"), missing_text);
}

static void print_text(const Run *run)
{
    const SkrovFlight *flight = &run->flight;
    skrov_print_mission_caveat(run->scene->level->settings);
    skrov_print(_("Outcome: %s"), skrov_outcome_name(flight->outcome));
    skrov_print(_("Ticks: %u"), flight->ticks);
    skrov_print(_("Position: x %.2f, y %.2f"), flight->position.x, flight->position.y);
    skrov_print(_("Velocity: x %.3f, y %.3f"), flight->velocity.x, flight->velocity.y);
    skrov_print(_("Fuel: %.1f"), flight->fuel);
    skrov_print(_("Shield: %.1f"), flight->shield);

    if (run->scene->has_roles)
        print_mission(run);

    size_t alive = 0;
    for (size_t i = 0; i < run->scene->object_count; i++)
        alive += run->objects[i].alive;
    if (run->scene->object_count > 0)
        skrov_print(_("Objects left: %zu of %zu"), alive, run->scene->object_count);
}

static bool run_fly(SkrovCall *call, GError **error)
{
    g_autofree char *keys_path = NULL;
    g_autofree char *trace_path = NULL;
    const GOptionEntry options[] = {
        {"keys", 0, 0, G_OPTION_ARG_FILENAME, &keys_path, N_("The replay to fly"), N_("FILE")},
        {"trace", 0, 0, G_OPTION_ARG_FILENAME, &trace_path, N_("Write every tick as CSV"),
         N_("FILE")},
        G_OPTION_ENTRY_NULL,
    };
    if (!skrov_call_parse(call, options, error))
        return false;
    if (!keys_path)
        return skrov_call_fail_usage(call, error, _("--keys FILE is missing"));

    g_autoptr(SkrovLevel) level = skrov_call_load_level(call, call->operands[0], error);
    g_autoptr(SkrovReplay) replay = NULL;
    if (!level || !skrov_call_load_replay(call, keys_path, &replay, error) ||
        !skrov_call_check_output(call, trace_path, SKROV_FILE_ROLE_OTHER, error))
        return false;

    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    g_autofree SkrovObjectState *objects = skrov_scene_start_objects(scene);
    g_autoptr(GString) trace = trace_path ? skrov_trace_new() : NULL;
    g_autoptr(GArray) done = g_array_new(FALSE, FALSE, sizeof(size_t));
    Run run = {scene, replay, skrov_flight_start(scene->world), objects, trace, done};
    if (!skrov_work_run(_("Flying"), fly, &run, error) ||
        (trace && !skrov_call_write(call, trace_path, skrov_write_text, trace->str, error)))
        return false;

    if (call->json)
        print_json(&run);
    else
        print_text(&run);
    return true;
}

const SkrovCommand skrov_command_fly = {
    .name = "fly",
    .usage = N_("LEVEL --keys FILE"),
    .summary = N_("Fly a replay, and say how it ends"),
    .flags = SKROV_COMMAND_WRITES | SKROV_COMMAND_TAKES_SETTINGS | SKROV_COMMAND_NEEDS_OBJECTS |
             SKROV_COMMAND_NEEDS_TERRAIN,
    .run = run_fly,
};
