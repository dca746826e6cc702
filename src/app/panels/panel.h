/* The base of the window's parts: a box that shows something of a session. */
#pragma once

#include "app/session.h"
#include "app/widgets/widgets.h"

#define SKROV_TYPE_PANEL (skrov_panel_get_type())
G_DECLARE_DERIVABLE_TYPE(SkrovPanel, skrov_panel, SKROV, PANEL, GtkBox)

struct _SkrovPanelClass {
    GtkBoxClass parent;
    SkrovNews interests;
    /* Called on such news. With `sleeps_hidden` it is not while the panel is out of sight, but
     * once when it shows again. */
    void (*refresh)(SkrovPanel *panel, SkrovSession *session);
    bool sleeps_hidden;
};

/* Once; in a template, the property "session". */
void skrov_panel_set_session(gpointer panel, SkrovSession *session);
SkrovSession *skrov_panel_get_session(gpointer panel);

void skrov_panel_refresh(gpointer panel);

/* The session, or NULL while the panel's controls are being set rather than used. */
SkrovSession *skrov_panel_get_session_if_used(gpointer panel);
