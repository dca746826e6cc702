/* Looks for the fewest short cuts round each ring, breadth first. Only the furthest few corners of
 * each step are gone on from, which keeps the time in step with the edge's length. */
#include "corner-index.h"

#include <math.h>

enum {
    BEAM = 10,
    FLOOR = 24, /* pixels */

    TRIES = 8,           /* at getting rid of slivers, after which a shape is left exact */
    PATIENCE = 4 * BEAM, /* refusals in one step, after which only much shorter cuts are tried */
};

typedef struct {
    guint from, to;
} Cut;

typedef struct {
    const SkrovCornerIndex *corners;
    guint *previous; /* for each corner that has been reached */
    bool *kept;      /* for each corner: it must stay, since there was a sliver without it */
    GArray *cuts;
    const SkrovProgress *progress;
} Search;

/* The directions from a corner that pass near enough to all the corners so far. */
typedef struct {
    double left_x, left_y, right_x, right_y;
    bool is_bounded;
} Wedge;

static bool holds(const Wedge *wedge, double x, double y)
{
    const double slack = 1e-6;
    return wedge->left_x * y - wedge->left_y * x >= -slack &&
           wedge->right_x * y - wedge->right_y * x <= slack;
}

/* False if nothing is left of it. */
static bool narrow(Wedge *wedge, double x, double y, double tolerance)
{
    double square = x * x + y * y - tolerance * tolerance;
    if (square <= 0)
        return true;
    double tangent = sqrt(square);
    Wedge own = {x * tangent + y * tolerance, y * tangent - x * tolerance,
                 x * tangent - y * tolerance, y * tangent + x * tolerance, true};
    bool takes_left = !wedge->is_bounded || holds(wedge, own.left_x, own.left_y);
    bool takes_right = !wedge->is_bounded || holds(wedge, own.right_x, own.right_y);
    if (!takes_left && !takes_right)
        return holds(&own, wedge->left_x, wedge->left_y);
    *wedge =
        (Wedge){takes_left ? own.left_x : wedge->left_x, takes_left ? own.left_y : wedge->left_y,
                takes_right ? own.right_x : wedge->right_x,
                takes_right ? own.right_y : wedge->right_y, true};
    return true;
}

/* Adds the cuts that end after `reached` and may be within the tolerance, the shortest first. */
static void list_cuts(const Search *search, guint from, guint reached, guint last)
{
    const SkrovPoint *points = search->corners->points;
    Wedge wedge = {0};
    for (guint to = from + 1; to <= last; to++) {
        double x = points[to].x - points[from].x;
        double y = points[to].y - points[from].y;
        if (to > reached && holds(&wedge, x, y))
            g_array_append_vals(search->cuts, &(Cut){from, to}, 1);
        if (!narrow(&wedge, x, y, search->corners->tolerance))
            break;
    }
}

/* Replaces the corners of one step, the furthest first, with those of the next. Returns how many.
 */
static guint advance(const Search *search, guint front[BEAM], guint count, guint last)
{
    guint starts[BEAM];
    guint ends[BEAM];
    g_array_set_size(search->cuts, 0);
    for (guint i = 0; i < count; i++) {
        starts[i] = search->cuts->len;
        list_cuts(search, front[i], front[0], last);
        ends[i] = search->cuts->len;
    }
    const Cut *cuts = (const Cut *)search->cuts->data;
    guint reached = front[0];
    guint found = 0;
    for (guint limit = last, refusals = 0; found < BEAM;) {
        guint best = count;
        for (guint i = 0; i < count; i++) {
            while (ends[i] > starts[i] && cuts[ends[i] - 1].to > limit)
                ends[i]--;
            if (ends[i] > starts[i] &&
                (best == count || cuts[ends[i] - 1].to > cuts[ends[best] - 1].to))
                best = i;
        }
        if (best == count)
            break;
        Cut cut = cuts[--ends[best]];
        if (skrov_corner_index_allows(search->corners, cut.from, cut.to)) {
            search->previous[cut.to] = cut.from;
            front[found++] = cut.to;
            limit = cut.to == last ? reached : cut.to - 1;
        } else if (++refusals > PATIENCE) {
            limit = cut.to - (cut.to - reached) / 4;
        }
    }
    return found;
}

/* Appends the corners that are kept from `first` up to `last`, without that. */
static void simplify_stretch(const Search *search, guint first, guint last, GArray *kept)
{
    guint front[BEAM] = {first};
    for (guint count = 1; front[0] != last;) {
        if (skrov_progress_is_cancelled(search->progress))
            return;
        count = advance(search, front, count, last);
    }
    guint steps = 0;
    for (guint i = last; i != first; i = search->previous[i])
        steps++;
    g_array_set_size(kept, kept->len + steps);
    for (guint i = last, place = kept->len; i != first; i = search->previous[i])
        g_array_index(kept, SkrovPoint, --place) = search->corners->points[search->previous[i]];
}

