#include "objects.h"

#include "base/json.h"

#include <math.h>

static void clear_property(gpointer data)
{
    SkrovProperty *property = data;
    g_free(property->name);
    g_free(property->value);
}

static GArray *new_properties(void)
{
    GArray *properties = g_array_new(FALSE, FALSE, sizeof(SkrovProperty));
    g_array_set_clear_func(properties, clear_property);
    return properties;
}

/* Does nothing without a value. */
static void add(GArray *properties, const char *name, SkrovPropertyType type, const char *value)
{
    if (value)
        g_array_append_vals(properties, &(SkrovProperty){g_strdup(name), type, g_strdup(value)}, 1);
}

static void add_flag(GArray *properties, const char *name, bool value)
{
    add(properties, name, SKROV_PROPERTY_FLAG, value ? "true" : "false");
}

static void add_field(GArray *properties, const char *name, const SkrovField *field,
                      gconstpointer record)
{
    add(properties, name,
        field->type == SKROV_FIELD_INTEGER ? SKROV_PROPERTY_INTEGER : SKROV_PROPERTY_FLOAT,
        skrov_decimal(skrov_field_get(field, record)).text);
}

void skrov_properties_add_fields(GArray *properties, const char *prefix, const SkrovField *fields,
                                 gconstpointer record)
{
    for (const SkrovField *field = fields; field->key; field++) {
        g_autofree char *name = g_strconcat(prefix, field->key, NULL);
        add_field(properties, name, field, record);
    }
}

/* From 1. */
static guint number_checkpoint(const SkrovSettings *settings, guint index)
{
    guint number = 0;
    for (guint i = 0; i <= index; i++)
        number += skrov_settings_get_object(settings, i)->behaviour.role == SKROV_ROLE_CHECKPOINT;
    return number;
}

static bool is_only_for_hazards(const SkrovField *field)
{
    return field->offset == offsetof(SkrovObject, health) ||
           field->offset == offsetof(SkrovObject, damage_to_ship) ||
           field->offset == offsetof(SkrovObject, damage_taken);
}

GArray *skrov_object_list_properties(const SkrovSettings *settings, guint index)
{
    const SkrovLevelObject *object = skrov_settings_get_object(settings, index);
    const SkrovBehaviour *behaviour = &object->behaviour;
    SkrovRole role = behaviour->role;
    GArray *properties = new_properties();
    add(properties, "id", SKROV_PROPERTY_TEXT, object->id);
    add(properties, "role", SKROV_PROPERTY_TEXT, skrov_roles[role].name);
    add(properties, "type", SKROV_PROPERTY_TEXT, object->type);
    for (const SkrovField *field = skrov_object_fields; field->key; field++) {
        if (!field->is_position && (role == SKROV_ROLE_HAZARD || !is_only_for_hazards(field)))
            add_field(properties, field->key, field, &object->physics);
    }
    if (role == SKROV_ROLE_HAZARD) {
        add_flag(properties, "repel", object->physics.repel);
    } else if (role == SKROV_ROLE_PICKUP) {
        add_flag(properties, "required", behaviour->required);
    } else if (role == SKROV_ROLE_CHECKPOINT) {
        add(properties, "number", SKROV_PROPERTY_INTEGER,
            skrov_decimal(number_checkpoint(settings, index)).text);
        add_flag(properties, "finish", behaviour->finish);
    }
    skrov_properties_add_fields(properties, "", skrov_roles[role].fields, behaviour);
    return properties;
}

static void add_own_field(JsonObject *fields, const char *name, JsonNode *value,
                          gpointer properties)
{
    GType type = json_node_get_value_type(value);
    double number = 0;
    if (type == G_TYPE_STRING) {
        add(properties, name, SKROV_PROPERTY_TEXT, json_node_get_string(value));
    } else if (type == G_TYPE_BOOLEAN) {
        add_flag(properties, name, json_node_get_boolean(value));
    } else if (skrov_json_get_number(value, &number)) {
        bool is_integer = number == trunc(number) && fabs(number) <= INT32_MAX;
        add(properties, name, is_integer ? SKROV_PROPERTY_INTEGER : SKROV_PROPERTY_FLOAT,
            skrov_decimal(number).text);
    }
}

GArray *skrov_object_list_own_fields(const SkrovLevelObject *object)
{
    GArray *properties = new_properties();
    g_autoptr(JsonNode) fields =
        object->fields ? skrov_json_parse(object->fields, NULL, NULL) : NULL;
    if (fields)
        json_object_foreach_member(json_node_get_object(fields), add_own_field, properties);
    return properties;
}

GArray *skrov_path_list_properties(const SkrovPath *path)
{
    GArray *properties = new_properties();
    skrov_properties_add_fields(properties, "", skrov_path_fields, path);
    add(properties, "repeat", SKROV_PROPERTY_TEXT, path->loops ? "loop" : "return");
    return properties;
}

GArray *skrov_object_list_doors(const SkrovSettings *settings, const SkrovLevelObject *object)
{
    GArray *doors = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; object->opens && i < settings->objects->len; i++) {
        if (skrov_level_object_opens(object, skrov_settings_get_object(settings, i)))
            g_array_append_val(doors, i);
    }
    return doors;
}

bool skrov_object_fills_body(const SkrovLevelObject *object)
{
    return skrov_level_object_get_picture(object) != SKROV_ROLE_HAZARD &&
           object->physics.body.shape == SKROV_SHAPE_BOX;
}

guint skrov_count_paths(const SkrovSettings *settings)
{
    guint count = 0;
    for (guint i = 0; i < settings->objects->len; i++)
        count += skrov_settings_get_object(settings, i)->physics.path != NULL;
    return count;
}

void skrov_put_path_points(FILE *file, const SkrovPath *path, SkrovVector origin)
{
    for (size_t i = 0; i < path->count; i++)
        (void)fprintf(file, "%s%s,%s", i > 0 ? " " : "",
                      skrov_float_decimal(path->points[i].x - origin.x).text,
                      skrov_float_decimal(path->points[i].y - origin.y).text);
}

static bool has_door(const SkrovSettings *settings, const GArray *doors, const char *id)
{
    for (guint i = 0; i < doors->len; i++) {
        if (g_str_equal(skrov_settings_get_object(settings, g_array_index(doors, guint, i))->id,
                        id))
            return true;
    }
    return false;
}

void skrov_export_warn_of_links(const SkrovExportLevel *level)
{
    const SkrovSettings *settings = level->level->settings;
    for (guint i = 0; i < settings->objects->len; i++) {
        const SkrovLevelObject *object = skrov_settings_get_object(settings, i);
        if (object->behaviour.role != SKROV_ROLE_SWITCH || !object->opens)
            continue;
        g_autoptr(GArray) doors = skrov_object_list_doors(settings, object);
        g_autofree char *name = skrov_settings_dup_object_name(settings, i);
        for (guint link = 0; link < object->opens->len; link++) {
            const char *id = object->opens->pdata[link];
            if (!has_door(settings, doors, id))
                skrov_export_warn(level->export,
                                  _("%s: the switch “%s” names “%s”, which is no door, so that "
                                    "link leads nowhere"),
                                  level->label, name, id);
        }
    }
}
