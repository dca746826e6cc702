#include "game-kinds.h"
#include "base/error.h"

#include <math.h>

static bool read_cell(const SkrovJsonScope *scope, SkrovCell *cell)
{
    static const struct {
        const char *key;
        SkrovCell cell;
    } flags[] = {
        {"solid", SKROV_CELL_SOLID},
        {"harmful", SKROV_CELL_HARMFUL},
        {"pad", SKROV_CELL_SOLID | SKROV_CELL_PAD},
        {"goal", SKROV_CELL_SOLID | SKROV_CELL_PAD | SKROV_CELL_GOAL},
        {"spawn", SKROV_CELL_SPAWN},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(flags); i++) {
        bool set = false;
        if (!skrov_scope_read_flag(scope, flags[i].key, &set))
            return false;
        *cell |= set ? flags[i].cell : 0;
    }
    return true;
}

static bool get_push(JsonArray *pair, guint index, float *push)
{
    double value = NAN;
    bool is_fit =
        skrov_json_get_number(json_array_get_element(pair, index), &value) && fabs(value) <= 1000;
    *push = is_fit ? (float)value : 0;
    return is_fit;
}

static bool read_material(const SkrovJsonScope *scope, SkrovMaterial *material)
{
    if (!skrov_scope_read_fields(scope, skrov_material_fields, material))
        return false;
    g_autoptr(JsonNode) push = skrov_scope_take(scope, "push");
    JsonArray *pair = push && JSON_NODE_HOLDS_ARRAY(push) ? json_node_get_array(push) : NULL;
    return !push ||
           (pair && json_array_get_length(pair) == 2 && get_push(pair, 0, &material->push.x) &&
            get_push(pair, 1, &material->push.y)) ||
           skrov_scope_refuse(scope, "push", _("must be two numbers, like [0, -0.02]"));
}

static bool get_range(JsonNode *node, uint8_t *first, uint8_t *last)
{
    double number = NAN;
    if (skrov_json_get_text(node))
        return skrov_parse_index_range(skrov_json_get_text(node), first, last);
    if (!skrov_json_get_number(node, &number) || number < 0 || number > UINT8_MAX ||
        number != trunc(number))
        return false;
    *first = *last = (uint8_t)number;
    return true;
}

static bool add_indices(const SkrovJsonScope *scope, JsonNode *node, SkrovGame *game)
{
    SkrovKind kind = game->kind_count;
    uint8_t first;
    uint8_t last;
    if (!get_range(node, &first, &last))
        return skrov_scope_refuse(
            scope, "index",
            _("must be a number from 0 to 255, a range like \"19-255\", or a list of them"));
    for (int32_t index = first; index <= last; index++) {
        SkrovKind owner = game->kind_of_index[index];
        if (owner != SKROV_NO_KIND && owner != kind)
            return skrov_scope_refuse(scope, "index", _("has %d, which belongs to “%s” already"),
                                      index, game->kinds[owner].id);
        game->kind_of_index[index] = (int16_t)kind;
    }
    if (game->kinds[kind].index < 0)
        game->kinds[kind].index = first;
    return true;
}

static bool read_indices(const SkrovJsonScope *scope, SkrovGame *game)
{
    g_autoptr(JsonNode) node = skrov_scope_take(scope, "index");
    JsonArray *list = node && JSON_NODE_HOLDS_ARRAY(node) ? json_node_get_array(node) : NULL;
    for (guint i = 0; list && i < json_array_get_length(list); i++) {
        if (!add_indices(scope, json_array_get_element(list, i), game))
            return false;
    }
    if (node && !list && !add_indices(scope, node, game))
        return false;
    bool has_index = game->kinds[game->kind_count].index >= 0;
    if (game->kind_count == 0)
        game->reading = has_index ? SKROV_READ_INDEX : SKROV_READ_COLOUR;
    return has_index == (game->reading == SKROV_READ_INDEX) ||
           skrov_scope_refuse(scope, "index", _("must be given for every kind or for none"));
}

/* Far round the colour circle from its neighbours. */
static SkrovPixel invent_colour(SkrovKind kind)
{
    double hue = kind * 2.39996;
    return kind == SKROV_KIND_AIR ? SKROV_SKY
                                  : skrov_pixel_new((uint32_t)(140 + 90 * cos(hue)),
                                                    (uint32_t)(140 + 90 * cos(hue + 2.1)),
                                                    (uint32_t)(140 + 90 * cos(hue + 4.2)), 0xFF);
}

