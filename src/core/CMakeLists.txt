# One target for each layer, from the bottom up. tests/check_layers.cmake holds the includes to it.

ringside_library(core_base
    SOURCES base/asset.c base/buffer.c base/error.c base/hash.c base/memory.c base/number.c
            base/path.c base/rng.c base/utf8.c base/wire.c)

ringside_library(core_os
    SOURCES os/clock.c os/console.c os/file.c os/signals.c os/thread.c
    USES core_base Threads::Threads)

ringside_library(core_sim
    SOURCES sim/match.c sim/playback.c sim/recording.c sim/replay.c sim/sim.c
    USES core_base ZLIB::ZLIB)

if(NOT RINGSIDE_ARCADE)
    return()
endif()

ringside_library(core_gfx
    SOURCES gfx/canvas.c gfx/placement.c gfx/screen.c gfx/sprite.c gfx/text.c
    USES core_base)

ringside_library(core_audio
    SOURCES audio/cues.c audio/synth.c audio/tune.c
    USES core_base m)

ringside_library(core_input
    SOURCES input/bindings.c input/devices.c input/labels.c input/seats.c
    USES core_gfx core_sim)

ringside_library(core_store
    SOURCES store/controls.c store/ini_file.c store/ini_text.c store/records.c store/settings.c
            store/shelf.c store/store.c
    USES core_input core_os PkgConfig::inih)
ringside_embed(core_store store_assets store)

ringside_library(core_scene
    SOURCES scene/dialog.c scene/game.c scene/hints.c scene/host.c scene/menu.c scene/scene.c
            scene/scrubber.c scene/stack.c scene/theme.c scene/ticker.c
    USES core_audio core_store)
ringside_embed(core_scene scene_assets interface)

ringside_library(core_shell
    SOURCES shell/arcade.c shell/bout.c shell/card.c shell/demo.c shell/launcher.c shell/logo.c
            shell/opener.c shell/options.c shell/pause.c shell/play.c shell/rebind.c
            shell/replays.c shell/results.c shell/seating.c shell/show.c shell/takeover.c
            shell/tally.c shell/title.c shell/viewer.c
    USES core_scene)
ringside_embed(core_shell shell_assets shell)

ringside_library(core_platform
    SOURCES platform/fonts.c platform/keyboard.c platform/layer.c platform/mixer.c platform/pads.c
            platform/platform.c platform/video.c
    USES core_audio core_input)
target_link_libraries(core_platform PRIVATE SDL2::SDL2 PkgConfig::sdl_ttf PkgConfig::sdl_mixer)
ringside_embed(core_platform font_assets fonts)

ringside_library(core_app
    SOURCES app/app.c app/arguments.c app/headless.c app/program.c
    USES core_platform core_shell)
