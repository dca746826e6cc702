#include "pack-actions.h"

#include "app/dialogs/dialogs.h"
#include "app/dialogs/export-dialog.h"
#include "app/dialogs/export-run.h"
#include "app/forms/file-chooser.h"
#include "app/forms/prompt.h"
#include "io/settings-file.h"
#include "paste-flights.h"
#include "session/files/open-files.h"
#include "session/pack/lesson.h"
#include "session/pack/pack-writing.h"
#include "session/preferences.h"

static const SkrovPack *get_pack(const SkrovPackActions *self)
{
    return skrov_pack_document_get_pack(self->document);
}

static guint get_selected(const SkrovPackActions *self)
{
    return gtk_single_selection_get_selected(self->selection);
}

/* Takes the error, which may be NULL. */
static void finish_edit(const SkrovPackActions *self, GError *error, guint to_select)
{
    if (error) {
        skrov_report(self->window, _("The pack could not be changed"), error);
        g_error_free(error);
    } else if (get_pack(self)->paths->len > 0) {
        gtk_single_selection_set_selected(self->selection,
                                          MIN(to_select, get_pack(self)->paths->len - 1));
    }
}

static void on_levels_chosen(gpointer self, const char *const *paths)
{
    GError *error = NULL;
    skrov_pack_document_add(((SkrovPackActions *)self)->document, paths, &error);
    finish_edit(self, error, G_MAXUINT);
}

static void add(SkrovPackActions *self, GVariant *parameter)
{
    skrov_choose_file(self->window,
                      &(SkrovFileQuestion){_("Add levels"), SKROV_FILES_LEVELS, .owner = self,
                                           .neighbour = get_pack(self)->path,
                                           .chosen_many = on_levels_chosen});
}

static void remove_level(SkrovPackActions *self, GVariant *parameter)
{
    GError *error = NULL;
    guint index = get_selected(self);
    if (index < get_pack(self)->paths->len)
        skrov_pack_document_remove(self->document, index, &error);
    finish_edit(self, error, index);
}

/* The selected level, by so many places. */
static void move(SkrovPackActions *self, GVariant *places)
{
    GError *error = NULL;
    guint from = get_selected(self);
    guint to = from + (guint)g_variant_get_int32(places);
    if (MAX(from, to) >= get_pack(self)->paths->len)
        return;
    skrov_pack_document_move(self->document, from, to, &error);
    finish_edit(self, error, to);
}

static void sort(SkrovPackActions *self, GVariant *parameter)
{
    GError *error = NULL;
    skrov_pack_document_sort(self->document, &error);
    finish_edit(self, error, 0);
}

static void walk(SkrovPackActions *self, SkrovDirection direction)
{
    GError *error = NULL;
    guint index = get_selected(self);
    skrov_pack_document_walk(self->document, direction, &error);
    finish_edit(self, error, index);
}

static void undo(SkrovPackActions *self, GVariant *parameter)
{
    walk(self, SKROV_UNDO);
}

static void redo(SkrovPackActions *self, GVariant *parameter)
{
    walk(self, SKROV_REDO);
}

static void set_title(SkrovPackActions *self, GVariant *title)
{
    GError *error = NULL;
    skrov_pack_document_set_title(self->document, g_variant_get_string(title, NULL), &error);
    finish_edit(self, error, get_selected(self));
}

static void rename_level(SkrovPackActions *self, GVariant *parameter)
{
    skrov_show_rename_dialog(
        self->window, get_pack(self), get_selected(self),
        skrov_pack_row_get_summary(gtk_single_selection_get_selected_item(self->selection))->title);
}

static void set_for_all(SkrovPackActions *self, GVariant *parameter)
{
    skrov_show_change_dialog(self->window, self->preferences, self->model, get_pack(self));
}

static void open_level(SkrovPackActions *self, GVariant *flies)
{
    self->open(self->window, self->preferences, self->document, get_selected(self),
               g_variant_get_boolean(flies));
}

static void pause_checks(SkrovPackActions *self, GVariant *parameter)
{
    skrov_pack_document_set_paused(self->document, !skrov_pack_document_is_paused(self->document));
}

static void close_window(SkrovPackActions *self, GVariant *parameter)
{
    gtk_window_close(self->window);
}

/* ---- Exporting ---- */

static SkrovExportRequest *new_request(gpointer data)
{
    const SkrovPackActions *self = data;
    SkrovExportRequest *request = skrov_export_request_new();
    request->pack = skrov_pack_copy(get_pack(self));
    SkrovSession *editor = self->find_editor(self->window);
    if (editor)
        skrov_session_lend_to_export(editor, request);
    return request;
}

static void export(SkrovPackActions *self, GVariant *parameter)
{
    skrov_show_export_dialog(self->window, self->preferences, NULL, new_request, self);
}

