/* Points the bundle's libraries to the bundle's own files. They ask for those in environment
 * variables, so this stands in front of `getenv`. The environment itself stays as it was, and a
 * browser or a compiler that the program starts gets nothing of the bundle. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */

#include <dlfcn.h>
#include <iconv.h>
#include <nss.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <unistd.h>

static struct {
    const char *name, *path; /* within the bundle */
    char *value;
} settings[] = {
    {"FONTCONFIG_FILE", "etc/fonts/fonts.conf", NULL},
    {"FONTCONFIG_PATH", "etc/fonts", NULL},
    {"GDK_PIXBUF_MODULE_FILE", "lib/loaders.cache", NULL},
    {"GIO_MODULE_DIR", "lib/gio", NULL},
    {"GIO_EXTRA_MODULES", "none", NULL},
    {"PX_MODULE_PATH", "none", NULL},
    {"LIBTHAI_DICTDIR", "share/libthai", NULL},
};
enum { SETTING_COUNT = sizeof settings / sizeof *settings };

static char *data_folders, *authorities;

static char *from_environment(const char *name) {
    size_t length = strlen(name);
    for (char **entry = environ; entry && *entry; entry++)
        if (strncmp(*entry, name, length) == 0 && (*entry)[length] == '=')
            return *entry + length + 1;
    return NULL;
}

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
char *getenv(const char *name) {
    for (size_t i = 0; i < SETTING_COUNT; i++)
        if (strcmp(name, settings[i].name) == 0)
            return settings[i].value;
    return strcmp(name, "XDG_DATA_DIRS") == 0   ? data_folders
           : strcmp(name, "SSL_CERT_FILE") == 0 ? authorities
                                                : from_environment(name);
}

static char *joined(const char *first, char between, const char *second) {
    char *text;
    if (asprintf(&text, "%s%c%s", first, between, second) < 0)
        abort();
    return text;
}

static char *users_or(const char *name, const char *otherwise) {
    const char *value = from_environment(name);
    return strdup(value && *value ? value : otherwise);
}

/* The machine's own list is kept up to date, and may hold a company's authority. */
static const char *list_of_authorities(const char *top) {
    static const char *const usual[] = {"/etc/ssl/certs/ca-certificates.crt",
                                        "/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem",
                                        "/etc/ssl/ca-bundle.pem", "/etc/ssl/cert.pem"};
    for (size_t i = 0; i < sizeof usual / sizeof *usual; i++)
        if (access(usual[i], R_OK) == 0)
            return usual[i];
    return joined(top, '/', "etc/authorities.pem");
}

/* The C library does not call this file's `getenv`, but it reads the variable only once. */
static void find_encodings(const char *top) {
    const char *before = from_environment("GCONV_PATH");
    setenv("GCONV_PATH", joined(top, '/', "lib/gconv"), 1);
    iconv_close(iconv_open("UTF-8", "ASCII"));
    if (before)
        setenv("GCONV_PATH", before, 1);
    else
        unsetenv("GCONV_PATH");
}

__attribute__((constructor)) static void set_up(void) {
    Dl_info self;
    if (!dladdr(settings, &self))
        abort();
    char *top = strdup(self.dli_fname);
    for (int up = 0; up < 2; up++)
        *strrchr(top, '/') = '\0';

    for (size_t i = 0; i < SETTING_COUNT; i++)
        settings[i].value = joined(top, '/', settings[i].path);
    /* GdkPixbuf tells pictures apart by the table of media types in there. */
    data_folders = joined(joined(top, '/', "share"), ':',
                          users_or("XDG_DATA_DIRS", "/usr/local/share:/usr/share"));
    authorities = users_or("SSL_CERT_FILE", list_of_authorities(top));
    find_encodings(top);
    /* The machine's other ways to look names up are modules for its own C library. */
    __nss_configure_lookup("hosts", "files dns");
    __nss_configure_lookup("passwd", "files");
    prctl(PR_SET_NAME, "deckwright");
}
