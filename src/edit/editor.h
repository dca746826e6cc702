/* Everything about editing one document that is not the level itself: the tool in hand, the
 * gesture under way, the selection, the probe. It takes input in the level's coordinates, so a
 * test can drive it as well as a window. */
#pragma once

#include "art-brush.h"
#include "options.h"
#include "paint/raster.h"
#include "selection.h"
#include "shapes/move-run.h"

typedef struct SkrovTool SkrovTool;

/* A swatch is a kind of the level's game, or this one, which stands in for a spawn that it lacks.
 */
enum {
    SKROV_SWATCH_START = SKROV_MAX_KINDS
};

typedef struct {
    double x, y;
    double zoom;      /* for handles, whose size is on the screen */
    bool erase;       /* the right button */
    bool constrain;   /* Shift */
    SkrovPoint pixel; /* filled in by the editor, and snapped if the tool snaps */
} SkrovPointer;

typedef struct {
    const SkrovTool *tool; /* NULL between gestures */
    SkrovPointer start, last;
    bool outlasts_button; /* set by a tool that takes several clicks */
} SkrovGesture;

typedef struct {
    SkrovPoint position;
    double degrees;
} SkrovProbePose;

#define SKROV_TYPE_EDITOR (skrov_editor_get_type())
G_DECLARE_FINAL_TYPE(SkrovEditor, skrov_editor, SKROV, EDITOR, GObject)

/* Anyone may read the members, but only the functions of edit/ change them. Those notify the
 * property that is named beside each, and every option is a writable property of its id. The signal
 * "refused" carries the sentence that says why an edit was not made. */
struct _SkrovEditor {
    GObject parent;
    SkrovDocument *document;
    GSignalGroup *document_signals;

    const SkrovTool *tool; /* "tool" */
    GHashTable *tool_states;
    SkrovKind swatch;               /* "swatch" */
    SkrovToolOptions options;       /* of the tool in hand */
    GHashTable *other_options;      /* of the tools that are not, by tool */
    SkrovArtBrush art;              /* "art" */
    const SkrovTool *painting_tool; /* the latest, which the picker hands back to */
    SkrovGesture gesture;           /* "in-gesture" */
    SkrovPointer pointer;           /* "pointer", with `hovering` */
    bool hovering;
    SkrovSelection *selection; /* "selection" */

    SkrovProbePose probe; /* "probe", with `has_probe`; and the writable "probe-degrees" */
    bool has_probe;
    GArray *pins; /* "pins": SkrovProbePose */

    SkrovSprite *object_sprite; /* "object-sprite", with `object_role`: for new objects */
    GArray *chosen; /* "chosen-objects", with the last three: guint indices, the newest last */
    SkrovRole object_role;
    int32_t chosen_point; /* of the newest one's path, or -1 */
    bool ship_chosen, draws_path;

    int32_t shape, shape_point; /* "shape": the index of the chosen one, and of its point; or -1 */
    SkrovMoveRun shape_moves;
};

SkrovEditor *skrov_editor_new(SkrovDocument *document);

/* Starts afresh, but for the options and the sprite for new objects. */
void skrov_editor_set_document(SkrovEditor *editor, SkrovDocument *document);

static inline const SkrovLevel *skrov_editor_get_level(const SkrovEditor *editor)
{
    return skrov_document_get_level(editor->document);
}

void skrov_editor_set_tool(SkrovEditor *editor, const SkrovTool *tool);
void skrov_editor_set_swatch(SkrovEditor *editor, SkrovKind swatch);

/* Sets an option of the tool in hand. Each tool keeps its own. */
void skrov_editor_set_option(SkrovEditor *editor, SkrovOption option, int32_t value);

/* Reads or replaces all the options of any tool. */
SkrovToolOptions skrov_editor_get_tool_options(const SkrovEditor *editor, const SkrovTool *tool);
void skrov_editor_set_tool_options(SkrovEditor *editor, const SkrovTool *tool,
                                   SkrovToolOptions options);

/* Whether the level can be painted with it. Air is the eraser's, and no swatch. */
bool skrov_editor_has_swatch(const SkrovEditor *editor, SkrovKind swatch);
bool skrov_editor_swatch_is_spawn(const SkrovEditor *editor);

/* Takes the wall, or what the game has instead, and leaves the tool in hand. */
void skrov_editor_reset_swatch(SkrovEditor *editor);

/* The tool that a press would use: with the Spawn swatch, painting moves the spawn. */
const SkrovTool *skrov_editor_get_acting_tool(const SkrovEditor *editor);

void skrov_editor_press(SkrovEditor *editor, SkrovPointer pointer);
void skrov_editor_move(SkrovEditor *editor, SkrovPointer pointer);
void skrov_editor_release(SkrovEditor *editor, SkrovPointer pointer);
void skrov_editor_leave(SkrovEditor *editor);

/* Enter and Esc. They return false if there was no gesture to end. */
bool skrov_editor_finish(SkrovEditor *editor);
bool skrov_editor_cancel(SkrovEditor *editor);

/* Forgets the gesture, and leaves its transaction to the caller. */
void skrov_editor_end_gesture(SkrovEditor *editor);

/* The arrow keys. Returns false if the tool has nothing to move. */
bool skrov_editor_nudge(SkrovEditor *editor, SkrovPoint offset);

/* Puts the probe where the ship starts, unless it is out already. */
void skrov_editor_show_probe(SkrovEditor *editor);

void skrov_editor_set_probe(SkrovEditor *editor, SkrovProbePose pose);
void skrov_editor_hide_probe(SkrovEditor *editor);
void skrov_editor_pin_probe(SkrovEditor *editor);
void skrov_editor_unpin_probe(SkrovEditor *editor);

/* A sprite from skrov_builtin_objects brings its role: the miner is a pickup, and the rest are
 * hazards. Any other sprite keeps the role. */
void skrov_editor_set_object_sprite(SkrovEditor *editor, const SkrovSprite *sprite);

/* Also takes the role's own sprite. */
void skrov_editor_set_object_role(SkrovEditor *editor, SkrovRole role);

/* Emits "refused". */
void skrov_editor_refuse(SkrovEditor *editor, const GError *reason);

/* Takes away what tools have left on the canvas, such as the ruler's reading. The probe
 * stays while it is the tool in hand. */
void skrov_editor_dismiss(SkrovEditor *editor);
