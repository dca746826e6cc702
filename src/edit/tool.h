/* A tool turns pointer input into one transaction. To add one, write a file under tools/ and a row
 * in tool.c, from which the toolbar and the undo tests follow. Its key is in input/commands.c. */
#pragma once

#include "editor.h"

/* What a tool works on. The window shows the controls and the handles that go with it. */
typedef enum {
    SKROV_SUBJECT_PIXELS,
    SKROV_SUBJECT_SELECTION,
    SKROV_SUBJECT_PROBE,
    SKROV_SUBJECT_OBJECTS,
    SKROV_SUBJECT_SHAPES,
} SkrovToolSubject;

/* What a tool can draw of itself, in the level's coordinates. Whoever shows the level provides the
 * functions, so that tools need no drawing library. */
typedef struct {
    void (*tip)(gpointer data, SkrovTip tip, SkrovPoint at);
    void (*outline)(gpointer data, SkrovRect rect); /* of what a click would paint */
    void (*area)(gpointer data, SkrovRect rect);    /* that is being dragged out */
    void (*handle)(gpointer data, SkrovVector at);
    void (*line)(gpointer data, SkrovVector from, SkrovVector to); /* that is about to be made */
    void (*stamp)(gpointer data, const SkrovStamp *stamp);
    void (*measure)(gpointer data, SkrovPoint from, SkrovPoint to, const char *text);
    void (*ship)(gpointer data, SkrovVector centre, bool fits, const char *text);
    gpointer data;
    double zoom;
} SkrovPreview;

typedef void (*SkrovToolFunc)(SkrovEditor *editor, const SkrovPointer *pointer);

struct SkrovTool {
    const char *id;
    const char *label, *help; /* to be translated; the help may name a key as {COMMAND} */
    SkrovToolSubject subject;
    SkrovOptions options;
    size_t state_size;        /* see skrov_tool_get_state() */
    bool uses_swatch;         /* it paints with any swatch */
    bool spares_markers;      /* it leaves pads, goals and the spawn as they are */
    bool paints_only_terrain; /* whatever the editor's target */
    bool edits;               /* the editor brackets each gesture in a transaction */
    bool freehand; /* it needs every place that the pointer passes, and not just the latest */

    /* Any may be NULL. A press is followed by a drag to the same place. */
    SkrovToolFunc press, drag, release;
    void (*activate)(SkrovEditor *editor);
    void (*option_changed)(SkrovEditor *editor, SkrovOption option);
    void (*finish)(SkrovEditor *editor);
    bool (*nudge)(SkrovEditor *editor, SkrovPoint offset);
    bool (*remove)(SkrovEditor *editor); /* what it has chosen; false if nothing */
    SkrovTip (*get_tip)(const SkrovEditor *editor);
    void (*preview)(const SkrovEditor *editor, const SkrovPreview *preview);
    /* Whether it has a use for a swatch that is being chosen, and so stays in hand. */
    bool (*accepts_swatch)(const SkrovEditor *editor, SkrovKind swatch);
    void (*clear_state)(gpointer state);
};

/* In the toolbar's order, ending with NULL. */
extern const SkrovTool *const skrov_tools[];

extern const SkrovTool skrov_tool_brush, skrov_tool_eraser, skrov_tool_fill, skrov_tool_line,
    skrov_tool_rectangle, skrov_tool_ellipse, skrov_tool_polygon, skrov_tool_tunnel, skrov_tool_pad,
    skrov_tool_select, skrov_tool_wand, skrov_tool_picker, skrov_tool_ruler, skrov_tool_probe,
    skrov_tool_objects, skrov_tool_chamber, skrov_tool_shapes, skrov_tool_stamp, skrov_tool_spawn;

extern const SkrovTool skrov_tool_lasso, skrov_tool_push, skrov_tool_sign, skrov_tool_zone;

const SkrovTool *skrov_tool_find(const char *id);

/* Whether it follows the editor's target. */
static inline bool skrov_tool_paints_art(const SkrovTool *tool)
{
    return tool->edits && (tool->uses_swatch || tool->freehand) && !tool->paints_only_terrain;
}

/* ---- For the tools themselves ---- */

/* How near to a handle a press must be, in pixels of the screen. */
enum {
    SKROV_HANDLE_REACH = 9
};

bool skrov_pointer_is_near(const SkrovPointer *pointer, double x, double y);

/* With zero for those that the tool in hand does not have. */
SkrovToolOptions skrov_tool_get_options(const SkrovEditor *editor);

/* A tool's own `state_size` bytes. They start as zeros, and last until another tool is taken. */
gpointer skrov_tool_get_state(const SkrovEditor *editor, const SkrovTool *tool);

/* The preview of any tool that has a tip. */
void skrov_tool_preview_tip(const SkrovEditor *editor, const SkrovPreview *preview);

SkrovTip skrov_tool_get_tip(const SkrovEditor *editor);
SkrovStencil *skrov_tool_new_stencil(const SkrovEditor *editor);

/* The swatch of the gesture: air with the right button. */
SkrovKind skrov_tool_get_swatch(const SkrovEditor *editor);

/* Takes pads, goals and the spawn out of a stencil. */
void skrov_tool_leave_out_markers(SkrovStencil *stencil, const SkrovLevel *level);

/* Leaves in a stencil what the tool may paint: within the selection, and into air or rock alone if
 * the options say so. */
void skrov_tool_restrict(const SkrovEditor *editor, SkrovStencil *stencil);

/* Paints the shape roughened, mirrored and restricted, as the options say. */
void skrov_tool_paint(SkrovEditor *editor, const SkrovStencil *shape, SkrovKind swatch);

/* Paints what the tool's tip has covered since the last move. */
void skrov_tool_stroke(SkrovEditor *editor, const SkrovPointer *pointer);

/* The pointer's pixel; with Shift, moved onto a line from `from` at a multiple of 45°. */
SkrovPoint skrov_tool_aim(SkrovPoint from, const SkrovPointer *pointer);

/* The rectangle that has been dragged out; with Shift, a square. */
SkrovRect skrov_tool_get_dragged_rect(const SkrovEditor *editor, const SkrovPointer *pointer);

/* Where something that was at `anchor` when the gesture began has been dragged to. */
SkrovPoint skrov_tool_get_dragged(const SkrovEditor *editor, const SkrovPointer *pointer,
                                  SkrovPoint anchor);

/* Hands the gesture that has just begun to the spawn tool, which drags the spawn from where it is.
 */
void skrov_tool_grab_spawn(SkrovEditor *editor);
