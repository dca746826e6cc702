/* .skrov-outputs, in a folder that Skrov has written outputs to. It has the checksum and the kind
 * of each, which is how a later output knows what it may replace. It holds no absolute path, so the
 * folder may be moved, or kept in git. */
#pragma once

#include "base/error.h"

/* A file that a command or an export writes. */
typedef struct {
    const char *path;
    const char *kind;    /* an output replaces only its like; NULL is like nothing else */
    const char *source;  /* what it was made from, where the next output must know that; or NULL */
    bool is_vouched_for; /* another record shows that the old file is an unchanged output */
    bool has_its_level;  /* it is a part of a level whose other files are written with it */
} SkrovOutput;

typedef struct SkrovOutputRecord SkrovOutputRecord;

/* A record that is missing or cannot be read is an empty one. */
SkrovOutputRecord *skrov_output_record_read(const char *folder);
void skrov_output_record_free(SkrovOutputRecord *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovOutputRecord, skrov_output_record_free)

char *skrov_output_record_dup_path(const SkrovOutputRecord *record);

/* Whether the file was written as this kind of output, and has not been changed since. */
bool skrov_output_record_has(const SkrovOutputRecord *record, SkrovOutput output);
/* Whether the file is on record as another kind of output too. */
bool skrov_output_record_is_shared(const SkrovOutputRecord *record, SkrovOutput output);
/* The kind that a file was written as; NULL if it was not, or has been changed since. */
const char *skrov_output_record_find_kind(const SkrovOutputRecord *record, const char *path);
/* A SkrovOutput for each file that was written as this kind, changed or not. The array borrows its
 * strings from the record. */
GArray *skrov_output_record_list(const SkrovOutputRecord *record, const char *kind);

/* Records the drafts of these SkrovOutputs, which are about to be put in place. The old files stay
 * on record too, so that a crash leaves either version known. If the record cannot be written, the
 * next output will only have to ask, so none of these three functions fails. */
void skrov_outputs_record_drafts(const char *folder, const GArray *outputs);
/* Drops from the record the versions of these SkrovOutputs that are no longer on the disk. */
void skrov_outputs_record_done(const char *folder, const GArray *outputs);
/* Makes these SkrovOutputs count as changed, whatever they hold. */
void skrov_outputs_record_changed(const char *folder, const GArray *outputs);
