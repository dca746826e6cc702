#include "overlay.h"

const SkrovOverlay *const skrov_overlays[] = {
    &skrov_overlay_cells,
    &skrov_overlay_reference,
    &skrov_overlay_reach,
    &skrov_overlay_room,
    &skrov_overlay_outline,
    &skrov_overlay_grid,
    &skrov_overlay_cloud,
    &skrov_overlay_heat,
    &skrov_overlay_route,
    &skrov_overlay_passage,
    &skrov_overlay_findings,
    &skrov_overlay_spawn,
    &skrov_overlay_paths,
    &skrov_overlay_objects,
    &skrov_overlay_bounds,
    &skrov_overlay_trail,
    &skrov_overlay_ghost,
    &skrov_overlay_coast,
    &skrov_overlay_way,
    &skrov_overlay_crowd,
    &skrov_overlay_ship,
    &skrov_overlay_bodies,
    &skrov_overlay_hull,
    &skrov_overlay_contacts,
    &skrov_overlay_repulsions,
    &skrov_overlay_player,
    &skrov_overlay_pins,
    &skrov_overlay_next,
    &skrov_overlay_probe,
    &skrov_overlay_polygons,
    &skrov_overlay_selection,
    &skrov_overlay_handles,
    &skrov_overlay_shapes,
    &skrov_overlay_pointer,
    NULL,
};

const SkrovOverlay *skrov_overlay_find(const char *id)
{
    const SkrovOverlay *const *overlay = skrov_overlays;
    while (*overlay && g_strcmp0((*overlay)->id, id) != 0)
        overlay++;
    return *overlay;
}

bool skrov_frame_shows(const SkrovFrame *frame, const SkrovOverlay *overlay)
{
    for (const SkrovOverlay *const *shown = frame->shown; shown && *shown; shown++) {
        if (*shown == overlay)
            return true;
    }
    return !overlay->id || (frame->paused && overlay->shown_when_paused);
}
