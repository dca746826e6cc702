/* Runs the real skrov-cli, whose path is in $SKROV_CLI. */
#pragma once

#include "support/scratch.h"

#include <json-glib/json-glib.h>
#include <stdbool.h>

typedef struct {
    int status;
    char *out, *err;
    JsonNode *json;
} Run;

#define ARGUMENTS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* In the scratch folder, with more variables as NAME=VALUE, or NULL. */
Run *run_cli_with(const Scratch *scratch, const char *const *variables,
                  const char *const *arguments);
#define run_cli(scratch, ...) run_cli_with(scratch, NULL, ARGUMENTS(__VA_ARGS__))

/* The same with the arguments in one text, parted by spaces. */
Run *run_line(const Scratch *scratch, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Runs a line that must succeed. */
#define run_well(scratch, ...) run_free(run_assert_done(run_line(scratch, __VA_ARGS__)))
/* Returns the run, which must have exited with 0. */
Run *run_assert_done(Run *run);

void run_free(Run *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Run, run_free)

/* The output of a run that must have exited with 0. */
JsonObject *run_get_json(Run *run);

/* Status 2, no output, and one line of complaint that holds `words`. */
void assert_refused(const Run *run, const char *words);