static void start_export(gpointer self, const SkrovJobKind *kind, gpointer input)
{
    skrov_work_bar_run(((SkrovPackActions *)self)->work, _("Exporting"), kind, input, self);
    skrov_pack_actions_update(self);
}

static void exported(gpointer self, const SkrovExportRequest *request, const SkrovExportPlan *plan)
{
    if (plan)
        skrov_show_export_warnings(((SkrovPackActions *)self)->window, plan);
    skrov_pack_actions_update(self);
}

static void export_again(SkrovPackActions *self, GVariant *parameter)
{
    g_autoptr(SkrovExportRequest) request = new_request(self);
    if (skrov_preferences_recall_export(self->preferences, request))
        skrov_run_export((SkrovExportHost){self->window, self, start_export, exported},
                         g_steal_pointer(&request));
    else
        export(self, parameter);
}

/* ---- Generating ---- */

typedef struct {
    SkrovOrderList *orders;
    uint32_t index, missed;
} Job;

static void job_free(gpointer job)
{
    skrov_order_list_free(((Job *)job)->orders);
    g_free(job);
}

static gpointer generate_level(gpointer input, SkrovProgress *progress, GError **error)
{
    const Job *job = input;
    return skrov_order_list_generate(job->orders, job->index, progress, error);
}

static void start_level(SkrovPackActions *self, Job job);

static void level_generated(gpointer owner, gpointer input, gpointer result, const GError *failure)
{
    SkrovPackActions *self = owner;
    Job job = *(Job *)input;
    const SkrovGenerated *generated = result;
    g_autoptr(GError) error = failure ? g_error_copy(failure) : NULL;
    g_autofree char *path =
        generated ? skrov_save_generated(generated, get_pack(self)->path, &error) : NULL;
    if (path && skrov_pack_document_add(self->document, (const char *[]){path, NULL}, &error)) {
        job.missed += generated->shortfall != NULL;
        job.index++;
    }
    if (error) {
        skrov_report(self->window, _("The levels cannot be generated"), error);
    } else if (job.index < job.orders->count) {
        start_level(self, job);
    } else if (job.missed > 0) {
        g_autofree char *text =
            g_strdup_printf(_("Levels that fall short of what was asked: %u. They are the nearest "
                              "that were found, and their rows show how they turned out."),
                            job.missed);
        skrov_show_message(self->window, _("The levels are generated"), text);
    }
    skrov_pack_actions_update(self);
}

static void start_level(SkrovPackActions *self, Job job)
{
    static const SkrovJobKind kind = {generate_level, level_generated, job_free,
                                      (GDestroyNotify)skrov_generated_free};
    g_autofree char *label =
        g_strdup_printf(_("Generating level %u of %u"), job.index + 1, job.orders->count);
    job.orders = skrov_order_list_copy(job.orders);
    skrov_work_bar_run(self->work, label, &kind, g_memdup2(&job, sizeof job), self);
}

static void generate_levels(SkrovPackActions *self, const SkrovOrderList *orders)
{
    if (get_pack(self)->paths->len + orders->count > SKROV_MAX_PACK_LEVELS) {
        g_autofree char *text =
            g_strdup_printf(_("a pack may have at most %d levels"), SKROV_MAX_PACK_LEVELS);
        skrov_show_message(self->window, _("The levels cannot be generated"), text);
        return;
    }
    /* The levels are made for the ship that they will have beside the pack. */
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(orders->first.settings);
    skrov_settings_look_for_ship(settings, get_pack(self)->path);
    SkrovOrderList placed = *orders;
    placed.first.settings = settings;
    start_level(self, (Job){&placed});
    skrov_pack_actions_update(self);
}

static void on_ordered(gpointer self, const SkrovOrderList *orders, const char *new_pack)
{
    generate_levels(self, orders);
}

static void on_adding_answered(gpointer self, SkrovAnswer answer, gpointer orders)
{
    if (answer == SKROV_ANSWER_YES && !skrov_work_bar_is_busy(((SkrovPackActions *)self)->work))
        generate_levels(self, orders);
}

void skrov_pack_actions_generate(SkrovPackActions *self, const SkrovOrderList *orders)
{
    const SkrovPack *pack = get_pack(self);
    if (pack->paths->len == 0 && !pack->has_comments) {
        generate_levels(self, orders);
        return;
    }
    g_autofree char *body = g_strjoin(
        " ", _("There is a pack of that name already, and its levels stay."),
        pack->has_comments ? _("The comments in the pack’s file will be dropped.") : NULL, NULL);
    skrov_ask(self->window,
              &(SkrovQuestion){_("Add the levels to this pack?"), body, .yes = _("_Add"),
                               .yes_destroys = pack->has_comments, .answered = on_adding_answered,
                               self, skrov_order_list_copy(orders),
                               (GDestroyNotify)skrov_order_list_free});
}

