/* What a level has besides its pixels: the ship, the rules and the objects. Settings that a level
 * holds are shared and never change; to edit them, copy them and give the level the copy.
 *
 * Members named `unknown…` hold, as JSON text, the keys of the file that this version does not
 * know, so that they survive a save. They are GRefStrings, or NULL. */
#pragma once

#include "fields.h"
#include "sprite.h"

enum {
    SKROV_MAX_OBJECTS = 10000
};

typedef struct {
    SkrovObject physics; /* its hull is the sprite's */
    SkrovSprite *sprite;
    char *unknown, *unknown_in_body;
} SkrovLevelObject;

typedef struct {
    SkrovSprite *ship;
    SkrovBody ship_body;
    SkrovPreset preset;
    SkrovRules rules; /* the preset, with the designer's changes */
    SkrovMedals medals;
    GArray *objects; /* SkrovLevelObject */
    char *unknown, *unknown_in_rules, *unknown_in_ship_body;
} SkrovSettings;

/* The built-in ship under `spacerace`, with no objects. */
SkrovSettings *skrov_settings_new(void);
SkrovSettings *skrov_settings_copy(const SkrovSettings *settings);
SkrovSettings *skrov_settings_ref(const SkrovSettings *settings);
void skrov_settings_unref(const SkrovSettings *settings);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovSettings, skrov_settings_unref)

bool skrov_settings_equal(const SkrovSettings *a, const SkrovSettings *b);
bool skrov_body_equal(SkrovBody a, SkrovBody b);

void skrov_settings_set_ship(SkrovSettings *settings, const SkrovSprite *ship);

/* Also drops the changes that were made to the earlier preset. */
void skrov_settings_set_preset(SkrovSettings *settings, SkrovPreset preset);

/* Append an object, and return it; NULL if there are SKROV_MAX_OBJECTS already. */
SkrovLevelObject *skrov_settings_add_object(SkrovSettings *settings, const SkrovSprite *sprite);
SkrovLevelObject *skrov_settings_add_object_like(SkrovSettings *settings, SkrovLevelObject model);

void skrov_level_object_set_sprite(SkrovLevelObject *object, const SkrovSprite *sprite);

/* The ship and the objects' sprites, each once. The array borrows them. */
GPtrArray *skrov_settings_list_sprites(const SkrovSettings *settings);

static inline SkrovLevelObject *skrov_settings_get_object(const SkrovSettings *settings,
                                                          size_t index)
{
    return &g_array_index(settings->objects, SkrovLevelObject, index);
}
