#include "overlay.h"

const SkrovOverlay *const skrov_overlays[] = {
    &skrov_overlay_cells,      &skrov_overlay_reference,
    &skrov_overlay_reach,      &skrov_overlay_room,
    &skrov_overlay_outline,    &skrov_overlay_grid,
    &skrov_overlay_route,      &skrov_overlay_passage,
    &skrov_overlay_findings,   &skrov_overlay_spawn,
    &skrov_overlay_paths,      &skrov_overlay_objects,
    &skrov_overlay_bounds,     &skrov_overlay_trail,
    &skrov_overlay_ghost,      &skrov_overlay_coast,
    &skrov_overlay_ship,       &skrov_overlay_bodies,
    &skrov_overlay_hull,       &skrov_overlay_contacts,
    &skrov_overlay_repulsions, &skrov_overlay_probe,
    &skrov_overlay_selection,  &skrov_overlay_handles,
    &skrov_overlay_pointer,    NULL,
};

G_STATIC_ASSERT(G_N_ELEMENTS(skrov_overlays) <= 8 * sizeof(SkrovOverlaySet));

SkrovOverlaySet skrov_overlay_find(const char *id)
{
    for (size_t i = 0; skrov_overlays[i]; i++) {
        if (g_strcmp0(skrov_overlays[i]->id, id) == 0)
            return 1U << i;
    }
    return 0;
}

SkrovOverlaySet skrov_overlays_initially_shown(void)
{
    SkrovOverlaySet set = 0;
    for (size_t i = 0; skrov_overlays[i]; i++)
        set |= (SkrovOverlaySet)skrov_overlays[i]->initially_shown << i;
    return set;
}

SkrovOverlaySet skrov_overlays_in_group(SkrovOverlayGroup group)
{
    SkrovOverlaySet set = 0;
    for (size_t i = 0; skrov_overlays[i]; i++)
        set |= (SkrovOverlaySet)(skrov_overlays[i]->id && skrov_overlays[i]->group == group) << i;
    return set;
}
