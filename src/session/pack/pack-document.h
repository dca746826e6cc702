/* An open pack. Each edit is written to its file at once, and can be undone and redone. It follows
 * the pack's file and its levels' files, and judges one stale level at a time. It signals
 * "changed". */
#pragma once

#include "edit/history.h"
#include "io/flights/recording.h"
#include "pack-row.h"

#define SKROV_TYPE_PACK_DOCUMENT (skrov_pack_document_get_type())
G_DECLARE_FINAL_TYPE(SkrovPackDocument, skrov_pack_document, SKROV, PACK_DOCUMENT, GObject)

/* Takes the pack. */
SkrovPackDocument *skrov_pack_document_new(SkrovPack *pack);

/* Good until the next signal. */
const SkrovPack *skrov_pack_document_get_pack(SkrovPackDocument *self);
/* A list of SkrovPackRow, one for each level. */
GListModel *skrov_pack_document_get_rows(SkrovPackDocument *self);
/* The rows' summaries, borrowed. */
GPtrArray *skrov_pack_document_list_summaries(SkrovPackDocument *self);
guint skrov_pack_document_count_stale(SkrovPackDocument *self);
/* Why the file, as another program has left it, cannot be read; or NULL. */
const char *skrov_pack_document_get_problem(SkrovPackDocument *self);

/* Keeps the testers' flights, an array of SkrovRecording, in place of any others. `levels`, which
 * may be NULL, has the path of the level that each is of. */
void skrov_pack_document_set_flights(SkrovPackDocument *self, GPtrArray *flights,
                                     GHashTable *levels);
const GPtrArray *skrov_pack_document_get_flights(SkrovPackDocument *self);

/* A new array of those that are not of another of the pack's levels than this. */
GPtrArray *skrov_pack_document_list_flights_of(SkrovPackDocument *self, const char *path);

/* How many of the flights were made on the level at this path. */
guint skrov_pack_document_count_flights_of(SkrovPackDocument *self, const char *path);

/* From now on the levels are also rated by this pilot, who flies like the testers. */
void skrov_pack_document_set_testers(SkrovPackDocument *self, SkrovPilot testers);

/* The pilot like the testers. Its pace is 0 if there is none. */
SkrovPilot skrov_pack_document_get_testers(SkrovPackDocument *self);

/* Stops judging levels, or goes on. */
void skrov_pack_document_set_paused(SkrovPackDocument *self, bool paused);
bool skrov_pack_document_is_paused(SkrovPackDocument *self);

/* An edit that fails changes nothing. None of them touches a level's files. */
bool skrov_pack_document_add(SkrovPackDocument *self, const char *const *levels, GError **error);
bool skrov_pack_document_remove(SkrovPackDocument *self, guint index, GError **error);
bool skrov_pack_document_move(SkrovPackDocument *self, guint from, guint to, GError **error);
/* The easiest first, and those with no rating last. */
bool skrov_pack_document_sort(SkrovPackDocument *self, GError **error);
bool skrov_pack_document_set_title(SkrovPackDocument *self, const char *title, GError **error);

bool skrov_pack_document_can_walk(SkrovPackDocument *self, SkrovDirection direction);
/* Undoes or redoes one edit, of which there must be one. */
bool skrov_pack_document_walk(SkrovPackDocument *self, SkrovDirection direction, GError **error);
