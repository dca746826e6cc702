#include "status-icon.h"

void skrov_show_status_icon(GtkImage *icon, const char *kind)
{
    g_autofree char *name = g_strdup_printf("skrov-%s-symbolic", kind);
    if (g_strcmp0(gtk_image_get_icon_name(icon), name) == 0)
        return;
    gtk_image_set_from_icon_name(icon, name);
    gtk_widget_set_css_classes(GTK_WIDGET(icon), (const char *[]){kind, NULL});
}

void skrov_show_verdict_icon(GtkImage *icon, SkrovAnalysisStatus status)
{
    static const char *const kinds[] = {[SKROV_VERDICT_LANDED] = "ok",
                                        [SKROV_VERDICT_NO_ROUTE] = "error",
                                        [SKROV_VERDICT_NOT_FOUND] = "warning"};
    if (status.solution_stale || !status.analysis)
        skrov_show_status_icon(icon, "autopilot");
    else if (skrov_analysis_count(status.analysis, SKROV_SEVERITY_ERROR) > 0)
        skrov_show_status_icon(icon, "error");
    else if (status.solution && status.solution->verdict == SKROV_VERDICT_LANDED &&
             skrov_analysis_count(status.analysis, SKROV_SEVERITY_WARNING) > 0)
        skrov_show_status_icon(icon, "warning");
    else if (status.solution)
        skrov_show_status_icon(icon, kinds[status.solution->verdict]);
    else
        skrov_show_status_icon(icon, "note");
}
