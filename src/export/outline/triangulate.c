/* Hertel and Mehlhorn's sweep, from the top down and from left to right. All edges that meet at a
 * point are one event, so rings may touch, and whole numbers keep every test exact. */
#include "outline.h"

typedef struct {
    SkrovPoint top, bottom;
    /* Every second edge has the shape to its right. This is then the lower border of the triangles
     * so far, from this edge's top to the next one's. */
    GArray *chain;
} Edge;

static int compare_points(SkrovPoint a, SkrovPoint b)
{
    return a.y != b.y ? a.y - b.y : a.x - b.x;
}

static int compare_ring_points(gconstpointer a, gconstpointer b)
{
    return compare_points(*(const SkrovPoint *)a, *(const SkrovPoint *)b);
}

/* By their tops, and then from left to right. */
static int compare_edges(gconstpointer first, gconstpointer second)
{
    const Edge *a = first;
    const Edge *b = second;
    int64_t turn = skrov_turn(a->top, a->bottom, b->bottom);
    return skrov_point_equal(a->top, b->top) ? (turn > 0) - (turn < 0)
                                             : compare_points(a->top, b->top);
}

/* Adds the triangles that `point` can make with a chain. The chain keeps what is left on its left,
 * up to the point, and the result is what is left on its right, from the point on. */
static GArray *split_chain(GArray *chain, SkrovPoint point, GArray *triangles)
{
    const SkrovPoint *links = (const SkrovPoint *)chain->data;
    guint left = 0;
    while (left + 1 < chain->len && compare_points(links[left + 1], links[left]) > 0)
        left++;
    guint right = left;
    for (; left > 0 && skrov_turn(links[left - 1], links[left], point) > 0; left--)
        g_array_append_val(g_array_append_vals(triangles, &links[left - 1], 2), point);
    for (; right + 1 < chain->len && skrov_turn(links[right], links[right + 1], point) > 0; right++)
        g_array_append_val(g_array_append_vals(triangles, &links[right], 2), point);
    GArray *rest = g_array_append_vals(g_array_append_val(skrov_ring_new(), point), &links[right],
                                       chain->len - right);
    g_array_append_val(g_array_set_size(chain, left + 1), point);
    return rest;
}

static guint count_edges_left_of(const GArray *active, SkrovPoint point)
{
    guint low = 0;
    for (guint high = active->len; low < high;) {
        const Edge *edge = &g_array_index(active, Edge, (low + high) / 2);
        if (skrov_turn(edge->top, edge->bottom, point) < 0)
            low = (low + high) / 2 + 1;
        else
            high = (low + high) / 2;
    }
    return low;
}

/* `fresh` are the edges that begin at the point. */
static void pass_point(GArray *active, SkrovPoint point, Edge *fresh, guint count,
                       GArray *triangles)
{
    guint first = count_edges_left_of(active, point);
    guint end = first;
    while (end < active->len && skrov_point_equal(g_array_index(active, Edge, end).bottom, point))
        end++;
    g_autoptr(GArray) right = NULL;
    for (guint i = first - first % 2; i < end; i += 2) {
        GArray *chain = g_array_index(active, Edge, i).chain;
        g_clear_pointer(&right, g_array_unref);
        right = split_chain(chain, point, triangles);
        if (i >= first)
            g_array_unref(chain);
    }
    if (end % 2 == 0)
        g_clear_pointer(&right, g_array_unref);
    if (right && count == 0)
        g_array_append_vals(g_array_index(active, Edge, first - 1).chain,
                            &g_array_index(right, SkrovPoint, 1), right->len - 1);
    for (guint i = first % 2; i < count; i += 2)
        fresh[i].chain = right && i + 1 == count ? g_steal_pointer(&right)
                                                 : g_array_append_val(skrov_ring_new(), point);
    g_array_remove_range(active, first, end - first);
    g_array_insert_vals(active, first, fresh, count);
}

GArray *skrov_shape_triangulate(const GPtrArray *shape)
{
    g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(Edge));
    g_autoptr(GArray) points = skrov_ring_new();
    for (guint index = 0; index < shape->len; index++) {
        const GArray *ring = shape->pdata[index];
        g_array_append_vals(points, ring->data, ring->len);
        for (guint i = 0; i < ring->len; i++) {
            SkrovPoint a = skrov_ring_get(ring, i);
            SkrovPoint b = skrov_ring_get(ring, i + 1);
            g_array_append_vals(edges, compare_points(a, b) < 0 ? &(Edge){a, b} : &(Edge){b, a}, 1);
        }
    }
    g_array_sort(edges, compare_edges);
    g_array_sort(points, compare_ring_points);

    GArray *triangles = skrov_ring_new();
    g_autoptr(GArray) active = g_array_new(FALSE, FALSE, sizeof(Edge));
    for (guint i = 0, next = 0; i < points->len; i++) {
        SkrovPoint point = skrov_ring_get(points, i);
        guint first = next;
        while (next < edges->len && skrov_point_equal(g_array_index(edges, Edge, next).top, point))
            next++;
        if (i == 0 || !skrov_point_equal(point, skrov_ring_get(points, i - 1)))
            pass_point(active, point, (Edge *)edges->data + first, next - first, triangles);
    }
    return triangles;
}
