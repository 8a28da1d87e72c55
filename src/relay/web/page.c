#include "relay/web/page.h"

#include "core/base/ascii.h"
#include "core/base/memory.h"
#include "core/os/file.h"
#include "core/os/path.h"
#include "core/os/server.h"

#include <inttypes.h>
#include <libwebsockets.h>
#include <stdlib.h>
#include <string.h>

enum { HEADERS_SIZE = 1024, TAG_SIZE = 64, TAGS_SIZE = 512, RELEASE_DIGITS = 16 };

static const char front_page[] = "index.html";

struct header {
    const char *name; /* With its colon. */
    const char *value;
};

static const char *type_of(const char *name)
{
    static const struct {
        const char *extension;
        const char *type;
    } types[] = {
        {".html", "text/html; charset=utf-8"}, {".js", "text/javascript; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},   {".txt", "text/plain; charset=utf-8"},
        {".wasm", "application/wasm"},
    };
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        if (ascii_equal_fold(path_extension(name), types[i].extension)) {
            return types[i].type;
        }
    }
    const char *known = lws_get_mimetype(name, NULL);
    return known != NULL ? known : "application/octet-stream";
}

/* A release's folder is named by its contents (packaging/web/assemble.js), so it never changes. */
static const char *caching_of(const char *name)
{
    static const char prefix[] = "ringside-";
    const size_t length = sizeof prefix - 1;
    const bool released = strncmp(name, prefix, length) == 0 &&
                          strspn(name + length, "0123456789abcdef") == RELEASE_DIGITS &&
                          name[length + RELEASE_DIGITS] == '/';
    return released ? "public, max-age=31536000, immutable" : "no-cache";
}

static bool send_headers(struct lws *socket, unsigned status, const struct header *headers,
                         size_t count, uint64_t content_size)
{
    uint8_t bytes[LWS_PRE + HEADERS_SIZE];
    uint8_t *const start = bytes + LWS_PRE;
    uint8_t *const end = bytes + sizeof bytes;
    uint8_t *next = start;
    bool fits = lws_add_http_header_status(socket, status, &next, end) == 0;
    for (size_t i = 0; fits && i < count; i++) {
        fits = lws_add_http_header_by_name(socket, (const uint8_t *)headers[i].name,
                                           (const uint8_t *)headers[i].value,
                                           (int)strlen(headers[i].value), &next, end) == 0;
    }
    return fits && lws_add_http_header_content_length(socket, content_size, &next, end) == 0 &&
           lws_finalize_write_http_header(socket, start, &next, end) == 0;
}

bool page_refuse(struct lws *socket, unsigned status)
{
    static const struct header headers[] = {{"cache-control:", "no-store"},
                                            {"allow:", "GET, HEAD"}};
    return send_headers(socket, status, headers, COUNT_OF(headers), 0);
}

static bool has_header(struct lws *socket, enum lws_token_indexes header)
{
    return lws_hdr_total_length(socket, header) > 0;
}

/* A proxy that compresses may have marked the tag as weak, so it is looked for within the list. */
static bool client_has(struct lws *socket, const char *tag)
{
    char tags[TAGS_SIZE];
    return lws_hdr_copy(socket, tags, sizeof tags, WSI_TOKEN_HTTP_IF_NONE_MATCH) > 0 &&
           strstr(tags, tag) != NULL;
}

static bool offer(struct lws *socket, const char *name, struct download *download)
{
    const struct file_info info = file_inspect_stream(download->file);
    char tag[TAG_SIZE];
    snprintf(tag, sizeof tag, "\"%" PRIx64 "-%" PRIx64 "-%" PRIx64 "\"", info.id[1],
             (uint64_t)info.modified, info.size);
    const struct header headers[] = {
        {"content-type:", type_of(name)},
        {"cache-control:", caching_of(name)},
        {"etag:", tag},
        {"x-content-type-options:", "nosniff"},
    };
    const bool unchanged = client_has(socket, tag);
    download->left = unchanged || has_header(socket, WSI_TOKEN_HEAD_URI) ? 0 : info.size;
    if (download->left == 0) {
        download_end(download);
    }
    return send_headers(socket, unchanged ? HTTP_STATUS_NOT_MODIFIED : HTTP_STATUS_OK, headers,
                        COUNT_OF(headers), info.size);
}

bool page_answer(struct lws *socket, const char *folder, const char *path,
                 struct download *download)
{
    if (!has_header(socket, WSI_TOKEN_GET_URI) && !has_header(socket, WSI_TOKEN_HEAD_URI)) {
        page_refuse(socket, HTTP_STATUS_METHOD_NOT_ALLOWED);
        return false;
    }
    if (path[0] != '/' || has_header(socket, WSI_TOKEN_HTTP_CONTENT_LENGTH) ||
        has_header(socket, WSI_TOKEN_HTTP_TRANSFER_ENCODING)) {
        page_refuse(socket, HTTP_STATUS_BAD_REQUEST);
        return false;
    }
    char *name = memory_printf("%s%s", path + 1, path_name(path)[0] == '\0' ? front_page : "");
    download->file = server_open_file(folder, name);
    const bool sent = download->file != NULL ? offer(socket, name, download)
                                             : page_refuse(socket, HTTP_STATUS_NOT_FOUND);
    free(name);
    return sent;
}

bool page_check(const char *folder, struct error *error)
{
    FILE *file = server_open_file(folder, front_page);
    if (file == NULL) {
        return ERROR_FAIL(error, "--web: '%s' is not a folder with a regular, readable %s in it",
                          folder, front_page);
    }
    fclose(file);
    return true;
}

bool download_continue(struct download *download, struct lws *socket)
{
    uint8_t bytes[LWS_PRE + PAGE_CHUNK_BYTES];
    const size_t size =
        download->left < PAGE_CHUNK_BYTES ? (size_t)download->left : PAGE_CHUNK_BYTES;
    if (fread(bytes + LWS_PRE, 1, size, download->file) != size) {
        return false; /* It has been cut short since its length was sent. */
    }
    download->left -= size;
    if (download->left == 0) {
        download_end(download);
    }
    return lws_write(socket, bytes + LWS_PRE, size,
                     download->left == 0 ? LWS_WRITE_HTTP_FINAL : LWS_WRITE_HTTP) >= 0;
}

void download_end(struct download *download)
{
    if (download->file != NULL) {
        fclose(download->file);
    }
    *download = (struct download){0};
}
