/* A level's objects, as the formats for engines tell of them. */
#pragma once

#include "format.h"

#include "level/settings/placement.h"

typedef enum {
    SKROV_PROPERTY_FLOAT,
    SKROV_PROPERTY_INTEGER, /* of 32 bits */
    SKROV_PROPERTY_FLAG,
    SKROV_PROPERTY_TEXT,
} SkrovPropertyType;

typedef struct {
    char *name;
    SkrovPropertyType type;
    char *value; /* a text as it is, and anything else as in JSON */
} SkrovProperty;

/* These give arrays of SkrovProperty. An object's are its id, role and type, and the keys of its
 * role, defaults included. They leave out its place, body, links, path and own fields. */
GArray *skrov_object_list_properties(const SkrovSettings *settings, guint index);
GArray *skrov_object_list_own_fields(const SkrovLevelObject *object);
GArray *skrov_path_list_properties(const SkrovPath *path);

/* Appends the numbers of a record, with `prefix` before each key. */
void skrov_properties_add_fields(GArray *properties, const char *prefix, const SkrovField *fields,
                                 gconstpointer record);

/* The guint indices of the doors that an object opens. */
GArray *skrov_object_list_doors(const SkrovSettings *settings, const SkrovLevelObject *object);

/* Whether its sprite is stretched over its box, as that of a role is. */
bool skrov_object_fills_body(const SkrovLevelObject *object);

guint skrov_count_paths(const SkrovSettings *settings);

/* The points of a path, as "x,y x,y …", measured from `origin`. */
void skrov_put_path_points(FILE *file, const SkrovPath *path, SkrovVector origin);

/* Warns of each switch that names something that is no door. */
void skrov_export_warn_of_links(const SkrovExportLevel *level);
