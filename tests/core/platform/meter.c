/* Preloaded into an SDL program, this measures it from outside. It presses METER_KEYS (SDL's names,
 * or "minimise", separated by spaces), lets things settle, measures for METER_SECONDS, prints
 *
 *     milliseconds to the first frame, percent of a core, peak MiB, frames a second
 *
 * and asks the program to quit. METER_START is the launch time, in nanoseconds since 1970. */
#include <SDL.h>
#include <dlfcn.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>

static const double key_interval = 0.1;
static const double settling_time = 1;

static struct {
    double first_frame;
    double next_step;
    size_t keys_done; /* In bytes. */
    double started;   /* Measuring, by the clock and in CPU time. */
    double started_cpu;
    int frames;
    bool done;
} meter;

static double seconds(clockid_t clock)
{
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value != NULL ? value : "";
}

static void press(const char *name)
{
    if (strcmp(name, "minimise") == 0) {
        SDL_PushEvent(
            &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_MINIMIZED}});
        return;
    }
    const SDL_Keysym key = {.scancode = SDL_GetScancodeFromName(name)};
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = key}});
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYUP, .keysym = key}});
}

static void report(double now)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    const double span = now - meter.started;
    printf("%.0f %.2f %.1f %.0f\n",
           (meter.first_frame - strtod(variable("METER_START"), NULL) / 1e9) * 1e3,
           100 * (seconds(CLOCK_PROCESS_CPUTIME_ID) - meter.started_cpu) / span,
           (double)usage.ru_maxrss / 1024, meter.frames / span);
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    meter.done = true;
}

static void step(double now)
{
    const char *keys = variable("METER_KEYS") + meter.keys_done;
    if (keys[0] != '\0') {
        char name[32];
        const size_t size = strcspn(keys, " ");
        snprintf(name, sizeof name, "%.*s", (int)size, keys);
        press(name);
        meter.keys_done += size + strspn(keys + size, " ");
        meter.next_step = now + (keys[size] != '\0' ? key_interval : settling_time);
    } else if (meter.started == 0) {
        meter.started = now;
        meter.started_cpu = seconds(CLOCK_PROCESS_CPUTIME_ID);
        meter.frames = 0;
        meter.next_step = now + strtod(variable("METER_SECONDS"), NULL);
    } else {
        report(now);
    }
}

int SDL_PollEvent(SDL_Event *event)
{
    static int (*real)(SDL_Event *);
    if (real == NULL) {
        *(void **)&real = dlsym(RTLD_NEXT, "SDL_PollEvent");
    }
    const double now = seconds(CLOCK_REALTIME);
    if (meter.first_frame > 0 && !meter.done && now >= meter.next_step) {
        step(now);
    }
    return real(event);
}

void SDL_RenderPresent(SDL_Renderer *renderer)
{
    static void (*real)(SDL_Renderer *);
    if (real == NULL) {
        *(void **)&real = dlsym(RTLD_NEXT, "SDL_RenderPresent");
    }
    real(renderer);
    meter.frames++;
    if (meter.first_frame == 0) {
        meter.first_frame = seconds(CLOCK_REALTIME);
        meter.next_step = meter.first_frame + settling_time;
    }
}
