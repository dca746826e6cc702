/* The text of a Luola level: [blocks] of "key = value". It is kept as it was typed, in whatever
 * encoding, and only the lines that must change do. */
#pragma once

#include "base/error.h"

typedef struct {
    char *block, *key, *value;
    uint32_t line;     /* from 1 */
    size_t start, end; /* of that line in the text, without its line end */
} SkrovConfigEntry;

/* An array of SkrovConfigEntry. A block's heading is an entry with no key, and a line without "="
 * is one with no value. */
GArray *skrov_config_parse(const char *text);

/* The last such entry's value, or NULL. */
char *skrov_config_dup_value(const char *text, const char *block, const char *key);

/* NULL removes the key. A new one goes last in its block. */
void skrov_config_set(GString *text, const char *block, const char *key, const char *value_or_null);
