#include "format.h"

enum {
    LARGEST_TILE = 32
};

/* A map is a whole number of tiles, and should be just the level's size. */
static int32_t choose_tile(int32_t side)
{
    int32_t tile = LARGEST_TILE;
    while (side % tile != 0)
        tile--;
    return tile;
}

static void put_layer(FILE *file, const SkrovRegion *region, guint index, guint *objects)
{
    g_autofree char *name = skrov_printable(index == 0 ? "collision" : region->id);
    g_autofree char *colour = skrov_pixel_format(region->colour | SKROV_BLACK);
    skrov_put_markup(file, " <objectgroup id=\"%u\" name=\"%s\" color=\"%s\">\n", index + 2, name,
                     colour);
    g_autoptr(GPtrArray) pieces = skrov_region_split(region);
    for (guint i = 0; i < pieces->len; i++) {
        (void)fprintf(file, "  <object id=\"%u\" x=\"0\" y=\"0\"><polygon points=\"", ++*objects);
        skrov_put_ring(file, pieces->pdata[i], "", ",", "", " ");
        (void)fputs("\"/></object>\n", file);
    }
    (void)fputs(" </objectgroup>\n", file);
}

static bool write_map(FILE *file, const char *path, gconstpointer data, GError **error)
{
    const SkrovExportLevel *source = data;
    const SkrovLevel *level = source->level;
    g_autoptr(GArray) regions = skrov_export_trace(source, SKROV_REGIONS_AS_THEY_ARE, error);
    if (!regions)
        return false;
    SkrovPoint tile = {choose_tile(level->width), choose_tile(level->height)};
    g_autofree char *picture = skrov_export_dup_picture_name(source);
    skrov_put_markup(file,
                     "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                     "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\" "
                     "width=\"%d\" height=\"%d\" "
                     "tilewidth=\"%d\" tileheight=\"%d\" infinite=\"0\" nextlayerid=\"%u\">\n"
                     " <imagelayer id=\"1\" name=\"picture\">\n  <image source=\"%s\" width=\"%d\" "
                     "height=\"%d\"/>\n </imagelayer>\n",
                     level->width / tile.x, level->height / tile.y, tile.x, tile.y,
                     regions->len + 3, picture, level->width, level->height);
    guint objects = 0;
    for (guint i = 0; i < regions->len; i++)
        put_layer(file, &g_array_index(regions, SkrovRegion, i), i, &objects);
    if (level->has_spawn)
        skrov_put_markup(file,
                         " <objectgroup id=\"%u\" name=\"markers\">\n  <object id=\"%u\" "
                         "name=\"spawn\" x=\"%d\" y=\"%d\"><point/></object>\n </objectgroup>\n",
                         regions->len + 2, objects + 1, level->spawn.x, level->spawn.y);
    return skrov_write_text(file, path, "</map>\n", error);
}

static bool run(SkrovExport *export, GError **error)
{
    return skrov_export_each_level(export, skrov_export_put_with_picture,
                                   &(SkrovWriteFunc){write_map}, error);
}

const SkrovExporter skrov_exporter_tiled = {
    .id = "tiled",
    .label = N_("Tiled map"),
    .help = N_("The picture as an image layer, and the terrain as layers of polygons."),
    .suffix = ".tmx",
    .has_outlines = true,
    .run = run,
};
