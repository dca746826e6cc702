/* What the fuzz targets share. */
#pragma once

#include "support/scratch.h"

#include <stdint.h>

/* Each target defines this. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* One folder for the whole run, removed when the program ends. */
Scratch *target_get_scratch(void);

/* scratch_write() in that folder, without waiting for the disk. */
const char *target_write(const char *name, const uint8_t *data, size_t size);

/* The input as it would be read from a text file; NULL if it is no text. */
char *target_decode(const uint8_t *data, size_t size);

/* A refusal must be one line of UTF-8. */
void target_check_error(const GError *error);
