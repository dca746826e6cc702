/* A picture beside the terrain that is made of it, in the background. It signals "done". */
#pragma once

#include "paint/import/import.h"

#include <adwaita.h>

#define SKROV_TYPE_IMPORT_PREVIEW (skrov_import_preview_get_type())
G_DECLARE_FINAL_TYPE(SkrovImportPreview, skrov_import_preview, SKROV, IMPORT_PREVIEW, GtkBox)

void skrov_import_preview_set_source(SkrovImportPreview *self, const SkrovLevel *picture);

/* Copies what it needs. With `is_level` the picture has the standard colours, and of the import
 * only the form and the settings count. */
void skrov_import_preview_update(SkrovImportPreview *self, const SkrovLevel *picture,
                                 const SkrovImport *wanted, bool is_level);

/* NULL while it is being made, and if it could not be. */
const SkrovLevel *skrov_import_preview_get_result(SkrovImportPreview *self);
