/* The jobs that a designer has asked for and is waiting on, each with a label to show. */
#pragma once

#include "level/job.h"

typedef struct SkrovErrands SkrovErrands;

SkrovErrands *skrov_errands_new(void);
void skrov_errands_free(SkrovErrands *errands);

void skrov_errands_start(SkrovErrands *errands, const char *label, const SkrovJobKind *kind,
                         gpointer input, gpointer owner);

/* The oldest job that still runs, with its label; NULL if there is none. */
SkrovJob *skrov_errands_get_oldest(SkrovErrands *errands, const char **label);

void skrov_errands_abandon(SkrovErrands *errands);
