#include "objects.h"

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

/* The properties of one object, which must all have different names. */
typedef struct {
    FILE *file;
    GHashTable *names;
} PropertyList;

static PropertyList begin_properties(FILE *file)
{
    (void)fputs(">\n   <properties>\n", file);
    return (PropertyList){file, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
}

static void end_properties(PropertyList list)
{
    (void)fputs("   </properties>\n", list.file);
    g_hash_table_unref(list.names);
}

/* The designer's own fields come last, so only they can meet a name that is taken. */
static void put_property(PropertyList list, const char *name, const char *type, const char *value)
{
    GString *free_name = g_string_new(name);
    while (g_hash_table_contains(list.names, free_name->str))
        g_string_prepend(free_name, "field_");
    (void)fputs("    <property", list.file);
    skrov_put_attribute(list.file, "name", free_name->str);
    skrov_put_attribute(list.file, "type", type);
    skrov_put_attribute(list.file, "value", value);
    (void)fputs("/>\n", list.file);
    g_hash_table_add(list.names, g_string_free(free_name, FALSE));
}

/* Takes the properties. */
static void put_properties(PropertyList list, GArray *properties)
{
    static const char *const types[] = {[SKROV_PROPERTY_FLOAT] = "float",
                                        [SKROV_PROPERTY_INTEGER] = "int",
                                        [SKROV_PROPERTY_FLAG] = "bool",
                                        [SKROV_PROPERTY_TEXT] = "string"};
    for (guint i = 0; i < properties->len; i++) {
        const SkrovProperty *property = &g_array_index(properties, SkrovProperty, i);
        put_property(list, property->name, types[property->type], property->value);
    }
    g_array_unref(properties);
}

/* Leaves the tag open. */
static void begin_object(Map *map, const SkrovLevelObject *object, const char *type)
{
    SkrovVector at = object->physics.position;
    (void)fprintf(map->file, "  <object id=\"%u\"", ++map->objects);
    skrov_put_attribute(map->file, "name", object->id ? object->id : object->sprite->name);
    skrov_put_attribute(map->file, "type", type);
    skrov_put_attribute(map->file, "x", skrov_float_decimal(at.x).text);
    skrov_put_attribute(map->file, "y", skrov_float_decimal(at.y).text);
}

/* `path` is the id of its path in the map, if it has one. */
static void put_object(Map *map, guint index, guint tile, guint path)
{
    const SkrovSettings *settings = map->source->level->settings;
    const SkrovLevelObject *object = skrov_settings_get_object(settings, index);
    SkrovVector size = skrov_level_object_get_size(object);
    begin_object(map, object,
                 object->type && *object->type ? object->type
                                               : skrov_roles[object->behaviour.role].name);
    (void)fprintf(map->file, " gid=\"%u\" width=\"%s\" height=\"%s\"", tile + 1,
                  skrov_float_decimal(size.x).text, skrov_float_decimal(size.y).text);

    PropertyList list = begin_properties(map->file);
    GArray *properties = skrov_object_list_properties(settings, index);
    if (object->physics.body.shape == SKROV_SHAPE_BOX)
        skrov_properties_add_fields(properties, "box_", skrov_box_fields, &object->physics.body);
    put_properties(list, properties);
    g_autoptr(GArray) doors = skrov_object_list_doors(settings, object);
    guint first_id = map->objects - index;
    for (guint i = 0; i < doors->len; i++) {
        g_autofree char *name = g_strdup_printf("opens_%u", i + 1);
        put_property(list, name, "object",
                     skrov_decimal(first_id + g_array_index(doors, guint, i)).text);
    }
    if (object->physics.path)
        put_property(list, "path", "object", skrov_decimal(path).text);
    put_properties(list, skrov_object_list_own_fields(object));
    end_properties(list);
    (void)fputs("  </object>\n", map->file);
}

static void put_objects(Map *map, GPtrArray *sprites)
{
    const SkrovSettings *settings = map->source->level->settings;
    skrov_put_markup(map->file, " <objectgroup id=\"%u\" name=\"objects\">\n", ++map->layers);
    /* The paths get the ids that follow the objects'. */
    guint path = map->objects + settings->objects->len;
    for (guint i = 0, tile = 0; i < settings->objects->len; i++) {
        const SkrovLevelObject *object = skrov_settings_get_object(settings, i);
        g_ptr_array_find(sprites, object->sprite, &tile);
        path += object->physics.path != NULL;
        put_object(map, i, tile, path);
    }
    (void)fputs(" </objectgroup>\n", map->file);
}

static void put_paths(Map *map)
{
    const SkrovSettings *settings = map->source->level->settings;
    skrov_put_markup(map->file, " <objectgroup id=\"%u\" name=\"paths\">\n", ++map->layers);
    for (guint i = 0; i < settings->objects->len; i++) {
        const SkrovLevelObject *object = skrov_settings_get_object(settings, i);
        const SkrovPath *path = object->physics.path;
        if (!path)
            continue;
        begin_object(map, object, "path");
        PropertyList list = begin_properties(map->file);
        put_properties(list, skrov_path_list_properties(path));
        end_properties(list);
        (void)fprintf(map->file, "   <%s points=\"", path->loops ? "polygon" : "polyline");
        skrov_put_path_points(map->file, path, object->physics.position);
        (void)fputs("\"/>\n  </object>\n", map->file);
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
    guint paths = skrov_count_paths(level->settings);
    guint objects = level->settings->objects->len + paths + level->has_spawn;
    for (guint i = 0; i < regions->len; i++) {
        GPtrArray *split = skrov_region_split(&g_array_index(regions, SkrovRegion, i));
        objects += split->len;
        g_ptr_array_add(pieces, split);
    }

    SkrovPoint tile = {choose_tile(level->width), choose_tile(level->height)};
    guint layers = 1 + regions->len + level->has_spawn + (sprites->len > 0) + (paths > 0);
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
    if (paths > 0)
        put_paths(&map);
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
