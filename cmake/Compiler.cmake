# The language, the warnings and the sanitizers, for every target.

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include_directories("${PROJECT_SOURCE_DIR}/src")
add_compile_definitions(_DEFAULT_SOURCE RINGSIDE_VERSION="${PROJECT_VERSION}")

if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
    add_compile_options(
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes
        -Wformat=2 -Wcast-qual -Wwrite-strings -Wundef -Wvla
        -Wno-format-truncation # Cutting a label to its buffer is what we use snprintf for.
        $<$<BOOL:${RINGSIDE_WERROR}>:-Werror>)
    if(CMAKE_C_COMPILER_ID MATCHES "Clang")
        add_compile_options(-Wno-unknown-warning-option)
    endif()
endif()

if(WIN32)
    # MinGW's own printf, which knows %zu; Windows 8's functions; and a stack as large as Linux's.
    add_compile_definitions(__USE_MINGW_ANSI_STDIO=1 _POSIX_THREAD_SAFE_FUNCTIONS _WIN32_WINNT=0x0602)
    add_link_options(-static LINKER:--stack,8388608)
    enable_language(RC)
endif()

if(RINGSIDE_SANITIZE)
    add_compile_options(
        -fsanitize=${RINGSIDE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${RINGSIDE_SANITIZE})
endif()

if(RINGSIDE_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
    add_link_options(-fsanitize=fuzzer-no-link)
endif()
