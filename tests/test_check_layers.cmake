# Shows check_layers.cmake trees of one file, to see that it refuses each kind of fault for the
# right reason, and passes what is allowed.
#
#   cmake -P test_check_layers.cmake        (it works in a folder that it makes in the current one)

cmake_minimum_required(VERSION 3.21)

set(tree "${CMAKE_CURRENT_BINARY_DIR}/check_layers_tree")
set(checker "${CMAKE_CURRENT_LIST_DIR}/check_layers.cmake")

function(expect expected_status file header expected_text)
    file(WRITE "${tree}/src/${file}" "#include <stdio.h> /* One; two. */\n#include ${header}\n")
    execute_process(COMMAND "${CMAKE_COMMAND}" "-DSOURCE_DIR=${tree}" -P "${checker}"
        RESULT_VARIABLE status OUTPUT_VARIABLE output ERROR_VARIABLE output)
    file(REMOVE_RECURSE "${tree}")
    if(NOT status EQUAL expected_status OR NOT output MATCHES "${expected_text}")
        message(SEND_ERROR "${file} including ${header}: expected status ${expected_status} and "
                           "'${expected_text}', but got ${status} and: ${output}")
    endif()
endfunction()

function(allowed file header)
    expect(0 "${file}" "${header}" "keep to their layers")
endfunction()

function(refused file header reason)
    expect(1 "${file}" "${header}" "src/${file}: .*${reason}")
endfunction()

allowed(core/store/a.c [["core/os/file.h"]])
allowed(core/app/a.c [["core/platform/window.h"]])
allowed(core/platform/a.c <SDL.h>)
allowed(core/os/a.c <sys/stat.h>)
allowed(games/pong/view.c [["core/scene/view.h"]])
allowed(games/pong/bot.c [["games/pong/rules.h"]])
allowed(games/joust/cli/a.c [["games/joust/hill/hill.h"]])
allowed(games/registry.c [["games/pong/game.h"]])
allowed(main.c [["core/app/app.h"]])

refused(core/base/a.c [["core/os/file.h"]] "only: base")
refused(core/sim/a.h <core/gfx/canvas.h> "only: sim base")
refused(core/shell/a.c [["core/platform/window.h"]] "only: shell")
refused(core/platform/a.c [["core/scene/scene.h"]] "only: platform")
refused(core/app/a.c [["games/registry.h"]] "never includes a game")
refused(core/extra/a.c <stdio.h> "no known layer")
refused(core/a.c <stdio.h> "no known layer")
refused(core/gfx/a.c <SDL2/SDL.h> "includes SDL")
refused(core/gfx/a.c [["SDL.h"]] "angle brackets")
refused(core/gfx/a.c [["core/base/../os/file.h"]] "named from src/")
refused(core/store/a.c <unistd.h> "POSIX")
refused(games/joust/cli/a.c <sys/stat.h> "POSIX")
refused(games/pong/view.c [["games/joust/game.h"]] "no other game")
refused(games/pong/view.c [["core/shell/play.h"]] "only: base")
refused(games/pong/rules.c [["core/os/clock.h"]] "only: base sim")
refused(games/pong/bot.c [["games/pong/view.h"]] "only pure code")
refused(games/joust/engine/a.c <time.h> "no clock")
refused(games/joust/hill/a.c [["core/gfx/canvas.h"]] "only: base os sim")
refused(games/joust/cli/a.c [["games/joust/ui/theatre.h"]] "only headless code")
