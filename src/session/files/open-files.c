#include "open-files.h"

static void guard_inputs(SkrovSession *session, SkrovOutputGuard *guard)
{
    const SkrovDiskState *disk = skrov_document_get_disk_state(skrov_session_get_document(session));
    if (disk)
        skrov_output_guard_add_level(guard, disk->files);
    skrov_output_guard_add_settings(guard, skrov_session_get_level(session)->settings);
    skrov_output_guard_add_file(guard, skrov_session_get_editor(session)->object_sprite->path,
                                SKROV_FILE_ROLE_SPRITE);
    skrov_output_guard_add_file(guard, skrov_session_get_input(session, SKROV_FILE_ROLE_REPLAY),
                                SKROV_FILE_ROLE_REPLAY);
    const GPtrArray *flights = skrov_playtest_runner_get_recordings(
        skrov_session_get_playtest_runner(session), SKROV_FLIER_TESTERS);
    for (guint i = 0; i < flights->len; i++)
        skrov_output_guard_add_file(guard, ((const SkrovRecording *)flights->pdata[i])->source,
                                    SKROV_FILE_ROLE_OTHER);
    const char *reference = skrov_session_get_input(session, SKROV_FILE_ROLE_OTHER);
    /* A level may be traced over itself. */
    if (reference && !(disk && skrov_paths_same_level(disk->path, reference)))
        skrov_output_guard_add_file(guard, reference, SKROV_FILE_ROLE_OTHER);
}

SkrovOutputGuard *skrov_session_new_guard(SkrovSession *session)
{
    SkrovOutputGuard *guard = skrov_output_guard_new();
    const GPtrArray *peers = skrov_session_get_peers(session);
    for (guint i = 0; peers && i < peers->len; i++)
        guard_inputs(peers->pdata[i], guard);
    return guard;
}

SkrovSession *skrov_session_find_level(SkrovSession *session, const char *path)
{
    const GPtrArray *peers = skrov_session_get_peers(session);
    for (guint i = 0; peers && i < peers->len; i++) {
        const SkrovDiskState *disk =
            skrov_document_get_disk_state(skrov_session_get_document(peers->pdata[i]));
        if (disk &&
            (skrov_paths_same_level(disk->path, path) || skrov_paths_same_place(disk->path, path)))
            return peers->pdata[i];
    }
    return NULL;
}

static bool is_any_modified(SkrovSession *session)
{
    const GPtrArray *peers = skrov_session_get_peers(session);
    for (guint i = 0; peers && i < peers->len; i++) {
        if (skrov_document_is_modified(skrov_session_get_document(peers->pdata[i])))
            return true;
    }
    return false;
}

void skrov_session_lend_to_export(SkrovSession *session, SkrovExportRequest *request)
{
    skrov_output_guard_free(request->guard);
    request->guard = skrov_session_new_guard(session);
    /* Finding a level asks the disk, and a pack may have very many. */
    if (!request->pack || !is_any_modified(session))
        return;
    for (guint i = 0; i < request->pack->paths->len; i++) {
        const char *path = request->pack->paths->pdata[i];
        SkrovSession *open = skrov_session_find_level(session, path);
        if (open && skrov_document_is_modified(skrov_session_get_document(open)))
            g_hash_table_insert(request->unsaved, g_strdup(path),
                                skrov_document_dup_committed(skrov_session_get_document(open)));
    }
}

void skrov_session_hand_out_flights(SkrovSession *session, SkrovPackDocument *pack)
{
    const GPtrArray *paths = skrov_pack_document_get_pack(pack)->paths;
    for (guint i = 0; i < paths->len; i++) {
        SkrovSession *open = skrov_session_find_level(session, paths->pdata[i]);
        g_autoptr(GPtrArray) flights =
            open ? skrov_pack_document_list_flights_of(pack, paths->pdata[i]) : NULL;
        if (flights && flights->len > 0)
            skrov_playtest_runner_add_testers(skrov_session_get_playtest_runner(open), flights);
    }
}

bool skrov_check_chosen_output(SkrovOutputGuard *guard, const char *path, SkrovFileRole role,
                               GError **error)
{
    if (skrov_file_exists(path))
        skrov_output_guard_allow(guard, path);
    return skrov_output_guard_check(guard, (SkrovOutput){path}, role, error);
}
