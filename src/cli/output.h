/* All that skrov-cli prints. Results go to standard output, and the rest to standard error. */
#pragma once

#include "base/json.h"
#include "level/level.h"
#include "level/settings/scope.h"
#include "skrov-config.h"

#define SKROV_CLI_VERSION "skrov-cli " SKROV_VERSION

/* Prints UTF-8 text, and ends the line. Pass file names through skrov_printable(). */
void skrov_print(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Keeps those lines out of a file that is written to standard output. */
void skrov_print_to_stderr(void);

/* One line, in UTF-8 whatever the locale. */
void skrov_print_json(JsonObject *json);

/* Sets a member to the shortest decimal that reads back as the same float. */
void skrov_json_set_float(JsonObject *json, const char *key, float value);

/* The result of `info` and `convert`. */
void skrov_print_level(const SkrovLevel *level, bool as_json);
JsonObject *skrov_json_new_level(const SkrovLevel *level);

/* One line on standard error, after the program's name. File names may be in any encoding. */
void skrov_print_error(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Prints why a command failed, with the way out where that is an option. */
void skrov_print_failure(const GError *error);
/* Replaces the terminal's current line. */
void skrov_show_status(const char *line);

/* Fails if any of the results could not be written. */
bool skrov_output_finish(GError **error);

/* Says so if the level has a mission that its game does not load. */
void skrov_print_mission_caveat(const SkrovSettings *settings);
