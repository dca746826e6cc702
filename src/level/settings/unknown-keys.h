/* The keys of a settings file that this version does not know. */
#pragma once

#include "settings.h"

typedef struct {
    char *key;            /* with its place, like "rules.gravty" */
    char *suggestion;     /* the key that was probably meant, likewise; may be NULL */
    bool needs_version_3; /* it is an object's `role` or `path`, in an older file */
} SkrovUnknownKey;

/* An array of SkrovUnknownKey. Only the first few get a suggestion. */
GArray *skrov_settings_list_unknown_keys(const SkrovSettings *settings);
