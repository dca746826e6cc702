/* A level that is being edited, with its history and its place on disk.
 *
 * Every change is made inside a transaction, shows at once, and becomes one undo step when it is
 * committed. The signal "changed" carries a const SkrovChange *. */
#pragma once

#include "change.h"
#include "history.h"
#include "io/storage/storage.h"
#include "paint/paint.h"
#include "paint/shapes/redraw.h"

#define SKROV_TYPE_DOCUMENT (skrov_document_get_type())
G_DECLARE_FINAL_TYPE(SkrovDocument, skrov_document, SKROV, DOCUMENT, GObject)

enum {
    SKROV_HISTORY_BUDGET = 256 << 20
};

/* Takes the level. `title` stands until the document has a file. */
SkrovDocument *skrov_document_new(SkrovLevel *level, const char *title);

/* Good until the next change. */
const SkrovLevel *skrov_document_get_level(SkrovDocument *self);

/* A snapshot without the open transaction, if there is one. */
SkrovLevel *skrov_document_dup_committed(SkrovDocument *self);

/* What another thread needs to write the document out. */
typedef struct {
    SkrovLevel *level; /* as committed */
    uint64_t state;
    SkrovDiskState *disk; /* NULL while untitled */
} SkrovSnapshot;

SkrovSnapshot skrov_document_take_snapshot(SkrovDocument *self);
void skrov_snapshot_clear(SkrovSnapshot *snapshot);

/* NULL while untitled. */
const SkrovDiskState *skrov_document_get_disk_state(SkrovDocument *self);
const char *skrov_document_get_title(SkrovDocument *self);

/* See skrov_history_get_state(). */
uint64_t skrov_document_get_state(SkrovDocument *self);
bool skrov_document_is_modified(SkrovDocument *self);

/* A state that the level is never in, for files that hold none of its versions. */
#define SKROV_NO_STATE UINT64_MAX

/* Says that the files, if any, hold the level as it was in `state`. */
void skrov_document_set_disk_state(SkrovDocument *self, const SkrovDiskState *disk, uint64_t state);

void skrov_document_begin(SkrovDocument *self, const char *label);
/* Gives the open transaction another label. */
void skrov_document_name_step(SkrovDocument *self, const char *label);
bool skrov_document_is_editing(SkrovDocument *self);

/* Whether the open transaction has left any pixel other than it found it. */
bool skrov_document_has_changed_pixels(SkrovDocument *self);

/* The commonest air colour before the first stroke, so that it outlasts being painted over. */
SkrovPixel skrov_document_get_air(SkrovDocument *self);

/* Shading and painting dress what they change, and return a rectangle that covers it. */
SkrovRect skrov_document_shade(SkrovDocument *self, const SkrovStencil *stencil,
                               const SkrovShader *shader);
SkrovRect skrov_document_paint(SkrovDocument *self, const SkrovStencil *stencil, SkrovKind kind);

/* Like painting air, but in the single form it wipes out the art as well. */
SkrovRect skrov_document_clear(SkrovDocument *self, const SkrovStencil *stencil);

/* Leaves one spawn, at this pixel, and fills in where the others were. */
SkrovRect skrov_document_put_spawn(SkrovDocument *self, SkrovPoint spawn);
void skrov_document_set_settings(SkrovDocument *self, const SkrovSettings *settings);

/* Lets a function of paint/shapes/ change the level's pixels and settings. */
typedef void (*SkrovRedrawFunc)(SkrovLevel *level, gpointer data, SkrovRedraw *redraw);
void skrov_document_redraw(SkrovDocument *self, SkrovRedrawFunc func, gpointer data);
void skrov_document_set_shapes(SkrovDocument *self, const GPtrArray *shapes);

/* Says that these pixels of the terrain were painted with one stroke. If any of the transaction's
 * lie over a shape, all of them stay above the shapes. */
void skrov_document_add_to_stroke(SkrovDocument *self, const SkrovStencil *stencil);

/* Takes back the transaction's changes but leaves it open, to draw a preview anew. */
void skrov_document_rewind(SkrovDocument *self);

/* A transaction that changed nothing leaves no step. */
void skrov_document_commit(SkrovDocument *self);

/* Commits, but a quick run of transactions under one label, as from a spin button, is one step. */
void skrov_document_commit_in_run(SkrovDocument *self);

/* Does nothing outside a transaction. */
void skrov_document_cancel(SkrovDocument *self);

/* Changing the settings and replacing the level are whole transactions, and cancel an open one. A
 * quick run of changes to the settings under one label, as from a spin button, is one step.
 * Replacing takes the level. */
void skrov_document_change_settings(SkrovDocument *self, const char *label,
                                    const SkrovSettings *settings);
void skrov_document_replace(SkrovDocument *self, const char *label, SkrovLevel *level);

/* Lets the next change continue the latest run however long ago that was, as a word is typed; or
 * makes it a step of its own. */
void skrov_document_continue_run(SkrovDocument *self, bool continues);

/* Takes the same settings with the sprites and the game's profile as their files now are. That is
 * no edit: the document owns only their names, so there is nothing to undo. Not within a
 * transaction. */
void skrov_document_update_sprites(SkrovDocument *self, const SkrovSettings *settings);

/* The label of the next step that way; NULL if there is none. */
const char *skrov_document_peek(SkrovDocument *self, SkrovDirection direction);
void skrov_document_walk(SkrovDocument *self, SkrovDirection direction);
