#include "analysis/reach/passage-map.h"
#include "analysis/start.h"
#include "cli/call.h"
#include "cli/output.h"
#include "cli/work.h"

typedef struct {
    const SkrovScene *scene;
    SkrovReach *reach;
    SkrovPassage passage;
    uint64_t blocked_poses;
    double pose_map_seconds;
} ReachWork;

static bool find_reach(gpointer data, SkrovProgress *progress, GError **error)
{
    ReachWork *work = data;
    g_autoptr(GTimer) timer = g_timer_new();
    g_autoptr(SkrovPoseMap) poses = skrov_pose_map_new(work->scene, NULL, progress, error);
    work->pose_map_seconds = g_timer_elapsed(timer, NULL);
    work->reach = poses ? skrov_reach_new_from_poses(poses, NULL, progress, error) : NULL;
    g_autoptr(SkrovPassageMap) passages =
        work->reach ? skrov_passage_map_new(work->reach, NULL, progress, error) : NULL;
    if (!passages)
        return false;
    work->passage = skrov_passage_map_get(passages);
    work->blocked_poses = skrov_pose_map_count_blocked(poses, progress);
    return skrov_progress_check(progress, error);
}

static void print_json(const ReachWork *work)
{
    const SkrovReach *reach = work->reach;
    g_autoptr(JsonObject) json = json_object_new();
    json_object_set_boolean_member(json, "goal_reachable", skrov_reach_has_ending(reach));
    json_object_set_boolean_member(json, "mission_reachable", reach->goal_reachable);
    json_object_set_boolean_member(json, "start_blocked", reach->start_blocked);
    json_object_set_boolean_member(json, "leaves_level", reach->leaves_level);
    json_object_set_int_member(json, "blocked_poses", (gint64)work->blocked_poses);
    skrov_json_set_float(json, "pose_map_seconds", (float)work->pose_map_seconds);
    skrov_print_json(json);
}

static void print_text(const ReachWork *work)
{
    const SkrovReach *reach = work->reach;
    const char *ship = work->scene->level->settings->ship->name;
    skrov_print_mission_caveat(work->scene->level->settings);
    g_autofree char *blocked = skrov_start_describe_overlap(work->scene);
    g_autofree char *obstacle =
        skrov_start_describe_cut_off(work->scene, skrov_reach_find_cut_off(reach));
    if (reach->goal_reachable && !blocked)
        skrov_print(_("There is room for %s all the way to the goal"), ship);
    else
        skrov_print("%s", obstacle);

    g_autofree char *passage = blocked ? NULL : skrov_passage_describe(&work->passage);
    if (passage)
        skrov_print("%s", passage);
    if (reach->leaves_level)
        skrov_print(_("There is a way out of the image at %d, %d"), reach->exit.x, reach->exit.y);
    skrov_print(_("Blocked poses: %llu"), (unsigned long long)work->blocked_poses);
}

static bool run_reach(SkrovCall *call, GError **error)
{
    if (!skrov_call_parse(call, NULL, error))
        return false;
    const char *path = call->operands[0];
    g_autoptr(SkrovLevel) level = skrov_call_load_level(call, path, error);
    if (!level)
        return false;

    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    ReachWork work = {scene};
    bool done = skrov_work_run(_("Mapping"), find_reach, &work, error);
    g_autoptr(SkrovReach) reach = work.reach;
    if (!done) {
        g_autofree char *name = skrov_printable(path);
        g_prefix_error(error, "%s: ", name);
        return false;
    }

    if (call->json)
        print_json(&work);
    else
        print_text(&work);
    call->status = reach->goal_reachable ? SKROV_EXIT_DONE : SKROV_EXIT_NEGATIVE;
    return true;
}

const SkrovCommand skrov_command_reach = {
    .name = "reach",
    .usage = N_("LEVEL"),
    .summary = N_("Say whether the ship has room to get to the goal"),
    .flags = SKROV_COMMAND_TAKES_SETTINGS | SKROV_COMMAND_NEEDS_TERRAIN,
    .run = run_reach,
};
