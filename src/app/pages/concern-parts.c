#include "concern-parts.h"

#include "render/overlays/pins.h"

static void draw_pin(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer pin)
{
    skrov_pin_draw_head(cr, (SkrovPlace){width / 2.0, height / 2.0}, *(SkrovPin *)pin);
}

void skrov_concern_show_pin(GtkDrawingArea *area, const SkrovConcern *concern)
{
    SkrovPin pin = skrov_pin_new(concern);
    g_object_set(area, "content-width", 2 * SKROV_PIN_RADIUS, "content-height",
                 2 * SKROV_PIN_RADIUS, NULL);
    gtk_drawing_area_set_draw_func(area, draw_pin, g_memdup2(&pin, sizeof pin), g_free);
}

bool skrov_concern_name_button(GtkButton *button, const SkrovConcern *concern)
{
    if (concern->finding)
        g_object_set(button, "label", _("Fix"), "tooltip-text", skrov_concern_get_remedy(concern),
                     NULL);
    else if (concern->best_try)
        g_object_set(button, "label", _("Search"), "tooltip-text",
                     _("Look for a better landing, for up to 30 seconds"), NULL);
    else
        g_object_set(button, "label", _("Watch"), "tooltip-text",
                     _("Zoom there, and watch a flight that came to harm"), NULL);
    return !concern->finding || skrov_finding_has_fix(concern->finding);
}
