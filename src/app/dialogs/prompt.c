#include "prompt.h"

#include "app/widgets/accessible-names.h"
#include "base/job.h"

void skrov_set_covered(GtkWindow *window, bool covered)
{
    gtk_widget_set_can_target(GTK_WIDGET(window), !covered);
}

static void on_dialog_closed(GtkWindow *window)
{
    skrov_set_covered(window, false);
}

static void name_control(GtkWidget *widget, gpointer data)
{
    skrov_widget_name_control(widget);
}

void skrov_present_dialog(GtkWindow *window, gpointer dialog)
{
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys),
                                         gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                                                          gtk_named_action_new("window.close")));
    gtk_widget_add_controller(dialog, keys);
    skrov_widgets_for_each(dialog, name_control, NULL);
    gtk_window_set_transient_for(dialog, window);
    gtk_window_set_destroy_with_parent(dialog, TRUE);
    if (gtk_window_get_modal(dialog)) {
        skrov_set_covered(window, true);
        g_signal_connect_object(dialog, "unmap", G_CALLBACK(on_dialog_closed), window,
                                G_CONNECT_SWAPPED);
    }
    gtk_window_present(dialog);
}

static GtkWidget *new_message(const char *heading, const char *body)
{
    GtkWidget *dialog =
        g_object_new(GTK_TYPE_MESSAGE_DIALOG, "modal", TRUE, "title", heading, "text", heading,
                     "secondary-text", body, "buttons", GTK_BUTTONS_NONE, NULL);
    /* Where GTK draws the title bar, as on Wayland, it would repeat the heading just above it. */
    GtkWidget *bar = gtk_window_get_titlebar(GTK_WINDOW(dialog));
    if (bar && gtk_widget_get_first_child(bar))
        gtk_widget_hide(gtk_widget_get_first_child(bar));
    /* A long file name has no space to break at, and would widen the dialog past the screen. */
    GtkWidget *area = gtk_message_dialog_get_message_area(GTK_MESSAGE_DIALOG(dialog));
    for (GtkWidget *label = gtk_widget_get_first_child(area); label;
         label = gtk_widget_get_next_sibling(label))
        gtk_label_set_wrap_mode(GTK_LABEL(label), PANGO_WRAP_WORD_CHAR);
    return dialog;
}

static void on_response(GtkWindow *dialog, int response, const SkrovQuestion *question)
{
    /* The question is freed with the dialog, and the answer may close the window. */
    g_autoptr(GtkWindow) held = g_object_ref(dialog);
    gtk_window_set_transient_for(dialog, NULL);
    gtk_window_destroy(dialog);
    bool answered = response == SKROV_ANSWER_YES || response == SKROV_ANSWER_NO;
    question->answered(question->owner, answered ? response : SKROV_ANSWER_CANCEL, question->data);
}

static void question_free(gpointer data)
{
    SkrovQuestion *question = data;
    if (question->free_data)
        question->free_data(question->data);
    g_free(question);
}

void skrov_ask(GtkWindow *window, const SkrovQuestion *question)
{
    GtkDialog *dialog = GTK_DIALOG(new_message(question->heading, question->body));
    gtk_dialog_add_button(dialog, question->cancel ? question->cancel : _("_Cancel"),
                          SKROV_ANSWER_CANCEL);
    if (question->no)
        gtk_widget_add_css_class(gtk_dialog_add_button(dialog, question->no, SKROV_ANSWER_NO),
                                 "destructive-action");
    gtk_widget_add_css_class(gtk_dialog_add_button(dialog, question->yes, SKROV_ANSWER_YES),
                             question->yes_destroys ? "destructive-action" : "suggested-action");
    SkrovAnswer safest = question->yes_destroys ? SKROV_ANSWER_CANCEL : SKROV_ANSWER_YES;
    gtk_dialog_set_default_response(dialog, safest);
    gtk_widget_grab_focus(gtk_dialog_get_widget_for_response(dialog, safest));

    SkrovQuestion *kept = g_memdup2(question, sizeof *question);
    g_object_set_data_full(G_OBJECT(dialog), "skrov-question", kept, question_free);
    g_signal_connect(dialog, "response", G_CALLBACK(on_response), kept);
    skrov_present_dialog(window, dialog);
}

void skrov_show_message(GtkWindow *window, const char *heading, const char *body)
{
    GtkWidget *dialog = new_message(heading, body);
    gtk_dialog_add_button(GTK_DIALOG(dialog), _("_Close"), GTK_RESPONSE_CLOSE);
    gtk_dialog_set_default_response(GTK_DIALOG(dialog), GTK_RESPONSE_CLOSE);
    g_signal_connect(dialog, "response", G_CALLBACK(gtk_window_destroy), NULL);
    skrov_present_dialog(window, dialog);
}

void skrov_report(GtkWindow *window, const char *heading, const GError *error)
{
    if (skrov_error_is_cancelled(error))
        return;
    g_printerr("skrov: %s\n", error->message);
    skrov_show_message(window, heading, error->message);
}
