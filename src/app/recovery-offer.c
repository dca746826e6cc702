#include "recovery-offer.h"

#include "opening.h"

typedef struct {
    SkrovRecovery *recovery;
    SkrovDiskState *disk;
} RecoveryLoad;

static void recovery_load_free(gpointer data)
{
    RecoveryLoad *load = data;
    skrov_recovery_unref(load->recovery);
    g_clear_pointer(&load->disk, skrov_disk_state_unref);
    g_free(load);
}

static gpointer load_recovery(gpointer input, SkrovProgress *progress, GError **error)
{
    RecoveryLoad *load = input;
    return skrov_recovery_load(load->recovery, &load->disk, progress, error);
}

static void recovery_loaded(gpointer window, gpointer input, gpointer level, const GError *error)
{
    const RecoveryLoad *load = input;
    if (!level) {
        skrov_report(window, _("The work could not be recovered"), error);
        return;
    }
    g_autoptr(SkrovDocument) document =
        skrov_document_new(skrov_level_copy(level), skrov_recovery_get_title(load->recovery));
    skrov_document_set_disk_state(document, load->disk, SKROV_NO_STATE);

    skrov_open_recovered(window, document, load->recovery);
}

static void recover(SkrovWindow *window, SkrovRecovery *recovery)
{
    static const SkrovJobKind kind = {load_recovery, recovery_loaded, recovery_load_free,
                                      (GDestroyNotify)skrov_level_free};
    RecoveryLoad *load = g_new(RecoveryLoad, 1);
    *load = (RecoveryLoad){skrov_recovery_ref(recovery)};
    skrov_session_run(skrov_window_get_session(window), _("Recovering…"), &kind, load, window);
}

static void offer_next(SkrovWindow *window, GPtrArray *copies);

static void on_answered(gpointer window, SkrovAnswer answer, gpointer copies)
{
    g_autoptr(SkrovRecovery) copy = g_ptr_array_steal_index(copies, 0);
    if (answer == SKROV_ANSWER_YES)
        recover(window, copy);
    else if (answer == SKROV_ANSWER_NO)
        skrov_recovery_discard(copy);
    offer_next(window, copies);
}

static void offer_next(SkrovWindow *window, GPtrArray *copies)
{
    if (copies->len == 0)
        return;
    const SkrovRecovery *copy = copies->pdata[0];
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(skrov_recovery_get_time(copy));
    g_autofree char *when = time ? g_date_time_format(time, "%x %X") : NULL;
    g_autofree char *title = skrov_printable(skrov_recovery_get_title(copy));
    g_autofree char *heading = g_strdup_printf(_("Recover the unsaved work on %s?"), title);
    g_autofree char *body = g_strdup_printf(
        _("Skrov did not close properly. It kept a copy, from %s."), when ? when : "?");
    skrov_ask(GTK_WINDOW(window),
              &(SkrovQuestion){heading, body, .yes = _("_Recover"), .no = _("_Discard"),
                               .cancel = _("_Later"), .answered = on_answered, .owner = window,
                               .data = g_ptr_array_ref(copies),
                               .free_data = (GDestroyNotify)g_ptr_array_unref});
}

void skrov_offer_recovery(SkrovWindow *window)
{
    g_autoptr(GPtrArray) copies = skrov_recovery_list();
    offer_next(window, copies);
}
