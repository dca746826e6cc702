/* Flips a shape's triangles until they are Delaunay's, which avoids slivers, and then merges them
 * across the longest diagonals first. */
#include "base/hash.h"
#include "outline.h"

#include <math.h>

enum {
    NONE = -1
};

/* One face's side of an edge. */
typedef struct {
    SkrovPoint from;
    int32_t next, previous, twin;
    int32_t face; /* NONE once the edge is gone */
} Side;

typedef struct {
    int32_t parent; /* itself, unless it has been merged into another */
    int32_t corners;
} Face;

static uint64_t get_edge_key(SkrovPoint a, SkrovPoint b)
{
    return (uint64_t)(uint16_t)a.x << 48 | (uint64_t)(uint16_t)a.y << 32 |
           (uint64_t)(uint16_t)b.x << 16 | (uint16_t)b.y;
}

static guint hash_edge(gconstpointer key)
{
    return (guint)(skrov_hash_mix(0, *(const uint64_t *)key) >> 16);
}

static Side *new_sides(const GArray *triangles)
{
    Side *sides = g_new0(Side, triangles->len);
    g_autofree uint64_t *keys = g_new(uint64_t, triangles->len);
    g_autoptr(GHashTable) unmatched = g_hash_table_new(hash_edge, g_int64_equal);
    for (int32_t i = 0; i < (int32_t)triangles->len; i++) {
        int32_t first = i - i % 3;
        sides[i] =
            (Side){skrov_ring_get(triangles, i), first + (i + 1) % 3, first + (i + 2) % 3, NONE};
        SkrovPoint to = skrov_ring_get(triangles, sides[i].next);
        uint64_t reverse = get_edge_key(to, sides[i].from);
        const uint64_t *twin = g_hash_table_lookup(unmatched, &reverse);
        keys[i] = get_edge_key(sides[i].from, to);
        if (twin) {
            sides[i].twin = (int32_t)(twin - keys);
            sides[twin - keys].twin = i;
        } else {
            g_hash_table_add(unmatched, &keys[i]);
        }
    }
    return sides;
}

static int64_t square_distance(SkrovPoint a, SkrovPoint b)
{
    return (int64_t)(a.x - b.x) * (a.x - b.x) + (int64_t)(a.y - b.y) * (a.y - b.y);
}

static bool is_in_circle(SkrovPoint a, SkrovPoint b, SkrovPoint c, SkrovPoint point)
{
    return square_distance(a, point) * skrov_turn(point, b, c) +
               square_distance(b, point) * skrov_turn(point, c, a) +
               square_distance(c, point) * skrov_turn(point, a, b) >
           0;
}

static void link_sides(Side *sides, int32_t first, int32_t second)
{
    sides[first].next = second;
    sides[second].previous = first;
}

static void flip(Side *sides, int32_t side, const int32_t round[4])
{
    int32_t twin = sides[side].twin;
    sides[side].from = sides[round[3]].from;
    sides[twin].from = sides[round[1]].from;
    const int32_t faces[2][3] = {{side, round[1], round[2]}, {twin, round[3], round[0]}};
    for (int32_t i = 0; i < 6; i++)
        link_sides(sides, faces[i / 3][i % 3], faces[i / 3][(i + 1) % 3]);
}

/* Its least height; negative if it is turned over. */
static double measure_triangle(SkrovPoint a, SkrovPoint b, SkrovPoint c)
{
    int64_t longest = MAX(MAX(square_distance(a, b), square_distance(b, c)), square_distance(c, a));
    return (double)skrov_turn(a, b, c) / sqrt((double)longest);
}

/* Whether the other diagonal, from c to d, leaves less of a sliver than that from a to b. */
static bool is_stouter(SkrovPoint a, SkrovPoint b, SkrovPoint c, SkrovPoint d)
{
    double before = fmin(measure_triangle(a, b, c), measure_triangle(b, a, d));
    return before < SKROV_LEAST_PIECE_WIDTH &&
           fmin(measure_triangle(c, a, d), measure_triangle(d, b, c)) > before;
}

typedef bool (*FlipRule)(SkrovPoint a, SkrovPoint b, SkrovPoint c, SkrovPoint d);

static void flip_while(FlipRule is_better, Side *sides, int32_t count)
{
    /* Some shapes would take the square of their size. */
    int64_t flips_left = 16 * (int64_t)count;
    g_autoptr(GArray) waiting = g_array_new(FALSE, FALSE, sizeof(int32_t));
    for (int32_t i = count; i-- > 0;)
        g_array_append_val(waiting, i);
    while (waiting->len > 0 && flips_left > 0) {
        int32_t side = g_array_index(waiting, int32_t, waiting->len - 1);
        g_array_set_size(waiting, waiting->len - 1);
        int32_t twin = sides[side].twin;
        if (twin == NONE)
            continue;
        const int32_t round[] = {sides[side].next, sides[side].previous, sides[twin].next,
                                 sides[twin].previous};
        if (!is_better(sides[side].from, sides[twin].from, sides[round[1]].from,
                       sides[round[3]].from))
            continue;
        flip(sides, side, round);
        g_array_append_vals(waiting, round, G_N_ELEMENTS(round));
        flips_left--;
    }
}

