#include "objectives.h"

#include "doors.h"
#include "physics/vector.h"

enum {
    MOST_PLACES = 4096
};

/* Narrows the shares of a stretch to those that lie between two bounds. */
static void clip(double from, double to, double least, double most, double shares[2])
{
    double a = from == to ? (from >= least && from <= most ? 0 : 2) : (least - from) / (to - from);
    double b = from == to ? a + 1 : (most - from) / (to - from);
    shares[0] = fmax(shares[0], fmin(a, b));
    shares[1] = fmin(shares[1], fmax(a, b));
}

/* Adds the part of a stretch on which the object reaches into the level. */
static void add_stretch(GArray *places, const SkrovScene *scene, const SkrovVector ends[2],
                        SkrovVector margin, double spacing, double most)
{
    double shares[2] = {0, 1};
    clip(ends[0].x, ends[1].x, -margin.x, (float)scene->level->width + margin.x, shares);
    clip(ends[0].y, ends[1].y, -margin.y, (float)scene->level->height + margin.y, shares);
    SkrovVector way = vector_subtract(ends[1], ends[0]);
    int32_t steps =
        (int32_t)fmin(ceil(fmax(shares[1] - shares[0], 0) * vector_length(way) / spacing), most);
    for (int32_t i = 0; shares[0] <= shares[1] && i <= steps; i++) {
        double share = shares[0] + (shares[1] - shares[0]) * i / MAX(steps, 1);
        SkrovVector at = {(float)(ends[0].x + way.x * share), (float)(ends[0].y + way.y * share)};
        g_array_append_val(places, at);
    }
}

GArray *skrov_scene_list_places(const SkrovScene *scene, size_t object, float spacing)
{
    const SkrovObject *physics = &scene->objects[object];
    const SkrovPath *path = physics->path;
    SkrovVector margin = skrov_body_get_half_size(physics->hull, physics->body);
    GArray *places = g_array_new(FALSE, FALSE, sizeof(SkrovVector));
    if (path) {
        bool moves = skrov_path_get_period(path) > 0;
        g_array_append_vals(places, path->points, moves ? (guint)path->count : 1);
        for (size_t i = 0; moves && i + !path->loops < path->count; i++)
            add_stretch(places, scene,
                        (SkrovVector[]){path->points[i], path->points[(i + 1) % path->count]},
                        margin, spacing, (double)MOST_PLACES / (double)path->count);
        return places;
    }
    SkrovVector at = physics->position;
    add_stretch(places, scene, (SkrovVector[]){at, at}, margin, spacing, 0);
    float speed = vector_length(physics->velocity);
    float across = (float)(scene->level->width + scene->level->height);
    if (places->len > 0 && speed > 0)
        add_stretch(
            places, scene,
            (SkrovVector[]){at, vector_add(at, vector_scale(physics->velocity, across / speed))},
            margin, spacing, MOST_PLACES);
    return places;
}

SkrovPlacedBody skrov_object_place_near(const SkrovObject *object, SkrovVector at, SkrovVector ship)
{
    if (object->spin == 0)
        return (SkrovPlacedBody){object->hull, object->body, at};
    float side = skrov_body_get_radius(object->hull, object->body) * (float)G_SQRT2;
    return (SkrovPlacedBody){object->hull,
                             {SKROV_SHAPE_BOX, side, side},
                             at,
                             atan2f(ship.y - at.y, ship.x - at.x) + (float)G_PI_4};
}

bool skrov_ship_overlaps(const SkrovScene *scene, SkrovVector ship, uint64_t angles,
                         SkrovPlacedBody body)
{
    SkrovPlacedBody own = {scene->hull, scene->level->settings->ship_body, ship};
    for (; angles; angles &= angles - 1) {
        own.rotation = skrov_angle_rotation(__builtin_ctzll(angles));
        if (skrov_bodies_overlap(&own, &body))
            return true;
    }
    return false;
}

/* Between whole pixels and angles, the ship comes up to a pixel nearer than the map shows. */
static bool touches(const SkrovScene *scene, SkrovPoint ship, uint64_t angles,
                    const SkrovObject *object, SkrovVector at)
{
    SkrovVector from = vector_from_point(ship);
    SkrovVector nearer = {from.x + CLAMP(at.x - from.x, -1, 1),
                          from.y + CLAMP(at.y - from.y, -1, 1)};
    return skrov_ship_overlaps(scene, nearer, angles, skrov_object_place_near(object, at, from));
}

