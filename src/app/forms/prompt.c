#include "prompt.h"

static AdwMessageDialog *new_message(const char *heading, const char *body, const char *way_out)
{
    AdwMessageDialog *dialog =
        g_object_new(ADW_TYPE_MESSAGE_DIALOG, "heading", heading, "title", heading, "body", body,
                     "default-response", "close", NULL);
    adw_message_dialog_add_response(dialog, "close", way_out);
    return dialog;
}

static void add_answer(AdwMessageDialog *dialog, const char *id, const char *label, bool destroys)
{
    adw_message_dialog_add_response(dialog, id, label);
    adw_message_dialog_set_response_appearance(
        dialog, id, destroys ? ADW_RESPONSE_DESTRUCTIVE : ADW_RESPONSE_SUGGESTED);
    if (!destroys)
        adw_message_dialog_set_default_response(dialog, id);
}

static void on_response(GtkWindow *dialog, const char *id, const SkrovQuestion *question)
{
    /* The answer may close the window, or show another dialog over it. */
    gtk_widget_hide(GTK_WIDGET(dialog));
    gtk_window_set_transient_for(dialog, NULL);
    question->answered(question->owner,
                       g_str_equal(id, "yes")  ? SKROV_ANSWER_YES
                       : g_str_equal(id, "no") ? SKROV_ANSWER_NO
                                               : SKROV_ANSWER_CANCEL,
                       question->data);
}

static void question_free(gpointer data, GClosure *closure)
{
    SkrovQuestion *question = data;
    if (question->free_data)
        question->free_data(question->data);
    g_free(question);
}

void skrov_ask(GtkWindow *window, const SkrovQuestion *question)
{
    AdwMessageDialog *dialog = new_message(question->heading, question->body,
                                           question->cancel ? question->cancel : _("_Cancel"));
    if (question->no)
        add_answer(dialog, "no", question->no, true);
    add_answer(dialog, "yes", question->yes, question->yes_destroys);
    g_signal_connect_data(dialog, "response", G_CALLBACK(on_response),
                          g_memdup2(question, sizeof *question), question_free, 0);
    skrov_present_dialog(window, dialog);
}

void skrov_show_message(GtkWindow *window, const char *heading, const char *body)
{
    skrov_present_dialog(window, new_message(heading, body, _("_Close")));
}

void skrov_report(GtkWindow *window, const char *heading, const GError *error)
{
    if (skrov_error_is_cancelled(error))
        return;
    g_printerr("skrov: %s\n", error->message);
    skrov_show_message(window, heading, error->message);
}
