/* Written as it goes, since a tree of a large level's points would take gigabytes. */
#include "base/json.h"
#include "io/settings-file.h"
#include "level/settings/scope.h"
#include "objects.h"

static void put_rings(FILE *file, const GPtrArray *rings, guint first, guint end)
{
    for (guint i = first; i < end; i++) {
        (void)fputs(i > first ? ",[" : "[", file);
        skrov_put_ring(file, rings->pdata[i], "[", ",", "]", ",");
        (void)fputs("]", file);
    }
}

static void put_shape(FILE *file, const char *kind, const GPtrArray *shape)
{
    g_autoptr(GPtrArray) pieces = skrov_shape_split(shape);
    (void)fprintf(file, "    {\"kind\": %s, \"outer\": ", kind);
    put_rings(file, shape, 0, 1);
    (void)fputs(", \"holes\": [", file);
    put_rings(file, shape, 1, shape->len);
    (void)fputs("], \"pieces\": [", file);
    put_rings(file, pieces, 0, pieces->len);
    (void)fputs("]}", file);
}

/* A settings file leaves out a role's defaults, which the reader of an outline does not know. */
static JsonObject *new_object(const SkrovExportLevel *source, guint index,
                              const SkrovNamedFiles *files)
{
    const SkrovSettings *settings = source->level->settings;
    const SkrovLevelObject *object = skrov_settings_get_object(settings, index);
    JsonObject *json = skrov_level_object_to_json(object, files);
    if (!json_object_has_member(json, "sprite"))
        json_object_set_string_member(json, "sprite", object->sprite->path);
    g_autoptr(GArray) properties = skrov_object_list_properties(settings, index);
    for (guint i = 0; i < properties->len; i++) {
        const SkrovProperty *property = &g_array_index(properties, SkrovProperty, i);
        if (json_object_has_member(json, property->name))
            continue;
        if (property->type == SKROV_PROPERTY_TEXT)
            json_object_set_string_member(json, property->name, property->value);
        else
            json_object_set_member(json, property->name,
                                   skrov_json_parse(property->value, NULL, NULL));
    }
    return json;
}

static void put_objects(FILE *file, const SkrovExportLevel *source)
{
    const SkrovSettings *settings = source->level->settings;
    SkrovNamedFiles files = skrov_named_files_at(source->output);
    files.version = skrov_settings_have_mission(settings) ? SKROV_NEWEST_SETTINGS_VERSION : 0;
    for (guint i = 0;
         i < settings->objects->len && !skrov_progress_is_cancelled(source->export->progress);
         i++) {
        const SkrovLevelObject *object = skrov_settings_get_object(settings, i);
        g_autoptr(JsonObject) json = new_object(source, i, &files);
        g_autoptr(GPtrArray) pieces =
            skrov_object_split(&object->physics, source->export->request->tolerance);
        JsonArray *rings = json_array_new();
        for (guint piece = 0; piece < pieces->len; piece++) {
            const GArray *ring = pieces->pdata[piece];
            JsonArray *points = json_array_new();
            for (guint at = 0; at < ring->len; at++)
                json_array_add_array_element(points,
                                             skrov_json_new_point(skrov_ring_get(ring, at)));
            json_array_add_array_element(rings, points);
        }
        json_object_set_array_member(json, "pieces", rings);
        g_autofree char *text = skrov_json_format(json, false);
        g_autofree char *valid = g_utf8_make_valid(g_strchomp(text), -1);
        (void)fprintf(file, "%s\n    %s", i > 0 ? "," : "", valid);
    }
}

static bool write_outline(FILE *file, const char *path, gconstpointer data, GError **error)
{
    const SkrovExportLevel *source = data;
    const SkrovLevel *level = source->level;
    g_autoptr(GArray) regions = skrov_export_trace(source, SKROV_REGIONS_AS_THEY_ARE, error);
    if (!regions)
        return false;

    g_autofree char *spawn = level->has_spawn
                                 ? g_strdup_printf("[%d, %d]", level->spawn.x, level->spawn.y)
                                 : g_strdup("null");
    (void)fprintf(
        file,
        "{\n  \"version\": 1, \"width\": %d, \"height\": %d, \"spawn\": %s, \"tolerance\": %s,\n  "
        "\"shapes\": [",
        level->width, level->height, spawn, skrov_decimal(source->export->request->tolerance).text);
    const char *separator = "\n";
    for (guint index = 0; index < regions->len; index++) {
        const SkrovRegion *region = &g_array_index(regions, SkrovRegion, index);
        g_autofree char *kind = skrov_json_quote(region->id);
        for (guint i = 0;
             i < region->shapes->len && !skrov_progress_is_cancelled(source->export->progress);
             i++, separator = ",\n") {
            (void)fputs(separator, file);
            put_shape(file, kind, region->shapes->pdata[i]);
        }
    }
    (void)fputs("\n  ],\n  \"objects\": [", file);
    put_objects(file, source);
    return skrov_write_text(file, path, "\n  ]\n}\n", error);
}

static bool run(SkrovExport *export, GError **error)
{
    return skrov_export_each_level(export, skrov_export_put_alone, &(SkrovWriteFunc){write_outline},
                                   error);
}

const SkrovExporter skrov_exporter_outline = {
    .id = "outline",
    .label = N_("Outlines as JSON"),
    .help = N_("Polygons and convex pieces, for Box2D or any other physics engine."),
    .suffix = ".outline.json",
    .has_outlines = true,
    .takes_sprites = true,
    .run = run,
};
