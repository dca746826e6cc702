#include "hull-report.h"

#include <stdlib.h>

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

static void visit(GArray *island, const SkrovHull *hull, bool *seen, SkrovPoint pixel)
{
    size_t index = (size_t)pixel.y * skrov_hull_get_size(hull).x + pixel.x;
    if (skrov_hull_is_opaque(hull, pixel.x, pixel.y) && !seen[index]) {
        seen[index] = true;
        g_array_append_val(island, pixel);
    }
}

/* The 8-connected groups of opaque pixels, each an array of SkrovPoint from the top left. */
static GPtrArray *list_islands(const SkrovHull *hull)
{
    SkrovPoint size = skrov_hull_get_size(hull);
    g_autofree bool *seen = g_malloc0_n(size.x * size.y, sizeof *seen);
    GPtrArray *islands = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (int32_t start = 0; start < size.x * size.y; start++) {
        SkrovPoint first = {start % size.x, start / size.x};
        if (seen[start] || !skrov_hull_is_opaque(hull, first.x, first.y))
            continue;
        GArray *island = g_array_new(FALSE, FALSE, sizeof(SkrovPoint));
        visit(island, hull, seen, first);
        for (guint next = 0; next < island->len; next++) {
            SkrovPoint at = g_array_index(island, SkrovPoint, next);
            for (int32_t i = 0; i < 9; i++)
                visit(island, hull, seen, (SkrovPoint){at.x + i % 3 - 1, at.y + i / 3 - 1});
        }
        g_ptr_array_add(islands, island);
    }
    return islands;
}

static void find_strays(SkrovHullReport *report)
{
    g_autoptr(GPtrArray) islands = list_islands(report->hull);
    const GArray *body = NULL;
    for (guint i = 0; i < islands->len; i++) {
        const GArray *island = islands->pdata[i];
        report->opaque_pixels += island->len;
        if (!body || island->len > body->len)
            body = island;
    }
    for (guint i = 0; i < islands->len; i++) {
        const GArray *island = islands->pdata[i];
        if (island == body || island->len > MAX(LARGEST_SPECK, body->len / BODY_TO_SPECK))
            continue;
        for (guint j = 0; j < island->len; j++) {
            SkrovPoint stray = from_centre(report->hull, g_array_index(island, SkrovPoint, j));
            g_array_append_val(report->strays, stray);
        }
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
