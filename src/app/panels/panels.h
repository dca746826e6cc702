/* The parts of the window. They have no interface but SkrovPanel's. */
#pragma once

#include "panel.h"

G_DECLARE_FINAL_TYPE(SkrovAnnouncement, skrov_announcement, SKROV, ANNOUNCEMENT, SkrovPanel)
G_DECLARE_FINAL_TYPE(SkrovArtPanel, skrov_art_panel, SKROV, ART_PANEL, SkrovPanel)
G_DECLARE_FINAL_TYPE(SkrovBanner, skrov_banner, SKROV, BANNER, SkrovPanel)
G_DECLARE_FINAL_TYPE(SkrovDecorPanel, skrov_decor_panel, SKROV, DECOR_PANEL, SkrovPanel)
G_DECLARE_FINAL_TYPE(SkrovFlightBar, skrov_flight_bar, SKROV, FLIGHT_BAR, SkrovPanel)
G_DECLARE_FINAL_TYPE(SkrovFlightControls, skrov_flight_controls, SKROV, FLIGHT_CONTROLS, SkrovPanel)
G_DECLARE_FINAL_TYPE(SkrovGauges, skrov_gauges, SKROV, GAUGES, SkrovPanel)
G_DECLARE_FINAL_TYPE(SkrovMinimap, skrov_minimap, SKROV, MINIMAP, SkrovPanel)
G_DECLARE_FINAL_TYPE(SkrovPalettePanel, skrov_palette_panel, SKROV, PALETTE_PANEL, SkrovPanel)
G_DECLARE_FINAL_TYPE(SkrovShapePanel, skrov_shape_panel, SKROV, SHAPE_PANEL, SkrovPanel)
G_DECLARE_FINAL_TYPE(SkrovStatusBar, skrov_status_bar, SKROV, STATUS_BAR, SkrovPanel)
G_DECLARE_FINAL_TYPE(SkrovToolbox, skrov_toolbox, SKROV, TOOLBOX, SkrovPanel)

/* Templates can name only the types that are registered. */
void skrov_panels_ensure_types(void);
