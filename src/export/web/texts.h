#pragma once

#include <json-glib/json-glib.h>

/* The words of the web page, translated, by the keys that its scripts know them by. */
JsonObject *skrov_web_new_texts(void);
