#include "format.h"

/* What differs between the two versions' text scenes. */
typedef struct {
    int32_t format;
    const char *texture, *id, *sprite, *marker, *points;
} Dialect;

static const Dialect godot3 = {2, "Texture", "1", "Sprite", "Position2D", "PoolVector2Array"};
static const Dialect godot4 = {3,          "Texture2D", "\"1\"",
                               "Sprite2D", "Marker2D",  "PackedVector2Array"};

static char *take_node_name(GHashTable *taken, const char *id)
{
    g_autofree char *name = g_strdelimit(skrov_printable(id), ".@%", '_');
    name[0] = g_ascii_toupper(name[0]);
    return skrov_take_free_name(taken, name, "");
}

static void put_region(FILE *file, const Dialect *dialect, const SkrovRegion *region,
                       const char *name, const char *type)
{
    (void)fprintf(file, "\n[node name=\"%s\" type=\"%s\" parent=\".\"]\n", name, type);
    g_autoptr(GPtrArray) pieces = skrov_region_split(region);
    for (guint i = 0; i < pieces->len; i++) {
        (void)fprintf(
            file,
            "\n[node name=\"Piece%u\" type=\"CollisionPolygon2D\" parent=\"%s\"]\npolygon = %s(",
            i + 1, name, dialect->points);
        skrov_put_ring(file, pieces->pdata[i], "", ", ", "", ", ");
        (void)fputs(")\n", file);
    }
}

static bool write_scene(FILE *file, const char *path, gconstpointer data, GError **error)
{
    const SkrovExportLevel *source = data;
    const Dialect *dialect =
        source->export->request->exporter == &skrov_exporter_godot3 ? &godot3 : &godot4;
    g_autoptr(GArray) regions = skrov_export_trace(source, SKROV_REGIONS_GROWN, error);
    if (!regions)
        return false;
    g_autoptr(GHashTable) taken = skrov_taken_names_new();
    g_autofree char *picture = skrov_export_dup_picture_name(source);
    g_autofree char *sprite = take_node_name(taken, "Picture");
    g_autofree char *marker = take_node_name(taken, "Spawn");
    (void)fprintf(file,
                  "[gd_scene load_steps=2 format=%d]\n\n[ext_resource type=\"%s\" path=\"%s\" "
                  "id=%s]\n\n[node name=\"Level\" type=\"Node2D\"]\n\n"
                  "[node name=\"%s\" type=\"%s\" parent=\".\"]\ntexture = "
                  "ExtResource(%s)\ncentered = false\n",
                  dialect->format, dialect->texture, picture, dialect->id, sprite, dialect->sprite,
                  dialect->id);
    for (guint i = 0; i < regions->len; i++) {
        const SkrovRegion *region = &g_array_index(regions, SkrovRegion, i);
        g_autofree char *name = take_node_name(taken, region->id);
        put_region(file, dialect, region, name, i == 0 ? "StaticBody2D" : "Area2D");
    }
    if (source->level->has_spawn)
        (void)fprintf(file,
                      "\n[node name=\"%s\" type=\"%s\" parent=\".\"]\nposition = Vector2(%d, %d)\n",
                      marker, dialect->marker, source->level->spawn.x, source->level->spawn.y);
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
