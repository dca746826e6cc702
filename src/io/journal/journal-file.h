/* The record of a save that is under way: what is to be done to each of a level's files. One from a
 * stranger can remove only its own level's files, and replace only those that have a draft. */
#pragma once

#include "io/storage/file-set.h"

typedef enum {
    SKROV_STEP_KEEP,
    SKROV_STEP_REPLACE, /* with its draft */
    SKROV_STEP_REMOVE,
} SkrovStep;

/* Of a file's contents, so that it holds for a copy of the folder too. */
typedef struct {
    char text[33];
} SkrovDigest;

#define SKROV_NO_DIGEST ((SkrovDigest){"-"}) /* there is no file */

SkrovDigest skrov_digest_file(const char *path);
bool skrov_digest_equal(SkrovDigest a, SkrovDigest b);

/* Fails while another program keeps a file or its draft to itself, as it can on Windows. Their
 * digests would then be those of files that are gone. */
bool skrov_digest_check_readable(const char *path, GError **error);

typedef struct {
    SkrovStep steps[SKROV_N_PARTS];
    /* Version 1 of the file has none of the rest. */
    bool has_digests;
    SkrovDigest before[SKROV_N_PARTS], after[SKROV_N_PARTS];
    char *paths[SKROV_N_PARTS]; /* from the journal's folder */
    char *saved_as; /* version 2 has only this instead: the art's name, which may be a link */
} SkrovJournalRecord;

void skrov_journal_record_clear(SkrovJournalRecord *record);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SkrovJournalRecord, skrov_journal_record_clear)

/* Beside the level's main file, whose links are not followed. */
char *skrov_journal_path(const char *main);

char *skrov_journal_record_format(const SkrovJournalRecord *record);

/* Fills a zeroed record, which must be cleared even after a failure. */
bool skrov_journal_record_read(SkrovJournalRecord *record, const char *path, GError **error);
