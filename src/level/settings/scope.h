/* Reading the keys of a JSON file that people type. Each key is removed from its object as it is
 * read, so what remains is the unknown keys. A message names the file and the key. */
#pragma once

#include "base/json.h"
#include "fields.h"

typedef struct {
    const char *path;
    GError **error;
    JsonObject *json;
    const char *prefix; /* how a message names the place, such as "objects[3]." */
} SkrovJsonScope;

/* Fails unless the text is one object. */
JsonObject *skrov_json_parse_object(const char *text, const char *path, GError **error);

/* Fails with the key and what it must be. */
bool skrov_scope_refuse(const SkrovJsonScope *scope, const char *key, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* Finds the key in any case. NULL if it is left out or null. */
JsonNode *skrov_scope_take(const SkrovJsonScope *scope, const char *key);

/* The keys that are left, as JSON in a GRefString; NULL if there are none. */
char *skrov_scope_take_rest(const SkrovJsonScope *scope);

/* Makes `inner` the scope of `node`, which was taken from `key` and must be an object. */
bool skrov_scope_enter(const SkrovJsonScope *outer, const char *key, JsonNode *node,
                       const char *prefix, SkrovJsonScope *inner);

/* Reading a key that is left out leaves the value alone. */
bool skrov_scope_read_fields(const SkrovJsonScope *scope, const SkrovField *fields,
                             gpointer record);
bool skrov_scope_read_flag(const SkrovJsonScope *scope, const char *key, bool *value);
bool skrov_scope_read_text(const SkrovJsonScope *scope, const char *key, char **value);
bool skrov_scope_read_choice(const SkrovJsonScope *scope, const char *key, const char *const *names,
                             int32_t *value);

/* Fails if a key that is left is nearly one of `known`. Others are taken for the user's notes. */
bool skrov_scope_check_spelling(const SkrovJsonScope *scope, const char *const *known);

/* Gives the file's version, from 1 to `newest`; or 0 after an error. */
int32_t skrov_scope_read_version(const SkrovJsonScope *scope, int32_t newest);

/* For reading, which takes the keys out; NULL unless the node is an object. */
JsonObject *skrov_json_copy_object(JsonNode *node);

/* NULL unless the node is text. */
const char *skrov_json_get_text(JsonNode *node_or_null);

/* Reads [x, y], of whole numbers within the range. */
bool skrov_json_get_point(JsonNode *node, int32_t min, int32_t max, SkrovPoint *point);

/* Adds what skrov_scope_take_rest() gave, which may be NULL, unless the object has those keys. */
void skrov_json_add_rest(JsonObject *json, const char *rest);

/* Adds copies of the members of another object. */
void skrov_json_add_members(JsonObject *json, JsonObject *others);

/* Puts "old_" before an unknown key that the file's reader would now take as its own. */
void skrov_json_rename_outgrown(JsonObject *unknown, const char *name);

/* Adds a record's fields. With `defaults`, it leaves out those that equal them. */
void skrov_json_add_fields(JsonObject *json, const SkrovField *fields, gconstpointer record,
                           gconstpointer defaults);

/* A node that takes over the object. */
JsonNode *skrov_json_take_object(JsonObject *object);

/* A point as the array [x, y]. */
JsonArray *skrov_json_new_point(SkrovPoint point);

enum {
    SKROV_LONGEST_COMPARED_KEY = 31
};

/* The letters that must be added, dropped, changed or swapped to make one key of the other. */
size_t skrov_key_distance(const char *a, const char *b);
