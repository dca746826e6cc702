#include "pack-report.h"

#include "analysis/playtest/likeness.h"
#include "analysis/playtest/playtest.h"
#include "export/web/web-resources.h"
#include "formats/format.h"

struct SkrovPackReport {
    GFile *file;
    GFileIOStream *pictures;
    GArray *sizes; /* a gsize for each level; 0 if it has no picture */
};

SkrovPackReport *skrov_pack_report_new(GError **error)
{
    GFileIOStream *pictures = NULL;
    GFile *file = g_file_new_tmp("skrov-report-XXXXXX", &pictures, error);
    if (!file)
        return NULL;
    SkrovPackReport *report = g_new(SkrovPackReport, 1);
    *report = (SkrovPackReport){file, pictures, g_array_new(FALSE, FALSE, sizeof(gsize))};
    return report;
}

void skrov_pack_report_free(SkrovPackReport *report)
{
    g_object_unref(report->pictures);
    g_file_delete(report->file, NULL, NULL);
    g_object_unref(report->file);
    g_array_unref(report->sizes);
    g_free(report);
}

bool skrov_pack_report_take_picture(SkrovPackReport *report, SkrovSummary *summary, GError **error)
{
    g_autoptr(GBytes) picture = g_steal_pointer(&summary->picture);
    gsize size = 0;
    gconstpointer png = picture ? g_bytes_get_data(picture, &size) : "";
    g_array_append_val(report->sizes, size);
    return g_output_stream_write_all(g_io_stream_get_output_stream(G_IO_STREAM(report->pictures)),
                                     png, size, NULL, NULL, error);
}

/* The next picture in Base64, which is empty if that level has none. */
static char *read_picture(SkrovPackReport *report, guint index, GError **error)
{
    gsize size = g_array_index(report->sizes, gsize, index);
    g_autofree guchar *png = g_malloc(size + 1);
    GInputStream *input = g_io_stream_get_input_stream(G_IO_STREAM(report->pictures));
    return g_input_stream_read_all(input, png, size, &size, NULL, error)
               ? g_base64_encode(png, size)
               : NULL;
}

/* A report is sent to others, so it names files as the pack does, or else without their folders. */
static char *dup_without_absolute_paths(const char *text, const char *pack)
{
    g_autoptr(GString) result = g_string_new(text);
    g_autoptr(GString) way_up = g_string_new(NULL);
    g_autofree char *folder = skrov_printable(pack);
    for (char *slash; (slash = strrchr(folder, '/')) && slash > folder; *slash = '\0') {
        slash[1] = '\0';
        g_string_replace(result, folder, way_up->str, 0);
        g_string_append(way_up, "../");
    }
    g_autoptr(GRegex) others = g_regex_new("(^|(?<=[\\s“(]))([A-Z]:)?/[^:;,]*/", 0, 0, NULL);
    return g_regex_replace_literal(others, result->str, -1, 0, "", 0, NULL);
}

/* The level's title, or else its file's name. */
static char *dup_heading(const SkrovPack *pack, const SkrovSummary *summary)
{
    return summary->title ? g_strdup(summary->title)
                          : dup_without_absolute_paths(summary->name, pack->path);
}

static double to_seconds(uint32_t ticks)
{
    return (double)ticks / SKROV_TICKS_PER_SECOND;
}

/* Takes the text, which may be NULL or empty. */
static void put_paragraph(FILE *file, const char *class, char *text)
{
    if (text && *text)
        skrov_put_markup(file, "<p class=\"%s\">%s</p>\n", class, text);
    g_free(text);
}

/* ---- The summary ---- */

static const char *describe_fault(const SkrovSummary *summary)
{
    const SkrovRemark *gravest =
        summary->remarks->len > 0 ? &g_array_index(summary->remarks, SkrovRemark, 0) : NULL;
    return gravest && gravest->severity == SKROV_SEVERITY_ERROR ? gravest->message
           : summary->verdict                                   ? summary->verdict
                                                                : "";
}

static void put_faults(FILE *file, const SkrovPack *pack, const GPtrArray *summaries)
{
    skrov_put_markup(file, "<ul>\n");
    for (guint i = 0; i < summaries->len; i++) {
        const SkrovSummary *summary = summaries->pdata[i];
        bool is_broken = !skrov_summary_passes(summary);
        if (!is_broken && !skrov_summaries_spike_at(summaries, i))
            continue;
        g_autofree char *heading = dup_heading(pack, summary);
        g_autofree char *fault = dup_without_absolute_paths(
            is_broken ? describe_fault(summary) : _("Far harder than the levels round it"),
            pack->path);
        skrov_put_markup(file, "<li><a class=\"%s\" href=\"#level-%u\">%u. %s</a> %s</li>\n",
                         is_broken ? "error" : "warning", i + 1, i + 1, heading, fault);
    }
    skrov_put_markup(file, "</ul>\n");
}

