/* One page that plays the levels: page.html, its data as JSON, and player.js. */
#include "analysis/assessment.h"
#include "export/web/level-encoding.h"
#include "export/web/web-resources.h"
#include "level/settings/ignored-mission.h"
#include "level/settings/scope.h"
#include "level/settings/table.h"
#include "objects.h"

enum {
    LARGEST_SIDE = 8192 /* that browsers draw, on phones too */
};

static GBytes *find_resource(const char *name)
{
    g_autofree char *path = g_strconcat("/web/", name, NULL);
    return g_resource_lookup_data(skrov_web_get_resource(), path, G_RESOURCE_LOOKUP_FLAGS_NONE,
                                  NULL);
}

static void put_resource(FILE *file, const char *before, const char *name, const char *after)
{
    g_autoptr(GBytes) text = find_resource(name);
    (void)fprintf(file, "%s%s%s", before, (const char *)g_bytes_get_data(text, NULL), after);
}

/* Takes the bytes. */
static char *encode(const char *prefix, GBytes *bytes)
{
    g_autofree char *text = g_base64_encode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    g_bytes_unref(bytes);
    return g_strconcat(prefix, text, NULL);
}

/* Takes the bytes. */
static char *encode_packed(GBytes *bytes)
{
    g_autoptr(GBytes) plain = bytes;
    return encode("", skrov_deflate(plain));
}

static char *encode_png(SkrovWriteFunc write, gconstpointer data, GError **error)
{
    GBytes *png = skrov_write_to_memory(write, data, NULL, error);
    return png ? encode("data:image/png;base64,", png) : NULL;
}

/* With no "<" in it, no text of the user's can end the element. */
static void put_json(FILE *file, const char *class, JsonObject *json)
{
    g_autofree char *text = skrov_json_format(json, false);
    g_auto(GStrv) parts = g_strsplit(text, "<", -1);
    g_autofree char *safe = g_strjoinv("\\u003c", parts);
    (void)fprintf(file, "<script type=\"application/json\" class=\"%s\">%s</script>\n", class,
                  safe);
}

/* What the page needs to draw an object. Its role is the one that it is flown with. */
static JsonObject *new_object(const SkrovScene *scene, guint index, guint sprite)
{
    const SkrovLevelObject *object = skrov_settings_get_object(scene->level->settings, index);
    const SkrovBehaviour *behaviour = &scene->behaviours[index];
    JsonObject *json = json_object_new();
    json_object_set_int_member(json, "sprite", sprite);
    if (skrov_object_fills_body(object))
        skrov_json_add_fields(json, skrov_box_fields, &object->physics.body, NULL);
    if (behaviour->role == SKROV_ROLE_HAZARD)
        return json;
    json_object_set_string_member(json, "role", skrov_roles[behaviour->role].name);
    json_object_set_boolean_member(json, "required", skrov_behaviour_is_required(behaviour));
    json_object_set_boolean_member(json, "finish", behaviour->finish);
    json_object_set_int_member(json, "number", behaviour->number + 1);
    json_object_set_int_member(json, "score", behaviour->score);
    json_object_set_double_member(json, "maxSpeed", skrov_float_to_decimal(behaviour->max_speed));
    return json;
}

static bool add_sprites(JsonObject *json, const SkrovScene *scene, GError **error)
{
    const SkrovSettings *settings = scene->level->settings;
    g_autoptr(GPtrArray) sprites = skrov_settings_list_sprites(settings);
    JsonArray *pictures = json_array_new();
    JsonArray *objects = json_array_new();
    json_object_set_array_member(json, "sprites", pictures);
    json_object_set_array_member(json, "objects", objects);
    for (guint i = 0, index = 0; i < settings->objects->len; i++) {
        g_ptr_array_find(sprites, skrov_settings_get_object(settings, i)->sprite, &index);
        json_array_add_object_element(objects, new_object(scene, i, index));
    }
    for (guint i = 0; i < sprites->len; i++) {
        g_autofree char *png = encode_png(skrov_write_sprite_picture, sprites->pdata[i], error);
        if (!png)
            return false;
        json_array_add_string_element(pictures, png);
    }
    return true;
}

