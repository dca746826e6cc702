#include "pack-report.h"

#include "analysis/playtest/playtest.h"
#include "formats/format.h"

/* The curve, in its own units; whole numbers need no decimal point, which follows the locale. */
enum {
    CURVE_LEFT = 50,
    CURVE_WIDTH = 570,
    CURVE_TOP = 16,
    CURVE_HEIGHT = 200,
    MOST_NUMBERS = 16,
};

static const char style[] =
    ":root{color-scheme:light dark;--good:#1f8a4c;--bad:#d23b33;--warn:#b97400;--line:#8885}"
    "body{font:16px/1.45 "
    "system-ui,sans-serif;max-width:70rem;margin:auto;padding:1rem;overflow-wrap:anywhere}"
    "main{display:flex;flex-direction:column;gap:1rem}"
    "section{display:flex;flex-wrap:wrap;gap:1rem;align-items:start;padding:1rem;"
    "border:1px solid var(--line);border-left:5px solid var(--good);border-radius:6px}"
    "section>*{flex:1 1 20rem;min-width:0}img{max-width:100%;display:block}"
    ".failed{border-left-color:var(--bad)}#curve{order:-1}#curve svg{max-width:46rem;display:block}"
    "h2{margin:0 0 .4rem;font-size:1.2rem}p{margin:.3rem 0}ul{margin:.3rem 0;padding-left:1.2rem}"
    ".error{color:var(--bad)}.warning{color:var(--warn)}small{opacity:.75}"
    "svg text{fill:currentColor;font-size:15px}svg line{stroke:var(--line)}"
    "polyline{fill:none;stroke:#3584e4;stroke-width:2}circle{fill:#3584e4}.spike{fill:var(--bad)}";

void skrov_pack_report_begin(FILE *file, const char *title)
{
    skrov_put_markup(file,
                     "<!DOCTYPE html>\n<meta charset=\"utf-8\">\n"
                     "<meta name=\"viewport\" "
                     "content=\"width=device-width,initial-scale=1\">\n<title>%s</title>\n",
                     title);
    (void)fprintf(file, "<style>%s</style>\n", style);
    skrov_put_markup(file, "<h1>%s</h1>\n<main>\n", title);
}

static void put_numbers(FILE *file, const SkrovSummary *summary)
{
    if (summary->difficulty >= 0) {
        g_autofree char *text = skrov_difficulty_format(summary->difficulty);
        skrov_put_markup(file, "<p><b>%s</b></p>\n", text);
    }
    g_autofree char *testers = skrov_summary_describe_testers(summary);
    if (testers)
        skrov_put_markup(file, "<p>%s</p>\n", testers);
    g_autofree char *medals = skrov_medals_format(skrov_summary_get_medals(summary));
    if (*medals)
        skrov_put_markup(file, "<p>%s</p>\n", medals);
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

void skrov_pack_report_add(FILE *file, const SkrovPack *pack, const SkrovSummary *summary,
                           guint index)
{
    g_autofree char *name = dup_without_absolute_paths(summary->name, pack->path);
    skrov_put_markup(file, "<section id=\"level-%u\" class=\"%s\">\n", index + 1,
                     skrov_summary_passes(summary) ? "passed" : "failed");
    if (summary->picture) {
        g_autofree char *data = g_base64_encode(g_bytes_get_data(summary->picture, NULL),
                                                g_bytes_get_size(summary->picture));
        skrov_put_markup(file, "<div><img alt=\"%s\" src=\"data:image/png;base64,%s\"></div>\n",
                         name, data);
    }
    skrov_put_markup(file, "<div><h2>%u. %s</h2>\n", index + 1,
                     summary->title ? summary->title : name);
    if (summary->title)
        skrov_put_markup(file, "<p><small>%s</small></p>\n", name);
    if (summary->verdict)
        skrov_put_markup(file, "<p class=\"%s\">%s</p>\n",
                         summary->landed || !summary->needs_landing ? "landed" : "error",
                         summary->verdict);
    put_numbers(file, summary);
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

static SkrovPoint place_on_curve(guint index, guint count, int32_t difficulty)
{
    return (SkrovPoint){CURVE_LEFT + (int32_t)((2 * index + 1) * CURVE_WIDTH / (2 * count)),
                        CURVE_TOP + (100 - difficulty) * CURVE_HEIGHT / 100};
}

static void put_axes(FILE *file, guint count)
{
    for (int32_t difficulty = 0; difficulty <= 100; difficulty += 25) {
        int32_t y = place_on_curve(0, 1, difficulty).y;
        skrov_put_markup(file, "<line x1=\"%d\" x2=\"%d\" y1=\"%d\" y2=\"%d\"/>", CURVE_LEFT,
                         CURVE_LEFT + CURVE_WIDTH, y, y);
        skrov_put_markup(file, "<text x=\"%d\" y=\"%d\" text-anchor=\"end\">%d</text>\n",
                         CURVE_LEFT - 8, y + 5, difficulty);
    }
    for (guint i = 0; i < count; i += (count - 1) / MOST_NUMBERS + 1) {
        SkrovPoint at = place_on_curve(i, count, 0);
        skrov_put_markup(file, "<text x=\"%d\" y=\"%d\" text-anchor=\"middle\">%u</text>\n", at.x,
                         at.y + 24, i + 1);
    }
}

static void put_curve(FILE *file, const GPtrArray *summaries)
{
    skrov_put_markup(file, "<polyline points=\"");
    for (guint i = 0; i < summaries->len; i++) {
        const SkrovSummary *summary = summaries->pdata[i];
        SkrovPoint at = place_on_curve(i, summaries->len, summary->difficulty);
        if (summary->difficulty >= 0)
            skrov_put_markup(file, "%d,%d ", at.x, at.y);
    }
    skrov_put_markup(file, "\"/>\n");
    for (guint i = 0; i < summaries->len; i++) {
        const SkrovSummary *summary = summaries->pdata[i];
        SkrovPoint at = place_on_curve(i, summaries->len, summary->difficulty);
        bool is_spike = skrov_summaries_spike_at(summaries, i);
        g_autofree char *name = g_path_get_basename(summary->name);
        if (summary->difficulty >= 0)
            skrov_put_markup(
                file,
                "<a href=\"#level-%u\"><circle class=\"%s\" cx=\"%d\" cy=\"%d\" r=\"%d\">"
                "<title>%s: %d</title></circle></a>\n",
                i + 1, is_spike ? "spike" : "level", at.x, at.y, is_spike ? 8 : 5, name,
                summary->difficulty);
    }
}

void skrov_pack_report_end(FILE *file, const GPtrArray *summaries)
{
    skrov_put_markup(file, "<div id=\"curve\"><h2>%s</h2>\n<svg viewBox=\"0 0 %d %d\">\n",
                     _("The difficulty curve"), CURVE_LEFT + CURVE_WIDTH + 10,
                     CURVE_TOP + CURVE_HEIGHT + 34);
    put_axes(file, summaries->len);
    put_curve(file, summaries);
    skrov_put_markup(file, "</svg>\n<p><small>%s %s</small></p></div>\n</main>\n",
                     _("A large red dot is a spike: a level far harder than those round it."),
                     _("The pilots are a model. It is good for ranking levels and finding "
                       "trouble spots, but has not been measured against people."));
}
