/* What every action works with: a session, the map that holds the actions, the window to show
 * dialogs over, and the preferences. Handlers get it as their data. */
#pragma once

#include "app/forms/file-chooser.h"
#include "app/forms/prompt.h"
#include "session/session.h"

#define SKROV_TYPE_ACTIONS (skrov_actions_get_type())
G_DECLARE_FINAL_TYPE(SkrovActions, skrov_actions, SKROV, ACTIONS, GObject)

/* It borrows the map and the window, whose owner must keep it for as long as they last. The map
 * must have the actions "focus-canvas" and "show-page". */
SkrovActions *skrov_actions_new(SkrovSession *session, GActionMap *map, GtkWindow *window,
                                GSettings *preferences);

SkrovSession *skrov_actions_get_session(SkrovActions *self);
GActionMap *skrov_actions_get_map(SkrovActions *self);
GtkWindow *skrov_actions_get_window(SkrovActions *self);
GSettings *skrov_actions_get_preferences(SkrovActions *self);

/* Short cuts to the parts of the actions' session. */
SkrovDocument *skrov_actions_get_document(SkrovActions *self);
SkrovEditor *skrov_actions_get_editor(SkrovActions *self);
SkrovView *skrov_actions_get_view(SkrovActions *self);
SkrovFileSync *skrov_actions_get_file_sync(SkrovActions *self);
SkrovFlightController *skrov_actions_get_flight_controller(SkrovActions *self);

/* The entries must be static. While a job is about to change the document, such as a large paste,
 * these actions wait, and then run in the order in which they were asked for. */
void skrov_actions_add(SkrovActions *self, const GActionEntry *entries, size_t count);

/* `names` are parted by spaces. */
void skrov_actions_enable(SkrovActions *self, const char *names, bool enabled);
void skrov_actions_set_state(SkrovActions *self, const char *name, GVariant *state);
void skrov_actions_activate(SkrovActions *self, const char *name, GVariant *parameter);

/* A number that was being typed takes effect. */
void skrov_actions_focus_canvas(SkrovActions *self);

/* A file for a chooser to start beside: the level, or else the latest one. May be NULL. */
char *skrov_actions_dup_neighbour(SkrovActions *self);
/* A question or a file chooser that belongs to the actions, and ends with them. */
void skrov_actions_ask(SkrovActions *self, SkrovQuestion question);
void skrov_actions_choose_file(SkrovActions *self, SkrovFileQuestion question);

void skrov_actions_report(SkrovActions *self, const char *heading, const GError *error);
