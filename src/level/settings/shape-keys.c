#include "shape-keys.h"

#include "level/shapes/layers.h"

#include <math.h>

static const char *const type_names[] = {"area", "tunnel", "pad", NULL};
static const char *const fill_names[] = {"all", "air", "rock", NULL};

SkrovKeyNames skrov_shape_names(SkrovShapeType type)
{
    static const char *const of_pads[] = {"type",  "kind",  "fills",     "at",
                                          "width", "spawn", "base_kind", NULL};
    static const char *const of_others[] = {"type",   "kind",  "fills", "points",
                                            "smooth", "grain", NULL};
    return (SkrovKeyNames){type == SKROV_SHAPE_TYPE_PAD ? of_pads : of_others,
                           skrov_shape_type_get_fields(type)};
}

/* ---- Reading ---- */

/* Other programs write fractions, which are rounded to whole pixels. */
static bool get_pixels(JsonNode *node, int32_t min, int32_t max, int32_t *pixels)
{
    double value = NAN;
    if (!node || !skrov_json_get_number(node, &value) || !(value >= min && value <= max))
        return false;
    *pixels = (int32_t)floor(value + 0.5);
    return true;
}

static bool get_point(JsonNode *node, bool has_width, SkrovShapePoint *point)
{
    const int32_t far = SKROV_FARTHEST_SHAPE_POINT;
    JsonArray *list = node && JSON_NODE_HOLDS_ARRAY(node) ? json_node_get_array(node) : NULL;
    return list && json_array_get_length(list) == (has_width ? 3 : 2) &&
           get_pixels(json_array_get_element(list, 0), -far, far, &point->x) &&
           get_pixels(json_array_get_element(list, 1), -far, far, &point->y) &&
           (!has_width ||
            get_pixels(json_array_get_element(list, 2), 1, SKROV_MAX_SHAPE_WIDTH, &point->width));
}

static bool refuse_point(const SkrovJsonScope *scope, const char *key, bool has_width)
{
    return has_width
               ? skrov_scope_refuse(
                     scope, key,
                     _("must be [x, y, width], with x and y within ±%d and a width from 1 to %d"),
                     SKROV_FARTHEST_SHAPE_POINT, SKROV_MAX_SHAPE_WIDTH)
               : skrov_scope_refuse(scope, key, _("must be [x, y], with both within ±%d"),
                                    SKROV_FARTHEST_SHAPE_POINT);
}

static bool read_outline(const SkrovJsonScope *scope, SkrovLevelShape *shape,
                         SkrovShapePoint *points)
{
    g_autoptr(JsonNode) node = skrov_scope_take(scope, "points");
    JsonArray *list = node && JSON_NODE_HOLDS_ARRAY(node) ? json_node_get_array(node) : NULL;
    size_t fewest = skrov_shape_type_get_fewest_points(shape->type);
    shape->count = list ? json_array_get_length(list) : 0;
    if (shape->count < fewest || shape->count > SKROV_MAX_SHAPE_POINTS)
        return skrov_scope_refuse(scope, "points", _("must be a list of %d to %d points"),
                                  (int)fewest, SKROV_MAX_SHAPE_POINTS);
    bool has_width = shape->type == SKROV_SHAPE_TYPE_TUNNEL;
    for (guint i = 0; i < shape->count; i++) {
        if (get_point(json_array_get_element(list, i), has_width, &points[i]))
            continue;
        g_autofree char *key = g_strdup_printf("points[%u]", i);
        return refuse_point(scope, key, has_width);
    }
    g_autoptr(JsonNode) grain = skrov_scope_take(scope, "grain");
    if (grain &&
        !skrov_json_get_point(grain, -SKROV_FARTHEST_GRAIN, SKROV_FARTHEST_GRAIN, &shape->grain))
        return skrov_scope_refuse(scope, "grain", _("must be [x, y], with both within ±%d"),
                                  SKROV_FARTHEST_GRAIN);
    return skrov_scope_read_flag(scope, "smooth", &shape->smooth);
}

