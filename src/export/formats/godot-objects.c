#include "godot-objects.h"

#include "objects.h"

#define USUAL_NAME "Object"

/* A curve's id is its object's place in the list, from 1. */
void skrov_godot_put_curves(const SkrovGodotScene *scene)
{
    const SkrovSettings *settings = scene->source->level->settings;
    const SkrovGodotDialect *dialect = scene->dialect;
    for (guint i = 0; i < settings->objects->len; i++) {
        const SkrovPath *path = skrov_settings_get_object(settings, i)->physics.path;
        if (!path)
            continue;
        (void)fprintf(scene->file,
                      "\n[sub_resource type=\"Curve2D\" id=%s%u%s]\n_data = {\n\"points\": %s(",
                      dialect->quote, i + 1, dialect->quote, dialect->points);
        size_t count = path->count + path->loops;
        for (size_t point = 0; point < count; point++) {
            SkrovVector at = path->points[point < path->count ? point : 0];
            /* Its two handles come first. */
            (void)fprintf(scene->file, "%s0, 0, 0, 0, %s, %s", point > 0 ? ", " : "",
                          skrov_float_decimal(at.x).text, skrov_float_decimal(at.y).text);
        }
        (void)fputs(")\n}\n", scene->file);
        if (dialect->counts_points)
            (void)fprintf(scene->file, "point_count = %zu\n", count);
    }
}

/* NULL unless the node may be named after the id. A plain hazard never is, since scripts that were
 * written for earlier exports look for it by its number. */
static char *dup_own_name(const SkrovLevelObject *object)
{
    if (!object->id || (object->behaviour.role == SKROV_ROLE_HAZARD && !object->physics.path))
        return NULL;
    bool looks_usual =
        g_str_has_prefix(object->id, USUAL_NAME) && g_ascii_isdigit(object->id[strlen(USUAL_NAME)]);
    return looks_usual ? NULL : g_strdelimit(skrov_printable(object->id), ".:@/\\\"%", '_');
}

static GPtrArray *name_nodes(const SkrovSettings *settings)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < settings->objects->len; i++) {
        g_autofree char *own = dup_own_name(skrov_settings_get_object(settings, i));
        char *name = own && !g_hash_table_contains(taken, own)
                         ? g_steal_pointer(&own)
                         : g_strdup_printf(USUAL_NAME "%u", i + 1);
        g_hash_table_add(taken, name);
        g_ptr_array_add(names, name);
    }
    return names;
}

static void begin_metadata(const SkrovGodotScene *scene, const char *key)
{
    (void)fprintf(scene->file, "%s%s%s", scene->dialect->before_key, key,
                  scene->dialect->after_key);
}

static void end_metadata(const SkrovGodotScene *scene, const char *last)
{
    (void)fprintf(scene->file, "%s%s", last, scene->dialect->after_value);
}

static void put_value(const SkrovGodotScene *scene, const SkrovProperty *property)
{
    if (property->type == SKROV_PROPERTY_TEXT)
        skrov_godot_put_text(scene, property->value);
    else
        (void)fputs(property->value, scene->file);
}

/* Takes the properties. */
static void put_properties(const SkrovGodotScene *scene, GArray *properties)
{
    for (guint i = 0; i < properties->len; i++) {
        const SkrovProperty *property = &g_array_index(properties, SkrovProperty, i);
        begin_metadata(scene, property->name);
        put_value(scene, property);
        end_metadata(scene, "");
    }
    g_array_unref(properties);
}

/* As a dictionary, since the name of metadata must be an identifier. */
static void put_own_fields(const SkrovGodotScene *scene, const SkrovLevelObject *object)
{
    g_autoptr(GArray) fields = skrov_object_list_own_fields(object);
    begin_metadata(scene, "fields");
    (void)fputc('{', scene->file);
    for (guint i = 0; i < fields->len; i++) {
        const SkrovProperty *field = &g_array_index(fields, SkrovProperty, i);
        (void)fputs(i > 0 ? ", " : "", scene->file);
        skrov_godot_put_text(scene, field->name);
        (void)fputs(": ", scene->file);
        put_value(scene, field);
    }
    end_metadata(scene, "}");
}

