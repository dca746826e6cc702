/* One page that plays the levels: page.html, its data as JSON, and the scripts of web/page/. */
#include "analysis/assessment.h"
#include "analysis/playtest/people.h"
#include "base/deflate.h"
#include "export/web/level-encoding.h"
#include "export/web/texts.h"
#include "export/web/web-resources.h"
#include "export/web/zip.h"
#include "level/settings/ignored-mission.h"
#include "level/settings/scope.h"
#include "level/settings/table.h"
#include "objects.h"

enum {
    LARGEST_SIDE = 8192 /* that browsers draw, on phones too */
};

typedef struct {
    SkrovExport *export;
    const GPtrArray *flights; /* the designer's, as SkrovRecordings */
    FILE *file;
} Page;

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
    return encode("", skrov_deflate(plain, G_ZLIB_COMPRESSOR_FORMAT_ZLIB, SKROV_DEFLATE_SMALLEST));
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
    if (behaviour->role == SKROV_ROLE_HAZARD) {
        if (object->physics.damage_to_ship != 0)
            json_object_set_boolean_member(json,
                                           object->physics.damage_to_ship > 0 ||
                                                   object->physics.damage_to_ship == -1
                                               ? "harms"
                                               : "heals",
                                           true);
        return json;
    }
    json_object_set_string_member(json, "role", skrov_roles[behaviour->role].name);
    json_object_set_boolean_member(json, "required", skrov_behaviour_is_required(behaviour));
    json_object_set_boolean_member(json, "finish", behaviour->finish);
    json_object_set_int_member(json, "number", behaviour->number + 1);
    json_object_set_int_member(json, "score", behaviour->score);
    if (behaviour->fuel > 0 || behaviour->shield > 0)
        json_object_set_boolean_member(json, behaviour->fuel > 0 ? "refuels" : "heals", true);
    if (behaviour->role == SKROV_ROLE_SWITCH)
        json_object_set_int_member(json, "ticks", behaviour->ticks);
    if (behaviour->role == SKROV_ROLE_DOOR)
        json_object_set_boolean_member(json, "cycles", behaviour->open > 0);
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

/* NULL if none of the designer's flights lands on the level as it is. */
static SkrovRun *find_best_flight(const Page *page, const SkrovExportLevel *source,
                                  const SkrovScene *scene)
{
    g_autoptr(SkrovPeople) flown =
        skrov_people_replay(scene, page->flights, source->own_name, page->export->progress);
    const SkrovRun *best = skrov_results_find_landing(&flown->results, 0);
    return best ? skrov_run_ref(best) : NULL;
}

static void add_time_to_beat(JsonObject *json, const SkrovRun *best)
{
    char *text = skrov_replay_format(best->keys, NULL);
    g_autofree char *keys = encode_packed(g_bytes_new_take(text, strlen(text)));
    json_object_set_int_member(json, "designerTicks", best->end.ticks);
    json_object_set_string_member(json, "designerKeys", keys);
}

static bool put_level(const SkrovExportLevel *source, gpointer data, GError **error)
{
    const Page *page = data;
    const SkrovLevel *level = source->level;
    const SkrovSettings *settings = level->settings;
    g_autoptr(JsonObject) json = json_object_new();
    g_autofree char *picture = encode_png(skrov_write_player_picture, source, error);
    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    if (!picture || !add_sprites(json, scene, error))
        return false;
    g_autofree char *hash = skrov_level_dup_flight_hash(level);
    g_autofree char *encoded = encode_packed(skrov_scene_encode_for_web(scene));
    json_object_set_string_member(json, "name", source->own_name);
    json_object_set_string_member(json, "title", settings->title ? settings->title : source->name);
    json_object_set_string_member(json, "hash", hash);
    json_object_set_array_member(json, "view", skrov_json_new_point(settings->game->view));
    json_object_set_array_member(json, "medals",
                                 new_medals(find_medals(level, source->export->progress)));
    json_object_set_boolean_member(json, "drifts",
                                   settings->rules.steering == SKROV_STEERING_DRIFT);
    json_object_set_int_member(json, "timeLimit", settings->rules.time_limit);
    json_object_set_double_member(json, "gravity", skrov_float_to_decimal(settings->rules.gravity));
    json_object_set_boolean_member(json, "burnsFuel", settings->rules.fuel_burn > 0);
    json_object_set_array_member(json, "spawn",
                                 skrov_json_new_point(skrov_level_choose_spawn(level)));
    g_autoptr(SkrovRun) best = find_best_flight(page, source, scene);
    if (best)
        add_time_to_beat(json, best);
    json_object_set_string_member(json, "data", encoded);
    json_object_set_string_member(json, "picture", picture);
    put_json(page->file, "level", json);
    return true;
}

static JsonObject *new_guidance(SkrovGuidance off)
{
    JsonObject *json = json_object_new();
    json_object_set_boolean_member(json, "flyover", !(off & SKROV_GUIDANCE_FLYOVER));
    json_object_set_boolean_member(json, "arrow", !(off & SKROV_GUIDANCE_ARROW));
    json_object_set_boolean_member(json, "map", !(off & SKROV_GUIDANCE_MAP));
    json_object_set_boolean_member(json, "hints", !(off & SKROV_GUIDANCE_HINTS));
    return json;
}