static void generate(SkrovPackActions *self, GVariant *parameter)
{
    skrov_show_generate_pack_dialog(self->window, self->preferences, self->model, NULL, on_ordered,
                                    self);
}

/* ---- Testers ---- */

static void on_flights_chosen(gpointer self, const char *const *paths)
{
    skrov_pack_actions_load_flights(self, paths);
}

static void on_folder_chosen(gpointer self, const char *folder)
{
    if (folder)
        skrov_pack_actions_load_flights(self, (const char *[]){folder, NULL});
}

static void load_flights(SkrovPackActions *self, GVariant *parameter)
{
    skrov_choose_file(self->window,
                      &(SkrovFileQuestion){_("Load testers’ flights"), SKROV_FILES_FLIGHTS,
                                           .owner = self, .neighbour = get_pack(self)->path,
                                           .chosen_many = on_flights_chosen});
}

static void load_folder(SkrovPackActions *self, GVariant *parameter)
{
    skrov_choose_file(self->window,
                      &(SkrovFileQuestion){_("Load testers’ flights"), SKROV_FILES_FOLDER,
                                           .owner = self, .neighbour = get_pack(self)->path,
                                           .chosen = on_folder_chosen});
}

static void on_flights_pasted(gpointer data, const char *text)
{
    SkrovPackActions *self = data;
    if (text)
        skrov_pack_actions_load_flights(self, (const char *[]){text, NULL});
    else
        skrov_show_message(self->window, _("Nothing to paste"), skrov_describe_no_pasted_flights());
}

static void paste_flights(SkrovPackActions *self, GVariant *parameter)
{
    skrov_fetch_pasted_flights(self->window, on_flights_pasted, self);
}

static void forget_flights(SkrovPackActions *self, GVariant *parameter)
{
    g_autoptr(GPtrArray) none = skrov_recordings_new();
    skrov_pack_document_set_flights(self->document, none, NULL);
    skrov_pack_document_set_testers(self->document, (SkrovPilot){0});
}

static void learnt(gpointer owner, gpointer input, gpointer result, const GError *error)
{
    SkrovPackActions *self = owner;
    self->is_learning = false;
    if (result)
        skrov_pack_document_set_testers(self->document,
                                        ((const SkrovLesson *)input)->testers->pilot);
    else
        skrov_report(self->window, _("The pack cannot be rated by these flights"), error);
    skrov_pack_actions_update(self);
}

static void flights_sorted(gpointer owner, gpointer input, gpointer result, const GError *error)
{
    static const SkrovJobKind kind = {skrov_lesson_learn, learnt,
                                      (GDestroyNotify)skrov_lesson_unref};
    SkrovPackActions *self = owner;
    const SkrovLesson *lesson = input;
    if (result) {
        skrov_pack_document_set_flights(self->document, lesson->flights, lesson->levels);
        SkrovSession *editor = self->find_editor(self->window);
        if (editor)
            skrov_session_hand_out_flights(editor, self->document);
        self->is_learning = true;
        skrov_work_bar_run(self->work, _("Learning from the testers"), &kind,
                           skrov_lesson_ref(input), self);
    }
    g_autofree char *skipped = skrov_printable_lines(lesson->skipped);
    if (error)
        skrov_report(self->window, _("The pack cannot be rated by these flights"), error);
    else if (*skipped)
        skrov_show_message(self->window, _("Some flights could not be loaded"), skipped);
    skrov_pack_actions_update(self);
}

void skrov_pack_actions_load_flights(SkrovPackActions *self, const char *const *paths)
{
    static const SkrovJobKind kind = {skrov_lesson_sort, flights_sorted,
                                      (GDestroyNotify)skrov_lesson_unref};
    self->is_learning = false;
    skrov_work_bar_run(self->work, _("Loading the flights…"), &kind,
                       skrov_lesson_new(self->document, paths), self);
    skrov_pack_actions_update(self);
}

/* ---- The table ---- */

typedef enum {
    WRITES_PACK = 1 << 0,
    NEEDS_OWN_PACK = 1 << 1, /* not the sample */
    NEEDS_SELECTION = 1 << 2,
    NEEDS_RATINGS = 1 << 3,
    NEEDS_UNDO = 1 << 4,
    NEEDS_IDLE = 1 << 5,
    NEEDS_REDO = 1 << 6,
    NEEDS_FLIGHTS = 1 << 7,
    NEEDS_NO_OTHER_WORK = 1 << 8, /* than learning from the testers */
} Needs;

typedef struct {
    const char *name;
    void (*run)(SkrovPackActions *self, GVariant *parameter);
    const char *parameter_type;
    Needs needs;
} Entry;

