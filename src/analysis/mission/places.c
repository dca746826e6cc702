#include "places.h"

#include "analysis/reach/objectives.h"
#include "physics/vector.h"

static GArray *new_places(void)
{
    return g_array_new(FALSE, FALSE, sizeof(SkrovLanding));
}

static int32_t get_cell(const SkrovNavGrid *grid, SkrovRect cells, int32_t index)
{
    return (cells.y + index / cells.width) * grid->columns + cells.x + index % cells.width;
}

GArray *skrov_places_new_start(const SkrovScene *scene, const SkrovNavGrid *grid)
{
    SkrovVector start = skrov_flight_start(scene->world).position;
    float side = (float)(1 << grid->shift);
    SkrovRect cells = skrov_nav_grid_find_cells(grid, start, (SkrovVector){side, side});
    GArray *places = new_places();
    for (int32_t i = 0; i < cells.width * cells.height; i++) {
        SkrovLanding place = {get_cell(grid, cells, i), start};
        if (grid->angles[place.cell])
            g_array_append_val(places, place);
    }
    return places;
}

static bool overlaps(const SkrovScene *scene, SkrovVector ship, uint64_t angles,
                     const SkrovObject *object, SkrovVector at)
{
    return skrov_ship_overlaps(scene, ship, angles, skrov_object_place_near(object, at, ship));
}

typedef enum {
    TOUCH_AT_ANY_TILT,
    TOUCH_UPRIGHT,
    TOUCH_AT_SOME_TILT,
    N_TOUCHES,
} Touch;

static void add_touching(GArray *places, const SkrovScene *scene, const SkrovNavGrid *grid,
                         const SkrovObject *object, SkrovVector at, Touch touch)
{
    SkrovBody body = scene->level->settings->ship_body;
    SkrovVector ship = skrov_body_get_half_size(scene->hull, body);
    SkrovVector half = skrov_body_get_half_size(object->hull, object->body);
    if (object->spin != 0 && touch != TOUCH_AT_ANY_TILT)
        half.x = half.y = vector_length(half);
    float side = (float)(1 << grid->shift);
    float margin = touch == TOUCH_AT_ANY_TILT ? fminf(ship.x, ship.y) / 4
                                              : skrov_body_get_radius(scene->hull, body);
    uint64_t tilts = touch == TOUCH_AT_SOME_TILT && scene->rules->steering == SKROV_STEERING_TURN
                         ? UINT64_MAX
                         : 1;

    SkrovRect cells =
        skrov_nav_grid_find_cells(grid, at, (SkrovVector){half.x + margin, half.y + margin});
    for (int32_t i = 0; i < cells.width * cells.height; i++) {
        SkrovLanding place = {get_cell(grid, cells, i)};
        SkrovVector centre = skrov_nav_grid_get_centre(grid, place.cell);
        SkrovVector nearest = {centre.x + CLAMP(at.x - centre.x, -side / 2, side / 2),
                               centre.y + CLAMP(at.y - centre.y, -side / 2, side / 2)};
        place.spot = touch == TOUCH_AT_ANY_TILT ? centre : nearest;
        uint64_t angles = grid->angles[place.cell];
        if (angles && overlaps(scene, touch == TOUCH_AT_SOME_TILT ? nearest : centre,
                               touch == TOUCH_AT_ANY_TILT ? 1 : angles & tilts, object, at))
            g_array_append_val(places, place);
    }
}

static void keep_each_cell_once(GArray *places)
{
    g_array_sort(places, skrov_landing_compare);
    SkrovLanding *list = (SkrovLanding *)places->data;
    guint count = 0;
    for (guint i = 0; i < places->len; i++) {
        if (count == 0 || list[count - 1].cell != list[i].cell)
            list[count++] = list[i];
    }
    g_array_set_size(places, count);
}

GArray *skrov_places_new_touching(const SkrovScene *scene, const SkrovNavGrid *grid, size_t object)
{
    g_autoptr(GArray) way = skrov_scene_list_places(scene, object, (float)(2 << grid->shift));
    GArray *places = new_places();
    for (Touch touch = 0; touch < N_TOUCHES && places->len == 0; touch++) {
        for (guint i = 0; i < way->len; i++) {
            add_touching(places, scene, grid, &scene->objects[object],
                         g_array_index(way, SkrovVector, i), touch);
            if (i % 32 == 31 || i + 1 == way->len)
                keep_each_cell_once(places);
        }
    }
    return places;
}

/* Leaves the places from which a ship `margin` pixels to either side touches the bonus too. */
static GArray *new_on_bonus(const GArray *landings, const SkrovScene *scene, size_t bonus,
                            float margin)
{
    const SkrovObject *object = &scene->objects[bonus];
    g_autoptr(GArray) way = skrov_scene_list_places(scene, bonus, 8);
    GArray *places = new_places();
    for (guint i = 0; i < landings->len; i++) {
        SkrovLanding place = g_array_index(landings, SkrovLanding, i);
        bool touches = false;
        for (guint j = 0; j < way->len && !touches; j++) {
            SkrovVector at = g_array_index(way, SkrovVector, j);
            touches =
                overlaps(scene, (SkrovVector){place.spot.x - margin, place.spot.y}, 1, object,
                         at) &&
                overlaps(scene, (SkrovVector){place.spot.x + margin, place.spot.y}, 1, object, at);
        }
        if (touches)
            g_array_append_val(places, place);
    }
    return places;
}

GArray *skrov_places_new_landing(const SkrovScene *scene, const SkrovNavGrid *grid)
{
    GArray *places = g_array_copy(grid->landings);
    float ship = skrov_body_get_half_size(scene->hull, scene->level->settings->ship_body).x;
    for (size_t i = 0; scene->has_roles && i < scene->object_count; i++) {
        if (!scene->wanted[i] || scene->behaviours[i].role != SKROV_ROLE_BONUS)
            continue;
        g_autoptr(GArray) all = places;
        places = new_on_bonus(all, scene, i, ship);
        if (places->len == 0) {
            g_array_unref(places);
            places = new_on_bonus(all, scene, i, 0);
        }
    }
    return places;
}
