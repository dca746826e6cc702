#include "level-encoding.h"

#include "level-data.h"

#include "runs.h"

static void add_words(GByteArray *data, gconstpointer words, size_t size)
{
    for (size_t i = 0; i < size; i += sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, (const uint8_t *)words + i, sizeof word);
        g_byte_array_append(data, (const uint8_t *)&(uint32_t){GUINT32_TO_LE(word)}, sizeof word);
    }
}

static SkrovWebBehaviour pack_behaviour(const SkrovBehaviour *own)
{
    return (SkrovWebBehaviour){own->role,
                               own->score,
                               own->fuel,
                               own->shield,
                               own->max_speed,
                               own->required,
                               own->finish,
                               own->number,
                               own->ticks,
                               (uint32_t)own->channels,
                               (uint32_t)(own->channels >> 32),
                               own->open,
                               own->shut,
                               own->phase};
}

static void add_object(GByteArray *data, const SkrovScene *scene, size_t index, GPtrArray *sprites)
{
    const SkrovObject *physics = &scene->objects[index];
    const SkrovPath *path = physics->path;
    SkrovWebObject packed = {0,
                             physics->body,
                             physics->position,
                             physics->velocity,
                             physics->spin,
                             physics->health,
                             physics->damage_to_ship,
                             physics->damage_taken,
                             physics->repel,
                             pack_behaviour(&scene->behaviours[index])};
    if (path)
        packed.path = (SkrovWebPath){(uint32_t)path->count, path->speed, path->pause, path->loops};
    g_ptr_array_find(sprites, skrov_settings_get_object(scene->level->settings, index)->sprite,
                     &packed.sprite);
    add_words(data, &packed, sizeof packed);
}

static void add_sprite(GByteArray *data, const SkrovSprite *sprite)
{
    add_words(data, &(SkrovPoint){sprite->width, sprite->height}, sizeof(SkrovPoint));
    for (int32_t i = 0; i < sprite->width * sprite->height; i++)
        g_byte_array_append(
            data,
            &(uint8_t){skrov_hull_is_opaque(sprite->hull, i % sprite->width, i / sprite->width)
                           ? UINT8_MAX
                           : 0},
            1);
}

static uint8_t get_cell(const SkrovLevel *level, int32_t x, int32_t y)
{
    return skrov_level_get_cell(level, x, y) & ~SKROV_CELL_SPAWN;
}

static uint8_t get_kind(const SkrovLevel *level, int32_t x, int32_t y)
{
    return (uint8_t)skrov_level_get_kind(level, x, y);
}

static void add_end(GByteArray *ends, int32_t end, int32_t suggested)
{
    if (ABS(end - suggested) <= INT8_MAX)
        g_byte_array_append(ends, &(uint8_t){(uint8_t)(end - suggested)}, 1);
    else
        g_byte_array_append(ends, (uint8_t[]){(uint8_t)SKROV_FAR_END, end & 0xFF, end >> 8}, 3);
}

void skrov_runs_encode(GByteArray *data, const uint8_t *pixels, SkrovPoint size)
{
    g_autoptr(GByteArray) values = g_byte_array_new();
    g_autoptr(GByteArray) ends = g_byte_array_new();
    g_autofree uint16_t *ends_above = g_new(uint16_t, size.x);
    SkrovRowAbove above = {size.x, .ends = ends_above};
    for (int32_t y = 0; y < size.y; y++, pixels += size.x) {
        for (int32_t x = 0, end = 1; x < size.x; x = end++) {
            while (end < size.x && pixels[end] == pixels[x])
                end++;
            g_byte_array_append(values, &pixels[x], 1);
            add_end(ends, end, skrov_row_above_suggest_end(&above, x, pixels[x]));
        }
        skrov_row_above_set(&above, pixels);
    }
    add_words(data, &(uint32_t){values->len}, sizeof(uint32_t));
    g_byte_array_append(data, values->data, values->len);
    g_byte_array_append(data, ends->data, ends->len);
}

static void add_pixels(GByteArray *data, const SkrovLevel *level,
                       uint8_t (*get)(const SkrovLevel *level, int32_t x, int32_t y))
{
    g_autofree uint8_t *pixels = g_malloc_n(level->height, level->width);
    for (int32_t y = 0; y < level->height; y++) {
        for (int32_t x = 0; x < level->width; x++)
            pixels[(size_t)y * level->width + x] = get(level, x, y);
    }
    skrov_runs_encode(data, pixels, skrov_level_get_size(level));
}

static GArray *list_points(const SkrovScene *scene)
{
    GArray *points = g_array_new(FALSE, FALSE, sizeof(SkrovVector));
    for (size_t i = 0; i < scene->object_count; i++) {
        const SkrovPath *path = scene->objects[i].path;
        if (path)
            g_array_append_vals(points, path->points, (guint)path->count);
    }
    return points;
}

GBytes *skrov_scene_encode_for_web(const SkrovScene *scene)
{
    const SkrovLevel *level = scene->level;
    g_autoptr(GArray) points = list_points(scene);
    const SkrovSettings *settings = level->settings;
    g_autoptr(GPtrArray) sprites = skrov_settings_list_sprites(settings);
    g_autoptr(GByteArray) data = g_byte_array_new();
    SkrovWebHeader header = {skrov_level_get_size(level),
                             skrov_level_choose_spawn(level),
                             settings->rules,
                             settings->ship_body,

                             settings->objects->len,
                             points->len,
                             skrov_settings_have_materials(settings) ? settings->game->kind_count
                                                                     : 0,
                             sprites->len};
    add_words(data, &header, sizeof header);
    for (guint i = 0; i < settings->objects->len; i++)
        add_object(data, scene, i, sprites);
    add_words(data, points->data, points->len * sizeof(SkrovVector));
    for (guint i = 0; i < header.material_count; i++) {
        SkrovMaterial material =
            skrov_material_resolve(settings->game->materials[i], &settings->rules);
        add_words(data, &material, sizeof material);
    }
    for (guint i = 0; i < sprites->len; i++)
        add_sprite(data, sprites->pdata[i]);
    add_pixels(data, level, get_cell);
    if (header.material_count > 0)
        add_pixels(data, level, get_kind);

    return g_byte_array_free_to_bytes(g_steal_pointer(&data));
}
