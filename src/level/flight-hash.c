#include "flight-hash.h"

#include "base/hash.h"

static uint64_t mix_fields(uint64_t hash, const SkrovField *fields, gconstpointer record)
{
    for (const SkrovField *field = fields; field->key; field++)
        hash = skrov_hash_mix(hash, (uint64_t)(int64_t)(skrov_field_get(field, record) * 1e9));
    return hash;
}

static uint64_t mix_body(uint64_t hash, const SkrovHull *hull, SkrovBody body)
{
    const SkrovPoint *points = skrov_hull_get_points(hull);
    hash = skrov_hash_mix(hash, skrov_hull_get_size(hull).y);
    for (size_t i = 0; i < skrov_hull_get_count(hull); i++)
        hash = skrov_hash_mix(skrov_hash_mix(hash, (uint32_t)points[i].x), (uint32_t)points[i].y);
    return body.shape == SKROV_SHAPE_BOX ? mix_fields(hash, skrov_box_fields, &body) : hash;
}

static uint64_t mix_kinds(uint64_t hash, const SkrovLevel *level)
{
    const SkrovGame *game = skrov_level_get_game(level);
    for (size_t i = 0; i < skrov_level_get_tile_count(level); i++) {
        for (int32_t y = 0; y < level->tiles[i]->size.y; y++) {
            for (SkrovKind kind = 0; kind < game->kind_count; kind++)
                hash = skrov_hash_mix(hash, skrov_tile_match_kind(level->tiles[i], game, kind, y));
        }
    }
    return hash;
}

char *skrov_level_dup_flight_hash(const SkrovLevel *level)
{
    uint64_t hash = skrov_hash_mix(
        skrov_hash_mix(skrov_hash_mix(skrov_hash_mix(0, level->width), level->height),
                       level->spawn.x),
        level->spawn.y);
    for (size_t i = 0; i < skrov_level_get_tile_count(level); i++) {
        const SkrovTerrainTile *cells = &level->tiles[i]->cells;
        hash = skrov_hash_mix(hash, i);
        for (size_t y = 0; cells->solid_blocks && y < SKROV_TILE_SIZE; y++)
            hash =
                skrov_hash_mix(skrov_hash_mix(skrov_hash_mix(skrov_hash_mix(hash, cells->solid[y]),
                                                             cells->harmful[y]),
                                              cells->pad[y]),
                               cells->goal[y]);
    }
    const SkrovSettings *settings = level->settings;
    hash = mix_body(hash, settings->ship->hull, settings->ship_body);
    hash = mix_fields(skrov_hash_mix(hash, settings->rules.steering),
                      skrov_preset_get_fields(settings->preset), &settings->rules);
    if (skrov_settings_have_materials(settings))
        hash = mix_kinds(skrov_hash_mix(hash, settings->game->material_hash), level);
    for (guint i = 0; i < settings->objects->len; i++) {
        const SkrovObject *object = &skrov_settings_get_object(settings, i)->physics;
        hash = mix_fields(skrov_hash_mix(hash, object->repel), skrov_object_fields, object);
        hash = mix_body(hash, object->hull, object->body);
    }
    return g_strdup_printf("%016" G_GINT64_MODIFIER "x", hash);
}
