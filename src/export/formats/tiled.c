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

typedef struct {
    FILE *file;
    const SkrovExportLevel *source;
    guint layers, objects; /* the last ids that were given */
} Map;

static void put_layer(Map *map, const SkrovRegion *region, const GPtrArray *pieces, const char *id)
{
    g_autofree char *name = skrov_printable(id);
    g_autofree char *colour = skrov_pixel_format(region->colour | SKROV_BLACK);
    skrov_put_markup(map->file, " <objectgroup id=\"%u\" name=\"%s\" color=\"%s\">\n",
                     ++map->layers, name, colour);
    for (guint i = 0; i < pieces->len; i++) {
        (void)fprintf(map->file, "  <object id=\"%u\" x=\"0\" y=\"0\"><polygon points=\"",
                      ++map->objects);
        skrov_put_ring(map->file, pieces->pdata[i], "", ",", "", " ");
        (void)fputs("\"/></object>\n", map->file);
    }
    (void)fputs(" </objectgroup>\n", map->file);
}

/* A collection of images, from which the objects take their pictures. */
static void put_tileset(const Map *map, const GPtrArray *sprites)
{
    SkrovPoint most = {0};
    for (guint i = 0; i < sprites->len; i++) {
        const SkrovSprite *sprite = sprites->pdata[i];
        most = (SkrovPoint){MAX(most.x, sprite->width), MAX(most.y, sprite->height)};
    }
    skrov_put_markup(map->file,
                     " <tileset firstgid=\"1\" name=\"objects\" tilewidth=\"%d\" tileheight=\"%d\" "
                     "tilecount=\"%u\" columns=\"0\" objectalignment=\"center\">\n",
                     most.x, most.y, sprites->len);
    for (guint i = 0; i < sprites->len; i++) {
        const SkrovSprite *sprite = sprites->pdata[i];
        g_autofree char *name = skrov_export_dup_sprite_name(map->source, i);
        skrov_put_markup(
            map->file,
            "  <tile id=\"%u\"><image source=\"%s\" width=\"%d\" height=\"%d\"/></tile>\n", i, name,
            sprite->width, sprite->height);
    }
    (void)fputs(" </tileset>\n", map->file);
}

static void put_property(FILE *file, const char *name, const char *type, const char *value)
{
    skrov_put_markup(file, "    <property name=\"%s\" type=\"%s\" value=\"%s\"/>\n", name, type,
                     value);
}

static void put_object(Map *map, const SkrovLevelObject *object, guint tile)
{
    const SkrovObject *physics = &object->physics;
    g_autofree char *name = skrov_printable(object->sprite->name);
    skrov_put_markup(map->file,
                     "  <object id=\"%u\" name=\"%s\" gid=\"%u\" x=\"%s\" y=\"%s\" width=\"%d\" "
                     "height=\"%d\">\n   <properties>\n",
                     ++map->objects, name, tile + 1,
                     skrov_decimal(skrov_float_to_decimal(physics->position.x)).text,
                     skrov_decimal(skrov_float_to_decimal(physics->position.y)).text,
                     object->sprite->width, object->sprite->height);
    for (const SkrovField *field = skrov_object_fields; field->key; field++) {
        if (!field->is_position)
            put_property(map->file, field->key, "float",
                         skrov_decimal(skrov_field_get(field, physics)).text);
    }
    put_property(map->file, "repel", "bool", physics->repel ? "true" : "false");
    for (const SkrovField *field = skrov_box_fields;
         physics->body.shape == SKROV_SHAPE_BOX && field->key; field++) {
        g_autofree char *key = g_strconcat("box_", field->key, NULL);
        put_property(map->file, key, "float",
                     skrov_decimal(skrov_field_get(field, &physics->body)).text);
    }
    (void)fputs("   </properties>\n  </object>\n", map->file);
}

static void put_objects(Map *map, GPtrArray *sprites)
{
    const SkrovSettings *settings = map->source->level->settings;
    skrov_put_markup(map->file, " <objectgroup id=\"%u\" name=\"objects\">\n", ++map->layers);
    for (guint i = 0, tile = 0; i < settings->objects->len; i++) {
        const SkrovLevelObject *object = skrov_settings_get_object(settings, i);
        g_ptr_array_find(sprites, object->sprite, &tile);
        put_object(map, object, tile);
    }
    (void)fputs(" </objectgroup>\n", map->file);
}

static bool write_map(FILE *file, const char *path, gconstpointer data, GError **error)
{
    const SkrovExportLevel *source = data;
    const SkrovLevel *level = source->level;
    g_autoptr(GArray) regions = skrov_export_trace(source, SKROV_REGIONS_AS_THEY_ARE, error);
    if (!regions)
        return false;
    g_autoptr(GPtrArray) sprites = skrov_export_list_object_sprites(source);
    g_autoptr(GPtrArray) pieces = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    guint objects = level->settings->objects->len + level->has_spawn;
    for (guint i = 0; i < regions->len; i++) {
        GPtrArray *split = skrov_region_split(&g_array_index(regions, SkrovRegion, i));
        objects += split->len;
        g_ptr_array_add(pieces, split);
    }

    SkrovPoint tile = {choose_tile(level->width), choose_tile(level->height)};
    guint layers = 1 + regions->len + level->has_spawn + (sprites->len > 0);
    skrov_put_markup(file,
                     "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                     "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\" "
                     "width=\"%d\" height=\"%d\" tilewidth=\"%d\" tileheight=\"%d\" infinite=\"0\" "
                     "nextlayerid=\"%u\" nextobjectid=\"%u\">\n",
                     level->width / tile.x, level->height / tile.y, tile.x, tile.y, layers + 1,
                     objects + 1);
    Map map = {file, source};
    if (sprites->len > 0)
        put_tileset(&map, sprites);
    g_autofree char *picture = skrov_export_dup_picture_name(source);
    skrov_put_markup(
        file,
        " <imagelayer id=\"%u\" name=\"picture\">\n  <image source=\"%s\" width=\"%d\" "
        "height=\"%d\"/>\n </imagelayer>\n",
        ++map.layers, picture, level->width, level->height);
    for (guint i = 0; i < regions->len; i++) {
        const SkrovRegion *region = &g_array_index(regions, SkrovRegion, i);
        put_layer(&map, region, pieces->pdata[i], i == 0 ? "collision" : region->id);
    }
    if (level->has_spawn)
        skrov_put_markup(file,
                         " <objectgroup id=\"%u\" name=\"markers\">\n  <object id=\"%u\" "
                         "name=\"spawn\" x=\"%d\" y=\"%d\"><point/></object>\n </objectgroup>\n",
                         ++map.layers, ++map.objects, level->spawn.x, level->spawn.y);
    if (sprites->len > 0)
        put_objects(&map, sprites);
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
