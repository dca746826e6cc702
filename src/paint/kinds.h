/* The pixels that make a kind of terrain in a given level. */
#pragma once

#include "level/level.h"

/* `texel` with the kind in its terrain layer, in a game with a profile. */
SkrovTexel skrov_kind_put(const SkrovLevel *level, SkrovKind kind, SkrovTexel texel);

/* A texel of this kind in any game. Where the level has art of its own, that is the art of
 * `picture`, as far as the game allows. */
SkrovTexel skrov_kind_make_texel(const SkrovLevel *level, SkrovKind kind, SkrovTexel picture);

/* A texel of a kind, whose art is just the kind's flat colour. */
SkrovTexel skrov_kind_make_bare_texel(const SkrovLevel *level, SkrovKind kind);

/* What is solid and no pad in this level's game: at best its harmful wall. */
SkrovKind skrov_level_find_wall_kind(const SkrovLevel *level);

/* A copy of the terrain in the form and the game of `model`, whose settings and PNG chunks it
 * takes. Kinds go by their ids, or else by what they do to a ship. With `by_colour`, the colour of
 * one of the game's kinds counts before all that. Fails only by being cancelled. */
SkrovLevel *skrov_level_new_repainted(const SkrovLevel *level, const SkrovLevel *model,
                                      bool by_colour, SkrovProgress *progress, GError **error);

/* The kind of another game that a kind is repainted as: its namesake, or else the one most like it.
 */
SkrovKind skrov_kind_translate(const SkrovKindInfo *kind, const SkrovGame *game, SkrovForm form);

/* Bare air, as this level has it: `air` is the commonest colour of its sky, which may be clear. */
SkrovTexel skrov_level_make_bare_air(const SkrovLevel *level, SkrovPixel air);

/* A texel of a dressed level in the flat colour of its kind. */
SkrovTexel skrov_level_undress_texel(const SkrovLevel *level, SkrovTexel texel);

/* Whether the level's theme draws this texel's art, and so could draw it again. */
bool skrov_level_draws_texel(const SkrovLevel *level, SkrovTexel texel);

/* Gives the shapes of `level` the kinds that their pixels were given when it was made of `old`.
 * `kinds` has the new one for each of the old game's. */
void skrov_level_translate_shapes(SkrovLevel *level, const SkrovLevel *old, const SkrovKind *kinds);

/* Gives the shapes of one kind another, as their pixels were when `level` was made of `old`. */
void skrov_level_replace_shapes_kind(SkrovLevel *level, const SkrovLevel *old, SkrovKind from,
                                     SkrovKind to);
