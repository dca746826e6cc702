/* How hard it is to end the flight on each bonus pad. */
#pragma once

#include "playtest.h"

/* A SkrovBonusRating for each bonus of a play-test that has its own rating already. Incomplete if
 * cancelled. */
GArray *skrov_bonuses_rate(const SkrovPlaytest *playtest, const SkrovProgress *progress);

/* "deep-pad, 500 points", translated. */
char *skrov_bonus_dup_title(const SkrovBonusRating *bonus);

/* Its difficulty, or that it has none; translated. */
char *skrov_bonus_describe(const SkrovBonusRating *bonus);
