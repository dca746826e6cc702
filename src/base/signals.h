#pragma once

#include <glib-object.h>

/* Gives a class a signal that only announces something. `argument` is G_TYPE_NONE for none. */
static inline guint skrov_signal_new(gpointer class, const char *name, GType argument)
{
    return g_signal_new(name, G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                        G_TYPE_NONE, argument == G_TYPE_NONE ? 0 : 1, argument);
}
