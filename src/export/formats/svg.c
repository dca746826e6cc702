#include "base/json.h"
#include "objects.h"

/* Ends the element. */
static void put_path_data(FILE *file, const GPtrArray *rings)
{
    (void)fputs(" d=\"", file);
    for (guint ring = 0; ring < rings->len; ring++) {
        (void)fputs(ring > 0 ? " M " : "M ", file);
        skrov_put_ring(file, rings->pdata[ring], "", ",", "", " L ");
        (void)fputs(" Z", file);
    }
    (void)fputs("\"/>\n", file);
}

static void put_region(FILE *file, const SkrovRegion *region)
{
    g_autofree char *id = skrov_printable(region->id);
    g_autofree char *colour = skrov_pixel_format(region->colour | SKROV_BLACK);
    skrov_put_markup(file, "  <g id=\"%s\" fill=\"%s\">\n", id, colour);
    for (guint i = 0; i < region->shapes->len; i++) {
        (void)fputs("    <path", file);
        put_path_data(file, region->shapes->pdata[i]);
    }
    (void)fputs("  </g>\n", file);
}

/* Takes the properties. */
static void put_data(FILE *file, GArray *properties)
{
    for (guint i = 0; i < properties->len; i++) {
        const SkrovProperty *property = &g_array_index(properties, SkrovProperty, i);
        g_autofree char *name = g_strconcat("data-", property->name, NULL);
        skrov_put_attribute(file, name, property->value);
    }
    g_array_unref(properties);
}

static void put_links(FILE *file, const GPtrArray *ids)
{
    g_autoptr(GString) list = g_string_new("[");
    for (guint i = 0; i < ids->len; i++) {
        g_autofree char *id = skrov_json_quote(ids->pdata[i]);
        g_string_append_printf(list, "%s%s", i > 0 ? "," : "", id);
    }
    skrov_put_attribute(file, "data-opens", g_string_append_c(list, ']')->str);
}

static void put_objects(FILE *file, const SkrovExportLevel *source)
{
    const SkrovSettings *settings = source->level->settings;
    (void)fputs("  <g id=\"objects\" fill=\"#C07830\">\n", file);
    for (guint i = 0;
         i < settings->objects->len && !skrov_progress_is_cancelled(source->export->progress);
         i++) {
        const SkrovLevelObject *object = skrov_settings_get_object(settings, i);
        const SkrovObject *physics = &object->physics;
        g_autoptr(GPtrArray) pieces =
            skrov_object_split(physics, source->export->request->tolerance);
        skrov_put_markup(file, "    <path transform=\"translate(%s %s)\"",
                         skrov_float_decimal(physics->position.x).text,
                         skrov_float_decimal(physics->position.y).text);
        put_data(file, skrov_object_list_properties(settings, i));
        if (object->behaviour.role == SKROV_ROLE_SWITCH && object->opens)
            put_links(file, object->opens);
        g_autofree char *fields = g_strdup(object->fields);
        if (fields)
            skrov_put_attribute(file, "data-fields", g_strchomp(fields));
        put_path_data(file, pieces);
    }
    (void)fputs("  </g>\n", file);
}

static void put_paths(FILE *file, const SkrovSettings *settings)
{
    (void)fputs("  <g id=\"paths\" fill=\"none\" stroke=\"#C07830\">\n", file);
    for (guint i = 0; i < settings->objects->len; i++) {
        const SkrovPath *path = skrov_settings_get_object(settings, i)->physics.path;
        if (!path)
            continue;
        (void)fprintf(file, "    <%s data-object=\"%u\"", path->loops ? "polygon" : "polyline", i);
        put_data(file, skrov_path_list_properties(path));
        (void)fputs(" points=\"", file);
        skrov_put_path_points(file, path, (SkrovVector){0, 0});
        (void)fputs("\"/>\n", file);
    }
    (void)fputs("  </g>\n", file);
}

static bool write_svg(FILE *file, const char *path, gconstpointer data, GError **error)
{
    const SkrovExportLevel *source = data;
    const SkrovLevel *level = source->level;
    g_autoptr(GArray) regions = skrov_export_trace(source, SKROV_REGIONS_AS_THEY_ARE, error);
    if (!regions)
        return false;
    skrov_put_markup(file,
                     "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                     "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                     "viewBox=\"0 0 %d %d\" fill-rule=\"evenodd\">\n",
                     level->width, level->height, level->width, level->height);
    for (guint i = 0; i < regions->len; i++)
        put_region(file, &g_array_index(regions, SkrovRegion, i));
    if (level->settings->objects->len > 0)
        put_objects(file, source);
    if (skrov_count_paths(level->settings) > 0)
        put_paths(file, level->settings);
    return skrov_write_text(file, path, "</svg>\n", error);
}

static bool run(SkrovExport *export, GError **error)
{
    return skrov_export_each_level(export, skrov_export_put_alone, &(SkrovWriteFunc){write_svg},
                                   error);
}

const SkrovExporter skrov_exporter_svg = {
    .id = "svg",
    .label = N_("Outlines as SVG"),
    .help = N_("A vector drawing, with a group for each kind of terrain."),
    .suffix = ".svg",
    .has_outlines = true,
    .takes_sprites = true,
    .run = run,
};
