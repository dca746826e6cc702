#include "picture.h"

#include "io/pictures/picture-file.h"

typedef struct {
    char *path;
    SkrovPictureFunc take;
} Request;

static void request_free(gpointer data)
{
    g_free(((Request *)data)->path);
    g_free(data);
}

static gpointer load(gpointer input, SkrovProgress *progress, GError **error)
{
    return skrov_picture_file_load(((Request *)input)->path, progress, error);
}

static void loaded(gpointer actions, gpointer input, gpointer picture, const GError *error)
{
    const Request *request = input;
    if (picture)
        request->take(actions, picture, request->path);
    else
        skrov_actions_report(actions, _("The picture could not be opened"), error);
}

void skrov_picture_load(SkrovActions *actions, const char *path, SkrovPictureFunc take)
{
    static const SkrovJobKind kind = {load, loaded, request_free, (GDestroyNotify)skrov_level_free};
    Request *request = g_new(Request, 1);
    *request = (Request){g_strdup(path), take};
    skrov_session_run(skrov_actions_get_session(actions), _("Reading the picture…"), &kind, request,
                      actions);
}