/* The positions on the map from which the ship might touch an object at a place. */
static SkrovRect get_surroundings(const SkrovReach *reach, const SkrovObject *object,
                                  SkrovVector at)
{
    const SkrovScene *scene = reach->poses->scene;
    float ship = skrov_body_get_radius(scene->hull, scene->level->settings->ship_body) + 1;
    SkrovVector half = skrov_body_get_half_size(object->hull, object->body);
    if (object->spin != 0)
        half.x = half.y = vector_length(half);
    const float far = 1 << 20;
    return skrov_rect_between(
        skrov_pose_map_clamp(reach->poses, (int32_t)fmaxf(fminf(at.x - half.x - ship, far), -far),
                             (int32_t)fmaxf(fminf(at.y - half.y - ship, far), -far)),
        skrov_pose_map_clamp(reach->poses, (int32_t)fmaxf(fminf(at.x + half.x + ship, far), -far),
                             (int32_t)fmaxf(fminf(at.y + half.y + ship, far), -far)));
}

/* From such a place the ship can go nearer to anything, and touch it better from there. */
static bool is_in_the_open(const SkrovPoseMap *poses, int32_t x, int32_t y)
{
    return skrov_pose_map_get_room(poses, x - 1, y) == SKROV_ROOM_EVERY_ANGLE &&
           skrov_pose_map_get_room(poses, x + 1, y) == SKROV_ROOM_EVERY_ANGLE &&
           skrov_pose_map_get_room(poses, x, y - 1) == SKROV_ROOM_EVERY_ANGLE &&
           skrov_pose_map_get_room(poses, x, y + 1) == SKROV_ROOM_EVERY_ANGLE;
}

static bool touches_from_tile(const SkrovReach *reach, SkrovPoseReader *reader, SkrovRect area,
                              const SkrovObject *object, SkrovVector at)
{
    uint64_t all = skrov_low_bits(reach->poses->angle_count);
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            if (!skrov_reach_contains(reach, x, y))
                continue;
            uint64_t angles = is_in_the_open(reach->poses, x, y)
                                  ? 1
                                  : skrov_pose_reader_get_angles(reader, x, y) & all;
            if (touches(reach->poses->scene, (SkrovPoint){x, y}, angles, object, at))
                return true;
        }
    }
    return false;
}

/* A tile at a time, since the reader keeps only one. */
static bool touches_near_walls(const SkrovReach *reach, const SkrovObject *object, SkrovVector at)
{
    SkrovRect area = get_surroundings(reach, object, at);
    SkrovRect tiles = skrov_tiles_under(area);
    g_autofree SkrovPoseReader *reader = g_new0(SkrovPoseReader, 1);
    reader->map = reach->poses;
    for (int32_t i = 0; i < tiles.width * tiles.height; i++) {
        SkrovPoint tile = {tiles.x + i % tiles.width, tiles.y + i / tiles.width};
        if (skrov_tile_table_get(&reach->tiles, tile) &&
            touches_from_tile(reach, reader, skrov_rect_intersect(area, skrov_tile_rect(tile)),
                              object, at))
            return true;
    }
    return false;
}

static bool can_touch(const SkrovReach *reach, size_t index, const SkrovProgress *progress)
{
    const SkrovScene *scene = reach->poses->scene;
    const SkrovObject *object = &scene->objects[index];
    SkrovVector half = skrov_body_get_half_size(object->hull, object->body);
    g_autoptr(GArray) places =
        skrov_scene_list_places(scene, index, fmaxf(fminf(half.x, half.y), 4));
    const SkrovVector *place = (const SkrovVector *)places->data;
    for (guint i = 0; i < places->len; i++) {
        if (vector_fits_int(place[i]) &&
            skrov_reach_contains(reach, (int32_t)place[i].x, (int32_t)place[i].y))
            return true;
    }
    for (guint i = 0; i < places->len && !skrov_progress_is_cancelled(progress); i++) {
        if (touches_near_walls(reach, object, place[i]))
            return true;
    }
    return false;
}

static bool lands_in_tile(const SkrovReach *reach, SkrovPoint place, const SkrovObject *object,
                          SkrovVector at, const SkrovObject *other)
{
    const SkrovScene *scene = reach->poses->scene;
    const SkrovReachTile *tile = skrov_tile_table_get(&reach->tiles, place);
    uint64_t upright = reach->poses->upright;
    for (int32_t y = 0; tile && tile->has_landings && y < SKROV_TILE_SIZE; y++) {
        for (uint64_t bits = tile->landings->rows[y]; bits; bits &= bits - 1) {
            SkrovPoint ship = {place.x * SKROV_TILE_SIZE + __builtin_ctzll(bits),
                               place.y * SKROV_TILE_SIZE + y};
            if (touches(scene, ship, upright, object, at) &&
                (!other || touches(scene, ship, upright, other, other->position)))
                return true;
        }
    }
    return false;
}

