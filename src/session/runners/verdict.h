/* The words in which the window answers whether a level can be beaten. */
#pragma once

#include "analysis-runner.h"

typedef struct {
    const char *mark; /* "ok", "autopilot" while there is no answer, or the name of a severity */
    const char *headline;
    char *detail; /* may name a key as {COMMAND}; see skrov_keymap_expand() */
} SkrovVerdictText;

/* After an edit it is the earlier verdict, until there is a new one. */
SkrovVerdictText skrov_verdict_text_new(SkrovAnalysisStatus status);
void skrov_verdict_text_clear(SkrovVerdictText *text);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SkrovVerdictText, skrov_verdict_text_clear)

/* A line on whether the optional pickups can all be taken; NULL if that is not known, or there are
 * none. */
char *skrov_verdict_describe_extras(SkrovAnalysisStatus status);
