/* A link as a QR code, for a phone's camera. */
#ifndef CORE_SHELL_ONLINE_QR_H
#define CORE_SHELL_ONLINE_QR_H

#include "core/net/code.h"
#include "core/ui/ui.h"

#include <qrcodegen.h>

/* Large enough for the longest link. */
enum { QR_MAX_VERSION = 20 };

/* A zeroed one is of no link yet. */
struct qr {
    struct code_text link;
    uint8_t modules[qrcodegen_BUFFER_LEN_FOR_VERSION(QR_MAX_VERSION)];
};

/* It does nothing if the link is the same as before. */
void qr_set(struct qr *qr, const struct code_text *link);

/* Its side, with the margin that a camera needs, at one pixel to a module. */
int qr_side(const struct qr *qr);

/* As large as fits. The context is the code. */
void qr_paint(const void *context, const struct ui_place *place);

#endif
