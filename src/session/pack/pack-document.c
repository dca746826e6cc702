#include "pack-document.h"

#include "base/signals.h"
#include "io/storage/watcher.h"

enum {
    ROWS_A_POLL = 200,
    HISTORY_BYTES = 32 << 20,
};

struct _SkrovPackDocument {
    GObject parent;
    SkrovPack *pack;
    SkrovHistory *history;
    SkrovWatcher *watcher;
    GListStore *rows;
    SkrovFileVersion seen; /* of the file, whether or not it could be read */
    char *problem;
    SkrovPilot testers;
    GPtrArray *flights;
    GHashTable *flown_levels;  /* the path for each of the flights; may be NULL */
    GHashTable *flight_counts; /* by those paths */
    guint next_polled;
    bool paused;
};

G_DEFINE_FINAL_TYPE(SkrovPackDocument, skrov_pack_document, G_TYPE_OBJECT)

static guint count_rows(SkrovPackDocument *self)
{
    return g_list_model_get_n_items(G_LIST_MODEL(self->rows));
}

static SkrovPackRow *get_row(SkrovPackDocument *self, guint index)
{
    g_autoptr(SkrovPackRow) row = g_list_model_get_item(G_LIST_MODEL(self->rows), index);
    return row;
}

static void on_changed(SkrovPackDocument *self)
{
    SkrovPackRow *next = NULL;
    bool is_busy = false;
    for (guint i = count_rows(self); i-- > 0;) {
        SkrovPackRow *row = get_row(self, i);
        if (self->paused)
            skrov_pack_row_stop(row);
        is_busy |= skrov_pack_row_is_refreshing(row);
        next = skrov_pack_row_is_stale(row) ? row : next;
    }
    if (next && !is_busy && !self->paused)
        skrov_pack_row_refresh(next, self->testers);
    g_signal_emit_by_name(self, "changed");
}

