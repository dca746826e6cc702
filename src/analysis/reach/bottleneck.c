#include "bottleneck.h"

#include "base/union-find.h"

#include <string.h>

/* A node stands for pixels that hang together at some width. These two are the same in all blocks.
 */
enum {
    SOURCE,
    TARGET,
    FIRST_OWN_NODE,
    NO_NODE = UINT16_MAX
};

enum {
    WIDTHS = SKROV_MOST_WIDTH - SKROV_IMPASSABLE + 1,
    LAST = SKROV_BLOCK_SIDE - 1
};

typedef struct {
    uint16_t here, there;
    int16_t width;
    uint8_t x, y;
    uint8_t side; /* of the block that has `there`; SKROV_N_SIDES for this one */
} Join;

typedef struct {
    uint16_t node;
    int16_t width;
} BorderPixel;

typedef struct {
    uint16_t own_nodes;
    BorderPixel borders[SKROV_N_SIDES][SKROV_BLOCK_SIDE];
} Nodes;

/* The item of both tables. That of the links has no nodes. */
typedef struct {
    size_t count;
    const Nodes *nodes; /* lie behind the joins */
    Join joins[];
} Joins;

static const Joins *new_joins(const GArray *list, const Nodes *nodes)
{
    size_t bytes = list->len * sizeof(Join);
    Joins *joins = g_atomic_rc_box_alloc(sizeof *joins + bytes + (nodes ? sizeof *nodes : 0));
    joins->count = list->len;
    joins->nodes = nodes ? memcpy(joins->joins + list->len, nodes, sizeof *nodes) : NULL;
    if (bytes > 0)
        memcpy(joins->joins, list->data, bytes);
    return joins;
}

/* Turns how many there are of each width into where they begin in a list from the widest down.
 * Returns its length, without the impassable. */
static uint32_t plan_order(uint32_t places[WIDTHS])
{
    uint32_t total = 0;
    for (size_t i = WIDTHS; i-- > 0;) {
        uint32_t count = places[i];
        places[i] = total;
        total += count;
    }
    return places[0];
}

typedef struct {
    const SkrovBlockPixels *pixels;
    uint32_t sets[SKROV_BLOCK_PIXELS];
    uint16_t set_nodes[SKROV_BLOCK_PIXELS]; /* by roots */
    uint16_t order[SKROV_BLOCK_PIXELS];
    bool added[SKROV_BLOCK_PIXELS];
    Nodes nodes;
    GArray *joins;
} Reduction;

/* Returns the node that stands for both from now on. */
static uint16_t join_nodes(Reduction *work, uint16_t a, uint16_t b, uint32_t pixel)
{
    if (a != b && a != NO_NODE && b != NO_NODE) {
        Join join = {a,
                     b,
                     work->pixels->widths[pixel],
                     pixel % SKROV_BLOCK_SIDE,
                     pixel / SKROV_BLOCK_SIDE,
                     SKROV_N_SIDES};
        g_array_append_val(work->joins, join);
    }
    return MIN(a, b);
}

static void add_pixel(Reduction *work, uint32_t pixel)
{
    static const int32_t steps[] = {1, SKROV_BLOCK_SIDE, -1, -SKROV_BLOCK_SIDE};
    uint32_t x = pixel % SKROV_BLOCK_SIDE;
    uint32_t y = pixel / SKROV_BLOCK_SIDE;
    const bool is_on[] = {x == LAST, y == LAST, x == 0, y == 0};
    uint32_t root = pixel;
    uint16_t node = NO_NODE;
    work->sets[pixel] = pixel;
    work->added[pixel] = true;
    for (SkrovSide side = 0; side < SKROV_N_SIDES; side++) {
        uint32_t other = is_on[side] || !work->added[pixel + steps[side]]
                             ? root
                             : skrov_sets_find(work->sets, pixel + steps[side]);
        if (other == root)
            continue;
        node = join_nodes(work, node, work->set_nodes[other], pixel);
        root = work->sets[root] = other;
    }
    if (work->pixels->ends[pixel] & SKROV_END_SOURCE)
        node = join_nodes(work, node, SOURCE, pixel);
    if (work->pixels->ends[pixel] & SKROV_END_TARGET)
        node = join_nodes(work, node, TARGET, pixel);

    for (SkrovSide side = 0; side < SKROV_N_SIDES; side++) {
        if (!is_on[side])
            continue;
        node = node == NO_NODE ? FIRST_OWN_NODE + work->nodes.own_nodes++ : node;
        bool is_upright = side == SKROV_SIDE_LEFT || side == SKROV_SIDE_RIGHT;
        work->nodes.borders[side][is_upright ? y : x] =
            (BorderPixel){node, work->pixels->widths[pixel]};
    }
    work->set_nodes[root] = node;
}