/* All of web/page/ as one script. None of its files uses another's names until it is called. */
static GBytes *join_scripts(void)
{
    g_auto(GStrv) names = g_resource_enumerate_children(skrov_web_get_resource(), "/web/page",
                                                        G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    qsort(names, g_strv_length(names), sizeof *names, skrov_compare_strings);
    GString *script = g_string_new(NULL);
    for (char **name = names; *name; name++) {
        g_autofree char *path = g_strconcat("page/", *name, NULL);
        g_autoptr(GBytes) text = find_resource(path);
        g_string_append(script, g_bytes_get_data(text, NULL));
    }
    return g_string_free_to_bytes(script);
}

static bool write_page(FILE *file, const char *path, gconstpointer data, GError **error)
{
    Page page = *(const Page *)data;
    page.file = file;
    const SkrovExportRequest *request = page.export->request;
    g_autoptr(JsonObject) game = json_object_new();
    g_autofree char *physics = encode_packed(find_resource("physics.wasm"));
    g_autofree char *script = encode_packed(join_scripts());
    json_object_set_string_member(game, "title", request->pack ? request->pack->title : "");
    json_object_set_object_member(game, "guidance", new_guidance(request->page.guidance_off));
    json_object_set_object_member(game, "texts", skrov_web_new_texts());
    json_object_set_string_member(game, "physics", physics);
    json_object_set_string_member(game, "script", script);
    put_resource(file, "", "head.html", "");
    put_resource(file, "<style>\n", "page.css", "</style>\n");
    put_resource(file, "", "body.html", "");
    put_json(file, "game", game);
    if (!skrov_export_each_level(page.export, put_level, &page, error))
        return false;
    put_resource(file, "<script>\n", "loader.js", "</script>\n");
    return true;
}

static bool write_archive(FILE *file, const char *path, gconstpointer data, GError **error)
{
    g_autoptr(GBytes) page = skrov_write_to_memory(write_page, data, path, error);
    return page && skrov_zip_write(file, path, "index.html", page, error);
}

static void warn_of_no_time_to_beat(const Page *page, const SkrovExportLevel *source)
{
    g_autoptr(SkrovScene) scene = skrov_scene_new(source->level);
    g_autoptr(SkrovRun) best = find_best_flight(page, source, scene);
    if (!best)
        skrov_export_warn(page->export,
                          _("%s gets no time to beat, since none of your flights lands on it"),
                          source->label);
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
    if (source->export->request->page.has_time_to_beat && !source->export->files)
        warn_of_no_time_to_beat(data, source);

    if (!level->has_spawn || !skrov_level_has_ending(level))
        skrov_export_warn(source->export,
                          _("%s lacks a spawn or a goal, so it cannot be played as it should"),
                          source->label);
    return true;
}

/* The flights that the times to beat are taken from. */
static GPtrArray *load_flights(SkrovExport *export, GError **error)
{
    const SkrovPageOptions *options = &export->request->page;
    g_autoptr(GPtrArray) flights = skrov_recordings_new();
    if (options->has_time_to_beat)
        skrov_recordings_add_all(flights, options->attempts);
    if (!options->has_time_to_beat || !options->flights)
        return g_steal_pointer(&flights);
    g_autoptr(GPtrArray) files = skrov_recordings_list_files(options->flights);
    for (guint i = 0; i < files->len; i++)
        skrov_output_guard_add_file(export->request->guard, files->pdata[i], SKROV_FILE_ROLE_OTHER);
    return skrov_recordings_load(flights, options->flights, export->plan->warnings,
                                 export->progress, error)
               ? g_steal_pointer(&flights)
               : NULL;
}

static bool run(SkrovExport *export, GError **error)
{
    g_autoptr(GBytes) physics = find_resource("physics.wasm");
    if (g_bytes_get_size(physics) == 0)
        return skrov_fail(error, SKROV_ERROR_INVALID, NULL,
                          _("the web export is missing from this Skrov, which was built without "
                            "clang, lld and wasi-libc"));
    g_autoptr(GPtrArray) flights = load_flights(export, error);
    Page page = {export, flights};
    SkrovOutput output = {export->request->output, skrov_export_get_kind(export)};
    bool is_archive = skrov_path_ends_with(output.path, SKROV_ZIP_SUFFIX);
    return flights && skrov_export_each_level(export, check_level, &page, error) &&
           skrov_export_put(export, output, is_archive ? write_archive : write_page, &page, error);
}

const SkrovExporter skrov_exporter_web = {
    .id = "web",
    .label = N_("A web page to play"),
    .help = N_("One file that anyone can open and fly. Testers can save their flights for you."),
    .suffix = ".html",
    .output = SKROV_OUTPUT_ONE_FILE,
    .takes_page_options = true,
    .run = run,
};
