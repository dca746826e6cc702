/* The parts of the window. They have no interface but SkrovPanel's. */
#pragma once

#include "panel.h"

G_DECLARE_FINAL_TYPE(SkrovAnnouncement, skrov_announcement, SKROV, ANNOUNCEMENT, SkrovPanel)
G_DECLARE_FINAL_TYPE(SkrovBanner, skrov_banner, SKROV, BANNER, SkrovPanel)
G_DECLARE_FINAL_TYPE(SkrovChecksPage, skrov_checks_page, SKROV, CHECKS_PAGE, SkrovPanel)
G_DECLARE_FINAL_TYPE(SkrovDifficulty, skrov_difficulty, SKROV, DIFFICULTY, SkrovPanel)
G_DECLARE_FINAL_TYPE(SkrovFlightBar, skrov_flight_bar, SKROV, FLIGHT_BAR, SkrovPanel)
G_DECLARE_FINAL_TYPE(SkrovFlightControls, skrov_flight_controls, SKROV, FLIGHT_CONTROLS, SkrovPanel)
G_DECLARE_FINAL_TYPE(SkrovFlightList, skrov_flight_list, SKROV, FLIGHT_LIST, SkrovPanel)
G_DECLARE_FINAL_TYPE(SkrovFlightPage, skrov_flight_page, SKROV, FLIGHT_PAGE, SkrovPanel)
G_DECLARE_FINAL_TYPE(SkrovGauges, skrov_gauges, SKROV, GAUGES, SkrovPanel)
G_DECLARE_FINAL_TYPE(SkrovHotspots, skrov_hotspots, SKROV, HOTSPOTS, SkrovPanel)
G_DECLARE_FINAL_TYPE(SkrovInspector, skrov_inspector, SKROV, INSPECTOR, SkrovPanel)
G_DECLARE_FINAL_TYPE(SkrovArtPanel, skrov_art_panel, SKROV, ART_PANEL, SkrovPanel)
G_DECLARE_FINAL_TYPE(SkrovLookPage, skrov_look_page, SKROV, LOOK_PAGE, SkrovPanel)
G_DECLARE_FINAL_TYPE(SkrovMedalsPanel, skrov_medals_panel, SKROV, MEDALS_PANEL, SkrovPanel)
G_DECLARE_FINAL_TYPE(SkrovWayList, skrov_way_list, SKROV, WAY_LIST, SkrovPanel)
G_DECLARE_FINAL_TYPE(SkrovMinimap, skrov_minimap, SKROV, MINIMAP, SkrovPanel)
G_DECLARE_FINAL_TYPE(SkrovObjectsPage, skrov_objects_page, SKROV, OBJECTS_PAGE, SkrovPanel)
G_DECLARE_FINAL_TYPE(SkrovPalettePanel, skrov_palette_panel, SKROV, PALETTE_PANEL, SkrovPanel)
G_DECLARE_FINAL_TYPE(SkrovRulesPage, skrov_rules_page, SKROV, RULES_PAGE, SkrovPanel)
G_DECLARE_FINAL_TYPE(SkrovShipPage, skrov_ship_page, SKROV, SHIP_PAGE, SkrovPanel)
G_DECLARE_FINAL_TYPE(SkrovStatusBar, skrov_status_bar, SKROV, STATUS_BAR, SkrovPanel)
G_DECLARE_FINAL_TYPE(SkrovToolbox, skrov_toolbox, SKROV, TOOLBOX, SkrovPanel)

/* Templates can name only the types that are registered. */
void skrov_panels_ensure_types(void);