/* The level's own, or else those that the pilots suggest. */
static SkrovMedals find_medals(const SkrovLevel *level, SkrovProgress *progress)
{
    SkrovMedals own = level->settings->medals;
    g_autoptr(SkrovAssessment) assessment =
        skrov_medals_are_set(&own)
            ? NULL
            : skrov_assess(level, (SkrovAssessmentRequest){SKROV_ASSESS_FULL_GRADE}, progress,
                           NULL);
    return assessment && assessment->playtest->has_landing ? assessment->playtest->medals : own;
}

static JsonArray *new_medals(SkrovMedals medals)
{
    JsonArray *list = json_array_new();
    for (const SkrovField *field = skrov_medal_fields; field->key; field++)
        json_array_add_int_element(list, (gint64)skrov_field_get(field, &medals));
    return list;
}

static bool put_level(const SkrovExportLevel *source, gpointer file, GError **error)
{
    const SkrovLevel *level = source->level;
    const SkrovSettings *settings = level->settings;
    g_autoptr(JsonObject) json = json_object_new();
    g_autofree char *picture = encode_png(skrov_write_player_picture, source, error);
    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    if (!picture || !add_sprites(json, scene, error))
        return false;
    g_autofree char *hash = skrov_level_dup_flight_hash(level);
    g_autofree char *data = encode_packed(skrov_scene_encode_for_web(scene));
    json_object_set_string_member(json, "name", source->own_name);
    json_object_set_string_member(json, "title", settings->title ? settings->title : source->name);
    json_object_set_string_member(json, "hash", hash);
    json_object_set_array_member(json, "view", skrov_json_new_point(settings->game->view));
    json_object_set_array_member(json, "medals",
                                 new_medals(find_medals(level, source->export->progress)));
    json_object_set_boolean_member(json, "drifts",
                                   settings->rules.steering == SKROV_STEERING_DRIFT);
    json_object_set_int_member(json, "timeLimit", settings->rules.time_limit);
    json_object_set_string_member(json, "data", data);
    json_object_set_string_member(json, "picture", picture);
    put_json(file, "level", json);
    return true;
}

static JsonObject *new_texts(void)
{
    static const char *const texts[][2] = {
        {"level", N_("Level")},
        {"fuel", N_("Fuel")},
        {"shield", N_("Shield")},
        {"restart", N_("Restart")},
        {"next", N_("Next level")},
        {"save", N_("Save my flights")},
        {"left", N_("Steer left")},
        {"right", N_("Steer right")},
        {"thrust", N_("Thrust")},
        {"down", N_("Steer down")},
        {"gold", N_("Gold")},
        {"silver", N_("Silver")},
        {"bronze", N_("Bronze")},
        {"best", N_("Your best")},
        {"landed", N_("Landed")},
        {"crashed", N_("Crashed")},
        {"timeout", N_("Out of time")},
        {"lost", N_("Lost")},
        {"paused", N_("Paused. Steer to go on.")},
        {"toGoal", N_("Land gently on the goal.")},
        {"toFinish", N_("Fly to the finish.")},
        {"toCollect", N_("Collect the pickups.")},
        {"toRescue", N_("Slow down for those that show a speed.")},
        {"toPass", N_("Pass the checkpoints in order.")},
        {"toSwitch", N_("Touch a switch to open its door.")},
        {"toOpen", N_("Do not touch a shut door.")},
        {"turning", N_("W or ↑ thrusts, and A and D or ← and → turn.")},
        {"drifting", N_("Steer with W, A, S and D, or the arrows.")},
        {"pickups", N_("Pickups")},
        {"checkpoints", N_("Checkpoints")},
        {"score", N_("Score")},
        {"finished", N_("Finished")},
        {"again", N_("Press R to fly again.")},
        {"onward", N_("Press Enter for the next level, or R to fly again.")},
        {"forgetful", N_("This browser does not keep your flights. Save them before you leave.")},
        {"copy", N_("If no file was downloaded, copy this text and send it instead:")},
        {"close", N_("Close")},
        {"unsupported", N_("This browser cannot play the level.")},
    };
    JsonObject *json = json_object_new();
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        json_object_set_string_member(json, texts[i][0], _(texts[i][1]));
    return json;
}

