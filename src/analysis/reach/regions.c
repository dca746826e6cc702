#include "regions.h"

#include "level/pixels/stencil.h"

#include <string.h>

enum {
    NO_REGION = UINT16_MAX,
    LAST = SKROV_TILE_SIZE - 1
};

static SkrovPlane *open_plane(SkrovPoses *poses, int32_t angle)
{
    if (!(poses->angles >> angle & 1))
        poses->planes[angle] = (SkrovPlane){0};
    poses->angles |= UINT64_C(1) << angle;
    return &poses->planes[angle];
}

void skrov_poses_add(SkrovPoses *poses, SkrovPoint at, int32_t angle)
{
    open_plane(poses, angle)->rows[at.y & 63] |= UINT64_C(1) << (at.x & 63);
}

/* Returns the angle's bit if that gave it new poses. */
static uint64_t turn(SkrovPoses *poses, const SkrovPlane *from, const SkrovPlane *free,
                     int32_t angle)
{
    static const SkrovPlane nothing;
    const SkrovPlane *known = poses->angles >> angle & 1 ? &poses->planes[angle] : &nothing;
    SkrovPlane gained;
    for (size_t y = 0; y < SKROV_TILE_SIZE; y++)
        gained.rows[y] = from->rows[y] & free[angle].rows[y] & ~known->rows[y];
    if (skrov_plane_is_empty(&gained))
        return 0;
    skrov_plane_add(open_plane(poses, angle), &gained);
    return UINT64_C(1) << angle;
}

void skrov_poses_flood(SkrovPoses *poses, const SkrovPlane *free, int32_t angle_count)
{
    for (uint64_t pending = poses->angles; pending;) {
        int32_t angle = __builtin_ctzll(pending);
        pending &= pending - 1;
        SkrovPlane *plane = &poses->planes[angle];
        skrov_plane_flood(plane, &free[angle]);
        pending |= turn(poses, plane, free, (angle + 1) % angle_count);
        pending |= turn(poses, plane, free, (angle + angle_count - 1) % angle_count);
    }
}

SkrovPlane skrov_poses_get_positions(const SkrovPoses *poses)
{
    SkrovPlane positions = {0};
    for (uint64_t left = poses->angles; left; left &= left - 1)
        skrov_plane_add(&positions, &poses->planes[__builtin_ctzll(left)]);
    return positions;
}

static uint64_t read_side(const SkrovPlane *plane, SkrovSide side)
{
    if (side == SKROV_SIDE_TOP || side == SKROV_SIDE_BOTTOM)
        return plane->rows[side == SKROV_SIDE_TOP ? 0 : LAST];
    int32_t x = side == SKROV_SIDE_LEFT ? 0 : LAST;
    uint64_t bits = 0;
    for (size_t y = SKROV_TILE_SIZE; y-- > 0;)
        bits = bits << 1 | (plane->rows[y] >> x & 1);
    return bits;
}

static SkrovPoint locate_on_side(SkrovSide side, int32_t along)
{
    int32_t across = side == SKROV_SIDE_LEFT || side == SKROV_SIDE_TOP ? 0 : LAST;
    return side == SKROV_SIDE_TOP || side == SKROV_SIDE_BOTTOM ? (SkrovPoint){along, across}
                                                               : (SkrovPoint){across, along};
}

static uint64_t get_run_starts(uint64_t bits)
{
    return bits & ~(bits << 1);
}

static const SkrovBorder *get_border(const SkrovRegions *regions, SkrovSide side, int32_t angle)
{
    return &regions->borders[regions->border_numbers[side][angle]];
}

/* The region of a free position on the border. */
static uint16_t *find_run(const SkrovRegions *regions, SkrovSide side, int32_t angle, int32_t along)
{
    const SkrovBorder *border = get_border(regions, side, angle);
    return &border->run_regions[__builtin_popcountll(get_run_starts(border->bits) &
                                                     skrov_low_bits(along + 1)) -
                                1];
}

/* Neighbouring angles with the same free positions share a border, since the ship can turn there.
 */