static int32_t find_face(Face *faces, int32_t face)
{
    for (; faces[face].parent != face; face = faces[face].parent)
        faces[face].parent = faces[faces[face].parent].parent;
    return face;
}

/* At the beginning of a side, once its edge is gone. */
static int64_t get_merged_turn(const Side *sides, int32_t side)
{
    return skrov_turn(sides[sides[side].previous].from, sides[side].from,
                      sides[sides[sides[sides[side].twin].next].next].from);
}

static void try_merge(Side *sides, Face *faces, int32_t side)
{
    int32_t twin = sides[side].twin;
    int32_t first = find_face(faces, sides[side].face);
    int32_t second = find_face(faces, sides[twin].face);
    int64_t turns[] = {get_merged_turn(sides, side), get_merged_turn(sides, twin)};
    int32_t corners =
        faces[first].corners + faces[second].corners - 4 + (turns[0] > 0) + (turns[1] > 0);
    if (turns[0] < 0 || turns[1] < 0 || corners > SKROV_MAX_PIECE_CORNERS)
        return;
    link_sides(sides, sides[side].previous, sides[twin].next);
    link_sides(sides, sides[twin].previous, sides[side].next);
    sides[side].face = sides[twin].face = NONE;
    faces[second].parent = first;
    faces[first].corners = corners;
}

static bool borders_sliver(const Side *sides, int32_t side)
{
    int32_t twin = sides[side].twin;
    SkrovPoint a = sides[side].from;
    SkrovPoint b = sides[twin].from;
    return fmin(measure_triangle(a, b, sides[sides[side].previous].from),
                measure_triangle(b, a, sides[sides[twin].previous].from)) < SKROV_LEAST_PIECE_WIDTH;
}

static int compare_lengths(gconstpointer a, gconstpointer b, gpointer data)
{
    const Side *sides = data;
    const Side *first = &sides[*(const int32_t *)a];
    const Side *second = &sides[*(const int32_t *)b];
    int64_t more = square_distance(first->from, sides[first->twin].from) -
                   square_distance(second->from, sides[second->twin].from);
    return (more < 0) - (more > 0);
}

static void merge_faces(Side *sides, int32_t count)
{
    g_autofree Face *faces = g_new0(Face, count);
    g_autoptr(GArray) urgent = g_array_new(FALSE, FALSE, sizeof(int32_t));
    g_autoptr(GArray) diagonals = g_array_new(FALSE, FALSE, sizeof(int32_t));
    for (int32_t i = 0; i < count; i++) {
        faces[i] = (Face){i, 3};
        sides[i].face = MIN(i, MIN(sides[i].next, sides[i].previous));
        if (sides[i].twin > i)
            g_array_append_val(borders_sliver(sides, i) ? urgent : diagonals, i);
    }
    g_array_sort_with_data(urgent, compare_lengths, sides);
    g_array_sort_with_data(diagonals, compare_lengths, sides);
    g_array_prepend_vals(diagonals, urgent->data, urgent->len);
    for (guint i = 0; i < diagonals->len; i++)
        try_merge(sides, faces, g_array_index(diagonals, int32_t, i));
}

static GPtrArray *split_by_diagonals(const GPtrArray *shape)
{
    g_autoptr(GArray) triangles = skrov_shape_triangulate(shape);
    int32_t count = (int32_t)triangles->len;
    g_autofree Side *sides = new_sides(triangles);
    flip_while(is_in_circle, sides, count);
    flip_while(is_stouter, sides, count);
    merge_faces(sides, count);

    GPtrArray *pieces = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (int32_t first = 0; first < count; first++) {
        if (sides[first].face == NONE)
            continue;
        GArray *piece = skrov_ring_new();
        for (Side *side = &sides[first]; side->face != NONE; side = &sides[side->next]) {
            if (skrov_turn(sides[side->previous].from, side->from, sides[side->next].from) > 0)
                g_array_append_val(piece, side->from);
            side->face = NONE;
        }
        g_ptr_array_add(pieces, piece);
    }
    return pieces;
}

bool skrov_piece_is_sliver(const GArray *piece)
{
    for (guint i = 0; i < piece->len; i++) {
        SkrovPoint a = skrov_ring_get(piece, i);
        SkrovPoint b = skrov_ring_get(piece, i + 1);
        int64_t widest = 0;
        for (guint corner = 0; corner < piece->len; corner++)
            widest = MAX(widest, skrov_turn(a, b, skrov_ring_get(piece, corner)));
        if ((double)widest < SKROV_LEAST_PIECE_WIDTH * sqrt((double)square_distance(a, b)))
            return true;
    }
    return false;
}

GPtrArray *skrov_shape_split(const GPtrArray *shape)
{
    g_autoptr(GPtrArray) pieces = split_by_diagonals(shape);
    for (guint i = 0; i < pieces->len; i++) {
        if (skrov_piece_is_sliver(pieces->pdata[i])) {
            GPtrArray *rectangles = skrov_shape_split_into_rectangles(shape);
            return rectangles ? rectangles : g_steal_pointer(&pieces);
        }
    }
    return g_steal_pointer(&pieces);
}
