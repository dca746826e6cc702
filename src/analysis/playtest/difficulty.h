/* The skill that lands half of its tries, worked out from tries at some other skills. */
#pragma once

#include "practice.h"

/* How a pilot of one skill has fared. */
typedef struct {
    double skill;
    uint32_t tries, landed;
    SkrovLimit limit;
    guint way;
} SkrovScore;

SkrovScore skrov_score_new(double skill, const SkrovPractice *practice,
                           const SkrovResults *results);

typedef struct {
    int32_t value; /* from 0 to 100 */
    /* Of a pilot who is not quite good enough. */
    SkrovLimit limit;
    guint way;
} SkrovRating;

/* `scores` are in order of skill, all between 0 and 100, and the last is the expert's. It flies
 * more tries, and most where skill makes least difference. */
SkrovRating skrov_difficulty_find(SkrovTrial trial, const SkrovScore *scores, size_t count);

typedef struct {
    int32_t most;
    const char *word; /* to be translated */
} SkrovDifficultyBand;

/* From the easiest up to 100. */
extern const SkrovDifficultyBand skrov_difficulty_bands[];

/* A translated word or two, such as "Easy". */
const char *skrov_difficulty_describe(int32_t difficulty);
/* "Difficulty: 24 of 100 (Easy)", translated. */
char *skrov_difficulty_format(int32_t difficulty);
