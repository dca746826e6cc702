#pragma once

#include <glib.h>

#define assert_near(vector, wanted_x, wanted_y)                     \
    do {                                                            \
        g_assert_cmpfloat_with_epsilon((vector).x, wanted_x, 1e-5); \
        g_assert_cmpfloat_with_epsilon((vector).y, wanted_y, 1e-5); \
    } while (0)

/* In a pattern, * stands for any text. */
static inline void assert_matches(const char *text, const char *pattern)
{
    if (!text || !g_pattern_match_simple(pattern, text))
        g_error("“%s” is not like “%s”", text ? text : "(nothing)", pattern);
}

static inline void assert_message(const GError *error, const char *pattern)
{
    assert_matches(error ? error->message : NULL, pattern);
}