static void put_summary(FILE *file, const SkrovPack *pack, const GPtrArray *summaries,
                        SkrovPilot testers)
{
    guint broken = 0;
    guint tries = 0;
    guint landed = 0;
    for (guint i = 0; i < summaries->len; i++) {
        const SkrovSummary *summary = summaries->pdata[i];
        broken += !skrov_summary_passes(summary);
        tries += summary->flights.tries;
        landed += summary->flights.landed;
    }
    skrov_put_markup(file, "<section id=\"summary\" class=\"%s\">\n",
                     broken > 0 ? "failed" : "passed");
    put_paragraph(
        file, "headline",
        broken > 0 ? g_strdup_printf(ngettext("%u of %u is broken", "%u of %u are broken", broken),
                                     broken, summaries->len)
                   : g_strdup_printf(ngettext("%u level, and it is not broken",
                                              "%u levels, and none is broken", summaries->len),
                                     summaries->len));
    put_faults(file, pack, summaries);
    if (testers.pace > 0) {
        g_autofree char *pilot = skrov_pilot_describe(testers);
        put_paragraph(file, "testers",
                      g_strdup_printf(_("Testers’ flights: %u of %u landed"), landed, tries));
        put_paragraph(file, "testers", g_strdup_printf("%s: %s", _("Testers"), pilot));
    }
    skrov_put_markup(file, "</section>\n");
}

/* ---- The curve, which runs down the page so that each level has a line for its name ---- */

/* Negative for a level that has no place on the curve. */
static int32_t find_place(const SkrovSummary *summary)
{
    return skrov_summary_passes(summary) ? summary->difficulty : -1;
}

static void put_row(FILE *file, const SkrovPack *pack, const GPtrArray *summaries, guint index)
{
    const SkrovSummary *summary = summaries->pdata[index];
    g_autofree char *heading = dup_heading(pack, summary);
    int32_t place = find_place(summary);
    skrov_put_markup(file, "<a href=\"#level-%u\"><span>%u. %s</span>", index + 1, index + 1,
                     heading);
    if (!skrov_summary_passes(summary))
        skrov_put_markup(file, "<span class=\"broken\">✕ %s</span>", _("Broken"));
    else if (place < 0)
        skrov_put_markup(file, "<span class=\"unrated\">%s</span>", _("Not rated"));
    else
        skrov_put_markup(file, "<span><b class=\"%s\" style=\"left:%d%%\">%d</b></span>",
                         skrov_summaries_spike_at(summaries, index) ? "spike" : "level", place,
                         place);
    skrov_put_markup(file, "</a>\n");
}

static void put_curve(FILE *file, const SkrovPack *pack, const GPtrArray *summaries)
{
    skrov_put_markup(file, "<section id=\"curve\"><h2>%s</h2>\n<div class=\"scale\">",
                     _("The difficulty curve"));
    for (int32_t difficulty = 0; difficulty <= 100; difficulty += 25)
        skrov_put_markup(file, "<span style=\"left:%d%%\">%d</span>", difficulty, difficulty);
    skrov_put_markup(file,
                     "</div>\n<div class=\"rows\"><svg viewBox=\"0 0 100 %u\" "
                     "preserveAspectRatio=\"none\" aria-hidden=\"true\">"
                     "<path class=\"grid\" d=\"M0 0V9999M25 0V9999M50 0V9999M75 0V9999M100 "
                     "0V9999\"/><polyline points=\"",
                     2 * summaries->len);
    for (guint i = 0; i < summaries->len; i++) {
        if (find_place(summaries->pdata[i]) >= 0)
            skrov_put_markup(file, "%d,%u ", find_place(summaries->pdata[i]), 2 * i + 1);
    }
    skrov_put_markup(file, "\"/></svg>\n");
    for (guint i = 0; i < summaries->len; i++)
        put_row(file, pack, summaries, i);
    skrov_put_markup(file, "</div>\n<p><small>%s %s</small></p></section>\n",
                     _("An orange square is a spike: a level far harder than those round it."),
                     _("The pilots are a model. It is good for ranking levels and finding "
                       "trouble spots, but has not been measured against people."));
}

/* ---- The levels ---- */

