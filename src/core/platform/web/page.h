/* What the program asks of the web page. page.js passes each call to the scripts in page/. */
#ifndef CORE_PLATFORM_WEB_PAGE_H
#define CORE_PLATFORM_WEB_PAGE_H

#include "core/base/common.h"

enum page_layer { PAGE_STAGE, PAGE_CANVAS };

/* Of the picture, in the device's own pixels. */
int page_width(void);
int page_height(void);
int page_density(void);
int page_refresh_rate(void);
bool page_expects_fingers(void);

/* Gives a layer new pixels, each of the bytes red, green, blue and opacity. */
void page_set_layer(enum page_layer layer, const uint32_t *pixels, int width, int height);
void page_clear(uint32_t colour);
void page_draw_layer(enum page_layer layer, int x, int y, int width, int height);

bool page_is_fullscreen(void);
void page_set_fullscreen(bool fullscreen);
void page_keep_awake(bool awake);
void page_show_mouse(bool shown);
void page_set_typing(bool typing, int x, int y, int width, int height);
void page_set_audible(bool audible);

/* The character that the user's layout has at that position, or 0 if the browser does not say. */
int page_key_character(int scancode);

/* Whether the browser knows the layout of the pad at that device index of SDL's. */
bool page_pad_is_standard(int index);

/* The size of a fallback font, or 0 while it is being fetched. It can then be read, once. */
size_t page_font_size(const char *name);
void page_read_font(const char *name, char *bytes);

void page_copy(const char *text);
void page_copy_link(const char *fragment);
bool page_fetch_clipboard(void);
void page_note_paste(void);
bool page_download(const char *path);
void page_choose_files(void);
void page_show_files(void);
bool page_files_are_at_risk(void);

#endif
