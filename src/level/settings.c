#include "settings.h"

static char *share(char *unknown)
{
    return unknown ? g_ref_string_acquire(unknown) : NULL;
}

static void clear_object(gpointer data)
{
    SkrovLevelObject *object = data;
    skrov_sprite_unref(object->sprite);
    g_clear_pointer(&object->unknown, g_ref_string_release);
    g_clear_pointer(&object->unknown_in_body, g_ref_string_release);
}

static void clear_settings(gpointer data)
{
    SkrovSettings *settings = data;
    skrov_sprite_unref(settings->ship);
    g_array_unref(settings->objects);
    g_clear_pointer(&settings->unknown, g_ref_string_release);
    g_clear_pointer(&settings->unknown_in_rules, g_ref_string_release);
    g_clear_pointer(&settings->unknown_in_ship_body, g_ref_string_release);
}

static GArray *new_object_list(void)
{
    GArray *objects = g_array_new(FALSE, FALSE, sizeof(SkrovLevelObject));
    g_array_set_clear_func(objects, clear_object);
    return objects;
}

SkrovSettings *skrov_settings_new(void)
{
    SkrovSettings *settings = g_atomic_rc_box_new0(SkrovSettings);
    settings->ship = skrov_sprite_new_builtin(SKROV_DEFAULT_SHIP, SKROV_DEFAULT_SHIP);
    settings->objects = new_object_list();
    skrov_settings_set_preset(settings, SKROV_PRESET_SPACERACE);
    return settings;
}

SkrovSettings *skrov_settings_copy(const SkrovSettings *settings)
{
    SkrovSettings *copy = g_atomic_rc_box_dup(sizeof *settings, (SkrovSettings *)settings);
    skrov_sprite_ref(copy->ship);
    share(copy->unknown);
    share(copy->unknown_in_rules);
    share(copy->unknown_in_ship_body);
    copy->objects = new_object_list();
    for (size_t i = 0; i < settings->objects->len; i++)
        skrov_settings_add_object_like(copy, *skrov_settings_get_object(settings, i));
    return copy;
}

SkrovSettings *skrov_settings_ref(const SkrovSettings *settings)
{
    return g_atomic_rc_box_acquire((SkrovSettings *)settings);
}

void skrov_settings_unref(const SkrovSettings *settings)
{
    g_atomic_rc_box_release_full((SkrovSettings *)settings, clear_settings);
}

bool skrov_body_equal(SkrovBody a, SkrovBody b)
{
    return a.shape == b.shape &&
           (a.shape == SKROV_SHAPE_HULL || skrov_fields_equal(skrov_box_fields, &a, &b));
}

static bool object_equal(const SkrovLevelObject *a, const SkrovLevelObject *b)
{
    return skrov_fields_equal(skrov_object_fields, &a->physics, &b->physics) &&
           a->physics.repel == b->physics.repel &&
           skrov_body_equal(a->physics.body, b->physics.body) &&
           skrov_sprite_equal(a->sprite, b->sprite) && g_strcmp0(a->unknown, b->unknown) == 0 &&
           g_strcmp0(a->unknown_in_body, b->unknown_in_body) == 0;
}

bool skrov_settings_equal(const SkrovSettings *a, const SkrovSettings *b)
{
    if (a == b)
        return true;
    if (!skrov_sprite_equal(a->ship, b->ship) || !skrov_body_equal(a->ship_body, b->ship_body) ||
        a->preset != b->preset || !skrov_fields_equal(skrov_rule_fields, &a->rules, &b->rules) ||
        !skrov_fields_equal(skrov_medal_fields, &a->medals, &b->medals) ||
        a->objects->len != b->objects->len || g_strcmp0(a->unknown, b->unknown) != 0 ||
        g_strcmp0(a->unknown_in_rules, b->unknown_in_rules) != 0 ||
        g_strcmp0(a->unknown_in_ship_body, b->unknown_in_ship_body) != 0)
        return false;
    for (size_t i = 0; i < a->objects->len; i++) {
        if (!object_equal(skrov_settings_get_object(a, i), skrov_settings_get_object(b, i)))
            return false;
    }
    return true;
}

static void set_sprite(SkrovSprite **slot, const SkrovSprite *sprite)
{
    SkrovSprite *old = *slot;
    *slot = skrov_sprite_ref(sprite);
    skrov_sprite_unref(old);
}

void skrov_settings_set_ship(SkrovSettings *settings, const SkrovSprite *ship)
{
    set_sprite(&settings->ship, ship);
}

void skrov_level_object_set_sprite(SkrovLevelObject *object, const SkrovSprite *sprite)
{
    set_sprite(&object->sprite, sprite);
    object->physics.hull = sprite->hull;
}

void skrov_settings_set_preset(SkrovSettings *settings, SkrovPreset preset)
{
    settings->preset = preset;
    settings->rules = skrov_rules_preset(preset);
}

SkrovLevelObject *skrov_settings_add_object_like(SkrovSettings *settings, SkrovLevelObject model)
{
    if (settings->objects->len >= SKROV_MAX_OBJECTS)
        return NULL;
    skrov_sprite_ref(model.sprite);
    share(model.unknown);
    share(model.unknown_in_body);
    g_array_append_val(settings->objects, model);
    return skrov_settings_get_object(settings, settings->objects->len - 1);
}

SkrovLevelObject *skrov_settings_add_object(SkrovSettings *settings, const SkrovSprite *sprite)
{
    SkrovLevelObject model = {skrov_object_default(sprite->hull), (SkrovSprite *)sprite};
    return skrov_settings_add_object_like(settings, model);
}

GPtrArray *skrov_settings_list_sprites(const SkrovSettings *settings)
{
    GPtrArray *sprites = g_ptr_array_new();
    g_autoptr(GHashTable) listed = g_hash_table_new(NULL, NULL);
    for (size_t i = 0; i <= settings->objects->len; i++) {
        SkrovSprite *sprite =
            i == 0 ? settings->ship : skrov_settings_get_object(settings, i - 1)->sprite;
        if (g_hash_table_add(listed, sprite))
            g_ptr_array_add(sprites, sprite);
    }
    return sprites;
}
