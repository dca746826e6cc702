#include "probe-room.h"

#include "turned-hull.h"

#include <math.h>

typedef struct {
    int32_t square; /* of the distance */
    SkrovPoint ends[2];
} Nearest;

static void offer(Nearest *nearest, SkrovPoint from, SkrovPoint to)
{
    int32_t square = (to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y);
    if (square < nearest->square)
        *nearest = (Nearest){square, {from, to}};
}

static void search_terrain(Nearest *nearest, const SkrovLevel *level, SkrovPoint from)
{
    SkrovRect area =
        skrov_rect_grow(skrov_rect_between(from, from), (int32_t)sqrt(nearest->square));
    area = skrov_rect_intersect(area, skrov_level_get_bounds(level));
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t left = area.x & ~63; left < area.x + area.width; left += SKROV_TILE_SIZE) {
            uint64_t solid = skrov_level_get_tile(level, left >> 6, y >> 6)->cells.solid[y & 63];
            uint64_t before = solid & skrov_low_bits(from.x - left);
            if (before)
                offer(nearest, from, (SkrovPoint){left + 63 - __builtin_clzll(before), y});
            if (solid != before)
                offer(nearest, from, (SkrovPoint){left + __builtin_ctzll(solid ^ before), y});
        }
    }
}

static float get_radius(const SkrovPlacedBody *placed)
{
    return placed->body.shape == SKROV_SHAPE_BOX
               ? hypotf(placed->body.width, placed->body.height) / 2
               : (float)skrov_hull_get_radius(placed->hull) + 1;
}

static SkrovPlacedBody place_ship(const SkrovScene *scene, SkrovPoint position, float rotation)
{
    return (SkrovPlacedBody){scene->hull,
                             scene->level->settings->ship_body,
                             {(float)position.x, (float)position.y},
                             rotation};
}

/* No more than the air between them. */
static float estimate_gap(const SkrovPlacedBody *a, const SkrovPlacedBody *b)
{
    return hypotf(a->position.x - b->position.x, a->position.y - b->position.y) - get_radius(a) -
           get_radius(b);
}

/* SkrovPlacedBody */
static GArray *list_objects_near(const SkrovScene *scene, const SkrovObjectState *states,
                                 const SkrovPlacedBody *ship, float range)
{
    GArray *near = g_array_new(FALSE, FALSE, sizeof(SkrovPlacedBody));
    for (size_t i = 0; i < scene->object_count; i++) {
        const SkrovObject *object = &scene->objects[i];
        SkrovPlacedBody body = {object->hull, object->body,
                                states ? states[i].position : object->position,
                                states ? states[i].rotation : 0};
        bool is_obstacle = !object->behaviour || object->behaviour->role == SKROV_ROLE_DOOR;
        if (is_obstacle && (!states || states[i].alive) && estimate_gap(ship, &body) <= range)
            g_array_append_val(near, body);
    }
    return near;
}

static SkrovPoint find_nearest_in_box(const SkrovPlacedBody *box, SkrovPoint from)
{
    SkrovVector axis = {cosf(box->rotation), sinf(box->rotation)};
    SkrovVector off = {(float)from.x - box->position.x, (float)from.y - box->position.y};
    float along = CLAMP(off.x * axis.x + off.y * axis.y, -box->body.width / 2, box->body.width / 2);
    float across =
        CLAMP(off.y * axis.x - off.x * axis.y, -box->body.height / 2, box->body.height / 2);
    return (SkrovPoint){(int32_t)lroundf(box->position.x + along * axis.x - across * axis.y),
                        (int32_t)lroundf(box->position.y + along * axis.y + across * axis.x)};
}

static void search_object(Nearest *nearest, const SkrovPlacedBody *object, const GArray *hull)
{
    g_autoptr(GArray) outline = object->body.shape == SKROV_SHAPE_BOX
                                    ? NULL
                                    : skrov_hull_dup_turned_points(object->hull, object->rotation);
    for (guint i = 0; i < hull->len; i++) {
        SkrovPoint from = g_array_index(hull, SkrovPoint, i);
        if (!outline)
            offer(nearest, from, find_nearest_in_box(object, from));
        for (guint j = 0; outline && j < outline->len; j++) {
            SkrovPoint point = g_array_index(outline, SkrovPoint, j);
            offer(nearest, from,
                  (SkrovPoint){(int32_t)object->position.x + point.x,
                               (int32_t)object->position.y + point.y});
        }
    }
}

SkrovProbeRoom skrov_probe_measure(const SkrovProbe *probe, const SkrovScene *scene,
                                   const SkrovObjectState *states)
{
    Nearest nearest = {(SKROV_PROBE_RANGE + 1) * (SKROV_PROBE_RANGE + 1)};
    for (guint i = 0; i < probe->points->len; i++)
        search_terrain(&nearest, scene->level, g_array_index(probe->points, SkrovPoint, i));

    SkrovProbeRoom room = {0};
    SkrovPlacedBody ship = place_ship(scene, probe->position, probe->rotation);
    g_autoptr(GArray) objects = list_objects_near(scene, states, &ship, SKROV_PROBE_RANGE);
    for (guint i = 0; i < objects->len; i++) {
        const SkrovPlacedBody *object = &g_array_index(objects, SkrovPlacedBody, i);
        room.objects += skrov_bodies_overlap(&ship, object);
        if (room.objects == 0 && estimate_gap(&ship, object) < sqrtf((float)nearest.square))
            search_object(&nearest, object, probe->points);
    }
    room.gap = room.objects > 0 ? 0 : MAX((int32_t)lround(sqrt(nearest.square)) - 1, 0);
    memcpy(room.ends, nearest.ends, sizeof room.ends);
    return room;
}

void skrov_probe_fits_by_angle(const SkrovProbe *probe, const SkrovScene *scene,
                               const SkrovObjectState *states, bool *fits, size_t count)
{
    skrov_ship_fits_by_angle(scene, probe->position, fits, count);
    SkrovPlacedBody ship = place_ship(scene, probe->position, 0);
    g_autoptr(GArray) objects = list_objects_near(scene, states, &ship, 1);
    for (size_t i = 0; i < count; i++) {
        ship.rotation = skrov_radians(360.0 * (double)i / (double)count);
        for (guint j = 0; fits[i] && j < objects->len; j++)
            fits[i] = !skrov_bodies_overlap(&ship, &g_array_index(objects, SkrovPlacedBody, j));
    }
}

char *skrov_probe_describe(const SkrovProbe *probe, const SkrovProbeRoom *room, double degrees)
{
    guint count = probe->touching->len;
    if (count > 0)
        return g_strdup_printf(ngettext("%g°: %u pixel touches", "%g°: %u pixels touch", count),
                               degrees, count);
    if (room->objects > 0)
        return g_strdup_printf(
            ngettext("%g°: touches %u object", "%g°: touches %u objects", room->objects), degrees,
            room->objects);
    return g_strdup_printf(room->gap < SKROV_PROBE_RANGE ? _("%g°: clear by %d px")
                                                         : _("%g°: clear by %d px or more"),
                           degrees, room->gap);
}