static bool read_pad(const SkrovJsonScope *scope, SkrovLevelShape *shape, SkrovShapePoint *top)
{
    g_autoptr(JsonNode) at = skrov_scope_take(scope, "at");
    g_autoptr(JsonNode) width = skrov_scope_take(scope, "width");
    shape->count = 1;
    if (!get_point(at, false, top))
        return refuse_point(scope, "at", false);
    if (!get_pixels(width, 1, SKROV_MAX_SHAPE_WIDTH, &top->width))
        return skrov_scope_refuse(scope, "width", _("must be a number from %.0f to %.0f"), 1.0,
                                  (double)SKROV_MAX_SHAPE_WIDTH);
    return skrov_scope_read_flag(scope, "spawn", &shape->spawn);
}

static bool refuse_choice(const SkrovJsonScope *scope, const char *key, const char *const *names)
{
    g_autofree char *list = g_strjoinv(", ", (char **)names);
    return skrov_scope_refuse(scope, key, _("must be one of: %s"), list);
}

static bool check_kind(const SkrovJsonScope *scope, const char *key, const char *id,
                       const SkrovLevel *level)
{
    if (!level)
        return id || skrov_scope_refuse(scope, key, _("must be some text, in quotes"));
    const SkrovGame *game = skrov_level_get_game(level);
    const char *ids[SKROV_MAX_KINDS + 1] = {0};
    size_t count = 0;
    for (SkrovKind kind = 0; kind < game->kind_count; kind++) {
        if (skrov_game_can_paint(game, level->form, kind) &&
            !(game->kinds[kind].cell & SKROV_CELL_SPAWN))
            ids[count++] = game->kinds[kind].id;
    }
    return (id && skrov_names_find(ids, id) >= 0) || refuse_choice(scope, key, ids);
}

static const SkrovLevelShape *read_shape(const SkrovJsonScope *scope, const SkrovLevel *level)
{
    SkrovShapePoint points[SKROV_MAX_SHAPE_POINTS] = {0};
    g_autofree char *kind = NULL;
    int32_t type = -1;
    int32_t fills = SKROV_FILLS_ALL;
    if (!skrov_scope_read_choice(scope, "type", type_names, &type) ||
        (type < 0 && !refuse_choice(scope, "type", type_names)) ||
        !skrov_scope_read_text(scope, "kind", &kind) ||
        !check_kind(scope, "kind", kind && *g_strstrip(kind) ? kind : NULL, level) ||
        !skrov_scope_read_choice(scope, "fills", fill_names, &fills))
        return NULL;
    SkrovLevelShape shape = {type, kind, points, .fills = fills};
    if (!(type == SKROV_SHAPE_TYPE_PAD ? read_pad : read_outline)(scope, &shape, points) ||
        !skrov_scope_read_fields(scope, skrov_shape_type_get_fields(type), &shape))
        return NULL;
    g_autofree char *base = NULL;
    if (type == SKROV_SHAPE_TYPE_PAD && (!skrov_scope_read_text(scope, "base_kind", &base) ||
                                         (base && !check_kind(scope, "base_kind", base, level))))
        return NULL;
    shape.base_kind = base;
    g_autoptr(GRefString) unknown = skrov_scope_take_rest(scope);
    shape.unknown = unknown;
    return skrov_shape_new(&shape);
}

GPtrArray *skrov_shapes_read(const SkrovJsonScope *scope, JsonNode *list,
                             const SkrovLevel *level_or_null)
{
    if (!list || !JSON_NODE_HOLDS_ARRAY(list)) {
        skrov_scope_refuse(scope, "shapes", _("must be a list, in square brackets"));
        return NULL;
    }
    g_autoptr(GPtrArray) shapes = skrov_shapes_new();
    for (guint i = 0; i < json_array_get_length(json_node_get_array(list)); i++) {
        g_autofree char *name = g_strdup_printf("shapes[%u]", i);
        g_autofree char *prefix = g_strconcat(name, ".", NULL);
        JsonNode *item = json_array_get_element(json_node_get_array(list), i);
        SkrovJsonScope inner;
        const SkrovLevelShape *shape = skrov_scope_enter(scope, name, item, prefix, &inner)
                                           ? read_shape(&inner, level_or_null)
                                           : NULL;
        if (!shape)
            return NULL;
        int32_t carrier = shape->spawn ? skrov_shapes_find_spawn(shapes) : -1;
        skrov_shapes_add(shapes, shape);
        if (carrier >= 0) {
            skrov_scope_refuse(&inner, "spawn",
                               _("must be left out, since shapes[%d] carries the spawn already"),
                               carrier);
            return NULL;
        }
        if (!skrov_shapes_check_limits(shapes, scope->path, scope->error))
            return NULL;
    }
    return g_steal_pointer(&shapes);
}