static bool write_page(FILE *file, const char *path, gconstpointer data, GError **error)
{
    SkrovExport *export = (SkrovExport *)data;
    g_autoptr(JsonObject) game = json_object_new();
    g_autofree char *physics = encode_packed(find_resource("physics.wasm"));
    json_object_set_string_member(game, "title",
                                  export->request->pack ? export->request->pack->title : "");
    json_object_set_object_member(game, "texts", new_texts());
    json_object_set_string_member(game, "physics", physics);
    put_resource(file, "", "page.html", "");
    put_resource(file, "<style>\n", "page.css", "</style>\n");
    put_json(file, "game", game);
    if (!skrov_export_each_level(export, put_level, file, error))
        return false;
    static const char *const scripts[] = {"physics.js", "controls.js", "mission.js",
                                          "drawing.js", "flights.js",  "player.js"};
    for (size_t i = 0; i < G_N_ELEMENTS(scripts); i++)
        put_resource(file, "<script>\n", scripts[i], "</script>\n");
    return true;
}

static bool check_level(const SkrovExportLevel *source, gpointer data, GError **error)
{
    const SkrovLevel *level = source->level;
    g_autofree char *obstacle = skrov_settings_dup_flight_obstacle(level->settings);
    if (obstacle)
        return skrov_fail(error, SKROV_ERROR_INVALID, source->label, "%s", obstacle);
    if (MAX(level->width, level->height) > LARGEST_SIDE)
        return skrov_fail(error, SKROV_ERROR_TOO_LARGE, source->label,
                          _("a level for the web may be at most %d pixels on a side"),
                          LARGEST_SIDE);
    g_autoptr(GPtrArray) sprites = skrov_settings_list_sprites(level->settings);
    for (guint i = 0; i < sprites->len; i++) {
        const char *problem = ((const SkrovSprite *)sprites->pdata[i])->problem;
        if (problem)
            return skrov_fail(error, SKROV_ERROR_INVALID, source->label, "%s", problem);
    }
    g_autofree char *caveat = skrov_settings_dup_mission_caveat(level->settings);
    if (skrov_settings_ignore_mission(level->settings))
        skrov_export_warn(source->export, "%s: %s", source->label, caveat);
    skrov_export_warn_of_links(source);

    if (!level->has_spawn || !skrov_level_has_ending(level))
        skrov_export_warn(source->export,
                          _("%s lacks a spawn or a goal, so it cannot be played as it should"),
                          source->label);
    return true;
}

static bool run(SkrovExport *export, GError **error)
{
    g_autoptr(GBytes) physics = find_resource("physics.wasm");
    if (g_bytes_get_size(physics) == 0)
        return skrov_fail(error, SKROV_ERROR_INVALID, NULL,
                          _("the web export is missing from this Skrov, which was built without "
                            "clang, lld and wasi-libc"));
    return skrov_export_each_level(export, check_level, NULL, error) &&
           skrov_export_put(export,
                            (SkrovOutput){export->request->output, skrov_export_get_kind(export)},
                            write_page, export, error);
}

const SkrovExporter skrov_exporter_web = {
    .id = "web",
    .label = N_("A web page to play"),
    .help = N_("One file that anyone can open and fly. Testers can save their flights for you."),
    .suffix = ".html",
    .output = SKROV_OUTPUT_ONE_FILE,
    .run = run,
};
