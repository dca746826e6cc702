#include "move-run.h"

static bool is_at(const SkrovLevel *level, SkrovMoveStop stop)
{
    return level->settings == stop.settings && skrov_point_equal(level->spawn, stop.spawn);
}

static void set_stop(SkrovMoveStop *stop, const SkrovLevel *level, SkrovPoint offset)
{
    g_clear_pointer(&stop->settings, skrov_settings_unref);
    *stop = (SkrovMoveStop){skrov_settings_ref(level->settings), level->spawn, offset};
}

SkrovPoint skrov_move_run_extend(SkrovMoveRun *run, const SkrovLevel *start, int32_t shape,
                                 SkrovPoint offset)
{
    if (run->shape != shape || !(is_at(start, run->from) || is_at(start, run->to))) {
        skrov_move_run_clear(run);
        *run = (SkrovMoveRun){skrov_level_copy(start), shape};
    }
    if (!is_at(start, run->from))
        set_stop(&run->from, start, run->to.offset);
    return (SkrovPoint){run->from.offset.x + offset.x, run->from.offset.y + offset.y};
}

void skrov_move_run_arrive(SkrovMoveRun *run, const SkrovLevel *level, SkrovPoint total)
{
    set_stop(&run->to, level, total);
}

void skrov_move_run_clear(SkrovMoveRun *run)
{
    g_clear_pointer(&run->origin, skrov_level_free);
    g_clear_pointer(&run->from.settings, skrov_settings_unref);
    g_clear_pointer(&run->to.settings, skrov_settings_unref);
}
