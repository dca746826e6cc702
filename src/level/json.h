/* JSON text in and out. json-glib does the work; this adds the limits and the tidy numbers that
 * it lacks. Neither direction depends on the locale. */
#pragma once

#include "error.h"

#include <json-glib/json-glib.h>

/* `path` is for the message, which also names the line. */
JsonNode *skrov_json_parse(const char *text, const char *path, GError **error);

/* The text ends with a newline. Numbers are as short as they can be: 0.03, not 0.029999999. */
char *skrov_json_format(JsonObject *object, bool pretty);
