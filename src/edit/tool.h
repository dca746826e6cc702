/* A tool turns pointer input into one transaction. To add one, write a file under tools/ and a row
 * in tool.c: the toolbar, the keys and the undo tests all follow from that table. */
#pragma once

#include "editor.h"

typedef void (*SkrovToolFunc)(SkrovEditor *editor, const SkrovPointer *pointer);

struct SkrovTool {
    const char *id;
    const char *label, *help; /* to be translated */
    char key;                 /* a lower-case letter */
    SkrovOptions options;
    bool uses_swatch;
    bool spares_markers; /* it leaves pads, goals and the spawn as they are */
    bool edits;          /* the editor brackets each gesture in a transaction */
    bool freehand;       /* it needs every place that the pointer passes, and not just the latest */

    /* Any may be NULL. A press is followed by a drag to the same place. */
    SkrovToolFunc press, drag, release;
    void (*finish)(SkrovEditor *editor);
    bool (*nudge)(SkrovEditor *editor, SkrovPoint offset);
    SkrovTip (*get_tip)(const SkrovEditor *editor); /* for the outline under the pointer */
};

/* In the toolbar's order, ending with NULL. */
extern const SkrovTool *const skrov_tools[];

extern const SkrovTool skrov_tool_brush, skrov_tool_eraser, skrov_tool_fill, skrov_tool_line,
    skrov_tool_rectangle, skrov_tool_ellipse, skrov_tool_polygon, skrov_tool_tunnel, skrov_tool_pad,
    skrov_tool_select, skrov_tool_wand, skrov_tool_picker, skrov_tool_ruler, skrov_tool_probe,
    skrov_tool_objects, skrov_tool_spawn;

const SkrovTool *skrov_tool_find(const char *id);

/* ---- For the tools themselves ---- */

/* How near to a handle a press must be, in pixels of the screen. */
enum {
    SKROV_HANDLE_REACH = 9
};

bool skrov_pointer_is_near(const SkrovPointer *pointer, double x, double y);

/* The option's value, or 0 if the acting tool does not have it. */
int32_t skrov_tool_get_option(const SkrovEditor *editor, SkrovOption option);

SkrovTip skrov_tool_get_tip(const SkrovEditor *editor);
SkrovStencil *skrov_tool_new_stencil(const SkrovEditor *editor);

/* The swatch of the gesture: air with the right button. */
SkrovSwatch skrov_tool_get_swatch(const SkrovEditor *editor);

/* Paints the shape roughened, mirrored and within the selection, as the options say. */
void skrov_tool_paint(SkrovEditor *editor, const SkrovStencil *shape, SkrovSwatch swatch);

/* The pointer's pixel; with Shift, moved onto a line from `from` at a multiple of 45°. */
SkrovPoint skrov_tool_aim(SkrovPoint from, const SkrovPointer *pointer);

/* The rectangle that has been dragged out; with Shift, a square. */
SkrovRect skrov_tool_get_dragged_rect(const SkrovEditor *editor, const SkrovPointer *pointer);

/* Where the thing that the gesture holds has been dragged to. */
SkrovPoint skrov_tool_get_dragged_anchor(const SkrovEditor *editor, const SkrovPointer *pointer);

/* The rectangle that is being dragged out as a selection. */
SkrovRect skrov_select_get_rect(const SkrovEditor *editor);

/* The probe's handle for turning, in the level. */
SkrovVector skrov_probe_get_handle(const SkrovEditor *editor, double zoom);

/* Where the pad stamp would put its pad. */
SkrovRect skrov_pad_find_place(const SkrovEditor *editor, SkrovPoint pixel);

/* The ruler's reading, translated. */
char *skrov_ruler_describe(const SkrovEditor *editor);
