#include "format.h"

/* What differs between the two versions' text scenes. */
typedef struct {
    int32_t format;
    const char *texture, *sprite, *marker, *points;
    const char *quote;   /* round a resource's id */
    const char *nearest; /* Godot 3 has it among a picture's import settings instead */
    const char *begin_data, *before_key, *after_key, *after_value, *end_data;
} Dialect;

static const Dialect godot3 = {
    .format = 2,
    .texture = "Texture",
    .sprite = "Sprite",
    .marker = "Position2D",
    .points = "PoolVector2Array",
    .quote = "",
    .nearest = "",
    .begin_data = "__meta__ = {\n",
    .before_key = "\"",
    .after_key = "\": ",
    .after_value = ",\n",
    .end_data = "}\n",
};

static const Dialect godot4 = {
    .format = 3,
    .texture = "Texture2D",
    .sprite = "Sprite2D",
    .marker = "Marker2D",
    .points = "PackedVector2Array",
    .quote = "\"",
    .nearest = "texture_filter = 1\n",
    .begin_data = "",
    .before_key = "metadata/",
    .after_key = " = ",
    .after_value = "\n",
    .end_data = "",
};

/* An area that others cannot monitor is static, and so is never told of the level's own rock. */
#define AREA_PROPERTIES "monitorable = false\n"

typedef struct {
    FILE *file;
    const Dialect *dialect;
    const SkrovExportLevel *source;
} Scene;

static char *take_node_name(GHashTable *taken, const char *id)
{
    g_autofree char *name = g_strdelimit(skrov_printable(id), ".@%", '_');
    name[0] = g_ascii_toupper(name[0]);
    return skrov_take_free_name(taken, name, "");
}

static void put_node(const Scene *scene, const char *name, const char *type, const char *parent)
{
    (void)fprintf(scene->file, "\n[node name=\"%s\" type=\"%s\" parent=\"%s\"]\n", name, type,
                  parent);
}

static void put_position(const Scene *scene, double x, double y)
{
    (void)fprintf(scene->file, "position = Vector2(%s, %s)\n", skrov_decimal(x).text,
                  skrov_decimal(y).text);
}

/* Takes the name. */
static void put_texture(const Scene *scene, guint id, char *name)
{
    const Dialect *dialect = scene->dialect;
    (void)fprintf(scene->file, "[ext_resource type=\"%s\" path=\"%s\" id=%s%u%s]\n",
                  dialect->texture, name, dialect->quote, id, dialect->quote);
    g_free(name);
}

static void put_picture(const Scene *scene, guint id, const char *parent)
{
    const Dialect *dialect = scene->dialect;
    put_node(scene, "Picture", dialect->sprite, parent);
    (void)fprintf(scene->file, "%stexture = ExtResource(%s%u%s)\ncentered = false\n",
                  dialect->nearest, dialect->quote, id, dialect->quote);
}

/* Takes the pieces. */
static void put_pieces(const Scene *scene, GPtrArray *pieces, const char *parent)
{
    for (guint i = 0; i < pieces->len; i++) {
        g_autofree char *name = g_strdup_printf("Piece%u", i + 1);
        put_node(scene, name, "CollisionPolygon2D", parent);
        (void)fprintf(scene->file, "polygon = %s(", scene->dialect->points);
        skrov_put_ring(scene->file, pieces->pdata[i], "", ", ", "", ", ");
        (void)fputs(")\n", scene->file);
    }
    g_ptr_array_unref(pieces);
}

static void put_metadata(const Scene *scene, const char *key, const char *value)
{
    const Dialect *dialect = scene->dialect;
    (void)fprintf(scene->file, "%s%s%s%s%s", dialect->before_key, key, dialect->after_key, value,
                  dialect->after_value);
}

