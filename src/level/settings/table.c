#include "table.h"

#include "base/hash.h"

const SkrovSettingsKey *const skrov_settings_keys[] = {
    &skrov_key_game,      &skrov_key_title,   &skrov_key_ship,   &skrov_key_rules,
    &skrov_key_ship_body, &skrov_key_start,   &skrov_key_look,   &skrov_key_decor,
    &skrov_key_medals,    &skrov_key_objects, &skrov_key_shapes, NULL};

bool skrov_settings_read_keys(SkrovSettings *settings, const SkrovJsonScope *root,
                              const SkrovNamedFiles *files)
{
    for (const SkrovSettingsKey *const *row = skrov_settings_keys; *row; row++) {
        const SkrovSettingsKey *key = *row;
        if (files->version < key->since)
            continue;
        g_autoptr(JsonNode) value = key->read ? skrov_scope_take(root, key->name) : NULL;
        g_autoptr(GError) error = NULL;
        SkrovJsonScope scope = *root;
        scope.error = &error;
        if (!key->read || (key->is_lenient && !value) ||
            key->read((SkrovKeyReading){&scope, key->name, value, files}, settings))
            continue;
        if (error || !key->is_lenient) {
            g_propagate_error(root->error, g_steal_pointer(&error));
            return false;
        }
        json_object_set_member(root->json, key->name, g_steal_pointer(&value));
    }
    settings->unknown = skrov_scope_take_rest(root);
    return true;
}

void skrov_settings_write_keys(const SkrovSettings *settings, JsonObject *root,
                               const SkrovNamedFiles *files)
{
    g_autoptr(JsonObject) unknown = json_object_new();
    skrov_json_add_rest(unknown, settings->unknown);
    for (const SkrovSettingsKey *const *row = skrov_settings_keys; *row; row++) {
        JsonNode *value = (*row)->write ? (*row)->write(settings, files) : NULL;
        if (value)
            json_object_set_member(root, (*row)->name, value);
        if ((*row)->since && files->version >= (*row)->since)
            skrov_json_rename_outgrown(unknown, (*row)->name);
    }
    /* A look that made no sense is kept whole. */
    JsonNode *look = json_object_get_member(unknown, skrov_key_look.name);
    if (look && JSON_NODE_HOLDS_OBJECT(look))
        skrov_look_rename_outgrown(json_node_get_object(look), files);
    skrov_json_add_members(root, unknown);
}

SkrovSettingsChange skrov_settings_compare(const SkrovSettings *a, const SkrovSettings *b)
{
    SkrovSettingsChange change = g_strcmp0(a->unknown, b->unknown) ? SKROV_SETTINGS_DETAILS : 0;
    for (const SkrovSettingsKey *const *row = skrov_settings_keys; a != b && *row; row++) {
        size_t unknown = (*row)->unknown;
        change |= (*row)->equal(a, b) ? 0 : (*row)->change;
        if (unknown && g_strcmp0(G_STRUCT_MEMBER(char *, a, unknown),
                                 G_STRUCT_MEMBER(char *, b, unknown)) != 0)
            change |= SKROV_SETTINGS_DETAILS;
    }
    return change;
}

static uint64_t hash_terrain(const SkrovLevel *level)
{
    const int32_t outline[] = {level->width, level->height, level->spawn.x, level->spawn.y};
    uint64_t hash = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(outline); i++)
        hash = skrov_hash_mix(hash, outline[i]);
    for (size_t i = 0; i < skrov_level_get_tile_count(level); i++) {
        const SkrovTerrainTile *cells = &level->tiles[i]->cells;
        hash = skrov_hash_mix(hash, i);
        for (size_t y = 0; cells->solid_blocks && y < SKROV_TILE_SIZE; y++) {
            hash = skrov_hash_mix(skrov_hash_mix(hash, cells->solid[y]), cells->harmful[y]);
            hash = skrov_hash_mix(skrov_hash_mix(hash, cells->pad[y]), cells->goal[y]);
        }
    }
    return hash;
}

char *skrov_level_dup_flight_hash(const SkrovLevel *level)
{
    uint64_t hash = hash_terrain(level);
    for (const SkrovSettingsKey *const *row = skrov_settings_keys; *row; row++)
        hash = (*row)->hash ? (*row)->hash(hash, level) : hash;
    return g_strdup_printf("%016" G_GINT64_MODIFIER "x", hash);
}
