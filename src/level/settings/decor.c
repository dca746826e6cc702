#include "decor.h"

#include <math.h>

const char *const skrov_backdrop_names[] = {[SKROV_BACKDROP_AUTOMATIC] = "automatic",
                                            [SKROV_BACKDROP_INSIDE] = "inside",
                                            [SKROV_BACKDROP_OUTSIDE] = "outside",
                                            NULL};

SkrovDecor skrov_decor_new(void)
{
    return (SkrovDecor){.zones = g_array_new(FALSE, FALSE, sizeof(SkrovZone)),
                        .signs = g_array_new(FALSE, FALSE, sizeof(SkrovSign))};
}

SkrovDecor skrov_decor_copy(const SkrovDecor *decor)
{
    return (SkrovDecor){decor->backdrop, g_array_copy(decor->zones), g_array_copy(decor->signs)};
}

void skrov_decor_clear(SkrovDecor *decor)
{
    g_clear_pointer(&decor->zones, g_array_unref);
    g_clear_pointer(&decor->signs, g_array_unref);
}

bool skrov_decor_is_empty(const SkrovDecor *decor)
{
    return decor->backdrop == SKROV_BACKDROP_AUTOMATIC && decor->zones->len == 0 &&
           decor->signs->len == 0;
}

bool skrov_decor_equal(const SkrovDecor *a, const SkrovDecor *b)
{
    bool same = a->backdrop == b->backdrop && a->zones->len == b->zones->len &&
                a->signs->len == b->signs->len;
    for (guint i = 0; same && i < a->zones->len; i++)
        same = skrov_zone_equal(skrov_decor_get_zone(a, i), skrov_decor_get_zone(b, i));
    for (guint i = 0; same && i < a->signs->len; i++)
        same = skrov_sign_equal(skrov_decor_get_sign(a, i), skrov_decor_get_sign(b, i));
    return same;
}

static SkrovPoint transform_point(SkrovPoint point, SkrovAffine map)
{
    double x = round(map.xx * point.x + map.xy * point.y + map.dx);
    double y = round(map.yx * point.x + map.yy * point.y + map.dy);
    return (SkrovPoint){(int32_t)CLAMP(x, -SKROV_FARTHEST_DECOR, SKROV_FARTHEST_DECOR),
                        (int32_t)CLAMP(y, -SKROV_FARTHEST_DECOR, SKROV_FARTHEST_DECOR)};
}

void skrov_decor_transform(SkrovDecor *decor, SkrovAffine map)
{
    for (guint i = 0; i < decor->zones->len; i++)
        skrov_zone_transform(skrov_decor_get_zone(decor, i), map);
    for (guint i = 0; i < decor->signs->len; i++)
        skrov_decor_get_sign(decor, i)->at =
            transform_point(skrov_decor_get_sign(decor, i)->at, map);
}

bool skrov_zone_equal(const SkrovZone *a, const SkrovZone *b)
{
    return a->is_inside == b->is_inside && a->count == b->count &&
           memcmp(a->points, b->points, a->count * sizeof *a->points) == 0;
}

void skrov_zone_transform(SkrovZone *zone, SkrovAffine map)
{
    for (int32_t i = 0; i < zone->count; i++)
        zone->points[i] = transform_point(zone->points[i], map);
}

SkrovRect skrov_zone_get_bounds(const SkrovZone *zone)
{
    SkrovRect bounds = {0};
    for (int32_t i = 0; i < zone->count; i++)
        bounds = skrov_rect_union(bounds, skrov_rect_between(zone->points[i], zone->points[i]));
    return skrov_rect_grow(bounds, SKROV_ZONE_FEATHER);
}

bool skrov_zone_contains(const SkrovZone *zone, SkrovPoint point)
{
    bool within = false;
    for (int32_t i = 0, last = zone->count - 1; i < zone->count; last = i++) {
        SkrovPoint a = zone->points[last];
        SkrovPoint b = zone->points[i];
        if ((a.y > point.y) != (b.y > point.y))
            within ^= point.x < a.x + (double)(b.x - a.x) * (point.y - a.y) / (b.y - a.y);
    }
    return within;
}

bool skrov_sign_equal(const SkrovSign *a, const SkrovSign *b)
{
    return skrov_point_equal(a->at, b->at) && a->size == b->size && g_str_equal(a->text, b->text);
}

bool skrov_sign_set_text(SkrovSign *sign, const char *text)
{
    if (!g_utf8_validate(text, -1, NULL) || g_utf8_strlen(text, -1) > SKROV_MAX_SIGN_CHARACTERS)
        return false;
    g_strlcpy(sign->text, text, sizeof sign->text);
    return true;
}

/* In hundredths of the letters' size, as a bold sans-serif font has it. */
static int32_t guess_width(gunichar character)
{
    if (g_unichar_iszerowidth(character))
        return 0;
    if (g_unichar_iswide(character))
        return 104;
    if (character < 128 && strchr(" !',.:;Ifijlrt", (int)character))
        return 40;
    if (character < 128 && strchr("MWmw", (int)character))
        return 100;
    return g_unichar_isupper(character) ? 76 : 68;
}

SkrovRect skrov_sign_get_board(const SkrovSign *sign)
{
    int32_t lines = 1;
    int32_t widest = 0;
    int32_t width = 0;
    for (const char *at = sign->text; *at; at = g_utf8_next_char(at)) {
        lines += *at == '\n';
        width = *at == '\n' ? 0 : width + guess_width(g_utf8_get_char(at));
        widest = MAX(widest, width);
    }
    SkrovPoint size = {sign->size * (widest + 70) / 100 + 10,
                       sign->size * (lines * 125 + 20) / 100 + 8};
    return (SkrovRect){sign->at.x - size.x / 2, sign->at.y - size.y / 2, size.x, size.y};
}
