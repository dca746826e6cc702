/* The pixels that make a kind of terrain in a given level. */
#pragma once

#include "level/level.h"

/* `texel` with the kind in its terrain layer, in a game with a profile. */
SkrovTexel skrov_kind_put(const SkrovLevel *level, SkrovKind kind, SkrovTexel texel);

/* A texel of this kind in any game. Where the level has art of its own, that is the art of
 * `picture`, as far as the game allows. */
SkrovTexel skrov_kind_make_texel(const SkrovLevel *level, SkrovKind kind, SkrovTexel picture);

/* The same with no picture: the art is the kind's flat colour. */
SkrovTexel skrov_kind_make_bare_texel(const SkrovLevel *level, SkrovKind kind);

/* What is solid and no pad in this level's game: at best its harmful wall. */
SkrovKind skrov_level_find_wall_kind(const SkrovLevel *level);

/* The same terrain in the form and the game of `model`, whose settings and PNG chunks it takes.
 * Kinds go by their ids, or else by what they do to a ship. With `by_colour`, the colour of one of
 * the game's kinds counts before all that. Fails only by being cancelled. */
SkrovLevel *skrov_level_new_repainted(const SkrovLevel *level, const SkrovLevel *model,
                                      bool by_colour, SkrovProgress *progress, GError **error);
