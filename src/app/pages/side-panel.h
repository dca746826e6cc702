/* The pages beside the canvas. A few have tabs, and the others lie a click under one of those. */
#pragma once

#include "app/panels/panel.h"

#define SKROV_TYPE_SIDE_PANEL (skrov_side_panel_get_type())
G_DECLARE_FINAL_TYPE(SkrovSidePanel, skrov_side_panel, SKROV, SIDE_PANEL, SkrovPanel)

/* Its children are named as in "win.page::checks". */
AdwViewStack *skrov_side_panel_get_pages(SkrovSidePanel *self);

/* Does nothing if there is no page of that name. */
void skrov_side_panel_show(SkrovSidePanel *self, const char *name);

/* Focuses the page's first control, or Back on a page that lies under another. */
void skrov_side_panel_take_focus(SkrovSidePanel *self);

/* The name of the page that is shown, or of the tab that it lies under. */
const char *skrov_side_panel_get_tab(SkrovSidePanel *self);
