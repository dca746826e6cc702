/* Testers' flights on the clipboard, for the editor and for a pack's window. */
#pragma once

#include <gtk/gtk.h>

/* `text` is for skrov_recordings_load(), or NULL if the clipboard has no flights. */
typedef void (*SkrovPastedFunc)(gpointer owner, const char *text);

/* Calls `take` later, unless the window has closed by then. */
void skrov_fetch_pasted_flights(GtkWindow *window, SkrovPastedFunc take, gpointer owner);

/* What to say when the clipboard has none. */
const char *skrov_describe_no_pasted_flights(void);