static void put_picture(FILE *file, const SkrovSummary *summary, const char *name, const char *data)
{
    skrov_put_markup(file, "<figure><div><img alt=\"%s\" src=\"data:image/png;base64,%s\">", name,
                     data);
    if (summary->blockage.exists)
        skrov_put_markup(
            file,
            "<i class=\"blockage\" "
            "style=\"left:%s%%;top:%s%%\"></i></div><figcaption>%s</figcaption>",
            skrov_float_decimal(100 * summary->blockage.place.x).text,
            skrov_float_decimal(100 * summary->blockage.place.y).text,
            _("The ring marks what blocks the way. The striped part is out of reach."));
    else
        skrov_put_markup(file, "</div>");
    skrov_put_markup(file, "</figure>\n");
}

/* NULL if the testers have not flown the level. */
static char *describe_flights(const SkrovSummary *summary)
{
    if (summary->flights.landed > 0)
        return g_strdup_printf(_("Testers’ flights: %u of %u landed, typically in %.1f s"),
                               summary->flights.landed, summary->flights.tries,
                               to_seconds(summary->flights.median_ticks));
    return summary->flights.tries > 0
               ? g_strdup_printf(_("Testers’ flights: %u of %u landed"), 0U, summary->flights.tries)
               : NULL;
}

static void put_figures(FILE *file, const SkrovSummary *summary)
{
    if (find_place(summary) >= 0)
        put_paragraph(file, "difficulty", skrov_difficulty_format(summary->difficulty));
    put_paragraph(file, "testers", describe_flights(summary));
    if (summary->flights.flagged > 0)
        put_paragraph(file, "testers",
                      g_strdup_printf(_("Flights that no longer end as they did: %u"),
                                      summary->flights.flagged));
    put_paragraph(file, "alike", skrov_summary_describe_testers(summary));
    put_paragraph(file, "medals", skrov_medals_format(skrov_summary_get_medals(summary)));
}

static void put_level(FILE *file, const SkrovPack *pack, const SkrovSummary *summary, guint index,
                      const char *picture)
{
    g_autofree char *name = dup_without_absolute_paths(summary->name, pack->path);
    g_autofree char *heading = dup_heading(pack, summary);
    skrov_put_markup(file, "<section id=\"level-%u\" class=\"%s\">\n", index + 1,
                     skrov_summary_passes(summary) ? "passed" : "failed");
    if (*picture)
        put_picture(file, summary, name, picture);
    skrov_put_markup(file, "<div><h2>%u. %s</h2>\n", index + 1, heading);
    if (summary->title)
        skrov_put_markup(file, "<p><small>%s</small></p>\n", name);
    put_paragraph(file, summary->landed || !summary->needs_landing ? "landed" : "error",
                  g_strdup(summary->verdict));
    put_figures(file, summary);
    skrov_put_markup(file, "<ul>\n");
    for (guint i = 0; i < summary->remarks->len; i++) {
        const SkrovRemark *remark = &g_array_index(summary->remarks, SkrovRemark, i);
        g_autofree char *message = dup_without_absolute_paths(remark->message, pack->path);
        skrov_put_markup(file, "<li><b class=\"%s\">%s:</b> %s <small>[%s]</small></li>\n",
                         skrov_severity_name(remark->severity),
                         skrov_severity_describe(remark->severity), message, remark->id);
    }
    skrov_put_markup(file, "</ul></div></section>\n");
}

bool skrov_pack_report_write(SkrovPackReport *report, FILE *file, const SkrovPack *pack,
                             const GPtrArray *summaries, SkrovPilot testers, GError **error)
{
    if (!g_seekable_seek(G_SEEKABLE(report->pictures), 0, G_SEEK_SET, NULL, error))
        return false;
    g_autoptr(GBytes) style = g_resource_lookup_data(skrov_web_get_resource(), "/web/report.css",
                                                     G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    skrov_put_markup(file,
                     "<!DOCTYPE html>\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" "
                     "content=\"width=device-width,initial-scale=1\">\n<title>%s</title>\n",
                     pack->title);
    (void)fprintf(file, "<style>\n%s</style>\n", (const char *)g_bytes_get_data(style, NULL));
    skrov_put_markup(file, "<h1>%s</h1>\n<main>\n", pack->title);
    put_summary(file, pack, summaries, testers);
    put_curve(file, pack, summaries);
    for (guint i = 0; i < summaries->len; i++) {
        g_autofree char *picture = read_picture(report, i, error);
        if (!picture)
            return false;
        put_level(file, pack, summaries->pdata[i], i, picture);
    }
    skrov_put_markup(file, "</main>\n");
    return true;
}
