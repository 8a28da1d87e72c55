#include "core/export/clip.h"

void clip_free(struct clip *clip)
{
    if (clip != NULL) {
        clip->type->destroy(clip);
    }
}

const char *clip_extension(enum clip_kind kind)
{
    return kind == CLIP_ANIMATION ? ".gif" : ".png";
}

bool clip_check_request(const struct clip_request *request, size_t part_count, struct error *error)
{
    const char *name = request->part_name;
    if (part_count == 0) {
        return ERROR_FAIL(error, "the replay ends before its first %s does", name);
    }
    if (request->part == 0) {
        return ERROR_FAIL(error, "say which %s to export, with --%s N (1 to %zu)", name, name,
                          part_count);
    }
    if (request->part > part_count) {
        return ERROR_FAIL(error, "--%s %llu: the replay has only %zu %s%s", name,
                          (unsigned long long)request->part, part_count, name,
                          part_count == 1 ? "" : "s");
    }
    return true;
}
