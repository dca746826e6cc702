/* The objects' ids, and the links from switches to doors that are made of them. These functions
 * work on settings that are being edited. */
#pragma once

#include "level/settings/settings.h"

/* Hands out ids that no object has, and no switch names. */
typedef struct SkrovNamer SkrovNamer;

SkrovNamer *skrov_namer_new(const SkrovSettings *settings);
void skrov_namer_free(SkrovNamer *namer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovNamer, skrov_namer_free)

/* Names an object that was not in the settings, or had no id. It keeps an id that is free, and
 * otherwise gets one like it: "gem-2" after "gem-1". */
void skrov_namer_name(SkrovNamer *namer, SkrovLevelObject *object);

/* Gives an id to an object that has none. */
void skrov_settings_name_object(SkrovSettings *settings, guint index);

/* Keeps its links. Fails for an id that is empty or taken, or that `--want` could not list. */
bool skrov_settings_rename_object(SkrovSettings *settings, guint index, const char *id,
                                  GError **error);

/* The first door with this id, or NULL. */
const SkrovLevelObject *skrov_settings_find_door(const SkrovSettings *settings, const char *id);

/* Makes a switch open the doors of this id, or no longer. Fails if it has too many links. */
bool skrov_switch_set_link(SkrovLevelObject *object, const char *id, bool linked, GError **error);

/* Takes an id out of every switch, unless some door still has it. */
void skrov_settings_drop_links(SkrovSettings *settings, const char *id_or_null);

/* For the objects at an array of guint. Each gets the new role's picture and name, unless it has a
 * PNG or a name of the designer's own. */
void skrov_settings_set_role(SkrovSettings *settings, const GArray *indices, SkrovRole role);
