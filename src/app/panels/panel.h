/* The base of the window's parts: a box that shows something of a session. */
#pragma once

#include "app/forms/rows.h"
#include "app/widgets/widgets.h"
#include "session/session.h"

#define SKROV_TYPE_PANEL (skrov_panel_get_type())
G_DECLARE_DERIVABLE_TYPE(SkrovPanel, skrov_panel, SKROV, PANEL, GtkBox)

struct _SkrovPanelClass {
    GtkBoxClass parent;
    /* What the panel shows, as lists for skrov_object_watch(). Any may be NULL. */
    const char *session_properties, *editor_properties, *view_properties;

    /* May be NULL. Called when one of them, or the keymap, changes. With `idle_while_hidden` it is
     * not called while the panel is out of sight, but once when it shows again. */
    void (*refresh)(SkrovPanel *panel, SkrovSession *session);
    bool idle_while_hidden;

    /* May be NULL. Called once, to bind controls directly to properties. */
    void (*bind)(SkrovPanel *panel, SkrovSession *session);
};

#define SKROV_BIND_BOTH_WAYS (G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE)

/* NULL until the property "session" is set, which is done once, and again during disposal. */
SkrovSession *skrov_panel_get_session(gpointer panel);
void skrov_panel_refresh(gpointer panel);

/* skrov_keymap_expand() with the session's keymap. */
char *skrov_panel_expand(gpointer panel, const char *text);
