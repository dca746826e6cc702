/* Written as it goes, since a tree of a large level's points would take gigabytes. */
#include "base/json.h"
#include "format.h"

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

static bool write_outline(FILE *file, const char *path, gconstpointer data, GError **error)
{
    const SkrovExportLevel *source = data;
    const SkrovLevel *level = source->level;
    g_autoptr(GArray) regions = skrov_export_trace(source, SKROV_REGIONS_AS_THEY_ARE, error);
    if (!regions)
        return false;
    char tolerance[G_ASCII_DTOSTR_BUF_SIZE];
    g_autofree char *spawn = level->has_spawn
                                 ? g_strdup_printf("[%d, %d]", level->spawn.x, level->spawn.y)
                                 : g_strdup("null");
    (void)fprintf(
        file,
        "{\n  \"version\": 1, \"width\": %d, \"height\": %d, \"spawn\": %s, \"tolerance\": %s,\n  "
        "\"shapes\": [",
        level->width, level->height, spawn,
        g_ascii_formatd(tolerance, sizeof tolerance, "%.15g", source->export->request->tolerance));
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
