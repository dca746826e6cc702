/* A flight as CSV, with one row for each completed tick. */
#pragma once

#include "physics/skrov-physics.h"

#include <glib.h>

/* A trace that has only its header. */
GString *skrov_trace_new(void);
void skrov_trace_append(GString *trace, const SkrovFlight *flight);
