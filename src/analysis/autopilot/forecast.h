/* Where shut doors and patrols will be in the next moments, so that a flight can wait for them. */
#pragma once

#include "search-weights.h"

typedef struct SkrovForecast SkrovForecast;

/* NULL if the scene has neither. */
SkrovForecast *skrov_forecast_new(const SkrovScene *scene, const SkrovSearchWeights *weights);
void skrov_forecast_free(SkrovForecast *forecast);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovForecast, skrov_forecast_free)

/* Looks on from the objects' states after `ticks`, for flights that are `lead` ticks later. */
void skrov_forecast_update(SkrovForecast *forecast, const SkrovObjectState *states, uint32_t ticks,
                           uint32_t lead);

/* In pixels of the way: the sooner a ship that coasts on would meet one, the more. */
float skrov_forecast_price(const SkrovForecast *forecast, const SkrovFlight *flight);

/* The ticks that a ship may have to wait for the objects that come and go. */
uint32_t skrov_scene_find_longest_wait(const SkrovScene *scene);

/* The door or patrol that a ship at a place is held up by, or SKROV_NO_OBJECT. */
int32_t skrov_scene_find_blocker(const SkrovScene *scene, const SkrovFlight *flight,
                                 const SkrovObjectState *states);
