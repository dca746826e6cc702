#include "panels.h"

void skrov_panels_ensure_types(void)
{
    g_type_ensure(skrov_announcement_get_type());
    g_type_ensure(skrov_art_panel_get_type());
    g_type_ensure(skrov_banner_get_type());
    g_type_ensure(skrov_decor_panel_get_type());
    g_type_ensure(skrov_flight_bar_get_type());
    g_type_ensure(skrov_flight_controls_get_type());
    g_type_ensure(skrov_gauges_get_type());
    g_type_ensure(skrov_minimap_get_type());
    g_type_ensure(skrov_palette_panel_get_type());
    g_type_ensure(skrov_shape_panel_get_type());
    g_type_ensure(skrov_status_bar_get_type());
    g_type_ensure(skrov_toolbox_get_type());
}
