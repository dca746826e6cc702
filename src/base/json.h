/* JSON text to and from json-glib's tree, whatever the locale.
 *
 * The library's own parser and generator are not used. As of 1.6 the parser reads 010 as 8 and an
 * overlong integer as -1, drops a second document, and recurses without a limit; the generator
 * writes 1e-10 as "1e-10.0". */
#pragma once

#include "error.h"

#include <json-glib/json-glib.h>

/* Takes UTF-8 JSON as people type it: with comments, trailing commas and lone backslashes, but with
 * no key twice in an object. `path` is for the message, which also names the line. */
JsonNode *skrov_json_parse(const char *text, const char *path, GError **error);

bool skrov_json_has_comments(const char *text);

/* Takes a number in quotes too. False for anything else. */
bool skrov_json_get_number(JsonNode *node, double *value);

/* The text ends with a newline. Numbers are as short as they can be: 0.03, not 0.029999999. One
 * that is not finite becomes null. */
char *skrov_json_format(JsonObject *object, bool pretty);
/* Text as a JSON string, in its quotes. */
char *skrov_json_quote(const char *text);
