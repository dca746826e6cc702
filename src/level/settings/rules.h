/* The rules of flight as designers meet them: presets, and each model's constants. */
#pragma once

#include "fields.h"

#include <math.h>

/* By SkrovPreset, ending with NULL. */
extern const char *const skrov_preset_names[];
extern const char *const skrov_preset_labels[]; /* to be translated */

extern const SkrovField skrov_rule_fields[];       /* of SkrovRules, in the exact model */
extern const SkrovField skrov_swept_rule_fields[]; /* and in the swept one */
extern const SkrovField skrov_material_fields[];   /* of SkrovMaterial, but for its push */

static inline const SkrovField *skrov_preset_get_fields(SkrovPreset preset)
{
    return preset == SKROV_PRESET_SWEPT ? skrov_swept_rule_fields : skrov_rule_fields;
}

/* Rules of the swept model to begin a new game from. */
typedef struct {
    const char *label; /* to be translated */
    void (*adjust)(SkrovRules *swept_preset);
} SkrovStartingPoint;

/* Ends with a row that has no label. */
extern const SkrovStartingPoint skrov_starting_points[];

/* What a kind has until its profile says otherwise. NAN stands for the rules' value. */
#define SKROV_PLAIN_MATERIAL \
    ((SkrovMaterial){.drag = NAN, .gravity = 1, .bounce = NAN, .friction = NAN, .damage = NAN})

SkrovMaterial skrov_material_resolve(SkrovMaterial material, const SkrovRules *rules);
