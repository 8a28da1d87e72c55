/* The interface's own sounds, for every screen to share. */
#ifndef CORE_UI_SOUND_H
#define CORE_UI_SOUND_H

enum ui_sound { UI_SOUND_NONE, UI_SOUND_MOVE, UI_SOUND_CHOOSE, UI_SOUND_BACK, UI_SOUND_REFUSE };

#endif