/* A kind that the game has lost must not keep the level from opening. */
static bool read_shapes(SkrovKeyReading reading, SkrovSettings *settings)
{
    g_autoptr(GPtrArray) shapes =
        reading.value ? skrov_shapes_read(reading.outer, reading.value, NULL) : skrov_shapes_new();
    if (shapes)
        skrov_settings_set_shapes(settings, shapes, NULL);
    return shapes != NULL;
}

/* ---- Writing ---- */

static void add_outline(JsonObject *json, const SkrovLevelShape *shape)
{
    JsonArray *points = json_array_sized_new(shape->count);
    for (size_t i = 0; i < shape->count; i++) {
        JsonArray *point = skrov_json_new_point(skrov_shape_get_point(shape, i));
        if (shape->type == SKROV_SHAPE_TYPE_TUNNEL)
            json_array_add_int_element(point, shape->points[i].width);
        json_array_add_array_element(points, point);
    }
    json_object_set_array_member(json, "points", points);
    if (shape->smooth)
        json_object_set_boolean_member(json, "smooth", TRUE);
}

static void add_pad(JsonObject *json, const SkrovLevelShape *shape)
{
    json_object_set_array_member(json, "at", skrov_json_new_point(skrov_shape_get_point(shape, 0)));
    json_object_set_int_member(json, "width", shape->points[0].width);
    if (shape->spawn)
        json_object_set_boolean_member(json, "spawn", TRUE);
    if (shape->base_kind)
        json_object_set_string_member(json, "base_kind", shape->base_kind);
}

JsonArray *skrov_shapes_to_json(const GPtrArray *shapes)
{
    static const SkrovLevelShape usual = {.thickness = SKROV_PAD_THICKNESS};
    JsonArray *list = json_array_sized_new(shapes->len);
    for (guint i = 0; i < shapes->len; i++) {
        const SkrovLevelShape *shape = skrov_shapes_get(shapes, i);
        JsonObject *json = json_object_new();
        json_object_set_string_member(json, "type", type_names[shape->type]);
        json_object_set_string_member(json, "kind", shape->kind);
        (shape->type == SKROV_SHAPE_TYPE_PAD ? add_pad : add_outline)(json, shape);
        skrov_json_add_fields(json, skrov_shape_type_get_fields(shape->type), shape, &usual);
        if (shape->grain.x || shape->grain.y)
            json_object_set_array_member(json, "grain", skrov_json_new_point(shape->grain));
        if (shape->fills)
            json_object_set_string_member(json, "fills", fill_names[shape->fills]);
        skrov_json_add_rest(json, shape->unknown);
        json_array_add_object_element(list, json);
    }
    return list;
}

static JsonNode *write_shapes(const SkrovSettings *settings, const SkrovNamedFiles *files)
{
    g_autoptr(JsonArray) list = skrov_shapes_to_json(settings->shapes);
    return settings->shapes->len > 0 ? json_node_init_array(json_node_alloc(), list) : NULL;
}

static bool shapes_equal(const SkrovSettings *a, const SkrovSettings *b)
{
    return skrov_shapes_equal(a->shapes, b->shapes) && skrov_layers_equal(a->layers, b->layers);
}

const SkrovSettingsKey skrov_key_shapes = {
    .name = "shapes",
    .change = SKROV_SETTINGS_SHAPES,
    .since = 3,
    .read = read_shapes,
    .write = write_shapes,
    .equal = shapes_equal,
};
