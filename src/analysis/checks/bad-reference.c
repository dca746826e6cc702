#include "common.h"

/* Keeps the message of the first case. Takes `message`. */
static void add_case(SkrovFinding **finding, const SkrovLevelObject *object, char *message)
{
    skrov_finding_add_object(finding, &object->physics);
    if ((*finding)->message)
        g_free(message);
    else
        (*finding)->message = message;
}

static char *describe_link(const SkrovSettings *settings, size_t lever, const char *id, bool exists)
{
    g_autofree char *name = skrov_settings_dup_object_name(settings, lever);
    g_autofree char *target = skrov_printable(id);
    return g_strdup_printf(exists ? _("The switch “%s” opens “%s”, which is not a door")
                                  : _("The switch “%s” opens “%s”, but no object has that id"),
                           name, target);
}

static SkrovFinding *find_bad_references(const SkrovAnalysis *analysis,
                                         const SkrovProgress *progress)
{
    const SkrovSettings *settings = analysis->scene->level->settings;
    /* Files from before missions use "id" as they like, and nothing refers to it there. */
    if (!skrov_settings_have_mission(settings))
        return NULL;
    g_autoptr(GHashTable) by_id = g_hash_table_new(g_str_hash, g_str_equal);
    SkrovFinding *finding = NULL;
    for (guint i = 0; i < settings->objects->len; i++) {
        const SkrovLevelObject *object = skrov_settings_get_object(settings, i);
        if (object->id && !g_hash_table_insert(by_id, object->id, (gpointer)object))
            add_case(&finding, object,
                     g_strdup_printf(_("Two objects have the id “%s”"), object->id));
    }
    for (guint i = 0; i < settings->objects->len; i++) {
        const SkrovLevelObject *object = skrov_settings_get_object(settings, i);
        for (guint j = 0;
             object->behaviour.role == SKROV_ROLE_SWITCH && object->opens && j < object->opens->len;
             j++) {
            const char *id = object->opens->pdata[j];
            const SkrovLevelObject *door = g_hash_table_lookup(by_id, id);
            if (!door || door->behaviour.role != SKROV_ROLE_DOOR)
                add_case(&finding, object, describe_link(settings, i, id, door != NULL));
        }
    }
    return finding;
}

const SkrovCheck skrov_check_bad_reference = {
    .id = "bad-reference",
    .severity = SKROV_SEVERITY_ERROR,
    .title = N_("Wrong name"),
    .remedy = N_("Rename the object, or link the switch to its door again"),
    .run = find_bad_references,
};
