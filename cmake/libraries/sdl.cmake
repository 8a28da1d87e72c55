# SDL, by the configuration that it ships for each system, less what Ringside does not use.

set(folders . atomic audio audio/dummy cpuinfo events file haptic joystick joystick/virtual libm
    locale misc power sensor sensor/dummy stdlib thread timer video video/dummy render)
set(unwanted HAVE_D3D12_H HAVE_SENSORSAPI_H HAVE_WINDOWS_GAMING_INPUT_H SDL_JOYSTICK_WGI
    SDL_SENSOR_WINDOWS SDL_VIDEO_OPENGL SDL_VIDEO_OPENGL_EGL SDL_VIDEO_OPENGL_ES2
    SDL_VIDEO_OPENGL_WGL SDL_VIDEO_RENDER_D3D12 SDL_VIDEO_RENDER_OGL SDL_VIDEO_RENDER_OGL_ES2
    SDL_VIDEO_VULKAN)
set(wanted SDL_SENSOR_DUMMY)

if(WIN32)
    list(APPEND folders audio/directsound audio/disk audio/wasapi audio/winmm core/windows
        filesystem/windows haptic/windows hidapi joystick/hidapi joystick/windows loadso/windows
        locale/windows misc/windows power/windows render/direct3d render/direct3d11 render/software
        thread/windows timer/windows video/windows video/yuv2rgb)
    set(files src/thread/generic/SDL_syscond.c)
    # The first of these leaves out the table through which a newer DLL could stand in.
    set(defines DYNAPI_NEEDS_DLOPEN HAVE_LIBC SDL_HAVE_YUV=0 SDL_HAVE_RLE=0 SDL_HAVE_BLIT_N_RGB565=0)
    set(system_libraries
        "advapi32;gdi32;imm32;ole32;oleaut32;setupapi;shell32;user32;uuid;version;winmm")
else()
    # The page shows the picture and hears the keys: see src/core/platform/web.
    list(APPEND folders audio/emscripten joystick/emscripten loadso/dummy thread/generic timer/unix)
    list(APPEND unwanted SDL_AUDIO_DRIVER_DISK SDL_LOADSO_DLOPEN SDL_VIDEO_DRIVER_EMSCRIPTEN)
    list(APPEND wanted SDL_LOADSO_DISABLED SDL_RENDER_DISABLED SDL_VIDEO_DRIVER_DUMMY)
    set(defines SDL_LEAN_AND_MEAN=1)
endif()

file(COPY "${SOURCES}/libsdl2/include/" DESTINATION "${headers}/SDL2" FILES_MATCHING PATTERN *.h)
list(TRANSFORM unwanted REPLACE ".+" "#undef \\0\n")
list(TRANSFORM wanted REPLACE ".+" "#define \\0 1\n")
file(APPEND "${headers}/SDL2/SDL_config.h" ${unwanted} ${wanted})

list(TRANSFORM folders REPLACE ".+" "src/\\0/*.c")
library(SDL2 libsdl2 SOURCES ${folders} ${files} INCLUDES src/hidapi/hidapi DEFINES ${defines})

file(CONFIGURE OUTPUT "${CMAKE_INSTALL_PREFIX}/lib/cmake/SDL2/SDL2Config.cmake" @ONLY CONTENT [[
get_filename_component(prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
add_library(SDL2::SDL2 STATIC IMPORTED)
set_target_properties(SDL2::SDL2 PROPERTIES
    IMPORTED_LOCATION "${prefix}/lib/libSDL2.a"
    INTERFACE_INCLUDE_DIRECTORIES "${prefix}/include/SDL2"
    INTERFACE_COMPILE_DEFINITIONS SDL_MAIN_HANDLED
    INTERFACE_LINK_LIBRARIES "@system_libraries@")
]])

include(CMakePackageConfigHelpers)
package_version(libsdl2 version)
write_basic_package_version_file("${CMAKE_INSTALL_PREFIX}/lib/cmake/SDL2/SDL2ConfigVersion.cmake"
    VERSION "${version}" COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
