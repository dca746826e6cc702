#include "godot-objects.h"
#include "objects.h"

static char *take_node_name(GHashTable *taken, const char *id)
{
    g_autofree char *name = g_strdelimit(skrov_printable(id), ".@%", '_');
    name[0] = g_ascii_toupper(name[0]);
    return skrov_take_free_name(taken, name, "");
}

/* Takes the name. */
static void put_texture(const SkrovGodotScene *scene, guint id, char *name)
{
    const SkrovGodotDialect *dialect = scene->dialect;
    (void)fprintf(scene->file, "[ext_resource type=\"%s\" path=\"%s\" id=%s%u%s]\n",
                  dialect->texture, name, dialect->quote, id, dialect->quote);
    g_free(name);
}

static void put_terrain(const SkrovGodotScene *scene, const GArray *regions)
{
    static const char *const reserved[] = {"Picture", "Spawn", "Objects"};
    g_autoptr(GHashTable) taken = skrov_taken_names_new();
    for (size_t i = 0; i < G_N_ELEMENTS(reserved); i++)
        g_free(take_node_name(taken, reserved[i]));
    if (skrov_count_paths(scene->source->level->settings) > 0)
        g_free(take_node_name(taken, "Paths"));
    for (guint i = 0; i < regions->len; i++) {
        const SkrovRegion *region = &g_array_index(regions, SkrovRegion, i);
        g_autofree char *name = take_node_name(taken, region->id);
        skrov_godot_put_node(scene, name, i == 0 ? "StaticBody2D" : "Area2D", ".");
        (void)fputs(i == 0 ? "" : SKROV_GODOT_AREA_PROPERTIES, scene->file);
        skrov_godot_put_pieces(scene, skrov_region_split(region), name);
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
    SkrovGodotScene scene = {file,
                             source->export->request->exporter == &skrov_exporter_godot3
                                 ? &skrov_godot3_dialect
                                 : &skrov_godot4_dialect,
                             source};
    g_autoptr(GArray) regions = skrov_export_trace(source, SKROV_REGIONS_GROWN, error);
    if (!regions)
        return false;

    g_autoptr(GPtrArray) sprites = skrov_export_list_object_sprites(source);
    (void)fprintf(file, "[gd_scene load_steps=%u format=%d]\n\n",
                  sprites->len + skrov_count_paths(level->settings) + 2, scene.dialect->format);
    put_texture(&scene, PICTURE, skrov_export_dup_picture_name(source));
    for (guint i = 0; i < sprites->len; i++)
        put_texture(&scene, FIRST_SPRITE + i, skrov_export_dup_sprite_name(source, i));
    skrov_godot_put_curves(&scene);
    (void)fputs("\n[node name=\"Level\" type=\"Node2D\"]\n", file);
    skrov_godot_put_picture(&scene, PICTURE, ".");
    put_terrain(&scene, regions);
    if (level->has_spawn) {
        skrov_godot_put_node(&scene, "Spawn", scene.dialect->marker, ".");
        skrov_godot_put_vector(&scene, "position",
                               (SkrovVector){(float)level->spawn.x, (float)level->spawn.y});
    }
    return skrov_godot_put_objects(&scene, sprites, FIRST_SPRITE, error);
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