static SkrovRegions *new_unnumbered(const SkrovPlane *free, int32_t angle_count)
{
    SkrovRegions head = {0};
    uint64_t borders[SKROV_N_SIDES * SKROV_ANGLES];
    size_t count = 0;
    size_t runs = 0;
    for (SkrovSide side = 0; side < SKROV_N_SIDES; side++) {
        for (int32_t angle = 0; angle < SKROV_ANGLES; angle++) {
            uint64_t bits = angle < angle_count ? read_side(&free[angle], side) : 0;
            if (angle == 0 || bits != borders[count - 1]) {
                borders[count++] = bits;
                runs += __builtin_popcountll(get_run_starts(bits));
            }
            head.border_numbers[side][angle] = (uint8_t)(count - 1);
        }
    }
    SkrovRegions *regions =
        g_atomic_rc_box_alloc(sizeof head + count * sizeof *head.borders + runs * sizeof(uint16_t));
    *regions = head;
    uint16_t *next = (uint16_t *)(regions->borders + count);
    for (size_t i = 0; i < count; i++) {
        regions->borders[i] = (SkrovBorder){borders[i], next};
        for (uint64_t left = get_run_starts(borders[i]); left; left &= left - 1)
            *next++ = NO_REGION;
    }
    return regions;
}

static void number_runs(SkrovRegions *regions, const SkrovPoses *poses)
{
    for (uint64_t left = poses->angles; left; left &= left - 1) {
        int32_t angle = __builtin_ctzll(left);
        for (SkrovSide side = 0; side < SKROV_N_SIDES; side++) {
            uint64_t starts = get_run_starts(read_side(&poses->planes[angle], side));
            for (; starts; starts &= starts - 1)
                *find_run(regions, side, angle, __builtin_ctzll(starts)) = regions->count;
        }
    }
}

SkrovRegions *skrov_regions_new(const SkrovPlane *free, int32_t angle_count)
{
    SkrovRegions *regions = new_unnumbered(free, angle_count);
    SkrovPoses poses;
    int32_t largest_area = 0;
    for (int32_t i = 0; i < SKROV_N_SIDES * angle_count; i++) {
        SkrovSide side = i / angle_count;
        int32_t angle = i % angle_count;
        for (uint64_t left = get_run_starts(get_border(regions, side, angle)->bits); left;
             left &= left - 1) {
            int32_t along = __builtin_ctzll(left);
            if (*find_run(regions, side, angle, along) != NO_REGION)
                continue;
            poses.angles = 0;
            skrov_poses_add(&poses, locate_on_side(side, along), angle);
            skrov_poses_flood(&poses, free, angle_count);
            number_runs(regions, &poses);
            SkrovPlane positions = skrov_poses_get_positions(&poses);
            int32_t area = skrov_plane_count(&positions);
            if (area > largest_area) {
                largest_area = area;
                regions->largest = regions->count;
                regions->largest_positions = positions;
            }
            regions->count++;
        }
    }
    return regions;
}

static bool was_just_listed(const GArray *links, SkrovRegionLink link)
{
    const guint look_back = 8;
    for (guint i = links->len - MIN(links->len, look_back); i < links->len; i++) {
        SkrovRegionLink other = g_array_index(links, SkrovRegionLink, i);
        if (other.here == link.here && other.there == link.there && other.side == link.side)
            return true;
    }
    return false;
}

void skrov_regions_link(const SkrovRegions *here, const SkrovRegions *there, SkrovSide side,
                        GArray *links)
{
    SkrovSide facing = skrov_side_opposite(side);
    for (int32_t angle = 0; angle < SKROV_ANGLES; angle++) {
        uint64_t starts = get_run_starts(get_border(here, side, angle)->bits &
                                         get_border(there, facing, angle)->bits);
        for (; starts; starts &= starts - 1) {
            int32_t along = __builtin_ctzll(starts);
            SkrovRegionLink link = {*find_run(here, side, angle, along),
                                    *find_run(there, facing, angle, along), side};
            if (!was_just_listed(links, link))
                g_array_append_val(links, link);
        }
    }
}

int32_t skrov_regions_find(const SkrovRegions *regions, const SkrovPoses *poses)
{
    for (uint64_t left = poses->angles; left; left &= left - 1) {
        int32_t angle = __builtin_ctzll(left);
        for (SkrovSide side = 0; side < SKROV_N_SIDES; side++) {
            uint64_t bits = read_side(&poses->planes[angle], side);
            if (bits)
                return *find_run(regions, side, angle, __builtin_ctzll(bits));
        }
    }
    return -1;
}

void skrov_regions_add_seeds(const SkrovRegions *regions, const bool *chosen, SkrovPoses *poses)
{

    for (SkrovSide side = 0; side < SKROV_N_SIDES; side++) {
        for (int32_t angle = 0; angle < SKROV_ANGLES; angle++) {
            const uint16_t *region = get_border(regions, side, angle)->run_regions;
            for (uint64_t left = get_run_starts(get_border(regions, side, angle)->bits); left;
                 left &= left - 1) {
                if (chosen[*region++])
                    skrov_poses_add(poses, locate_on_side(side, __builtin_ctzll(left)), angle);
            }
        }
    }
}
