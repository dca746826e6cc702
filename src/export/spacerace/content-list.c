#include "content-list.h"

#include "io/file.h"
#include "io/journal/draft.h"

#define FLAGS (G_REGEX_MULTILINE | G_REGEX_CASELESS | G_REGEX_RAW | G_REGEX_NEWLINE_LF)

/* MonoGame's own for a new image. */
static const char usual_lines[] =
    "/importer:TextureImporter\n/processor:TextureProcessor\n"
    "/processorParam:ColorKeyColor=255,0,255,255\n/processorParam:ColorKeyEnabled=True\n"
    "/processorParam:GenerateMipmaps=False\n/processorParam:PremultiplyAlpha=True\n"
    "/processorParam:ResizeToPowerOfTwo=False\n/processorParam:MakeSquare=False\n"
    "/processorParam:TextureFormat=Color\n";

GString *skrov_content_list_load(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = skrov_file_check_replaceable(path, error)
                                  ? skrov_file_read(path, SKROV_MAX_TEXT_BYTES,
                                                    _("a text file may be at most 16 MiB"), error)
                                  : NULL;
    if (!bytes)
        return NULL;
    g_autoptr(GString) list =
        g_string_new_len(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
    if (strlen(list->str) == list->len)
        return g_steal_pointer(&list);
    skrov_fail(error, SKROV_ERROR_INVALID, path,
               _("this is not UTF-8 text, as MonoGame writes it; save it as that"));
    return NULL;
}

/* The match is the block with an empty line after it, and its group the lines within. May be NULL.
 */
static GMatchInfo *find_block(const GString *list, const char *file)
{
    g_autofree char *name = g_regex_escape_string(file, -1);
    g_autofree char *pattern =
        g_strdup_printf("^(?:#begin %s[ "
                        "\\t]*\\r?\\n)?((?:/(?:importer|processor)[^\\n]*\\n)*)/"
                        "build:%s(?:;[^\\r\\n]*)?[ \\t]*(?:\\r?\\n(?:\\r?\\n)?|\\z)",
                        name, name);
    g_autoptr(GRegex) regex = g_regex_new(pattern, FLAGS, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match(regex, list->str, 0, &match) ? g_steal_pointer(&match) : NULL;
}

void skrov_content_list_add(GString *list, const char *file)
{
    g_autoptr(GMatchInfo) own = find_block(list, file);
    if (own)
        return;
    g_autoptr(GMatchInfo) model = find_block(list, "level01.png");
    g_autofree char *lines = model ? g_match_info_fetch(model, 1) : NULL;
    g_autoptr(GString) block =
        g_string_new(list->len > 0 && list->str[list->len - 1] != '\n' ? "\n" : "");
    g_string_append_printf(block, "#begin %s\n%s/build:%s\n\n", file,
                           lines && *lines ? lines : usual_lines, file);
    g_string_replace(block, "\r", "", 0);
    if (strstr(list->str, "\r\n"))
        g_string_replace(block, "\n", "\r\n", 0);
    g_string_append(list, block->str);
}

void skrov_content_list_remove(GString *list, const char *file)
{
    g_autoptr(GMatchInfo) block = find_block(list, file);
    int start;
    int end;
    if (block && g_match_info_fetch_pos(block, 0, &start, &end))
        g_string_erase(list, start, end - start);
}
