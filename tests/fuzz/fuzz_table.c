/* Tables, as a deck of their own and as the cards of a deck with declared fields. An input that
 * starts with `<` is the parts of a workbook, which are zipped here: no mutation would get past a
 * zip file's checksums. It is ODS if it starts with `<office`. One that starts with a bracket or a
 * brace is JSON. */
#include "tests/fuzz/harness.h"

#include <archive.h>
#include <archive_entry.h>
#include <string.h>

static const char typed_deck[] =
    "deck: Typed\ncards: %s\n"
    "fields: {name: text, cost: {range: -9..9, default: 0}, rare: {type: bool, default: false},\n"
    "         tags: {set_of: [hot, wet]}, kind: {one_of: [brew, curse], optional: true}}\n";

static void zip_workbook(Harness *harness, const uint8_t *data, size_t size) {
    bool is_ods = size >= strlen("<office") && memcmp(data, "<office", strlen("<office")) == 0;
    harness_add_files(harness, is_ods ? "content.xml" : "xl/worksheets/sheet1.xml", data, size);
    size_t room = 3 * size + 1024 * (harness->files.count + 1), used = 0;
    char *zipped = arena_alloc(harness->arena, room);
    struct archive *zip = archive_write_new();
    archive_write_set_format_zip(zip);
    archive_write_zip_set_compression_store(zip);
    archive_write_set_bytes_per_block(zip, 0);
    archive_write_open_memory(zip, zipped, room, &used);
    VECTOR_EACH (file, harness->files) {
        struct archive_entry *entry = archive_entry_new();
        archive_entry_set_pathname(entry, file->name);
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_entry_set_size(entry, (la_int64_t)file->bytes.size);
        archive_write_header(zip, entry);
        archive_write_data(zip, file->bytes.data, file->bytes.size);
        archive_entry_free(entry);
    }
    /* After a name that it cannot write, libarchive frees everything only if it is closed first. */
    archive_write_close(zip);
    archive_write_free(zip);
    harness_add_file(harness, "cards.xlsx", zipped, used);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Harness *harness = harness_begin();
    bool is_workbook = size && data[0] == '<';
    bool is_json = size && (data[0] == '[' || data[0] == '{');
    const char *name = is_workbook ? "cards.xlsx" : is_json ? "cards.json" : "cards.csv";
    if (is_workbook)
        zip_workbook(harness, data, size);
    else
        harness_add_file(harness, name, data, size);
    const char *deck = arena_printf(harness->arena, typed_deck, name);
    harness_add_file(harness, "deck.yaml", deck, strlen(deck));
    harness_load(harness, name);
    harness_load(harness, "deck.yaml");
    return harness_end(harness);
}
