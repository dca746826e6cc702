#include "builtin.h"

#include "builtin-resources.h"
#include "path.h"

#include <string.h>

GBytes *skrov_builtin_find(const char *path)
{
    const char *name = path + strlen(SKROV_BUILTIN_PREFIX);
    g_autofree char *resource =
        g_strconcat("/builtin/", name, strchr(name, '.') ? "" : ".png", NULL);
    return g_resource_lookup_data(skrov_builtin_get_resource(), resource,
                                  G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}
