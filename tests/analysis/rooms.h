/* Small levels in the single form, for one fault or one flight each. */
#pragma once

#include "level/scene.h"
#include "support/drawing.h"

#define WALL ((SkrovTexel){SKROV_BLACK})
#define AIR ((SkrovTexel){SKROV_WHITE})

/* A white room with walls 10 thick. The spawn is on a pad at the left, the goal at the right. */
SkrovLevel *room_new(int32_t width, int32_t height);

/* A wall 30 thick down the middle, with a hole of this height, which may be 0, from y = 100. */
void room_divide(SkrovLevel *level, int32_t hole);

void room_set_ship(SkrovLevel *level, const Drawing *drawing);
void room_set_rules(SkrovLevel *level, SkrovRules rules);

/* The hull is that of `sprite`, a path that need not exist. */
void room_add_object(SkrovLevel *level, const char *sprite, SkrovObject object);

/* The names of the built-in levels, ending with NULL. */
extern const char *const sample_names[];
SkrovLevel *load_sample(const char *name);
