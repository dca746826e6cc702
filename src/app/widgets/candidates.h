/* A grid of generated levels, which fills as they are found. Its signal "chosen" carries a const
 * SkrovGenerated *. */
#pragma once

#include "generate/order-list.h"

#include <adwaita.h>

#define SKROV_TYPE_CANDIDATES (skrov_candidates_get_type())
G_DECLARE_FINAL_TYPE(SkrovCandidates, skrov_candidates, SKROV, CANDIDATES, GtkBox)

enum {
    SKROV_N_CANDIDATES = 6
};

/* Empties the grid and begins anew. */
void skrov_candidates_search(SkrovCandidates *self, const SkrovOrderList *orders);
