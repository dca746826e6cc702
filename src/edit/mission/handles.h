/* What can be dragged of the object that was chosen last, for the tool and its overlay alike. */
#pragma once

#include "edit/editor.h"

typedef enum {
    SKROV_HANDLE_POINT,     /* of its path */
    SKROV_HANDLE_NEW_POINT, /* which would get `index` */
    SKROV_HANDLE_LINK,      /* of a switch, to be dragged to a door */
    SKROV_HANDLE_VELOCITY,
    SKROV_HANDLE_CORNER, /* of its box, or of the ship's */
} SkrovHandleKind;

typedef struct {
    SkrovHandleKind kind;
    SkrovVector at;
    size_t index;
} SkrovHandle;

/* SkrovHandle */
GArray *skrov_handles_list(const SkrovEditor *editor);

/* The nearest within reach. The middle of an object is left for moving it. */
bool skrov_handles_find(const SkrovEditor *editor, const SkrovPointer *pointer, SkrovHandle *found);
