#include "pack-row.h"

#include "base/job.h"
#include "base/signals.h"
#include "io/pack-file.h"

typedef struct {
    char *path;
    SkrovFileVersion version;
} Source;

typedef struct {
    SkrovSummary *summary;
    GArray *sources;
} Findings;

struct _SkrovPackRow {
    GObject parent;
    char *name, *path;
    Findings findings;
    bool stale;
    SkrovJob *job;
};

G_DEFINE_FINAL_TYPE(SkrovPackRow, skrov_pack_row, G_TYPE_OBJECT)

static void source_clear(gpointer source)
{
    g_free(((Source *)source)->path);
}

static void findings_clear(Findings *findings)
{
    g_clear_pointer(&findings->summary, skrov_summary_free);
    g_clear_pointer(&findings->sources, g_array_unref);
}

static void findings_free(gpointer findings)
{
    findings_clear(findings);
    g_free(findings);
}

SkrovPackRow *skrov_pack_row_new(const char *name, const char *path)
{
    SkrovPackRow *self = g_object_new(SKROV_TYPE_PACK_ROW, NULL);
    self->name = g_strdup(name);
    self->path = g_strdup(path);
    self->findings.summary = skrov_summary_new_empty(name);
    self->stale = true;
    return self;
}

const char *skrov_pack_row_get_name(SkrovPackRow *self)
{
    return self->name;
}

const char *skrov_pack_row_get_path(SkrovPackRow *self)
{
    return self->path;
}

const SkrovSummary *skrov_pack_row_get_summary(SkrovPackRow *self)
{
    return self->findings.summary;
}

bool skrov_pack_row_is_stale(SkrovPackRow *self)
{
    return self->stale;
}

bool skrov_pack_row_is_refreshing(SkrovPackRow *self)
{
    return self->job != NULL;
}

void skrov_pack_row_stop(SkrovPackRow *self)
{
    skrov_job_abandon(&self->job);
}

void skrov_pack_row_outdate(SkrovPackRow *self)
{
    skrov_pack_row_stop(self);
    self->stale = true;
}

void skrov_pack_row_poll(SkrovPackRow *self)
{
    for (guint i = 0; !self->stale && i < self->findings.sources->len; i++) {
        const Source *source = &g_array_index(self->findings.sources, Source, i);
        if (!skrov_file_version_equal(source->version, skrov_file_version_get(source->path))) {
            self->stale = true;
            g_signal_emit_by_name(self, "changed");
        }
    }
}

static void add_source(GArray *sources, const char *path, SkrovFileVersion version)
{
    if (path && !skrov_path_is_builtin(path))
        g_array_append_vals(sources, &(Source){g_strdup(path), version}, 1);
}

/* Before it is read, so that a change meanwhile is seen as a later one. */
static void add_file(GArray *sources, const char *path)
{
    if (path)
        add_source(sources, path, skrov_file_version_get(path));
}

static void add_settings(GArray *sources, const SkrovSettings *settings)
{
    g_autoptr(GPtrArray) sprites = skrov_settings_list_sprites(settings);
    if (settings->ship_beside)
        g_ptr_array_add(sprites, settings->ship_beside);
    for (guint i = 0; i < sprites->len; i++) {
        const SkrovSprite *sprite = sprites->pdata[i];
        add_source(sources, sprite->path, sprite->version);
    }
    if (!settings->game->built_in)
        add_source(sources, settings->game->id, settings->game->version);
}

typedef struct {
    char *name, *path;
    SkrovPilot testers;
} Request;

static void request_free(gpointer request)
{
    g_free(((Request *)request)->name);
    g_free(((Request *)request)->path);
    g_free(request);
}

static gpointer judge(gpointer input, SkrovProgress *progress, GError **error)
{
    const Request *request = input;
    const char *name = request->name;
    const char *path = request->path;
    g_autoptr(GArray) sources = g_array_new(FALSE, FALSE, sizeof(Source));
    g_array_set_clear_func(sources, source_clear);
    g_autoptr(SkrovFileSet) files = skrov_file_set_new(path);
    g_autofree char *proof_path = skrov_file_set_dup_proof(files);
    add_file(sources, proof_path);
    for (SkrovPart part = 0; part < SKROV_N_PARTS; part++)
        add_file(sources, files->paths[part]);

    g_autoptr(GError) failure = NULL;
    g_autoptr(SkrovDiskState) disk = skrov_pack_load_level(path, NULL, progress, &failure);
    g_autoptr(SkrovReplay) proof =
        skrov_file_is_special(proof_path) ? NULL : skrov_replay_load(proof_path, NULL);
    if (disk)
        add_settings(sources, disk->level->settings);
    SkrovSummary *summary =
        disk ? skrov_summary_new(&(SkrovSummaryRequest){name, disk->level, proof,
                                                        .picture_side = SKROV_THUMBNAIL_SIDE,
                                                        request->testers},
                                 progress, error)
             : skrov_summary_new_unreadable(name, failure->message);
    return summary ? g_memdup2(&(Findings){summary, g_steal_pointer(&sources)}, sizeof(Findings))
                   : NULL;
}

static void judged(gpointer owner, gpointer input, gpointer result, const GError *error)
{
    SkrovPackRow *self = owner;
    Findings *findings = result;
    Findings old = self->findings;
    self->findings = *findings;
    *findings = old;
    self->stale = false;
    g_signal_emit_by_name(self, "changed");
}

void skrov_pack_row_refresh(SkrovPackRow *self, SkrovPilot testers)
{
    static const SkrovJobKind kind = {judge, judged, request_free, findings_free};
    Request request = {g_strdup(self->name), g_strdup(self->path), testers};
    skrov_job_start(&self->job, &kind, g_memdup2(&request, sizeof request), self);
}

static void skrov_pack_row_finalize(GObject *object)
{
    SkrovPackRow *self = SKROV_PACK_ROW(object);
    skrov_job_abandon(&self->job);
    findings_clear(&self->findings);
    g_free(self->name);
    g_free(self->path);
    G_OBJECT_CLASS(skrov_pack_row_parent_class)->finalize(object);
}

static void skrov_pack_row_class_init(SkrovPackRowClass *class)
{
    G_OBJECT_CLASS(class)->finalize = skrov_pack_row_finalize;
    skrov_signal_new(class, "changed", G_TYPE_NONE);
}

static void skrov_pack_row_init(SkrovPackRow *self)
{
}