static bool read_colour(const SkrovJsonScope *scope, SkrovGame *game)
{
    g_autoptr(JsonNode) american = skrov_scope_take(scope, "color");
    g_autoptr(JsonNode) node = skrov_scope_take(scope, "colour");
    const char *text = skrov_json_get_text(node ? node : american);
    SkrovPixel *colour = &game->kinds[game->kind_count].colour;
    *colour = invent_colour(game->kind_count);
    bool needed = node || american || game->reading == SKROV_READ_COLOUR;
    if (needed && !(text && skrov_pixel_parse(text, colour)))
        return skrov_scope_refuse(
            scope, "colour",
            _("must be six hexadecimal digits in quotes, like \"FF8800\", or \"transparent\""));
    for (SkrovKind kind = 0; game->reading == SKROV_READ_COLOUR && kind < game->kind_count;
         kind++) {
        if (game->kinds[kind].colour == *colour)
            return skrov_scope_refuse(scope, "colour", _("is that of “%s” already"),
                                      game->kinds[kind].id);
    }
    return true;
}

static bool read_kind(const SkrovJsonScope *scope, SkrovGame *game)
{
    static const char *const known[] = {
        "label",  "colour",   "index",  "solid",   "harmful", "pad",    "goal", "spawn", "drag",
        "bounce", "friction", "damage", "gravity", "refuel",  "repair", "push", NULL};
    g_autofree char *id = NULL;
    g_autofree char *label = NULL;
    if (!skrov_scope_read_text(scope, "id", &id) || !skrov_scope_read_text(scope, "label", &label))
        return false;
    if (!id)
        return skrov_scope_refuse(scope, "id", _("must be given"));
    if (skrov_game_find_kind(game, id) != SKROV_NO_KIND)
        return skrov_scope_refuse(scope, "id", _("is “%s”, which an earlier kind has"), id);

    SkrovKindInfo *info = &game->kinds[game->kind_count];
    g_autofree char *shown = skrov_printable(label ? label : id);
    *info = (SkrovKindInfo){skrov_game_keep(game, id), skrov_game_keep(game, shown), .index = -1};
    if (!read_cell(scope, &info->cell) ||
        !read_material(scope, &game->materials[game->kind_count]) || !read_indices(scope, game) ||
        !read_colour(scope, game) || !skrov_scope_check_spelling(scope, known))
        return false;
    game->kind_count++;
    return true;
}

bool skrov_scope_read_kinds(const SkrovJsonScope *root, SkrovGame *game)
{
    g_autoptr(JsonNode) node = skrov_scope_take(root, "kinds");
    JsonArray *list = node && JSON_NODE_HOLDS_ARRAY(node) ? json_node_get_array(node) : NULL;
    if (!list || json_array_get_length(list) == 0 || json_array_get_length(list) > SKROV_MAX_KINDS)
        return skrov_scope_refuse(root, "kinds",
                                  _("must be a list of 1 to 256 kinds, in square brackets"));
    for (guint i = 0; i < json_array_get_length(list); i++) {
        g_autofree char *name = g_strdup_printf("kinds[%u]", i);
        g_autofree char *prefix = g_strconcat(name, ".", NULL);
        SkrovJsonScope scope;
        if (!skrov_scope_enter(root, name, json_array_get_element(list, i), prefix, &scope) ||
            !read_kind(&scope, game))
            return false;
    }
    g_autofree char *other = NULL;
    if (!skrov_scope_read_text(root, "other", &other))
        return false;
    game->other = other ? skrov_game_find_kind(game, other) : SKROV_KIND_AIR;
    return game->other != SKROV_NO_KIND ||
           skrov_scope_refuse(root, "other", _("is “%s”, but no kind has that id"), other);
}

bool skrov_parse_index_range(const char *text, uint8_t *first, uint8_t *last)
{
    g_auto(GStrv) ends = g_strsplit(text, "-", 2);
    guint64 from = 0;
    guint64 to = 0;
    if (!ends[0] ||
        !g_ascii_string_to_unsigned(g_strstrip(ends[0]), 10, 0, UINT8_MAX, &from, NULL) ||
        !g_ascii_string_to_unsigned(g_strstrip(ends[ends[1] != NULL]), 10, from, UINT8_MAX, &to,
                                    NULL))
        return false;
    *first = (uint8_t)from;
    *last = (uint8_t)to;
    return true;
}
