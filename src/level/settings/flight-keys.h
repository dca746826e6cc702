/* What the keys of the ship and of the objects have in common. */
#pragma once

#include "keys.h"

uint64_t skrov_key_mix_fields(uint64_t hash, const SkrovField *fields, gconstpointer record);
uint64_t skrov_key_mix_body(uint64_t hash, const SkrovHull *hull, SkrovBody body);

/* The sprite is borrowed. NULL after an error. */
const SkrovSprite *skrov_key_read_sprite(SkrovKeyReading reading, const char *if_left_out,
                                         const char *stand_in);
JsonNode *skrov_key_write_sprite(const SkrovSprite *sprite, const SkrovNamedFiles *files);

bool skrov_key_read_body(SkrovKeyReading reading, const SkrovSprite *sprite, SkrovBody *body,
                         char **unknown);

/* NULL for the sprite's own hull. */
JsonNode *skrov_key_write_body(SkrovBody body, const char *unknown);