static const Entry entries[] = {
    {"add", add, NULL, WRITES_PACK},
    {"generate", generate, NULL, WRITES_PACK | NEEDS_IDLE},
    {"remove", remove_level, NULL, WRITES_PACK | NEEDS_SELECTION},
    {"move", move, "i", WRITES_PACK | NEEDS_SELECTION},
    {"sort", sort, NULL, WRITES_PACK | NEEDS_SELECTION | NEEDS_RATINGS},
    {"undo", undo, NULL, WRITES_PACK | NEEDS_UNDO},
    {"redo", redo, NULL, WRITES_PACK | NEEDS_REDO},
    {"set-title", set_title, "s", WRITES_PACK},
    {"rename", rename_level, NULL, NEEDS_OWN_PACK | NEEDS_SELECTION},
    {"set-for-all", set_for_all, NULL, NEEDS_OWN_PACK | NEEDS_SELECTION},
    {"open-level", open_level, "b", NEEDS_SELECTION},
    {"export", export, NULL, NEEDS_SELECTION},
    {"export-again", export_again, NULL, NEEDS_SELECTION | NEEDS_IDLE},
    {"load-flights", load_flights, NULL, NEEDS_SELECTION | NEEDS_NO_OTHER_WORK},
    {"paste-flights", paste_flights, NULL, NEEDS_SELECTION | NEEDS_NO_OTHER_WORK},
    {"rate-by-testers", load_folder, NULL, NEEDS_SELECTION | NEEDS_NO_OTHER_WORK},
    {"forget-flights", forget_flights, NULL, NEEDS_FLIGHTS | NEEDS_IDLE},
    {"pause", pause_checks},
    {"close", close_window},
};

typedef struct {
    const Entry *entry;
    GVariant *parameter;
} Request;

static void request_free(gpointer request)
{
    g_clear_pointer(&((Request *)request)->parameter, g_variant_unref);
    g_free(request);
}

static void on_comments_answered(gpointer self, SkrovAnswer answer, gpointer data)
{
    const Request *request = data;
    if (answer == SKROV_ANSWER_YES &&
        g_action_group_get_action_enabled(G_ACTION_GROUP(((SkrovPackActions *)self)->window),
                                          request->entry->name))
        request->entry->run(self, request->parameter);
}

static void on_activate(GSimpleAction *action, GVariant *parameter, SkrovPackActions *self)
{
    const Entry *entry = g_object_get_data(G_OBJECT(action), "skrov-entry");
    if (!(entry->needs & WRITES_PACK) || !get_pack(self)->has_comments) {
        entry->run(self, parameter);
        return;
    }
    Request request = {entry, parameter ? g_variant_ref(parameter) : NULL};
    skrov_ask(self->window, &(SkrovQuestion){_("Change the pack?"),
                                             _("The comments in the pack’s file will be dropped."),
                                             .yes = _("C_hange"), .yes_destroys = true,
                                             .answered = on_comments_answered, self,
                                             g_memdup2(&request, sizeof request), request_free});
}

void skrov_pack_actions_update(SkrovPackActions *self)
{
    bool is_own = !skrov_path_is_builtin(get_pack(self)->path);
    Needs met = (is_own ? WRITES_PACK | NEEDS_OWN_PACK : 0) |
                (get_selected(self) < get_pack(self)->paths->len ? NEEDS_SELECTION : 0) |
                (skrov_pack_document_count_stale(self->document) == 0 ? NEEDS_RATINGS : 0) |
                (skrov_pack_document_can_walk(self->document, SKROV_UNDO) ? NEEDS_UNDO : 0) |
                (skrov_pack_document_can_walk(self->document, SKROV_REDO) ? NEEDS_REDO : 0) |
                (skrov_pack_document_get_flights(self->document)->len > 0 ? NEEDS_FLIGHTS : 0) |
                (skrov_work_bar_is_busy(self->work) ? 0 : NEEDS_IDLE | NEEDS_NO_OTHER_WORK) |
                (self->is_learning ? NEEDS_NO_OTHER_WORK : 0);
    for (size_t i = 0; i < G_N_ELEMENTS(entries); i++)
        g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(
                                        G_ACTION_MAP(self->window), entries[i].name)),
                                    !(entries[i].needs & ~met));
}

void skrov_pack_actions_install(SkrovPackActions *self)
{
    for (size_t i = 0; i < G_N_ELEMENTS(entries); i++) {
        g_autoptr(GSimpleAction) action =
            g_simple_action_new(entries[i].name, (const GVariantType *)entries[i].parameter_type);
        g_object_set_data(G_OBJECT(action), "skrov-entry", (gpointer)&entries[i]);
        g_signal_connect(action, "activate", G_CALLBACK(on_activate), self);
        g_action_map_add_action(G_ACTION_MAP(self->window), G_ACTION(action));
    }
}