static void put_object(const Scene *scene, guint index, guint texture)
{
    const SkrovLevelObject *object =
        skrov_settings_get_object(scene->source->level->settings, index);
    const SkrovObject *physics = &object->physics;
    g_autofree char *name = g_strdup_printf("Object%u", index + 1);
    g_autofree char *path = g_strconcat("Objects/", name, NULL);
    put_node(scene, name, "Area2D", "Objects");
    put_position(scene, skrov_float_to_decimal(physics->position.x),
                 skrov_float_to_decimal(physics->position.y));
    (void)fprintf(scene->file, AREA_PROPERTIES "%s", scene->dialect->begin_data);
    for (const SkrovField *field = skrov_object_fields; field->key; field++) {
        if (!field->is_position)
            put_metadata(scene, field->key, skrov_decimal(skrov_field_get(field, physics)).text);
    }
    put_metadata(scene, "repel", physics->repel ? "true" : "false");
    (void)fputs(scene->dialect->end_data, scene->file);

    SkrovPoint centre = {object->sprite->width / 2, object->sprite->height / 2};
    put_picture(scene, texture, path);
    put_position(scene, -centre.x, -centre.y);
    put_pieces(scene, skrov_object_split(physics, scene->source->export->request->tolerance), path);
}

static void put_terrain(const Scene *scene, const GArray *regions)
{
    static const char *const reserved[] = {"Picture", "Spawn", "Objects"};
    g_autoptr(GHashTable) taken = skrov_taken_names_new();
    for (size_t i = 0; i < G_N_ELEMENTS(reserved); i++)
        g_free(take_node_name(taken, reserved[i]));
    for (guint i = 0; i < regions->len; i++) {
        const SkrovRegion *region = &g_array_index(regions, SkrovRegion, i);
        g_autofree char *name = take_node_name(taken, region->id);
        put_node(scene, name, i == 0 ? "StaticBody2D" : "Area2D", ".");
        (void)fputs(i == 0 ? "" : AREA_PROPERTIES, scene->file);
        put_pieces(scene, skrov_region_split(region), name);
    }
}

static bool write_scene(FILE *file, const char *path, gconstpointer data, GError **error)
{
    enum {
        PICTURE = 1, /* the ids of the textures */
        FIRST_SPRITE,
    };
    const SkrovExportLevel *source = data;
    const SkrovLevel *level = source->level;
    Scene scene = {file,
                   source->export->request->exporter == &skrov_exporter_godot3 ? &godot3 : &godot4,
                   source};
    g_autoptr(GArray) regions = skrov_export_trace(source, SKROV_REGIONS_GROWN, error);
    if (!regions)
        return false;

    g_autoptr(GPtrArray) sprites = skrov_export_list_object_sprites(source);
    (void)fprintf(file, "[gd_scene load_steps=%u format=%d]\n\n", sprites->len + 2,
                  scene.dialect->format);
    put_texture(&scene, PICTURE, skrov_export_dup_picture_name(source));
    for (guint i = 0; i < sprites->len; i++)
        put_texture(&scene, FIRST_SPRITE + i, skrov_export_dup_sprite_name(source, i));
    (void)fputs("\n[node name=\"Level\" type=\"Node2D\"]\n", file);
    put_picture(&scene, PICTURE, ".");
    put_terrain(&scene, regions);
    if (level->has_spawn) {
        put_node(&scene, "Spawn", scene.dialect->marker, ".");
        put_position(&scene, level->spawn.x, level->spawn.y);
    }
    if (sprites->len > 0)
        put_node(&scene, "Objects", "Node2D", ".");
    for (guint i = 0, sprite = 0; i < level->settings->objects->len; i++) {
        g_ptr_array_find(sprites, skrov_settings_get_object(level->settings, i)->sprite, &sprite);
        put_object(&scene, i, FIRST_SPRITE + sprite);
        if (!skrov_progress_check(source->export->progress, error))
            return false;
    }
    return true;
}

static bool run(SkrovExport *export, GError **error)
{
    return skrov_export_each_level(export, skrov_export_put_with_picture,
                                   &(SkrovWriteFunc){write_scene}, error);
}

const SkrovExporter skrov_exporter_godot = {
    .id = "godot",
    .label = N_("Godot 4 scene"),
    .help = N_("A sprite, a static body, and an area for each other kind of terrain."),
    .suffix = ".tscn",
    .has_outlines = true,
    .run = run,
};

const SkrovExporter skrov_exporter_godot3 = {
    .id = "godot3",
    .label = N_("Godot 3 scene"),
    .help = N_("A sprite, a static body, and an area for each other kind of terrain."),
    .suffix = ".tscn",
    .has_outlines = true,
    .run = run,
};
