/* The short text in which the web page hands over flights: "skrov1:", and then a .flights file,
 * deflated in zlib's format, in Base64. A link to a flight has one as its fragment. */
#pragma once

#include "io/file.h"

/* Whether there is a code in the text, outside the comments of a replay. */
bool skrov_text_has_flight_code(const char *text);

/* The text of a .flights file with the flights of every code in `text`. Other words may stand round
 * a code, and a mail program may have wrapped and quoted it. `label` is for the message. */
char *skrov_flight_codes_expand(const char *text, const char *label, GError **error);
