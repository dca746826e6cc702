/* One level's window. It lays the parts out; they find their work through the session.
 * It ends when the session is closed. */
#pragma once

#include "app/actions/actions.h"
#include "session/session.h"

#define SKROV_TYPE_WINDOW (skrov_window_get_type())
G_DECLARE_FINAL_TYPE(SkrovWindow, skrov_window, SKROV, WINDOW, AdwApplicationWindow)

SkrovWindow *skrov_window_new(GtkApplication *application, GSettings *preferences);

/* The editor that had the focus last; NULL if only packs are open. */
SkrovWindow *skrov_window_find_latest(GtkApplication *application);
SkrovSession *skrov_window_get_session(SkrovWindow *self);
SkrovActions *skrov_window_get_actions(SkrovWindow *self);

/* The start page stands in for a level that nothing has been done to, until another is opened. */
void skrov_window_show_start(SkrovWindow *self);
bool skrov_window_shows_start(SkrovWindow *self);

/* A number that was being typed takes effect. */
void skrov_window_focus_canvas(SkrovWindow *self);
