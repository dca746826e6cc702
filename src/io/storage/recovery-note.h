/* The file that makes a recovery copy: what the level was, and which images hold its pixels. */
#pragma once

#include "file-set.h"

typedef struct {
    char *title;
    char *path; /* of the level's main file; NULL if it was untitled */
    SkrovFileVersion versions[SKROV_N_PARTS];
    int64_t time;
    uint64_t generation; /* counts the writes, and names the images */
    char *settings;      /* the text of a settings file; NULL for the defaults */
    char *settings_path; /* where that file is taken to lie */
} SkrovRecoveryNote;

void skrov_recovery_note_clear(SkrovRecoveryNote *note);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SkrovRecoveryNote, skrov_recovery_note_clear)

/* Fills a zeroed note, which must be cleared even after a failure. */
bool skrov_recovery_note_read(SkrovRecoveryNote *note, const char *path, GError **error);
bool skrov_recovery_note_write(const SkrovRecoveryNote *note, const char *path, GError **error);
