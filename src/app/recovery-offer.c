#include "recovery-offer.h"

#include "app/dialogs/dialogs.h"

#define OFFER "skrov-recovery-offer"

typedef struct {
    SkrovRecoveredFunc show;
} Offer;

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
    const Offer *offer = g_object_get_data(window, OFFER);
    offer->show(window, document, load->recovery);
}

static void recover(gpointer window, SkrovRecovery *recovery)
{
    static const SkrovJobKind kind = {load_recovery, recovery_loaded, recovery_load_free,
                                      (GDestroyNotify)skrov_level_free};
    RecoveryLoad *load = g_new(RecoveryLoad, 1);
    *load = (RecoveryLoad){skrov_recovery_ref(recovery)};
    skrov_session_run(skrov_window_get_session(window), _("Recovering…"), &kind, load, window);
}

bool skrov_offer_recovery(SkrovWindow *window, SkrovRecoveredFunc show)
{
    g_autoptr(GPtrArray) copies = skrov_recovery_list();
    if (copies->len == 0)
        return false;
    g_object_set_data_full(G_OBJECT(window), OFFER, g_memdup2(&(Offer){show}, sizeof(Offer)),
                           g_free);
    gtk_window_present(GTK_WINDOW(window));
    skrov_show_recovery_dialog(GTK_WINDOW(window), copies, recover, window);
    return true;
}
