/* How one try weighs things. No one weights suits every level, so the search breeds them. */
#pragma once

#include "autopilot.h"

typedef struct {
    float hold; /* ticks between choices of keys */

    /* The way */
    float caution;       /* the extra cost of a pixel flown close to a wall */
    float near_distance; /* how many pixels count as close */

    /* The look ahead */
    float lead;      /* ticks of thrust along the present heading that are counted as made */
    float reaction;  /* ticks of coasting before it brakes */
    float turning;   /* the share of the turn to brake that is added to those */
    float braking;   /* the share of the braking distance that counts */
    float overshoot; /* the cost of a pixel of it that leads nowhere */
    float impact;    /* and of one that lies beyond a wall */
    float presence;  /* the weight of where the ship is, against where it is heading */
    float righting;  /* pixels of the way that a tick of turning upright is worth */

    /* What things are worth, in pixels of the way */
    float shield; /* a point of it */
    float fuel;   /* as much as buys one pixel per tick of speed */

    /* The thinning */
    float grain;    /* pixels within which two ships count as the same */
    float crowding; /* the share of the beam that ships of much the same kind may take */
} SkrovSearchWeights;

SkrovSearchWeights skrov_search_weights_default(SkrovPreference preference);

/* `boldness` is 1 for a weights that has little in common with its parent. */
SkrovSearchWeights skrov_search_weights_vary(const SkrovSearchWeights *parent, float boldness,
                                             GRand *random);