/* From `spare`, or else a new one. */
static SkrovPackRow *take_row(SkrovPackDocument *self, GPtrArray *spare, guint index)
{
    const char *name = self->pack->names->pdata[index];
    const char *path = self->pack->paths->pdata[index];
    for (guint i = 0; i < spare->len; i++) {
        if (g_str_equal(skrov_pack_row_get_name(spare->pdata[i]), name) &&
            g_str_equal(skrov_pack_row_get_path(spare->pdata[i]), path))
            return g_ptr_array_steal_index(spare, i);
    }
    SkrovPackRow *row = skrov_pack_row_new(name, path);
    g_signal_connect_object(row, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    return row;
}

/* Takes the pack. A level that stays keeps its row, and so is not judged again. */
static void show_pack(SkrovPackDocument *self, SkrovPack *pack)
{
    g_clear_pointer(&self->pack, skrov_pack_free);
    g_clear_pointer(&self->problem, g_free);
    self->pack = pack;
    self->seen = pack->version;
    skrov_watcher_set_file(self->watcher, pack->path, pack->version);
    g_autoptr(GPtrArray) spare = g_ptr_array_new_with_free_func(g_object_unref);
    g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func(g_object_unref);
    guint old = count_rows(self);
    for (guint i = 0; i < old; i++)
        g_ptr_array_add(spare, g_object_ref(get_row(self, i)));
    for (guint i = 0; i < pack->names->len; i++)
        g_ptr_array_add(rows, take_row(self, spare, i));

    guint head = 0;
    guint tail = 0;
    while (head < MIN(old, rows->len) && get_row(self, head) == rows->pdata[head])
        head++;
    while (head + tail < MIN(old, rows->len) &&
           get_row(self, old - 1 - tail) == rows->pdata[rows->len - 1 - tail])
        tail++;
    g_list_store_splice(self->rows, head, old - head - tail, rows->len ? rows->pdata + head : NULL,
                        rows->len - head - tail);
    on_changed(self);
}

static void follow_file(SkrovPackDocument *self)
{
    SkrovFileVersion version = skrov_file_version_get(self->pack->path);
    if (skrov_file_version_equal(version, self->seen))
        return;
    g_autoptr(GError) error = NULL;
    SkrovPack *pack =
        skrov_file_is_special(self->pack->path) ? NULL : skrov_pack_load(self->pack->path, &error);
    if (pack) {
        /* To undo now would take back the other program's change. */
        skrov_history_free(self->history);
        self->history = skrov_history_new(HISTORY_BYTES);
        show_pack(self, pack);
    } else {
        self->seen = version;
        g_free(self->problem);
        self->problem = g_strdup(error ? error->message : _("this is not a plain file"));
        on_changed(self);
    }
}

/* A large pack has too many files to look at each time. */
static void poll_some_rows(SkrovPackDocument *self)
{
    for (guint i = MIN(count_rows(self), ROWS_A_POLL); i > 0; i--) {
        self->next_polled = (self->next_polled + 1) % count_rows(self);
        skrov_pack_row_poll(get_row(self, self->next_polled));
    }
}

SkrovPackDocument *skrov_pack_document_new(SkrovPack *pack)
{
    SkrovPackDocument *self = g_object_new(SKROV_TYPE_PACK_DOCUMENT, NULL);
    show_pack(self, pack);
    return self;
}

const SkrovPack *skrov_pack_document_get_pack(SkrovPackDocument *self)
{
    return self->pack;
}

GListModel *skrov_pack_document_get_rows(SkrovPackDocument *self)
{
    return G_LIST_MODEL(self->rows);
}

GPtrArray *skrov_pack_document_list_summaries(SkrovPackDocument *self)
{
    GPtrArray *summaries = g_ptr_array_new();
    for (guint i = 0; i < count_rows(self); i++)
        g_ptr_array_add(summaries, (gpointer)skrov_pack_row_get_summary(get_row(self, i)));
    return summaries;
}

guint skrov_pack_document_count_stale(SkrovPackDocument *self)
{
    guint count = 0;
    for (guint i = 0; i < count_rows(self); i++)
        count += skrov_pack_row_is_stale(get_row(self, i));
    return count;
}

const char *skrov_pack_document_get_problem(SkrovPackDocument *self)
{
    return self->problem;
}

/* Telling the flights apart reads all their keys, which is too slow for each drawing of a row. */
static void count_flights(SkrovPackDocument *self)
{
    g_hash_table_remove_all(self->flight_counts);
    for (guint i = 0; self->flown_levels && i < self->flights->len; i++) {
        const char *path = g_hash_table_lookup(self->flown_levels, self->flights->pdata[i]);
        if (!path || g_hash_table_contains(self->flight_counts, path))
            continue;
        g_autoptr(GPtrArray) own = g_ptr_array_new();
        for (guint j = i; j < self->flights->len; j++) {
            if (g_strcmp0(g_hash_table_lookup(self->flown_levels, self->flights->pdata[j]), path) ==
                0)
                g_ptr_array_add(own, self->flights->pdata[j]);
        }
        g_autoptr(GPtrArray) different = skrov_recordings_list_each_once(own);
        g_hash_table_insert(self->flight_counts, g_strdup(path), GUINT_TO_POINTER(different->len));
    }
}

void skrov_pack_document_set_flights(SkrovPackDocument *self, GPtrArray *flights,
                                     GHashTable *levels)
{
    g_autoptr(GPtrArray) old G_GNUC_UNUSED = self->flights;
    self->flights = g_ptr_array_ref(flights);
    g_clear_pointer(&self->flown_levels, g_hash_table_unref);
    self->flown_levels = levels ? g_hash_table_ref(levels) : NULL;
    count_flights(self);
    on_changed(self);
}

guint skrov_pack_document_count_flights_of(SkrovPackDocument *self, const char *path)
{
    return GPOINTER_TO_UINT(g_hash_table_lookup(self->flight_counts, path));
}

void skrov_pack_document_set_testers(SkrovPackDocument *self, SkrovPilot testers)
{
    self->testers = testers;
    for (guint i = 0; i < count_rows(self); i++)
        skrov_pack_row_outdate(get_row(self, i));
    on_changed(self);
}

const GPtrArray *skrov_pack_document_get_flights(SkrovPackDocument *self)
{
    return self->flights;
}

GPtrArray *skrov_pack_document_list_flights_of(SkrovPackDocument *self, const char *path)
{
    GPtrArray *own = skrov_recordings_new();
    for (guint i = 0; i < self->flights->len; i++) {
        const char *level = self->flown_levels
                                ? g_hash_table_lookup(self->flown_levels, self->flights->pdata[i])
                                : NULL;
        if (!level || g_str_equal(level, path) ||
            !g_ptr_array_find_with_equal_func(skrov_pack_document_get_pack(self)->paths, level,
                                              g_str_equal, NULL))
            g_ptr_array_add(own, skrov_recording_ref(self->flights->pdata[i]));
    }
    return own;
}

SkrovPilot skrov_pack_document_get_testers(SkrovPackDocument *self)
{
    return self->testers;
}

void skrov_pack_document_set_paused(SkrovPackDocument *self, bool paused)
{
    self->paused = paused;
    on_changed(self);
}

bool skrov_pack_document_is_paused(SkrovPackDocument *self)
{
    return self->paused;
}

/* ---- Edits ---- */

static bool commit(SkrovPackDocument *self, SkrovPack *edited, GError **error)
{
    if (!skrov_pack_save(edited, error))
        return false;
    SkrovEdit *edit = skrov_edit_new(NULL);
    edit->pack = skrov_pack_copy(self->pack);
    skrov_history_push(self->history, edit, NULL);
    show_pack(self, skrov_pack_copy(edited));
    return true;
}

bool skrov_pack_document_add(SkrovPackDocument *self, const char *const *levels, GError **error)
{
    follow_file(self);
    g_autoptr(SkrovPack) pack = skrov_pack_copy(self->pack);
    /* Choosing every file of a folder names both images of each level. */
    g_autoptr(GHashTable) added = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (; *levels; levels++) {
        g_autoptr(SkrovFileSet) files = skrov_file_set_new(*levels);
        const char *main = skrov_file_set_get_main(files);
        if (g_hash_table_add(added, g_strdup(main)) && !skrov_pack_append(pack, main, error))
            return false;
    }
    return commit(self, pack, error);
}

bool skrov_pack_document_remove(SkrovPackDocument *self, guint index, GError **error)
{
    g_autoptr(SkrovPack) pack = skrov_pack_copy(self->pack);
    g_ptr_array_remove_index(pack->names, index);
    g_ptr_array_remove_index(pack->paths, index);
    return commit(self, pack, error);
}

static void move_level(SkrovPack *pack, guint from, guint to)
{
    g_ptr_array_insert(pack->names, (gint)to, g_ptr_array_steal_index(pack->names, from));
    g_ptr_array_insert(pack->paths, (gint)to, g_ptr_array_steal_index(pack->paths, from));
}

bool skrov_pack_document_move(SkrovPackDocument *self, guint from, guint to, GError **error)
{
    g_autoptr(SkrovPack) pack = skrov_pack_copy(self->pack);
    move_level(pack, from, to);
    return from == to || commit(self, pack, error);
}

static int32_t get_rank(SkrovPackDocument *self, guint index)
{
    int32_t difficulty = skrov_pack_row_get_summary(get_row(self, index))->difficulty;
    return difficulty < 0 ? INT32_MAX : difficulty;
}

bool skrov_pack_document_sort(SkrovPackDocument *self, GError **error)
{
    g_autoptr(SkrovPack) pack = skrov_pack_copy(self->pack);
    g_autoptr(GArray) ranks = g_array_new(FALSE, FALSE, sizeof(int32_t));
    bool has_moved = false;
    for (guint from = 0; from < count_rows(self); from++) {
        int32_t rank = get_rank(self, from);
        guint to = from;
        while (to > 0 && g_array_index(ranks, int32_t, to - 1) > rank)
            to--;
        g_array_insert_val(ranks, to, rank);
        move_level(pack, from, to);
        has_moved |= to != from;
    }
    return !has_moved || commit(self, pack, error);
}

bool skrov_pack_document_set_title(SkrovPackDocument *self, const char *title, GError **error)
{
    g_autoptr(SkrovPack) pack = skrov_pack_copy(self->pack);
    g_free(pack->title);
    pack->title = g_strdup(title);
    return commit(self, pack, error);
}

bool skrov_pack_document_can_walk(SkrovPackDocument *self, SkrovDirection direction)
{
    return skrov_history_peek(self->history, direction) != NULL;
}

bool skrov_pack_document_walk(SkrovPackDocument *self, SkrovDirection direction, GError **error)
{
    SkrovPack *pack = skrov_history_peek(self->history, direction)->pack;
    pack->version = self->pack->version;
    if (!skrov_pack_save(pack, error))
        return false;
    skrov_history_walk(self->history, direction)->pack = g_steal_pointer(&self->pack);
    show_pack(self, pack);
    return true;
}

static void skrov_pack_document_finalize(GObject *object)
{
    SkrovPackDocument *self = SKROV_PACK_DOCUMENT(object);
    g_object_unref(self->watcher);
    skrov_pack_free(self->pack);
    skrov_history_free(self->history);
    g_object_unref(self->rows);
    g_free(self->problem);
    g_clear_pointer(&self->flown_levels, g_hash_table_unref);
    g_clear_pointer(&self->flights, g_ptr_array_unref);
    g_hash_table_unref(self->flight_counts);
    G_OBJECT_CLASS(skrov_pack_document_parent_class)->finalize(object);
}

static void skrov_pack_document_class_init(SkrovPackDocumentClass *class)
{
    G_OBJECT_CLASS(class)->finalize = skrov_pack_document_finalize;
    skrov_signal_new(class, "changed", G_TYPE_NONE);
}

static void skrov_pack_document_init(SkrovPackDocument *self)
{
    self->flights = skrov_recordings_new();
    self->flight_counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    self->history = skrov_history_new(HISTORY_BYTES);
    self->rows = g_list_store_new(SKROV_TYPE_PACK_ROW);
    self->watcher = skrov_watcher_new();
    g_signal_connect_object(self->watcher, "file-changed", G_CALLBACK(follow_file), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->watcher, "polled", G_CALLBACK(poll_some_rows), self,
                            G_CONNECT_SWAPPED);
}
