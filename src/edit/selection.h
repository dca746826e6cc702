/* The selected pixels of a document, and what can be done with them. The objects that start on them
 * go along. Each operation is one undo step, and does nothing without a selection.
 *
 * Pixels that are moved or pasted float: until something else changes the level, moving them on
 * uncovers what they lay on. */
#pragma once

#include "base/properties.h"
#include "clip.h"
#include "document.h"

typedef struct SkrovSelection SkrovSelection;

/* `changed` is called whenever other pixels are selected. */
SkrovSelection *skrov_selection_new(SkrovDocument *document, SkrovWatchFunc changed,
                                    gpointer owner);
void skrov_selection_free(SkrovSelection *selection);

/* NULL if nothing is selected. */
const SkrovStencil *skrov_selection_get(const SkrovSelection *selection);

/* Takes the stencil, which may be NULL. */
void skrov_selection_set(SkrovSelection *selection, SkrovStencil *stencil);

/* Moving with the pointer: `offset` counts from the beginning. Cancelling the document's
 * transaction puts the pixels and the outline back. */
void skrov_selection_begin_move(SkrovSelection *selection);
bool skrov_selection_is_moving(const SkrovSelection *selection);
void skrov_selection_update_move(SkrovSelection *selection, SkrovPoint offset);
void skrov_selection_end_move(SkrovSelection *selection);

/* A large selection is put down only when the move ends. Until then it is just shown. */
typedef struct {
    const SkrovLevel *beneath;
    const SkrovClip *clip;
    SkrovPoint corner;
} SkrovCarried;

/* False unless that is under way. */
bool skrov_selection_get_carried(const SkrovSelection *selection, SkrovCarried *carried);

void skrov_selection_nudge(SkrovSelection *selection, SkrovPoint offset);
void skrov_selection_transform(SkrovSelection *selection, SkrovTransform transform);

/* Filling with air deletes, the objects too. */
void skrov_selection_fill(SkrovSelection *selection, SkrovKind swatch);

/* Pastes round `centre`, inside the level if it fits, and selects what it pasted. Fails, and
 * changes nothing, if the level has no room for the clip's objects. */
bool skrov_selection_paste(SkrovSelection *selection, const SkrovClip *clip, SkrovPoint centre,
                           GError **error);
