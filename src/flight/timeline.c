#include "timeline.h"

#include "checkpoints.h"
#include "io/flights/trace.h"

enum {
    /* With 10,000 objects the budget holds every checkpoint of a three-minute flight. */
    CHECKPOINT_TICKS = 64,
    CHECKPOINT_BUDGET = 64 << 20,
    /* Forgetting moves all that is kept, so it is done seldom and in bulk. */
    TICKS_FORGOTTEN_AT_ONCE = SKROV_MAX_REPLAY_TICKS / 4,
};

struct SkrovTimeline {
    SkrovMoment *present;
    SkrovScene *newest_scene;
    SkrovCheckpoints *checkpoints;
    uint32_t first_tick;
    GArray *samples;   /* SkrovFlightSample, from the first tick on */
    SkrovReplay *keys; /* each leads on from the sample of the same index */
    bool from_spawn;
    SkrovFlight start, end;
};

static void append_sample(SkrovTimeline *timeline, const SkrovFlight *before)
{
    SkrovFlightSample sample = skrov_flight_sample_take(timeline->present, before);
    g_array_append_val(timeline->samples, sample);
    timeline->end = timeline->present->flight;
}

/* Keeps the keys, which are then all queued. */
static void begin(SkrovTimeline *timeline, const SkrovScene *scene)
{
    g_clear_pointer(&timeline->present, skrov_moment_free);
    timeline->present = skrov_moment_new(scene, skrov_timeline_get_start(timeline));
    g_clear_pointer(&timeline->checkpoints, skrov_checkpoints_free);
    timeline->checkpoints = skrov_checkpoints_new(timeline->present, CHECKPOINT_BUDGET);
    g_array_set_size(timeline->samples, 0);
    append_sample(timeline, NULL);
}

SkrovTimeline *skrov_timeline_new(const SkrovScene *scene, const SkrovFlight *start)
{
    SkrovTimeline *timeline = g_new0(SkrovTimeline, 1);
    timeline->newest_scene = skrov_scene_ref(scene);
    timeline->samples = g_array_new(FALSE, FALSE, sizeof(SkrovFlightSample));
    timeline->keys = skrov_replay_new();
    timeline->from_spawn = start == NULL;
    if (start)
        timeline->start = *start;
    begin(timeline, scene);
    return timeline;
}

SkrovTimeline *skrov_timeline_copy(const SkrovTimeline *timeline)
{
    SkrovTimeline *copy = g_memdup2(timeline, sizeof *timeline);
    copy->present = skrov_moment_copy(timeline->present);
    copy->newest_scene = skrov_scene_ref(timeline->newest_scene);
    copy->checkpoints = skrov_checkpoints_copy_edits(timeline->checkpoints);
    copy->samples = g_array_copy(timeline->samples);
    copy->keys = skrov_replay_copy(timeline->keys);
    return copy;
}

void skrov_timeline_free(SkrovTimeline *timeline)
{
    skrov_moment_free(timeline->present);
    skrov_scene_unref(timeline->newest_scene);
    skrov_checkpoints_free(timeline->checkpoints);
    g_array_unref(timeline->samples);
    g_byte_array_unref(timeline->keys);
    g_free(timeline);
}

const SkrovMoment *skrov_timeline_get_present(const SkrovTimeline *timeline)
{
    return timeline->present;
}

uint32_t skrov_timeline_get_first_tick(const SkrovTimeline *timeline)
{
    return timeline->first_tick;
}

uint32_t skrov_timeline_get_last_tick(const SkrovTimeline *timeline)
{
    return timeline->first_tick + timeline->samples->len - 1;
}

const SkrovFlightSample *skrov_timeline_get_samples(const SkrovTimeline *timeline, size_t *count)
{
    *count = timeline->samples->len;
    return &g_array_index(timeline->samples, SkrovFlightSample, 0);
}

const SkrovFlight *skrov_timeline_get_start(const SkrovTimeline *timeline)
{
    return timeline->from_spawn ? NULL : &timeline->start;
}

static guint present_index(const SkrovTimeline *timeline)
{
    return timeline->present->tick - timeline->first_tick;
}

/* ---- Moving ---- */

/* Follows the checkpoints, once the oldest of them have been dropped. */
static void forget_unreachable_ticks(SkrovTimeline *timeline)
{
    guint count = skrov_checkpoints_find(timeline->checkpoints, 0)->tick - timeline->first_tick;
    g_array_remove_range(timeline->samples, 0, count);
    g_byte_array_remove_range(timeline->keys, 0, count);
    timeline->first_tick += count;
}

static void step(SkrovTimeline *timeline)
{
    SkrovMoment *present = timeline->present;
    SkrovFlight before = present->flight;
    skrov_moment_step(present, timeline->keys->data[present_index(timeline)]);
    if (present->tick % CHECKPOINT_TICKS == 0)
        skrov_checkpoints_add(timeline->checkpoints, present);
    if (present->tick > skrov_timeline_get_last_tick(timeline))
        append_sample(timeline, &before);

    if (present_index(timeline) > SKROV_MAX_REPLAY_TICKS) {
        skrov_checkpoints_drop_before(timeline->checkpoints,
                                      timeline->first_tick + TICKS_FORGOTTEN_AT_ONCE);
        forget_unreachable_ticks(timeline);
    }
}

bool skrov_timeline_has_future(const SkrovTimeline *timeline)
{
    return present_index(timeline) < timeline->keys->len &&
           !skrov_moment_is_final(timeline->present);
}

