#include "hull-report.h"

#include "level/pixels/islands.h"

enum {
    /* An island is stray if it is this small, or a hundredth of the largest one. */
    LARGEST_SPECK = 4,
    BODY_TO_SPECK = 100,
};

static SkrovPoint from_centre(const SkrovHull *hull, SkrovPoint pixel)
{
    SkrovPoint size = skrov_hull_get_size(hull);
    return (SkrovPoint){pixel.x - size.x / 2, pixel.y - size.y / 2};
}

typedef struct {
    uint32_t area;
    SkrovPoint pixel; /* any of its own */
} Body;

static void keep_largest(const SkrovIsland *island, gpointer data)
{
    Body *body = data;
    if (island->area > body->area)
        *body = (Body){island->area, {island->runs->x, island->runs->y}};
}

static bool is_stray(const SkrovIsland *island, gconstpointer data)
{
    const Body *body = data;
    return island->area <= MAX(LARGEST_SPECK, body->area / BODY_TO_SPECK) &&
           !skrov_island_contains(island, body->pixel);
}

static void find_strays(SkrovHullReport *report)
{
    SkrovPoint size = skrov_hull_get_size(report->hull);
    g_autoptr(SkrovStencil) opaque = skrov_hull_find_opaque(report->hull);
    report->opaque_pixels = skrov_stencil_count(opaque);
    Body body = {0};
    skrov_visit_islands(opaque, keep_largest, &body, NULL);
    g_autoptr(SkrovStencil) strays = skrov_stencil_new(size);
    skrov_keep_islands(opaque, is_stray, &body, strays, NULL);
    for (int32_t i = 0; i < size.x * size.y; i++) {
        SkrovPoint stray = from_centre(report->hull, (SkrovPoint){i % size.x, i / size.x});
        if (skrov_stencil_contains(strays, i % size.x, i / size.x))
            g_array_append_val(report->strays, stray);
    }
}

static char *describe_strays(const SkrovHullReport *report)
{
    SkrovPoint first = g_array_index(report->strays, SkrovPoint, 0);
    SkrovPoint corner = from_centre(report->hull, (SkrovPoint){0, 0});
    return g_strdup_printf(
        ngettext("%u stray pixel, at %d, %d, lies apart from the body and collides all the same.",
                 "%u stray pixels, the first at %d, %d, lie apart from the body and collide all "
                 "the same.",
                 report->strays->len),
        report->strays->len, first.x - corner.x, first.y - corner.y);
}

static GStrv list_warnings(const SkrovHullReport *report)
{
    g_autoptr(GStrvBuilder) warnings = g_strv_builder_new();
    if (report->opaque_pixels == 0)
        g_strv_builder_add(warnings,
                           _("No pixel is opaque at this threshold, so there is no hull."));
    if (report->opaque_pixels == report->sprite_pixels) {
        g_strv_builder_add(warnings, _("The sprite has no transparency, so its hull is the whole "
                                       "rectangle. Make the background transparent or magenta."));
    }
    if (report->strays->len > 0) {
        g_autofree char *text = describe_strays(report);
        g_strv_builder_add(warnings, text);
    }
    return g_strv_builder_end(warnings);
}

SkrovHullReport *skrov_hull_report_new(const SkrovSprite *sprite, uint8_t threshold)
{
    SkrovHullReport *report = g_new0(SkrovHullReport, 1);
    report->hull = skrov_hull_new_with_threshold((const uint8_t *)sprite->pixels, sprite->width,
                                                 sprite->height, threshold);
    if (!report->hull)
        g_error("out of memory");
    report->sprite_pixels = (size_t)sprite->width * sprite->height;
    report->edge_pixels = skrov_hull_get_count(report->hull);
    report->strays = g_array_new(FALSE, FALSE, sizeof(SkrovPoint));
    find_strays(report);
    report->warnings = list_warnings(report);
    return report;
}

void skrov_hull_report_free(SkrovHullReport *report)
{
    skrov_hull_free(report->hull);
    g_array_unref(report->strays);
    g_strfreev(report->warnings);
    g_free(report);
}
