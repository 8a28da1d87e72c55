/* The least that any such program could cost: an empty window with the mixer, a font and the pads
 * open, presenting a canvas at 60 Hz until it is told to quit.
 *
 *     bench_floor WIDTH HEIGHT */
#include "core/base/memory.h"
#include "core/os/clock.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <SDL_ttf.h>
#include <stdlib.h>

static void present_until_quit(SDL_Renderer *renderer, int width, int height)
{
    SDL_Texture *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888,
                                             SDL_TEXTUREACCESS_STREAMING, width, height);
    uint32_t *pixels = memory_new((size_t)width * (size_t)height, sizeof *pixels);
    SDL_memset4(pixels, 0x203040, (size_t)width * (size_t)height);
    SDL_RenderSetLogicalSize(renderer, width, height);
    SDL_RenderSetIntegerScale(renderer, SDL_TRUE);
    bool quit = false;
    for (int64_t due = clock_now(); !quit; clock_sleep(due - clock_now())) {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            quit = quit || event.type == SDL_QUIT;
        }
        SDL_UpdateTexture(texture, NULL, pixels, width * (int)sizeof *pixels);
        SDL_RenderClear(renderer);
        SDL_RenderCopy(renderer, texture, NULL, NULL);
        SDL_RenderPresent(renderer);
        due += CLOCK_SECOND / 60;
    }
    free(pixels);
}

int main(int argc, char **argv)
{
    SDL_Window *window = NULL;
    SDL_Renderer *renderer = NULL;
    if (argc != 3) {
        fputs("usage: bench_floor WIDTH HEIGHT\n", stderr);
        return 2;
    }
    if (SDL_Init(SDL_INIT_VIDEO | SDL_INIT_AUDIO | SDL_INIT_GAMECONTROLLER) != 0 ||
        Mix_OpenAudioDevice(44100, AUDIO_S16SYS, 2, 512, NULL, 0) != 0 || TTF_Init() != 0 ||
        TTF_OpenFont(FONT_PATH, 12) == NULL ||
        SDL_CreateWindowAndRenderer(1280, 720, 0, &window, &renderer) != 0) {
        fprintf(stderr, "bench_floor: %s\n", SDL_GetError());
        return 1;
    }
    present_until_quit(renderer, (int)strtol(argv[1], NULL, 10), (int)strtol(argv[2], NULL, 10));
    Mix_CloseAudio();
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return 0;
}
