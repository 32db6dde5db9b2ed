#include "schema/files/sniff.h"

#include <glib.h>
#include <string.h>

const Impostor impostor_web_page = {
    "a web page",
    "a download may have fetched a sign-in or error page: download the file again in a browser"};
static const Impostor POINTER = {"only Git LFS's pointer to the real file", "run `git lfs pull`"};
const Impostor impostor_json = {"JSON", NULL};
static const Impostor PDF = {"a PDF", NULL}, RTF = {"a word processor's RTF", NULL},
                      OLD_WORKBOOK = {"an Excel 2003 XML workbook", NULL};

/* A doctype or a declaration may come before the tag that tells. */
static const Impostor *kind_of_markup(const char *start) {
    enum { HEAD_BYTES = 1024 };
    g_autofree char *head = g_ascii_strdown(start, (gssize)strnlen(start, HEAD_BYTES));
    const char *svg = strstr(head, "<svg"), *html = strstr(head, "<html");
    if (html && (!svg || html < svg))
        return &impostor_web_page;
    return strstr(head, "<workbook") ? &OLD_WORKBOOK : NULL;
}

const Impostor *sniff_impostor(Bytes bytes) {
    static const struct {
        const char *start;
        const Impostor *kind;
    } starts[] = {{"<!doctype html", &impostor_web_page},
                  {"<head>", &impostor_web_page},
                  {"<body", &impostor_web_page},
                  {"<meta ", &impostor_web_page},
                  {"<table", &impostor_web_page},
                  {"<script", &impostor_web_page},
                  {"version https://git-lfs", &POINTER},
                  {"%PDF-", &PDF},
                  {"{\\rtf", &RTF}};
    const char *start = bytes.data + strspn(bytes.data, " \t\r\n");
    for (size_t i = 0; i < COUNT_OF(starts); i++)
        if (g_ascii_strncasecmp(start, starts[i].start, strlen(starts[i].start)) == 0)
            return starts[i].kind;
    size_t opening = strspn(start, "[{ \t\r\n");
    if (memchr(start, '{', opening) && start[opening] == '"')
        return &impostor_json;
    return *start == '<' ? kind_of_markup(start) : NULL;
}
