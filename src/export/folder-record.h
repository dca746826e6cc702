/* Which files in a folder an export has put there, so that the next replaces those and no others.
 */
#pragma once

#include "base/error.h"

typedef struct SkrovFolderRecord SkrovFolderRecord;

/* `source` is the path or the name of the level or pack that is exported. */
SkrovFolderRecord *skrov_folder_record_load(const char *folder, const char *source);
void skrov_folder_record_free(SkrovFolderRecord *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovFolderRecord, skrov_folder_record_free)

/* Notes that `target` becomes a copy of `content`, or is removed if that is NULL. Fails if that
 * would lose anything but an unchanged file of an earlier export of the same source. */
bool skrov_folder_record_replace(SkrovFolderRecord *record, const char *target, const char *content,
                                 GError **error);

const char *skrov_folder_record_get_path(const SkrovFolderRecord *record);
char *skrov_folder_record_format(const SkrovFolderRecord *record);