/* The corner furthest from the line between two others. */
static guint find_apex(const SkrovPoint *points, guint first, guint last, const GArray *line)
{
    guint apex = first;
    for (guint i = first; i < last; i++) {
        if (ABS(skrov_turn(skrov_ring_get(line, 0), skrov_ring_get(line, 1), points[i])) >
            ABS(skrov_turn(skrov_ring_get(line, 0), skrov_ring_get(line, 1), points[apex])))
            apex = i;
    }
    return apex;
}

/* A long floor stays level, since a ball would roll off one that leans by a pixel. */
static bool ends_a_floor(const SkrovCornerIndex *corners, guint index)
{
    double least = FLOOR + 8 * corners->tolerance;
    return corners->points[index].x - corners->points[index - 1].x >= least ||
           corners->points[index + 1].x - corners->points[index].x >= least;
}

static void simplify_ring(const Search *search, guint first, guint last, GArray *ring)
{
    /* A ring that would shrink to a line is done again with more corners that must stay. */
    guint apex = first;
    guint opposite = first;
    do {
        g_array_set_size(ring, 0);
        for (guint from = first, to = first + 1; to <= last; to++) {
            if (to == last || to == apex || to == opposite || search->corners->pinned[to] ||
                search->kept[to] || ends_a_floor(search->corners, to)) {
                simplify_stretch(search, from, to, ring);
                from = to;
            }
        }
        opposite = apex;
        apex = ring->len == 2 ? find_apex(search->corners->points, first, last, ring) : first;
    } while (ring->len == 2 && !skrov_progress_is_cancelled(search->progress));
}

/* Keeps the corners within `margin` of each sliver of a shape. Returns whether it has any. */
static bool keep_corners_at_slivers(const Search *search, const GPtrArray *shape, Cut corners,
                                    int32_t margin)
{
    g_autoptr(GPtrArray) pieces = skrov_shape_split(shape);
    bool has_slivers = false;
    for (guint i = 0; i < pieces->len && !skrov_progress_is_cancelled(search->progress); i++) {
        const GArray *piece = pieces->pdata[i];
        if (!skrov_piece_is_sliver(piece))
            continue;
        has_slivers = true;
        SkrovRect bounds = {0};
        for (guint at = 0; at < piece->len; at++)
            bounds = skrov_rect_union(
                bounds, skrov_rect_between(skrov_ring_get(piece, at), skrov_ring_get(piece, at)));
        bounds = skrov_rect_grow(bounds, margin);
        for (guint at = corners.from; at < corners.to; at++)
            search->kept[at] |= skrov_rect_contains(bounds, search->corners->points[at].x,
                                                    search->corners->points[at].y);
    }
    return has_slivers;
}

/* Returns where the next shape's corners begin. */
static guint simplify_shape(const Search *search, GPtrArray *shape, guint first)
{
    g_autofree guint *starts = g_new(guint, shape->len + 1);
    starts[0] = first;
    for (guint i = 0; i < shape->len; i++)
        starts[i + 1] = starts[i] + ((const GArray *)shape->pdata[i])->len + 1;
    Cut corners = {first, starts[shape->len]};

    for (int32_t tries = 1;; tries++) {
        for (guint i = 0; i < shape->len && !skrov_progress_is_cancelled(search->progress); i++)
            simplify_ring(search, starts[i], starts[i + 1] - 1, shape->pdata[i]);
        int32_t margin = tries < TRIES ? tries * tries : 2 * SKROV_MAX_LEVEL_SIDE;
        if (tries > TRIES || skrov_progress_is_cancelled(search->progress) ||
            !keep_corners_at_slivers(search, shape, corners, margin))
            return corners.to;
    }
}

void skrov_outline_simplify(GPtrArray *shapes, SkrovPoint size, double tolerance,
                            const SkrovProgress *progress)
{
    g_autoptr(GPtrArray) rings = g_ptr_array_new();
    for (guint i = 0; i < shapes->len; i++)
        g_ptr_array_extend(rings, shapes->pdata[i], NULL, NULL);
    g_autoptr(SkrovCornerIndex) corners = skrov_corner_index_new(rings, size, tolerance);
    g_autofree guint *previous = g_new(guint, corners->count);
    g_autoptr(GArray) cuts = g_array_new(FALSE, FALSE, sizeof(Cut));
    g_autofree bool *kept = g_new0(bool, corners->count);
    for (guint i = 0, first = 0; i < shapes->len && !skrov_progress_is_cancelled(progress); i++)
        first = simplify_shape(&(Search){corners, previous, kept, cuts, progress}, shapes->pdata[i],
                               first);
}
