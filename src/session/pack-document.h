/* An open pack. Each edit is written to its file at once, and can be undone. It follows the pack's
 * file and its levels' files, and judges one stale level at a time. It signals "changed". */
#pragma once

#include "io/pack-file.h"
#include "pack-row.h"

#define SKROV_TYPE_PACK_DOCUMENT (skrov_pack_document_get_type())
G_DECLARE_FINAL_TYPE(SkrovPackDocument, skrov_pack_document, SKROV, PACK_DOCUMENT, GObject)

/* Takes the pack. */
SkrovPackDocument *skrov_pack_document_new(SkrovPack *pack);

/* Good until the next signal. */
const SkrovPack *skrov_pack_document_get_pack(SkrovPackDocument *self);
/* Of SkrovPackRow. */
GListModel *skrov_pack_document_get_rows(SkrovPackDocument *self);
/* The rows' summaries, borrowed. */
GPtrArray *skrov_pack_document_list_summaries(SkrovPackDocument *self);
guint skrov_pack_document_count_stale(SkrovPackDocument *self);
/* Why the file, as another program has left it, cannot be read; or NULL. */
const char *skrov_pack_document_get_problem(SkrovPackDocument *self);

/* Stops judging levels, or goes on. */
void skrov_pack_document_set_paused(SkrovPackDocument *self, bool paused);
bool skrov_pack_document_is_paused(SkrovPackDocument *self);
/* Looks at the files, as its own timer does. */
void skrov_pack_document_poll(SkrovPackDocument *self);

/* An edit that fails changes nothing. None of them touches a level's files. */
bool skrov_pack_document_add(SkrovPackDocument *self, const char *const *levels, GError **error);
bool skrov_pack_document_remove(SkrovPackDocument *self, guint index, GError **error);
bool skrov_pack_document_move(SkrovPackDocument *self, guint from, guint to, GError **error);
/* The easiest first, and those with no rating last. */
bool skrov_pack_document_sort(SkrovPackDocument *self, GError **error);
bool skrov_pack_document_set_title(SkrovPackDocument *self, const char *title, GError **error);
bool skrov_pack_document_can_undo(SkrovPackDocument *self);
bool skrov_pack_document_undo(SkrovPackDocument *self, GError **error);
