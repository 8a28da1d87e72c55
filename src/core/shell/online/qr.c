#include "core/shell/online/qr.h"

#include <assert.h>
#include <string.h>

enum { QUIET_ZONE = 4, PAPER = 0xFFFFFF, INK = 0x000000 };

/* The code at a link's end has only capitals and digits, which pack tighter than other bytes. */
void qr_set(struct qr *qr, const struct code_text *link)
{
    if (strcmp(qr->link.text, link->text) == 0) {
        return;
    }
    qr->link = *link;
    const char *digits = strrchr(link->text, '=') + 1;
    uint8_t head[CODE_TEXT_SIZE];
    uint8_t tail[CODE_TEXT_SIZE];
    uint8_t scratch[sizeof qr->modules];
    const struct qrcodegen_Segment segments[] = {
        qrcodegen_makeBytes((const uint8_t *)link->text, (size_t)(digits - link->text), head),
        qrcodegen_makeAlphanumeric(digits, tail)};
    const bool fits = qrcodegen_encodeSegmentsAdvanced(
        segments, COUNT_OF(segments), qrcodegen_Ecc_LOW, qrcodegen_VERSION_MIN, QR_MAX_VERSION,
        qrcodegen_Mask_AUTO, true, scratch, qr->modules);
    assert(fits);
    (void)fits;
}

int qr_side(const struct qr *qr)
{
    return qrcodegen_getSize(qr->modules) + 2 * QUIET_ZONE;
}

void qr_paint(const void *context, const struct ui_place *place)
{
    const struct qr *qr = context;
    const int size = qrcodegen_getSize(qr->modules);
    const int scale = int_max(1, int_min(place->rect.w, place->rect.h) / qr_side(qr));
    const struct rect paper = rect_centred(place->rect, scale * qr_side(qr), scale * qr_side(qr));
    const struct rect code = rect_inset(paper, scale * QUIET_ZONE);
    canvas_fill(place->canvas, paper, PAPER);
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            if (qrcodegen_getModule(qr->modules, x, y)) {
                canvas_fill(place->canvas,
                            (struct rect){code.x + x * scale, code.y + y * scale, scale, scale},
                            INK);
            }
        }
    }
}
