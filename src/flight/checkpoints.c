#include "checkpoints.h"

#include <math.h>

typedef struct {
    SkrovMoment *moment;
    bool edit;
} Checkpoint;

struct SkrovCheckpoints {
    GArray *list; /* Checkpoint, by tick; never empty */
    size_t bytes, budget;
};

static Checkpoint *get(const SkrovCheckpoints *checkpoints, guint index)
{
    return &g_array_index(checkpoints->list, Checkpoint, index);
}

static uint32_t tick_of(const SkrovCheckpoints *checkpoints, guint index)
{
    return get(checkpoints, index)->moment->tick;
}

/* The number of checkpoints at or before the tick. */
static guint count_until(const SkrovCheckpoints *checkpoints, uint32_t tick)
{
    guint low = 0;
    for (guint high = checkpoints->list->len; low < high;) {
        guint middle = (low + high) / 2;
        if (tick_of(checkpoints, middle) <= tick)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void remove_range(SkrovCheckpoints *checkpoints, guint start, guint end)
{
    for (guint i = start; i < end; i++) {
        checkpoints->bytes -= skrov_moment_get_bytes(get(checkpoints, i)->moment);
        skrov_moment_free(get(checkpoints, i)->moment);
    }
    g_array_remove_range(checkpoints->list, start, end - start);
}

/* Evicts the one whose loss opens the smallest gap for its distance from `tick`. */
static bool evict(SkrovCheckpoints *checkpoints, uint32_t tick)
{
    guint victim = 0;
    double least = INFINITY;
    for (guint i = 1; i + 1 < checkpoints->list->len; i++) {
        double gap = tick_of(checkpoints, i + 1) - tick_of(checkpoints, i - 1);
        double loss = gap / (1 + fabs((double)tick_of(checkpoints, i) - tick));
        if (!get(checkpoints, i)->edit && loss < least) {
            least = loss;
            victim = i;
        }
    }
    if (victim > 0)
        remove_range(checkpoints, victim, victim + 1);
    return victim > 0;
}

static void insert(SkrovCheckpoints *checkpoints, const SkrovMoment *moment, bool edit)
{
    Checkpoint checkpoint = {skrov_moment_copy(moment), edit};
    guint index = count_until(checkpoints, moment->tick);
    g_array_insert_val(checkpoints->list, index, checkpoint);
    checkpoints->bytes += skrov_moment_get_bytes(moment);
    if (index > 0 && tick_of(checkpoints, index - 1) == moment->tick)
        remove_range(checkpoints, index - 1, index);
    while (checkpoints->bytes > checkpoints->budget) {
        if (!evict(checkpoints, moment->tick))
            break;
    }
}

SkrovCheckpoints *skrov_checkpoints_new(const SkrovMoment *first, size_t budget)
{
    SkrovCheckpoints *checkpoints = g_new0(SkrovCheckpoints, 1);
    checkpoints->list = g_array_new(FALSE, FALSE, sizeof(Checkpoint));
    checkpoints->budget = budget;
    insert(checkpoints, first, false);
    return checkpoints;
}

SkrovCheckpoints *skrov_checkpoints_copy_edits(const SkrovCheckpoints *checkpoints)
{
    SkrovCheckpoints *copy =
        skrov_checkpoints_new(get(checkpoints, 0)->moment, checkpoints->budget);
    for (guint i = 1; i < checkpoints->list->len; i++) {
        if (get(checkpoints, i)->edit)
            skrov_checkpoints_add_edit(copy, get(checkpoints, i)->moment);
    }
    return copy;
}

void skrov_checkpoints_free(SkrovCheckpoints *checkpoints)
{
    remove_range(checkpoints, 0, checkpoints->list->len);
    g_array_unref(checkpoints->list);
    g_free(checkpoints);
}

void skrov_checkpoints_add(SkrovCheckpoints *checkpoints, const SkrovMoment *moment)
{
    insert(checkpoints, moment, false);
}

void skrov_checkpoints_add_edit(SkrovCheckpoints *checkpoints, const SkrovMoment *moment)
{
    insert(checkpoints, moment, true);
}

const SkrovMoment *skrov_checkpoints_find(const SkrovCheckpoints *checkpoints, uint32_t tick)
{
    guint count = count_until(checkpoints, tick);
    return get(checkpoints, count > 0 ? count - 1 : 0)->moment;
}

size_t skrov_checkpoints_count_edits(const SkrovCheckpoints *checkpoints)
{
    size_t count = 0;
    for (guint i = 0; i < checkpoints->list->len; i++)
        count += get(checkpoints, i)->edit;
    return count;
}

void skrov_checkpoints_drop_after(SkrovCheckpoints *checkpoints, uint32_t tick)
{
    guint kept = count_until(checkpoints, tick);
    remove_range(checkpoints, MAX(kept, 1), checkpoints->list->len);
}

void skrov_checkpoints_drop_before(SkrovCheckpoints *checkpoints, uint32_t tick)
{
    guint dropped = tick > 0 ? count_until(checkpoints, tick - 1) : 0;
    remove_range(checkpoints, 0, MIN(dropped, checkpoints->list->len - 1));
}

void skrov_checkpoints_drop_oldest_edit(SkrovCheckpoints *checkpoints)
{
    for (guint i = 0; i < checkpoints->list->len; i++) {
        if (get(checkpoints, i)->edit) {
            skrov_checkpoints_drop_before(checkpoints, tick_of(checkpoints, i) + 1);
            return;
        }
    }
}
