/* The text of a Luola level: [blocks] of "key = value", read as the game reads it. It is kept as it
 * was typed, in whatever encoding, and only the lines that must change do. */
#pragma once

#include "base/error.h"

typedef struct {
    char *block; /* "main" before the first heading. [end] is a block that means nothing. */
    char *key;
    char *value;       /* the game takes every byte above 127 at either end for white space */
    char *typed;       /* the value with those bytes */
    uint32_t line;     /* from 1 */
    size_t start, end; /* of that line in the text, without its line end */
} SkrovConfigEntry;

/* An array of SkrovConfigEntry. A block's heading is an entry with no key, and a line without "="
 * is one with no value. */
GArray *skrov_config_parse(const char *text);

/* The last entry of the block, with this key unless that is NULL; or NULL. */
const SkrovConfigEntry *skrov_config_find(const GArray *entries, const char *block,
                                          const char *key);
/* The last such entry's value as it was typed, or NULL. */
char *skrov_config_dup_value(const char *text, const char *block, const char *key);
/* NULL removes the key. A new one goes last in its block. */
void skrov_config_set(GString *text, const char *block, const char *key, const char *value_or_null);
/* Changes one entry. The places of those after it in the text are then wrong. */
void skrov_config_replace(GString *text, const SkrovConfigEntry *entry, const char *value_or_null);
