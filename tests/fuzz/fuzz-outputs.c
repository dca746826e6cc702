/* Whatever .skrov-outputs holds, it does not vouch for a file that a person wrote, and takes a new
 * output on record. */
#include "io/journal/draft.h"
#include "io/output/record.h"
#include "target.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    /* No record can hold the checksum of a file that holds the record. */
    g_autofree char *text = g_compute_checksum_for_data(G_CHECKSUM_SHA256, data, size);
    SkrovOutput output = {target_write("out.svg", (const uint8_t *)text, strlen(text)), "svg"};
    g_autofree char *folder = g_path_get_dirname(target_write(".skrov-outputs", data, size));
    g_autoptr(SkrovOutputRecord) before = skrov_output_record_read(folder);
    g_assert_false(skrov_output_record_has(before, output));

    g_autofree char *draft = skrov_draft_path(output.path);
    g_autofree char *draft_name = g_path_get_basename(draft);
    target_write(draft_name, (const uint8_t *)text, strlen(text));
    g_autoptr(GArray) outputs = g_array_new(FALSE, FALSE, sizeof output);
    g_array_append_val(outputs, output);
    skrov_outputs_record_drafts(folder, outputs);
    g_autoptr(SkrovOutputRecord) after = skrov_output_record_read(folder);
    g_assert_true(skrov_output_record_has(after, output));
    return 0;
}
