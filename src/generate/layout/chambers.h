/* The hollows of a level, with their pads and pools. */
#pragma once

#include "plan.h"

/* A box of about these shares of `within`, somewhere in it, but large enough to land in. */
SkrovBox skrov_sketch_pick_chamber(SkrovSketch *sketch, SkrovBox within, float least, float most);

/* Hollows out the site's `inside`, in one of several forms. */
void skrov_sketch_chamber(SkrovSketch *sketch, const SkrovSite *site);

/* Finds each pad a floor that is clear of the lanes, and reserves the air above it. */
void skrov_sketch_place_pads(SkrovSketch *sketch, SkrovPlan *plan);
void skrov_sketch_pads(SkrovSketch *sketch, const SkrovPlan *plan);

/* Floods the bottoms of a few hollows, if the game has still water. */
void skrov_sketch_pools(SkrovSketch *sketch, const SkrovPlan *plan);
