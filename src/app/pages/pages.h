/* The pages of the side panel, and their parts. They have no interface but SkrovPanel's. */
#pragma once

#include "app/panels/panel.h"

G_DECLARE_FINAL_TYPE(SkrovChecksPage, skrov_checks_page, SKROV, CHECKS_PAGE, SkrovPanel)
G_DECLARE_FINAL_TYPE(SkrovConcernsPage, skrov_concerns_page, SKROV, CONCERNS_PAGE, SkrovPanel)
G_DECLARE_FINAL_TYPE(SkrovFlightList, skrov_flight_list, SKROV, FLIGHT_LIST, SkrovPanel)
G_DECLARE_FINAL_TYPE(SkrovFlightPage, skrov_flight_page, SKROV, FLIGHT_PAGE, SkrovPanel)
G_DECLARE_FINAL_TYPE(SkrovInspector, skrov_inspector, SKROV, INSPECTOR, SkrovPanel)
G_DECLARE_FINAL_TYPE(SkrovLookPage, skrov_look_page, SKROV, LOOK_PAGE, SkrovPanel)
G_DECLARE_FINAL_TYPE(SkrovMedalsPage, skrov_medals_page, SKROV, MEDALS_PAGE, SkrovPanel)
G_DECLARE_FINAL_TYPE(SkrovObjectsPage, skrov_objects_page, SKROV, OBJECTS_PAGE, SkrovPanel)
G_DECLARE_FINAL_TYPE(SkrovPilotsPage, skrov_pilots_page, SKROV, PILOTS_PAGE, SkrovPanel)
G_DECLARE_FINAL_TYPE(SkrovRoutePage, skrov_route_page, SKROV, ROUTE_PAGE, SkrovPanel)
G_DECLARE_FINAL_TYPE(SkrovRulesPage, skrov_rules_page, SKROV, RULES_PAGE, SkrovPanel)
G_DECLARE_FINAL_TYPE(SkrovShipPage, skrov_ship_page, SKROV, SHIP_PAGE, SkrovPanel)
