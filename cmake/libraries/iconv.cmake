# iconv, for UTF-16 and the Western code pages.

file(COPY iconv.h DESTINATION "${headers}")
if(WIN32)
    # Debian has win-iconv only as GLib's copy.
    library(iconv glib2.0 SOURCES glib/win_iconv.c)
    return()
endif()

# Emscripten's own, less the tables for Chinese, Japanese and Korean: they were a tenth of the page.
set(musl "${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl")
file(COPY "${musl}/src/locale/" DESTINATION "${SOURCES}/musl")
foreach(table big5 gb18030 hkscs jis0208 ksc revjis)
    file(WRITE "${SOURCES}/musl/${table}.h" "0\n")
endforeach()
library(iconv musl SOURCES iconv.c iconv_close.c DEFINES _XOPEN_SOURCE=700)
target_include_directories(iconv BEFORE PRIVATE "${musl}/src/internal" "${musl}/src/include"
    "${EMSCRIPTEN_ROOT_PATH}/system/lib/pthread")
