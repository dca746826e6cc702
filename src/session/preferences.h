/* What is remembered from one run to the next, in GSettings. */
#pragma once

#include "export/export.h"
#include "session.h"

/* Finds the schema in the build tree or under any prefix. Without a session bus there is no dconf,
 * and the values go to a key file instead. NULL if the schema is not installed. */
GSettings *skrov_preferences_new(bool has_bus);

/* The tool options and the overlays. From the restore on, the keymap follows the preferences. */
void skrov_preferences_restore(GSettings *preferences, SkrovSession *session);
void skrov_preferences_store(GSettings *preferences, SkrovSession *session);

void skrov_preferences_add_recent(GSettings *preferences, const char *path);

/* Makes it the game of the next new level, and lists a profile among the recent ones. */
void skrov_preferences_remember_game(GSettings *preferences, const SkrovGame *game);
SkrovGame *skrov_preferences_load_game(GSettings *preferences);

/* The SkrovGames to choose among: the built-in ones, the recent profiles that load, and none. */
GPtrArray *skrov_preferences_list_games(GSettings *preferences);

/* The format, the output and the options of the last export of a request's level or pack. */
void skrov_preferences_remember_export(GSettings *preferences, const SkrovExportRequest *request);
/* Fills them in; false if none is known. */
bool skrov_preferences_recall_export(GSettings *preferences, SkrovExportRequest *request);

/* For a format that goes into a game: the folder that anything was last exported to in that format,
 * or else the one that the ship or the source lies in, if that is the game's. Otherwise NULL. */
char *skrov_preferences_find_game_folder(GSettings *preferences, const SkrovExportRequest *request);