gconstpointer skrov_bottleneck_reduce(const SkrovBlockPixels *pixels)
{
    uint32_t places[WIDTHS] = {0};
    for (size_t i = 0; i < SKROV_BLOCK_PIXELS; i++)
        places[pixels->widths[i] - SKROV_IMPASSABLE]++;
    uint32_t count = plan_order(places);
    if (count == 0)
        return NULL;

    g_autoptr(GArray) joins = g_array_new(FALSE, FALSE, sizeof(Join));
    g_autofree Reduction *work = g_new0(Reduction, 1);
    work->pixels = pixels;
    work->joins = joins;
    for (SkrovSide side = 0; side < SKROV_N_SIDES; side++) {
        for (size_t i = 0; i < SKROV_BLOCK_SIDE; i++)
            work->nodes.borders[side][i].width = SKROV_IMPASSABLE;
    }
    for (size_t i = 0; i < SKROV_BLOCK_PIXELS; i++)
        work->order[places[pixels->widths[i] - SKROV_IMPASSABLE]++] = (uint16_t)i;
    for (size_t i = 0; i < count; i++)
        add_pixel(work, work->order[i]);
    return new_joins(joins, &work->nodes);
}

/* Of neighbouring joins between the same nodes, only the widest counts. */
static void add_link(GArray *links, Join join)
{
    Join *last = links->len > 0 ? &g_array_index(links, Join, links->len - 1) : NULL;
    if (!last || last->here != join.here || last->there != join.there || last->side != join.side)
        g_array_append_val(links, join);
    else if (join.width > last->width)
        *last = join;
}

gconstpointer skrov_bottleneck_link(SkrovPoint block, gconstpointer blocks)
{
    const Joins *here = skrov_tile_table_get(blocks, block);
    g_autoptr(GArray) links = g_array_new(FALSE, FALSE, sizeof(Join));
    for (SkrovSide side = SKROV_SIDE_RIGHT; here && side <= SKROV_SIDE_BOTTOM; side++) {
        const Joins *there = skrov_tile_table_get(blocks, skrov_tile_after(block, side));
        for (int32_t i = 0; there && i < SKROV_BLOCK_SIDE; i++) {
            BorderPixel a = here->nodes->borders[side][i];
            BorderPixel b = there->nodes->borders[skrov_side_opposite(side)][i];
            int32_t across = LAST + (b.width < a.width);
            SkrovPoint at =
                side == SKROV_SIDE_RIGHT ? (SkrovPoint){across, i} : (SkrovPoint){i, across};
            if (MIN(a.width, b.width) > SKROV_IMPASSABLE)
                add_link(links,
                         (Join){a.node, b.node, (int16_t)MIN(a.width, b.width), at.x, at.y, side});
        }
    }
    return links->len > 0 ? new_joins(links, NULL) : NULL;
}

typedef struct {
    const Join *join;
    size_t block;
} Entry;

/* From the widest down, and ending with an empty one. Among equals the links come last: one may
 * only repeat, somewhere along a wall, a join that was just made within its block. */
static Entry *list_joins(const SkrovTileTable *blocks, const SkrovTileTable *links)
{
    size_t count = skrov_tile_grid_count(blocks->grid);
    uint32_t places[WIDTHS] = {0};
    for (size_t i = 0; i < 2 * count; i++) {
        const Joins *joins = (i < count ? blocks : links)->items[i % count];
        for (size_t j = 0; joins && j < joins->count; j++)
            places[joins->joins[j].width - SKROV_IMPASSABLE]++;
    }
    Entry *entries = g_new0(Entry, plan_order(places) + 1);
    for (size_t i = 0; i < 2 * count; i++) {
        const Joins *joins = (i < count ? blocks : links)->items[i % count];
        for (size_t j = 0; joins && j < joins->count; j++)
            entries[places[joins->joins[j].width - SKROV_IMPASSABLE]++] =
                (Entry){&joins->joins[j], i % count};
    }
    return entries;
}

static uint32_t number_node(uint32_t nodes_before, uint16_t node)
{
    return node < FIRST_OWN_NODE ? node : nodes_before + node;
}

SkrovBottleneck skrov_bottleneck_find(const SkrovTileTable *blocks, const SkrovTileTable *links)
{
    SkrovTileGrid grid = blocks->grid;
    size_t block_count = skrov_tile_grid_count(grid);
    g_autofree uint32_t *nodes_before = g_new0(uint32_t, block_count + 1);
    for (size_t i = 0; i < block_count; i++) {
        const Joins *block = blocks->items[i];
        nodes_before[i + 1] = nodes_before[i] + (block ? block->nodes->own_nodes : 0);
    }
    g_autofree Entry *entries = list_joins(blocks, links);
    g_autofree uint32_t *sets = skrov_sets_new(FIRST_OWN_NODE + nodes_before[block_count]);
    const size_t steps[] = {
        [SKROV_SIDE_RIGHT] = 1, [SKROV_SIDE_BOTTOM] = grid.tiles.width, [SKROV_N_SIDES] = 0};
    for (const Entry *entry = entries; entry->join; entry++) {
        const Join *join = entry->join;
        skrov_sets_join(sets, number_node(nodes_before[entry->block], join->here),
                        number_node(nodes_before[entry->block + steps[join->side]], join->there));
        if (skrov_sets_find(sets, TARGET) == SOURCE) {
            SkrovRect area =
                skrov_tile_grid_get_pixels(grid, skrov_tile_grid_locate(grid, entry->block));
            return (SkrovBottleneck){{area.x + join->x, area.y + join->y}, join->width};
        }
    }
    return (SkrovBottleneck){.width = SKROV_IMPASSABLE};
}
