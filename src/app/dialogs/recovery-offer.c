#include "app/opening.h"
#include "dialogs.h"
#include "prompt.h"

static void offer_next(SkrovWindow *window, GPtrArray *copies);

static void on_answered(SkrovWindow *window, SkrovAnswer answer, gpointer copies)
{
    g_autoptr(SkrovRecovery) copy = g_ptr_array_steal_index(copies, 0);
    if (answer == SKROV_ANSWER_YES)
        skrov_open_recovery(window, copy);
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
    skrov_ask(window, &(SkrovQuestion){heading, body, .yes = _("_Recover"), .no = _("_Discard"),
                                       .cancel = _("_Later"), .answered = on_answered,
                                       .data = g_ptr_array_ref(copies),
                                       .free_data = (GDestroyNotify)g_ptr_array_unref});
}

void skrov_offer_recovery(SkrovWindow *window)
{
    g_autoptr(GPtrArray) copies = skrov_recovery_list();
    offer_next(window, copies);
}
