/* Everything about editing one document that is not the level itself: the tool in hand, the
 * gesture under way, the selection, the probe. It takes input in the level's coordinates, so a
 * test can drive it as well as a window. */
#pragma once

#include "options.h"
#include "paint/raster.h"
#include "selection.h"

typedef struct SkrovTool SkrovTool;

typedef struct {
    double x, y;
    double zoom;      /* for handles, whose size is on the screen */
    bool erase;       /* the right button */
    bool constrain;   /* Shift */
    SkrovPoint pixel; /* filled in by the editor, and snapped if the tool snaps */
} SkrovPointer;

/* What a gesture holds on to. */
typedef enum {
    SKROV_GRIP_NONE,
    SKROV_GRIP_BODY,
    SKROV_GRIP_ANGLE,
    SKROV_GRIP_VELOCITY,
    SKROV_GRIP_BOX,
    SKROV_GRIP_AREA,
    SKROV_GRIP_SPAWN,
} SkrovGrip;

typedef struct {
    const SkrovTool *tool; /* NULL between gestures */
    SkrovPointer start, last;
    SkrovGrip grip;
    SkrovPoint anchor; /* where the thing that is held was */
    GArray *corners;   /* SkrovPoint; while there are any, the gesture outlasts the button */
} SkrovGesture;

typedef struct {
    SkrovPoint position;
    double degrees;
} SkrovProbePose;

typedef struct {
    SkrovDocument *document;
    const SkrovTool *tool;
    SkrovSwatch swatch;
    int32_t options[SKROV_N_OPTIONS];
    SkrovGesture gesture;
    SkrovPointer pointer;

    SkrovSelection *selection;
    SkrovProbePose probe;
    GArray *pins; /* SkrovProbePose */
    SkrovPoint ruler[2];
    bool hovering, has_probe, has_ruler;

    SkrovSprite *object_sprite; /* for new objects */
    GArray *chosen;             /* guint indices of the selected objects, the newest last */
    bool ship_chosen;
    gulong document_handler;
} SkrovEditor;

SkrovEditor *skrov_editor_new(SkrovDocument *document);
void skrov_editor_free(SkrovEditor *editor);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovEditor, skrov_editor_free)

static inline const SkrovLevel *skrov_editor_get_level(const SkrovEditor *editor)
{
    return skrov_document_get_level(editor->document);
}

void skrov_editor_set_tool(SkrovEditor *editor, const SkrovTool *tool);
void skrov_editor_set_swatch(SkrovEditor *editor, SkrovSwatch swatch);
void skrov_editor_set_option(SkrovEditor *editor, SkrovOption option, int32_t value);

/* The tool that a press would use: with the Spawn swatch, painting moves the spawn. */
const SkrovTool *skrov_editor_get_acting_tool(const SkrovEditor *editor);

void skrov_editor_press(SkrovEditor *editor, SkrovPointer pointer);
void skrov_editor_move(SkrovEditor *editor, SkrovPointer pointer);
void skrov_editor_release(SkrovEditor *editor, SkrovPointer pointer);

/* Enter and Esc. They return false if there was no gesture to end. */
bool skrov_editor_finish(SkrovEditor *editor);
bool skrov_editor_cancel(SkrovEditor *editor);

/* The arrow keys. Returns false if the tool has nothing to move. */
bool skrov_editor_nudge(SkrovEditor *editor, SkrovPoint offset);

/* Puts the probe where the ship starts, unless it is out already. */
void skrov_editor_show_probe(SkrovEditor *editor);
