#include "trace.h"

GString *skrov_trace_new(void)
{
    return g_string_new("tick,x,y,vx,vy,rotation,turn_rate,fuel,shield,touching\n");
}

void skrov_trace_append(GString *trace, const SkrovFlight *flight)
{
    const float values[] = {flight->position.x, flight->position.y, flight->velocity.x,
                            flight->velocity.y, flight->rotation,   flight->turn_rate,
                            flight->fuel,       flight->shield};
    g_string_append_printf(trace, "%u,", flight->ticks);
    for (size_t i = 0; i < G_N_ELEMENTS(values); i++) {
        char text[G_ASCII_DTOSTR_BUF_SIZE];
        g_string_append(trace, g_ascii_formatd(text, sizeof text, "%.9g", values[i]));
        g_string_append_c(trace, ',');
    }
    g_string_append(trace, flight->touching ? "1\n" : "0\n");
}