void skrov_timeline_seek(SkrovTimeline *timeline, uint32_t tick)
{
    /* Every edit is a checkpoint, so from the nearest one on no step crosses an edit. */
    const SkrovMoment *nearest = skrov_checkpoints_find(timeline->checkpoints, tick);
    if (tick < timeline->present->tick || nearest->tick > timeline->present->tick) {
        skrov_moment_free(timeline->present);
        timeline->present = skrov_moment_copy(nearest);
    }
    while (timeline->present->tick < tick && skrov_timeline_has_future(timeline))
        step(timeline);
}

bool skrov_timeline_play(SkrovTimeline *timeline)
{
    if (!skrov_timeline_has_future(timeline))
        return false;
    skrov_timeline_seek(timeline, timeline->present->tick + 1);
    return true;
}

bool skrov_timeline_fill(SkrovTimeline *timeline, SkrovProgress *progress, GError **error)
{
    uint32_t tick = timeline->present->tick;
    skrov_timeline_seek(timeline, skrov_timeline_get_last_tick(timeline));
    bool going = true;
    while (going && skrov_timeline_play(timeline)) {
        float fraction = (float)present_index(timeline) / (float)timeline->keys->len;
        going = skrov_progress_report(progress, fraction, error);
    }
    skrov_timeline_seek(timeline, tick);
    return going;
}

/* ---- Changing ---- */

/* Makes the present the last tick, and puts it in the newest scene. */
static void branch(SkrovTimeline *timeline)
{
    SkrovMoment *present = timeline->present;
    skrov_checkpoints_drop_after(timeline->checkpoints, present->tick);
    g_array_set_size(timeline->samples, present_index(timeline) + 1);
    timeline->end = present->flight;
    if (present->scene == timeline->newest_scene)
        return;
    if (present->tick == 0) {
        begin(timeline, timeline->newest_scene);
        return;
    }

    skrov_moment_set_scene(present, timeline->newest_scene);
    g_array_index(timeline->samples, SkrovFlightSample, present_index(timeline)).marks |=
        SKROV_MARK_EDIT;
    skrov_checkpoints_add_edit(timeline->checkpoints, present);
    /* Each edit keeps a level alive. */
    if (skrov_checkpoints_count_edits(timeline->checkpoints) > SKROV_TIMELINE_MAX_EDITS) {
        skrov_checkpoints_drop_oldest_edit(timeline->checkpoints);
        forget_unreachable_ticks(timeline);
    }
}

static void replace_future(SkrovTimeline *timeline, const uint8_t *keys, guint count)
{
    branch(timeline);
    g_byte_array_set_size(timeline->keys, present_index(timeline));
    g_byte_array_append(timeline->keys, keys, count);
}

bool skrov_timeline_fly(SkrovTimeline *timeline, SkrovKeys keys)
{
    if (skrov_moment_is_final(timeline->present))
        return false;
    replace_future(timeline, &(uint8_t){keys}, 1);
    step(timeline);
    return true;
}

void skrov_timeline_queue(SkrovTimeline *timeline, const SkrovReplay *replay)
{
    replace_future(timeline, replay->data, replay->len);
}

void skrov_timeline_set_scene(SkrovTimeline *timeline, const SkrovScene *scene)
{
    if (skrov_level_equal(scene->level, timeline->newest_scene->level))
        return;
    skrov_scene_unref(timeline->newest_scene);
    timeline->newest_scene = skrov_scene_ref(scene);
    branch(timeline);
}

/* ---- Exporting ---- */

SkrovTrack *skrov_timeline_dup_track(const SkrovTimeline *timeline)
{
    return skrov_track_new_from_samples(timeline->samples, timeline->first_tick, &timeline->end);
}

SkrovReplay *skrov_timeline_dup_replay(const SkrovTimeline *timeline)
{
    return g_byte_array_append(skrov_replay_new(), timeline->keys->data,
                               MIN(timeline->keys->len, SKROV_MAX_REPLAY_TICKS));
}

char *skrov_timeline_dup_caveat(const SkrovTimeline *timeline)
{
    if (timeline->first_tick > 0) {
        return g_strdup_printf(_("This flight’s start is no longer kept. The keys begin at tick "
                                 "%u, and will not repeat it from the spawn."),
                               timeline->first_tick);
    }
    if (!timeline->from_spawn) {
        return g_strdup_printf(_("This flight began away from the spawn, at x %.0f, y %.0f and "
                                 "%.0f°. Its keys will not repeat it from the spawn."),
                               timeline->start.position.x, timeline->start.position.y,
                               timeline->start.rotation * 180 / G_PI);
    }
    if (skrov_checkpoints_count_edits(timeline->checkpoints) > 0) {
        return g_strdup(_("The level was edited during this flight. Its keys may not repeat it on "
                          "the level as it is now."));
    }
    return NULL;
}

char *skrov_timeline_dup_trace(SkrovTimeline *timeline, const SkrovProgress *progress)
{
    uint32_t tick = timeline->present->tick;
    GString *trace = skrov_trace_new();
    skrov_timeline_seek(timeline, timeline->first_tick);
    while (timeline->present->tick < skrov_timeline_get_last_tick(timeline) &&
           !skrov_progress_is_cancelled(progress)) {
        uint32_t completed = timeline->present->flight.ticks;
        skrov_timeline_play(timeline);
        if (timeline->present->flight.ticks > completed)
            skrov_trace_append(trace, &timeline->present->flight);
    }
    skrov_timeline_seek(timeline, tick);
    return g_string_free(trace, FALSE);
}
