/* The fixtures' tables: a row of column names, then rows of values, with no quoting. */
#pragma once

#include <glib.h>
#include <stdint.h>

typedef struct Csv Csv;

Csv *csv_load(const char *path);
Csv *csv_parse(const char *text);
void csv_free(Csv *csv);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Csv, csv_free)

/* The header is not counted. */
size_t csv_get_row_count(const Csv *csv);

/* These fail the test if there is no such cell, or if it does not hold the type. */
const char *csv_get(const Csv *csv, size_t row, const char *column);
int64_t csv_get_int(const Csv *csv, size_t row, const char *column);
float csv_get_float(const Csv *csv, size_t row, const char *column);
