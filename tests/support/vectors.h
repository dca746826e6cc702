#pragma once

#include <glib.h>

#define assert_near(vector, wanted_x, wanted_y)                     \
    do {                                                            \
        g_assert_cmpfloat_with_epsilon((vector).x, wanted_x, 1e-5); \
        g_assert_cmpfloat_with_epsilon((vector).y, wanted_y, 1e-5); \
    } while (0)
