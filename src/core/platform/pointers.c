#include "core/platform/pointers.h"

#include "core/platform/system.h"

enum { NO_PLACE = -1 };

static int place_of(const struct pointers *pointers, const struct devices *devices,
                    struct finger_name name)
{
    for (int place = 0; place < INPUT_MAX_FINGERS; place++) {
        const struct finger_name known = pointers->names[place];
        if (devices->next.fingers[place].down && known.screen == name.screen &&
            known.finger == name.finger) {
            return place;
        }
    }
    return NO_PLACE;
}

/* A finger that has been lifted keeps its place until a tick has seen that. */
static int free_place(const struct devices *devices)
{
    for (int place = 0; place < INPUT_MAX_FINGERS; place++) {
        if (!devices->next.fingers[place].down && !devices->next.fingers[place].ended) {
            return place;
        }
    }
    return NO_PLACE;
}

/* SDL reports a laptop's trackpad as fingers too. */
static bool is_trackpad(SDL_TouchID device)
{
    const SDL_TouchDeviceType type = SDL_GetTouchDeviceType(device);
    return type == SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE || type == SDL_TOUCH_DEVICE_INDIRECT_RELATIVE;
}

static void handle_finger(struct pointers *pointers, const SDL_TouchFingerEvent *event,
                          const struct placement *placement, struct devices *devices)
{
    const struct finger_name name = {event->touchId, event->fingerId};
    int place = place_of(pointers, devices, name);
    if (place != NO_PLACE &&
        (event->type == SYSTEM_FINGER_CANCELLED || event->type == SDL_FINGERDOWN)) {
        devices_cancel_touch(devices, place);
        place = NO_PLACE;
    }
    if (event->type == SDL_FINGERDOWN && !is_trackpad(event->touchId)) {
        place = free_place(devices);
    }
    if (place != NO_PLACE) {
        int x = (int)(event->x * (float)placement->window.w);
        int y = (int)(event->y * (float)placement->window.h);
        placement_unproject(placement, &x, &y);
        devices_touch(devices, place, x, y, event->type != SDL_FINGERUP);
        pointers->names[place] = name;
        pointers->used = POINTER_FINGER;
    }
}

static void move_mouse(struct pointers *pointers, int x, int y, const struct placement *placement,
                       struct devices *devices)
{
    const struct rect size = window_mouse_size(pointers->window);
    x = x * placement->window.w / int_max(1, size.w);
    y = y * placement->window.h / int_max(1, size.h);
    placement_unproject(placement, &x, &y);
    devices_move_mouse(devices, x, y);
    pointers->used = POINTER_MOUSE;
}

void pointers_handle(struct pointers *pointers, const SDL_Event *event,
                     const struct placement *placement, struct devices *devices)
{
    switch (event->type) {
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
    case SYSTEM_FINGER_CANCELLED:
        handle_finger(pointers, &event->tfinger, placement, devices);
        break;
    case SDL_MOUSEMOTION:
        move_mouse(pointers, event->motion.x, event->motion.y, placement, devices);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event->button.button == SDL_BUTTON_LEFT) {
            move_mouse(pointers, event->button.x, event->button.y, placement, devices);
            devices_click(devices, event->type == SDL_MOUSEBUTTONDOWN);
        }
        break;
    case SDL_MOUSEWHEEL:
        devices_scroll(devices, event->wheel.y);
        pointers->used = POINTER_MOUSE;
        break;
    default:
        break;
    }
}
