/* What a level has besides its pixels: its game, ship, rules and objects. Settings that a level
 * holds are shared and never change; to edit them, copy them and give the level the copy.
 *
 * Members named `unknown…` hold, as JSON text, the keys of the file that this version does not
 * know, so that they survive a save. They are GRefStrings, or NULL. */
#pragma once

#include "decor.h"
#include "level/game/game.h"
#include "level/game/theme.h"
#include "object.h"

typedef struct SkrovLayers SkrovLayers;

typedef struct {
    const SkrovGame *game;
    char *title; /* a GRefString, or NULL */
    SkrovSprite *ship;
    SkrovBody ship_body;
    SkrovPreset preset;
    SkrovRules rules; /* the preset, with the designer's changes */

    bool has_start;
    SkrovPoint start; /* of the ship's centre, in a game that has no spawn */
    SkrovMedals medals;
    SkrovDressing look;
    SkrovDecor decor;
    GArray *objects;   /* SkrovLevelObject */
    GPtrArray *shapes; /* see shapes/shape-list.h; paint/shapes/draw.h changes them */
    /* What the shapes hide, or NULL. It has a file of its own, but must change when they do. */
    const SkrovLayers *layers;
    SkrovSprite *ship_beside; /* ship.png in the level's folder, or NULL; it is not a setting */
    char *unknown, *unknown_in_rules, *unknown_in_ship_body, *unknown_in_look;
} SkrovSettings;

/* The built-in ship under `spacerace`, with no objects. */
SkrovSettings *skrov_settings_new(void);

/* With the game's ship and rules. */
SkrovSettings *skrov_settings_new_for_game(const SkrovGame *game);

/* A designer makes level after level with one ship and its rules. So these have those of `model`,
 * unless that is for a different game or this one brings its own. */
SkrovSettings *skrov_settings_new_like(const SkrovSettings *model, const SkrovGame *game);
SkrovSettings *skrov_settings_copy(const SkrovSettings *settings);
SkrovSettings *skrov_settings_ref(const SkrovSettings *settings);
void skrov_settings_unref(const SkrovSettings *settings);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovSettings, skrov_settings_unref)

/* What a difference between two settings touches. */
typedef enum {
    SKROV_SETTINGS_DETAILS = 1 << 0, /* nothing that a flight depends on, such as the title */
    SKROV_SETTINGS_FLIGHT = 1 << 1,  /* such as the ship or the rules */
    SKROV_SETTINGS_OBJECTS = 1 << 2,
    SKROV_SETTINGS_GAME = 1 << 3,
    SKROV_SETTINGS_SHAPES = 1 << 4, /* or their layers */
} SkrovSettingsChange;

/* Goes by the table of keys in keys.h. */
SkrovSettingsChange skrov_settings_compare(const SkrovSettings *a, const SkrovSettings *b);

static inline bool skrov_settings_equal(const SkrovSettings *a, const SkrovSettings *b)
{
    return skrov_settings_compare(a, b) == 0;
}

void skrov_settings_set_ship(SkrovSettings *settings, const SkrovSprite *ship);
void skrov_settings_set_look(SkrovSettings *settings, SkrovDressing look);
/* Changes no pixel. NULL for both leaves the level with plain pixels. */
void skrov_settings_set_shapes(SkrovSettings *settings, const GPtrArray *shapes,
                               const SkrovLayers *layers);
/* Where that is the game's own ship, a level that has no other gets it. */
void skrov_settings_set_ship_beside(SkrovSettings *settings, const SkrovSprite *ship_or_null);

/* A ship and rules that were the old game's own become the new one's. */
void skrov_settings_set_game(SkrovSettings *settings, const SkrovGame *game);

/* ship.png beside a level that names no ship, if that looks different; otherwise NULL. */
const SkrovSprite *skrov_settings_get_offered_ship(const SkrovSettings *settings);

/* Of the ship that a level gets unless it names another. */
const char *skrov_settings_get_games_ship_path(const SkrovSettings *settings);
bool skrov_settings_have_games_ship(const SkrovSettings *settings);
bool skrov_settings_have_games_rules(const SkrovSettings *settings);
void skrov_settings_use_games_rules(SkrovSettings *settings);

/* Why the level cannot be flown at all, as a translated sentence; or NULL. */
char *skrov_settings_dup_flight_obstacle(const SkrovSettings *settings);

/* Sets the rules to a preset, which drops the changes that were made to the earlier one. */
void skrov_settings_set_preset(SkrovSettings *settings, SkrovPreset preset);

/* Append an object, and return it; NULL if there are SKROV_MAX_OBJECTS already. */
SkrovLevelObject *skrov_settings_add_object(SkrovSettings *settings, const SkrovSprite *sprite);
SkrovLevelObject *skrov_settings_add_object_like(SkrovSettings *settings, SkrovLevelObject model);

/* The index of the first object with this id, or -1. */
int32_t skrov_settings_find_object(const SkrovSettings *settings, const char *id);

/* Its id, or for one that has none its role and its place in the list, such as "pickup 3". */
char *skrov_settings_dup_object_name(const SkrovSettings *settings, size_t index);

/* Whether some object has a role or a path, which makes the settings file version 3. */
bool skrov_settings_have_mission(const SkrovSettings *settings);

/* Whether the look has anything that a Skrov from before version 3 would draw wrongly. */
bool skrov_settings_have_new_look(const SkrovSettings *settings);

/* Whether a checkpoint can end a flight, so that the level needs no goal. */
bool skrov_settings_have_finish(const SkrovSettings *settings);

/* Fails if there are more objectives or doors than Skrov can prove. `path` is for the message. */
bool skrov_settings_check_limits(const SkrovSettings *settings, const char *path, GError **error);

/* The ship and the objects' sprites, each once. The array borrows them. */
GPtrArray *skrov_settings_list_sprites(const SkrovSettings *settings);

static inline SkrovLevelObject *skrov_settings_get_object(const SkrovSettings *settings,
                                                          size_t index)
{
    return &g_array_index(settings->objects, SkrovLevelObject, index);
}

/* Whether the kinds of terrain mean more to a flight than their cells do. */
static inline bool skrov_settings_have_materials(const SkrovSettings *settings)
{
    return settings->preset == SKROV_PRESET_SWEPT && settings->game->material_hash != 0;
}
