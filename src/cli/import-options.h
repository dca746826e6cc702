/* The options of `convert` that say what a picture's pixels are to be. */
#pragma once

#include "base/error.h"
#include "paint/import/import.h"

/* As they were typed. */
typedef struct {
    GStrv map;
    char *rest, *brightness, *alpha, *art;
    gboolean invert;
} SkrovImportOptions;

void skrov_import_options_clear(SkrovImportOptions *options);
bool skrov_import_options_are_given(const SkrovImportOptions *options);

/* Fills in `import`, which has its settings already. It borrows `rules`, of SkrovColourRule. */
bool skrov_import_options_parse(const SkrovImportOptions *options, SkrovImport *import,
                                GArray *rules, GError **error);
