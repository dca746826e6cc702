/* One level's window. It lays the parts out; they find their work through the session. */
#pragma once

#include "app/session.h"
#include "app/widgets/widgets.h"

#define SKROV_TYPE_WINDOW (skrov_window_get_type())
G_DECLARE_FINAL_TYPE(SkrovWindow, skrov_window, SKROV, WINDOW, GtkApplicationWindow)

SkrovWindow *skrov_window_new(GtkApplication *application, GSettings *preferences);

SkrovSession *skrov_window_get_session(SkrovWindow *self);
GSettings *skrov_window_get_preferences(SkrovWindow *self);

/* Those of the session. They change when the window gets another level. */
SkrovDocument *skrov_window_get_document(SkrovWindow *self);
SkrovEditor *skrov_window_get_editor(SkrovWindow *self);
SkrovFileSync *skrov_window_get_file_sync(SkrovWindow *self);
SkrovFlightController *skrov_window_get_flight_controller(SkrovWindow *self);

/* The number field that has the keyboard, or NULL. */
GtkSpinButton *skrov_window_get_focused_field(SkrovWindow *self);

/* A number that was being typed takes effect. */
void skrov_window_focus_canvas(SkrovWindow *self);

/* "ship", "checks", "flight", "rules" or "objects". */
void skrov_window_show_page(SkrovWindow *self, const char *page);
void skrov_window_focus_page(SkrovWindow *self);

/* Closes without asking, and drops what is unsaved. */
void skrov_window_discard(SkrovWindow *self);
