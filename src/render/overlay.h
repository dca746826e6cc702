/* An overlay draws one kind of thing over the level. To add one, write a function under overlays/
 * and a row in overlay.c: the menu and `skrov-cli render --overlay` follow from that table. */
#pragma once

#include "frame.h"

typedef struct SkrovDrawing SkrovDrawing;

typedef enum {
    SKROV_GROUP_LEVEL,
    SKROV_GROUP_ANALYSIS,
    SKROV_GROUP_PLAYTEST,
    SKROV_GROUP_OBJECTS,
    SKROV_GROUP_FLIGHT,
    SKROV_N_GROUPS,
} SkrovOverlayGroup;

struct SkrovOverlay {
    const char *id;    /* NULL for what is always drawn */
    const char *label; /* to be translated */
    SkrovOverlayGroup group;
    bool initially_shown;
    bool shown_when_paused; /* even if it is turned off */
    bool in_game;           /* stays in a flight with the player's view */
    void (*draw)(SkrovDrawing *drawing);
};

/* From the bottom up, ending with NULL. */
extern const SkrovOverlay *const skrov_overlays[];

extern const SkrovOverlay skrov_overlay_cells, skrov_overlay_reference, skrov_overlay_grid,
    skrov_overlay_spawn, skrov_overlay_reach, skrov_overlay_room, skrov_overlay_passage,
    skrov_overlay_findings, skrov_overlay_route, skrov_overlay_objects, skrov_overlay_bounds,
    skrov_overlay_bodies, skrov_overlay_paths, skrov_overlay_trail, skrov_overlay_ghost,
    skrov_overlay_coast, skrov_overlay_ship, skrov_overlay_hull, skrov_overlay_contacts,
    skrov_overlay_repulsions, skrov_overlay_outline, skrov_overlay_probe, skrov_overlay_selection,
    skrov_overlay_handles, skrov_overlay_shapes, skrov_overlay_pointer, skrov_overlay_heat,
    skrov_overlay_cloud, skrov_overlay_crowd, skrov_overlay_way, skrov_overlay_player,
    skrov_overlay_polygons, skrov_overlay_pins, skrov_overlay_next;

/* NULL if there is none with this id. */
const SkrovOverlay *skrov_overlay_find(const char *id);

bool skrov_frame_shows(const SkrovFrame *frame, const SkrovOverlay *overlay);
