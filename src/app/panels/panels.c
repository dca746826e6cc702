#include "panels.h"

void skrov_panels_ensure_types(void)
{
    g_type_ensure(skrov_announcement_get_type());
    g_type_ensure(skrov_banner_get_type());
    g_type_ensure(skrov_checks_page_get_type());
    g_type_ensure(skrov_difficulty_get_type());
    g_type_ensure(skrov_flight_bar_get_type());
    g_type_ensure(skrov_flight_controls_get_type());
    g_type_ensure(skrov_flight_list_get_type());
    g_type_ensure(skrov_flight_page_get_type());
    g_type_ensure(skrov_gauges_get_type());
    g_type_ensure(skrov_hotspots_get_type());
    g_type_ensure(skrov_medals_panel_get_type());
    g_type_ensure(skrov_way_list_get_type());
    g_type_ensure(skrov_inspector_get_type());
    g_type_ensure(skrov_art_panel_get_type());
    g_type_ensure(skrov_look_page_get_type());
    g_type_ensure(skrov_minimap_get_type());
    g_type_ensure(skrov_objects_page_get_type());
    g_type_ensure(skrov_palette_panel_get_type());
    g_type_ensure(skrov_rules_page_get_type());
    g_type_ensure(skrov_ship_page_get_type());
    g_type_ensure(skrov_status_bar_get_type());
    g_type_ensure(skrov_toolbox_get_type());
}
