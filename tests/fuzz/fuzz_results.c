/* The JSON that `sim --shard` saves, as `merge` reads and reports it, and that of `balance` as it
 * reads it. An input that is JSON is
 * given its right checksum first, or no mutation would get past that. */
#include "core/balance/shard_merge.h"
#include "core/base/hash.h"
#include "render/advice/shard_file.h"
#include "render/report/json.h"
#include "render/report/reports.h"
#include "render/report/saved.h"
#include "tests/fuzz/harness.h"

#include <inttypes.h>
#include <string.h>

static Bytes with_checksum(Arena *arena, Bytes text) {
    json_t *root = json_loadb(text.data, text.size, JSON_REJECT_DUPLICATES, NULL);
    if (json_object_del(root, "checksum") == 0) {
        const json_t *of_balance = json_object_get(root, "balance_shard");
        uint64_t checksum =
            hash_fnv1a(json_write(arena, json_is_object(of_balance) ? of_balance : root, true));
        json_object_set_new(root, "checksum", json_sprintf("%016" PRIx64, checksum));
        text.data = json_write(arena, root, true);
        text.size = strlen(text.data);
    }
    json_decref(root);
    return text;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Harness *harness = harness_begin();
    Arena *arena = harness->arena;
    harness_add_files(harness, "first.json", data, size);
    ShardMerge merge = {.list.arena = arena};
    VECTOR_EACH (file, harness->files) {
        Bytes text = with_checksum(arena, file->bytes);
        const char *problem = NULL;
        if (shard_file_is_of_balance(text.data)) {
            g_assert(shard_file_read(arena, text.data, text.size, &problem) || problem);
            continue;
        }
        Study *shard = saved_read(arena, text.data, text.size, &problem);
        g_assert(shard || problem);
        if (shard)
            shard_merge_add(&merge, shard, file->name, &harness->found);
    }
    const Study *study = merge.study ? shard_merge_finish(&merge, &harness->found) : NULL;
    if (study) {
        const Document *document = study_document(arena, study);
        g_assert(!strstr(document_html(document), "<script"));
        g_assert(g_utf8_validate(document_markdown(document), -1, NULL));
        FILE *nowhere = fopen("/dev/null", "w");
        document_print_csv(nowhere, document);
        fclose(nowhere);
        g_assert(g_utf8_validate(study_json(arena, study), -1, NULL));
    }
    return harness_end(harness);
}