/* Whether the ship can land while it touches a bonus, and a still `other` one too. */
static bool can_land_on(const SkrovReach *reach, size_t bonus, const SkrovObject *other)
{
    const SkrovScene *scene = reach->poses->scene;
    const SkrovObject *object = &scene->objects[bonus];
    g_autoptr(GArray) places = skrov_scene_list_places(scene, bonus, 8);
    for (guint i = 0; i < places->len; i++) {
        SkrovVector at = g_array_index(places, SkrovVector, i);
        SkrovRect tiles = skrov_tiles_under(get_surroundings(reach, object, at));
        for (int32_t j = 0; j < tiles.width * tiles.height; j++) {
            if (lands_in_tile(reach,
                              (SkrovPoint){tiles.x + j % tiles.width, tiles.y + j / tiles.width},
                              object, at, other))
                return true;
        }
    }
    return false;
}

static bool is_finish(const SkrovBehaviour *behaviour)
{
    return behaviour->role == SKROV_ROLE_CHECKPOINT && behaviour->finish;
}

/* A flight that ends at a finish lands there, on any bonus that it touches. */
static bool is_beside_finish(const SkrovScene *scene, const SkrovObject *bonus)
{
    float ship = 2 * skrov_body_get_radius(scene->hull, scene->level->settings->ship_body);
    for (size_t i = 0; i < scene->object_count; i++) {
        const SkrovObject *finish = &scene->objects[i];
        if (is_finish(&scene->behaviours[i]) &&
            (skrov_object_moves(finish) || skrov_object_moves(bonus) ||
             vector_length(vector_subtract(finish->position, bonus->position)) <
                 ship + skrov_body_get_radius(finish->hull, finish->body) +
                     skrov_body_get_radius(bonus->hull, bonus->body)))
            return true;
    }
    return false;
}

static bool can_count(const SkrovReach *reach, size_t index, const SkrovProgress *progress)
{
    const SkrovScene *scene = reach->poses->scene;
    switch (scene->behaviours[index].role) {
    case SKROV_ROLE_PICKUP:
    case SKROV_ROLE_CHECKPOINT:
    case SKROV_ROLE_SWITCH:
        return can_touch(reach, index, progress);
    case SKROV_ROLE_BONUS:
        return can_land_on(reach, index, NULL) ||
               (is_beside_finish(scene, &scene->objects[index]) &&
                can_touch(reach, index, progress));
    default:
        return false;
    }
}

bool skrov_reach_has_ending(const SkrovReach *reach)
{
    const SkrovScene *scene = reach->poses->scene;
    bool has_ending = reach->has_landings;
    for (size_t i = 0; reach->touchable && i < scene->object_count; i++)
        has_ending |= is_finish(&scene->behaviours[i]) && reach->touchable[i];
    return has_ending;
}

static bool is_wanted_still_bonus(const SkrovScene *scene, size_t index)
{
    return scene->wanted[index] && scene->behaviours[index].role == SKROV_ROLE_BONUS &&
           !skrov_object_moves(&scene->objects[index]) &&
           !is_beside_finish(scene, &scene->objects[index]);
}

/* Its object is none if all that is wanted can be done. */
static SkrovCutOff find_missed_object(const SkrovReach *reach)
{
    const SkrovScene *scene = reach->poses->scene;
    int32_t bonus = SKROV_NO_OBJECT;
    for (size_t i = 0; reach->touchable && i < scene->object_count; i++) {
        if (scene->wanted[i] && !reach->touchable[i])
            return (SkrovCutOff){(int32_t)i, SKROV_NO_OBJECT, SKROV_NO_OBJECT};
        if (!is_wanted_still_bonus(scene, i))
            continue;
        if (bonus != SKROV_NO_OBJECT && !can_land_on(reach, i, &scene->objects[bonus]))
            return (SkrovCutOff){(int32_t)i, SKROV_NO_OBJECT, bonus};
        bonus = (int32_t)i;
    }
    return (SkrovCutOff){SKROV_NO_OBJECT, SKROV_NO_OBJECT, SKROV_NO_OBJECT};
}

void skrov_reach_find_objectives(SkrovReach *reach, const SkrovProgress *progress)
{
    const SkrovScene *scene = reach->poses->scene;
    if (scene->has_roles)
        reach->touchable = g_new0(bool, scene->object_count);
    for (size_t i = 0;
         scene->has_roles && i < scene->object_count && !skrov_progress_is_cancelled(progress); i++)
        reach->touchable[i] = can_count(reach, i, progress);
    reach->goal_reachable =
        skrov_reach_has_ending(reach) && find_missed_object(reach).object == SKROV_NO_OBJECT;
}

