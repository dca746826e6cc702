/* A way into each of the editor's dialogs. GTK's own file choosers are left out. */
#pragma once

#include "screen.h"
#include "support/scratch.h"

typedef struct {
    const char *title;
    const char *action; /* that opens it; NULL if `prepare` does */
    /* May be NULL. Returns the window that has the action. */
    gpointer (*prepare)(SkrovWindow *window, Scratch *scratch);
    bool may_accept; /* its default button leads to no file chooser and to no long job */
} Entrance;

extern const Entrance entrances[];
extern const guint entrance_count;

/* Returns the dialog once it is shown, over `window` or over a new window for a pack. */
GtkWindow *entrance_open(const Entrance *entrance, SkrovWindow *window, Scratch *scratch);