static void put_links(const SkrovGodotScene *scene, const SkrovLevelObject *object,
                      const GPtrArray *names)
{
    g_autoptr(GArray) doors = skrov_object_list_doors(scene->source->level->settings, object);
    begin_metadata(scene, "opens");
    (void)fputc('[', scene->file);
    for (guint i = 0; i < doors->len; i++)
        (void)fprintf(scene->file, "%sNodePath(\"../%s\")", i > 0 ? ", " : "",
                      (const char *)names->pdata[g_array_index(doors, guint, i)]);
    end_metadata(scene, "]");
}

static void put_sprite(const SkrovGodotScene *scene, const SkrovLevelObject *object, guint texture,
                       const char *parent)
{
    const SkrovSprite *sprite = object->sprite;
    skrov_godot_put_picture(scene, texture, parent);
    if (skrov_object_fills_body(object)) {
        SkrovVector size = skrov_level_object_get_size(object);
        skrov_godot_put_vector(scene, "position", (SkrovVector){-size.x / 2, -size.y / 2});
        skrov_godot_put_vector(
            scene, "scale",
            (SkrovVector){size.x / (float)sprite->width, size.y / (float)sprite->height});
    } else {
        SkrovPoint corner = {-sprite->width / 2, -sprite->height / 2};
        skrov_godot_put_vector(scene, "position", (SkrovVector){(float)corner.x, (float)corner.y});
    }
}

static void put_object(const SkrovGodotScene *scene, guint index, guint texture,
                       const GPtrArray *names)
{
    const SkrovSettings *settings = scene->source->level->settings;
    const SkrovLevelObject *object = skrov_settings_get_object(settings, index);
    const char *name = names->pdata[index];
    skrov_godot_put_node(scene, name, "Area2D", "Objects");
    skrov_godot_put_vector(scene, "position", object->physics.position);
    (void)fprintf(scene->file, SKROV_GODOT_AREA_PROPERTIES "%s", scene->dialect->begin_data);
    put_properties(scene, skrov_object_list_properties(settings, index));
    if (object->behaviour.role == SKROV_ROLE_SWITCH)
        put_links(scene, object, names);
    if (object->physics.path) {
        begin_metadata(scene, "path");
        (void)fprintf(scene->file, "NodePath(\"../../Paths/%s\"", name);
        end_metadata(scene, ")");
    }
    if (object->fields)
        put_own_fields(scene, object);
    (void)fputs(scene->dialect->end_data, scene->file);

    g_autofree char *parent = g_strconcat("Objects/", name, NULL);
    put_sprite(scene, object, texture, parent);
    skrov_godot_put_pieces(
        scene, skrov_object_split(&object->physics, scene->source->export->request->tolerance),
        parent);
}

static void put_paths(const SkrovGodotScene *scene, const GPtrArray *names)
{
    const SkrovGodotDialect *dialect = scene->dialect;
    skrov_godot_put_node(scene, "Paths", "Node2D", ".");
    for (guint i = 0; i < names->len; i++) {
        const SkrovPath *path =
            skrov_settings_get_object(scene->source->level->settings, i)->physics.path;
        if (!path)
            continue;
        skrov_godot_put_node(scene, names->pdata[i], "Path2D", "Paths");
        (void)fprintf(scene->file, "curve = SubResource(%s%u%s)\n%s", dialect->quote, i + 1,
                      dialect->quote, dialect->begin_data);
        put_properties(scene, skrov_path_list_properties(path));
        (void)fputs(dialect->end_data, scene->file);
    }
}

bool skrov_godot_put_objects(const SkrovGodotScene *scene, GPtrArray *sprites, guint first_texture,
                             GError **error)
{
    const SkrovSettings *settings = scene->source->level->settings;
    g_autoptr(GPtrArray) names = name_nodes(settings);
    if (names->len > 0)
        skrov_godot_put_node(scene, "Objects", "Node2D", ".");
    for (guint i = 0, sprite = 0; i < names->len; i++) {
        g_ptr_array_find(sprites, skrov_settings_get_object(settings, i)->sprite, &sprite);
        put_object(scene, i, first_texture + sprite, names);
        if (!skrov_progress_check(scene->source->export->progress, error))
            return false;
    }
    if (skrov_count_paths(settings) > 0)
        put_paths(scene, names);
    return true;
}