/* A place at which the ship lands. */
static SkrovVector find_landing(const SkrovReach *reach)
{
    size_t i = 0;
    while (!reach->tiles.items[i] || !((const SkrovReachTile *)reach->tiles.items[i])->has_landings)
        i++;
    SkrovRect tile = skrov_tile_rect(skrov_tile_grid_locate(reach->tiles.grid, i));
    return vector_from_point((SkrovPoint){tile.x + tile.width / 2, tile.y + tile.height / 2});
}

/* Of the shut doors that the ship comes up to, the one that is nearest to a place. */
static int32_t find_door_before(const SkrovReach *reach, SkrovVector place)
{
    const SkrovScene *scene = reach->poses->scene;
    int32_t best = SKROV_NO_OBJECT;
    float nearest = INFINITY;
    for (size_t i = 0; i < scene->object_count; i++) {
        if (!skrov_scene_is_door(scene, i, reach->shut))
            continue;
        SkrovObject door = scene->objects[i];
        SkrovVector half = skrov_body_get_half_size(door.hull, door.body);
        door.body = (SkrovBody){SKROV_SHAPE_BOX, 2 * half.x + 8, 2 * half.y + 8};
        const float behind_another = 1e6F;
        float distance = vector_length(vector_subtract(door.position, place)) +
                         (touches_near_walls(reach, &door, door.position) ? 0 : behind_another);
        if (distance < nearest) {
            nearest = distance;
            best = (int32_t)i;
        }
    }
    return best;
}

SkrovCutOff skrov_reach_explain(const SkrovReach *reach, int32_t object)
{
    const SkrovReach *unlocked = reach->unlocked;
    SkrovCutOff cut_off = {object, SKROV_NO_OBJECT, SKROV_NO_OBJECT};
    if (unlocked && object == SKROV_NO_OBJECT && unlocked->has_landings)
        cut_off.door = find_door_before(reach, find_landing(unlocked));
    else if (unlocked && object != SKROV_NO_OBJECT && unlocked->touchable[object])
        cut_off.door = find_door_before(reach, reach->poses->scene->objects[object].position);
    return cut_off;
}

SkrovCutOff skrov_reach_find_cut_off(const SkrovReach *reach)
{
    SkrovCutOff missed = find_missed_object(reach);
    return missed.rival != SKROV_NO_OBJECT ? missed : skrov_reach_explain(reach, missed.object);
}

static char *describe_door(const SkrovScene *scene, int32_t door, const char *name_or_null)
{
    g_autofree char *own = skrov_settings_dup_object_name(scene->level->settings, door);
    g_autofree char *key = NULL;
    for (size_t i = 0; !key && i < scene->object_count; i++) {
        if (scene->behaviours[i].role == SKROV_ROLE_SWITCH &&
            skrov_scene_is_door(scene, door, scene->behaviours[i].channels))
            key = skrov_settings_dup_object_name(scene->level->settings, i);
    }
    if (key && g_strcmp0(key, name_or_null) == 0)
        return g_strdup_printf(_("The switch “%s” is behind the door “%s”, which it is to open"),
                               key, own);
    if (name_or_null)
        return key ? g_strdup_printf(
                         _("“%s” is behind the door “%s”, whose switch “%s” is out of reach"),
                         name_or_null, own, key)
                   : g_strdup_printf(_("“%s” is behind the door “%s”, which no switch opens"),
                                     name_or_null, own);
    return key ? g_strdup_printf(
                     _("The goal is behind the door “%s”, whose switch “%s” is out of reach"), own,
                     key)
               : g_strdup_printf(_("The goal is behind the door “%s”, which no switch opens"), own);
}

char *skrov_cut_off_describe(SkrovCutOff cut_off, const SkrovScene *scene)
{
    const SkrovSettings *settings = scene->level->settings;
    g_autofree char *name = cut_off.object == SKROV_NO_OBJECT
                                ? NULL
                                : skrov_settings_dup_object_name(settings, cut_off.object);
    if (cut_off.door != SKROV_NO_OBJECT)
        return describe_door(scene, cut_off.door, name);
    if (!name)
        return NULL;
    if (cut_off.rival != SKROV_NO_OBJECT) {
        g_autofree char *rival = skrov_settings_dup_object_name(settings, cut_off.rival);
        return g_strdup_printf(
            _("The ship lands only once, so it cannot land on both “%s” and “%s”"), rival, name);
    }
    if (scene->behaviours[cut_off.object].role == SKROV_ROLE_BONUS)
        return g_strdup_printf(_("The ship cannot land while it touches “%s”: it is not on a goal "
                                 "pad that %s can reach"),
                               name, settings->ship->name);
    return g_strdup_printf(
        _("The ship cannot reach “%s”: every way there is closed or too narrow for %s"), name,
        settings->ship->name);
}
