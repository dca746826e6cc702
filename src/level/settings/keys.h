/* The keys of a settings file. Reading, writing, comparing, the flight's hash and the search for
 * misspellings all go by this table, so a new key is one new row. */
#pragma once

#include "level/level.h"
#include "scope.h"

/* Turns the names in a settings file into what they name, and back. Only io/ can do that. */
typedef struct SkrovNamedFiles SkrovNamedFiles;
struct SkrovNamedFiles {
    /* The sprite is borrowed. One that cannot be used looks like `stand_in`. */
    const SkrovSprite *(*load_sprite)(const SkrovNamedFiles *files, const char *name,
                                      const char *stand_in);
    SkrovTheme *(*load_theme)(const SkrovNamedFiles *files, const char *name);
    char *(*name_sprite)(const SkrovNamedFiles *files, const SkrovSprite *sprite);
    char *(*name_theme)(const SkrovNamedFiles *files, const SkrovTheme *theme);
    const char *path;    /* of the settings file */
    GHashTable *sprites; /* by name, since many objects share a few */
    int32_t version;     /* that the file states; 0 if it states none */
};

/* One key as it is being read. */
typedef struct {
    const SkrovJsonScope *outer;
    const char *key;
    JsonNode *value; /* NULL if the key is left out */
    const SkrovNamedFiles *files;
} SkrovKeyReading;

/* The keys that one kind of JSON object may have. */
typedef struct {
    const char *const *names; /* may be NULL */
    const SkrovField *fields; /* may be NULL */
} SkrovKeyNames;

typedef struct {
    const char *name;
    SkrovSettingsChange change; /* what it is when the value changes */
    /* A file from before Skrov knew the key may use it for anything, and must still open. So a
     * value that makes no sense stays, as a key that is not known. It is read only if it is there,
     * and stops the reading only if it sets an error.
     */
    bool is_lenient;
    /* If not 0: in a file of a lower version it is a key that is not known, whatever its value. */
    int32_t since;

    /* The game has no `read` and no `write`, since it decides how the rest is read. */
    bool (*read)(SkrovKeyReading reading, SkrovSettings *settings);
    /* Gives NULL for the default, which is left out. */
    JsonNode *(*write)(const SkrovSettings *settings, const SkrovNamedFiles *files);
    bool (*equal)(const SkrovSettings *a, const SkrovSettings *b);
    /* May be NULL. Saved flights hold the hash, so what it covers, and in which order, is fixed. */
    uint64_t (*hash)(uint64_t hash, const SkrovLevel *level);

    SkrovKeyNames inner;
    size_t unknown; /* the offset in SkrovSettings of the inner keys that are not known; or 0 */
} SkrovSettingsKey;

/* In the order of the file, ending with NULL. */
extern const SkrovSettingsKey *const skrov_settings_keys[];

extern const SkrovSettingsKey skrov_key_game, skrov_key_title, skrov_key_ship, skrov_key_rules,
    skrov_key_ship_body, skrov_key_start, skrov_key_look, skrov_key_medals, skrov_key_objects,
    skrov_key_shapes;

extern const SkrovSettingsKey skrov_key_decor;

/* The inner keys of the rules under a preset. */
SkrovKeyNames skrov_rule_names(SkrovPreset preset);

/* The preset of the settings' rules, and the constants that differ from it. */
JsonObject *skrov_rules_to_json(const SkrovSettings *settings);

/* The keys that an object with this role may have, and those of its path. */
SkrovKeyNames skrov_object_names(SkrovRole role);
extern const SkrovKeyNames skrov_path_names;

/* One item of the list `objects`. */
JsonObject *skrov_level_object_to_json(const SkrovLevelObject *object,
                                       const SkrovNamedFiles *files);

/* Renames the unknown keys of a look that have a meaning in this version of the file. */
void skrov_look_rename_outgrown(JsonObject *unknown, const SkrovNamedFiles *files);
