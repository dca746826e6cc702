/* The jobs that a designer has asked for and is waiting on, each with a label to show. */
#pragma once

#include "job.h"

typedef struct SkrovJobList SkrovJobList;

SkrovJobList *skrov_job_list_new(void);
void skrov_job_list_free(SkrovJobList *jobs);

void skrov_job_list_start(SkrovJobList *jobs, const char *label, const SkrovJobKind *kind,
                          gpointer input, gpointer owner);

/* The oldest job that still runs, with its label; NULL if there is none. */
SkrovJob *skrov_job_list_get_oldest(SkrovJobList *jobs, const char **label);

bool skrov_job_list_has_edit(const SkrovJobList *jobs);

void skrov_job_list_abandon(SkrovJobList *jobs);
